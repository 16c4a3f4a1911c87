#include "editor/render/Batches.h"
#include "editor/render/Welding.h"

#include <algorithm>
#include <utility>

namespace diorama {

AlphaMode getAlphaMode(const BatchKey& key, const Primitive& primitive, AssetSource& assets)
{
    MaterialOverrides overrides = key.materialOverrides;
    if (key.translucent) overrides.color = glm::vec4{0.5F}; // the colour is in the instances
    return overrides.applyTo(primitive.materialOrDefault(), assets).alphaMode;
}

Batch::Batch(const BatchKey& key, const Primitive& primitive, AssetSource& assets)
    : m_key{key}, m_primitive{primitive},
      m_material{key.materialOverrides.applyTo(primitive.materialOrDefault(), assets)},
      m_geometry{getWeldedGeometry(primitive.geometry, std::ranges::any_of(m_material.maps, [](const Texture& map) {
                                       return map.image != nullptr;
                                   }))}
{
    if (key.translucent) m_material.alphaMode = getAlphaMode(key, primitive, assets);
    if (key.hasUnreadableAsset ||
        (!key.materialOverrides.texture && !m_material.maps[Material::BaseColorMap].problem.empty()))
        m_material.baseColor = {1, 0, 1, 1};
}

std::span<const MeshLod> Batch::getLods()
{
    constexpr std::size_t minInstanceCount = 16;
    constexpr std::size_t minIndexCount = 30'000;
    if (m_material.alphaMode != AlphaMode::Opaque || m_instances.size() < minInstanceCount ||
        m_instances.size() * m_geometry->vertices().indices.size() < minIndexCount)
        return std::span{m_lods}.first(1);
    if (!std::exchange(m_hasLods, true)) m_lods = createMeshLods(m_geometry);
    return m_lods;
}

void Batch::add(Slot& slot, std::uint64_t sortKey, const Instance& instance)
{
    slot = {this, static_cast<std::uint32_t>(m_tags.size())};
    m_tags.push_back({sortKey, &slot});
    m_instances.push_back(instance);
    m_needsCompaction = true;
    recordCasterChange(instance);
}

void Batch::recordCasterChange(const Instance& instance)
{
    if (isBlended() || !m_key.castsShadows) return;
    constexpr std::size_t maxBoxCount = 16; // the last one grows to contain the rest
    if (m_upload.changedCasters.size() < maxBoxCount) m_upload.changedCasters.emplace_back();
    m_upload.changedCasters.back().add(m_geometry->bounds().transformed(glm::mat4{glm::transpose(instance.rows)}));
}

void Batch::update(const Slot& slot, const Instance& instance)
{
    const Instance old = std::exchange(m_instances[slot.index], instance);
    if (old.rows != instance.rows || old.tint.a != instance.tint.a) {
        recordCasterChange(old);
        recordCasterChange(instance);
    }
    if (m_upload.all || old == instance) return;
    constexpr std::size_t maxPartialUpdateCount = 64; // above this, a full upload is faster in Qt3D
    m_upload.indices.push_back(slot.index);
    m_upload.all = m_upload.indices.size() > maxPartialUpdateCount;
}

void Batch::remove(const Slot& slot)
{
    recordCasterChange(m_instances[slot.index]);
    m_tags[slot.index].slot = nullptr;
    m_needsCompaction = true;
}

Batch::Upload Batch::compactInstances()
{
    if (std::exchange(m_needsCompaction, false)) {
        struct Entry {
            Tag tag;
            std::size_t index;
        };
        std::vector<Entry> entries;
        entries.reserve(m_tags.size());
        std::ptrdiff_t sortedCount = 0;
        for (std::size_t i = 0; i < m_tags.size(); ++i) {
            if (!m_tags[i].slot) continue;
            entries.push_back({m_tags[i], i});
            if (i < m_sortedCount) ++sortedCount;
        }
        const auto getSortKey = [](const Entry& entry) { return entry.tag.sortKey; };
        std::ranges::sort(entries.begin() + sortedCount, entries.end(), {}, getSortKey);
        std::ranges::inplace_merge(entries, entries.begin() + sortedCount, {}, getSortKey);

        const std::vector<Instance> old = std::exchange(m_instances, {});
        m_instances.reserve(entries.size());
        m_tags.clear();
        for (const auto& [tag, index] : entries) {
            if (index != m_tags.size()) tag.slot->index = static_cast<std::uint32_t>(m_tags.size());
            m_tags.push_back(tag);
            m_instances.push_back(old[index]);
        }
        m_sortedCount = m_tags.size();
        m_upload.all = true;
    }
    return std::exchange(m_upload, {});
}

std::size_t BatchSet::Hash::operator()(const BatchKey& key) const
{
    const std::hash<const void*> hashAddress;
    return hashAddress(key.geometry) * 31 + hashAddress(key.material) +
           (key.materialOverrides == MaterialOverrides{} ? 0 : key.materialOverrides.hash());
}

Batch& BatchSet::getOrCreateBatch(const BatchKey& key, const Primitive& primitive, AssetSource& assets)
{
    return m_batches.try_emplace(key, key, primitive, assets).first->second;
}

} // namespace diorama
