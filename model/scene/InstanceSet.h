#pragma once

#include "model/math/BoundingVolumeHierarchy.h"
#include "model/math/Transform.h"
#include "model/values/TypedArray.h"

namespace diorama {

/// One placement of a mesh, in its node's space.
struct MeshInstance {
    glm::mat4x3 matrix{1};
    glm::vec4 tint{1}; ///< linear; multiplies the base colour
};

/// There is one instance for each position. Past the end of another array, an instance has that array's default.
struct InstanceArrays {
    TypedArray positions{};
    TypedArray rotationsDegrees{};
    TypedArray scales{};
    TypedArray colors{}; ///< sRGB

    [[nodiscard]] std::size_t size() const { return positions.size(); }
    [[nodiscard]] Transform getTransform(std::size_t index) const;
    [[nodiscard]] InstanceArrays slice(std::size_t start, std::size_t count) const;
    void appendTransforms(std::span<const Transform> transforms);
    void removeRange(std::size_t start, std::size_t count);
    bool operator==(const InstanceArrays&) const = default;
};

/// The matrices and the spatial index of a mesh's instances. Immutable.
class InstanceSet {
public:
    /// The instances of one chunk of `positions`.
    struct Block {
        InstanceArrays arrays;
        std::vector<MeshInstance> instances{};
        BoundingVolumeHierarchy hierarchy{};
        std::vector<std::uint32_t> leafInstances{}; ///< the index in `instances` for each leaf of `hierarchy`
        BoundingBox positionBounds{};
    };

    /// Reuses the unchanged blocks of `previous`, which may be null.
    InstanceSet(InstanceArrays arrays, const BoundingBox& meshBounds, const InstanceSet* previous);

    [[nodiscard]] const InstanceArrays& arrays() const { return m_arrays; }
    [[nodiscard]] const std::vector<std::shared_ptr<const Block>>& blocks() const { return m_blocks; }
    [[nodiscard]] const BoundingBox& bounds() const { return m_bounds; }

private:
    InstanceArrays m_arrays;
    BoundingBox m_meshBounds;
    std::vector<std::shared_ptr<const Block>> m_blocks;
    BoundingBox m_bounds;
};

} // namespace diorama
