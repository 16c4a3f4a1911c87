#include "model/assets/Geometry.h"

namespace diorama {

Geometry::Geometry(Vertices vertices) : m_vertices{std::move(vertices)}
{
    for (const std::uint32_t index : m_vertices.indices)
        m_bounds.add(m_vertices.positions[index]);
}

void Geometry::cast(const Ray& ray, RayIntersection& nearest) const
{
    if (m_vertices.topology != Topology::Triangles || computeEntryDistance(ray, m_bounds) >= nearest.distance) return;
    buildBvh();
    m_bvh.cast(ray, nearest.distance, [&](std::size_t item) {
        const auto getCorner = [&](std::size_t i) {
            return m_vertices.positions[m_vertices.indices[std::size_t{3} * m_triangleOrder[item] + i]];
        };
        const glm::dvec3 a{getCorner(0)};
        const glm::dvec3 b{getCorner(1)};
        const glm::dvec3 c{getCorner(2)};
        if (const float distance = computeHitDistance(ray, a, b, c); distance < nearest.distance)
            nearest = {distance, glm::normalize(glm::cross(b - a, c - a))};
    });
}

void Geometry::forEachTriangleInBox(const BoundingBox& box, const std::function<void(const glm::mat3&)>& visit) const
{
    if (m_vertices.topology != Topology::Triangles || !m_bounds.intersectsBox(box)) return;
    buildBvh();
    m_bvh.forEachIntersectingItem(box, [&](std::size_t item) {
        const std::uint32_t* indices = &m_vertices.indices[std::size_t{3} * m_triangleOrder[item]];
        visit({m_vertices.positions[indices[0]], m_vertices.positions[indices[1]], m_vertices.positions[indices[2]]});
    });
}

void Geometry::buildTriangleBvh() const
{
    std::vector<BoundingBox> boxes(m_vertices.indices.size() / 3);
    for (std::size_t i = 0; i < boxes.size() * 3; ++i)
        boxes[i / 3].add(m_vertices.positions[m_vertices.indices[i]]);
    std::tie(m_bvh, m_triangleOrder) = BoundingVolumeHierarchy::buildInSpatialOrder(boxes);
}

void Geometry::buildBvh() const
{
    if (m_vertices.topology == Topology::Triangles) std::call_once(m_bvhBuilt, [this] { buildTriangleBvh(); });
}

} // namespace diorama
