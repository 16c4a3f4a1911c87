#pragma once

#include "model/math/Transform.h"
#include "model/scene/Component.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace diorama {

class ChildIndex;
class Scene;
class SubtreeSizeEstimate;
struct PrefabLink;

enum class Inherit : std::uint8_t { Full, Position };
/// Which transform stays the same when a node changes its parent.
enum class Keep : std::uint8_t { Local, World };
/// An inherited node that is not present stays in the tree for the editor, and is otherwise ignored.
enum class Presence : std::uint8_t {
    Present,
    Removed, ///< by its instance
    Missing, ///< from its prefab, but it has children that this file added
};
enum class IncludeSelf : bool { No, Yes };

struct NodeOptions {
    NodeId id{}; ///< generated when empty
    std::string name{};
    Transform transform{};
};

/// A node of a strict tree. It owns its children and its components.
class Node : public FrameHooks, public PropertyOwner {
public:
    using Ptr = std::unique_ptr<Node>;
    using WorldMatrixCache = std::unordered_map<const Node*, glm::dmat4>;
    static constexpr std::size_t atEnd = SIZE_MAX;

    /// A node and the index that it has once it is inserted.
    struct Insertion {
        Ptr node;
        std::size_t index = atEnd;
    };

    /// A node, with its new parent and index.
    struct Move {
        Node* node;
        Node* parent;
        std::size_t index = atEnd;
    };

    explicit Node(NodeOptions options = {});
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node() override;

    [[nodiscard]] static Ptr create(NodeOptions options = {}) { return std::make_unique<Node>(std::move(options)); }
    /// A base-class Node with this one's properties and components, but no children.
    [[nodiscard]] Ptr cloneAs(NodeId id) const;

    /// Replaces this node's properties and components with copies of another's.
    void assignProperties(const Node& other);

    // Prefabs

    /// Non-null on an instance that this file defines.
    [[nodiscard]] PrefabLink* link() { return m_link.get(); }
    [[nodiscard]] const PrefabLink* link() const { return m_link.get(); }
    void setLink(std::unique_ptr<PrefabLink> link);
    /// Whether the node comes from a prefab, as `lamp1/bulb` does.
    [[nodiscard]] bool isInherited() const { return m_inherited; }
    [[nodiscard]] Presence presence() const { return m_presence; }
    void setPresence(Presence presence) { m_presence = presence; }
    [[nodiscard]] bool isPresent() const { return m_presence == Presence::Present; }
    [[nodiscard]] bool presentInHierarchy() const;

    // Identity and flags

    [[nodiscard]] const NodeId& id() const { return m_id; }
    [[nodiscard]] const std::string& name() const { return m_name; }
    void setName(std::string name) { m_name = std::move(name); }
    /// The earliest role of its components.
    [[nodiscard]] ComponentRole getPrimaryRole() const;
    [[nodiscard]] bool isRenderable() const { return getPrimaryRole() <= ComponentRole::Drawable2D; }
    /// Whether it is of a subclass, which may override the FrameHooks.
    [[nodiscard]] bool hasHooks() const { return typeid(*this) != typeid(Node); }

    [[nodiscard]] bool enabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    [[nodiscard]] bool enabledInHierarchy() const;
    [[nodiscard]] bool visible() const { return m_visible; }
    void setVisible(bool visible);
    [[nodiscard]] bool visibleInHierarchy() const;
    /// Whether the node's own flags let it and its subtree be drawn and picked.
    [[nodiscard]] bool isActiveAndVisible() const { return m_enabled && m_visible && isPresent(); }
    [[nodiscard]] bool editorOnly() const { return m_editorOnly; }
    void setEditorOnly(bool editorOnly) { m_editorOnly = editorOnly; }
    /// Whether the node's own flags let it and its subtree be exported.
    [[nodiscard]] bool isExported() const { return !m_editorOnly && isPresent(); }
    /// The name of the layer that the node and its subtree are on; empty for none.
    [[nodiscard]] Symbol layer() const { return m_layer; }
    void setLayer(Symbol layer) { m_layer = layer; }
    [[nodiscard]] int zIndex() const { return m_zIndex; }
    void setZIndex(int zIndex) { m_zIndex = zIndex; }

    // Tree queries

