#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace diorama {

/// The normal of a polygon, whose length is twice the area.
[[nodiscard]] glm::dvec3 computePolygonNormal(std::span<const glm::vec3> corners);
/// Appends `corners.size() - 2` triangles to `indices`, as indices into `corners`, with the polygon's winding. The
/// polygon may be concave, and need not be exactly planar.
void triangulatePolygon(std::span<const glm::vec3> corners, std::vector<std::uint32_t>& indices);

} // namespace diorama
