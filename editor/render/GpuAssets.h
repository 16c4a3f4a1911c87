#pragma once

#include "editor/render/Qt3d.h"
#include "model/assets/Geometry.h"
#include "model/assets/Material.h"

#include <map>
#include <span>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
} // namespace Qt3DCore
namespace Qt3DRender {
class QAbstractTexture;
}

namespace diorama {

/// Uploads each geometry and each texture once, and frees it with the last batch that uses it.
class GpuAssets {
public:
    /// A Qt3D node and its source data, which is kept alive so that its address stays a unique cache key.
    struct Resource {
        Owned<Core::QNode> node;
        std::shared_ptr<const void> source;
    };
    using Handle = std::shared_ptr<Resource>;

    explicit GpuAssets(Core::QNode* parent) : m_parent{parent} {}

    /// The node's children are the geometry's attributes. The first defines the bounds, by whose centre Qt3D sorts.
    [[nodiscard]] Handle geometry(const std::shared_ptr<const Geometry>& source);
    /// Its node is a texture. One that cannot be decoded is magenta.
    [[nodiscard]] Handle texture(const Texture& source, bool srgb);

private:
    template <class Key, class Create>
    Handle getOrCreateResource(std::map<Key, std::weak_ptr<Resource>>& cache, const Key& key,
                               std::shared_ptr<const void> source, const Create& create);

    Core::QNode* m_parent;
    std::map<const Geometry*, std::weak_ptr<Resource>> m_geometries;
    std::map<std::tuple<const Image*, Sampler, bool>, std::weak_ptr<Resource>> m_textures;
};

template <class T> [[nodiscard]] QByteArray getBytes(std::span<const T> items)
{
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

/// Creates an attribute of `width` floats in `buffer`.
[[nodiscard]] Core::QAttribute* createAttribute(const QString& name, Core::QBuffer* buffer, uint width, uint offset = 0,
                                                uint stride = 0);

/// A texture of floats, for the shader to fetch by index from rows of 1024.
[[nodiscard]] Render::QAbstractTexture* createDataTexture(std::vector<glm::vec4> texels);

} // namespace diorama
