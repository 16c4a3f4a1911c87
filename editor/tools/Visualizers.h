#pragma once

#include "editor/tools/Tool.h"
#include "editor/tools/Volume.h"

#include <QPainter>

namespace diorama {

/// The callbacks with which features draw viewport helpers for their components.
struct Visualizers {
    /// Each is called for each selected node, and paints the component types that it handles.
    std::vector<void (*)(QPainter&, const ToolContext&, const Node&)> selectionPainters;
    /// Each is called once for a 3D view, and paints helpers of nodes that need not be selected.
    std::vector<void (*)(QPainter&, const ToolContext&)> scenePainters;
    /// For components whose shape is drawn as a wireframe, and edited with the shape tool.
    std::map<const ComponentType*, std::optional<Volume> (*)(const Component&)> volumeProviders;
};

[[nodiscard]] inline Visualizers& getVisualizers()
{
    static Visualizers visualizers;
    return visualizers;
}

inline constexpr QColor helperColor{255, 230, 160, 200};

/// The length of a helper at `node` that has a constant size on the screen.
[[nodiscard]] inline double getHelperSize(const ToolContext& context, const Node& node)
{
    return context.view.getPixelWorldSize(node.worldPosition()) * 110;
}

/// The node's world matrix without its scale, which lights and cameras ignore.
[[nodiscard]] inline glm::dmat4 getUnscaledMatrix(const Node& node)
{
    glm::dmat4 matrix = glm::mat4_cast(glm::dquat{node.worldRotation()});
    matrix[3] = {node.worldPosition(), 1};
    return matrix;
}

} // namespace diorama
