#pragma once

#include "editor/render/RenderViewSettings.h"
#include "editor/render/Shaders.h"
#include "editor/render/ShadowCache.h"

#include <QImage>

class QOffscreenSurface;
namespace Qt3DRender {
class QAbstractTexture;
class QBlitFramebuffer;
class QRenderCapture;
class QRenderSurfaceSelector;
class QRenderTarget;
class QRenderTargetSelector;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace diorama {

/// The render passes and their targets: shadow maps, depth, colour, multisample resolve and readback.
class FrameGraph {
public:
    /// Installs itself in `root`.
    FrameGraph(Core::QEntity* root, QOffscreenSurface& surface, const Shaders& shaders);

    /// Makes the next frames draw an image. With `drawsDepth`, its shaders can read the depth of the opaque surfaces.
    void configure(QSize size, bool antialiased, bool drawsDepth);
    /// Makes the next frames draw only `job`.
    void configureShadowJob(const ShadowJob& job);
    /// Discards the maps of the lights if `slotCount` has changed.
    void reserveLightSlots(std::size_t slotCount);
    /// Qt3D skips a frame in which nothing has changed.
    void requestRedraw() { setUniform("frameParity", m_frameParity = 1 - m_frameParity); }

    /// Sets a uniform for every shader.
    template <class T> void setUniform(const char* name, const T& value) { setUniformVariant(name, toUniform(value)); }
    [[nodiscard]] Render::QRenderCapture& capture() const { return *m_capture; }

private:
    struct ShadowPass {
        Render::QSubtreeEnabler* enabler;
        Render::QRenderTargetSelector* selector;
        Render::QParameter* matrix;
    };

    void setUniformVariant(const char* name, const QVariant& value);
    Render::QRenderTarget* createTarget(bool multisampled);
    /// Creates a texture array for the uniform `name`, and a target for each layer.
    std::vector<Render::QRenderTarget*> createShadowTargets(const char* name, int size, int layerCount);
    void addShadowPass(Render::QFilterKey* key);
    void addDepthPass(Render::QFilterKey* key);

    Render::QRenderSurfaceSelector* m_surface;
    Render::QTechniqueFilter* m_techniqueFilter = nullptr;
    std::map<std::string_view, Render::QParameter*> m_uniforms;
    std::vector<Render::QAbstractTexture*> m_targetTextures;
    Render::QRenderTarget* m_multisampledTarget = nullptr;
    Render::QRenderTarget* m_resolvedTarget = nullptr;
    Render::QRenderTargetSelector* m_colorPass = nullptr;
    std::vector<ShadowPass> m_shadowPasses; ///< one for the sun, then six for a light
    std::vector<Render::QRenderTarget*> m_sunTargets;
    std::vector<Render::QRenderTarget*> m_lightTargets;
    Render::QSubtreeEnabler* m_imagePasses = nullptr;
    Render::QSubtreeEnabler* m_depthPass = nullptr;
    Render::QSubtreeEnabler* m_resolvePass = nullptr;
    Render::QBlitFramebuffer* m_blit = nullptr;
    Render::QRenderCapture* m_capture = nullptr;
    float m_frameParity = 0;
};

} // namespace diorama
