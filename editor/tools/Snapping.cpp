#include "editor/tools/Snapping.h"

#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "model/queries/Bounds.h"

namespace diorama {

namespace {
/// Modular floor tiles are thinner than this. They extend slightly below their origins, which must snap to the grid.
constexpr double maxTileThickness = 0.2;
} // namespace

double snapToStep(double value, double step) { return step > 0 ? std::round(value / step) * step : value; }

std::optional<glm::dvec3> intersectPlane(const Ray& ray, const glm::dvec3& point, const glm::dvec3& normal)
{
    const double cosine = glm::dot(glm::dvec3{ray.direction}, normal);
    const double distance = glm::dot(point - glm::dvec3{ray.origin}, normal) / cosine;
    if (!(std::abs(cosine) > 0.005) || distance < 0) return std::nullopt;
    const glm::dvec3 intersection = glm::dvec3{ray.origin} + glm::dvec3{ray.direction} * distance;
    return intersection - normal * glm::dot(intersection - point, normal);
}

SnapTarget findSnapTarget(const ToolContext& context, const NodeFilter& filter)
{
    const Ray ray = context.ray();
    const ViewState& state = context.document().viewState();
    const Hit hit =
        context.castViewRay(ray, [&](const Node& node) { return state.isDrawn(node) && (!filter || filter(node)); });
    // The side face of a floor tile gets an upward normal, so that walls stand on it.
    const bool isTileSide = hit && hit.node->getPrimaryRole() != ComponentRole::Drawable2D && hit.normal.y < 0.9F &&
                            hit.node->worldBounds().size().y < maxTileThickness;
    if (isTileSide) return {ray.at(hit.distance), {0, 1, 0}, true};
    if (hit) return {ray.at(hit.distance), hit.normal, true};
    const glm::dvec3 up{0, 1, 0};
    const std::optional<EditorCamera>& camera = context.session.rootDocument()->viewState().camera;
    return {intersectPlane(ray, {}, glm::dmat3{1}[getGridAxis(context.view)])
                .value_or(ray.at(camera ? camera->distance : 10)),
            up, false};
}

std::optional<glm::dvec3> findNearestVertex(const ToolContext& context, const NodeFilter& filter,
                                            const NodeFilter& accepts)
{
    const ViewState& state = context.document().viewState();
    std::set<const Node*> nodes;
    for (int i = 0; i < 17; ++i) {
        const glm::dvec2 pixelOffset = glm::dvec2{std::cos(i * 2.4), std::sin(i * 2.4)} * (i * 1.5);
        const Hit hit = castRay(context.scene(), context.view.getRayThroughPixel(context.pixel + pixelOffset),
                                [&](const Node& node) { return state.isDrawn(node) && (!filter || filter(node)); });
        if (hit && (!accepts || accepts(*hit.node))) nodes.insert(hit.node);
    }
    std::optional<glm::dvec3> nearestVertex;
    double minScore = HUGE_VAL;
    const glm::dmat4 toClip = context.view.projection * context.view.view;
    for (const Node* node : nodes) {
        forEachVertex(*node, node->exactWorldTransform(), [&](const glm::dvec3& vertex) {
            const glm::dvec4 clip = toClip * glm::dvec4{vertex, 1};
            const glm::dvec2 pixel = glm::dvec2{clip.x / clip.w + 1, 1 - clip.y / clip.w} * context.view.size / 2.0;
            // Depth breaks ties between vertices at the same pixel.
            const double score = glm::distance(pixel, context.pixel) + clip.z / clip.w;
            if (clip.w > 0 && score < minScore) std::tie(minScore, nearestVertex) = std::pair{score, vertex};
        });
    }
    return nearestVertex;
}

glm::dmat4 SurfaceSnapSource::computeSnapTransform(const SnapTarget& snapTarget, const ToolContext& context) const
{
    const bool alignsToNormal = snapTarget.onSurface && context.settings().alignToNormal;
    double extent = 0; // of `bounds`, from the pivot toward the surface
    if (!bounds.empty()) {
        extent = -HUGE_VAL;
        for (const glm::vec3& corner : bounds.corners())
            extent = std::max(extent, glm::dot(pivot - glm::dvec3{corner}, alignsToNormal ? up : snapTarget.normal));
    }

    if (!snapTarget.onSurface && (extent < maxTileThickness || getGridAxis(context.view) != 1)) extent = 0;
    glm::dvec3 position = snapTarget.point + snapTarget.normal * extent;
    for (int axis = 0; axis < 3; ++axis) {
        const double step = context.settings().gridStep;
        const double snapped = snapToStep(position[axis], context.snapsToSteps() ? step : 0.001);
        if (std::abs(snapTarget.normal[axis]) < 0.7 ||
            (context.snapsToSteps() && std::abs(snapped - position[axis]) < std::min(step / 4, maxTileThickness)))
            position[axis] = snapped;
    }
    return createTranslation(position - pivot) *
           applyAroundPivot(pivot, alignsToNormal ? computeRotationBetween(up, snapTarget.normal) : glm::dmat3{1});
}

} // namespace diorama
