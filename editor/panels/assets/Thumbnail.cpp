#include "editor/panels/assets/Thumbnail.h"

#include "editor/core/ImageDecoding.h"
#include "editor/core/Strings.h"
#include "editor/operations/Queries.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/Workspace.h"
#include "model/assets/BuiltinMeshes.h"
#include "model/core/Progress.h"
#include "model/math/Color.h"
#include "model/queries/Bounds.h"
#include "model/scene/Renderable.h"
#include "model/scene/Traversal.h"

#include <QDateTime>
#include <QDir>
#include <QImageReader>
#include <QStandardPaths>

namespace diorama {

namespace {

constexpr int thumbnailSide = 144;

/// Fills triangles with their base colour, lit from one side.
class ThumbnailPainter {
public:
    explicit ThumbnailPainter(const BoundingBox& bounds)
    {
        EditorCamera camera{.angles = {-25, 35}, .orthographic = true};
        camera.frameBounds(bounds, 1);
        camera.distance *= 0.9F;
        const View view = camera.view({side, side}, bounds);
        m_toClip = view.projection * view.view;
        m_image.fill(Qt::transparent);
    }

    void drawItem(const DrawItem& item, const glm::mat4& world, AssetSource& assets)
    {
        for (const Primitive& primitive : item.mesh->primitives) {
            const Material material = item.resolveMaterial(primitive, assets);
            item.forEachInstance([&](const MeshInstance& instance) {
                draw(primitive.geometry->vertices(), material, world * glm::mat4{instance.matrix}, instance.tint);
            });
        }
    }

    void draw(const Vertices& vertices, const Material& material, const glm::mat4& world, const glm::vec4& tint)
    {
        const Texture& map = material.maps[Material::BaseColorMap];
        const QImage* texture = map.image && map.texCoord < vertices.texCoords.size() ? &getPixels(map.image) : nullptr;
        const glm::vec4 base = toSrgb(material.baseColor * tint + glm::vec4{material.emissive, 0});
        for (std::size_t first = 0; first + 2 < vertices.indices.size() && vertices.topology == Topology::Triangles;
             first += 3) {
            Progress::reportStep(0, 1);
            glm::mat3 corners{};
            glm::mat3x2 uvs{};
            for (int i = 0; i < 3; ++i) {
                const std::uint32_t index = vertices.indices[first + static_cast<std::size_t>(i)];
                corners[i] = world * glm::vec4{vertices.positions[index], 1};
                if (texture) uvs[i] = vertices.texCoords[map.texCoord][index] * map.scale + map.offset;
            }
            const glm::vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
            const float light = 0.55F + 0.5F * std::abs(glm::dot(normal, glm::vec3{0.1F, 0.8F, 0.59F}));
            const glm::vec4 triangleColor =
                vertices.colors.empty() ? base : base * toSrgb(vertices.colors[vertices.indices[first]]);
            fill(corners, [&](const glm::vec3& weights) {
                glm::vec4 color = triangleColor;
                if (texture && !texture->isNull()) {
                    const glm::ivec2 size{texture->width(), texture->height()};
                    const glm::ivec2 texelPosition =
                        glm::clamp(glm::ivec2{glm::fract(uvs * weights) * glm::vec2{size}}, glm::ivec2{0}, size - 1);
                    const QRgb texel = texture->pixel(texelPosition.x, texelPosition.y);
                    color *= glm::vec4{qRed(texel), qGreen(texel), qBlue(texel), qAlpha(texel)} / 255.0F;
                }
                const glm::ivec3 rgb{glm::min(glm::vec3{color} * light, 1.0F) * 255.0F};
                return material.alphaMode != AlphaMode::Opaque && color.a < 0.3F ? 0 : qRgb(rgb.r, rgb.g, rgb.b);
            });
        }
    }

    [[nodiscard]] QImage finish() const
    {
        return m_image.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }

private:
    static constexpr int side = 2 * thumbnailSide;

    template <class Shade> void fill(const glm::mat3& corners, const Shade& shade)
    {
        glm::mat3 pixels{};
        glm::vec3 depths{};
        for (int i = 0; i < 3; ++i) {
            const glm::vec4 clip = m_toClip * glm::vec4{corners[i], 1};
            pixels[i] = {(clip.x + 1) * side / 2, (1 - clip.y) * side / 2, 1};
            depths[i] = clip.z;
        }
        if (!(std::abs(glm::determinant(pixels)) > 1e-6F)) return;
        const glm::mat3 toWeights = glm::inverse(pixels);
        const glm::ivec2 low{glm::clamp(glm::min(pixels[0], glm::min(pixels[1], pixels[2])), 0.0F, side - 1.0F)};
        const glm::ivec2 high{glm::clamp(glm::max(pixels[0], glm::max(pixels[1], pixels[2])), 0.0F, side - 1.0F)};
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec3 weights = toWeights * (glm::vec3{x, y, 1} + glm::vec3{0.5F, 0.5F, 0});
                float& depth = m_depths[static_cast<std::size_t>(y) * side + static_cast<std::size_t>(x)];
                if (std::min({weights.x, weights.y, weights.z}) < -1e-4F || glm::dot(weights, depths) >= depth)
                    continue;
                if (const QRgb color = shade(weights); color != 0) {
                    depth = glm::dot(weights, depths);
                    m_image.setPixel(x, y, color);
                }
            }
        }
    }

