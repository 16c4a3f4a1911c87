// The commands that need no display.

#include "app/cli/Command.h"
#include "editor/commands/ScriptRunner.h"
#include "editor/core/Strings.h"
#include "editor/viewport/Player.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentSaver.h"
#include "editor/workspace/ExportService.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/Workspace.h"
#include "model/queries/SceneValidation.h"
#include "serialization/export/Export.h"
#include "serialization/import/Import.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/level/Level.h"
#include "serialization/scene/Dump.h"
#include "serialization/scene/SceneWriter.h"

#include <charconv>
#include <fstream>
#include <iostream>

namespace diorama {

namespace {

/// It is never destroyed: the process is about to end, and freeing a large scene node by node takes time.
Workspace& getPersistentWorkspace()
{
    static auto* const workspace = new Workspace;
    return *workspace;
}

class HeadlessHost final : public ScriptRunner::Host {
public:
    explicit HeadlessHost(const Path& file) : m_document{openDocument(getPersistentWorkspace(), file)} {}

    [[nodiscard]] Document& document() override { return *m_document.value(); }
    [[nodiscard]] Result<NodeIds> getOpenResult() const
    {
        return m_document ? Result<NodeIds>{NodeIds{}} : m_document.error();
    }

    void showNote(const std::string& message) override { printError(message); }

private:
    Result<Document*> m_document;
};

} // namespace

void checkNewScene(const Path& file, const Arguments& arguments, bool isMaterial)
{
    if (isMaterial && !isMaterialFile(file.string()) && FileStamp::readFromFile(file).exists())
        throw Error{TranslatableString::tr("already exists")}.at(getDisplayPath(file));
    if (!isMaterial) checkSceneOutput(file).value();
    if (!hasSuffix(file.string(), ".json"))
        throw Error{TranslatableString::tr("a scene's name should end in .scene.json")}.at(getDisplayPath(file));
    if (FileStamp::readFromFile(file).exists() && !arguments.has("force"))
        throw Error{TranslatableString::tr("already exists; pass --force to replace it")}.at(getDisplayPath(file));
}

Status runNew(const Arguments& arguments)
{
    checkNewScene(arguments.files.front(), arguments);
    writeScene(Scene{}, arguments.files.front()).value();
    return Status::Success;
}

Status runImport(const Arguments& arguments)
{
    const Path output = arguments.value("output");
    checkNewScene(output, arguments);
    Workspace& workspace = getPersistentWorkspace();
    Model model = importModel(arguments.files.front(), getRealPath(output).parent_path(), workspace.assets(),
                              *workspace.projects().loadOrEmpty(findProject(output)).types)
                      .value();
    static const auto* const scene = new Scene{std::move(model.root)};
    writeScene(*scene, output).value();
    for (const std::string& note : model.notes)
        printError(getDisplayPath(arguments.files.front()) + ": " + note);
    return Status::Success;
}

Status runEdit(const Arguments& arguments)
{
    const bool fromFile = arguments.files.size() > 1 && arguments.files.back() != "-";
    const std::string scriptName =
        fromFile ? getDisplayPath(arguments.files.back()) : TranslatableString::tr("standard input").str();
    std::ifstream file;
    if (fromFile) file.open(arguments.files.back());
    std::istream& script = fromFile ? file : std::cin;
    if (!script)
        throw Error{TranslatableString::tr("cannot be read: %1").arg(std::generic_category().message(errno))}.at(
            scriptName);

    const auto start = ScriptRunner::Clock::now();
    HeadlessHost host{arguments.files.front()};
    ScriptRunner runner{host, arguments.has("timings")};
    if (arguments.has("timings"))
        std::cout << runner.createReply("open", host.getOpenResult(), start).line << '\n' << std::flush;
    Document& document = host.document();

    std::string line;
    for (std::size_t number = 1; std::getline(script, line); ++number) {
        const ScriptRunner::Reply reply = runner.run(line);
        if (!reply.line.empty()) std::cout << reply.line << '\n' << std::flush;
        if (!reply.operationResult)
            throw reply.operationResult.error().at(TranslatableString::tr("%1, line %2").arg(scriptName, number));
        if (reply.quit) break;
    }
    if (script.bad()) throw Error{TranslatableString::tr("is not a file")}.at(scriptName);
    saveDocument(document, arguments.has("output") ? Path{arguments.value("output")} : Path{}).value();
    return Status::Success;
}

Status runDump(const Arguments& arguments)
{
    const Path& file = arguments.files.front();
    const std::string count = arguments.has("frames") ? arguments.value("frames") : "0";
    std::uint32_t frames = 0;
    const auto [end, error] = std::from_chars(count.data(), count.data() + count.size(), frames);
    if (error != std::errc{} || *end != '\0')
        throw createUsageError(TranslatableString::tr("--frames must be a non-negative integer").str());

    getPersistentWorkspace().options().prebuildsBvh = false;
    const Document* document =
        isLevelFile(file.string()) ? nullptr : openDocument(getPersistentWorkspace(), file).value();
    std::unique_ptr<Scene> runtimeScene;
    if (!document || frames > 0)
        runtimeScene = document ? cloneForPlay(*document, true) : Level::load(file).value().takeScene();
    for (; frames > 0; --frames)
        runtimeScene->update(Player::stepSeconds);
    dumpScene(runtimeScene ? *runtimeScene : document->scene(), document ? document->directory() : Path{}, std::cout);
    return Status::Success;
}

Status runExport(const Arguments& arguments)
{
    const bool preset = arguments.has("preset");
    if (preset && (arguments.has("output") || arguments.has("nodes")))
        throw createUsageError(TranslatableString::tr("a preset names the file and the nodes itself").str());
    const Path output = preset ? Path{} : Path{arguments.value("output")};
    NodeIds nodes;
    for (const QString& id : arguments.has("nodes") ? toQt(arguments.value("nodes")).split(',') : QStringList{})
        nodes.push_back(id.toStdString());

    Workspace& workspace = getPersistentWorkspace();
    workspace.options().prebuildsBvh = false;
    const Document& document = *openDocument(workspace, arguments.files.front()).value();
    const auto [file, notes] =
        exportDocument(document, {output, preset ? arguments.value("preset") : "", nodes, arguments.has("force")})
            .value();
    for (const std::string& note : notes)
        printError(getDisplayPath(file) + ": " + note);
    return Status::Success;
}

} // namespace diorama
