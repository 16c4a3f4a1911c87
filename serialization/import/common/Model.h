#pragma once

#include "model/assets/AnimationClip.h"
#include "model/assets/Mesh.h"
#include "model/prefab/RenamedIds.h"
#include "model/scene/Node.h"
#include "serialization/io/Files.h"

namespace diorama {

/// A model's meshes, by the key that follows `#` in a reference. Keys derive from names, so they are stable when the
/// model is exported again.
using ModelMeshes = std::map<std::string, MeshPtr, std::less<>>;

/// The assets of a model file that nodes can refer to.
struct ModelAssets {
    ModelMeshes meshes;
    std::shared_ptr<const Animations> animations = std::make_shared<Animations>();
    /// The current key of the mesh that had a key in an earlier version of the file; empty if there is none.
    std::function<std::string(std::string_view formerKey)> findFormerMesh{};
};

/// The contents of a model file.
struct Model : ModelAssets {
    Node::Ptr root;                 ///< the parent of the model's top-level nodes, with an identity transform
    std::vector<std::string> notes; ///< descriptions of the content that was not imported
    FormerIdLookup findFormerId{};  ///< set for ModelUse::Link
    bool isDioramaExport = false;
    std::string copyright{};
    ValueMap extras{}; ///< of a glTF file and of its `asset`
};

enum class ModelUse : std::uint8_t {
    Assets, ///< only meshes and animations are used
    Import, ///< ids are random
    Link,   ///< ids derive from names
};

} // namespace diorama
