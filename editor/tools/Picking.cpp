#include "editor/tools/Picking.h"

#include "editor/operations/Queries.h"
#include "editor/tools/OverlayPainter.h"
#include "model/queries/Overlap.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Traversal.h"

#include <QPainter>

namespace diorama {

namespace {

class SelectGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(SelectGesture)
public:
    explicit SelectGesture(const ToolContext& context) : m_start{context.pixel} {}

    void move(const ToolContext& /*context*/) override { m_dragged = true; }

    void finish(const ToolContext& context) override
    {
        NodeIds ids;
        if (m_dragged)
            ids = findNodesInBox(context, m_start);
        else if (const auto nodes = findNodesUnderCursor(context, 1); !nodes.empty())
            ids = {getSelectableChain(*nodes.front()).front()};

        const Selection oldSelection = context.document().selection();
        Selection newSelection{std::move(ids)};
        if (context.isModifierHeld(Qt::ControlModifier)) {
            NodeIds toggled = oldSelection.withAdded(newSelection.ids()).ids();
            std::erase_if(toggled,
                          [&](const NodeId& id) { return oldSelection.contains(id) && newSelection.contains(id); });
            newSelection = Selection{std::move(toggled)};
        } else if (context.isModifierHeld(Qt::ShiftModifier)) {
            NodeIds keptIds = oldSelection.ids(); // a node that is clicked again becomes the active one
            std::erase_if(keptIds, [&](const NodeId& id) { return newSelection.contains(id); });
            newSelection = Selection{std::move(keptIds)}.withAdded(newSelection.ids());
        }
        context.document().select(std::move(newSelection));
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        if (!m_dragged) return;
        painter.setPen(selectionColor);
        painter.setBrush(QColor{selectionColor.red(), selectionColor.green(), selectionColor.blue(), 36});
        painter.drawRect(QRectF{toPoint(m_start), toPoint(context.pixel)}.normalized());
    }

    [[nodiscard]] QString hint() const override
    {
        return tr("Selects nodes whose centre is in the box  ·  Shift: add  ·  Ctrl: toggle  ·  Esc: cancel");
    }

private:
    glm::dvec2 m_start;
    bool m_dragged = false;
};

} // namespace

std::vector<Marker> listMarkers(const ToolContext& context)
{
    if (!context.settings().icons || context.session.findViewedCanvas()) return {};
    const ViewState& state = context.document().viewState();
    std::vector<std::pair<double, Marker>> found;
    for (const ComponentType* type : context.document().types().all()) {
        const bool isMarkerType = type->role == ComponentRole::Light || type->role == ComponentRole::Camera ||
                                  (!type->builtin && (!type->displayInfo.icon.empty() ||
                                                      type->displayInfo.shape != ComponentDisplayInfo::Shape::None));
        if (type->builtin && !isMarkerType) continue;
        for (const Component* component : context.scene().allComponents(*type)) {
            if (!isMarkerType && !component->owner()->cachedWorldBounds().empty()) continue;
            const glm::dvec4 position{component->owner()->cachedWorldTransform()[3]};
            const double depth = (context.view.view * position).z;
            const std::optional<glm::dvec2> pixel = context.view.project(position);
            if (!pixel || glm::clamp(*pixel, glm::dvec2{0}, context.view.size) != *pixel || std::abs(depth) < 1e-3)
                continue;
            if (!findAncestor(component->owner(), [&](const Node& node) { return !state.isDrawn(node); }))
                found.push_back({depth, {component, *pixel}});
        }
    }
    std::ranges::sort(found, {},
                      [](const auto& entry) { return std::tie(entry.first, entry.second.component->owner()->id()); });
    const auto markers = std::views::values(found);
    return {markers.begin(), markers.end()};
}

