#include "model/features/graphics2d/Drawables.h"

#include "model/scene/Traversal.h"

namespace diorama {

void forEachDrawable(const Scene& scene, const DrawableVisitor& visit)
{
    scene.updateTransformHierarchy();
    walk(scene.root(), [&](const Node& node) {
        for (const Component& component : node.components()) {
            if (node.isActiveAndVisible() && component.enabled() && component.type().role <= ComponentRole::Billboard)
                visit({&component, nullptr, {}});
        }
        return node.isActiveAndVisible();
    });
    forEachDrawable2D(scene, visit);
}

void forEachDrawable2D(const Scene& scene, const DrawableVisitor& visit, const NodeFilter& filter)
{
    scene.updateTransformHierarchy();
    std::vector<const Node*> nodes;
    for (const FlatComponent& drawable : scene.listInterfaces<FlatComponent>())
        nodes.push_back(drawable.owner());
    sortInDrawOrder(nodes);

    struct Context {
        bool isVisible = true;
        const CanvasComponent* canvas = nullptr;
        std::vector<const MaskComponent*> masks;
    };
    const auto isHidden = [&](const Node& node) { return !node.isActiveAndVisible() || (filter && !filter(node)); };
    const auto getContext = [&](const Node* node) {
        return node ? Context{!findAncestor(node, isHidden), CanvasComponent::findForNode(*node),
                              MaskComponent::collectMasks(*node)}
                    : Context{};
    };
    for (const bool isOverlayPass : {false, true}) {
        std::optional<const Node*> parent;
        Context parentContext;
        for (const Node* node : nodes) {
            if (std::exchange(parent, node->parent()) != node->parent()) parentContext = getContext(node->parent());
            const bool hasSingleComponent = node->components().size() == 1;
            const Context nodeContext = hasSingleComponent ? Context{} : getContext(node);
            const Context& context = hasSingleComponent ? parentContext : nodeContext;
            if ((context.canvas && context.canvas->isOverlay()) != isOverlayPass || !context.isVisible ||
                isHidden(*node))
                continue;
            for (const Component& component : node->components())
                if (component.enabled() && FlatComponent::of(component))
                    visit({&component, context.canvas, context.masks});
        }
    }
}

} // namespace diorama
