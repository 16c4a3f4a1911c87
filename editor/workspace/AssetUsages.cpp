#include "editor/workspace/AssetUsages.h"

#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/AssetPathRemapper.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/UntitledImports.h"
#include "model/scene/Traversal.h"
#include "serialization/import/ImportSettings.h"
#include "serialization/import/ModelReader.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/SceneReader.h"

namespace diorama {
namespace {

bool isDocumentFileName(const Path& file)
{
    const auto kind = getAssetKind(file.string());
    return kind && kind != AssetFileKind::Model && kind != AssetFileKind::Texture;
}

std::set<Path> readExternalFiles(const Path& model)
{
    std::vector<Path> files;
    std::ignore = readModel(model, ModelUse::Assets, {.externalFiles = &files, .appliesImportSettings = false});
    std::erase_if(files, [](const Path& file) { return !FileStamp::readFromFile(file).exists(); });
    return {files.begin(), files.end()};
}

} // namespace

UsageScope::UsageScope(Workspace& workspace, const Path& directory)
{
    if (directory.empty()) return;
    recoverFileTransactions(directory);
    std::vector<Path> roots{directory};
    roots.append_range(workspace.projects().load(findProject(directory / projectFileName))->assetDirectories);
    for (const Path& root : roots) {
        if (root != directory && (isWithin(root, directory) || !FileStamp::readFromFile(root).exists())) continue;
        DirectoryListing listing = listDirectory(root, {}, HiddenFiles::Included);
        if (!listing.errors.empty()) throw Error{listing.errors.front()};
        m_files.append_range(listing.files);
        m_symbolicLinks.append_range(listing.symbolicLinks);
    }
}

std::set<Path> UsageScope::findCandidateDocuments(const Path& realAsset) const
{
    std::vector<Path> names{realAsset};
    std::ranges::copy_if(m_symbolicLinks, std::back_inserter(names),
                         [&](const Path& link) { return isWithin(getRealPath(link), realAsset); });
    std::set<Path> candidates;
    for (const Path& file : m_files) {
        const bool isDocumentName = isDocumentFileName(file);
        if ((!isDocumentName && !hasSuffix(file.native(), ".json")) || !FileStamp::readFromFile(file).exists())
            continue;
        const Result<std::string> text = readFile(file);
        // A scene may have any name that ends in .json.
        if (!isDocumentName &&
            (!text || !text->contains("diorama-scene") || !parseScene(text.value(), file, {.verbatim = true})))
            continue;
        const auto isMentioned = [&](const Path& name) { return mentionsFileName(text.value(), name); };
        if (const Path real = getRealPath(file);
            isWithin(real, realAsset) || text->contains("\\u") || std::ranges::any_of(names, isMentioned))
            candidates.insert(real);
    }
    return candidates;
}

std::set<Path> UsageScope::listModelsWithSettings() const
{
    std::set<Path> models;
    for (const Path& file : m_files)
        if (isModelFile(file.native()) && FileStamp::readFromFile(ImportSettings::getFile(file)).exists())
            models.insert(getRealPath(file));
    return models;
}

std::map<Path, std::set<Path>> UsageScope::readModelDependencies(const Path& realAsset) const
{
    if (isModelFile(realAsset.native())) return {{realAsset, readExternalFiles(realAsset)}};
    std::map<Path, std::set<Path>> dependencies;
    if (isDocumentFileName(realAsset)) return dependencies;
    for (const Path& file : m_files) {
        if (getAssetKind(file.string()) != AssetFileKind::Model) continue;
        if (const Path real = getRealPath(file); !dependencies.contains(real))
            dependencies[real] = readExternalFiles(real);
    }
    return dependencies;
}

Result<std::vector<AssetUsage>> findAssetUsages(Workspace& workspace, const Path& asset, const Path& scopeDirectory)
{
    return catchError([&] {
        const Path real = getRealPath(asset);
        const UsageScope scope{workspace, scopeDirectory};
        std::vector<Document*> documents = workspace.documents().list();
        std::erase_if(documents, [](const Document* document) { return document->isReadOnly(); });
        // Expansion gives overridden values their types, which tell paths from other strings.
        Workspace closedFiles;
        for (const Path& file : scope.findCandidateDocuments(real))
            if (!workspace.documents().find(file)) documents.push_back(loadExpandedDocument(closedFiles, file).value());

        std::vector<AssetUsage> usages;
        AssetPathRemapper probe{real, real};
        for (const Document* document : documents) {
            walk(document->scene().root(), [&](const Node& node) {
                if (probe.affectsNode(node)) usages.push_back({document->path(), node.id(), node.name()});
            });
        }
        for (const auto& [model, files] : scope.readModelDependencies(real))
            if (std::ranges::any_of(files, [&](const Path& file) { return isWithin(file, real); }))
                usages.push_back({model, {}, {}});
        for (const Path& model : scope.listModelsWithSettings()) {
            const ImportSettings settings = ImportSettings::readForModel(model).value();
            if (std::ranges::any_of(std::views::values(settings.materials),
                                    [&](AssetRef ref) { return probe.rewriteAsset(ref); }))
                usages.push_back({model, {}, {}});
        }
        std::ranges::stable_sort(usages, {}, &AssetUsage::file);
        return usages;
    });
}

} // namespace diorama
