#pragma once

#include "model/assets/Mesh.h"
#include "model/scene/InstanceSet.h"
#include "model/scene/MaterialComponent.h"

namespace diorama {

/// One mesh that a component draws, in its node's space. It borrows from the component. Meshes and instance blocks are
/// immutable, so a consumer can cache by their addresses.
struct DrawItem {
    const MeshPtr& mesh;
    AssetRef source{};                           ///< empty for a generated mesh
    const MaterialOverrides* material = nullptr; ///< applies to every primitive; null for none
    const InstanceSet* instances = nullptr;      ///< null to draw the mesh once, at the node's origin
    bool castsShadows = true;

    /// Calls `visit(const MeshInstance&)` for each instance.
    template <class Visit> void forEachInstance(const Visit& visit) const
    {
        if (!instances) return visit(MeshInstance{});
        for (const auto& block : instances->blocks())
            std::ranges::for_each(block->instances, visit);
    }
    [[nodiscard]] Material resolveMaterial(const Primitive& primitive, AssetSource& assets) const
    {
        return (material ? *material : MaterialOverrides{}).applyTo(primitive.materialOrDefault(), assets);
    }
};

class DrawItemSink {
public:
    virtual ~DrawItemSink() = default;
    virtual void addDrawItem(const DrawItem& item) = 0;
};

/// A component with 3D geometry. Drawing, picking, snapping, bounds, validation and both exports read it only through
/// `collectDrawItems`. Call `invalidateBounds` whenever the items change.
class Renderable : public MaterialOverrideComponent {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Geometry;

    virtual void collectDrawItems(DrawItemSink& sink) const = 0;

    [[nodiscard]] BoundingBox localBounds() const override;
    void cast(const Ray& ray, RayIntersection& nearest) const override;
    void forEachTriangle(const std::function<void(const glm::mat3&)>& visit) const override;
    void forEachTriangleInBox(const BoundingBox& box,
                              const std::function<void(const glm::mat3&)>& visit) const override;

protected:
    [[nodiscard]] const MaterialOverrides* findMaterialOverrides() const
    {
        return hasMaterialOverrides() ? &material() : nullptr;
    }
};

/// Calls `visit(const DrawItem&)` for each item of `component`, enabled or not. Does nothing unless it is a Renderable.
template <class Visit> void forEachDrawItem(const Component& component, const Visit& visit)
{
    struct Sink final : DrawItemSink {
        explicit Sink(const Visit& function) : callback{function} {}
        void addDrawItem(const DrawItem& item) override { callback(item); }
        const Visit& callback;
    } sink{visit};
    if (const auto* renderable = component.findInterface<Renderable>()) renderable->collectDrawItems(sink);
}

} // namespace diorama
