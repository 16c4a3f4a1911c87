#include "editor/workspace/DocumentValidation.h"

#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/UntitledImports.h"
#include "model/core/Spelling.h"
#include "model/queries/SceneValidation.h"
#include "model/scene/PropertyPath.h"
#include "model/values/StructValues.h"

namespace diorama {
namespace {

class DocumentValidator {
public:
    explicit DocumentValidator(const Document& document)
        : m_workspace{document.workspace()}, m_project{m_workspace.projects().loadOrEmpty(document.projectFile())},
          m_visitedDocuments{&document}
    {
    }

    std::vector<Diagnostic> validate(const Scene& scene, std::span<const Node* const> subtreeRoots)
    {
        SceneValidation validation = validateScene(scene, subtreeRoots);
        m_diagnostics = std::move(validation.diagnostics);
        // The uses within a spawnable prefab are appended, and are reported at the node that spawns it.
        for (std::size_t index = 0; index < validation.exportedAssets.size(); ++index) {
            const AssetUse use = validation.exportedAssets[index];
            if (use.isSpawnable) validation.exportedAssets.append_range(validateSpawnable(use));
            checkLocation(use);
        }
        return std::move(m_diagnostics);
    }

private:
    std::vector<AssetUse> validateSpawnable(const AssetUse& use)
    {
        const Result<Document*> prefab = m_workspace.prefabs().loadExpandedSource(use.asset);
        if (!prefab)
            m_diagnostics.push_back({use.node, Severity::Error, "unreadable-asset", prefab.error().message(),
                                     TranslatableString::tr("restore or relink the file, or choose another").str(),
                                     true, use.asset});
        if (!prefab || !m_visitedDocuments.insert(prefab.value()).second) return {};

        SceneValidation validation = validateScene(prefab.value()->scene());
        if (!prefab.value()->scene().root().isExported())
            validation.diagnostics.push_back(
                {{},
                 Severity::Error,
                 "editor-only-node",
                 TranslatableString::tr("the root is editor-only, so there is nothing to export").str()});
        for (Diagnostic& diagnostic : validation.diagnostics) {
            if (!diagnostic.isExported) continue;
            const std::string location = getDisplayPath(prefab.value()->path());
            diagnostic.message = diagnostic.node.empty()
                                     ? location + ": " + diagnostic.message
                                     : TranslatableString::tr("in the spawnable %1, node \"%2\": %3")
                                           .arg(location, diagnostic.node, diagnostic.message);
            diagnostic.node = use.node;
            m_diagnostics.push_back(std::move(diagnostic));
        }
        for (AssetUse& nestedUse : validation.exportedAssets)
            nestedUse.node = use.node;
        return std::move(validation.exportedAssets);
    }

    void checkLocation(const AssetUse& use)
    {
        if (m_project.file.empty() || !m_visitedFiles.insert(use.asset.file().native()).second) return;
        std::vector<Path> files = m_workspace.assets().getSourceFiles(use.asset.file());
        files.push_back(use.asset.file());
        for (const Path& file : files) {
            const Path real = getRealPath(file);
            if (m_project.allowsAsset(real) || isUntitledImport(real) || !FileStamp::readFromFile(real).exists() ||
                !m_outsideFiles.insert(real).second)
                continue;
            m_diagnostics.push_back(
                {use.node, Severity::Error, outsideProjectCode,
                 TranslatableString::tr("%1 is outside the project")
                     .arg(real.lexically_relative(m_project.directory()).string()),
                 TranslatableString::tr(
                     "copy it into the project, or add \"%1\" to assetDirectories in the project's settings")
                     .arg(real.parent_path().lexically_relative(m_project.directory()).string()),
                 true, AssetRef{real.generic_string()}});
        }
    }

    Workspace& m_workspace;
    Project m_project;
    std::vector<Diagnostic> m_diagnostics;
    std::unordered_set<const Document*> m_visitedDocuments;
    std::unordered_set<std::string> m_visitedFiles;
    std::set<Path> m_outsideFiles;
};

/// Calls `visit` with the key and the value of each member of `owner`, if that is a map.
void forEachMember(const Value* owner, const std::function<void(const std::string&, const Value&)>& visit)
{
    if (!owner || !owner->getIf<ValueMap>()) return;
    for (const auto& [key, value] : owner->as<ValueMap>())
        visit(key, value);
}

Error createCollisionError(const ExportPreset& preset, const Path& first, const Path& second, const Path& output)
{
    return Error{TranslatableString::tr("the preset \"%1\" exports both %2 and %3 to %4; use {path} in its file")
                     .arg(preset.name, getDisplayPath(first), getDisplayPath(second), getDisplayPath(output))};
}

} // namespace

std::vector<Diagnostic> validateDocument(const Document& document, std::span<const Node* const> subtreeRoots)
{
    return DocumentValidator{document}.validate(document.scene(), subtreeRoots);
}

std::vector<Diagnostic> validateProject(const Project& project, std::span<const Path> scenes)
{
    std::vector<Diagnostic> diagnostics;
    const auto checkKeys = [&](const Value* owner, const std::string& path,
                               std::initializer_list<std::string_view> validKeys) {
        forEachMember(owner, [&](const std::string& key, const Value&) {
            for (const std::string_view valid : validKeys)
                if (!std::ranges::contains(validKeys, key) && isMisspelling(key, valid))
                    diagnostics.push_back(
                        {{},
                         Severity::Warning,
                         "misspelled-key",
                         joinPath(path, key) + ": " +
                             TranslatableString::tr("the key is unknown; did you mean \"%1\"?").arg(valid)});
        });
    };
    checkKeys(&project.source, {}, {"format", "version", "components", "exports", "run", "assetDirectories"});
    checkKeys(findMember(project.source, "run"), "run", {"command", "export"});
    forEachMember(findMember(project.source, "exports"), [&](const std::string& name, const Value& preset) {
        checkKeys(&preset, name, {"file", "selection"});
    });
    forEachMember(findMember(project.source, "components"), [&](const std::string& name, const Value& type) {
        checkKeys(&type, name, {"fields", "tooltip", "color", "icon", "helper", "renamedFrom"});
        forEachMember(findMember(type, "fields"), [&](const std::string& key, const Value& field) {
            checkKeys(&field, joinPath(name, key),
                      {"type", "default", "min", "max", "values", "of", "tooltip", "renamedFrom"});
        });
    });

    for (const ExportPreset& preset : project.exports) {
        std::map<Path, Path> scenesByOutput;
        for (const Path& scene : scenes) {
            if (const auto [first, isNew] = scenesByOutput.emplace(project.getTarget(preset, scene), scene); !isNew)
                diagnostics.push_back({{},
                                       Severity::Error,
                                       "preset-collision",
                                       createCollisionError(preset, first->second, scene, first->first).message()});
        }
    }
    return diagnostics;
}

Result<> checkPresetOutput(const Project& project, const ExportPreset& preset, const Path& scene,
                           std::span<const Path> scenes)
{
    const Path output = project.getTarget(preset, scene);
    for (const Path& other : scenes)
        if (other != scene && project.getTarget(preset, other) == output)
            return createCollisionError(preset, scene.empty() ? "untitled" : scene, other, output);
    return {};
}

std::vector<Path> listProjectScenes(const Project& project)
{
    std::set<Path> scenes;
    for (const Path& file : listDirectory(project.directory()).files)
        if (hasSuffix(file.native(), ".scene.json") && findProject(file) == project.file)
            scenes.insert(getRealPath(file));
    return {scenes.begin(), scenes.end()};
}

} // namespace diorama
