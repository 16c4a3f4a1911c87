#include "editor/operations/PropertyOperations.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

std::vector<const Node*> resolveDistinct(const Scene& scene, std::span<const NodeId> ids)
{
    std::vector<const Node*> nodes = resolveNodes(scene, ids);
    sortInTreeOrder(nodes);
    return nodes;
}

/// The value of `frozenWorld`: the current world matrix, or null if `autoUpdate` is true.
Value computeFrozenWorld(const Node& node, bool autoUpdate)
{
    if (autoUpdate) return {};
    const glm::mat4x3 world{node.worldTransform()};
    return ValueList(&world[0].x, &world[0].x + 12);
}

Result<EditBatch> createPropertyEdits(const Scene& scene, std::span<const NodeId> nodes, std::string_view path,
                                      const std::function<Value(const Value&)>& update,
                                      const std::filesystem::path& base, EditBuilder::OverrideScope scope)
{
    return catchError([&] {
        const auto targets = resolveNodes(scene, nodes);
        if (targets.empty()) return EditBatch{};
        EditBuilder edits{scene};
        for (const Node* node : targets) {
            const PropertyAddress address = locateProperty(*node, path).value();
            const Value value = update(address.getEffectiveValue());
            edits.set(*node, path, value, base, scope);
            if (path == "transformAutoUpdate" && value.as<bool>() != node->transformAutoUpdate())
                edits.set(*node, "frozenWorld", computeFrozenWorld(*node, value.as<bool>()));
        }
        const std::string description = describeNodes(targets);
        return edits.finish(path == "name"
                                ? TranslatableString::tr("Rename %1").arg(description)
                                : TranslatableString::tr("Set %1 of %2")
                                      .arg(getLabel(*locateProperty(*targets.front(), path)->property), description));
    });
}

} // namespace

Result<EditBatch> updateProperty(const Scene& scene, std::span<const NodeId> nodes, std::string_view path,
                                 const std::function<Value(const Value&)>& update, const std::filesystem::path& base)
{
    return createPropertyEdits(scene, nodes, path, update, base, EditBuilder::OverrideScope::ChangedMembers);
}

Result<EditBatch> setProperty(const Scene& scene, std::span<const NodeId> nodes, std::string_view path,
                              const Value& value, const std::filesystem::path& base)
{
    return createPropertyEdits(
        scene, nodes, path, [&](const Value&) { return value; }, base, EditBuilder::OverrideScope::WholeValue);
}

Result<EditBatch> addComponent(const Scene& scene, std::span<const NodeId> nodes, const Component& component,
                               bool renumber)
{
    return catchError([&] {
        const auto targets = resolveDistinct(scene, nodes);
        EditBuilder edits{scene};
        for (const Node* node : targets) {
            std::unique_ptr<Component> copy = component.clone();
            if (node->componentById(copy->id())) {
                if (!renumber)
                    throw Error{TranslatableString::tr(R"(node "%1" already has a component "%2")")
                                    .arg(node->id(), copy->id())};
                copy->setId(node->findUnusedComponentId(copy->id()));
            }
            edits.addComponent(*node, std::move(copy));
        }
        return edits.finish(
            TranslatableString::tr("Add %1 to %2").arg(getLabel(component.type()), describeNodes(targets)));
    });
}

Result<EditBatch> removeComponent(const Scene& scene, std::span<const NodeId> nodes, const std::string& id)
{
    return catchError([&] {
        const auto targets = resolveDistinct(scene, nodes);
        if (targets.empty()) return EditBatch{};
        EditBuilder edits{scene};
        for (const Node* node : targets) {
            if (!node->findComponent(id))
                throw Error{TranslatableString::tr(R"(node "%1" has no component "%2")").arg(node->id(), id)};
            edits.removeComponent(*node, node->findComponent(id)->id());
        }
        return edits.finish(TranslatableString::tr("Remove %1 from %2")
                                .arg(getLabel(targets.front()->findComponent(id)->type()), describeNodes(targets)));
    });
}

} // namespace diorama
