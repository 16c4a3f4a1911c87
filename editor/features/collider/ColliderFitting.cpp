#include "editor/features/collider/ColliderFitting.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/math/Rotation.h"
#include "model/queries/Bounds.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

glm::vec3 roundLengths(const glm::vec3& v)
{
    return {roundNoise(v.x, 1e-5), roundNoise(v.y, 1e-5), roundNoise(v.z, 1e-5)};
}

/// Computes the tight box around the vertices of a subtree, in the space of its root. It reuses the box of a descendant
/// whose axes are parallel to the root's, so fitting every node of such a chain takes linear time.
class LocalBoundsCache {
public:
    BoundingBox getBounds(const Node& root)
    {
        const Extent& extent = getExtent(root);
        return extent.isEmpty() ? BoundingBox{} : BoundingBox{extent.min, extent.max};
    }

private:
    /// In double precision, because it is transformed once for each ancestor.
    struct Extent {
        glm::dvec3 min{HUGE_VAL};
        glm::dvec3 max{-HUGE_VAL};

        [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
        void addPoint(const glm::dvec3& point)
        {
            min = glm::min(min, point);
            max = glm::max(max, point);
        }
    };

    static bool mapsAxesToAxes(const glm::dmat3& matrix)
    {
        return std::ranges::all_of(std::array{matrix[0], matrix[1], matrix[2]}, [](const glm::dvec3& axis) {
            const glm::dvec3 size = glm::abs(axis);
            return size.x + size.y + size.z <= std::max({size.x, size.y, size.z}) * (1 + 1e-12);
        });
    }

    const Extent& getExtent(const Node& root)
    {
        if (const auto cached = m_extents.find(&root); cached != m_extents.end()) return cached->second;
        Extent extent;
        addSubtree(root, glm::dmat4{1}, extent);
        return m_extents[&root] = extent;
    }

    void addSubtree(const Node& node, const glm::dmat4& matrix, Extent& extent)
    {
        forEachVertex(node, matrix, [&](const glm::dvec3& vertex) { extent.addPoint(vertex); });
        for (const Node& child : node.children()) {
            if (!child.isActiveAndVisible()) continue;
            const bool inheritsTransform = child.inherit() == Inherit::Full && child.transformAutoUpdate();
            const glm::dmat4 childMatrix =
                matrix * (inheritsTransform ? child.transform().matrix()
                                            : computeRegularizedInverse(node.exactWorldTransform(&m_worldMatrices)) *
                                                  child.exactWorldTransform(&m_worldMatrices));
            if (!mapsAxesToAxes(childMatrix)) {
                addSubtree(child, childMatrix, extent);
            } else if (const Extent& childExtent = getExtent(child); !childExtent.isEmpty()) {
                extent.addPoint(childMatrix * glm::dvec4{childExtent.min, 1});
                extent.addPoint(childMatrix * glm::dvec4{childExtent.max, 1});
            }
        }
    }

    std::unordered_map<const Node*, Extent> m_extents;
    Node::WorldMatrixCache m_worldMatrices;
};

} // namespace

Result<EditBatch> fitColliders(const Scene& scene, std::span<const NodeId> nodes)
{
    return catchError([&] {
        std::vector<const Node*> targets = resolveNodes(scene, nodes);
        sortInTreeOrder(targets);
        EditBuilder edits{scene};
        LocalBoundsCache boundsCache;
        for (const Node* node : targets) {
            const BoundingBox box = boundsCache.getBounds(*node);
            if (box.empty())
                throw Error{TranslatableString::tr("\"%1\" draws nothing that a collider could fit")
                                .arg(getDisplayName(*node))};
            const glm::vec3 size = roundLengths(box.size());
            for (const glm::vec3& vector : {size, box.center()})
                ValueType{ValueKind::Vec3}.accept(vector).value(); // rejects an overflow
            const auto* collider = node->component<ColliderComponent>();
            if (!collider) {
                auto newCollider = std::make_unique<ColliderComponent>();
                newCollider->setId(node->findUnusedComponentId(newCollider->id()));
                newCollider->center = roundLengths(box.center());
                newCollider->size = size;
                edits.addComponent(*node, std::move(newCollider));
                continue;
            }
            using enum ColliderComponent::Shape;
            const auto setValue = [&](const char* key, Value value) {
                edits.set(*node, joinPath(collider->id(), key), std::move(value));
            };
            if (collider->shape != Mesh) setValue("center", roundLengths(box.center()));
            if (collider->shape == Box) setValue("size", size);
            if (collider->shape == Sphere || collider->shape == Capsule)
                setValue("radius", std::max({size.x, collider->shape == Sphere ? size.y : 0, size.z}) / 2);
            if (collider->shape == Capsule) setValue("height", size.y);
        }
        return edits.finish(TranslatableString::tr("Fit the collider of %1").arg(describeNodes(targets)));
    });
}

} // namespace diorama
