#pragma once

#include "model/assets/Mesh.h"
#include "model/core/TranslatableString.h"
#include "model/values/AssetRef.h"

namespace diorama {

struct BuiltinMesh {
    AssetRef ref;
    TranslatableString label;
    MeshPtr mesh;
};

/// The primitives, cube first. Each is centred and 1 m across; the capsule is 2 m high, and the plane faces up.
[[nodiscard]] std::span<const BuiltinMesh> builtinMeshes();

/// A magenta cube that replaces a mesh that cannot be loaded.
[[nodiscard]] const MeshPtr& placeholderMesh();

} // namespace diorama
