// Node's identity, queries and components. Tree changes are in NodeChildren.cpp, and transforms in NodeTransform.cpp.
#include "model/scene/Node.h"

#include "model/scene/ChildIndex.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

namespace diorama {

Node::Node(NodeOptions options)
    : m_inherited{options.id.contains('/')}, m_name{std::move(options.name)},
      m_id{options.id.empty() ? generateId() : std::move(options.id)}, m_transform{options.transform}
{
}

Node::~Node()
{
    for (Component& component : components())
        component.onDetach();
}

Node::Ptr Node::cloneAs(NodeId id) const
{
    Ptr copy = create({.id = std::move(id)});
    copy->copyUnknownKeys(*this);
    copy->assignProperties(*this);
    return copy;
}

void Node::assignProperties(const Node& other)
{
    m_name = other.m_name;
    m_inherit = other.m_inherit;
    m_enabled = other.m_enabled;
    m_visible = other.m_visible;
    m_editorOnly = other.m_editorOnly;
    m_up = other.m_up;
    m_layer = other.m_layer;
    m_zIndex = other.m_zIndex;
    setFrozen(other.m_frozen, other.frozenWorld());
    m_transform = other.m_transform;
    m_local = other.m_local;
    m_stale = static_cast<std::uint8_t>((m_stale & ~LocalStale) | (other.m_stale & LocalStale));
    while (!m_components.empty())
        removeComponent(m_components.back()->id());
    for (const Component& component : other.components())
        addComponent(component.clone());
}

void Node::setLink(std::unique_ptr<PrefabLink> link)
{
    if (m_scene) m_scene->unregisterNode(*this);
    m_link = std::move(link);
    if (m_scene) m_scene->registerNode(*this);
}

bool Node::presentInHierarchy() const
{
    return !findAncestor(this, [](const Node& node) { return !node.isPresent(); });
}

ComponentRole Node::getPrimaryRole() const
{
    ComponentRole role = ComponentRole::Data;
    for (const Component& component : components())
        role = std::min(role, component.type().role);
    return role;
}

void Node::setEnabled(bool enabled)
{
    m_enabled = enabled;
    markChanged(SubtreeChanged);
}

void Node::setVisible(bool visible)
{
    m_visible = visible;
    markChanged(SubtreeChanged);
}

void Node::markChanged(unsigned flags) const
{
    if (m_scene && m_scene->m_tracksChanges) m_scene->m_trackedNodes[this] |= flags;
}

bool Node::enabledInHierarchy() const
{
    return !findAncestor(this, [](const Node& node) { return !node.enabled() || !node.isPresent(); });
}

bool Node::visibleInHierarchy() const
{
    return !findAncestor(this, [](const Node& node) { return !node.visible(); });
}

std::size_t Node::depth() const
{
    std::size_t depth = 0;
    for (const Node* node = m_parent; node; node = node->m_parent)
        ++depth;
    return depth;
}

bool Node::isAncestorOf(const Node* node) const
{
    return node && !m_children.empty() &&
           findAncestor(node->m_parent, [this](const Node& ancestor) { return &ancestor == this; });
}

Node* Node::findChildByName(std::string_view name)
{
    const auto found = std::ranges::find(m_children, name, &Node::m_name);
    return found == m_children.end() ? nullptr : found->get();
}

Node* Node::findFirst(std::string_view name, IncludeSelf self)
{
    if (self == IncludeSelf::Yes && m_name == name) return this;
    for (Node& node : children())
        if (Node* found = node.findFirst(name, IncludeSelf::Yes)) return found;
    return nullptr;
}

std::vector<Node*> Node::findAll(std::string_view name, IncludeSelf self)
{
    std::vector<Node*> found;
    walk(*this, [&](Node& node) {
        if (node.m_name == name && (&node != this || self == IncludeSelf::Yes)) found.push_back(&node);
    });
    return found;
}

void Node::attachComponent(std::unique_ptr<Component> component, std::size_t index)
{
    if (componentById(component->id())) component->setId(findUnusedComponentId(component->id()));
    const auto position = m_components.begin() + static_cast<std::ptrdiff_t>(std::min(index, m_components.size()));
    Component& added = **m_components.insert(position, std::move(component));
    added.m_owner = this;
    if (m_scene) m_scene->registerComponent(added);
    invalidate(LocalBoundsStale);
    added.onAttach();
}

std::unique_ptr<Component> Node::removeComponent(std::string_view id)
{
    const std::size_t index = componentIndex(id);
    if (index == m_components.size()) return nullptr;
    std::unique_ptr<Component> component = std::move(m_components[index]);
    m_components.erase(m_components.begin() + static_cast<std::ptrdiff_t>(index));
    component->onDetach();
    if (m_scene) m_scene->unregisterComponent(*component);
    component->m_owner = nullptr;
    invalidate(LocalBoundsStale);
    return component;
}

std::size_t Node::componentIndex(std::string_view id) const
{
    return static_cast<std::size_t>(std::ranges::find(m_components, id, &Component::id) - m_components.begin());
}

const Component* Node::componentById(std::string_view id) const
{
    const std::size_t index = componentIndex(id);
    return index < m_components.size() ? m_components[index].get() : nullptr;
}

const Component* Node::findComponent(std::string_view name) const
{
    if (const Component* exact = componentById(name)) return exact;
    for (const Component& component : components())
        if (component.type().hasName(name) && component.type().hasName(component.id())) return &component;
    return nullptr;
}

std::string Node::findUnusedComponentId(std::string_view baseId) const
{
    std::string id{baseId};
    for (int number = 2; componentById(id); ++number)
        id = toValidId(baseId, std::to_string(number));
    return id;
}

} // namespace diorama