    [[nodiscard]] Node* parent() { return m_parent; }
    [[nodiscard]] const Node* parent() const { return m_parent; }
    [[nodiscard]] Scene* scene() { return m_scene; }
    [[nodiscard]] const Scene* scene() const { return m_scene; }
    [[nodiscard]] auto children()
    {
        return m_children | std::views::transform([](const Ptr& p) -> Node& { return *p; });
    }
    [[nodiscard]] auto children() const
    {
        return m_children | std::views::transform([](const Ptr& p) -> const Node& { return *p; });
    }
    [[nodiscard]] std::size_t childCount() const { return m_children.size(); }
    /// Equivalent to a loop over `children`, but prefetches them, which is faster on a large tree.
    template <class Visit> void forEachChild(const Visit& visit, std::size_t first = 0, std::size_t end = atEnd) const
    {
        constexpr std::size_t prefetchDistance = 6;
        constexpr std::size_t cacheLine = 64;
        for (std::size_t next = first, fetched = first; next < std::min(end, m_children.size()); ++next) {
            for (; fetched < std::min(next + prefetchDistance, m_children.size()); ++fetched) {
                for (std::size_t offset = 0; offset <= 5 * cacheLine; offset += cacheLine)
                    __builtin_prefetch(reinterpret_cast<const char*>(m_children[fetched].get()) + offset);
            }
            if (next + 2 < m_children.size()) {
                __builtin_prefetch(m_children[next + 2]->m_children.data());
                __builtin_prefetch(m_children[next + 2]->m_name.data());
            }
            visit(std::as_const(*m_children[next]));
        }
    }
    [[nodiscard]] Node& child(std::size_t index) { return *m_children[index]; }
    [[nodiscard]] const Node& child(std::size_t index) const { return *m_children[index]; }
    /// The node's index among its siblings, in amortized constant time.
    [[nodiscard]] std::size_t index() const;
    [[nodiscard]] std::size_t depth() const;
    /// Whether `node` is a descendant of this one. False for null and for this node itself.
    [[nodiscard]] bool isAncestorOf(const Node* node) const;
    [[nodiscard]] Node* findChildByName(std::string_view name);
    [[nodiscard]] Node* findFirst(std::string_view name, IncludeSelf self = IncludeSelf::No);
    [[nodiscard]] std::vector<Node*> findAll(std::string_view name, IncludeSelf self = IncludeSelf::No);

    // Tree changes. An index past the end means the end.

    /// Takes ownership. Returns null, and leaves `node` with the caller, if that would make a cycle.
    template <class T> T* insert(std::unique_ptr<T>&& node, std::size_t index)
    {
        T* borrowed = node.get();
        if (!borrowed || borrowed == this || borrowed->isAncestorOf(this)) return nullptr;
        insertOne(std::move(node), index);
        return borrowed;
    }
    template <class T> T* add(std::unique_ptr<T>&& node) { return insert(std::move(node), atEnd); }
    void addAll(std::vector<Ptr> nodes);
    /// Inserts many nodes in one pass. None may be an ancestor of this one.
    void insertAll(std::vector<Insertion> insertions);

    /// Detaches `child` and returns ownership, so it can be added again; null if it is not a direct child.
    [[nodiscard]] Ptr detach(const Node* child);
    [[nodiscard]] Ptr detachAt(std::size_t index);
    /// Detaches the distinct `nodes`, in one pass per parent, and returns them in the same order.
    [[nodiscard]] static std::vector<Ptr> detachAll(std::span<Node* const> nodes);
    /// Destroys a direct child, at the end of the pass if hooks are being called; false if it is not one.
    bool remove(const Node* child) { return child && child->m_parent == this && removeAt(child->index()); }
    bool removeAt(std::size_t index);
    void removeAllChildren();

    bool swapChildren(const Node* a, const Node* b);
    /// Moves a direct child so that it ends up at `index`.
    bool moveChild(const Node* child, std::size_t index);
    /// Fails without changes on a cycle, if this node has no parent, or for Keep::World under a singular `parent`.
    Result<> reparent(Node& parent, Keep keep = Keep::Local, std::size_t index = atEnd);
    /// Unlinks all the nodes, then inserts them, in one pass per parent. The result must be a tree.
    static void moveAll(std::span<const Move> moves);

    // Components

