#include "editor/tools/PlacementGesture.h"

#include "editor/document/Transaction.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/PrefabOperations.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "editor/operations/TreeOperations.h"
#include "editor/tools/Snapping.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

class PlaceGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(PlaceGesture)
public:
    PlaceGesture(const ToolContext& context, std::vector<Node::Ptr> nodes, float surfaceOffset)
        : m_transaction{context.document()}, m_surfaceOffset{surfaceOffset}
    {
        m_editBatch = addNodes(context.scene(), std::move(nodes), context.viewRoot().id()).value();
        m_transaction.apply(context.document(), std::move(m_editBatch.edits)).value();
        m_transaction.setCheckpoint();
        for (const Node* node : resolveNodes(context.scene(), m_editBatch.created)) {
            m_snapSource.pivot = getPivot(*node);
            m_snapSource.bounds.add(node->worldBounds());
        }
    }

    void move(const ToolContext& context) override
    {
        const Selection placedNodes{m_editBatch.created};
        const SnapTarget snapTarget =
            findSnapTarget(context, [&](const Node& node) { return !placedNodes.contains(node.id()); });
        glm::dvec3 surfaceOffset = glm::round(snapTarget.normal) * double{m_surfaceOffset};
        if (snapTarget.point.y >= 0 && snapTarget.point.y + surfaceOffset.y < 0)
            surfaceOffset.y = -surfaceOffset.y; // keeps the offset from crossing the ground plane
        glm::dmat4 change = createTranslation(surfaceOffset) * m_snapSource.computeSnapTransform(snapTarget, context);
        if (const Node* canvas = context.session.findViewedCanvas()) {
            const glm::dvec2 pixel{glm::round(context.ray().transformed(context.view.view).origin)};
            change = createTranslation(glm::dvec3{canvas->exactWorldTransform() * glm::dvec4{pixel, 0, 1}} -
                                       m_snapSource.pivot);
        }
        context.session.report(m_transaction.preview([&](const Scene& scene) {
            return transformNodes(scene, m_editBatch.created, [&](const Node&) { return change; }, {});
        }));
        const glm::dvec3 position = change * glm::dvec4{m_snapSource.pivot, 1};
        m_readout = QString{"X %1   Y %2   Z %3"}.arg(formatRounded(position.x), formatRounded(position.y),
                                                      formatRounded(position.z));
    }

    void finish(const ToolContext& /*context*/) override
    {
        m_transaction.commit(m_editBatch.label, m_editBatch.created);
    }
    [[nodiscard]] QString readout() const override { return m_readout; }
    [[nodiscard]] QString hint() const override { return tr("Release: place  ·  Ctrl: grid  ·  Esc: cancel"); }

private:
    Transaction m_transaction;
    float m_surfaceOffset;
    EditBatch m_editBatch;
    SurfaceSnapSource m_snapSource{{0, 0, 0}, {0, 1, 0}, {}};
    QString m_readout;
};

class AssignMaterialGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(AssignMaterialGesture)
public:
    AssignMaterialGesture(const ToolContext& context, Path file)
        : m_transaction{context.document()}, m_file{std::move(file)}
    {
    }

    void move(const ToolContext& context) override
    {
        const Hit hit = context.castViewRay(
            context.ray(), [&](const Node& node) { return context.document().viewState().isPickable(node); });
        NodeIds target = hit ? NodeIds{hit.node->id()} : NodeIds{};
        if (std::exchange(m_target, target) == target) return;
        // A drop on a selected node applies to all selected nodes.
        const Selection& selection = context.document().selection();
        if (findAncestor(hit.node, [&](const Node& node) { return selection.contains(node.id()); }))
            target = selection.ids();
        context.session.report(m_transaction.preview(
            [&](const Scene&) { return assignMaterial(*context.session.document(), target, m_file); }));
    }

    void finish(const ToolContext& /*context*/) override { m_transaction.commit(); }
    [[nodiscard]] QString hint() const override
    {
        return tr("Release: assign to this mesh, or to the selection  ·  Esc: cancel");
    }

private:
    Transaction m_transaction;
    Path m_file;
    NodeIds m_target;
};

} // namespace

Result<std::vector<Node::Ptr>> createInstances(const Document& document, std::span<const Path> files)
{
    return catchError([&] {
        std::vector<Node::Ptr> nodes;
        nodes.reserve(files.size());
        for (const Path& file : files)
            nodes.push_back(createPlacedInstance(document.workspace(), document.createAssetRef(file)).value());
        return nodes;
    });
}

Result<std::unique_ptr<Gesture>> startPlacing(const ToolContext& context, std::vector<Node::Ptr> nodes,
                                              float surfaceOffset)
{
    return catchError([&]() -> std::unique_ptr<Gesture> {
        return std::make_unique<PlaceGesture>(context, std::move(nodes), surfaceOffset);
    });
}

std::unique_ptr<Gesture> startMaterialAssignment(const ToolContext& context, const Path& file)
{
    return std::make_unique<AssignMaterialGesture>(context, file);
}

Result<EditBatch> assignMaterial(const Document& document, std::span<const NodeId> nodes, const Path& file)
{
    return catchError([&] {
        const Scene& scene = document.scene();
        const auto subtreeRoots = getSubtreeRoots(resolveNodes(scene, nodes));
        const AssetRef asset = document.createAssetRef(file);
        EditBuilder edits{scene};
        for (const Node* subtreeRoot : subtreeRoots) {
            walk(*subtreeRoot, [&](const Node& node) {
                for (const Component& component : node.components())
                    if (node.isPresent() && component.type().role <= ComponentRole::Drawable2D &&
                        findProperty(component.type().properties, isMaterialFile(asset.str()) ? "material" : "texture"))
                        edits.set(node, joinPath(component.id(), isMaterialFile(asset.str()) ? "material" : "texture"),
                                  asset);
                return node.isPresent();
            });
        }
        return edits.finish(TranslatableString::tr("Assign %1 to %2").arg(getTitle(file), describeNodes(subtreeRoots)));
    });
}

} // namespace diorama
