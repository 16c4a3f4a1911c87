#include "editor/workspace/ProjectCache.h"

namespace diorama {

const Result<Project>& ProjectCache::load(const Path& file)
{
    if (file.empty()) return m_emptyProject;
    if (!isCurrent(file)) m_entries.insert_or_assign(file, Entry{FileStamp::readFromFile(file), readProject(file)});
    return m_entries.at(file).project;
}

const Project& ProjectCache::loadOrEmpty(const Path& file)
{
    const Result<Project>& project = load(file);
    return (project ? project : m_emptyProject).value();
}

bool ProjectCache::isCurrent(const Path& file) const
{
    const auto found = m_entries.find(file);
    return found != m_entries.end() && found->second.stamp == FileStamp::readFromFile(file);
}

} // namespace diorama
