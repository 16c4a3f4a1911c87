#pragma once

#include "model/features/mesh/MeshComponent.h"

namespace diorama {

/// Draws one mesh many times. The instances are not nodes.
class InstancedMeshComponent final : public ComponentOf<InstancedMeshComponent, MeshUser> {
public:
    static const ComponentType& staticType();

    [[nodiscard]] const InstanceArrays& instances() const { return m_arrays; }
    void setInstances(InstanceArrays arrays);
    [[nodiscard]] const InstanceSet& getInstanceSet() const;

    [[nodiscard]] std::span<const MeshInstance> placements() const override;
    void collectDrawItems(DrawItemSink& sink) const override;

private:
    InstanceArrays m_arrays;
    // Caches, which copies such as the instances of a prefab share.
    mutable std::shared_ptr<const InstanceSet> m_instanceSet;
    mutable MeshPtr m_indexedMesh; ///< that `m_instanceSet` was built for; null if that is outdated
    mutable std::shared_ptr<const std::vector<MeshInstance>> m_placements;
};

struct ModelRegistry;
void registerInstancingModel(ModelRegistry& registry);

} // namespace diorama
