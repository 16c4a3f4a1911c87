#include "model/features/mesh/MeshComponent.h"

#include "model/assets/BuiltinMeshes.h"
#include "model/assets/MeshEditing.h"
#include "model/scene/ModelRegistry.h"
#include "model/scene/Scene.h"

namespace diorama {

MeshUser::MeshUser() : m_source{builtinMeshes().front().ref} {}

const MeshUser* MeshUser::of(const Component& component)
{
    if (const auto* mesh = component.as<MeshComponent>()) return mesh;
    return dynamic_cast<const MeshUser*>(component.findInterface<Renderable>());
}

std::vector<Property> MeshUser::meshProperties()
{
    std::vector<Property> properties{
        describe<MeshComponent, MeshUser>("source", TranslatableString::tr("Source"),
                                          {.kind = ValueKind::Asset, .assetKind = AssetKind::Mesh}, &MeshUser::source,
                                          &MeshUser::setSource)
            .withSavedDefault(),
    };
    properties.append_range(materialAssetProperties());
    properties.push_back(describe<MeshComponent, MeshUser>("castShadows", TranslatableString::tr("Cast shadows"),
                                                           {ValueKind::Bool}, &MeshUser::castsShadows,
                                                           &MeshUser::setCastsShadows)
                             .withVisibility(PropertyVisibility::Advanced));
    return properties;
}

void MeshUser::setSource(AssetRef source)
{
    m_source = source;
    m_mesh.reset();
    if (owner()) onAssetsChanged();
}

const MeshPtr& MeshUser::mesh() const
{
    if (!m_mesh) {
        const Result<MeshPtr> found = assets().load(meshAssets, m_source);
        m_mesh = found ? found.value() : placeholderMesh();
        m_meshWithUvs.reset();
    }
    const bool needsUvs =
        hasMaterialOverrides() && !m_source.isBuiltin() && (material().hasImage() || !material().asset.empty());
    if (!needsUvs) return m_mesh;
    if (!m_meshWithUvs) m_meshWithUvs = addBoxProjectedUvs(m_mesh);
    return m_meshWithUvs == m_mesh || material().resolved(assets()).hasImage() ? m_meshWithUvs : m_mesh;
}

void MeshUser::onAssetsChanged()
{
    m_mesh.reset();
    invalidateBounds();
}

const ComponentType& MeshComponent::staticType()
{
    static const ComponentType type =
        defineBuiltin("mesh", TranslatableString::tr("Mesh"), meshProperties(), {.icon = "mesh"});
    return type;
}

std::span<const MeshInstance> MeshComponent::placements() const
{
    static const MeshInstance identityInstance;
    return {&identityInstance, 1};
}

void registerMeshModel(ModelRegistry& registry) { registry.addComponents<MeshComponent>(); }

} // namespace diorama
