#include "editor/operations/Clipboard.h"

#include "editor/operations/EditBuilder.h"
#include "editor/operations/TreeOperations.h"
#include "model/prefab/SubtreeCloner.h"
#include "model/scene/ReparentTransformSolver.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/SceneWriter.h"

namespace diorama {
namespace {

/// Marks a scene whose root's children represent the original parents of the copied nodes.
constexpr std::string_view clipboardKey = "clipboard";

} // namespace

Result<std::string> copyNodes(const Scene& scene, std::span<const NodeId> nodes)
{
    return catchError([&] {
        Scene clipboardScene{Node::create()};
        clipboardScene.setUnknownKey(clipboardKey, true);
        SubtreeCloner cloner{SubtreeCloner::generateUnusedId};
        const Node* lastParent = nullptr;
        Node* sourceParent = nullptr;
        for (const Node* subtreeRoot : resolveSubtreeRoots(scene, nodes)) {
            if (std::exchange(lastParent, subtreeRoot->parent()) != subtreeRoot->parent()) {
                sourceParent = clipboardScene.add(Node::create());
                sourceParent->setFrozen(true, glm::mat4x3{subtreeRoot->parent()->worldTransform()});
            }
            sourceParent->add(cloner.copy(*subtreeRoot));
        }
        remapSubtree(clipboardScene.root(), cloner.createCopyIdMap());
        return toJson(clipboardScene);
    });
}

Result<EditBatch> paste(const Document& document, std::string_view text, const NodeId& parent, std::size_t index)
{
    return catchError([&] {
        const std::unique_ptr<Scene> clipboardScene =
            parseScene(text, TranslatableString::tr("the clipboard").str(), {.types = document.sharedTypes()}).value();
        const Node& target = *document.scene().require(parent).value();
        std::vector<const Node*> sourceParents{&clipboardScene->root()};
        if (findKey(clipboardScene->unknownKeys(), clipboardKey)) {
            sourceParents.clear();
            for (const Node& sourceParent : clipboardScene->root().children())
                sourceParents.push_back(&sourceParent);
        }

        SubtreeCloner cloner{SubtreeCloner::generateUnusedId};
        ReparentTransformSolver solver{target};
        std::vector<Node::Ptr> copies;
        for (const Node* sourceParent : sourceParents) {
            const bool hasSameTransform = sourceParent->worldTransform() == target.worldTransform();
            for (const Node& subtreeRoot : sourceParent->children()) {
                copies.push_back(cloner.copy(subtreeRoot));
                if (!hasSameTransform) copies.back()->setTransform(solver.getTransform(subtreeRoot).value());
            }
        }
        const IdMap toCopies = cloner.createCopyIdMap();
        for (const Node::Ptr& copy : copies)
            remapSubtree(*copy, toCopies);
        EditBatch batch = addNodes(document.scene(), std::move(copies), parent, index).value();
        batch.label = TranslatableString::tr("Paste").str();
        return batch;
    });
}

} // namespace diorama
