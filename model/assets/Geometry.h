#pragma once

#include "model/math/BoundingVolumeHierarchy.h"

#include <array>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

namespace diorama {

enum class Topology : std::uint8_t { Points, Lines, Triangles };

/// Indexed vertices. Each attribute is empty or as long as `positions`, and every index is in range.
struct Vertices {
    Topology topology = Topology::Triangles;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals; ///< if empty, faces are flat-shaded
    std::vector<glm::vec4> tangents;
    std::vector<std::vector<glm::vec2>> texCoords; ///< any number of sets
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;
};

/// Immutable vertices, shared by every mesh that draws them.
class Geometry {
public:
    explicit Geometry(Vertices vertices);

    [[nodiscard]] const Vertices& vertices() const { return m_vertices; }
    [[nodiscard]] const BoundingBox& bounds() const { return m_bounds; }

    /// Replaces `nearest` if `ray` hits a triangle at a smaller distance.
    void cast(const Ray& ray, RayIntersection& nearest) const;

    /// Visits at least the triangles that intersect `box`.
    void forEachTriangleInBox(const BoundingBox& box, const std::function<void(const glm::mat3&)>& visit) const;
    /// Builds the BVH, which the first query would otherwise build.
    void buildBvh() const;

private:
    void buildTriangleBvh() const;

    Vertices m_vertices;
    BoundingBox m_bounds;
    mutable std::once_flag m_bvhBuilt;
    mutable BoundingVolumeHierarchy m_bvh;
    mutable std::vector<std::uint32_t> m_triangleOrder;
};

} // namespace diorama
