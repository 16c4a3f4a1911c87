#include "editor/render/Renderer.h"

#include "editor/render/DrawCall.h"
#include "editor/render/FrameGraph.h"
#include "editor/render/FrameUniforms.h"
#include "editor/render/Outline.h"
#include "model/assets/BuiltinMeshes.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QTimer>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <deque>
#include <list>

namespace diorama {

namespace {

/// From afar, the corners that ambient occlusion darkens are smaller than a pixel.
bool isOcclusionVisible(const RenderViewSettings& settings)
{
    constexpr double maxPixelWorldSize = 0.2;
    const glm::dvec3 nearestPoint = getNearestPoint(settings.content, settings.view.eye());
    return settings.lighting.environment.ambientOcclusion > 0 &&
           settings.view.getPixelWorldSize(nearestPoint) < maxPixelWorldSize;
}

std::shared_ptr<const Geometry> createUnitSquare()
{
    Vertices square;
    square.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    square.indices = {0, 1, 2, 0, 2, 3};
    return std::make_shared<Geometry>(std::move(square));
}

} // namespace

class Renderer::Engine {
public:
    Engine()
    {
        m_surface.create();
        m_aspects.setRunMode(Core::QAspectEngine::Manual);
        m_aspects.registerAspect(new Core::QCoreAspect);
        m_aspects.registerAspect(new Render::QRenderAspect);
        m_graph.configure({16, 16}, true, false);
        m_aspects.setRootEntity(Core::QEntityPtr{m_root});
        m_aspects.processFrame();
        m_deletionTimer.callOnTimeout([this] { deletePendingCalls(); });
    }

    QImage draw(BatchSet& batches, const RenderViewSettings& settings)
    {
        const bool shaded = settings.shading == Shading::Shaded || settings.shading == Shading::Greybox;
        const bool hasShadows =
            shaded && settings.quality != Quality::Minimal && !settings.content.empty() && !settings.canvas;
        const bool hasSunShadows = hasShadows && settings.lighting.sun && settings.lighting.sun->castsShadows;
        const bool hasOcclusion = hasShadows && settings.quality == Quality::Full && isOcclusionVisible(settings);
        std::vector<PreparedBatch> preparedBatches = compactInstances(batches, activateBatchSet(batches));
        std::vector<PackedLight> lights = settings.lighting.others;
        std::vector<ShadowJob> shadowJobs;
        if (hasSunShadows) shadowJobs = m_shadows.planSunJobs(settings);
        if (hasShadows) shadowJobs.append_range(m_shadows.planLightJobs(settings, lights));
        m_graph.reserveLightSlots(m_shadows.slotCount());

        QByteArray features;
        for (const auto& [name, isEnabled] : std::initializer_list<std::pair<const char*, bool>>{
                 {"UNLIT", !shaded},
                 {"WIREFRAME", settings.shading == Shading::Wireframe},
                 {"GREYBOX", settings.shading == Shading::Greybox},
                 {"SUN", shaded && settings.lighting.sun},
                 {"SUN_SHADOWS", hasSunShadows},
                 {"LOCAL_LIGHTS", shaded && !lights.empty()},
                 {"LIGHT_SHADOWS",
                  std::ranges::any_of(lights, [](const PackedLight& light) { return light.shadowSlot >= 0; })},
                 {"AMBIENT_OCCLUSION", hasOcclusion},
                 {"FOG", shaded && settings.lighting.environment.fogDensity > 0}})
            if (isEnabled) features += "#define " + QByteArray{name} + '\n';
        m_shaders.setFrameFeatures(features, settings.shading == Shading::Wireframe);
        drawShadowMaps(shadowJobs, preparedBatches, settings.view);
        m_sky.setEnabled(settings.shading != Shading::Wireframe && settings.quality != Quality::Minimal &&
                         !settings.canvas);
        m_grid.setEnabled(settings.grid);
        setFrameUniforms(m_graph, settings, m_shadows.cascades());
        if (shaded) uploadLights(lights);
        upload(preparedBatches, settings.view, {settings.view, settings.cullThresholdPixels});
        for (const ShadowJob& job : shadowJobs)
            m_statistics.shadowPasses += job.passes.size();
        updateBatches2D(settings.batches2D);

        const QSize size{static_cast<int>(settings.view.size.x), static_cast<int>(settings.view.size.y)};
        m_graph.configure(size, settings.quality == Quality::Full,
                          hasOcclusion || settings.shading == Shading::Greybox);
        if (m_shaders.consumeProgramsChangedFlag()) m_aspects.processFrame();

        const std::unique_ptr<Render::QRenderCaptureReply> reply{m_graph.capture().requestCapture()};
        for (int attempt = 0; attempt < 8 && !reply->isComplete(); ++attempt)
            m_aspects.processFrame();
        return reply->image();
    }

