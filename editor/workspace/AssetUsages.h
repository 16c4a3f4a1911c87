#pragma once

#include "editor/workspace/Workspace.h"

namespace diorama {

struct AssetUsage {
    Path file;   ///< empty for an untitled scene
    NodeId node; ///< empty in a model
    std::string name;
};

/// The uses of `asset`, which is a file or a directory, in the loaded documents and in all other files below
/// `scopeDirectory`, which may be empty.
[[nodiscard]] Result<std::vector<AssetUsage>> findAssetUsages(Workspace& workspace, const Path& asset,
                                                              const Path& scopeDirectory);

/// The files of a project that could use an asset. Its functions throw Errors.
class UsageScope {
public:
    /// Lists `directory`, and the `assetDirectories` of its project. Throws if a directory cannot be read.
    UsageScope(Workspace& workspace, const Path& directory);

    [[nodiscard]] const std::vector<Path>& files() const { return m_files; }
    void addFile(const Path& file) { m_files.push_back(file); }

    /// The real paths of the scenes, prefabs and materials that lie in `realAsset` or whose text could name it.
    [[nodiscard]] std::set<Path> findCandidateDocuments(const Path& realAsset) const;
    /// By real path, each model and the other files that it reads. Empty if `realAsset` is a file that no model can
    /// read.
    [[nodiscard]] std::map<Path, std::set<Path>> readModelDependencies(const Path& realAsset) const;
    [[nodiscard]] std::set<Path> listModelsWithSettings() const;

private:
    std::vector<Path> m_files;
    std::vector<Path> m_symbolicLinks;
};

} // namespace diorama
