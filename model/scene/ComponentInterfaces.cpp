#include "model/scene/ComponentInterfaces.h"

#include "model/scene/Node.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {

const CanvasRoot* CanvasRoot::findOutermost(const Node& node)
{
    const CanvasRoot* outermost = nullptr;
    for (const Node* ancestor = &node; ancestor; ancestor = ancestor->parent())
        if (const auto* canvas = ancestor->findInterface<CanvasRoot>()) outermost = canvas;
    return outermost;
}

glm::mat4 createDefaultProjection(float aspect) { return glm::perspective(glm::radians(60.0F), aspect, 0.1F, 1000.0F); }

} // namespace diorama
