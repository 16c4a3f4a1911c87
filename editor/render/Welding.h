#pragma once

#include "model/assets/Geometry.h"

#include <memory>
#include <span>

namespace diorama {

/// For flat-shaded triangles, returns `source` without normals and with duplicate vertices merged, except where colours
/// or, if `textured`, texture coordinates differ. The shader derives the face normals, and processes a third as many
/// vertices. Any other geometry is returned unchanged. The result is cached while it is referenced.
[[nodiscard]] std::shared_ptr<const Geometry> getWeldedGeometry(const std::shared_ptr<const Geometry>& source,
                                                                bool textured);

/// Applies meshoptimizer's `remapTable` to the vertex attributes, leaving `count` vertices. The indices are unchanged.
void remapVertices(Vertices& vertices, std::span<const unsigned> remapTable, std::size_t count);

} // namespace diorama
