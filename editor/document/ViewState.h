#pragma once

#include "editor/render/EditorCamera.h"
#include "model/queries/RayCast.h"
#include "model/scene/Node.h"
#include "serialization/io/Files.h"

#include <unordered_set>

namespace diorama {

using IdSet = std::unordered_set<NodeId, StringHash, std::equal_to<>>;

/// Per-user view state of a document. It is stored in the user's state directory, never in the scene file.
struct ViewState {
    static constexpr std::size_t bookmarkCount = 4;
    static constexpr std::size_t maxViewCount = 4;

    std::optional<EditorCamera> camera; ///< of the active view; empty until the scene is first shown there
    std::array<std::optional<EditorCamera>, maxViewCount> inactiveCameras;
    std::size_t activeView = 0;
    std::array<std::optional<EditorCamera>, bookmarkCount> bookmarks;
    IdSet hidden;
    IdSet locked;
    IdSet expanded;
    IdSet hiddenLayers;
    IdSet lockedLayers;
    IdSet hiddenByIsolation; ///< roots of the subtrees hidden by isolating a selection; not stored
    IdSet added;             ///< nodes absent from the comparison file; not stored
    IdSet changed;           ///< nodes moved or changed relative to that file; not stored

    [[nodiscard]] auto& getViewCamera(this auto& self, std::size_t index)
    {
        return index == self.activeView ? self.camera : self.inactiveCameras[index];
    }
    void activateView(std::size_t index)
    {
        inactiveCameras[std::exchange(activeView, index)] = camera;
        camera = inactiveCameras[index];
    }

    [[nodiscard]] bool isHidden(const Node& node) const
    {
        return containsNodeOrLayer(hidden, hiddenLayers, node) ||
               (!hiddenByIsolation.empty() && hiddenByIsolation.contains(node.id()));
    }
    [[nodiscard]] bool isLocked(const Node& node) const { return containsNodeOrLayer(locked, lockedLayers, node); }
    [[nodiscard]] bool isDrawn(const Node& node) const { return node.isActiveAndVisible() && !isHidden(node); }
    /// The filter references this ViewState.
    [[nodiscard]] NodeFilter createDrawnFilter() const
    {
        return [this](const Node& node) { return isDrawn(node); };
    }
    /// Whether the node's local state allows picking it and its subtree.
    [[nodiscard]] bool isPickable(const Node& node) const { return isDrawn(node) && !isLocked(node); }

    /// Loads the state stored for `scene`; returns the defaults if it is missing or unreadable.
    [[nodiscard]] static ViewState load(const Path& scene);
    Result<> store(const Path& scene) const;

    /// Whether `ids` contains the node's id or `layers` contains its layer.
    [[nodiscard]] static bool containsNodeOrLayer(const IdSet& ids, const IdSet& layers, const Node& node)
    {
        return (!ids.empty() && ids.contains(node.id())) || (!layers.empty() && layers.contains(node.layer().str()));
    }
};

/// The per-user state directory `name`, which is created if necessary.
[[nodiscard]] Path getStateDirectory(std::string_view name);

} // namespace diorama
