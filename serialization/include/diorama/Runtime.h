#pragma once

// Everything that a game needs to load, run and draw a level.

#include "model/features/behaviors/ControllerComponent.h"
#include "model/features/camera/CameraComponent.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/features/environment/EnvironmentComponent.h"
#include "model/features/graphics2d/BillboardComponent.h"
#include "model/features/graphics2d/Drawables.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/features/light/LightComponent.h"
#include "model/queries/Overlap.h"
#include "model/scene/Fields.h"
#include "model/scene/Traversal.h"
#include "serialization/level/Level.h"
