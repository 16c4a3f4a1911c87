#pragma once

#include "editor/render/DisplayState.h"
#include "editor/render/RenderViewSettings.h"

namespace diorama {

/// Supplies what a feature draws other than meshes. Each RenderScene has its own instance, which may keep caches.
class RenderExtension {
public:
    virtual ~RenderExtension() = default;

    virtual void collectLighting(const Scene& /*scene*/, const DisplayState& /*state*/, Lighting& /*lighting*/) {}
    /// Appends to `settings.batches2D`.
    virtual void collectBatches2D(const Scene& /*scene*/, const DisplayState& /*state*/,
                                  RenderViewSettings& /*settings*/)
    {
    }
};

using RenderExtensionFactory = std::unique_ptr<RenderExtension> (*)();

[[nodiscard]] std::vector<RenderExtensionFactory>& getRenderExtensionFactories();

template <class T> void registerRenderExtension()
{
    getRenderExtensionFactories().push_back([]() -> std::unique_ptr<RenderExtension> { return std::make_unique<T>(); });
}

} // namespace diorama
