#pragma once

#include "editor/render/RenderViewSettings.h"
#include "model/values/Property.h"

#include <map>

namespace diorama {

// The ids of the tools that the session itself switches to, or that share the gizmo.
inline constexpr std::string_view moveToolId = "toolMove";
inline constexpr std::string_view rotateToolId = "toolRotate";
inline constexpr std::string_view scaleToolId = "toolScale";
inline constexpr std::string_view canvasToolId = "toolRectangle";

enum class GizmoMode : std::uint8_t { Move, Rotate, Scale };
enum class Pivot : std::uint8_t { Active, Center, Origins };

/// How the user has set up the tools and the viewport.
struct ToolSettingValues {
    std::string tool{moveToolId}; ///< the id of a ToolDescriptor's action
    Pivot pivot = Pivot::Active;
    bool localSpace = false;
    bool localScale = true; ///< separate, because scaling a rotated node along the world axes skews it
    bool preservesChildTransforms = false;

    bool snap = false;
    double gridStep = 1;
    double angleStep = 15;
    double scaleStep = 0.1;
    bool snapToVertex = false;
    bool snapToSurface = false;
    bool alignToNormal = false;

    std::size_t viewCount = 1;         ///< 1, 2 or 4
    Shading shading = Shading::Shaded; ///< of the active view
    bool hud = false;                  ///< in a 3D view
    bool grid = true;
    bool icons = true;
    bool triggers = true;
    bool colliders = false; ///< of nodes that are not selected
    bool previewSun = true; ///< lights a scene that has no sun of its own
    bool statistics = false;

    std::map<std::string, Value> toolValues; ///< of the settings from `describeToolSetting` that have been set

    [[nodiscard]] GizmoMode getGizmoMode() const
    {
        return tool == rotateToolId ? GizmoMode::Rotate : (tool == scaleToolId ? GizmoMode::Scale : GizmoMode::Move);
    }
    [[nodiscard]] bool isLocal() const { return tool == scaleToolId ? localScale : localSpace; }
    bool operator==(const ToolSettingValues&) const = default;
};

/// The settings of a ToolDescriptor are properties of this.
struct ToolSettings : ToolSettingValues, PropertyOwner {};

} // namespace diorama
