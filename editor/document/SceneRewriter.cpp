#include "editor/document/SceneRewriter.h"

#include "model/scene/Traversal.h"

namespace diorama {

bool SceneRewriter::rewriteValue(Value& value)
{
    bool changed = false;
    value.forEach<AssetRef>([&](AssetRef& ref) { changed = rewriteAsset(ref) || changed; });
    return changed;
}

bool SceneRewriter::rewriteOverrides(NodeOverrides& overrides)
{
    bool changed = false;
    for (Value& value : std::views::values(overrides.values))
        changed = rewriteValue(value) || changed;
    for (std::shared_ptr<const Component>& component : overrides.addedComponents) {
        if (std::unique_ptr<Component> replacement = rewriteComponent(*component)) {
            component = std::move(replacement);
            changed = true;
        }
    }
    return changed;
}

std::unique_ptr<PrefabLink> SceneRewriter::rewriteLink(const PrefabLink& link)
{
    auto copy = std::make_unique<PrefabLink>(PrefabLink{link.source, link.overrides, link.base});
    bool changed = rewriteAsset(copy->source);
    for (NodeOverrides& overrides : std::views::values(copy->overrides))
        changed = rewriteOverrides(overrides) || changed;
    return changed ? std::move(copy) : nullptr;
}

bool SceneRewriter::affectsNode(const Node& node)
{
    if (node.link()) return rewriteLink(*node.link()) != nullptr;
    return !node.isInherited() && std::ranges::any_of(node.components(), [this](const Component& component) {
        return rewriteComponent(component) != nullptr;
    });
}

bool SceneRewriter::rewriteSubtree(Node& root)
{
    bool changed = false;
    walk(root, [&](Node& node) {
        if (node.isInherited()) return;
        if (std::unique_ptr<PrefabLink> link = node.link() ? rewriteLink(*node.link()) : nullptr) {
            node.setLink(std::move(link));
            changed = true;
        }
        const auto components = node.components();
        for (std::size_t index = 0; index < components.size() && !node.link(); ++index) {
            const Component& component = components[static_cast<std::ptrdiff_t>(index)];
            if (std::unique_ptr<Component> replacement = rewriteComponent(component)) {
                node.removeComponent(component.id());
                node.addComponent(std::move(replacement), index);
                changed = true;
            }
        }
    });
    return changed;
}

void SceneRewriter::rewriteEdits(Edits& edits)
{
    for (Edit& edit : edits) {
        if (auto* add = std::get_if<AddEdit>(&edit)) {
            for (AddEdit::Item& item : add->items)
                rewriteSubtree(*item.subtree);
        } else if (auto* set = std::get_if<SetEdit>(&edit)) {
            rewritePropertyPath(set->path);
            for (SetEdit::Item& item : set->items)
                rewriteValue(item.value);
        } else if (auto* components = std::get_if<SetComponentEdit>(&edit)) {
            for (SetComponentEdit::Item& item : components->items)
                if (auto replacement = item.component ? rewriteComponent(*item.component) : nullptr)
                    item.component = std::move(replacement);
        } else if (auto* overrides = std::get_if<SetOverridesEdit>(&edit)) {
            for (SetOverridesEdit::Item& item : overrides->items)
                rewriteOverrides(item.overrides);
        } else if (auto* contents = std::get_if<SetContentsEdit>(&edit)) {
            for (Node::Ptr& node : contents->nodes)
                rewriteSubtree(*node);
        }
    }
}

} // namespace diorama
