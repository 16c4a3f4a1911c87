#include "app/dialogs/ImportSettingsDialog.h"
#include "app/dialogs/RecoveryDialog.h"
#include "app/menus/Menus.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/panels/merge/ComparePanel.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/UntitledImports.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/SubtreeCloner.h"
#include "serialization/import/Import.h"

namespace diorama {

namespace {

void importModels(MainWindow& window)
{
    Session& session = window.session();
    for (const Path& file : askForFiles(&window, Menus::tr("Import as Editable Nodes"), FileKind::Model,
                                        session.rootDocument()->getDialogAnchor())) {
        auto model = runWithProgressDialog(&window, Menus::tr("Importing %1…").arg(toQt(file.filename())), [&] {
            return importModel(file, getImportDirectory(*session.document()), session.workspace().assets(),
                               session.document()->types());
        });
        if (!model) return;
        if (!*model) return showError(&window, Menus::tr("The model could not be imported."), toQt(model->error()));
        // The model's ids may be in use in the scene.
        SubtreeCloner cloner{SubtreeCloner::generateUnusedId};
        std::vector<Node::Ptr> subtreeRoots;
        Node& root = *subtreeRoots.emplace_back(cloner.copy(*model->value().root));
        remapSubtree(root, cloner.createCopyIdMap());
        placeNodes(window, std::move(subtreeRoots));
        if (const auto& notes = model->value().notes; !notes.empty())
            emit session.infoReported(Menus::tr("%1: %2").arg(toQt(file.filename()), toQt(join(notes, "; "))));
    }
}

/// The model that the active node is an instance of, or is inside one of; else empty.
Path findActiveModel(const Session& session)
{
    if (!session.activeNode()) return {};
    const std::vector<OverrideLayer> layers = getOverrideLayers(*session.activeNode());
    for (const OverrideLayer& layer : layers)
        if (layer.instance && isModelFile(layer.instance->link()->source.str()))
            return layer.instance->link()->source.file();
    return {};
}

void addImportSettingsAction(MainWindow& window, QMenu* menu)
{
    Session& session = window.session();
    const auto openDialog = [&](const Path& model) { ImportSettingsDialog::openForModel(session, model, &window); };
    window.commands().add(
        menu, {"importSettings", Menus::tr("Import Settings of the &Model…")},
        [&session] { return !findActiveModel(session).empty(); },
        [&session, openDialog] { openDialog(findActiveModel(session)); });
    QObject::connect(&window.assets(), &AssetBrowser::importSettingsRequested, menu, openDialog);
}

void addExportActions(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    Exports& exports = window.exports();
    actions.add(menu, {"export", Menus::tr("&Export…"), "Ctrl+E", "export"}, actions.hasDocument(),
                [&exports] { exports.exportAs(false); });
    actions.add(
        menu, {"exportSelection", Menus::tr("Export &the Selection…")},
        [&session] { return session.prefabEditContexts().empty() && session.activeNode(); },
        [&exports] { exports.exportAs(true); });
    QMenu* presets = menu->addMenu(Menus::tr("Export by &Preset"));
    QObject::connect(menu, &QMenu::aboutToShow, presets, [presets, &session, &exports] {
        presets->clear();
        const Result<Project> project = session.workspace().projects().load(
            session.rootDocument() ? session.rootDocument()->projectFile() : Path{});
        for (const ExportPreset& preset : project ? std::span{project->exports} : std::span<const ExportPreset>{})
            presets->addAction(escapeMnemonics(toQt(preset.name)) + '\t' + escapeMnemonics(toQt(preset.file)), &exports,
                               [&exports, name = preset.name] { exports.exportPreset(name); });
        presets->setEnabled(!presets->isEmpty());
    });
    actions.add(menu, {"exportAgain", Menus::tr("Export A&gain"), "F9"}, actions.hasDocument(),
                [&exports] { exports.exportAgain(); });
}

} // namespace

void addFileMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    Tabs& tabs = window.tabs();
    const Actions::Condition hasDocument = actions.hasDocument();
    actions.add(menu, {"new", Menus::tr("&New Scene"), "Ctrl+N", "new"}, {}, [&tabs] { tabs.create(); });
    actions.add(menu, {"open", Menus::tr("&Open…"), "Ctrl+O", "folder"}, {}, [&] {
        for (const Path& file : askForFiles(&window, Menus::tr("Open"), FileKind::Scene,
                                            session.rootDocument() ? session.rootDocument()->getDialogAnchor()
                                                                   : toPath(Tabs::getRecentFiles().value(0))))
            tabs.open(file);
    });
    QMenu* recent = menu->addMenu(Menus::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &tabs] {
        recent->clear();
        for (const QString& file : Tabs::getRecentFiles())
            recent->addAction(escapeMnemonics(file), &tabs, [&tabs, file] { tabs.open(toPath(file)); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    actions.add(menu, {"save", Menus::tr("&Save"), "Ctrl+S", "save"}, hasDocument,
                [&] { tabs.save(*session.rootDocument()); });
    actions.add(menu, {"saveAs", Menus::tr("Save &As…"), "Ctrl+Shift+S"}, hasDocument,
                [&] { tabs.save(*session.rootDocument(), true); });
    actions.add(menu, {"saveAll", Menus::tr("Save A&ll"), "Ctrl+Alt+S"}, hasDocument, [&tabs] {
        for (Document* document : tabs.documents())
            if (tabs.hasUnsavedWork(*document) && !tabs.save(*document)) return;
    });
    menu->addSeparator();
    actions.add(menu, {"import", Menus::tr("&Import as Editable Nodes…"), "Ctrl+I", "import"}, hasDocument,
                [&window] { importModels(window); });
    addImportSettingsAction(window, menu);
    addExportActions(window, menu);
    menu->addSeparator();
    actions.add(menu, {"compare", Menus::tr("Compare &with a File…"), {}, "compare"}, hasDocument, [&] {
        const std::vector<Path> files = askForFiles(&window, Menus::tr("Compare with a File"), FileKind::Scene,
                                                    session.rootDocument()->getDialogAnchor());
        if (!files.empty()) session.report(window.findChild<ComparePanel*>()->compareWith(files.front()));
    });
    actions.add(menu, {"recover", Menus::tr("Recover &Unsaved Work…")}, {}, [&] {
        if (!RecoveryDialog::offerRecovery(window)) emit session.infoReported(Menus::tr("There is nothing to recover"));
    });
    menu->addSeparator();
    actions.add(menu, {"close", Menus::tr("&Close"), "Ctrl+W"}, hasDocument,
                [&tabs] { tabs.close(tabs.currentIndex()); });
    actions.add(menu, {"quit", Menus::tr("&Quit"), "Ctrl+Q"}, {}, [&window] { window.close(); });
}

} // namespace diorama
