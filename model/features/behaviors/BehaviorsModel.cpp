#include "model/features/behaviors/BehaviorsModel.h"

#include "model/features/behaviors/ControllerComponent.h"
#include "model/features/behaviors/SpinComponent.h"
#include "model/features/behaviors/TweenComponent.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

void registerBehaviorsModel(ModelRegistry& registry)
{
    registry.addComponents<SpinComponent, TweenComponent, ControllerComponent>();
}

} // namespace diorama
