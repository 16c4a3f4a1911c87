#pragma once

#include "model/scene/Component.h"

namespace diorama {

// The importer adds these two components. They bind a model's skins and animations to nodes, so that each copy of the
// model is exported with its own.

/// The joints of the skin of the node's mesh.
struct SkinComponent final : ComponentOf<SkinComponent> {
    static const ComponentType& staticType();

    std::vector<NodeRef> joints;
};

/// A model's animations, and their target nodes.
struct AnimationComponent final : ComponentOf<AnimationComponent> {
    static const ComponentType& staticType();

    AssetRef source;
    std::vector<std::string> tracks; ///< the model's names for its nodes
    std::vector<NodeRef> targets;    ///< one for each track
};

struct ModelRegistry;
void registerRigModel(ModelRegistry& registry);

} // namespace diorama
