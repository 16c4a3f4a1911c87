#pragma once

#include "editor/render/Batches.h"
#include "editor/render/View.h"

namespace diorama {

/// Selects the instances that a frame has to draw.
class InstanceCuller {
public:
    /// Culls every instance.
    InstanceCuller() = default;
    /// Keeps instances inside the `view` frustum. An unselected instance
    /// smaller than `cullThresholdPixels` is kept with a probability proportional to its projected area. The result is
    /// deterministic across frames.
    InstanceCuller(const View& view, float cullThresholdPixels);
    /// Keeps the instances that intersect a sphere, at their finest level of detail.
    [[nodiscard]] static InstanceCuller createForSphere(const glm::vec3& center, float radius);

    [[nodiscard]] bool intersectsSphere(const glm::vec3& center, float radius) const;

    /// A culler that keeps only the instances for which `lodIndex` is the coarsest of `lods` with an error below half a
    /// pixel.
    [[nodiscard]] InstanceCuller createLodCuller(std::span<const MeshLod> lods, std::size_t lodIndex) const;

    /// The visible instances, or nullopt if so few are culled that drawing the entire batch is faster.
    [[nodiscard]] std::optional<std::vector<Instance>> cullInstances(const Batch& batch) const;

    bool operator==(const InstanceCuller&) const = default;

private:
    std::array<glm::vec4, 4> m_sidePlanes{};
    glm::vec4 m_sphere{0, 0, 0, -infinity}; ///< its centre and radius
    glm::vec4 m_halfPixel{0};               ///< in metres, as a linear function of the world position
    float m_cullThresholdPixels = 0;
    glm::vec2 m_lodErrorRange{0, infinity}; ///< the errors of this LOD and the next
};

} // namespace diorama
