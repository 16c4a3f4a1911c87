#pragma once

#include "model/assets/Geometry.h"
#include <memory>

namespace diorama {

/// A level of detail: a geometry, or a simplified version for small screen sizes.
struct MeshLod {
    std::shared_ptr<const Geometry> geometry;
    float error = 0; ///< the maximum deviation, as a fraction of the geometry's size
};

/// `source`, followed by increasingly coarse LODs. They preserve seams unless that prevents a useful reduction.
[[nodiscard]] std::vector<MeshLod> createMeshLods(const std::shared_ptr<const Geometry>& source);

} // namespace diorama
