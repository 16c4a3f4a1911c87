#include "model/features/behaviors/BehaviorsModel.h"
#include "model/features/camera/CameraComponent.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/features/environment/EnvironmentComponent.h"
#include "model/features/graphics2d/Graphics2DModel.h"
#include "model/features/importInfo/ImportInfoComponent.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/features/light/LightComponent.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/features/rig/RigComponents.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

ModelRegistry& getModelRegistry()
{
    static ModelRegistry instance = [] {
        ModelRegistry registry;
        registerMeshModel(registry);
        registerInstancingModel(registry);
        registerLightModel(registry);
        registerCameraModel(registry);
        registerColliderModel(registry);
        registerEnvironmentModel(registry);
        registerGraphics2DModel(registry);
        registerBehaviorsModel(registry);
        registerRigModel(registry);
        registerImportInfoModel(registry);
        return registry;
    }();
    return instance;
}

} // namespace diorama
