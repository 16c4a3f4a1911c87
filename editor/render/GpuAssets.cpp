#include "editor/render/GpuAssets.h"

#include "editor/core/ImageDecoding.h"

#include <QBuffer>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace diorama {

namespace {

using ImageDataWriter = std::function<void(Render::QTextureImageData&)>;

class ImageGenerator final : public Render::QTextureImageDataGenerator {
public:
    explicit ImageGenerator(ImageDataWriter create) : m_writeImageData{std::move(create)} {}

    Render::QTextureImageDataPtr operator()() override
    {
        auto data = Render::QTextureImageDataPtr::create();
        m_writeImageData(*data);
        return data;
    }
    bool operator==(const Render::QTextureImageDataGenerator& other) const override { return this == &other; }
    [[nodiscard]] qintptr id() const override { return 0; }

private:
    ImageDataWriter m_writeImageData;
};

class ImageInMemory final : public Render::QAbstractTextureImage {
public:
    explicit ImageInMemory(ImageDataWriter create) : m_generator{new ImageGenerator{std::move(create)}} {}

private:
    [[nodiscard]] Render::QTextureImageDataGeneratorPtr dataGenerator() const override { return m_generator; }

    Render::QTextureImageDataGeneratorPtr m_generator;
};

QImage decodeTextureImage(const Image& image)
{
    if (image.bytes.empty() && !image.alpha.empty()) {
        QImage white{image.size.x, image.size.y, QImage::Format_ARGB32};
        std::ranges::transform(image.alpha, reinterpret_cast<QRgb*>(white.bits()),
                               [](char alpha) { return qRgba(255, 255, 255, static_cast<unsigned char>(alpha)); });
        return white;
    }
    QImage pixels = decodeImage(image);
    if (pixels.isNull()) {
        pixels = QImage{1, 1, QImage::Format_RGBA8888};
        pixels.fill(Qt::magenta);
    }
    return pixels;
}

template <class Vector>
void addVertexAttribute(Core::QNode* owner, const QString& name, const std::vector<Vector>& values)
{
    if (values.empty()) return;
    auto* buffer = new Core::QBuffer;
    buffer->setData(getBytes<Vector>(values));
    Core::QAttribute* attribute = createAttribute(name, buffer, Vector::length());
    attribute->setCount(static_cast<uint>(values.size()));
    attribute->setParent(owner);
}

} // namespace

Core::QAttribute* createAttribute(const QString& name, Core::QBuffer* buffer, uint width, uint offset, uint stride)
{
    return new Core::QAttribute{buffer, name, Core::QAttribute::Float, width, 0, offset, stride};
}

template <class Key, class Create>
GpuAssets::Handle GpuAssets::getOrCreateResource(std::map<Key, std::weak_ptr<Resource>>& cache, const Key& key,
                                                 std::shared_ptr<const void> source, const Create& create)
{
    if (Handle shared = cache[key].lock()) return shared;
    Core::QNode* node = create();
    node->setParent(m_parent);
    Handle resource{new Resource{Owned{node}, std::move(source)}};
    cache[key] = resource;
    return resource;
}

GpuAssets::Handle GpuAssets::geometry(const std::shared_ptr<const Geometry>& source)
{
    return getOrCreateResource(m_geometries, source.get(), source, [&] {
        const Vertices& vertices = source->vertices();
        auto* owner = new Core::QNode;
        addVertexAttribute(owner, "sortBounds", std::vector{glm::vec3{-1}, glm::vec3{1}});
        addVertexAttribute(owner, "position", vertices.positions);
        addVertexAttribute(owner, "normal", vertices.normals);
        addVertexAttribute(owner, "tangent", vertices.tangents);
        addVertexAttribute(owner, "color", vertices.colors);
        for (std::size_t set = 0; set < vertices.texCoords.size(); ++set)
            addVertexAttribute(owner, "uv" + QString::number(set), vertices.texCoords[set]);
        if (vertices.indices.empty()) return owner;
        auto* buffer = new Core::QBuffer;
        buffer->setData(getBytes<std::uint32_t>(vertices.indices));
        auto* indices = new Core::QAttribute{
            buffer, Core::QAttribute::UnsignedInt, 1, static_cast<uint>(vertices.indices.size()), 0, 0, owner};
        indices->setAttributeType(Core::QAttribute::IndexAttribute);
        return owner;
    });
}

GpuAssets::Handle GpuAssets::texture(const Texture& source, bool srgb)
{
    return getOrCreateResource(m_textures, {source.image.get(), source.sampler, srgb}, source.image, [&] {
        using Base = Render::QAbstractTexture;
        using Wrap = Render::QTextureWrapMode;
        const auto toWrapMode = [](int mode) {
            return mode == Wrap::ClampToEdge || mode == Wrap::MirroredRepeat ? static_cast<Wrap::WrapMode>(mode)
                                                                             : Wrap::Repeat;
        };
        auto* texture2D = new Render::QTexture2D;
        texture2D->setFormat(srgb ? Base::SRGB8_Alpha8 : Base::RGBA8_UNorm);
        texture2D->setGenerateMipMaps(true);
        texture2D->setMagnificationFilter(source.sampler.magFilter == Base::Nearest ? Base::Nearest : Base::Linear);
        texture2D->setMinificationFilter(source.sampler.minFilter == Base::Nearest ? Base::NearestMipMapNearest
                                                                                   : Base::LinearMipMapLinear);
        texture2D->wrapMode()->setX(toWrapMode(source.sampler.wrapS));
        texture2D->wrapMode()->setY(toWrapMode(source.sampler.wrapT));
        texture2D->addTextureImage(new ImageInMemory{
            [image = source.image](Render::QTextureImageData& data) { data.setImage(decodeTextureImage(*image)); }});
        return texture2D;
    });
}

Render::QAbstractTexture* createDataTexture(std::vector<glm::vec4> texels)
{
    constexpr std::size_t width = 1024;
    texels.resize((texels.size() / width + 1) * width);
    auto* texture2D = new Render::QTexture2D;
    texture2D->setFormat(Render::QAbstractTexture::RGBA32F);
    texture2D->addTextureImage(new ImageInMemory{
        [bytes = getBytes<glm::vec4>(texels), rows = texels.size() / width](Render::QTextureImageData& data) {
            data.setTarget(QOpenGLTexture::Target2D);
            data.setFormat(QOpenGLTexture::RGBA32F);
            data.setPixelFormat(QOpenGLTexture::RGBA);
            data.setPixelType(QOpenGLTexture::Float32);
            data.setWidth(width);
            data.setHeight(static_cast<int>(rows));
            data.setDepth(1);
            data.setLayers(1);
            data.setFaces(1);
            data.setMipLevels(1);
            data.setData(bytes, sizeof(glm::vec4));
        }});
    return texture2D;
}

} // namespace diorama
