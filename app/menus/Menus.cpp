#include "app/menus/Menus.h"

#include "app/core/Language.h"
#include "app/dialogs/ShortcutDialog.h"
#include "editor/core/Labels.h"
#include "editor/tools/Picking.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"
#include "model/prefab/OverrideLayers.h"
#include "model/scene/Traversal.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>

namespace diorama {

namespace {

std::vector<SearchPopup::Item> listPaletteItems(MainWindow& window, const QString& text)
{
    std::vector<SearchPopup::Item> items;
    for (QAction* action : window.commands().all()) {
        const QString menuPath = Actions::getLocation(*action);
        const auto matches = [&](const QString& word) {
            return (menuPath + ' ' + action->iconText()).contains(word, Qt::CaseInsensitive);
        };
        if (action->isEnabled() && std::ranges::all_of(text.split(' '), matches))
            items.push_back({action->icon(), action->iconText(),
                             (menuPath + "    " + action->shortcut().toString(QKeySequence::NativeText)).trimmed(),
                             [action] { action->trigger(); }});
    }
    if (const Document* document = window.session().document(); document && !text.isEmpty()) {
        std::ranges::move(SearchPopup::listNodeItems(document->scene().root(), text,
                                                     [&window](const NodeId& id) {
                                                         window.session().document()->select(Selection{{id}});
                                                         window.commands()["frame"]->trigger();
                                                     }),
                          std::back_inserter(items));
    }
    std::ranges::stable_sort(items, {}, [&](const SearchPopup::Item& item) {
        return std::pair{item.text.compare(text, Qt::CaseInsensitive) != 0,
                         !item.text.startsWith(text, Qt::CaseInsensitive)};
    });
    return items;
}

void addWindowMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    actions.add(menu, {"palette", Menus::tr("&Command Palette…"), "Ctrl+P; Ctrl+Shift+P; F3", "search"}, {}, [&window] {
        SearchPopup::open(&window, Menus::tr("Find a command or a node"),
                          [&window](const QString& text) { return listPaletteItems(window, text); });
    });
    actions.add(menu, {"shortcuts", Menus::tr("&Shortcuts…")}, {},
                [&window] { ShortcutDialog{window.commands(), &window}.exec(); });
    menu->addSeparator();
    for (QDockWidget* dock : window.docks()) {
        actions.addToggle(
            menu, {"panel." + dock->objectName(), dock->windowTitle()}, actions.hasDocument(),
            [dock] { return !dock->isHidden(); },
            [dock] {
                dock->setVisible(dock->isHidden() || dock->visibleRegion().isEmpty());
                dock->raise();
            });
    }
    QObject::connect(menu, &QMenu::aboutToShow, &actions, &Actions::refresh);
    actions.add(menu, {"resetLayout", Menus::tr("&Reset the Layout")}, {}, [&window] { window.resetLayout(); });
    menu->addSeparator();
    Tabs& tabs = window.tabs();
    for (const int offset : {1, -1}) {
        const Actions::ActionDescriptor descriptor =
            offset > 0 ? Actions::ActionDescriptor{"nextTab", Menus::tr("&Next Tab"), "Ctrl+Tab"}
                       : Actions::ActionDescriptor{"previousTab", Menus::tr("&Previous Tab"), "Ctrl+Shift+Tab"};
        actions.add(menu, descriptor, actions.hasDocument(), [&tabs, offset] {
            tabs.setCurrentIndex((tabs.currentIndex() + offset + tabs.count()) % tabs.count());
        });
    }
    menu->addSeparator();
    QMenu* languageMenu = menu->addMenu(Menus::tr("&Language"));
    const auto addLanguage = [&](const QString& code, const QString& name) {
        actions.addToggle(
            languageMenu, {"language." + code, name}, {}, [code] { return getStoredLanguage() == code; },
            [&window, code] {
                storeLanguage(code);
                emit window.session().infoReported(Menus::tr("The language changes when Diorama is next started"));
            });
    };
    addLanguage({}, Menus::tr("The System's"));
    for (const Language& language : getLanguages())
        addLanguage(language.code, language.nativeName);
    actions.add(menu, {"about", Menus::tr("&About Diorama")}, {}, [&window] {
        QMessageBox::about(
            &window, {},
            Menus::tr("Diorama %1\nA scene editor for game levels.").arg(QApplication::applicationVersion()));
    });
}

void addUnderCursorMenu(QMenu& menu, Document& document, const NodeIds& nodes)
{
    QMenu* list = menu.addMenu(icon("select"), Menus::tr("Select Under the Cursor"));
    list->setEnabled(!nodes.empty());
    Selection listed;
    for (const NodeId& hit : nodes) {
        for (QString indent; const NodeId& id : getSelectableChain(*document.scene().find(hit))) {
            const Node& node = *document.scene().find(id);
            if (!listed.contains(id))
                list->addAction(getIcon(node), indent + escapeMnemonics(toQt(getDisplayName(node))), &document,
                                [&document, id] { document.select(Selection{{id}}); });
            listed = listed.withAdded({id});
            indent += "    ";
        }
    }
}

/// Blocks until `menu` closes. Nodes created from it are added at `destination`.
void runContextMenu(MainWindow& window, QMenu& menu, QMenu* create, const QPoint& position,
                    MainWindow::Destination destination)
{
    menu.addMenu(create);
    if (const Node* active = window.session().activeNode()) {
        QStringList names{"",      "cut",     "copy",        "paste",     "duplicate",  "delete", "rename", "",
                          "group", "detach",  "dropToFloor", "turnRight", "turnLeft",   "array",  "",       "frame",
                          "hide",  "isolate", "lock",        "",          "makePrefab", "replace"};
        if (findNearestLink(*active)) names << "editInPlace" << "openPrefab" << "selectInstances" << "unpack";
        names << "revert" << "lookThrough" << "cameraToView";
        names.removeIf([&](const QString& name) { return !name.isEmpty() && !window.commands()[name]->isEnabled(); });
        window.commands().fill(menu, names);
    } else {
        window.commands().fill(menu, {"", "paste", "selectAll", "frameAll", "showAll"});
    }
    window.setDestination(std::move(destination));
    menu.exec(position);
    window.setDestination({});
}

} // namespace

