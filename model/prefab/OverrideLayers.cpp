#include "model/prefab/OverrideLayers.h"

namespace diorama {
namespace {

const Node* getSource(const Node* instance, std::string_view id)
{
    const PrefabSnapshot* snapshot = instance ? instance->link()->snapshot.get() : nullptr;
    const PrefabSnapshot::Entry* entry = snapshot ? snapshot->find(getTargetId(id)) : nullptr;
    return entry ? entry->node : nullptr;
}

} // namespace

const Node* findSourceNode(const Node& node) { return getSource(findOwningInstance(node), node.id()); }

std::vector<OverrideLayer> getOverrideLayers(const Node& node)
{
    std::vector<OverrideLayer> layers;
    for (const Node* next = &node; next; next = findSourceNode(*next))
        layers.push_back({next, findOwningInstance(*next)});
    return layers;
}

bool hasModelPivot(const Node& instance, const Node& source)
{
    if (source.transform().origin == glm::vec3{0}) return false;
    const Node* next = findSourceNode(source);
    if (!next) return isModelFile(instance.link()->source.str());
    return next->transform().origin == source.transform().origin && hasModelPivot(*findOwningInstance(source), *next);
}

const PrefabLink* findNearestLink(const Node& node)
{
    for (const Node* next = &node; next; next = findSourceNode(*next))
        if (next->link()) return next->link();
    return nullptr;
}

NodeId findIdInLayer(std::span<const OverrideLayer> layers, std::size_t depth, NodeId id)
{
    for (const OverrideLayer& layer : layers.first(depth)) {
        const Node* source = getInstanceId(id) == layer.instance->id() ? getSource(layer.instance, id) : nullptr;
        if (!source) return {};
        id = source->id();
    }
    return id;
}

} // namespace diorama
