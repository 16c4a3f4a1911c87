#pragma once

#include "model/math/Ray.h"
#include "model/scene/FrameHooks.h"
#include "model/values/Property.h"

namespace diorama {

class AssetCollector;
class AssetSource;
class Component;
class Node;

/// How the core uses a component. ComponentInterfaces.h and Renderable.h have the base classes. Of a node's components,
/// the one with the earliest role gives the node its icon.
enum class ComponentRole : std::uint8_t { Geometry, Billboard, Drawable2D, Camera, Light, Canvas, Data };

/// How the editor shows the components of a type.
struct ComponentDisplayInfo {
    enum class Shape : std::uint8_t { None, Box, Sphere, Points };

    std::optional<glm::vec4> color{};
    std::string icon{};
    std::string tooltip{};
    Shape shape = Shape::None;
    std::string shapeField{};  ///< the field with the box's size, the sphere's radius or the path's points
    std::string centerField{}; ///< empty if a box or a sphere is centred on its node
};

/// Describes one kind of component. It outlives its components.
struct ComponentType {
    /// Appends the `enabled` property, which every component has.
    ComponentType(std::string_view typeName, TranslatableString typeLabel, std::vector<Property> fields,
                  std::function<std::unique_ptr<Component>()> factory);

    Symbol name;
    TranslatableString label; ///< empty where the name is its own label
    std::vector<Property> properties;
    std::function<std::unique_ptr<Component>()> create;
    ComponentRole role = ComponentRole::Data;
    bool isGenerator = false;
    bool changesImage = false;  ///< it affects rendering although its role is Data, as a mask does
    bool hasInvariant = false;  ///< its components override `checkInvariant`
    bool hasReferences = false; ///< to nodes
    bool builtin = false;
    bool passive = false;       ///< its components override none of the FrameHooks, so they are not scheduled
    bool isPlaceholder = false; ///< for a type that nothing declares
    bool imported = false;      ///< only the model importer creates it; users cannot usefully add it
    ComponentDisplayInfo displayInfo;
    std::vector<std::string> formerNames;
    Symbol similarType; ///< for a placeholder: the declared type that its name is probably a misspelling of

    /// Whether `typeName` is its name or a former one.
    [[nodiscard]] bool hasName(std::string_view typeName) const
    {
        return name.str() == typeName || std::ranges::contains(formerNames, typeName);
    }
};

class Generator;

/// Data or behaviour that is attached to a node.
class Component : public FrameHooks, public PropertyOwner {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Data;

    Component() = default;
    /// A copy belongs to no node.
    Component(const Component& other)
        : FrameHooks{other}, PropertyOwner{other}, m_id{other.m_id}, m_enabled{other.m_enabled}
    {
    }
    Component& operator=(const Component&) = delete;

    [[nodiscard]] virtual const ComponentType& type() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Component> clone() const = 0;

    /// This component, if it is a `T`; else null.
    template <class T> [[nodiscard]] const T* as() const
    {
        return &type() == &T::staticType() ? static_cast<const T*>(this) : nullptr;
    }

    /// This component, if it derives from the base class `Interface` of a role; else null.
    template <class Interface> [[nodiscard]] const Interface* findInterface() const
    {
        return type().role == Interface::componentRole ? static_cast<const Interface*>(this) : nullptr;
    }

    /// Unique within the node; the type's name unless set.
    [[nodiscard]] const std::string& id() const { return (m_id.empty() ? type().name : m_id).str(); }
    void setId(std::string_view id) { m_id = Symbol{id}; }

    [[nodiscard]] bool enabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    /// Records a change to its properties, for a scene that tracks changes. Descriptors and setters call it.
    void markChanged();
    [[nodiscard]] virtual std::string_view getIconName() const { return type().displayInfo.icon; }

    [[nodiscard]] Node* owner() { return m_owner; }
    [[nodiscard]] const Node* owner() const { return m_owner; }

    /// The bounds of the component's geometry, in its node's space.
    [[nodiscard]] virtual BoundingBox localBounds() const { return {}; }
    /// Replaces `nearest` if `ray`, in the node's space, hits at a smaller distance.
    virtual void cast(const Ray& /*ray*/, RayIntersection& /*nearest*/) const {}

    /// Calls `visit` with the corners of each triangle that rays would hit, in the node's space.
    virtual void forEachTriangle(const std::function<void(const glm::mat3&)>& /*visit*/) const {}
    /// As `forEachTriangle`, but it may skip those that do not intersect `box`, which is in the node's space.
    virtual void forEachTriangleInBox(const BoundingBox& /*box*/,
                                      const std::function<void(const glm::mat3&)>& visit) const
    {
        forEachTriangle(visit);
    }
    /// Whether its node's subtree is in screen space, and so excluded from the bounds of the node's ancestors.
    [[nodiscard]] virtual bool isOverlay() const { return false; }
    /// False if a mask clips the component at the world-space `point`.
    [[nodiscard]] virtual bool isPointUnmasked(const glm::vec3& /*point*/) const { return true; }
    /// Adds what a level needs beyond the assets that its properties name.
    virtual void collectAssets(AssetCollector& /*collector*/) const {}
    /// An edit after which this fails for more components than before is rejected. See `ComponentType::hasInvariant`.
    virtual Result<> checkInvariant() const { return {}; }
    /// Fails if the component's configuration is invalid.
    virtual Result<> check() const { return {}; }
    /// Describes what it uses in place of something that is unavailable, such as a font; empty if nothing.
    [[nodiscard]] virtual std::vector<std::string> listWarnings() const { return {}; }

    /// The asset source of the node's scene; outside a scene, the built-in assets.
    [[nodiscard]] AssetSource& assets() const;

protected:
    virtual void onAttach() {}
    virtual void onDetach() {}
    /// The node has entered a scene, or the scene's assets have changed.
    virtual void onAssetsChanged() {}
    /// Must be called when the result of `localBounds` changes.
    void invalidateBounds();

private:
    friend class Node;
    friend class Scene;

    Node* m_owner = nullptr;
    Symbol m_id;
    std::uint32_t m_listIndex = 0; ///< in the scene's list for its type
    bool m_enabled = true;
};

/// The base of a component `T` that has a `static const ComponentType& staticType()`.
template <class T, class Base = Component>
class ComponentOf : public Base { // NOLINT(bugprone-crtp-constructor-accessibility)
public:
    [[nodiscard]] const ComponentType& type() const override { return T::staticType(); }
    [[nodiscard]] std::unique_ptr<Component> clone() const override
    {
        return std::make_unique<T>(static_cast<const T&>(*this));
    }

protected:
    /// For a game's own component.
    static ComponentType define(std::string_view name, std::vector<Property> fields)
    {
        ComponentType type{name, {}, std::move(fields), [] { return std::make_unique<T>(); }};
        type.role = T::componentRole;
        type.isGenerator = std::is_base_of_v<Generator, T>;
        return type;
    }

    static ComponentType defineBehavior(std::string_view name, TranslatableString label, std::vector<Property> fields)
    {
        ComponentType type = define(name, std::move(fields));
        type.label = label;
        type.builtin = true;
        return type;
    }

    /// For a type whose components override none of the FrameHooks.
    static ComponentType defineBuiltin(std::string_view name, TranslatableString label, std::vector<Property> fields,
                                       ComponentDisplayInfo displayInfo = {})
    {
        ComponentType type = defineBehavior(name, label, std::move(fields));
        type.displayInfo = std::move(displayInfo);
        type.passive = true;
        return type;
    }
};

} // namespace diorama
