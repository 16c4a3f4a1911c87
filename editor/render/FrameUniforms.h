#pragma once

#include "editor/render/FrameGraph.h"

namespace diorama {

/// Sets the camera, sun, environment and grid uniforms. Positions in shaders are relative to the uniform `origin`,
/// which is near the camera, so that floats are as precise far from the world's origin as near it.
void setFrameUniforms(FrameGraph& graph, const RenderViewSettings& settings, const ShadowCache::Cascades& cascades);

} // namespace diorama
