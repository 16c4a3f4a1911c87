#pragma once

#include "serialization/io/Files.h"
#include <vector>

namespace diorama {

/// Resolves the external files that a model may read: those in its project and its `assetDirectories` or, without a
/// project, those inside the parent of its directory.
class ExternalFileResolver {
public:
    /// `attemptedFiles`, if not null, collects the files that `read` tries to open.
    ExternalFileResolver(const Path& model, std::vector<Path>* attemptedFiles);

    /// `name` is relative to the model.
    [[nodiscard]] Result<std::string> read(const Path& name) const;
    [[nodiscard]] bool isReadable(const Path& realFile) const;
    /// The real directory of the model.
    [[nodiscard]] const Path& directory() const { return m_directory; }

private:
    Path m_directory;
    Path m_allowedRoot;
    std::vector<Path>* m_attemptedFiles;
};

} // namespace diorama
