#pragma once

#include "model/scene/Scene.h"

namespace diorama {

/// Its normal has unit length, and faces the ray.
struct Hit : RayIntersection {
    const Node* node = nullptr; ///< null for a miss
    std::size_t visited = 0;    ///< the number of nodes visited, for diagnostics

    explicit operator bool() const { return node != nullptr; }
};

/// Returns false for a node that a ray should pass through, with its subtree.
using NodeFilter = std::function<bool(const Node&)>;

/// The nearest triangle that `ray` hits, from either side, among enabled and visible nodes. Of coplanar 2D drawables it
/// is the topmost that is unmasked there. Billboards face `view`, or the ray if that is null. Runs the transform pass
/// if needed.
[[nodiscard]] Hit castRay(const Scene& scene, const Ray& ray, const NodeFilter& filter = {},
                          const RenderContext* view = nullptr);
/// The same for the subtree of `root`, which may be a screen-space canvas. Ignores billboards.
[[nodiscard]] Hit castRay(const Node& root, const Ray& ray, const NodeFilter& filter = {});
/// The topmost drawable of the screen-space canvases at `pixel`, which is relative to the view's bottom left.
[[nodiscard]] const Node* overlayAt(const Scene& scene, const glm::vec2& pixel, const glm::vec2& viewSize,
                                    const NodeFilter& filter = {});

} // namespace diorama
