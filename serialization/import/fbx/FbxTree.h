#pragma once

#include "serialization/import/common/ModelBuilder.h"
#include "serialization/import/fbx/FbxDeformers.h"
#include "serialization/import/fbx/FbxTake.h"
#include "serialization/import/fbx/FbxTransform.h"

struct aiNode; // NOLINT(readability-identifier-naming)

namespace diorama {

/// A model of an FBX file, and the nodes that it becomes.
struct FbxNode {
    const FbxObject* model;
    const aiNode* source;
    const FbxNode* parent; ///< null at the top level
    FbxFrame frame;
    bool isAnimated = false;
    bool needsHelper = false; ///< glTF cannot animate shear, so a parent's scale is compensated in a node of its own
    Node* node = nullptr;
    Node* helper = nullptr;
    /// The nodes with the morph targets of its blend shapes, and those blend shapes.
    std::vector<std::pair<Node*, std::vector<FbxDeformers::Channel>>> morphedNodes{};
};

/// Parents come before their children.
using FbxNodes = std::deque<FbxNode>;

/// Pairs assimp's nodes with the models of `document`, and computes their rest poses.
[[nodiscard]] FbxNodes listFbxNodes(const FbxDocument& document, const aiNode& root, std::span<const FbxTake> takes);
/// Adds the nodes to the model, with their transforms, pivots, visibility, user properties, lights and cameras.
void addFbxNodes(const FbxDocument& document, FbxNodes& nodes, ModelBuilder& builder);

} // namespace diorama