    const QImage& getPixels(const ImagePtr& image)
    {
        const auto [entry, isNew] = m_textures.try_emplace(image);
        if (isNew) entry->second = decodeImage(*image);
        return entry->second;
    }

    glm::mat4 m_toClip{1};
    QImage m_image{side, side, QImage::Format_ARGB32_Premultiplied};
    std::vector<float> m_depths = std::vector<float>(std::size_t{side} * side, infinity);
    std::map<ImagePtr, QImage> m_textures;
};

QImage drawThumbnail(const Scene& scene)
{
    ThumbnailPainter painter{computeVisibleBounds(scene.root())};
    walk(scene.root(), [&](const Node& node) {
        for (const Component& component : node.components()) {
            if (!node.isActiveAndVisible() || !component.enabled()) continue;
            forEachDrawItem(component, [&](const DrawItem& item) {
                painter.drawItem(item, node.cachedWorldTransform(), scene.assets());
            });
        }
        return node.isActiveAndVisible();
    });
    return scene.root().worldBounds().empty() ? QImage{} : painter.finish();
}

QImage createThumbnail(const Path& file, Workspace& workspace)
{
    if (isImageFile(file.string())) {
        const Result<ImagePtr> image = workspace.assets().load(imageAssets, AssetRef{file.generic_string()});
        if (!image) return {};
        const QImage pixels = decodeImage(*image.value());
        return pixels.isNull()
                   ? pixels
                   : pixels.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    if (isMaterialFile(file.string())) {
        const MeshPtr sphere = workspace.assets().load(meshAssets, AssetRef{"builtin:sphere"}).value();
        const MaterialOverrides material{.asset = AssetRef{file.generic_string()}};
        ThumbnailPainter painter{sphere->bounds};
        painter.drawItem({sphere, {}, &material}, glm::mat4{1}, workspace.assets());
        return painter.finish();
    }
    // Loading a second copy of a large level would compete with the edited one for memory and CPU time.
    constexpr std::uintmax_t maxSceneBytes = 2'000'000;
    if (std::error_code error; !isModelFile(file.string()) && std::filesystem::file_size(file, error) > maxSceneBytes)
        return {};
    const Result<Document*> document = openDocument(workspace, file);
    return document && document.value()->scene().nodeCount() < 20'000 ? drawThumbnail(document.value()->scene())
                                                                      : QImage{};
}

QString getStamps(const QStringList& files)
{
    std::string metadata;
    for (const QString& file : files)
        for (const std::int64_t value : FileStamp::readFromFile(toPath(file)).metadata)
            metadata += std::to_string(value) + ' ';
    return toQt(computeFingerprint(metadata, 16));
}

QDir getThumbnailCache()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/diorama/thumbnails";
}

} // namespace

void pruneThumbnailCache()
{
    constexpr int maxIdleDays = 30;
    for (const QFileInfo& entry : getThumbnailCache().entryInfoList({"*.png"}, QDir::Files)) {
        Progress::report(0);
        if (entry.lastModified().daysTo(QDateTime::currentDateTime()) > maxIdleDays ||
            !QFileInfo::exists(QImageReader{entry.filePath()}.text("Source")))
            QFile::remove(entry.filePath());
    }
}

QImage getThumbnail(const Path& file)
{
    const QDir cache = getThumbnailCache();
    const QString cacheFile = cache.filePath(toQt(computeFingerprint(file.string(), 16)) + ".png");
    if (QImage cachedImage{cacheFile};
        !cachedImage.isNull() && cachedImage.text("Stamps") == getStamps(cachedImage.text("Files").split('\n'))) {
        // The modification time is that of the last use.
        if (QFile entry{cacheFile}; entry.open(QFile::ReadOnly))
            entry.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
        return cachedImage;
    }

    Workspace workspace;
    QImage thumbnail = createThumbnail(file, workspace);
    if (thumbnail.isNull()) return thumbnail;
    QStringList files;
    for (const Path& dependency : listWatchedFiles(workspace))
        files << toQt(dependency);
    thumbnail.setText("Source", toQt(file));
    thumbnail.setText("Files", files.join('\n'));
    thumbnail.setText("Stamps", getStamps(files));
    if (cache.mkpath(".")) QFile::setPermissions(cache.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    thumbnail.save(cacheFile);
    return thumbnail;
}

} // namespace diorama
