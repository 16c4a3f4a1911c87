#include "app/menus/Menus.h"
#include "app/window/Preferences.h"
#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "editor/tools/Navigation.h"
#include "editor/viewport/Overlays.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

void clearMarks(Document& document, IdSet ViewState::* set)
{
    const IdSet& marked = document.viewState().*set;
    if (!marked.empty()) document.setViewFlag(set, {marked.begin(), marked.end()}, false);
}

/// Hides every node that is neither in a selected subtree nor an ancestor of one.
void toggleIsolation(Document& document)
{
    if (!document.viewState().hiddenByIsolation.empty()) return clearMarks(document, &ViewState::hiddenByIsolation);
    const std::vector<const Node*> subtreeRoots = getSubtreeRoots(document.selection().nodes(document.scene()));
    std::unordered_set<const Node*> ancestors;
    for (const Node* subtreeRoot : subtreeRoots)
        for (const Node* node = subtreeRoot->parent(); node && ancestors.insert(node).second;)
            node = node->parent();
    NodeIds others;
    // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
    for (const Node* node : ancestors) {
        for (const Node& child : node->children())
            if (!ancestors.contains(&child) && !document.selection().contains(child.id())) others.push_back(child.id());
    }
    document.setViewFlag(&ViewState::hiddenByIsolation, others, true);
}

Result<EditBatch> alignWithView(const Node& node, const View& view)
{
    return catchError([&] {
        const glm::dmat4 local =
            computeRegularizedInverse(node.computeParentSpace(node.parent())) * glm::inverse(view.view);
        const Transform aligned = node.transform().withMatrix(local);
        Transform transform = node.transform();
        transform.position = aligned.position;
        transform.rotationDegrees = aligned.rotationDegrees;
        EditBuilder edits{*node.scene()};
        edits.setTransform(node, transform);
        return edits.finish(TranslatableString::tr("Move %1 to the view").arg(getDisplayName(node)));
    });
}

void addBookmarkActions(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    for (std::size_t index = 0; index < ViewState::bookmarkCount; ++index) {
        const auto getBookmark = [&session, index] {
            return session.rootDocument() ? session.rootDocument()->viewState().bookmarks[index] : std::nullopt;
        };
        actions.add(
            menu,
            {"goToBookmark" + QString::number(index + 1), Menus::tr("Go to Bookmark %1").arg(index + 1),
             QString{"Shift+F%1"}.arg(index + 1)},
            [getBookmark] { return getBookmark().has_value(); },
            [&session, getBookmark] { session.rootDocument()->setCamera(getBookmark().value()); });
    }
    menu->addSeparator();
    for (std::size_t index = 0; index < ViewState::bookmarkCount; ++index)
        actions.add(menu,
                    {"setBookmark" + QString::number(index + 1), Menus::tr("Set Bookmark %1").arg(index + 1),
                     QString{"Ctrl+Shift+F%1"}.arg(index + 1)},
                    actions.hasDocument(), [&session, index] {
                        session.rootDocument()->bookmarkCamera(index);
                        emit session.statusChanged();
                        emit session.infoReported(Menus::tr("Bookmark %1 is set").arg(index + 1));
                    });
}

void addCameraActions(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();

    const Actions::Condition hasDocument = actions.hasDocument();
    actions.add(menu, {"frame", Menus::tr("&Frame the Selection"), "F", "frame"}, hasDocument,
                [&] { frameSelection(session, window.viewport().view().size, false); });
    actions.add(menu, {"frameAll", Menus::tr("Frame &All"), "Home; Shift+F"}, hasDocument,
                [&] { frameSelection(session, window.viewport().view().size, true); });
    const auto findCanvas = [&session]() -> const CanvasRoot* {
        if (const CanvasRoot* enclosing =
                session.activeNode() ? CanvasRoot::findOutermost(*session.activeNode()) : nullptr)
            return enclosing;
        if (!session.document()) return nullptr;
        auto canvases = session.document()->scene().listInterfaces<CanvasRoot>();
        return canvases.empty() ? nullptr : CanvasRoot::findOutermost(*canvases.front().owner());
    };
    actions.addToggle(
        menu, {"flatView", Menus::tr("&2D View"), "2", "canvas"}, [findCanvas] { return findCanvas() != nullptr; },
        [&session] { return session.findViewedCanvas() != nullptr; },
        [&, findCanvas] {
            if (session.findViewedCanvas())
                session.setCanvasView({});
            else
                showCanvas(session, *findCanvas(), window.viewport().view().size);
        });
    QMenu* axisMenu = menu->addMenu(Menus::tr("Look Fr&om"));
    const auto addAxisView = [&](const Actions::ActionDescriptor& descriptor, int axis, float sign) {
        actions.add(axisMenu, descriptor, hasDocument, [&session, axis, sign] {
            changeCamera(session, [&](EditorCamera& camera) {
                camera = ViewOrientationGizmo::createAxisCamera(camera, axis, sign);
            });
        });
    };
    addAxisView({"viewTop", Menus::tr("&Top"), "7"}, 1, 1);
    addAxisView({"viewBottom", Menus::tr("B&ottom"), "Ctrl+7"}, 1, -1);
    addAxisView({"viewFront", Menus::tr("&Front"), "1"}, 2, 1);
    addAxisView({"viewBack", Menus::tr("&Back"), "Ctrl+1"}, 2, -1);
    addAxisView({"viewRight", Menus::tr("&Right"), "3"}, 0, 1);
    addAxisView({"viewLeft", Menus::tr("&Left"), "Ctrl+3"}, 0, -1);
    actions.add(menu, {"orthographic", Menus::tr("&Perspective or Orthographic"), "5"}, hasDocument, [&session] {
        changeCamera(session, [](EditorCamera& camera) { camera.orthographic = !camera.orthographic; });
    });
    addBookmarkActions(window, menu->addMenu(Menus::tr("Bookmarks")));

    const Actions::Condition isCamera = [&session] {
        return session.activeNode() && session.activeNode()->findInterface<ViewSource>();
    };
    actions.add(
        menu, {"lookThrough", Menus::tr("Look Through the &Camera"), "0", "camera"},
        [&, isCamera] {
            return session.document() &&
                   (window.viewport().sceneCamera() || (isCamera() && session.prefabEditContexts().empty()));
        },
        [&] {
            window.viewport().lookThrough(window.viewport().sceneCamera() ? NodeId{} : session.activeNode()->id());
        });
    actions.add(menu, {"cameraToView", Menus::tr("Align with &View"), "Ctrl+Shift+F"}, actions.hasSelected(),
                [&] { session.perform(alignWithView(*session.activeNode(), window.viewport().view())); });
}

} // namespace