std::function<void()> bindToSelection(Session& session, SelectionOperation operation)
{
    return [&session, run = std::move(operation)] {
        session.perform(run(session.document()->scene(), session.selected()));
    };
}

void addMenus(MainWindow& window)
{
    const auto add = [&](const QString& title, void (*fill)(MainWindow&, QMenu*)) {
        QMenu* menu = window.menuBar()->addMenu(title);
        fill(window, menu);
        return menu;
    };
    add(Menus::tr("&File"), addFileMenu);
    add(Menus::tr("&Edit"), addEditMenu);
    QMenu* create = add(Menus::tr("&Create"), addCreateMenu);
    add(Menus::tr("&Arrange"), addArrangeMenu);
    add(Menus::tr("&Prefab"), addPrefabMenu);
    add(Menus::tr("&Tools"), addToolsMenu);
    add(Menus::tr("&View"), addViewMenu);
    add(Menus::tr("P&lay"), addPlayMenu);
    add(Menus::tr("Pr&oject"), addProjectMenu);
    add(Menus::tr("&Window"), addWindowMenu);

    Session& session = window.session();
    QObject::connect(&window.outliner(), &Outliner::addRequested, create,
                     [create](const QPoint& position) { create->popup(position); });
    QObject::connect(&window.outliner().view(), &OutlinerView::menuRequested, create,
                     [&window, &session, create](const QPoint& position) {
                         QMenu menu{&window};
                         runContextMenu(window, menu, create, position,
                                        session.activeNode() ? MainWindow::Destination{session.activeNode()->id()}
                                                             : MainWindow::Destination{});
                     });
    QObject::connect(
        &window.viewport(), &Viewport::menuRequested, create,
        [&window, &session, create](const QPoint& position, const NodeIds& nodes) {
            Document& document = *session.document();
            const Node* hit = nodes.empty() ? nullptr : document.scene().find(nodes.front());
            if (hit && !findAncestor(hit, [&](const Node& node) { return document.selection().contains(node.id()); }))
                document.select(Selection{{getSelectableChain(*hit).front()}});
            QMenu menu{&window};
            addUnderCursorMenu(menu, document, nodes);
            runContextMenu(window, menu, create, position, toPixel(window.viewport().mapFromGlobal(position)));
        });
}

} // namespace diorama
