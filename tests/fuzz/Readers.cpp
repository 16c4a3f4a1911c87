#include "tests/fuzz/Readers.h"

#include "editor/commands/ScriptRunner.h"
#include "editor/workspace/Workspace.h"
#include "model/queries/RayCast.h"
#include "model/queries/SceneValidation.h"
#include "serialization/export/GltfScene.h"
#include "serialization/import/ModelReader.h"
#include "serialization/level/Level.h"
#include "serialization/level/LevelContainer.h"
#include "serialization/merge/Diff.h"
#include "serialization/merge/Merge.h"
#include "serialization/scene/Dump.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/SceneWriter.h"
#include "serialization/scene/Schemas.h"
#include <QTemporaryDir>
#include <fstream>
#include <iostream>
#include <regex>
#include <sstream>

namespace diorama {

namespace {
void assertInvariant(bool condition, const char* description)
{
    if (condition) return;
    std::cerr << "assertion failed: " << description << '\n';
    std::abort();
}

void exerciseScene(const Scene& scene)
{
    std::ostringstream out;
    dumpScene(scene, {}, out);
    std::ignore = castRay(scene, {{0.1F, 9, 0.1F}, {0, -1, 0}});
    std::ignore = validateScene(scene); // --force exports a scene in spite of its errors
    GltfWriter writer;
    std::ignore = writeGltfScene(scene, {}, writer);
}

void requireRoundTrip(const Scene& scene, const ReadContext& context = {})
{
    const std::string text = toJson(scene);
    const auto reparsed = parseScene(text, "/a.scene.json", context);
    assertInvariant(bool{reparsed}, "a saved scene parses");
    const std::string resavedText = toJson(*reparsed.value());
    assertInvariant(toJson(*parseScene(resavedText, "/a.scene.json", context).value()) == resavedText,
                    "saving is idempotent");
}

bool feedScene(std::string_view bytes)
{
    const auto scene = parseScene(bytes, "/a.scene.json");
    if (!scene) return false;
    requireRoundTrip(*scene.value());
    exerciseScene(*scene.value());
    NodeTable table = NodeTable::parse(bytes, "a").value();
    const NodeTable emptyTable = NodeTable::createFromScene(Scene{}, {});
    for (const Difference& difference : diff(emptyTable, table))
        std::ignore = difference.formatLine();
    assertInvariant(merge(table, table, table)->text().value() == table.text().value(),
                    "merging with itself changes nothing");
    // The conflicts are part of the input, so their side may be invalid and be rejected.
    if (resolveConflicts(table, std::array<std::size_t, 3>{0, 1, 2}, MergeSide::Theirs) && table.text())
        assertInvariant(bool{parseScene(table.text().value(), "a")}, "a file with resolved conflicts parses");
    return true;
}

bool feedProject(std::string_view bytes)
{
    const Result<Project> parsed = parseProject(bytes, "/diorama.project.json", "project");
    if (!parsed) return false;
    const Project& project = parsed.value();
    assertInvariant(bool{parseProject(formatProjectFile(project.source), project.file, {})}, "a saved project parses");
    std::ignore = generateSceneSchema(*project.types);
    Scene scene;
    for (const ComponentType* type : project.types->all())
        if (!type->builtin) scene.root().addComponent(type->create());
    exerciseScene(scene);
    return true;
}

/// No mutation would pass the checksum, so the input is the sections, with a marker between them.
bool feedLevel(std::string_view bytes)
{
    std::ignore = Level::fromBytes(bytes);
    std::vector<std::string> sections;
    for (const auto section : std::views::split(bytes, std::string_view{"<SECTION>"}))
        sections.emplace_back(section.begin(), section.end());
    const Result<Level> level = Level::fromBytes(packSections(sections));
    if (!level) return false;
    level->scene().update(0.1F);
    level->scene().prepareRender({640, 480});
    exerciseScene(level->scene());
    return true;
}

bool feedScript(std::string_view bytes)
{
    struct Host : ScriptRunner::Host {
        Workspace workspace;
        Document& level = workspace.create();
        Document& document() override { return level; }
    } host;
    const std::string before = toJson(host.level.scene());
    for (const auto lineRange : std::views::split(bytes, '\n')) {
        // Skip operations that write files, and large counts, which are valid but slow.
        static const std::regex skippedPattern{R"(file|preset|\\|count.*([0-9]{3}|[0-9][eE]))"};
        const std::string line{lineRange.begin(), lineRange.end()};
        if (line.size() < 500 && !std::regex_search(line, skippedPattern) && host.level.scene().nodeCount() < 200)
            std::ignore = ScriptRunner{host, false}.run(line);
    }
    requireRoundTrip(host.level.scene());
    exerciseScene(host.level.scene());
    while (host.level.undoStack().canUndo())
        assertInvariant(bool{host.level.undo()}, "every step can be undone");
    assertInvariant(toJson(host.level.scene()) == before, "undoing everything restores the bytes");
    return true;
}

bool feedGltf(std::string_view bytes)
{
    static const QTemporaryDir directory;
    const Path file = directory.filePath("kit/models/a.gltf").toStdString();
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    Result<Model> parsed = readModel(file, ModelUse::Link);
    if (!parsed) return false;
    Model& model = parsed.value();
    const auto assets = std::make_shared<AssetLibrary>();
    assets->addLoadedModel(file, model);
    const Scene scene{std::move(model.root), assets};
    requireRoundTrip(scene);
    exerciseScene(scene);
    return true;
}
} // namespace

bool feedReader(std::string_view reader, std::string_view bytes)
{
    const std::map<std::string_view, bool (*)(std::string_view)> readers{{"scene", feedScene},
                                                                         {"project", feedProject},
                                                                         {"level", feedLevel},
                                                                         {"script", feedScript},
                                                                         {"gltf", feedGltf}};
    const Result<bool> accepted = catchError([&] { return readers.at(reader)(bytes); });
    if (!accepted)
        assertInvariant(false, ("accepted input causes no error, but: " + accepted.error().message()).c_str());
    return accepted.value();
}

} // namespace diorama
