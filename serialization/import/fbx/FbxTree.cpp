#include "serialization/import/fbx/FbxTree.h"

#include "model/math/Rotation.h"
#include "serialization/import/fbx/FbxAttachments.h"

#include <algorithm>
#include <assimp/scene.h>
#include <ranges>

namespace diorama {
namespace {

bool isUniform(const glm::dvec3& scale)
{
    return glm::distance(scale, glm::dvec3{scale.x}) <= 1e-4 * std::abs(scale.x);
}

void appendChildren(const FbxDocument& document, const FbxObject& model, const aiNode& source, const FbxNode* parent,
                    FbxNodes& nodes)
{
    // Assimp keeps the order of the children, and skips effectors.
    std::vector<const FbxObject*> children = model.listChildren("Model");
    std::erase_if(children, [](const FbxObject* child) {
        return child->subtype == "IKEffector" || child->subtype == "FKEffector";
    });
    if (children.size() != source.mNumChildren)
        throw Error{TranslatableString::tr("the children of \"%1\" are damaged").arg(model.name)};
    for (const auto& [child, childSource] :
         std::views::zip(children, std::span{source.mChildren, source.mNumChildren})) {
        const FbxNode& node =
            nodes.emplace_back(child, childSource, parent,
                               FbxFrame{{*child, document.getMetersPerUnit()}, parent ? &parent->frame : nullptr});
        appendChildren(document, *child, *childSource, &node, nodes);
    }
}

Transform createNodeTransform(const FbxNode& entry)
{
    const FbxFrame& frame = entry.frame;
    const glm::dmat4 inner = frame.getInnerMatrix(frame.restPose);
    const glm::dvec3 pivot = frame.transform.rotationPivot;
    const Transform hint{.scale = getSigns(frame.transform.scale),
                         .origin = roundPosition(glm::inverse(frame.geometric) * glm::dvec4{pivot, 1})};
    return hint.withMatrix(entry.needsHelper ? inner : frame.getOuterMatrix(frame.restPose) * inner);
}

} // namespace

FbxNodes listFbxNodes(const FbxDocument& document, const aiNode& root, std::span<const FbxTake> takes)
{
    FbxNodes nodes;
    appendChildren(document, document.root(), root, nullptr, nodes);
    std::set<const FbxNode*> parentsOfAnimatedNodes;
    std::set<const FbxNode*> nodesWithAnimatedScale;
    std::set<const FbxNode*> nodesWithNonUniformScale;
    for (FbxNode& node : nodes) {
        const FbxTransform& transform = node.frame.transform;
        node.frame.restPose =
            transform.evaluate(node.parent ? node.parent->frame.restPose.scales : FbxTransform::InheritedScales{});
        const bool compensates = transform.inheritance != FbxTransform::Inheritance::Matrix;
        node.isAnimated = compensates && nodesWithAnimatedScale.contains(node.parent);
        if (node.isAnimated) nodesWithAnimatedScale.insert(&node);
        if (!isUniform(transform.scale) || (compensates && nodesWithNonUniformScale.contains(node.parent)))
            nodesWithNonUniformScale.insert(&node);
        for (const FbxTake& take : takes) {
            node.isAnimated = node.isAnimated || take.animatesTransform(*node.model);
            if (!take.animatesProperty(*node.model, "Lcl Scaling")) continue;
            const std::vector<glm::dvec3> scales = take.sampleProperty(*node.model, "Lcl Scaling", transform.scale);
            if (std::ranges::count(scales, transform.scale) != std::ssize(scales)) nodesWithAnimatedScale.insert(&node);
            if (!std::ranges::all_of(scales, isUniform)) nodesWithNonUniformScale.insert(&node);
        }
        node.needsHelper = node.isAnimated && compensates && nodesWithNonUniformScale.contains(node.parent);
        if (node.isAnimated) parentsOfAnimatedNodes.insert(node.parent);
    }
    // A geometric rotation or scale could shear an animated node, so there it goes into the mesh.
    for (FbxNode& node : nodes) {
        const glm::dmat4& geometric = node.frame.transform.geometric;
        const bool affectsAnimation =
            (node.isAnimated || parentsOfAnimatedNodes.contains(&node)) && glm::dmat3{geometric} != glm::dmat3{1};
        if (!affectsAnimation && !isSingular(geometric) && node.source->mNumMeshes > 0)
            node.frame.geometric = geometric;
    }
    return nodes;
}

void addFbxNodes(const FbxDocument& document, FbxNodes& nodes, ModelBuilder& builder)
{
    // Animations overwrite the transforms of the top-level nodes, so an axis conversion needs a separate node.
    Node* root = &builder.root();
    if (const glm::dmat4 conversion = document.getAxisConversion(); conversion != glm::dmat4{1})
        root = &builder.addNode(*root, 1, "RootNode", Transform{}.withMatrix(conversion));
    std::unordered_map<const FbxObject*, const Node*> nodesByModel;
    for (FbxNode& entry : nodes) {
        Node* parent = entry.parent ? entry.parent->node : root;
        const std::string name = entry.source->mName.C_Str();
        if (entry.needsHelper)
            parent = entry.helper =
                &builder.addNode(*parent, parent->depth() + 1, name + " parent scale",
                                 Transform{}.withMatrix(entry.frame.getOuterMatrix(entry.frame.restPose)));
        nodesByModel[entry.model] = entry.node =
            &builder.addNode(*parent, parent->depth() + 1, name, createNodeTransform(entry));
        if (Value extras = readUserProperties(*entry.model); !extras.isNull())
            entry.node->setUnknownKey("extras", std::move(extras));
    }
    // A hidden node hides its subtree in Diorama. In FBX, a child can opt out.
    std::set<const FbxNode*> ancestorsOfShownNodes;
    for (const FbxNode& entry : nodes | std::views::reverse) {
        const bool isHidden = entry.model->getNumber("Visibility", 1) == 0 || entry.model->getNumber("Show", 1) == 0;
        if (ancestorsOfShownNodes.contains(&entry) ||
            (!isHidden && entry.model->getNumber("Visibility Inheritance", 1) == 0))
            ancestorsOfShownNodes.insert(entry.parent);
        if (isHidden && !ancestorsOfShownNodes.contains(&entry)) entry.node->setVisible(false);
    }
    for (const FbxNode& entry : nodes)
        attachFbxAttribute(document, *entry.model, *entry.node,
                           nodesByModel[entry.model->findChild("Model", "LookAtProperty")], builder);
}

} // namespace diorama