std::vector<const Node*> findNodesUnderCursor(const ToolContext& context, std::size_t maxCount)
{
    const ViewState& state = context.document().viewState();
    std::vector<const Node*> nodes;
    const auto addNode = [&](const Node* node) {
        if (nodes.size() < maxCount && std::ranges::find(nodes, node) == nodes.end()) nodes.push_back(node);
    };
    const NodeFilter isPickable = [&](const Node& node) { return state.isPickable(node); };
    if (const Node* overlayNode =
            context.session.findViewedCanvas() || !context.settings().hud
                ? nullptr
                : overlayAt(context.scene(), {context.pixel.x, context.view.size.y - context.pixel.y},
                            context.view.size, isPickable))
        addNode(overlayNode);
    const std::vector<Marker> markers = listMarkers(context);
    for (const Marker& marker : markers | std::views::reverse) {
        const Node* node = marker.component->owner();
        if (glm::distance(marker.pixel, context.pixel) <= markerRadius &&
            !findAncestor(node, [&](const Node& ancestor) { return state.isLocked(ancestor); }))
            addNode(node);
    }
    Ray ray = context.ray();
    for (std::size_t hitCount = 0; nodes.size() < maxCount && hitCount < maxCount * 8; ++hitCount) {
        const Hit hit = context.castViewRay(ray, isPickable);
        if (!hit) break;
        addNode(hit.node);
        if (nodes.size() < maxCount && hit.node->getPrimaryRole() == ComponentRole::Drawable2D) {
            std::vector<const Node*> stack = nodesAt(context.viewRoot(), ray.at(hit.distance));
            sortInDrawOrder(stack);
            for (const Node* stackedNode : stack | std::views::reverse)
                if (!findAncestor(stackedNode, std::not_fn(isPickable))) addNode(stackedNode);
        }
        ray.origin = ray.at(hit.distance);
        ray.origin = ray.at(1e-4F + 1e-6F * glm::length(ray.origin));
    }
    return nodes;
}

NodeIds getSelectableChain(const Node& node)
{
    NodeIds chain;
    const NodeId& id = node.id();
    for (std::size_t slash = id.find('/'); slash != NodeId::npos; slash = id.find('/', slash + 1)) {
        // The root of a variant is an instance, but a click in that variant must not select it.
        const Node* instance = node.scene()->find(id.substr(0, slash));
        if (instance && instance->parent()) chain.push_back(instance->id());
    }
    chain.push_back(id);
    return chain;
}

NodeIds findNodesInBox(const ToolContext& context, const glm::dvec2& otherCorner)
{
    const auto toNdc = [&](const glm::dvec2& pixel) {
        return glm::vec2{2 * pixel.x / context.view.size.x - 1, 1 - 2 * pixel.y / context.view.size.y};
    };
    const glm::vec2 low = glm::min(toNdc(context.pixel), toNdc(otherCorner));
    const glm::vec2 high = glm::max(toNdc(context.pixel), toNdc(otherCorner));
    const glm::mat4 toClip{context.view.projection * context.view.view};
    const ViewState& state = context.document().viewState();

    NodeIds ids;
    const auto addIfInside = [&](const Node& node, const BoundingBox& box) {
        const glm::vec4 clip = toClip * (box.empty() ? node.cachedWorldTransform()[3] : glm::vec4{box.center(), 1});
        if (const glm::vec2 ndc = glm::vec2{clip} / clip.w; clip.w > 0 && glm::clamp(ndc, low, high) == ndc)
            ids.push_back(node.id());
    };
    const Node& root = context.viewRoot();
    walk(root, [&](const Node& node) {
        if (!state.isPickable(node) || (node.isOverlay() && &node != &root)) return false;
        if (node.isInherited() && (!root.link() || getSelectableChain(node).size() != 1)) return true;
        if (&node == &root) return true;
        const auto isProjectComponent = [](const Component& component) { return !component.type().builtin; };
        if (!node.link() && (node.getPrimaryRole() <= ComponentRole::Light ||
                             std::ranges::any_of(node.components(), isProjectComponent))) {
            BoundingBox localBounds;
            for (const Component& component : node.components())
                localBounds.add(component.localBounds());
            if (!localBounds.empty() || context.settings().icons)
                addIfInside(node, localBounds.transformed(node.cachedWorldTransform()));
        } else if (node.link() || node.isInherited()) {
            addIfInside(node, node.cachedWorldBounds());
        }
        return true;
    });
    return ids;
}

std::unique_ptr<Gesture> startSelecting(const ToolContext& context) { return std::make_unique<SelectGesture>(context); }

void selectDeeper(const ToolContext& context, const Selection& before)
{
    const auto nodes = findNodesUnderCursor(context, 1);
    if (nodes.empty()) return;
    const NodeIds chain = getSelectableChain(*nodes.front());
    std::size_t deepestIndex = 0;
    for (std::size_t i = 0; i < chain.size(); ++i)
        if (before.contains(chain[i])) deepestIndex = i;
    context.document().select(Selection{{chain[std::min(deepestIndex + 1, chain.size() - 1)]}});
}

} // namespace diorama
