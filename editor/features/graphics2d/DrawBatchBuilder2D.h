#pragma once

#include "editor/render/RenderExtension.h"
#include "model/features/graphics2d/Drawables.h"

namespace diorama {

/// Converts a scene's billboards and 2D drawables into batches, in draw order.
class DrawBatchBuilder2D final : public RenderExtension {
public:
    /// If `settings.canvas` is set, only its subtree is drawn, in the view and not where a game would show it.
    void collectBatches2D(const Scene& scene, const DisplayState& state, RenderViewSettings& settings) override;

private:
    [[nodiscard]] std::vector<DrawBatch2D::Clip> createClips(std::span<const MaskComponent* const> masks);
    [[nodiscard]] DrawBatch2D::Clip bakeMasks(std::span<const MaskComponent* const> masks);

    /// A coverage image of masks, cached by MaskSignature while consecutive frames use it.
    struct BakedMask {
        ImagePtr image;
        std::vector<std::shared_ptr<const void>> sources;
    };
    std::map<std::string, BakedMask> m_bakedMasks;
    std::map<std::string, BakedMask> m_previousBakedMasks;
};

} // namespace diorama
