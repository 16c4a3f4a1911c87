#pragma once

#include "serialization/scene/Project.h"

namespace diorama {

/// Reads each project file once for each version of it.
class ProjectCache {
public:
    /// The project in `file` as it is now; for an empty path, one that declares nothing. The next call may invalidate
    /// it.
    [[nodiscard]] const Result<Project>& load(const Path& file);
    /// As `load`, with the empty project in place of one that cannot be read.
    [[nodiscard]] const Project& loadOrEmpty(const Path& file);
    /// Whether `load` would return what it last did.
    [[nodiscard]] bool isCurrent(const Path& file) const;
    [[nodiscard]] auto files() const { return std::views::keys(m_entries); }

private:
    struct Entry {
        FileStamp stamp;
        Result<Project> project;
    };

    std::map<Path, Entry> m_entries;
    Result<Project> m_emptyProject = Project{};
};

} // namespace diorama
