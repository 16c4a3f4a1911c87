#pragma once

#include "editor/render/Batches.h"
#include "editor/render/RenderViewSettings.h"
#include "model/core/Result.h"

#include <QImage>

namespace diorama {

/// Renders batch sets to images with Qt3D, offscreen. The window, the tests and `diorama render` all use it.
class Renderer {
public:
    static constexpr TranslatableString unsupported = TranslatableString::tr(
        "drawing needs OpenGL 3.3, which this display does not offer; update the graphics driver, or install "
        "Mesa's software renderer (libgl1-mesa-dri)");

    /// Must be called before the application object is created.
    static void prepare();
    /// Fails with `unsupported` if OpenGL 3.3 is unavailable.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Fails for a size that the graphics driver cannot draw.
    [[nodiscard]] Result<QImage> draw(BatchSet& batches, const RenderViewSettings& settings);
    [[nodiscard]] const FrameStatistics& statistics() const;
    /// The Qt3D entities that are allocated, whether or not they are drawn.
    [[nodiscard]] std::size_t countEntities() const;

    /// Frees the empty batches. Must also be called before `batches` is destroyed.
    void pruneEmptyBatches(BatchSet& batches);

private:
    class Engine;

    explicit Renderer(int maxImageSize);

    std::unique_ptr<Engine> m_engine;
    int m_maxImageSize;
};

} // namespace diorama
