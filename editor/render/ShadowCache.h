#pragma once

#include "editor/render/InstanceCuller.h"
#include "editor/render/RenderViewSettings.h"

namespace diorama {

[[nodiscard]] inline glm::vec3 getNearestPoint(const BoundingBox& box, const glm::vec3& point)
{
    return glm::min(glm::max(point, box.min), box.max);
}

/// Shadow maps that are drawn from one set of instances.
struct ShadowJob {
    struct Pass {
        glm::dmat4 worldToClip;
        int layer;
    };

    bool isSun;
    glm::vec3 origin; ///< near the casters, for precision
    InstanceCuller culler;
    std::vector<Pass> passes;
};

/// Tracks what the shadow maps contain, and decides which must be redrawn. The sun has up to three cascades. A point or
/// spot light has a slot of six layers, the faces of a cube.
class ShadowCache {
public:
    static constexpr int sunMapSize = 2048;
    static constexpr int lightMapSize = 512;
    static constexpr std::size_t maxLightCount = 32;
    /// The main cascade, index 1, is always present. All have the same rotation and depth range.
    using Cascades = std::array<std::optional<glm::dmat4>, 3>;

    void invalidateAll();
    /// A caster within the world-space `bounds` has changed.
    void invalidateBounds(const BoundingBox& bounds);

    /// Returns the jobs that `settings.quality` allows, and assumes that they are drawn.
    [[nodiscard]] std::vector<ShadowJob> planSunJobs(const RenderViewSettings& settings);
    /// As `planSunJobs`. Also sets the `shadowSlot` of `lights`.
    [[nodiscard]] std::vector<ShadowJob> planLightJobs(const RenderViewSettings& settings,
                                                       std::span<PackedLight> lights);

    [[nodiscard]] const Cascades& cascades() const { return m_cascades; }
    /// When this grows, all slots are redrawn.
    [[nodiscard]] std::size_t slotCount() const { return m_slots.size(); }

private:
    struct LightSlot {
        std::optional<PackedLight> light{}; ///< without its colour
        bool isStale = false;
        std::size_t drawnFrame = 0;
        std::size_t usedFrame = 0;
    };

    Cascades m_cascades;
    std::array<bool, 3> m_staleCascades{};
    std::vector<LightSlot> m_slots;
    std::size_t m_frame = 0;
};

} // namespace diorama
