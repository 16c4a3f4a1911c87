#include "app/menus/Menus.h"
#include "editor/core/Labels.h"
#include "editor/operations/OrphanOperations.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/operations/PrefabOperations.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/workspace/DocumentSaver.h"
#include "model/prefab/OverrideLayers.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

const PrefabLink* findActiveLink(const Session& session)
{
    return session.activeNode() ? findNearestLink(*session.activeNode()) : nullptr;
}

/// The nearest instance that contains the active node and has an editable prefab file.
const Node* findEditableInstance(const Session& session)
{
    return findAncestor(session.activeNode(), [](const Node& node) {
        return findNearestLink(node) && !isModelFile(findNearestLink(node)->source.str());
    });
}

/// Saves a new prefab immediately, so that the asset browser lists it.
void saveNewPrefab(Session& session, const Path& file)
{
    if (Document* prefab = session.workspace().documents().find(getRealPath(file)))
        session.report(saveDocument(*prefab));
}

void makePrefabOfSelection(MainWindow& window)
{
    Session& session = window.session();
    const Path file =
        askForSavePath(&window, Menus::tr("Make a Prefab"), FileKind::Prefab, session.rootDocument()->getDialogAnchor(),
                       toQt(getDisplayName(*session.activeNode())));
    if (!file.empty() && session.report(makePrefab(*session.document(), session.selected(), file)))
        saveNewPrefab(session, file);
}

void makeVariantOfSelection(MainWindow& window)
{
    Session& session = window.session();
    const Path base = findActiveLink(session) ? findActiveLink(session)->source.file() : session.document()->path();
    const Path file =
        askForSavePath(&window, Menus::tr("Make a Variant"), FileKind::Prefab,
                       session.rootDocument()->getDialogAnchor(), Menus::tr("%1 variant").arg(toQt(getTitle(base))));
    if (file.empty()) return;
    // The instance's overrides move into the variant, and it becomes an instance of the variant.
    if (const Node* active = session.activeNode(); active && active->link() && active->parent()) {
        if (session.report(makePrefab(*session.document(), NodeIds{active->id()}, file))) saveNewPrefab(session, file);
    } else if (session.report(makeVariant(session.workspace(), base, file))) {
        saveNewPrefab(session, file);
        window.tabs().open(file);
    }
}

} // namespace

void addPrefabMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    const Actions::Condition hasSelection = actions.hasSelected();
    const Actions::Condition linked = [&session] { return findActiveLink(session) != nullptr; };
    const Actions::Condition editable = [&session] { return findEditableInstance(session) != nullptr; };
    const auto replaceWith = [&session](const Path& file) {
        session.report(replaceWithPrefab(*session.document(), session.selected(), file));
    };
    QObject::connect(&window.assets(), &AssetBrowser::replaceRequested, &actions, replaceWith);

    actions.add(menu, {"makePrefab", Menus::tr("&Make a Prefab…"), "Ctrl+Shift+M", "prefab"}, hasSelection,
                [&window] { makePrefabOfSelection(window); });
    actions.add(
        menu, {"makeVariant", Menus::tr("Make a &Variant…")},
        [&session, linked] {
            return linked() || (session.document() && hasSuffix(session.document()->path().string(), ".prefab.json"));
        },
        [&window] { makeVariantOfSelection(window); });
    actions.add(menu, {"replace", Menus::tr("Replace &with a Prefab…")}, hasSelection, [&window, replaceWith] {
        if (const auto files = askForFiles(&window, Menus::tr("Replace With"), FileKind::Placeable,
                                           window.session().rootDocument()->getDialogAnchor());
            !files.empty())
            replaceWith(files.front());
    });
    menu->addSeparator();
    actions.add(menu, {"editInPlace", Menus::tr("&Edit in Place"), "P", "enter"}, editable,
                [&session] { session.report(session.enterPrefabMode(findEditableInstance(session)->id())); });
    actions.add(
        menu, {"leavePrefab", Menus::tr("E&xit Prefab Mode"), "Shift+P; Backspace"},
        [&session] { return !session.prefabEditContexts().empty(); },
        [&session] { session.exitPrefabMode(session.prefabEditContexts().size() - 1); });
    actions.add(menu, {"openPrefab", Menus::tr("&Open in a Tab"), {}, "open"}, linked,
                [&window] { window.tabs().open(findActiveLink(window.session())->source.file()); });
    actions.add(menu, {"selectInstances", Menus::tr("&Select All Instances")}, linked, [&session] {
        session.document()->select(
            Selection{getIds(findInstances(session.document()->scene(), findActiveLink(session)->source))});
    });
    menu->addSeparator();
    addCommandSection(window, menu, "prefab/overrides");
    menu->addSeparator();
    addCommandSection(window, menu, "prefab/orphans");
    menu->addSeparator();
    addCommandSection(window, menu, "prefab/unpack");
}

} // namespace diorama
