#pragma once

#include "model/scene/PrefabLink.h"

namespace diorama {

/// Maps a referenced id to its replacement; an empty result clears the reference.
using IdMap = std::function<NodeId(const NodeId&)>;

// Each returns whether it changed anything.
bool remapReferences(Value& value, const IdMap& map);
bool remapReferences(Component& component, const IdMap& map);
bool remapReferences(NodeOverrides& overrides, const IdMap& map);

/// Remaps the references in the components and overrides of the subtree of `root`.
void remapSubtree(Node& root, const IdMap& map);

/// Calls `visit` with the path and value of each of the node's properties that can refer to nodes.
void forEachReference(const Node& node, const std::function<void(const std::string& path, Value value)>& visit);

} // namespace diorama
