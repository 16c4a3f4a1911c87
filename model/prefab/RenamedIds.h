#pragma once

#include "model/values/Property.h"

#include <map>

// A refactoring inside a prefab changes the ids by which instances refer to its nodes. The prefab records each rename,
// and every scene that uses it applies them on expansion, even if it was closed or on another branch at the time.
namespace diorama {

class Node;
class Scene;
struct SceneChangeSet;

/// The top-level key in a prefab file.
inline constexpr std::string_view renamedIdsKey = "renamedIds";

/// From a former target to its replacement. An entry also applies to the targets that it is a path prefix of.
using TargetRenames = std::map<std::string, std::string, std::less<>>;

struct IdMatch {
    NodeId id;
    bool isAmbiguous = false; ///< another node matches as well
};

/// Finds the node of a model that had `formerId` in an earlier version of the file.
using FormerIdLookup = std::function<std::optional<IdMatch>(std::string_view formerId)>;

struct IdRenames {
    TargetRenames targets{};
    FormerIdLookup findFormerId{};
};

/// `fileKeys` is a Scene, or a copy of its keys. Entries that are not strings are ignored.
[[nodiscard]] TargetRenames readTargetRenames(const PropertyOwner& fileKeys);
/// `fileKeys` with `renames` added.
[[nodiscard]] PropertyOwner addTargetRenames(PropertyOwner fileKeys, const TargetRenames& renames);

/// The current id of the inherited node that had `id`; `id` itself if that exists or has no replacement.
[[nodiscard]] NodeId resolveRenamedId(const Scene& scene, const NodeId& id);

/// Moves the overrides, added nodes and references of `nodes` from former ids to current ones. `nodes` are distinct,
/// and the scene's instances are expanded. An override that would replace another one stays as an orphan.
void applyIdRenames(std::span<Node* const> nodes, SceneChangeSet& changes);
/// The same for all non-inherited nodes of `scene`.
void applyIdRenames(Scene& scene, SceneChangeSet& changes);

} // namespace diorama
