#pragma once

#include "editor/document/Document.h"

namespace diorama {

/// The nodes as the text of a scene, with absolute paths, for `paste` in any document or process.
[[nodiscard]] Result<std::string> copyNodes(const Scene& scene, std::span<const NodeId> nodes);

/// Adds the copied nodes under `parent`, starting at `index`, with new ids and their world transforms. References among
/// them are remapped to the new nodes. For any other scene `text`, the root's children are pasted.
[[nodiscard]] Result<EditBatch> paste(const Document& document, std::string_view text, const NodeId& parent,
                                      std::size_t index = Node::atEnd);

} // namespace diorama
