#include "model/queries/Bounds.h"

#include "model/scene/Renderable.h"
#include "model/scene/Traversal.h"

namespace diorama {

BoundingBox computeVisibleBounds(const Node& root, const NodeFilter& isDrawn)
{
    root.updateTransformHierarchy();
    BoundingBox shapes;
    BoundingBox positions;
    walk(root, [&](const Node& node) {
        if (&node != &root && (!isDrawn(node) || node.isOverlay())) return false;
        positions.add(glm::vec3{node.cachedWorldTransform()[3]});
        for (const Component& component : node.components())
            if (component.enabled()) shapes.add(component.localBounds().transformed(node.cachedWorldTransform()));
        return true;
    });
    return shapes.empty() ? positions : shapes;
}

void forEachVertex(const Node& node, const glm::dmat4& matrix, const std::function<void(const glm::dvec3&)>& visit)
{
    for (const Component& component : node.components()) {
        if (!component.enabled()) continue;
        forEachDrawItem(component, [&](const DrawItem& item) {
            item.forEachInstance([&](const MeshInstance& instance) {
                const glm::dmat4 instanceMatrix = matrix * glm::dmat4{glm::mat4{instance.matrix}};
                for (const Primitive& primitive : item.mesh->primitives)
                    for (const glm::vec3& position : primitive.geometry->vertices().positions)
                        visit(instanceMatrix * glm::dvec4{position, 1});
            });
        });
    }
}

} // namespace diorama
