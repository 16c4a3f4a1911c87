#pragma once

#include "editor/document/Edits.h"

namespace diorama {

/// Applies a change that is not an undo step to nodes, and to the edits in a history.
class SceneRewriter {
public:
    virtual ~SceneRewriter() = default;

    /// Rewrites the local nodes, and returns whether any changed. Instances must be expanded again afterwards.
    bool rewriteSubtree(Node& root);
    void rewriteEdits(Edits& edits);
    /// Whether `rewriteSubtree` would change this node itself.
    [[nodiscard]] bool affectsNode(const Node& node);

protected:
    /// Returns null to keep `component`.
    [[nodiscard]] virtual std::unique_ptr<Component> rewriteComponent(const Component& component) = 0;
    /// Returns whether it changed `ref`.
    virtual bool rewriteAsset(AssetRef& /*ref*/) { return false; }
    virtual void rewritePropertyPath(std::string& /*path*/) {}

    bool rewriteValue(Value& value);

private:
    bool rewriteOverrides(NodeOverrides& overrides);
    /// Returns null to keep `link`.
    [[nodiscard]] std::unique_ptr<PrefabLink> rewriteLink(const PrefabLink& link);
};

} // namespace diorama
