#pragma once

#include "editor/render/MeshLod.h"
#include "model/assets/AssetSource.h"

#include <unordered_map>

namespace diorama {

/// One instance of a primitive, in the layout that the vertex shader reads.
struct Instance {
    enum State : std::uint8_t { Selected = 1, InEditedPrefab = 2 };

    glm::mat3x4 rows; ///< of the world matrix
    glm::vec4 tint;
    float state;

    [[nodiscard]] bool isSelected() const { return (static_cast<int>(state) & Selected) != 0; }
    bool operator==(const Instance&) const = default;
};

/// What all the instances of a batch have in common.
struct BatchKey {
    const Geometry* geometry;
    const Material* material;
    MaterialOverrides materialOverrides; ///< resolved; the colour is in the instances' tints
    std::array<const Image*, 2> images;  ///< the current images of the overrides' two maps
    bool hasUnreadableAsset;             ///< among the files that the overrides name
    bool castsShadows;
    bool mirrored;
    bool translucent;
    bool selectedTranslucent; ///< a separate batch, as blending leaves no channel for the selection

    bool operator==(const BatchKey&) const = default;
};

[[nodiscard]] AlphaMode getAlphaMode(const BatchKey& key, const Primitive& primitive, AssetSource& assets);

class Batch;

/// The location of an instance. Its batch updates `index`, so a Slot must not move in memory.
struct Slot {
    Batch* batch = nullptr;
    std::uint32_t index = 0;
};

/// Instances that are drawn by one call. Their order depends only on their node ids, not on the edit history, so that
/// coplanar faces render identically each time a scene is opened.
class Batch {
public:
    Batch(const BatchKey& key, const Primitive& primitive, AssetSource& assets);

    [[nodiscard]] const BatchKey& key() const { return m_key; }
    /// The welded form of the key's geometry, which is uploaded to the GPU.
    [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const { return m_geometry; }
    /// The levels of detail. Includes simplified ones only if the batch is large enough to benefit.
    [[nodiscard]] std::span<const MeshLod> getLods();
    [[nodiscard]] const Material& material() const { return m_material; }
    [[nodiscard]] bool isBlended() const { return m_material.alphaMode == AlphaMode::Blend; }

    void add(Slot& slot, std::uint64_t sortKey, const Instance& instance);
    void update(const Slot& slot, const Instance& instance);
    void remove(const Slot& slot);

    /// The instances that have changed since the last `compactInstances`.
    struct Upload {
        bool all = false;
        std::vector<BoundingBox> changedCasters{}; ///< world bounds of shadow casters before and after their changes
        std::vector<std::uint32_t> indices{};
    };
    /// Erases removed instances and sorts added ones. The accessors below are valid until the next change.
    [[nodiscard]] Upload compactInstances();
    [[nodiscard]] const std::vector<Instance>& instances() const { return m_instances; }
    /// A pseudo-random number from 0 to 1 that is stable for the instance at `index`.
    [[nodiscard]] float getCullingHash(std::size_t index) const
    {
        return static_cast<float>((m_tags[index].sortKey * 0x9E3779B97F4A7C15U) >> 40U) / (1U << 24U);
    }
    /// The draw order among batches. The batch must not be empty.
    [[nodiscard]] std::uint64_t sortKey() const { return m_tags.front().sortKey; }

private:
    struct Tag {
        std::uint64_t sortKey;
        Slot* slot; ///< null for a removed instance
    };

    void recordCasterChange(const Instance& instance);

    BatchKey m_key;
    Primitive m_primitive; ///< keeps what the key points to alive
    Material m_material;
    std::shared_ptr<const Geometry> m_geometry;
    std::vector<MeshLod> m_lods{{m_geometry}};
    bool m_hasLods = false;
    std::vector<Instance> m_instances;
    std::vector<Tag> m_tags;
    std::size_t m_sortedCount = 0; ///< the length of the sorted prefix of m_tags
    bool m_needsCompaction = false;
    Upload m_upload;
};

class BatchSet {
public:
    struct Hash {
        std::size_t operator()(const BatchKey& key) const;
    };
    using Map = std::unordered_map<BatchKey, Batch, Hash>;

    [[nodiscard]] Batch& getOrCreateBatch(const BatchKey& key, const Primitive& primitive, AssetSource& assets);
    [[nodiscard]] Map& batches() { return m_batches; }

private:
    Map m_batches;
};

} // namespace diorama
