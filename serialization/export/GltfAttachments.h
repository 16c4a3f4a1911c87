#pragma once

#include "model/features/camera/CameraComponent.h"
#include "model/features/light/LightComponent.h"

namespace diorama {

/// An entry of glTF's `cameras`.
[[nodiscard]] std::string toGltf(const CameraComponent& camera);

/// An entry of KHR_lights_punctual's `lights`.
[[nodiscard]] std::string toGltf(const LightComponent& light);

} // namespace diorama
