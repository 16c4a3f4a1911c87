#include "model/queries/Overlap.h"

#include "model/scene/ChildIndex.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

constexpr float contactTolerance = 1e-4F;

/// The separating axis test for a triangle and a box.
bool intersectsTriangle(glm::dmat3 triangle, const BoundingBox& box)
{
    for (int i = 0; i < 3; ++i)
        triangle[i] -= glm::dvec3{box.center()};
    const glm::dvec3 halfExtents = glm::dvec3{box.size()} / 2.0 + double{contactTolerance};
    const auto isSeparatingAxis = [&](const glm::dvec3& axis) {
        const glm::dvec3 projections = axis * triangle;
        const double radius = glm::dot(halfExtents, glm::abs(axis));
        return std::min({projections.x, projections.y, projections.z}) > radius ||
               std::max({projections.x, projections.y, projections.z}) < -radius;
    };
    const glm::dmat3 edges{triangle[1] - triangle[0], triangle[2] - triangle[1], triangle[0] - triangle[2]};
    const glm::dmat3 axes{1};
    for (int i = 0; i < 9; ++i)
        if (isSeparatingAxis(axes[i % 3]) || isSeparatingAxis(glm::cross(axes[i % 3], edges[i / 3]))) return false;
    return !isSeparatingAxis(glm::cross(edges[0], edges[1]));
}

bool overlapsBox(const Component& component, const BoundingBox& box)
{
    const glm::dmat4 world{component.owner()->cachedWorldTransform()};
    const Ray outward{box.center(), {0.5377F, 0.7193F, 0.4391F}}; // no mesh has edges along it
    bool hasIntersection = false;
    int winding = 0;
    component.forEachTriangle([&](const glm::mat3& localTriangle) {
        glm::dmat3 triangle{};
        for (int i = 0; i < 3; ++i)
            triangle[i] = world * glm::dvec4{localTriangle[i], 1};
        hasIntersection = hasIntersection || intersectsTriangle(triangle, box);
        if (computeHitDistance(outward, triangle[0], triangle[1], triangle[2]) < infinity)
            winding += glm::dot(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]),
                                glm::dvec3{outward.direction}) > 0
                           ? 1
                           : -1;
    });
    const BoundingBox bounds = component.localBounds();
    const glm::vec3 center{computeRegularizedInverse(world) * glm::dvec4{box.center(), 1}};
    return hasIntersection || (winding != 0 && glm::all(glm::greaterThan(center, bounds.min)) &&
                               glm::all(glm::lessThan(center, bounds.max)));
}

template <class Test>
void collectOverlappingNodes(const Node& node, const BoundingBox& box, const Test& test,
                             std::vector<const Node*>& found)
{
    if (!node.isActiveAndVisible() || !node.cachedWorldBounds().intersectsBox(box)) return;
    if (std::ranges::any_of(node.components(),
                            [&](const Component& component) { return component.enabled() && test(component); }))
        found.push_back(&node);
    const auto visit = [&](const Node& child) {
        if (!child.isOverlay()) collectOverlappingNodes(child, box, test, found);
    };
    if (const ChildIndex* index = node.childIndex())
        index->forEachIntersectingItem(box, visit);
    else
        std::ranges::for_each(node.children(), visit);
}

template <class Test>
std::vector<const Node*> queryOverlappingNodes(const Node& root, const BoundingBox& box, const Test& test)
{
    root.updateTransformHierarchy();
    std::vector<const Node*> found;
    collectOverlappingNodes(root, {box.min - contactTolerance, box.max + contactTolerance}, test, found);
    sortInTreeOrder(found);
    return found;
}

} // namespace

std::vector<const Node*> nodesAt(const Node& root, const glm::vec3& point)
{
    return queryOverlappingNodes(root, {point, point}, [&](const Component& component) {
        return overlapsBox(component, {point, point}) && component.isPointUnmasked(point);
    });
}

std::vector<const Node*> nodesOverlapping(const Node& root, const BoundingBox& box)
{
    return queryOverlappingNodes(root, box, [&](const Component& component) { return overlapsBox(component, box); });
}

} // namespace diorama
