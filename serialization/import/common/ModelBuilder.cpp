#include "serialization/import/common/ModelBuilder.h"

#include "model/core/Limits.h"
#include "model/core/Progress.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/features/rig/RigComponents.h"
#include "model/math/Color.h"
#include "model/math/Ray.h"
#include "model/math/Rotation.h"
#include "serialization/import/common/MeshDeformation.h"
#include "serialization/import/common/ModelIdentity.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

namespace {
std::string createUniqueKey(std::string name, std::size_t index, std::set<std::string>& used)
{
    // Saving replaces bytes that are not UTF-8, which must not make two keys equal.
    name = parseValue(toJsonText(name))->as<std::string>();
    std::ranges::replace_if(name, [](char c) { return c == '#' || c == '/' || c == '\\' || c == '\0'; }, '_');
    if (name.empty()) name = std::to_string(index);
    if (used.contains(name)) name += '~' + std::to_string(index);
    while (!used.insert(name).second)
        name += '~';
    return name;
}
} // namespace

Transform createTransformFromTrs(const glm::vec3& translation, const glm::vec4& rotation, const glm::vec3& scale)
{
    if (glm::vec3{rotation} == glm::vec3{0}) return {.position = translation, .scale = scale};
    const glm::dmat3 matrix =
        glm::mat3_cast(glm::normalize(glm::dquat{rotation.w, rotation.x, rotation.y, rotation.z}));
    return {.position = translation, .rotationDegrees = computeNearestAngles(matrix, {}), .scale = scale};
}

ModelBuilder::ModelBuilder(Path file, ModelUse use, std::span<const std::string_view> names)
    : m_file{std::move(file)}, m_use{use}, m_expectedNodeCount{names.size()}
{
    m_model.root = Node::create({.id = "root", .name = getTitle(m_file)});
    if (use != ModelUse::Link) return;
    for (const std::string_view name : names)
        ++m_nameCounts[name];
}

NodeId ModelBuilder::createIdFromName(std::string_view name, const NodeId& parent)
{
    const bool unique = m_nameCounts[name] == 1;
    if (unique && isValidId(name) && m_ids.emplace(name).second) return NodeId{name};
    const std::string path = unique ? std::string{name} : parent + '/' + std::string{name};
    for (;;) {
        NodeId id = createOrdinalId(name, path, m_ordinals[path]++);
        if (m_ids.insert(id).second) return id;
    }
}

void ModelBuilder::addMesh(std::string name, std::vector<Primitive> primitives, MeshDeformationData sourceData)
{
    Entry entry{createUniqueKey(name, m_meshes.size(), m_meshKeys), nullptr, {}};
    if (!primitives.empty()) {
        entry.mesh = m_model.meshes[entry.key] =
            createPosedMesh({std::move(name), std::move(primitives)}, std::move(sourceData));
        entry.ref = AssetRef::createMeshRef(m_file, entry.key);
    }
    m_meshes.push_back(std::move(entry));
}

Node& ModelBuilder::addNode(Node& parent, std::size_t depth, std::string_view name, const Transform& transform,
                            std::string_view preferredId)
{
    if (++m_nodeCount > limits::nodes)
        throw Error{TranslatableString::tr("more nodes than the limit of %1").arg(limits::nodes)};
    if (depth > limits::treeDepth)
        throw Error{TranslatableString::tr("the tree is deeper than the limit of %1 levels").arg(limits::treeDepth)};
    if (!transform.isFinite()) throw Error{TranslatableString::tr("contains a number that is not finite")};
    Progress::reportStep(m_nodeCount, m_expectedNodeCount);
    NodeId id = m_use == ModelUse::Link ? createIdFromName(name, parent.id()) : NodeId{};
    if (m_use == ModelUse::Import && isValidId(preferredId) && m_ids.emplace(preferredId).second) id = preferredId;
    return *parent.add(Node::create({.id = std::move(id), .name = std::string{name}, .transform = transform}));
}

void ModelBuilder::attachMesh(Node& node, std::size_t mesh)
{
    Entry& entry = m_meshes[mesh];
    if (!entry.mesh) return;
    if (entry.poses.empty()) entry.poses.emplace_back(entry.mesh, entry.ref);
    node.addComponent(std::make_unique<MeshComponent>(entry.ref), 0);
}

