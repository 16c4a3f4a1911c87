#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

class CanvasRoot;

enum class Navigation : std::uint8_t { Orbit, Pan, Fly };

/// A drag that moves the level's camera.
[[nodiscard]] std::unique_ptr<Gesture> startNavigating(const ToolContext& context, Navigation kind);

/// Zooms toward the point under the cursor. `notches` is 1 per mouse wheel step.
void zoomAt(const ToolContext& context, double notches);

/// Moves the camera along its local X, world Y and its local Z by `relativeOffset` times its target distance.
void flyBy(Session& session, const glm::vec3& relativeOffset);

/// Switches to the 2D view and fits `canvas` into `viewSize`.
void showCanvas(Session& session, const CanvasRoot& canvas, const glm::dvec2& viewSize);

/// Fits the selection into the view or, if it is empty or `all` is set, the scene. An overlay canvas opens in the 2D
/// view.
void frameSelection(Session& session, const glm::dvec2& viewSize, bool all);

/// Runs `change` on the level's camera.
void changeCamera(Session& session, const std::function<void(EditorCamera&)>& change);

} // namespace diorama
