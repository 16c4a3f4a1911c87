#include "editor/render/FrameGraph.h"

#include <QOffscreenSurface>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <glm/gtc/matrix_transform.hpp>

namespace diorama {

namespace {

void attachTexture(Render::QRenderTarget* target, Render::QRenderTargetOutput::AttachmentPoint point,
                   Render::QAbstractTexture* texture, int layer = 0)
{
    auto* output = new Render::QRenderTargetOutput{target};
    output->setLayer(layer);
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
}

Render::QRenderTargetSelector* createTargetSelector(Render::QRenderTarget* target, Core::QNode* parent)
{
    auto* selector = new Render::QRenderTargetSelector{parent};
    selector->setTarget(target);
    return selector;
}

/// Clears the target, then draws the passes that have `key`.
Render::QRenderPassFilter* createClearAndDrawPass(Core::QNode* parent, Render::QClearBuffers::BufferType buffers,
                                                  Render::QFilterKey* key)
{
    auto* clear = new Render::QClearBuffers{parent};
    clear->setBuffers(buffers);
    clear->setClearColor(QColor{46, 48, 54});
    auto* filter = new Render::QRenderPassFilter{clear};
    filter->addMatch(key);
    return filter;
}

} // namespace

FrameGraph::FrameGraph(Core::QEntity* root, QOffscreenSurface& surface, const Shaders& shaders)
    : m_surface{new Render::QRenderSurfaceSelector}
{
    m_surface->setSurface(&surface);
    // This camera only defines the sort direction for draw call ranks; the shaders have separate matrices.
    auto* sortCamera = new Render::QCamera{root};
    sortCamera->setViewCenter({0, 0, -1});
    auto* camera = new Render::QCameraSelector{new Render::QViewport{m_surface}};
    camera->setCamera(sortCamera);
    m_techniqueFilter = new Render::QTechniqueFilter{camera};
    m_multisampledTarget = createTarget(true);
    m_resolvedTarget = createTarget(false);

    m_sunTargets =
        createShadowTargets("sunShadowMaps", ShadowCache::sunMapSize, std::tuple_size_v<ShadowCache::Cascades>);
    for (int index = 0; index < 7; ++index)
        addShadowPass(shaders.getKey(index == 0 ? Shaders::Pass::SunShadow : Shaders::Pass::LightShadow));
    m_imagePasses = new Render::QSubtreeEnabler{m_techniqueFilter};
    addDepthPass(shaders.getKey(Shaders::Pass::Depth));
    m_colorPass = createTargetSelector(m_multisampledTarget, m_imagePasses);
    auto* sortPolicy = new Render::QSortPolicy{createClearAndDrawPass(
        m_colorPass, Render::QClearBuffers::ColorDepthStencilBuffer, shaders.getKey(Shaders::Pass::Color))};
    sortPolicy->setSortTypes(QList{Render::QSortPolicy::BackToFront});

    m_resolvePass = new Render::QSubtreeEnabler{m_imagePasses};
    m_blit = new Render::QBlitFramebuffer{createTargetSelector(m_resolvedTarget, m_resolvePass)};
    m_blit->setSource(m_multisampledTarget);
    m_blit->setDestination(m_resolvedTarget);
    new Render::QNoDraw{m_blit};

    m_capture = new Render::QRenderCapture{createTargetSelector(m_resolvedTarget, m_imagePasses)};
    new Render::QNoDraw{m_capture};

    auto* settings = new Render::QRenderSettings;
    settings->setRenderPolicy(Render::QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_surface);
    root->addComponent(settings);
}

Render::QRenderTarget* FrameGraph::createTarget(bool multisampled)
{
    using AbstractTexture = Render::QAbstractTexture;
    auto* target = new Render::QRenderTarget{m_techniqueFilter};
    for (const auto& [point, format] : {std::pair{Render::QRenderTargetOutput::Color0, AbstractTexture::RGBA8_UNorm},
                                        {Render::QRenderTargetOutput::DepthStencil, AbstractTexture::D24S8}}) {
        AbstractTexture* texture =
            multisampled ? static_cast<AbstractTexture*>(new Render::QTexture2DMultisample) : new Render::QTexture2D;
        texture->setFormat(format);
        texture->setSamples(multisampled ? 4 : 1);
        attachTexture(target, point, texture);
        m_targetTextures.push_back(texture);
    }
    return target;
}

std::vector<Render::QRenderTarget*> FrameGraph::createShadowTargets(const char* name, int size, int layerCount)
{
    using AbstractTexture = Render::QAbstractTexture;
    auto* depth = new Render::QTexture2DArray;
    depth->setFormat(AbstractTexture::D24);
    depth->setSize(size, size);
    depth->setLayers(layerCount);
    depth->setMinificationFilter(AbstractTexture::Linear);
    depth->setMagnificationFilter(AbstractTexture::Linear);
    depth->setComparisonMode(AbstractTexture::CompareRefToTexture);
    depth->setComparisonFunction(AbstractTexture::CompareLessEqual);
    std::vector<Render::QRenderTarget*> targets;
    // The first target becomes the texture's owner.
    for (int layer = 0; layer < layerCount; ++layer)
        attachTexture(targets.emplace_back(new Render::QRenderTarget{m_techniqueFilter}),
                      Render::QRenderTargetOutput::Depth, depth, layer);
    setUniform(name, depth);
    return targets;
}

void FrameGraph::addShadowPass(Render::QFilterKey* key)
{
    auto* enabler = new Render::QSubtreeEnabler{m_techniqueFilter};
    const ShadowPass& pass = m_shadowPasses.emplace_back(enabler, createTargetSelector(m_sunTargets.front(), enabler),
                                                         new Render::QParameter{"worldToClip", QMatrix4x4{}});
    createClearAndDrawPass(pass.selector, Render::QClearBuffers::DepthBuffer, key)->addParameter(pass.matrix);
}

void FrameGraph::addDepthPass(Render::QFilterKey* key)
{
    auto* depth = new Render::QTexture2D;
    depth->setFormat(Render::QAbstractTexture::D32F);
    m_targetTextures.push_back(depth);
    auto* target = new Render::QRenderTarget{m_techniqueFilter};
    attachTexture(target, Render::QRenderTargetOutput::Depth, depth);
    setUniform("sceneDepth", depth);
    m_depthPass = new Render::QSubtreeEnabler{m_imagePasses};
    createClearAndDrawPass(createTargetSelector(target, m_depthPass), Render::QClearBuffers::DepthBuffer, key);
}

void FrameGraph::reserveLightSlots(std::size_t slotCount)
{
    if (m_lightTargets.size() >= slotCount * 6) return;
    const auto oldTargets =
        std::exchange(m_lightTargets, createShadowTargets("lightShadowMaps", ShadowCache::lightMapSize,
                                                          static_cast<int>(slotCount * 6)));
    for (const ShadowPass& pass : m_shadowPasses)
        pass.selector->setTarget(m_sunTargets.front());
    qDeleteAll(oldTargets);
}

void FrameGraph::configureShadowJob(const ShadowJob& job)
{
    m_imagePasses->setEnabled(false);
    requestRedraw();
    setUniform("origin", job.origin);
    const std::size_t first = job.isSun ? 0 : 1;
    for (std::size_t index = 0; index < m_shadowPasses.size(); ++index)
        m_shadowPasses[index].enabler->setEnabled(index >= first && index < first + job.passes.size());
    for (const auto& [pass, source] : std::views::zip(m_shadowPasses | std::views::drop(first), job.passes)) {
        pass.selector->setTarget((job.isSun ? m_sunTargets : m_lightTargets)[static_cast<std::size_t>(source.layer)]);
        pass.matrix->setValue(toUniform(glm::mat4{glm::translate(source.worldToClip, glm::dvec3{job.origin})}));
    }
}

void FrameGraph::configure(QSize size, bool antialiased, bool drawsDepth)
{
    for (const ShadowPass& pass : m_shadowPasses)
        pass.enabler->setEnabled(false);
    m_imagePasses->setEnabled(true);
    m_surface->setExternalRenderTargetSize(size);
    for (Render::QAbstractTexture* texture : m_targetTextures)
        texture->setSize(size.width(), size.height());
    m_blit->setSourceRect({{}, size});
    m_blit->setDestinationRect({{}, size});
    m_colorPass->setTarget(antialiased ? m_multisampledTarget : m_resolvedTarget);
    m_resolvePass->setEnabled(antialiased);
    m_depthPass->setEnabled(drawsDepth);
}

void FrameGraph::setUniformVariant(const char* name, const QVariant& value)
{
    Render::QParameter*& uniform = m_uniforms[name];
    if (uniform) return uniform->setValue(value);
    uniform = new Render::QParameter{name, value};
    m_techniqueFilter->addParameter(uniform);
}

} // namespace diorama