void addViewMenu(MainWindow& window, QMenu* menu)
{
    using S = ToolSettings;
    Actions& actions = window.commands();
    Session& session = window.session();
    const Actions::Condition hasDocument = actions.hasDocument();
    const Actions::Condition hasSelection = actions.hasSelected();
    addCameraActions(window, menu);
    menu->addSeparator();
    const auto toggleMark = [&session](IdSet ViewState::* set) {
        return [&session, set] {
            session.document()->setViewFlag(
                set, session.selected(), !(session.document()->viewState().*set).contains(session.activeNode()->id()));
        };
    };
    const auto isolated = [&session] {
        return session.document() && !session.document()->viewState().hiddenByIsolation.empty();
    };
    actions.add(menu, {"hide", Menus::tr("&Hide or Show"), "H", "hidden"}, hasSelection,
                toggleMark(&ViewState::hidden));
    actions.addToggle(
        menu, {"isolate", Menus::tr("&Isolate"), "/; Shift+H"}, [=] { return hasSelection() || isolated(); }, isolated,
        [&session] { toggleIsolation(*session.document()); });
    actions.add(menu, {"showAll", Menus::tr("&Show All"), "Alt+H", "eye"}, hasDocument, [&session] {
        for (const auto set : {&ViewState::hidden, &ViewState::hiddenLayers, &ViewState::hiddenByIsolation})
            clearMarks(*session.document(), set);
    });
    actions.add(menu, {"lock", Menus::tr("&Lock or Unlock"), "L", "lock"}, hasSelection,
                toggleMark(&ViewState::locked));
    actions.add(menu, {"unlockAll", Menus::tr("&Unlock All"), "Alt+L", "unlocked"}, hasDocument, [&session] {
        for (const auto set : {&ViewState::locked, &ViewState::lockedLayers})
            clearMarks(*session.document(), set);
    });
    menu->addSeparator();
    QMenu* layoutMenu = menu->addMenu(Menus::tr("Layout"));
    addSetting(window, layoutMenu, {"oneView", Menus::tr("One View"), "Ctrl+Alt+1"}, &S::viewCount, 1UZ);
    addSetting(window, layoutMenu, {"twoViews", Menus::tr("Two Views"), "Ctrl+Alt+2"}, &S::viewCount, 2UZ);
    addSetting(window, layoutMenu, {"fourViews", Menus::tr("Four Views"), "Ctrl+Alt+4"}, &S::viewCount, 4UZ);
    addSetting(window, menu, {"shaded", Menus::tr("Shaded"), "Alt+1"}, &S::shading, Shading::Shaded);
    addSetting(window, menu, {"unlit", Menus::tr("Unlit"), "Alt+2"}, &S::shading, Shading::Unlit);
    addSetting(window, menu, {"wireframe", Menus::tr("Wireframe"), "Alt+3"}, &S::shading, Shading::Wireframe);
    addSetting(window, menu, {"greybox", Menus::tr("Greybox"), "Alt+4"}, &S::shading, Shading::Greybox);
    addSetting(window, menu, {"previewSun", Menus::tr("Preview Sun"), {}, "sun"}, &S::previewSun, true);
    menu->addSeparator();
    QMenu* showMenu = menu->addMenu(Menus::tr("Show"));
    addSetting(window, showMenu, {"showGrid", Menus::tr("&Grid"), "G", "grid"}, &S::grid, true);
    addSetting(window, showMenu, {"showIcons", Menus::tr("Icons of Lights and Cameras"), {}, "light"}, &S::icons, true);
    addSetting(window, showMenu, {"showColliders", Menus::tr("Colliders"), {}, "collider"}, &S::colliders, true);
    addSetting(window, showMenu, {"showTriggers", Menus::tr("Triggers"), {}, "bolt"}, &S::triggers, true);
    addSetting(window, showMenu, {"showHud", Menus::tr("HUD")}, &S::hud, true);
    addSetting(window, showMenu, {"showStatistics", Menus::tr("S&tatistics")}, &S::statistics, true);
    actions.addToggle(
        menu, {"lightTheme", Menus::tr("Light Theme")}, {}, [] { return currentTheme() == Theme::Light; },
        [&session] {
            storeTheme(currentTheme() == Theme::Light ? Theme::Dark : Theme::Light);
            applyTheme(loadTheme());
            emit session.documentSwitched(); // makes the panels reload their theme colours
        });
}

} // namespace diorama
