#include "editor/panels/prefabs/OverrideMenu.h"

#include "editor/operations/OverrideOperations.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"

#include <QMenu>

namespace diorama {

namespace {

void chooseNewTarget(QWidget* parent, Session& session, const OverrideItem& item)
{
    SearchPopup::open(parent, Session::tr("Move the override to which node?"), [&session, item](const QString& text) {
        const Scene* scene = session.document() ? &session.document()->scene() : nullptr;
        const Node* subtreeRoot =
            scene ? scene->find(item.kind == OverrideItem::Kind::AddedNode ? scene->root().id()
                                                                           : getInstanceId(item.node))
                  : nullptr;
        if (!subtreeRoot) return std::vector<SearchPopup::Item>{};
        return SearchPopup::listNodeItems(*subtreeRoot, text, [&session, item](const NodeId& id) {
            session.perform(retarget(session.document()->scene(), item, id));
        });
    });
}

} // namespace

void addOverrideActions(QMenu& menu, Session& session, const std::vector<OverrideItem>& items)
{
    if (items.empty()) return;
    // The items describe the scene as it is now.
    QObject::connect(&session, &Session::changed, &menu, &QMenu::close);
    QObject::connect(&session, &Session::documentSwitched, &menu, &QMenu::close);
    const bool orphans =
        std::ranges::none_of(items, [](const OverrideItem& item) { return item.orphanReason.empty(); });
    menu.addAction(icon("reset"), orphans ? Session::tr("Discard") : Session::tr("Revert"), &session,
                   [&session, items] { session.perform(revert(session.document()->scene(), items)); });
    if (orphans && items.size() == 1)
        menu.addAction(
            icon("enter"), Session::tr("Retarget…"), &session,
            [&session, items, parent = menu.parentWidget()] { chooseNewTarget(parent, session, items.front()); });

    std::vector<Path> files;
    for (const OverrideItem& item : items) {
        for (const Document* prefab : listApplyTargets(*session.document(), item))
            if (std::ranges::find(files, prefab->path()) == files.end()) files.push_back(prefab->path());
    }
    for (const Path& file : files) {
        menu.addAction(icon("prefab", getColor(ThemeColorRole::Prefab)),
                       Session::tr("Apply to %1").arg(escapeMnemonics(toQt(getTitle(file)))), &session,
                       [&session, items, file] { session.report(applyOverrides(*session.document(), items, file)); });
    }
    menu.addSeparator();
}

} // namespace diorama
