#include "app/menus/Menus.h"
#include "editor/operations/Clipboard.h"
#include "editor/operations/TreeOperations.h"
#include "model/scene/Traversal.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace diorama {

namespace {

bool copySelection(Session& session)
{
    const Result<std::string> text = copyNodes(session.document()->scene(), session.selected());
    if (session.report(text)) QApplication::clipboard()->setText(toQt(text.value()));
    return bool{text};
}

/// Pastes after the active node or its nearest non-inherited ancestor or, with `asChildren`, under the active node.
/// Without one, appends to the root.
void pasteNodes(Session& session, bool asChildren)
{
    const Document& document = *session.document();
    const Node* active = session.activeNode();
    if (active && !asChildren) active = findAncestor(active, [](const Node& node) { return !node.isInherited(); });
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (active && !asChildren && active->parent())
        session.perform(paste(document, text, active->parent()->id(), active->index() + 1));
    else
        session.perform(paste(document, text, active ? active->id() : document.scene().root().id()));
}

void selectAll(MainWindow& window)
{
    Document& document = *window.session().document();
    const OutlinerModel& outliner = window.outliner().model();
    const ViewState& state = document.viewState();
    NodeIds ids;
    walk(document.scene().root(), [&](const Node& node) {
        if (!node.parent()) return true;
        if (!node.isPresent() || state.isHidden(node) || state.isLocked(node)) return false;
        if (outliner.isFiltered() ? outliner.indexOf(&node).isValid() && outliner.matches(node) : !node.isInherited())
            ids.push_back(node.id());
        return true;
    });
    document.select(Selection{std::move(ids)});
}

void selectRelatives(Session& session, bool children)
{
    Document& document = *session.document();
    NodeIds ids;
    for (const Node* node : document.selection().nodes(document.scene())) {
        if (!children && node->parent()) ids.push_back(node->parent()->id());
        for (const Node& child : node->children() | std::views::take(children ? node->childCount() : 0))
            if (child.isPresent()) ids.push_back(child.id());
    }
    if (!ids.empty()) document.select(Selection{std::move(ids)});
}

void addHistoryActions(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    const auto stack = [&session] { return session.document() ? &session.document()->undoStack() : nullptr; };
    QAction* undo = actions.add(
        menu, {"undo", Menus::tr("&Undo"), "Ctrl+Z", "undo"}, [stack] { return stack() && stack()->canUndo(); },
        [stack] { stack()->undo(); });
    QAction* redo = actions.add(
        menu, {"redo", Menus::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"},
        [stack] { return stack() && stack()->canRedo(); }, [stack] { stack()->redo(); });
    QObject::connect(menu, &QMenu::aboutToShow, &actions, [stack, undo, redo] {
        undo->setText(Menus::tr("&Undo %1").arg(stack() ? escapeMnemonics(stack()->undoText().left(60)) : QString{}));
        redo->setText(Menus::tr("&Redo %1").arg(stack() ? escapeMnemonics(stack()->redoText().left(60)) : QString{}));
    });
    QObject::connect(&session, &Session::documentSwitched, &actions, [stack, &actions] {
        if (stack())
            QObject::connect(stack(), &QUndoStack::indexChanged, &actions, &Actions::refresh, Qt::UniqueConnection);
    });
}

} // namespace

void addEditMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    const Actions::Condition hasDocument = actions.hasDocument();
    const Actions::Condition hasSelection = actions.hasSelected();
    addHistoryActions(window, menu);
    menu->addSeparator();
    actions.add(menu, {"cut", Menus::tr("Cu&t"), "Ctrl+X"}, hasSelection, [&session] {
        if (copySelection(session)) bindToSelection(session, removeNodes)();
    });
    actions.add(menu, {"copy", Menus::tr("&Copy"), "Ctrl+C", "copy"}, hasSelection,
                [&session] { copySelection(session); });
    actions.add(menu, {"paste", Menus::tr("&Paste"), "Ctrl+V"}, hasDocument,
                [&session] { pasteNodes(session, false); });
    actions.add(menu, {"pasteInto", Menus::tr("Paste as C&hildren"), "Ctrl+Shift+V"}, hasSelection,
                [&session] { pasteNodes(session, true); });
    addCommandSection(window, menu, "edit/nodes");
    actions.add(menu, {"rename", Menus::tr("Rena&me"), "F2"}, hasSelection,
                [&window] { window.outliner().view().rename(); });
    menu->addSeparator();
    addCommandSection(window, menu, "edit/hierarchy");
    menu->addSeparator();
    actions.add(menu, {"selectAll", Menus::tr("Select &All"), "Ctrl+A"}, hasDocument, [&window] { selectAll(window); });
    actions.add(menu, {"selectNone", Menus::tr("Select &None"), "Esc; Ctrl+Shift+A"}, hasSelection,
                [&session] { session.document()->select({}); });
    actions.add(menu, {"selectParent", Menus::tr("Select Parent"), "Alt+Up"}, hasSelection,
                [&session] { selectRelatives(session, false); });
    actions.add(menu, {"selectChildren", Menus::tr("Select Children"), "Alt+Down"}, hasSelection,
                [&session] { selectRelatives(session, true); });
    actions.add(menu, {"find", Menus::tr("F&ilter the Outliner"), "Ctrl+F", "search"}, hasDocument,
                [&window] { window.outliner().filter().setFocus(Qt::ShortcutFocusReason); });
}

} // namespace diorama
