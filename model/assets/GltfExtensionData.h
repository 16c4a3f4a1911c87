#pragma once

#include "model/assets/Geometry.h"
#include "model/assets/Material.h"
#include "model/assets/Skin.h"
#include "model/assets/VertexAttribute.h"
#include "model/values/Value.h"
#include <optional>

namespace diorama {

// Model data that Diorama does not render. It is kept so that an export can write it back.

struct MaterialExtensionData {
    ValueMap extensions; ///< the `index` of each texture in them is an index into `maps`
    Value extras;
    std::vector<Texture> maps;
    bool animated = false;
};

/// Vertices as stored in the model, before morphing and skinning.
struct BindPoseGeometry {
    std::shared_ptr<const Geometry> geometry;
    AttributeBufferMap attributes{}; ///< joints, weights and other attributes that `Vertices` lacks
    std::vector<AttributeBufferMap> targets{};
};

struct PrimitiveSourceData {
    std::shared_ptr<const BindPoseGeometry> bindPose;
    std::vector<std::pair<std::string, std::shared_ptr<const Material>>> variants{};
    Value extras{};
};

struct MeshDeformationData {
    Value extras{};
    std::vector<float> weights{}; ///< of the morph targets
    std::optional<Skin> skin{};

    bool operator==(const MeshDeformationData&) const = default;
};

} // namespace diorama