    void pruneEmptyBatches(BatchSet& batches)
    {
        std::vector<PreparedBatch> preparedBatches = compactInstances(batches, activateBatchSet(batches));
        upload(preparedBatches, {}, {});
        if (!batches.batches().empty()) return;
        m_releasedSets.push_back(m_sets.extract(&batches));
        if (m_pendingDeletions.empty()) m_releasedSets.clear();
        m_activeSet = nullptr;
    }

    [[nodiscard]] const FrameStatistics& statistics() const { return m_statistics; }
    [[nodiscard]] std::size_t countEntities() const
    {
        return static_cast<std::size_t>(m_root->findChildren<Core::QEntity*>().size());
    }

private:
    static constexpr int maxDeletionsPerFrame = 50;

    /// The entities of one set of batches.
    struct BatchSetResources {
        explicit BatchSetResources(Core::QEntity* root) : entity{new Core::QEntity{root}} {}

        Owned<Core::QEntity> entity;
        std::unordered_map<const Batch*, std::list<DrawCall>> calls; ///< one for each level of detail
    };

    BatchSetResources& activateBatchSet(const BatchSet& batches)
    {
        BatchSetResources& resources = m_sets.try_emplace(&batches, m_root).first->second;
        if (std::exchange(m_activeSet, &batches) != &batches) m_shadows.invalidateAll();
        for (const auto& [set, other] : m_sets)
            other.entity->setEnabled(set == &batches);
        return resources;
    }

    struct PreparedBatch {
        Batch* batch;
        std::list<DrawCall>* calls;
        Batch::Upload pendingUpload;
    };

    /// For each deleted node, Qt3D searches all nodes deleted since the last frame. Draw calls are therefore deleted in
    /// chunks of `maxDeletionsPerFrame`, between other events, with an empty frame after each chunk.
    void deletePendingCalls()
    {
        for (int deletedCount = 0; deletedCount < maxDeletionsPerFrame && !m_pendingDeletions.empty(); ++deletedCount)
            m_pendingDeletions.pop_front();
        if (m_pendingDeletions.empty()) {
            m_releasedSets.clear();
            m_deletionTimer.stop();
        }
        m_root->setEnabled(false);
        m_aspects.processFrame();
        m_root->setEnabled(true);
    }

    void scheduleDeletion(std::list<DrawCall>& calls)
    {
        for (DrawCall& call : calls)
            call.setEnabled(false);
        m_pendingDeletions.splice(m_pendingDeletions.end(), calls);
        m_deletionTimer.start(20);
    }

    /// Erases the empty batches, and creates the draw calls of the others.
    std::vector<PreparedBatch> compactInstances(BatchSet& batches, BatchSetResources& resources)
    {
        std::vector<PreparedBatch> preparedBatches;
        int deletedCount = 0;
        for (auto entry = batches.batches().begin(); entry != batches.batches().end();) {
            Batch& batch = entry->second;
            Batch::Upload pendingUpload = batch.compactInstances();
            for (const BoundingBox& bounds : pendingUpload.changedCasters)
                m_shadows.invalidateBounds(bounds);
            if (batch.instances().empty()) {
                if (auto removed = resources.calls.extract(&batch); removed && ++deletedCount > maxDeletionsPerFrame)
                    scheduleDeletion(removed.mapped());
                entry = batches.batches().erase(entry);
                continue;
            }
            std::list<DrawCall>& calls = resources.calls[&batch];
            while (calls.size() > batch.getLods().size())
                calls.pop_back();
            for (const MeshLod& level : batch.getLods().subspan(calls.size()))
                calls.emplace_back(resources.entity.get(), m_assets, m_shaders, batch, level);
            preparedBatches.push_back({&batch, &calls, std::move(pendingUpload)});
            ++entry;
        }
        return preparedBatches;
    }

    /// Each job is a frame of its own, because a batch has one instance buffer for all passes.
    void drawShadowMaps(std::span<const ShadowJob> jobs, std::vector<PreparedBatch>& preparedBatches, const View& view)
    {
        for (const ShadowJob& job : jobs) {
            upload(preparedBatches, view, job.culler);
            m_graph.configureShadowJob(job);
            if (m_shaders.consumeProgramsChangedFlag()) {
                m_aspects.processFrame();
                m_graph.requestRedraw();
            }
            m_aspects.processFrame();
        }
    }