    /// Takes ownership. If the component's id is in use, a numeric suffix is appended.
    template <class T> T* addComponent(std::unique_ptr<T> component, std::size_t index = atEnd)
    {
        T* borrowed = component.get();
        attachComponent(std::move(component), index);
        return borrowed;
    }
    /// Returns ownership of the component; null if the node has none with that `id`.
    std::unique_ptr<Component> removeComponent(std::string_view id);
    [[nodiscard]] auto components()
    {
        return m_components | std::views::transform([](const auto& p) -> Component& { return *p; });
    }
    [[nodiscard]] auto components() const
    {
        return m_components | std::views::transform([](const auto& p) -> const Component& { return *p; });
    }
    [[nodiscard]] const Component* componentById(std::string_view id) const;
    /// As `componentById`. If a type was renamed, each of its names also finds a component whose id is another of them.
    [[nodiscard]] const Component* findComponent(std::string_view name) const;
    [[nodiscard]] std::size_t componentIndex(std::string_view id) const;
    /// `baseId` if no component has it, else the first unused valid id of `baseId` with the suffix 2, 3, and so on.
    [[nodiscard]] std::string findUnusedComponentId(std::string_view baseId) const;

    /// The first component, enabled or not, that derives from the base class `Interface` of a role; else null.
    template <class Interface> [[nodiscard]] const Interface* findInterface() const
    {
        for (const auto& candidate : m_components)
            if (const auto* found = candidate->template findInterface<Interface>()) return found;
        return nullptr;
    }
    template <class T> [[nodiscard]] auto getComponents() const
    {
        return components() | std::views::filter([](const Component& c) { return c.as<T>() != nullptr; }) |
               std::views::transform([](const Component& c) -> const T& { return static_cast<const T&>(c); });
    }
    template <class T> [[nodiscard]] const T* component() const
    {
        auto found = getComponents<T>();
        return found.empty() ? nullptr : &found.front();
    }
    template <class T> [[nodiscard]] T* component()
    {
        return const_cast<T*>(std::as_const(*this).template component<T>());
    }

    // The local transform. Angles are in radians.

    [[nodiscard]] const Transform& transform() const { return m_transform; }
    Node& setTransform(const Transform& transform);
    Node& setPosition(const glm::vec3& position);
    Node& setScale(const glm::vec3& scale);
    Node& setOrigin(const glm::vec3& origin);
    Node& setRotation(const glm::quat& rotation);
    /// Applied as Ry·Rx·Rz.
    Node& setAngles(const glm::vec3& angles);
    /// Applied as Rx·Ry·Rz.
    Node& setIntrinsicAngles(const glm::vec3& angles);
    Node& setAxisAngle(const glm::vec3& axis, float angle);
    /// x, y, xz and yz. A skew that is not `isValidSkew` changes nothing.
    Node& setSkew(const glm::vec4& angles);
    Node& setSkew(float xAndY) { return setSkew({xAndY, xAndY, 0, 0}); }
    Node& setMatrix(const glm::mat4& local);

    [[nodiscard]] Inherit inherit() const { return m_inherit; }
    Node& setInherit(Inherit inherit);
    [[nodiscard]] const glm::vec3& up() const { return m_up; }
    Node& setUp(const glm::vec3& up);
    /// Points -Z of a camera or a light, and +Z of any other node, at a point in the world.
    virtual Node& lookAt(const glm::vec3& target);
    /// The local transform that `lookAt` would give.
    [[nodiscard]] Transform computeLookAtTransform(const glm::vec3& target) const;

    [[nodiscard]] bool transformAutoUpdate() const { return !m_frozen; }
    /// False freezes the world matrix at its current value.
    Node& setTransformAutoUpdate(bool on);
    [[nodiscard]] std::optional<glm::mat4x3> frozenWorld() const;
    /// Restores a saved state. A frozen node with no matrix takes the one that the next transform pass gives it.
    void setFrozen(bool frozen, const std::optional<glm::mat4x3>& world);

    // The world transform

