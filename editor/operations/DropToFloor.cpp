#include "editor/operations/DropToFloor.h"

#include "editor/operations/EditBuilder.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "model/math/BoundingVolumeHierarchy.h"
#include "model/math/Rotation.h"
#include "model/queries/Bounds.h"
#include "model/scene/ChildIndex.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

constexpr double contactTolerance = 1e-5;

using Triangle = glm::dmat3; ///< a vertex in each column

BoundingBox computeTriangleBounds(const Triangle& triangle)
{
    BoundingBox bounds;
    for (int corner = 0; corner < 3; ++corner)
        bounds.add(glm::vec3{triangle[corner]});
    return bounds;
}

Triangle transformTriangle(const glm::dmat4& matrix, const glm::mat3& triangle)
{
    Triangle result{};
    for (int corner = 0; corner < 3; ++corner)
        result[corner] = matrix * glm::dvec4{triangle[corner], 1};
    return result;
}

/// Twice the signed area of the triangle's projection onto the XZ plane.
double computeSignedArea(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c)
{
    return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

/// The part of `triangle` that lies vertically above or below `clip` (Sutherland-Hodgman). Empty if they only touch.
std::vector<glm::dvec3> clipVertically(const Triangle& triangle, const Triangle& clip)
{
    const double orientation = computeSignedArea(clip[0], clip[1], clip[2]) > 0 ? 1 : -1;
    std::vector<glm::dvec3> polygon{triangle[0], triangle[1], triangle[2]};
    for (int edge = 0; edge < 3; ++edge) {
        std::vector<glm::dvec3> inside;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const glm::dvec3& start = polygon[index];
            const glm::dvec3& end = polygon[(index + 1) % polygon.size()];
            const double startSide = orientation * computeSignedArea(clip[edge], clip[(edge + 1) % 3], start);
            const double endSide = orientation * computeSignedArea(clip[edge], clip[(edge + 1) % 3], end);
            if (startSide >= 0) inside.push_back(start);
            if ((startSide >= 0) != (endSide >= 0))
                inside.push_back(glm::mix(start, end, startSide / (startSide - endSide)));
        }
        polygon = std::move(inside);
    }
    double area = 0;
    double perimeter = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::dvec3& next = polygon[(index + 1) % polygon.size()];
        area += computeSignedArea(polygon.front(), polygon[index], next);
        perimeter += std::hypot(next.x - polygon[index].x, next.z - polygon[index].z);
    }
    constexpr double minWidth = 1e-4; // a neighbour that only touches the side is no support
    return std::abs(area) > minWidth * perimeter ? polygon : std::vector<glm::dvec3>{};
}

/// A subtree that is being dropped.
class FallingBody {
public:
    FallingBody(const Node& root, const ViewState& viewState)
        : m_root{root}, m_viewState{viewState}, m_bounds{computeVisibleBounds(root, viewState.createDrawnFilter())},
          m_probes{findProbes()}, m_maxSupportY{std::max(m_bounds.center().y, static_cast<float>(lowestY())) + 1e-3F}
    {
    }

    [[nodiscard]] double lowestY() const { return m_probes.front().y; }
    /// How far it can fall onto the supports so far; negative if it has to rise, and infinity if there are none.
    [[nodiscard]] double gap() const { return m_gap; }

    /// Takes the drawn nodes at and below `support` that pass `filter`, moved down by `supportDrop`, as supports.
    void addSupports(const Node& support, double supportDrop, const NodeFilter& filter)
    {
        for (const glm::dvec3& probe : m_probes) {
            const Ray ray{{probe.x, m_maxSupportY + supportDrop, probe.z}, {0, -1, 0}};
            m_gap = std::min(m_gap, lowestY() - m_maxSupportY + castRay(support, ray, filter).distance);
        }
        addSupportTriangles(support, supportDrop, filter);
    }

private:
    template <class Visit> void forEachDrawnNode(const Visit& visit) const
    {
        walk(m_root, [&](const Node& node) {
            if (&node != &m_root && !m_viewState.isDrawn(node)) return false;
            visit(node);
            return true;
        });
    }

    /// The centroid of the lowest vertices, then some of those. They find the floor for meshes without triangles too.
    [[nodiscard]] std::vector<glm::dvec3> findProbes() const
    {
        std::vector<glm::dvec3> lowestVertices;
        forEachDrawnNode([&](const Node& node) {
            forEachVertex(node, node.exactWorldTransform(), [&](const glm::dvec3& vertex) {
                if (!lowestVertices.empty() && vertex.y < lowestVertices.front().y - 1e-6) lowestVertices.clear();
                if (lowestVertices.empty() || vertex.y <= lowestVertices.front().y + 1e-6)
                    lowestVertices.push_back(vertex);
            });
        });
        if (lowestVertices.empty()) return {getPivot(m_root)};
        glm::dvec3 centroid{0};
        for (const glm::dvec3& vertex : lowestVertices)
            centroid += vertex / static_cast<double>(lowestVertices.size());
        centroid.y = lowestVertices.front().y;
        std::vector<glm::dvec3> probes{centroid};
        // Inset slightly, so that a neighbour that only touches the side is no support.
        for (std::size_t index = 0; index < lowestVertices.size(); index += lowestVertices.size() / 64 + 1)
            probes.push_back(glm::mix(lowestVertices[index], centroid, 0.002));
        return probes;
    }

