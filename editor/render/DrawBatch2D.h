#pragma once

#include "model/assets/Mesh.h"

namespace diorama {

/// Consecutive 2D drawables or billboards that differ only in their vertices: one draw call.
struct DrawBatch2D {
    static constexpr std::size_t maxClipCount = 4;

    struct Vertex {
        glm::vec3 position; ///< in world space
        glm::vec2 uv;
        glm::vec4 color;
    };
    /// A mask whose coverage is the unit square multiplied by the alpha of `image`.
    struct Clip {
        glm::mat4 worldToMask;
        ImagePtr image; ///< null for full coverage
    };

    ImagePtr image;
    std::vector<Clip> clips;
    glm::mat4 worldToClip;
    bool depthTested;
    std::vector<Vertex> vertices{};
};

} // namespace diorama
