#include "serialization/import/common/ExternalFileResolver.h"

#include "model/values/AssetRef.h"
#include "serialization/scene/Project.h"
#include <deque>

namespace diorama {

ExternalFileResolver::ExternalFileResolver(const Path& model, std::vector<Path>* attemptedFiles)
    : m_directory{getRealPath(model).parent_path()}, m_attemptedFiles{attemptedFiles}
{
    // Without a project, an asset pack may store its textures in a sibling of the model's directory.
    const Path project = findProject(model);
    m_allowedRoot = (project.empty() ? m_directory : project).parent_path();
    if (!m_allowedRoot.has_relative_path()) m_allowedRoot = m_directory;
}

bool ExternalFileResolver::isReadable(const Path& realFile) const
{
    if (isWithin(realFile, m_allowedRoot)) return true;
    const Result<Project> project = readProject(m_allowedRoot / projectFileName);
    return project && project->allowsAsset(realFile);
}

Result<std::string> ExternalFileResolver::read(const Path& name) const
{
    const Path file = getRealPath(m_directory / name);
    if (!isReadable(file))
        return Error{TranslatableString::tr("\"%1\" is outside %2, and a model may not load files from there")
                         .arg(name.string(), getDisplayPath(m_allowedRoot))};
    if (m_attemptedFiles) m_attemptedFiles->push_back(file);
    return readFile(file);
}

} // namespace diorama