    void addSupportTriangles(const Node& node, double supportDrop, const NodeFilter& filter)
    {
        // Only geometry above the best support so far can reduce the gap.
        BoundingBox column = m_bounds;
        column.min.y = static_cast<float>(
            std::max(lowestY() - m_gap + contactTolerance + supportDrop, node.cachedWorldBounds().min.y - 1.0));
        column.max.y = static_cast<float>(m_maxSupportY + supportDrop);
        if (!node.cachedWorldBounds().intersectsBox(column) || !filter(node)) return;
        for (const Component& component : node.components()) {
            if (!component.enabled() || component.localBounds().empty()) continue;
            const glm::dmat4 world = node.exactWorldTransform();
            const glm::dmat4 droppedWorld = createTranslation({0, -supportDrop, 0}) * world;
            component.forEachTriangleInBox(
                column.transformed(glm::mat4{computeRegularizedInverse(world)}),
                [&](const glm::mat3& local) { addSupportTriangle(transformTriangle(droppedWorld, local)); });
        }
        const auto visitChild = [&](const Node& child) {
            if (!child.isOverlay()) addSupportTriangles(child, supportDrop, filter);
        };
        if (const ChildIndex* index = node.childIndex())
            index->forEachIntersectingItem(column, visitChild);
        else
            std::ranges::for_each(node.children(), visitChild);
    }

    void addSupportTriangle(const Triangle& support)
    {
        BoundingBox queryBounds = computeTriangleBounds(support);
        const double area = computeSignedArea(support[0], support[1], support[2]);
        if (std::abs(area) < 1e-12 || lowestY() - queryBounds.max.y > m_gap - contactTolerance ||
            queryBounds.min.y > m_maxSupportY)
            return;
        if (m_triangles.empty()) indexTriangles();
        queryBounds.min.y = -infinity;
        queryBounds.max.y += static_cast<float>(m_gap + contactTolerance);
        m_triangleTree.forEachIntersectingItem(queryBounds, [&](std::size_t item) {
            // The gap is linear over the overlap, so its minimum is at a vertex.
            for (const glm::dvec3& point : clipVertically(m_triangles[m_triangleOrder[item]], support)) {
                const double supportY = (computeSignedArea(support[1], support[2], point) * support[0].y +
                                         computeSignedArea(support[2], support[0], point) * support[1].y +
                                         computeSignedArea(support[0], support[1], point) * support[2].y) /
                                        area;
                const bool isSunkenBase = point.y < lowestY() + contactTolerance;
                if (supportY <= m_maxSupportY && (point.y > supportY - contactTolerance || isSunkenBase))
                    m_gap = std::min(m_gap, point.y - supportY);
            }
        });
    }

    void indexTriangles()
    {
        forEachDrawnNode([this](const Node& node) {
            const glm::dmat4 world = node.exactWorldTransform();
            for (const Component& component : node.components())
                if (component.enabled())
                    component.forEachTriangle(
                        [&](const glm::mat3& local) { m_triangles.push_back(transformTriangle(world, local)); });
        });
        std::tie(m_triangleTree, m_triangleOrder) = BoundingVolumeHierarchy::buildInSpatialOrder(
            m_triangles | std::views::transform(computeTriangleBounds) | std::ranges::to<std::vector>());
    }

    const Node& m_root;
    const ViewState& m_viewState;
    BoundingBox m_bounds;
    std::vector<glm::dvec3> m_probes;
    float m_maxSupportY;
    double m_gap = std::numeric_limits<double>::infinity();
    std::vector<Triangle> m_triangles; ///< in world space; listed when a support first needs them
    BoundingVolumeHierarchy m_triangleTree;
    std::vector<std::uint32_t> m_triangleOrder;
};

} // namespace

Result<EditBatch> dropToFloor(const Scene& scene, const ViewState& viewState, std::span<const NodeId> nodes)
{
    return catchError([&] {
        std::vector<const Node*> roots = getSubtreeRoots(resolveNodes(scene, nodes));
        scene.updateTransformHierarchy();
        std::ranges::stable_sort(roots, {}, [](const Node* node) { return node->cachedWorldBounds().min.y; });

        // The bodies only move vertically, so one tree over their footprints finds those that have landed below.
        std::vector<BoundingBox> footprints;
        for (const Node* root : roots) {
            footprints.push_back(computeVisibleBounds(*root, viewState.createDrawnFilter()));
            footprints.back().min.y = footprints.back().max.y = 0;
        }
        const auto [footprintTree, footprintOrder] = BoundingVolumeHierarchy::buildInSpatialOrder(footprints);
        std::unordered_map<const Node*, double> drops;
        for (const Node* root : roots)
            drops[root] = 0;
        const NodeFilter isDrawn = [&](const Node& node) { return viewState.isDrawn(node); };
        const NodeFilter isStatic = [&](const Node& node) { return viewState.isDrawn(node) && !drops.contains(&node); };
        const auto isHidden = [&](const Node& node) { return !viewState.isDrawn(node); };

        NodeIds movedIds;
        for (std::size_t index = 0; index < roots.size(); ++index) {
            FallingBody body{*roots[index], viewState};
            body.addSupports(scene.root(), 0, isStatic);
            footprintTree.forEachIntersectingItem(footprints[index], [&](std::size_t item) {
                if (const Node* other = roots[footprintOrder[item]];
                    footprintOrder[item] < index && !findAncestor(other, isHidden))
                    body.addSupports(*other, drops[other], isDrawn);
            });
            if (std::isinf(body.gap())) continue;
            const double tolerance = 1e-6 * (1 + std::abs(body.lowestY()) + std::abs(body.gap()));
            const double drop = body.lowestY() - roundNoise(body.lowestY() - body.gap(), tolerance);
            if (std::abs(drop) < 1e-6) continue;
            drops[roots[index]] = drop;
            movedIds.push_back(roots[index]->id());
        }
        return transformNodes(
                   scene, movedIds, [&](const Node& node) { return createTranslation({0, -drops[&node], 0}); },
                   TranslatableString::tr("Drop %1"))
            .value();
    });
}

} // namespace diorama
