#include "serialization/export/GltfRigs.h"

#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"

namespace diorama {

GltfRigs::GltfRigs(const Scene& scene, GltfWriter& writer) : m_scene{scene}, m_writer{writer}
{
    const auto addTargets = [this](const std::vector<NodeRef>& refs) {
        for (const NodeRef& ref : refs)
            if (const Node* node = findExportedNode(ref)) m_nodeIndices.try_emplace(node);
    };
    for (const Component* skin : scene.allComponents(SkinComponent::staticType()))
        addTargets(skin->as<SkinComponent>()->joints);
    for (const Component* rig : scene.allComponents(AnimationComponent::staticType()))
        addTargets(rig->as<AnimationComponent>()->targets);
}

const Node* GltfRigs::findExportedNode(const NodeRef& ref) const
{
    const Node* node = m_scene.find(ref.id);
    return findAncestor(node, [](const Node& ancestor) { return !ancestor.isExported(); }) ? nullptr : node;
}

std::optional<std::size_t> GltfRigs::addSkin(const Node& node, const Mesh& mesh)
{
    if (!mesh.sourceData || !mesh.sourceData->skin) return std::nullopt;
    const Skin& skin = *mesh.sourceData->skin;
    const auto* component = node.component<SkinComponent>();
    if (!component || !component->enabled() || component->joints.size() != skin.pose.size()) return std::nullopt;

    SkinEntry entry{skin.name, skin.serial, {}, 0};
    std::vector<glm::mat4> inverseBinds = skin.inverseBinds;
    const glm::dmat4 world = node.exactWorldTransform();
    for (std::size_t i = 0; i < skin.pose.size(); ++i) {
        const Node* joint = findExportedNode(component->joints[i]);
        if (!joint || std::ranges::count(entry.joints, joint) > 0) return std::nullopt;
        entry.joints.push_back(joint);

        // If the mesh and a joint were moved independently, adjust the bind matrix so the pose matches the viewport.
        const glm::dmat4 jointWorld = joint->exactWorldTransform();
        if (isSingular(jointWorld) || isSingular(world)) continue;
        const glm::mat4 bind{glm::mat4x3{glm::inverse(jointWorld) * world * glm::dmat4{skin.pose[i]}}};
        for (int column = 0; column < 4; ++column)
            if (glm::distance(bind[column], skin.inverseBinds[i][column]) > 1e-4F * glm::length(bind[column]))
                inverseBinds[i] = bind;
    }
    entry.inverseBinds = m_writer.addMatrices(inverseBinds);
    return m_skins.try_emplace(std::move(entry), m_skins.size()).first->second;
}

std::vector<std::string> GltfRigs::getTargets(const Animation::Channel& channel, const Node* node)
{
    const std::string& path = channel.path;
    const auto formatPointerTarget = [this](const std::string& list, std::size_t index, const std::string& subpath) {
        JsonWriter out;
        out.beginObject()
            .key("path")
            .string("pointer")
            .key("extensions")
            .beginObject()
            .key(m_writer.use("KHR_animation_pointer"));
        return out.beginObject()
            .key("pointer")
            .string(list + std::to_string(index) + '/' + subpath)
            .endObject()
            .endObject()
            .endObject()
            .take();
    };
    const auto formatNodeTarget = [&](std::size_t index) {
        return JsonWriter{}.beginObject().key("node").integer(index).key("path").string(path).endObject().take();
    };
    std::vector<std::string> targets;
    for (const std::size_t material : m_writer.getMaterialIndices(channel.material.get()))
        targets.push_back(formatPointerTarget("/materials/", material, path));
    if (!node) return targets;

    const NodeIndices& indices = m_nodeIndices.at(node);
    const std::string subpath = path.substr(path.find('/') + 1);
    if (path == "translation" || path == "rotation" || path == "scale") return {formatNodeTarget(indices.outer)};
    if (path == "weights") {
        const std::size_t keyCount = channel.times->count() * (channel.interpolation == "CUBICSPLINE" ? 3 : 1);
        if (indices.morphTargets * keyCount == channel.values->values.size()) return {formatNodeTarget(indices.inner)};
    } else if (path.starts_with("camera/")) {
        if (indices.camera) return {formatPointerTarget("/cameras/", *indices.camera, subpath)};
    } else if (path.starts_with("light/")) {
        if (indices.light)
            return {formatPointerTarget("/extensions/KHR_lights_punctual/lights/", *indices.light, subpath)};
    } else {
        return {formatPointerTarget("/nodes/", indices.inner, path)};
    }
    return {};
}

void GltfRigs::finish()
{
    std::vector<const SkinEntry*> skins(m_skins.size());
    for (const auto& [skin, index] : m_skins)
        skins[index] = &skin;
    for (const SkinEntry* skin : skins) {
        JsonWriter out;
        out.beginObject().key("inverseBindMatrices").integer(skin->inverseBinds);
        if (!skin->name.empty()) out.key("name").string(skin->name);
        out.key("joints").beginArray();
        for (const Node* joint : skin->joints)
            out.integer(m_nodeIndices.at(joint).inner);
        m_writer.addSkin(out.endArray().endObject().text());
    }
    for (const AnimationComponent* component : m_animated) {
        const auto loaded = m_scene.assets().load(animationAssets, component->source);
        const auto animations = loaded ? loaded.value() : nullptr;
        if (!animations) continue;
        std::unordered_map<std::string_view, const Node*> nodes;
        for (std::size_t i = 0; i < std::min(component->tracks.size(), component->targets.size()); ++i)
            nodes[component->tracks[i]] = findExportedNode(component->targets[i]);
        for (const Animation& animation : animations->all)
            m_writer.addAnimation(animation, component->owner()->id(), [&](const Animation::Channel& channel) {
                return getTargets(channel, nodes[channel.track]);
            });
    }
}

} // namespace diorama