void ModelBuilder::tintMesh(Node& node, std::size_t mesh, const glm::vec4& tint)
{
    if (!m_meshes[mesh].mesh) return;
    const std::vector<Primitive>& primitives = m_meshes[mesh].mesh->primitives;
    const glm::vec4 color = primitives.front().materialOrDefault().baseColor;
    if (std::ranges::all_of(
            primitives, [&](const Primitive& primitive) { return primitive.materialOrDefault().baseColor == color; }))
        node.component<MeshComponent>()->setMaterial({.color = toSrgb(color * tint)});
    else
        addNote(TranslatableString::tr("the instance attribute %1 is left out").arg("_COLOR_0"));
}

void ModelBuilder::attachPosedMesh(Node& node, std::size_t mesh, std::vector<float> weights, std::optional<Skin> skin,
                                   std::span<Node* const> joints)
{
    Entry& entry = m_meshes[mesh];
    if (!entry.mesh) return;
    MeshDeformationData sourceData = entry.mesh->sourceData ? *entry.mesh->sourceData : MeshDeformationData{};
    if (!weights.empty()) sourceData.weights = std::move(weights);
    sourceData.skin = std::move(skin);
    auto rig = std::make_unique<SkinComponent>();
    // glTF ignores the transform of a skinned node, while Diorama applies the node's transform to every mesh.
    const glm::dmat4 toNode = computeRegularizedInverse(node.exactWorldTransform());
    for (std::size_t i = 0; i < joints.size(); ++i) {
        sourceData.skin->pose.emplace_back(toNode * joints[i]->exactWorldTransform() *
                                           glm::dmat4{sourceData.skin->inverseBinds[i]});
        rig->joints.push_back({joints[i]->id()});
    }

    auto pose = std::ranges::find_if(entry.poses, [&](const auto& candidate) {
        return candidate.first->sourceData && *candidate.first->sourceData == sourceData;
    });
    if (pose == entry.poses.end()) {
        // The first pose uses the mesh's key.
        const std::string key = entry.poses.empty()
                                    ? entry.key
                                    : createUniqueKey(entry.key + '@' + node.name(), entry.poses.size(), m_meshKeys);
        pose = entry.poses.emplace(pose, m_model.meshes[key] = createPosedMesh(*entry.mesh, std::move(sourceData)),
                                   AssetRef::createMeshRef(m_file, key));
    }
    node.addComponent(std::make_unique<MeshComponent>(pose->second), 0);
    if (pose->first->sourceData && pose->first->sourceData->skin) node.addComponent(std::move(rig));
}

std::string ModelBuilder::getTrack(const Node& node)
{
    const auto [entry, isNew] = m_tracks.try_emplace(&node);
    if (isNew) entry->second = createUniqueKey(node.name(), m_tracks.size(), m_trackKeys);
    return entry->second;
}

Model ModelBuilder::finish(Animations animations)
{
    std::erase_if(animations.all, [](const Animation& animation) { return animation.channels.empty(); });
    if (!animations.all.empty()) {
        std::map<std::string, NodeId> targets;
        for (const auto& [node, track] : m_tracks)
            targets[track] = node->id();
        AnimationComponent& component = *root().addComponent(std::make_unique<AnimationComponent>());
        component.source = AssetRef{m_file.generic_string()};
        for (const auto& [track, id] : targets) {
            component.tracks.push_back(track);
            component.targets.push_back({id});
        }
    }
    m_model.animations = std::make_shared<Animations>(std::move(animations));
    m_model.notes = {m_notes.begin(), m_notes.end()};
    if (m_use != ModelUse::Import) {
        std::vector<SourceMesh> meshes;
        meshes.reserve(m_meshes.size());
        for (const Entry& entry : m_meshes)
            meshes.push_back({entry.key, entry.mesh});
        assignStableMeshKeys(m_model, meshes);
    }
    if (m_use == ModelUse::Link) assignStableIds(m_model);
    return std::move(m_model);
}

} // namespace diorama
