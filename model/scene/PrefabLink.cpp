#include "model/scene/PrefabLink.h"

#include "model/scene/Traversal.h"

namespace diorama {

std::size_t NodeOverrides::findAddedComponentIndex(std::string_view component) const
{
    return static_cast<std::size_t>(std::ranges::find(addedComponents, component, &Component::id) -
                                    addedComponents.begin());
}

bool NodeOverrides::hasTransformValues() const
{
    return std::ranges::any_of(std::views::keys(values), isTransformPath);
}

void NodeOverrides::eraseValues(std::string_view path)
{
    std::erase_if(values, [&](const auto& entry) { return hasPathPrefix(entry.first, path, '.'); });
}

void mergeOverrides(NodeOverrides& target, NodeOverrides& source)
{
    target.usesModelPivot = std::exchange(source.usesModelPivot, false) || target.usesModelPivot;
    target.values.merge(source.values);
    std::erase_if(source.values, [&](const auto& entry) { return target.values.at(entry.first) == entry.second; });
    std::erase_if(source.addedComponents, [&](const auto& component) {
        const bool isFree = target.findAddedComponentIndex(component->id()) == target.addedComponents.size();
        if (isFree) target.addedComponents.push_back(component);
        return isFree;
    });
    target.removedComponents.insert_range(std::exchange(source.removedComponents, {}));
    target.removed = std::exchange(source.removed, false) || target.removed;
    if (target.parent.empty()) std::swap(target.parent, source.parent);
    if (target.children.empty()) std::swap(target.children, source.children);
}

const NodeOverrides& PrefabLink::getOverrides(std::string_view target) const
{
    static const NodeOverrides none;
    const auto found = overrides.find(target);
    return found == overrides.end() ? none : found->second;
}

std::string_view getInstanceId(std::string_view id) { return id.substr(0, id.find('/')); }

std::string_view getTargetId(std::string_view id)
{
    const std::size_t slash = id.find('/');
    return slash == std::string_view::npos ? rootTarget : id.substr(slash + 1);
}

NodeId joinId(std::string_view instance, std::string_view target)
{
    if (target == rootTarget) return NodeId{instance};
    NodeId id(instance.size() + 1 + target.size(), '/');
    std::ranges::copy(target, std::ranges::copy(instance, id.begin()).out + 1);
    return id;
}

bool hasPathPrefix(std::string_view path, std::string_view prefix, char separator)
{
    return path.starts_with(prefix) && (path.size() == prefix.size() || path[prefix.size()] == separator);
}

const Node* findOwningInstance(const Node& node)
{
    if (!node.isInherited()) return node.link() ? &node : nullptr;
    return findAncestor(node.parent(), [id = getInstanceId(node.id())](const Node& ancestor) {
        return ancestor.link() && ancestor.id() == id;
    });
}

bool isTransformPath(std::string_view path)
{
    const std::size_t dot = path.find('.');
    const std::string_view key = path.substr(0, dot);
    const bool isAxisOrVector = dot == std::string_view::npos || path.size() - dot <= 3;
    return isAxisOrVector &&
           (key == "position" || key == "rotation" || key == "scale" || key == "skew" || key == "origin");
}

Node& addPlaceholderNode(Node& instance, NodeId id)
{
    Node::Ptr node = Node::create({.id = std::move(id)});
    node->setPresence(Presence::Missing);
    return *instance.add(std::move(node));
}

} // namespace diorama
