#include "editor/render/DrawCall.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace diorama {

DrawCall::DrawCall(GpuAssets& assets, const std::shared_ptr<const Geometry>& geometry, Render::QEffect* effect)
    : m_resources{assets.geometry(geometry)}, m_entity{new Core::QEntity}, m_renderer{new Render::QGeometryRenderer},
      m_material{new Render::QMaterial}, m_rank{new Core::QTransform}
{
    auto* attributes = new Core::QGeometry;
    for (auto* attribute : m_resources.front()->node->findChildren<Core::QAttribute*>())
        attributes->addAttribute(attribute);
    m_renderer->setGeometry(attributes);
    constexpr std::array types{Render::QGeometryRenderer::Points, Render::QGeometryRenderer::Lines,
                               Render::QGeometryRenderer::Triangles};
    m_renderer->setPrimitiveType(types[static_cast<std::size_t>(geometry->vertices().topology)]);
    attributes->setBoundingVolumePositionAttribute(attributes->attributes().front());
    m_material->setEffect(effect);
    for (Core::QComponent* component : std::initializer_list<Core::QComponent*>{m_renderer, m_material, m_rank})
        m_entity->addComponent(component);
}

// An entity is built before it gets its parent: each change to one that is in the scene costs a notification.
DrawCall::DrawCall(Core::QEntity* parent, GpuAssets& assets, const std::shared_ptr<const Geometry>& geometry,
                   Render::QEffect* effect)
    : DrawCall{assets, geometry, effect}
{
    m_entity->setParent(parent);
}

DrawCall::DrawCall(Core::QEntity* parent, GpuAssets& assets, Shaders& shaders, const Batch& batch, const MeshLod& lod)
    : DrawCall{assets, lod.geometry, shaders.getMeshEffect(batch)}
{
    addAttributes({{"row0", 4}, {"row1", 4}, {"row2", 4}, {"tint", 4}, {"state", 1}}, sizeof(Instance), 1);
    addMaterial(assets, batch);
    m_entity->setParent(parent);
}

DrawCall::DrawCall(Core::QEntity* parent, GpuAssets& assets)
    : DrawCall{assets, std::make_shared<Geometry>(Vertices{}), nullptr}
{
    addAttributes({{"position", 3}, {"uv0", 2}, {"color", 4}}, sizeof(DrawBatch2D::Vertex), 0);
    m_entity->setParent(parent);
}

template <class T> void DrawCall::setUniform(const QString& name, const T& value)
{
    Render::QParameter*& uniform = m_uniforms[name];
    if (uniform) return uniform->setValue(toUniform(value));
    uniform = new Render::QParameter{name, toUniform(value)};
    m_material->addParameter(uniform);
}

void DrawCall::setBatch2D(const DrawBatch2D& batch, GpuAssets& assets, Shaders& shaders)
{
    static const ImagePtr whiteImage = std::make_shared<Image>(Image{.size = {1, 1}, .alpha = "\xff"});
    constexpr int clampToEdge = 33071;
    std::vector<GpuAssets::Handle> resources{m_resources.front()};
    const auto setImage = [&](const QString& name, const ImagePtr& image) {
        Texture texture;
        texture.image = image ? image : whiteImage;
        texture.sampler.wrapS = texture.sampler.wrapT = clampToEdge;
        setUniform(name, resources.emplace_back(assets.texture(texture, false))->node.get());
    };
    setImage("colorTexture", batch.image);
    for (std::size_t clip = 0; clip < DrawBatch2D::maxClipCount; ++clip) {
        setImage("clipImage" + QString::number(clip), clip < batch.clips.size() ? batch.clips[clip].image : nullptr);
        if (clip < batch.clips.size()) setUniform("clipSpace" + QString::number(clip), batch.clips[clip].worldToMask);
    }
    setUniform("batchToClip", batch.worldToClip);
    m_resources = std::move(resources);
    m_material->setEffect(shaders.getEffect2D(batch.clips.size(), batch.depthTested));
    m_buffer->setData(getBytes<DrawBatch2D::Vertex>(batch.vertices));
    m_renderer->setVertexCount(static_cast<int>(batch.vertices.size()));
}