    /// Consumes the pending uploads.
    void upload(std::vector<PreparedBatch>& preparedBatches, const View& view, const InstanceCuller& culler)
    {
        m_statistics = {};
        const glm::vec4 depthPlane{glm::transpose(view.view)[2]};
        std::vector<std::tuple<bool, float, std::uint64_t, DrawCall*>> order;
        order.reserve(preparedBatches.size());
        for (auto& [batch, calls, storedUpload] : preparedBatches) {
            const Batch::Upload pendingUpload = std::exchange(storedUpload, {});
            for (std::size_t level = 0; DrawCall& call : *calls) {
                call.updateInstances(*batch, pendingUpload, culler.createLodCuller(batch->getLods(), level),
                                     depthPlane);
                order.emplace_back(batch->isBlended(), call.depth(), batch->sortKey() + level, &call);

                const Vertices& vertices = batch->getLods()[level++].geometry->vertices();
                m_statistics.batches += call.instanceCount() > 0 ? 1 : 0;
                m_statistics.instances += call.instanceCount();
                if (vertices.topology == Topology::Triangles)
                    m_statistics.triangles += call.instanceCount() * (vertices.indices.size() / 3);
            }
        }
        std::ranges::sort(order);
        // The draw order is: opaque batches, the sky (depth-tested against them), blended batches.
        constexpr int skyRank = 500'000;
        for (int rank = 0; const auto& [blended, depth, key, call] : order)
            call->setRank(rank++ + (blended ? skyRank + 2 : 0));
        m_sky.setRank(skyRank);
        m_grid.setRank(skyRank + 1);
    }

    void updateBatches2D(const std::vector<DrawBatch2D>& batches)
    {
        constexpr int firstRank = 900'000;
        while (m_drawCalls2D.size() < batches.size())
            m_drawCalls2D.emplace_back(m_root, m_assets).setRank(firstRank + static_cast<int>(m_drawCalls2D.size()));
        for (std::size_t index = 0; index < m_drawCalls2D.size(); ++index) {
            m_drawCalls2D[index].setEnabled(index < batches.size() && !batches[index].vertices.empty());
            if (index >= batches.size()) continue;
            m_drawCalls2D[index].setBatch2D(batches[index], m_assets, m_shaders);
            ++m_statistics.batches;
            m_statistics.triangles += batches[index].vertices.size() / 3;
        }
    }

    void uploadLights(const std::vector<PackedLight>& lights)
    {
        if (lights.empty() || lights == m_lights) return;
        m_lights = lights;
        LightGrid grid{m_lights};
        m_graph.setUniform("lightGridCorner", glm::vec4{grid.corner, 1 / grid.cellSize});
        m_graph.setUniform("lightGridCells", glm::vec3{grid.cells});
        Core::QNode* texture = createDataTexture(std::move(grid.texels));
        texture->setParent(m_root);
        m_graph.setUniform("lightData", texture);
        m_lightData.emplace(texture);
    }

    // The aspect engine owns the root entity, and must be destroyed before the surface.
    QOffscreenSurface m_surface;
    Core::QAspectEngine m_aspects;
    Core::QEntity* m_root = new Core::QEntity;
    Shaders m_shaders{m_root};
    GpuAssets m_assets{m_root};
    FrameGraph m_graph{m_root, m_surface, m_shaders};
    DrawCall m_sky{m_root, m_assets, createUnitSquare(), m_shaders.createSkyEffect()};
    DrawCall m_grid{m_root, m_assets, createUnitSquare(), m_shaders.createGridEffect()};
    std::deque<DrawCall> m_drawCalls2D;
    std::map<const BatchSet*, BatchSetResources> m_sets;
    std::vector<decltype(m_sets)::node_type> m_releasedSets; ///< parents of m_pendingDeletions
    std::list<DrawCall> m_pendingDeletions;
    QTimer m_deletionTimer;
    const BatchSet* m_activeSet = nullptr;
    std::vector<PackedLight> m_lights;
    std::optional<Owned<Core::QNode>> m_lightData;
    ShadowCache m_shadows;
    FrameStatistics m_statistics;
};

void Renderer::prepare()
{
    qputenv("QT3D_RENDERER", "opengl"); // the RHI backend cannot render offscreen
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<std::unique_ptr<Renderer>> Renderer::create()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < std::pair{3, 3} ||
        !context.makeCurrent(&surface))
        return Error{unsupported};
    GLint maxTextureSize = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxTextureSize);
    context.doneCurrent();
    return std::unique_ptr<Renderer>{new Renderer{maxTextureSize}};
}

Renderer::Renderer(int maxImageSize) : m_engine{std::make_unique<Engine>()}, m_maxImageSize{maxImageSize} {}

Renderer::~Renderer() = default;

Result<QImage> Renderer::draw(BatchSet& batches, const RenderViewSettings& settings)
{
    const glm::dvec2 size = settings.view.size;
    QImage image = std::max(size.x, size.y) <= m_maxImageSize ? m_engine->draw(batches, settings) : QImage{};
    if (image.isNull())
        return Error{TranslatableString::tr("the graphics driver could not render an image of %1×%2 pixels")
                         .arg(size.x, size.y)};
    image.reinterpretAsFormat(QImage::Format_RGB32);
    if (settings.outlineWidth > 0) drawOutline(image, settings.outlineWidth);
    return image;
}

const FrameStatistics& Renderer::statistics() const { return m_engine->statistics(); }

std::size_t Renderer::countEntities() const { return m_engine->countEntities(); }

void Renderer::pruneEmptyBatches(BatchSet& batches) { m_engine->pruneEmptyBatches(batches); }

} // namespace diorama
