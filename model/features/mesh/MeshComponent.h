#pragma once

#include "model/assets/Mesh.h"
#include "model/scene/Renderable.h"

namespace diorama {

/// A component that draws a built-in primitive or one mesh of a model.
class MeshUser : public Renderable {
public:
    MeshUser();

    /// The component, if it draws a mesh; else null.
    [[nodiscard]] static const MeshUser* of(const Component& component);

    [[nodiscard]] AssetRef source() const { return m_source; }
    void setSource(AssetRef source);
    /// The mesh asset that `source` refers to, or a placeholder if it cannot be loaded. With a texture, it has UVs.
    [[nodiscard]] const MeshPtr& mesh() const;
    [[nodiscard]] virtual std::span<const MeshInstance> placements() const = 0;
    [[nodiscard]] bool castsShadows() const { return m_castsShadows; }
    void setCastsShadows(bool casts)
    {
        m_castsShadows = casts;
        markChanged();
    }
    /// The material of `primitive`, with the material file and the component's overrides applied.
    [[nodiscard]] Material materialOf(const Primitive& primitive) const
    {
        return material().applyTo(primitive.materialOrDefault(), assets());
    }

protected:
    [[nodiscard]] static std::vector<Property> meshProperties();

    void onAssetsChanged() override;

private:
    [[nodiscard]] const Material& baseMaterial() const override
    {
        return mesh()->primitives.front().materialOrDefault();
    }

    bool m_castsShadows = true;
    AssetRef m_source;
    mutable MeshPtr m_mesh;
    mutable MeshPtr m_meshWithUvs;
};

/// Draws its mesh once.
class MeshComponent final : public ComponentOf<MeshComponent, MeshUser> {
public:
    MeshComponent() = default;
    explicit MeshComponent(AssetRef source) { setSource(source); }

    static const ComponentType& staticType();

    [[nodiscard]] std::span<const MeshInstance> placements() const override;
    [[nodiscard]] BoundingBox localBounds() const override { return mesh()->bounds; }
    void collectDrawItems(DrawItemSink& sink) const override
    {
        sink.addDrawItem({mesh(), source(), findMaterialOverrides(), nullptr, castsShadows()});
    }
};

struct ModelRegistry;
void registerMeshModel(ModelRegistry& registry);

} // namespace diorama
