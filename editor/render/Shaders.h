#pragma once

#include "editor/render/Batches.h"
#include "editor/render/Qt3d.h"

#include <map>

namespace Qt3DRender {
class QEffect;
class QFilterKey;
class QRasterMode;
class QRenderPass;
class QRenderState;
class QShaderProgram;
} // namespace Qt3DRender

namespace diorama {

/// Creates and caches effects. A program is compiled with only the features that it needs, since a software renderer
/// executes both sides of every branch.
class Shaders {
public:
    enum class Pass : std::uint8_t { Color, Depth, SunShadow, LightShadow };

    explicit Shaders(Core::QNode* parent);

    [[nodiscard]] Render::QFilterKey* getKey(Pass pass) const { return m_keys[static_cast<std::size_t>(pass)]; }
    [[nodiscard]] Render::QEffect* getMeshEffect(const Batch& batch);
    [[nodiscard]] Render::QEffect* getEffect2D(std::size_t clipCount, bool depthTested);
    [[nodiscard]] Render::QEffect* createSkyEffect();
    [[nodiscard]] Render::QEffect* createGridEffect();

    /// Sets the features that depend on the frame and not on the material.
    void setFrameFeatures(const QByteArray& defines, bool wireframe);
    /// Whether a program was created since the last call. Qt3D uses a new program one frame late.
    [[nodiscard]] bool consumeProgramsChangedFlag() { return std::exchange(m_programsChanged, false); }

private:
    [[nodiscard]] Render::QShaderProgram* getOrCreateProgram(const QString& name, const QByteArray& defines);
    [[nodiscard]] Render::QRenderPass* createPass(Pass pass, Render::QShaderProgram* shader,
                                                  const std::vector<Render::QRenderState*>& states) const;
    [[nodiscard]] Render::QEffect* createEffect(const std::vector<Render::QRenderPass*>& passes) const;

    Core::QNode* m_parent;
    std::array<Render::QFilterKey*, 4> m_keys{};
    Render::QRasterMode* m_rasterMode;
    std::map<QByteArray, Render::QShaderProgram*> m_programs;
    std::map<QByteArray, Render::QEffect*> m_effects;
    std::vector<std::pair<Render::QRenderPass*, QByteArray>> m_meshPasses;
    QByteArray m_frameDefines;
    bool m_programsChanged = false;
};

/// Whether the batch's material has that map, and its geometry the coordinates for it.
[[nodiscard]] bool usesMap(const Batch& batch, Material::Map map);

} // namespace diorama
