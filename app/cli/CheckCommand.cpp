#include "app/cli/Command.h"

#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentValidation.h"
#include "model/queries/SceneValidation.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/level/Level.h"

#include <iostream>

namespace diorama {
namespace {

class FileChecker {
public:
    explicit FileChecker(bool printsJson) : m_printsJson{printsJson} { m_workspace.options().prebuildsBvh = false; }

    [[nodiscard]] bool hasErrors() const { return m_hasErrors; }

    /// A directory or a project file stands for all scenes, prefabs, materials and projects in it.
    void checkPath(const Path& path)
    {
        const bool isProject = path.filename() == projectFileName;
        if (std::error_code error; !isProject && !is_directory(path, error)) return checkFile(path);
        if (isProject && !checkProject(path)) return;
        const Path directory = isProject ? getRealPath(path).parent_path() : getRealPath(path);
        recoverFileTransactions(directory);
        const DirectoryListing listing = listDirectory(directory);
        for (const Error& error : listing.errors)
            reportUnreadable(directory, error);
        for (const Path& file : listing.files) {
            const std::optional<AssetFileKind> kind = getAssetKind(file.string());
            if (file.filename() == projectFileName)
                checkProject(file);
            else if (kind && kind != AssetFileKind::Model && kind != AssetFileKind::Texture)
                checkFile(file);
        }
    }

private:
    void printJson(const Path& file, const Diagnostic& diagnostic)
    {
        ValueMap members{{"file", getDisplayPath(file)},
                         {"severity", std::string{diagnostic.severity == Severity::Error ? "error" : "warning"}},
                         {"code", std::string{diagnostic.code}},
                         {"message", diagnostic.message}};
        if (!diagnostic.node.empty()) members.emplace_back("node", diagnostic.node);
        if (!diagnostic.remedy.empty()) members.emplace_back("remedy", diagnostic.remedy);
        std::cout << toJsonText(members) << '\n';
    }

    void report(const Path& file, std::span<const Diagnostic> diagnostics)
    {
        for (const Diagnostic& diagnostic : diagnostics) {
            m_hasErrors = m_hasErrors || diagnostic.severity == Severity::Error;
            if (m_printsJson)
                printJson(file, diagnostic);
            else
                printError(getDisplayPath(file) + ": " + diagnostic.describe());
        }
    }

    /// `error` names the file itself.
    void reportUnreadable(const Path& file, const Error& error)
    {
        m_hasErrors = true;
        if (m_printsJson)
            printJson(file, {{}, Severity::Error, "unreadable-file", error.message()});
        else
            printError(error.message());
    }

    /// Returns whether the project can be read.
    bool checkProject(const Path& file)
    {
        const Result<Project> project = m_workspace.projects().load(getRealPath(file));
        if (!m_checkedFiles.insert(getRealPath(file)).second) return bool{project};
        if (project)
            report(file, validateProject(project.value(), listProjectScenes(project.value())));
        else
            reportUnreadable(file, project.error());
        return bool{project};
    }

    std::vector<Diagnostic> validateMaterial(const Path& file)
    {
        const MaterialComponent& material = *loadDocument(m_workspace, getRealPath(file)).value()->material();
        std::vector<Diagnostic> diagnostics = validateScene(*material.owner()->scene()).diagnostics;
        for (Diagnostic& diagnostic : diagnostics)
            diagnostic.node.clear();
        return diagnostics;
    }

    void checkFile(const Path& file)
    {
        if (!m_checkedFiles.insert(getRealPath(file)).second) return;
        const Result<> checked = catchError([&] {
            if (isLevelFile(file.string()))
                std::ignore = Level::load(file).value();
            else if (isMaterialFile(file.string()))
                report(file, validateMaterial(file));
            else
                checkScene(file);
        });
        if (!checked) reportUnreadable(file, checked.error());
    }

    void checkScene(const Path& file)
    {
        recoverFileTransactions(getRealPath(file).parent_path());
        Document* document = loadExpandedDocument(m_workspace, getRealPath(file)).value();
        report(file, validateDocument(*document));
        // Prefabs stay loaded for the next scene.
        if (hasSuffix(file.native(), ".scene.json") && !m_workspace.prefabs().isUsed(*document) && ++m_sceneCount > 1)
            m_workspace.destroyDocuments({&document, 1});
    }

    bool m_printsJson;
    bool m_hasErrors = false;
    std::size_t m_sceneCount = 0;
    Workspace m_workspace;
    std::set<Path> m_checkedFiles;
};

} // namespace

Status runCheck(const Arguments& arguments)
{
    // It is never destroyed: the process is about to end, and freeing a large scene takes time.
    static auto* const checker = new FileChecker{arguments.has("json")};
    for (const Path& path : arguments.files)
        checker->checkPath(path);
    return checker->hasErrors() ? Status::Refused : Status::Success;
}

} // namespace diorama
