#pragma once

#include "editor/workspace/Workspace.h"
#include "serialization/merge/Conflict.h"

namespace diorama {

struct RecoveryEntry;

/// Another version of `document` as a table that can be compared with it. `file` is the path that `text` is relative
/// to.
[[nodiscard]] Result<NodeTable> parseDocumentVersion(const Document& document, std::string_view text, const Path& file);

/// Merges a modified document with the current content of its file, as one step in `historyOwner`.
Result<> mergeWithDisk(Document& document, Document& historyOwner);

/// Resolves the conflicts at `indices` in the result of `getConflicts` to `side`, as one undo step.
Result<> resolveConflicts(Document& document, std::span<const std::size_t> indices, MergeSide side);

/// Opens the entry's file, and merges the recovered work into it as one step. A material's step goes to `host`. Returns
/// the document to show.
Result<Document*> recoverDocument(Workspace& workspace, const RecoveryEntry& entry, Document* host);

/// One of the three inputs of `mergeFiles`.
struct MergeInput {
    Path file;
    std::string text;
    NodeTable table;
};

/// Merges base, ours and theirs with the project and the prefabs around `resultFile`, where those exist. `otherTypes`
/// are those of other versions of the project. The paths of a version from before a `move` are rebased first.
[[nodiscard]] Result<NodeTable> mergeFiles(std::span<MergeInput, 3> inputs, const Path& resultFile,
                                           std::vector<std::shared_ptr<const ComponentTypes>> otherTypes);

} // namespace diorama
