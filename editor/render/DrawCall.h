#pragma once

#include "editor/render/DrawBatch2D.h"
#include "editor/render/GpuAssets.h"
#include "editor/render/InstanceCuller.h"
#include "editor/render/Shaders.h"

namespace Qt3DCore {
class QTransform;
}
namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace diorama {

/// An entity that draws one geometry with one effect, at a fixed rank in the draw order.
class DrawCall {
public:
    DrawCall(Core::QEntity* parent, GpuAssets& assets, const std::shared_ptr<const Geometry>& geometry,
             Render::QEffect* effect);
    /// Draws `lod` of `batch`, after `updateInstances` has been called.
    DrawCall(Core::QEntity* parent, GpuAssets& assets, Shaders& shaders, const Batch& batch, const MeshLod& lod);

    /// Draws the batch last passed to `setBatch2D`.
    DrawCall(Core::QEntity* parent, GpuAssets& assets);
    void setBatch2D(const DrawBatch2D& batch, GpuAssets& assets, Shaders& shaders);

    /// Lower ranks are drawn first.
    void setRank(int rank);
    void setEnabled(bool enabled) { m_entity->setEnabled(enabled); }
    /// Uploads the instances that `culler` keeps. Blended instances are sorted back to front by `depthPlane`.
    void updateInstances(const Batch& batch, const Batch::Upload& pendingUpload, const InstanceCuller& culler,
                         const glm::vec4& depthPlane);
    [[nodiscard]] std::size_t instanceCount() const { return m_instanceCount; }
    /// The median depth of the blended instances.
    [[nodiscard]] float depth() const { return m_depth; }

private:
    void upload(std::span<const Instance> instances, const Batch::Upload& pendingUpload);
    DrawCall(GpuAssets& assets, const std::shared_ptr<const Geometry>& geometry, Render::QEffect* effect);
    /// Interleaved in `m_buffer`; each has a name and a number of floats.
    void addAttributes(std::initializer_list<std::pair<const char*, uint>> layout, uint stride, uint divisor);
    template <class T> void setUniform(const QString& name, const T& value);
    void addMaterial(GpuAssets& assets, const Batch& batch);

    std::vector<GpuAssets::Handle> m_resources;
    Owned<Core::QEntity> m_entity;
    Render::QGeometryRenderer* m_renderer;
    Render::QMaterial* m_material;
    Core::QTransform* m_rank;
    Core::QBuffer* m_buffer = nullptr; ///< a Batch's instances, or a DrawBatch2D's vertices
    std::map<QString, Render::QParameter*> m_uniforms;
    InstanceCuller m_culler;
    bool m_hasAllInstances = false; ///< in the batch's order
    std::size_t m_instanceCount = 0;
    float m_depth = 0;
};

} // namespace diorama