void DrawCall::addAttributes(std::initializer_list<std::pair<const char*, uint>> layout, uint stride, uint divisor)
{
    m_buffer = new Core::QBuffer{m_renderer};
    m_buffer->setUsage(Core::QBuffer::DynamicDraw);
    for (uint offset = 0; const auto& [name, componentCount] : layout) {
        Core::QAttribute* attribute = createAttribute(name, m_buffer, componentCount, offset, stride);
        attribute->setDivisor(divisor);
        m_renderer->geometry()->addAttribute(attribute);
        offset += componentCount * sizeof(float);
    }
}

void DrawCall::addMaterial(GpuAssets& assets, const Batch& batch)
{
    const Material& material = batch.material();

    setUniform("baseColor", material.baseColor);
    setUniform("surface",
               glm::vec4{material.metallic, material.roughness, material.normalScale, material.occlusionStrength});
    setUniform("emission", glm::vec4{material.emissive * material.emissiveStrength, material.alphaCutoff});
    constexpr std::array names{"baseColorMap", "metallicRoughnessMap", "normalMap", "occlusionMap", "emissiveMap"};
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
        if (!usesMap(batch, static_cast<Material::Map>(slot))) continue;
        const Texture& map = material.maps[slot];
        m_resources.push_back(assets.texture(map, slot == Material::BaseColorMap || slot == Material::EmissiveMap));
        const QString name = names[slot];
        const float sine = std::sin(map.rotation);
        const float cosine = std::cos(map.rotation);
        setUniform(name, m_resources.back()->node.get());
        setUniform(name + "Transform",
                   glm::vec4{cosine * map.scale.x, -sine * map.scale.x, sine * map.scale.y, cosine * map.scale.y});
        setUniform(name + "Offset", glm::vec3{map.offset, 0});
        // Each map has an attribute of its own, which shares the buffer of its UV set.
        const QList<Core::QAttribute*> attributes = m_renderer->geometry()->attributes();
        const Core::QAttribute* uvSet =
            *std::ranges::find(attributes, "uv" + QString::number(map.texCoord), &Core::QAttribute::name);
        Core::QAttribute* attribute = createAttribute(name + "Uv", uvSet->buffer(), 2);
        attribute->setCount(uvSet->count());
        m_renderer->geometry()->addAttribute(attribute);
    }
}

void DrawCall::setRank(int rank) { m_rank->setTranslation({0, 0, static_cast<float>(rank) - 1e6F}); }

void DrawCall::updateInstances(const Batch& batch, const Batch::Upload& pendingUpload, const InstanceCuller& culler,
                               const glm::vec4& depthPlane)
{
    if (!pendingUpload.all && pendingUpload.indices.empty() && culler == m_culler) return;
    m_culler = culler;
    std::optional<std::vector<Instance>> visibleInstances = culler.cullInstances(batch);
    if (batch.isBlended()) {
        const glm::vec4 localCenter{batch.geometry()->bounds().center(), 1};
        const auto getDepth = [&](const Instance& instance) {
            return glm::dot(depthPlane, glm::vec4{localCenter * instance.rows, 1});
        };
        if (!visibleInstances) visibleInstances = batch.instances();
        std::ranges::stable_sort(*visibleInstances, {}, getDepth);
        m_depth = visibleInstances->empty() ? 0 : getDepth((*visibleInstances)[visibleInstances->size() / 2]);
    }
    const bool hadAllInstances = std::exchange(m_hasAllInstances, !visibleInstances);
    m_instanceCount = (visibleInstances ? *visibleInstances : batch.instances()).size();
    setEnabled(m_instanceCount > 0);
    if (m_instanceCount > 0)
        upload(visibleInstances ? *visibleInstances : batch.instances(),
               hadAllInstances && !visibleInstances ? pendingUpload : Batch::Upload{.all = true});
}

void DrawCall::upload(std::span<const Instance> instances, const Batch::Upload& pendingUpload)
{
    // Never call both in one frame: Qt3D would discard the full upload.
    if (pendingUpload.all)
        m_buffer->setData(getBytes(instances));
    else
        for (const std::uint32_t index : pendingUpload.indices)
            m_buffer->updateData(static_cast<int>(index * sizeof(Instance)), getBytes(instances.subspan(index, 1)));
    m_renderer->setInstanceCount(static_cast<int>(instances.size()));
}

} // namespace diorama
