#include "app/menus/Menus.h"
#include "editor/commands/NodeTemplate.h"
#include "editor/operations/TransformOperations.h"
#include "editor/operations/TreeOperations.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/render/RenderScene.h"
#include "editor/tools/Navigation.h"
#include "editor/tools/PlacementGesture.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/widgets/Theme.h"
#include "model/assets/BuiltinMeshes.h"
#include "model/scene/ComponentInterfaces.h"

namespace diorama {

namespace {

void placeFiles(MainWindow& window, std::span<const Path> files)
{
    Session& session = window.session();
    if (files.empty() || !session.document()) return;
    auto nodes = runWithProgressDialog(&window, Menus::tr("Reading %1…").arg(toQt(files.front().filename())),
                                       [&] { return createInstances(*session.document(), files); });
    if (nodes && session.report(*nodes)) placeNodes(window, std::move(*nodes).value());
}

Node::Ptr createNodeFromTemplate(MainWindow& window, const NodeTemplate& nodeTemplate)
{
    Node::Ptr node = Node::create({.name = window.commands()[toQt(nodeTemplate.action.id)]->iconText().toStdString()});
    nodeTemplate.configureNode(*node);
    return node;
}

bool isOverlayCanvas(const Node& node)
{
    return node.findInterface<CanvasRoot>() && node.findInterface<CanvasRoot>()->isOverlay();
}

void addNodeFromTemplate(MainWindow& window, const NodeTemplate& nodeTemplate);

/// Shows the canvas that contains the active node in the 2D view, or else creates an overlay canvas.
void showTargetCanvas(MainWindow& window)
{
    Session& session = window.session();
    window.setDestination({});
    if (const CanvasRoot* canvas = session.activeNode() ? CanvasRoot::findOutermost(*session.activeNode()) : nullptr)
        return showCanvas(session, *canvas, window.viewport().view().size);
    for (const NodeTemplate& candidate : getNodeTemplates())
        if (isOverlayCanvas(*createNodeFromTemplate(window, candidate))) return addNodeFromTemplate(window, candidate);
}

void addNodeFromTemplate(MainWindow& window, const NodeTemplate& nodeTemplate)
{
    Session& session = window.session();
    std::vector<Node::Ptr> nodes;
    const Node& node = *nodes.emplace_back(createNodeFromTemplate(window, nodeTemplate));

    const NodeId id = node.id();
    const ComponentRole role = node.getPrimaryRole();
    if (role == ComponentRole::Drawable2D && !session.findViewedCanvas()) showTargetCanvas(window);
    if (role == ComponentRole::Drawable2D && !session.findViewedCanvas()) return;
    if (role == ComponentRole::Canvas) session.setCanvasView({});
    const Scene& scene = session.document()->scene();
    if (isOverlayCanvas(node))
        session.perform(addNodes(scene, std::move(nodes), scene.root().id()));
    else
        placeNodes(window, std::move(nodes), nodeTemplate.height);
    if (const Node* added = scene.find(id); added && role == ComponentRole::Canvas)
        showCanvas(session, *added->findInterface<CanvasRoot>(), window.viewport().view().size);
}

void addTemplateAction(MainWindow& window, QMenu* menu, const NodeTemplate& nodeTemplate)
{
    window.commands().add(menu, Actions::ActionDescriptor::createFromInfo(nodeTemplate.action),
                          window.commands().hasDocument(),
                          [&window, nodeTemplate] { addNodeFromTemplate(window, nodeTemplate); });
}

void addTemplateSection(MainWindow& window, QMenu* menu, std::string_view section)
{
    for (const NodeTemplate& nodeTemplate : getNodeTemplates())
        if (nodeTemplate.section == section) addTemplateAction(window, menu, nodeTemplate);
    addCommandSection(window, menu, section);
}

} // namespace

void placeNodes(MainWindow& window, std::vector<Node::Ptr> nodes, float surfaceOffset)
{
    Session& session = window.session();
    if (const auto* parent = std::get_if<NodeId>(&window.destination())) {
        session.perform(addNodes(session.document()->scene(), std::move(nodes), *parent));
        return;
    }
    const View view = window.viewport().view();
    const auto* pixel = std::get_if<glm::dvec2>(&window.destination());
    const ToolContext context{session, view, pixel ? *pixel : view.size / 2.0};
    const Result<std::unique_ptr<Gesture>> gesture = startPlacing(context, std::move(nodes), surfaceOffset);
    if (!session.report(gesture)) return;
    gesture.value()->move(context);
    gesture.value()->finish(context);
}

void addCreateMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    actions.add(menu, {"place", Menus::tr("Prefab or &Model…"), "Ctrl+Shift+O", "prefab"}, actions.hasDocument(),
                [&window] {
                    placeFiles(window, askForFiles(&window, Menus::tr("Place a Prefab or a Model"), FileKind::Placeable,
                                                   window.session().rootDocument()->getDialogAnchor()));
                });
    QObject::connect(&window.assets(), &AssetBrowser::placeRequested, &actions,
                     [&window](const Path& file) { placeFiles(window, {&file, 1}); });

    menu->addSeparator();
    addTemplateAction(
        window, menu,
        {{"createEmpty", Menus::tr("&Empty Node").toStdString(), "Ctrl+Shift+N", "node"}, {}, [](Node&) {}});
    addTemplateSection(window, menu, "create/geometry");
    addTemplateSection(window, menu->addMenu(icon("canvas"), Menus::tr("&2D")), "create/2d");
    for (const char* section : {"create/lighting", "create/other"}) {
        menu->addSeparator();
        addTemplateSection(window, menu, section);
    }
}

} // namespace diorama
