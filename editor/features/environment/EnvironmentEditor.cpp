#include "editor/features/environment/EnvironmentEditor.h"

#include "editor/commands/NodeTemplate.h"
#include "editor/render/RenderExtension.h"
#include "model/features/environment/EnvironmentComponent.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

class EnvironmentRendering final : public RenderExtension {
public:
    void collectLighting(const Scene& scene, const DisplayState& state, Lighting& lighting) override
    {
        std::vector<const Node*> owners;
        for (const EnvironmentComponent& component : scene.components<EnvironmentComponent>())
            if (!findAncestor(component.owner(), [&](const Node& node) { return !state.affectsLighting(node); }))
                owners.push_back(component.owner());
        sortInTreeOrder(owners);
        static const EnvironmentComponent defaults;
        const EnvironmentComponent& source =
            owners.empty() ? defaults : *owners.front()->component<EnvironmentComponent>();
        lighting.environment = {source.sky,      source.horizon,          source.ground,     source.ambient,
                                source.exposure, source.ambientOcclusion, source.fogDensity, source.fogColor};
    }
};

} // namespace

void registerEnvironmentEditor()
{
    registerRenderExtension<EnvironmentRendering>();
    registerNodeTemplate({{"createEnvironment", TranslatableString::tr("E&nvironment").str(), {}, "environment"},
                          "create/other",
                          addDefaultComponent<EnvironmentComponent>});
}

} // namespace diorama
