#pragma once

#include "editor/document/Document.h"

namespace diorama {

/// Where an import into `document` writes its asset file. For an untitled document that is the user's state directory,
/// from which saving copies it.
[[nodiscard]] Path getImportDirectory(const Document& document);
[[nodiscard]] bool isUntitledImport(const Path& file);

/// Whether the JSON in `text` contains the name of `file`.
[[nodiscard]] bool mentionsFileName(std::string_view text, const Path& file);

/// Each editor holds one. The first to start and the last to exit delete the untitled imports that no recovery journal
/// mentions.
class UntitledImportsLock {
public:
    UntitledImportsLock();
    ~UntitledImportsLock();

private:
    FileDescriptor m_lockFile;
};

} // namespace diorama
