#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// A light, a camera or one of the project's components, which has no shape and shows as an icon.
struct Marker {
    const Component* component;
    glm::dvec2 pixel;
};
inline constexpr double markerRadius = 13;

/// The markers in view, back to front; empty if icons are disabled.
[[nodiscard]] std::vector<Marker> listMarkers(const ToolContext& context);

/// The nodes under the pointer that can be clicked, nearest first and icons before meshes.
[[nodiscard]] std::vector<const Node*> findNodesUnderCursor(const ToolContext& context, std::size_t maxCount);

/// The ids that a click on `node` can select, from its outermost prefab instance to `node` itself.
[[nodiscard]] NodeIds getSelectableChain(const Node& node);

/// The nodes whose centre is in the box from the cursor to `otherCorner`. A prefab instance counts as one node.
[[nodiscard]] NodeIds findNodesInBox(const ToolContext& context, const glm::dvec2& otherCorner);

/// A click selects the outermost instance, a drag selects by box. Shift adds to the selection and Ctrl toggles.
[[nodiscard]] std::unique_ptr<Gesture> startSelecting(const ToolContext& context);

/// For a double click: selects the next id of the selectable chain after the deepest one in `before`.
void selectDeeper(const ToolContext& context, const Selection& before);

} // namespace diorama
