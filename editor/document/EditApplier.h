#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"
#include "model/scene/SceneChangeSet.h"
#include "model/scene/Traversal.h"

namespace diorama {

/// What applying edits needs to know about prefabs.
class PrefabResolver {
public:
    virtual ~PrefabResolver() = default;

    /// Loads a prefab that is about to be instanced, and returns its expanded size. Fails on a cycle or an exceeded
    /// limit.
    [[nodiscard]] virtual Result<TreeSize> loadAndValidatePrefab(const AssetRef& source) = 0;
    /// Synchronizes `instance` with the current state of its prefab.
    virtual void expandPrefabInstance(Node& instance, SceneChangeSet& changes) = 0;
};

/// Applies `edits` atomically, and returns the inverse edits. An edit that changes nothing has no inverse. On failure
/// `edits` is unchanged.
[[nodiscard]] Result<Edits> applyEdits(Scene& scene, Edits& edits, PrefabResolver& prefabs, SceneChangeSet& changes);

/// Destroys `edits`, but keeps the nodes that they own alive until `changes` has been published.
void discardEdits(Edits edits, SceneChangeSet& changes);

} // namespace diorama
