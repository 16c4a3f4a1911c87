#pragma once

#include "editor/document/Document.h"

namespace diorama {

enum class Overwrite : bool { No, Yes };

/// Saves the document, as `newFile` if that is given, and the modified prefabs and materials that it uses: all of them
/// or none. Fails on a file that has changed on disk, unless `overwrite` is Yes.
Result<> saveDocument(Document& document, const Path& newFile = {}, Overwrite overwrite = Overwrite::No);

/// The documents that `saveDocument` would write, with `document` last.
[[nodiscard]] std::vector<Document*> listDocumentsToSave(Document& document);

} // namespace diorama
