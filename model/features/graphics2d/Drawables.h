#pragma once

#include "model/features/graphics2d/CanvasComponent.h"
#include "model/features/graphics2d/FlatComponent.h"
#include "model/features/graphics2d/MaskComponent.h"
#include "model/queries/RayCast.h"

namespace diorama {

struct Drawable {
    const Component* component;                  ///< a MeshUser, a BillboardComponent or a FlatComponent
    const CanvasComponent* canvas;               ///< the outermost canvas of a 2D drawable, if any
    std::span<const MaskComponent* const> masks; ///< that clip a 2D drawable, outermost first
};
using DrawableVisitor = std::function<void(const Drawable&)>;

/// Visits the enabled and visible drawables in draw order: first meshes and billboards, in tree order, since they are
/// depth-tested; then as `forEachDrawable2D`.
void forEachDrawable(const Scene& scene, const DrawableVisitor& visit);

/// Visits the 2D drawables: first world-space, then screen-space. Siblings are ordered by `zIndex`, then by index, and
/// each subtree is contiguous. The cost is independent of the number of other nodes.
void forEachDrawable2D(const Scene& scene, const DrawableVisitor& visit, const NodeFilter& filter = {});

} // namespace diorama
