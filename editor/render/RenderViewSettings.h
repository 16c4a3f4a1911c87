#pragma once

#include "editor/render/DrawBatch2D.h"
#include "editor/render/Lighting.h"
#include "editor/render/View.h"

namespace diorama {

class Node;
class Scene;

enum class Shading : std::uint8_t { Shaded, Unlit, Wireframe, Greybox };

enum class Quality : std::uint8_t {
    Minimal, ///< no sky, shadows or anti-aliasing
    Draft,   ///< as Moving, with the shadows of the last full frame
    Moving,  ///< no anti-aliasing or ambient occlusion, and few shadow maps are redrawn
    Full,
};

/// The settings for rendering one image.
struct RenderViewSettings {
    View view; ///< its size is in pixels of the output image
    Lighting lighting;
    BoundingBox content;
    glm::vec3 focus{0}; ///< what the grid and the shadows are centred on
    float focusDistance = 10;
    Quality quality = Quality::Full;
    float cullThresholdPixels = 0; ///< smaller instances are culled stochastically
    Shading shading = Shading::Shaded;
    const Node* canvas = nullptr;         ///< if set, only this canvas is drawn
    std::vector<DrawBatch2D> batches2D{}; ///< filled by RenderScene::draw
    bool drawsHud = true;                 ///< the canvases that are on the screen
    bool grid = false;
    float gridStep = 1;
    bool dimsOutsidePrefab = false;
    int outlineWidth = 0; ///< in pixels; 0 where nothing is selected
};

struct FrameStatistics {
    std::size_t batches = 0;
    std::size_t instances = 0;
    std::size_t triangles = 0;
    std::size_t shadowPasses = 0;
};

} // namespace diorama
