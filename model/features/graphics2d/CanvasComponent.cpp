#include "model/features/graphics2d/CanvasComponent.h"

#include "model/scene/Node.h"

namespace diorama {

const ComponentType& CanvasComponent::staticType()
{
    using enum ValueKind;
    using C = CanvasComponent;
    static const ComponentType type = defineBuiltin(
        "canvas", TranslatableString::tr("Canvas"),
        {
            describe<C>("space", TranslatableString::tr("Space"),
                        {.kind = Enum,
                         .choices = {{"screen", TranslatableString::tr("On the screen")},
                                     {"world", TranslatableString::tr("In the world")}}},
                        &C::space,
                        [](C& canvas, Space newSpace) {
                            canvas.space = newSpace;
                            canvas.invalidateBounds();
                        }),
            describe("size", TranslatableString::tr("Size"), {Vec2, 1}, &C::size).withStep(1),
            describe("align", TranslatableString::tr("Align"), {Vec2, 0, 1}, &C::align)
                .withRelevance([](const PropertyOwner& o) { return static_cast<const C&>(o).isOverlay(); }),
        },
        {.icon = "canvas"});
    return type;
}

const CanvasComponent* CanvasComponent::findForNode(const Node& node)
{
    const CanvasRoot* outermost = findOutermost(node);
    return outermost ? outermost->as<CanvasComponent>() : nullptr;
}

glm::mat4 CanvasComponent::worldToScreen(const glm::vec2& viewSize) const
{
    const float zoom = std::min(viewSize.x / size.x, viewSize.y / size.y);
    glm::dmat4 canvasToScreen{glm::dmat3{zoom}};
    canvasToScreen[3] = {(viewSize - size * zoom) * align, 0, 1};
    return canvasToScreen * computeRegularizedInverse(owner()->worldTransform());
}

} // namespace diorama
