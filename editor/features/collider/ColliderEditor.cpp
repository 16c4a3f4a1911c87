#include "editor/features/collider/ColliderEditor.h"

#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/NodeTemplate.h"
#include "editor/features/collider/ColliderFitting.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Tool.h"
#include "editor/tools/Visualizers.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/scene/Traversal.h"

#include <QPainter>

namespace diorama {
namespace {

std::optional<Volume> findColliderVolume(const Component& component)
{
    const ColliderComponent& collider = *component.as<ColliderComponent>();
    if (collider.shape == ColliderComponent::Shape::Mesh) return std::nullopt;
    const auto kind = static_cast<Volume::Kind>(collider.shape);
    return Volume{&collider, kind, collider.bounds(), {}, kind == Volume::Kind::Box ? "size" : "radius", "center"};
}

/// Only the nearest are painted, to keep painting fast.
void paintColliders(QPainter& painter, const ToolContext& context)
{
    constexpr std::size_t maxCount = 200;
    if (!context.settings().triggers && !context.settings().colliders) return;
    const glm::vec3 eye = context.view.eye();
    std::vector<std::pair<float, const ColliderComponent*>> colliders;
    for (const ColliderComponent& collider : context.scene().components<ColliderComponent>())
        if (collider.trigger ? context.settings().triggers : context.settings().colliders)
            colliders.emplace_back(glm::distance(eye, glm::vec3{collider.owner()->cachedWorldTransform()[3]}),
                                   &collider);
    const auto last = colliders.begin() + static_cast<std::ptrdiff_t>(std::min(maxCount, colliders.size()));
    std::ranges::partial_sort(colliders, last, {}, [](const auto& entry) { return entry.first; });
    for (const ColliderComponent* collider : std::span{colliders.begin(), last} | std::views::values) {
        const std::optional<Volume> volume = findColliderVolume(*collider);
        if (!volume || findAncestor(collider->owner(), std::not_fn(context.document().viewState().createDrawnFilter())))
            continue;
        painter.setPen({collider->trigger ? QColor{235, 110, 255, 220} : QColor{120, 240, 140, 140}, 1.2});
        volume->draw({painter, context.view, collider->owner()->worldTransform()});
    }
}

} // namespace

void registerColliderEditor()
{
    getVisualizers().volumeProviders[&ColliderComponent::staticType()] = findColliderVolume;
    getVisualizers().scenePainters.push_back(paintColliders);
    registerNodeTemplate({{"createCollider", TranslatableString::tr("C&ollider").str(), {}, "collider"},
                          "create/other",
                          addDefaultComponent<ColliderComponent>,
                          0.5F});
    registerCommand(
        {.name = "fit-collider",
         .summary = TranslatableString::tr("Fit each node's collider to what its subtree draws"),
         .arguments = {createNodesArgument()},
         .createEdits = [](const CommandContext& context) { return fitColliders(context.scene(), context.nodes()); },
         .menuEntries = {{.action = {"fitCollider", TranslatableString::tr("&Fit a Collider").str(), {}, "collider"},
                          .section = "arrange/generate",
                          .componentType = &ColliderComponent::staticType()}}});
}

} // namespace diorama
