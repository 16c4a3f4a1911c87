#include "app/dialogs/ProjectDialog.h"
#include "app/menus/Menus.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/AssetRelocator.h"
#include "editor/workspace/AssetUsages.h"
#include "editor/workspace/DocumentLoader.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/SceneWriter.h"
#include <QFileDialog>
#include <QMenu>

namespace diorama {

namespace {
/// Writes a project file unless `directory` has one.
bool createProject(MainWindow& window, const Path& directory)
{
    const ValueMap presets{{"Level", ValueMap{{"file", std::string{"export/{path}.level"}}}},
                           {"glTF", ValueMap{{"file", std::string{"export/{path}.glb"}}}}};
    std::error_code error; // writeFile reports any failure
    std::filesystem::create_directories(directory, error);
    return FileStamp::readFromFile(directory / projectFileName).exists() ||
           window.session().report(
               writeFile(directory / projectFileName,
                         formatProjectFile(ValueMap{{"components", ValueMap{}}, {"exports", presets}})));
}

void runNewProjectDialog(MainWindow& window)
{
    const Path directory =
        askForDirectory(&window, Menus::tr("New Project"),
                        Menus::tr("The project's &directory. It can be new, or already contain your models."),
                        QDir::home().filePath(Menus::tr("my-game")));
    if (directory.empty()) return;
    const Path scene = directory / "main.scene.json";
    if (createProject(window, directory) &&
        (FileStamp::readFromFile(scene).exists() || window.session().report(writeScene(Scene{}, scene))))
        window.tabs().open(scene);
}

void editProject(MainWindow& window, ProjectDialog::Page page)
{
    Session& session = window.session();
    Document& level = *session.rootDocument();
    if (level.projectFile().empty()) {
        if (level.path().empty() && !window.tabs().save(level)) return;
        if (findProject(level.path()).empty() &&
            (ask(&window, Menus::tr("This scene has no project. Make %1 one?").arg(toQt(level.directory())),
                 {Menus::tr("Make a Project")}) != 0 ||
             !createProject(window, level.directory())))
            return;
    }
    const Result<Project> project =
        session.workspace().projects().load(level.path().empty() ? level.projectFile() : findProject(level.path()));
    if (session.report(project)) ProjectDialog{project.value(), page, &window}.exec();
    for (const Error& error : reloadChangedFiles(session.workspace()))
        session.report(Result<>{error});
}

/// The directory that is searched for asset usages.
Path getScope(MainWindow& window)
{
    const Document& level = *window.session().rootDocument();
    if (!level.projectFile().empty()) return level.projectFile().parent_path();
    return window.assets().list().directory().empty() ? level.directory() : window.assets().list().directory();
}

void showUsages(MainWindow& window, const Path& asset)
{
    const Path directory = getScope(window);
    const auto found = runWithProgressDialog(&window, Menus::tr("Looking for %1…").arg(toQt(asset.filename())), [&] {
        return findAssetUsages(window.session().workspace(), asset, directory);
    });
    if (!found || !window.session().report(*found)) return;
    if (found->value().empty())
        return emit window.session().infoReported(Menus::tr("Nothing uses %1").arg(toQt(asset.filename())));

    const QString prompt =
        Menus::tr("Uses of %1: %2").arg(toQt(asset.filename()), QString::number(found->value().size()));
    SearchPopup::open(&window, prompt, [&window, directory, usages = found->value()](const QString& text) {
        constexpr std::size_t maxCount = 500;
        std::vector<SearchPopup::Item> items;
        for (const AssetUsage& usage : usages) {
            const QString name = toQt(usage.name.empty() ? usage.node : usage.name);
            const QString relativePath = toQt(usage.file.lexically_relative(directory));
            if (items.size() == maxCount || !(name + ' ' + relativePath).contains(text, Qt::CaseInsensitive)) continue;
            items.push_back({icon(usage.node.empty() ? "model" : "node"), name, relativePath, [&window, usage] {
                                 if (isMaterialFile(usage.file.string()) ||
                                     (!usage.file.empty() && !window.tabs().open(usage.file)))
                                     return;
                                 window.session().rootDocument()->select(Selection{{usage.node}});
                                 window.commands()["frame"]->trigger();
                             }});
        }
        return items;
    });
}

void moveAsset(MainWindow& window, const Path& from, const Path& to)
{
    if (to.empty() || getRealPath(to) == getRealPath(from)) return;
    const auto moved =
        runWithProgressDialog(&window, Menus::tr("Updating the users of %1…").arg(toQt(from.filename())), [&] {
            return diorama::moveAsset(window.session().workspace(), from, to, getScope(window));
        });
    if (moved && *moved)
        emit window.session().infoReported(
            Menus::tr("Files that now use %1: %2").arg(toQt(to.filename()), QString::number(moved->value().size())));
    else if (moved)
        showError(&window, Menus::tr("Nothing was changed."), toQt(moved->error()));
}

void relink(MainWindow& window, const Path& missing)
{
    const auto match = runWithProgressDialog(&window, Menus::tr("Looking for %1…").arg(toQt(missing.filename())),
                                             [&] { return findReplacementFile(missing, getScope(window)); });
    if (!match) return;
    const int answer = match->empty() ? 1
                                      : ask(&window,
                                            Menus::tr("%1 is missing. Have every scene and prefab use %2 instead?")
                                                .arg(toQt(missing.lexically_relative(getScope(window))),
                                                     toQt(match->lexically_relative(getScope(window)))),
                                            {Menus::tr("Use It"), Menus::tr("Choose Another…")});
    if (answer < 0) return;
    const std::vector<Path> chosen = answer == 0
                                         ? std::vector{*match}
                                         : askForFiles(&window, Menus::tr("Where Is %1?").arg(toQt(missing.filename())),
                                                       FileKind::Any, getScope(window) / projectFileName);
    if (!chosen.empty()) moveAsset(window, missing, chosen.front());
}
} // namespace

void addProjectMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Exports& exports = window.exports();
    const Actions::Condition hasDocument = actions.hasDocument();
    actions.add(menu, {"newProject", Menus::tr("&New Project…"), {}, "project"}, {},
                [&window] { runNewProjectDialog(window); });
    QAction* types = actions.add(menu, {"componentTypes", Menus::tr("&Component Types…")}, hasDocument,
                                 [&window] { editProject(window, ProjectDialog::Page::Types); });
    QAction* presets = actions.add(menu, {"exportPresets", Menus::tr("Project &Settings…")}, hasDocument,
                                   [&window] { editProject(window, ProjectDialog::Page::Exports); });
    menu->addSeparator();
    actions.add(menu, {"runGame", Menus::tr("&Run the Game"), "Shift+F5", "play"}, hasDocument,
                [&exports] { exports.runGame(); });

    QObject::connect(&exports, &Exports::commandMissing, presets, &QAction::trigger);
    QObject::connect(&window.inspector(), &Inspector::typesRequested, types, &QAction::trigger, Qt::QueuedConnection);
    QObject::connect(&window.assets(), &AssetBrowser::usagesRequested, menu,
                     [&window](const Path& file) { showUsages(window, file); });
    QObject::connect(&window.assets(), &AssetBrowser::moveRequested, menu, [&window](const Path& file) {
        moveAsset(window, file,
                  toPath(QFileDialog::getSaveFileName(&window, Menus::tr("Rename or Move"), toQt(file), {}, nullptr,
                                                      QFileDialog::DontConfirmOverwrite)));
    });
    QObject::connect(window.findChild<ProblemsPanel*>(), &ProblemsPanel::relinkRequested, menu,
                     [&window](const Path& file) { relink(window, file); });
}

} // namespace diorama
