#include "model/queries/RayCast.h"

#include "model/math/Rotation.h"
#include "model/scene/ChildIndex.h"
#include "model/scene/ComponentInterfaces.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

/// Two 2D drawables count as coplanar if the ratio of their hit distances is less than this.
constexpr float coplanarDistanceRatio = 1.0001F;

bool isDrawnAbove(const Node& node, const Node& other)
{
    std::vector<const Node*> drawOrder{&node, &other};
    sortInDrawOrder(drawOrder);
    return drawOrder.back() == &node;
}

bool isPickable(const Node& node, const NodeFilter& filter)
{
    return !findAncestor(
        &node, [&](const Node& ancestor) { return !ancestor.isActiveAndVisible() || (filter && !filter(ancestor)); });
}

/// A view from the ray's origin, along it.
RenderContext createViewAlongRay(const Ray& ray)
{
    const glm::mat3 axes{orthonormalized({-ray.direction, {0, 1, 0}, glm::dvec3{0}})};
    glm::mat4 cameraToWorld{glm::mat3{glm::cross(axes[1], axes[0]), axes[1], axes[0]}};
    cameraToWorld[3] = {ray.origin, 1};
    return {.view = glm::inverse(cameraToWorld), .projection = createDefaultProjection(16.0F / 9)};
}

void castRayIntoSubtree(const Node& node, const Ray& ray, const NodeFilter& filter, Hit& hit)
{
    ++hit.visited;
    const float entry = computeEntryDistance(ray, node.cachedWorldBounds());
    if (entry >= hit.distance * coplanarDistanceRatio || !node.isActiveAndVisible() || (filter && !filter(node)))
        return;

    for (const Component& component : node.components()) {
        if (!component.enabled() || component.localBounds().empty()) continue;
        // Starting at the bounds keeps the ray precise in local space, however distant its origin is.
        const float start = entry * 0.999F;
        const bool is2D = component.type().role == ComponentRole::Drawable2D;
        RayIntersection nearest{hit.distance * (is2D ? coplanarDistanceRatio : 1) - start};
        if (!castInSpace(node.cachedWorldTransform(), {ray.at(start), ray.direction}, nearest,
                         [&](const Ray& local, RayIntersection& found) { component.cast(local, found); }))
            continue;
        const bool isCoplanar = is2D && hit && (start + nearest.distance) * coplanarDistanceRatio > hit.distance &&
                                hit.node->getPrimaryRole() == ComponentRole::Drawable2D;
        if (is2D && ((isCoplanar && !isDrawnAbove(node, *hit.node)) ||
                     !component.isPointUnmasked(ray.at(start + nearest.distance))))
            continue;
        hit.node = &node;
        hit.distance = start + nearest.distance;
        hit.normal = glm::faceforward(nearest.normal, ray.direction, nearest.normal);
    }
    const auto visit = [&](const Node& child) {
        if (!child.isOverlay()) castRayIntoSubtree(child, ray, filter, hit);
    };
    if (const ChildIndex* index = node.childIndex())
        index->cast(ray, hit.distance, visit);
    else
        std::ranges::for_each(node.children(), visit);
}

} // namespace

Hit castRay(const Node& root, const Ray& ray, const NodeFilter& filter)
{
    root.updateTransformHierarchy();
    Hit hit;
    castRayIntoSubtree(root, ray, filter, hit);
    return hit;
}

Hit castRay(const Scene& scene, const Ray& ray, const NodeFilter& filter, const RenderContext* view)
{
    Hit hit = castRay(scene.root(), ray, filter);
    auto billboards = scene.listInterfaces<ViewAlignedQuad>();
    if (billboards.empty()) return hit;
    const RenderContext context = view ? *view : createViewAlongRay(ray);
    for (const ViewAlignedQuad& billboard : billboards) {
        const glm::mat4 quad = billboard.computeQuad(context);
        const auto getCorner = [&](int x, int y) { return glm::dvec3{quad * glm::vec4{x, y, 0, 1}}; };
        const float distance = std::min(computeHitDistance(ray, getCorner(0, 0), getCorner(1, 0), getCorner(1, 1)),
                                        computeHitDistance(ray, getCorner(0, 0), getCorner(1, 1), getCorner(0, 1)));
        if (distance < hit.distance && billboard.enabled() && isPickable(*billboard.owner(), filter))
            hit = {{distance, quad[2]}, billboard.owner(), hit.visited};
    }
    return hit;
}

const Node* overlayAt(const Scene& scene, const glm::vec2& pixel, const glm::vec2& viewSize, const NodeFilter& filter)
{
    const Node* topmost = nullptr;
    for (const CanvasRoot& canvas : scene.listInterfaces<CanvasRoot>()) {
        if (!canvas.isOverlay() || CanvasRoot::findOutermost(*canvas.owner()) != &canvas ||
            !isPickable(*canvas.owner(), filter))
            continue;
        const Hit hit =
            castRay(*canvas.owner(),
                    Ray{{pixel, 1000}, {0, 0, -1}}.transformed(glm::inverse(canvas.worldToScreen(viewSize))), filter);
        if (hit && (!topmost || isDrawnAbove(*hit.node, *topmost))) topmost = hit.node;
    }
    return topmost;
}

} // namespace diorama
