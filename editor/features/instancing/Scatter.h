#pragma once

#include "editor/document/Document.h"
#include "editor/document/Edits.h"
#include "model/queries/RayCast.h"
#include "model/scene/InstanceSet.h"

#include <random>

namespace diorama {

struct ScatterSettings {
    float radius = 3;
    float spacing = 1;            ///< the minimum distance between two instances
    float randomYawDegrees = 360; ///< the range of the random rotation about the up axis
    glm::vec2 size{0.8F, 1.2F};
    bool alignToNormal = false;
    std::uint32_t seed = 1;

    bool operator==(const ScatterSettings&) const = default;
};

/// Scatters copies of `pattern` over surfaces or, if it has an instanced mesh, adds instances to that. The same scene,
/// settings and calls give the same positions. Rays ignore the pattern and its copies.
class Scatterer {
public:
    Scatterer(const Document& document, const Node& pattern, const ScatterSettings& settings);

    [[nodiscard]] bool isTargetSurface(const Node& node) const;

    /// Adds up to `count` instances within the radius of `center`, projected along `-normal` onto a surface, or else
    /// onto the plane through `center`. Apply the edits before the next call.
    [[nodiscard]] Result<EditBatch> scatterInstances(const glm::vec3& center, const glm::vec3& normal,
                                                     std::size_t count);
    /// Removes the instances within the radius of `center`, but never the pattern itself.
    [[nodiscard]] Result<EditBatch> erase(const glm::vec3& center) const;

private:
    [[nodiscard]] bool isPatternCopy(const Node& node) const;
    [[nodiscard]] double generateRandom();
    /// Occupies `point`, unless it is within the spacing of an occupied one.
    [[nodiscard]] bool tryOccupy(const glm::vec3& point);
    [[nodiscard]] std::array<int, 3> getCell(const glm::vec3& point) const;
    void occupyInstancesNear(const glm::vec3& point);
    [[nodiscard]] EditBatch addInstances(std::span<const glm::dmat4> placements) const;

    const Document& m_document;
    const Node& m_pattern;
    ScatterSettings m_settings;
    std::mt19937 m_random;
    glm::mat4 m_patternWorld;
    /// The existing instances that are not in `m_occupied` yet, with the world box around their positions.
    std::vector<std::pair<BoundingBox, std::shared_ptr<const InstanceSet::Block>>> m_pendingBlocks;
    std::map<std::array<int, 3>, std::vector<glm::vec3>> m_occupied; ///< by cell, one spacing wide
};

} // namespace diorama