    /// Always current.
    [[nodiscard]] glm::mat4 worldTransform() const;
    /// The result of the last transform pass.
    [[nodiscard]] const glm::mat4& cachedWorldTransform() const { return m_world; }
    /// The world matrix in double precision, computed from the root, for deriving values that will be stored. With
    /// `cache`, ancestors that several calls share are computed once.
    [[nodiscard]] glm::dmat4 exactWorldTransform(WorldMatrixCache* cache = nullptr) const;
    /// The matrix that the local transform is relative to under `parent`, which may be null.
    [[nodiscard]] glm::dmat4 computeParentSpace(const Node* parent, WorldMatrixCache* cache = nullptr) const;
    [[nodiscard]] glm::vec3 worldPosition() const { return worldTransform()[3]; }
    [[nodiscard]] glm::quat worldRotation() const;
    [[nodiscard]] glm::vec3 worldScale() const;
    /// Whether the node's axes are parallel to the world's, so that its world bounds are as tight as its local bounds.
    [[nodiscard]] bool isAxisAligned() const;

    /// The transform pass, over the entire tree that contains this node. It visits only the changed subtrees and their
    /// ancestors, and returns the number of nodes visited.
    std::size_t updateTransformHierarchy() const; // NOLINT(modernize-use-nodiscard): the count is for diagnostics
    /// The world bounds of the subtree's geometry. Runs the transform pass if needed.
    [[nodiscard]] const BoundingBox& worldBounds() const;
    [[nodiscard]] const BoundingBox& cachedWorldBounds() const { return m_bounds; }
    /// Whether the subtree is in screen space, as of the last transform pass.
    [[nodiscard]] bool isOverlay() const { return m_overlay; }
    /// The spatial index over the children; null if there are few.
    [[nodiscard]] const ChildIndex* childIndex() const { return m_childIndex.get(); }

private:
    friend class ChildIndex;
    friend class Component;
    friend class Scene;

    /// The state that the next transform pass must recompute. If any bit is set, the parent has one set too.
    enum DirtyFlags : std::uint8_t { BoundsStale = 1, WorldStale = 2, LocalStale = 4, LocalBoundsStale = 8 };

    enum ChangeFlags : std::uint8_t { PropertiesChanged = 1, TransformChanged = 2, SubtreeChanged = 4 };

    void invalidate(unsigned dirtyFlags);
    /// Does nothing unless the node's scene tracks changes.
    void markChanged(unsigned flags) const;
    [[nodiscard]] BoundingBox boundsInParent() const { return m_overlay ? BoundingBox{} : m_bounds; }
    std::size_t updateSubtree(const glm::mat4& parentWorld, bool parentMoved, SubtreeSizeEstimate size) const;
    std::size_t updateChildrenInParallel() const;
    [[nodiscard]] glm::mat4 composeWorldMatrix(const glm::mat4& parentWorld, const glm::mat4x3& local) const;
    template <class T> Node& setPart(T Transform::* part, const T& value);

    void insertOne(Ptr node, std::size_t index);
    void linkChild(Node& child);
    void unlinkChild(Node& child);
    [[nodiscard]] static std::vector<Ptr> unlinkAll(std::span<Node* const> nodes);
    void setScene(Scene* scene);
    void attachComponent(std::unique_ptr<Component> component, std::size_t index);

    // The members that the transform pass accesses come first, for cache locality.
    mutable std::uint8_t m_stale = BoundsStale | WorldStale | LocalStale;
    mutable bool m_overlay = false;
    Inherit m_inherit = Inherit::Full;
    bool m_frozen = false;
    bool m_enabled = true;
    Presence m_presence = Presence::Present;
    bool m_visible = true;
    bool m_editorOnly = false;
    bool m_inherited;
    mutable std::uint32_t m_indexHint = 0;
    mutable std::uint32_t m_slot = 0; ///< in the parent's ChildIndex
    std::vector<Ptr> m_children;
    mutable std::unique_ptr<ChildIndex> m_childIndex;
    mutable glm::mat4x3 m_local{1};
    mutable BoundingBox m_localBounds; ///< the bounds of the node's components, in local space
    mutable glm::mat4 m_world{1};
    mutable BoundingBox m_bounds;

    std::string m_name;
    NodeId m_id;
    Node* m_parent = nullptr;
    Scene* m_scene = nullptr;
    std::vector<std::unique_ptr<Component>> m_components;
    mutable std::unique_ptr<glm::mat4x3> m_frozenWorld;
    std::unique_ptr<PrefabLink> m_link;
    Symbol m_layer;
    Transform m_transform;
    glm::vec3 m_up{0, 1, 0};
    int m_zIndex = 0;
};

} // namespace diorama
