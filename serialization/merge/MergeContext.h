#pragma once

#include "model/scene/ComponentTypes.h"

namespace diorama {

class Node;

/// Optional information for a merge from the scene's project and prefabs.
struct MergeContext {
    /// The types of each known version of the project, the current one last.
    std::vector<std::shared_ptr<const ComponentTypes>> projectTypes{};
    /// The parent's target ("." for the root) of `target` in the prefab `source`, which is a path as the scene stores
    /// it. Returns nothing if the prefab cannot be read or has no such node.
    std::function<std::optional<std::string>(const std::string& source, std::string_view target)> findParentTarget{};
    /// The node `target` of the prefab `source`; null if there is none.
    std::function<const Node*(const std::string& source, std::string_view target)> findPrefabNode{};
};

} // namespace diorama
