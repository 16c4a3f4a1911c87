#include "serialization/import/common/ModelIdentity.h"

#include "model/features/mesh/MeshComponent.h"
#include "model/prefab/References.h"
#include "model/scene/Traversal.h"

#include <charconv>
#include <format>

namespace diorama {
namespace {

std::string getIdStem(std::string_view name, std::size_t maxLength)
{
    std::string stem{name.substr(0, maxLength)};
    std::erase_if(stem, [](char letter) { return !isValidId({&letter, 1}); });
    return stem;
}

/// Removes a decimal number from the end of `text`, and then `separator`.
std::optional<std::size_t> popNumber(std::string_view& text, std::string_view separator)
{
    const std::size_t start = text.find_last_not_of("0123456789") + 1;
    std::size_t number = 0;
    if (std::from_chars(text.begin() + start, text.end(), number).ec != std::errc{} ||
        !text.substr(0, start).ends_with(separator))
        return std::nullopt;
    text = text.substr(0, start - separator.size());
    return number;
}

struct MeshSignature {
    static constexpr std::size_t hashLength = 8;

    std::string name;
    std::size_t index;
    std::string hash;

    [[nodiscard]] std::string toKey() const { return std::format("{}~{}-{}", name, index, hash); }

    static std::optional<MeshSignature> parseKey(std::string_view key)
    {
        if (key.size() <= hashLength || key[key.size() - hashLength - 1] != '-') return std::nullopt;
        std::string_view name = key.substr(0, key.size() - hashLength - 1);
        const std::optional<std::size_t> index = popNumber(name, "~");
        if (!index) return std::nullopt;
        return MeshSignature{std::string{name}, *index, std::string{key.substr(key.size() - hashLength)}};
    }
};

std::string computeMeshHash(const Mesh& mesh)
{
    std::string hashes;
    for (const Primitive& primitive : mesh.primitives) {
        const std::vector<glm::vec3>& positions = primitive.geometry->vertices().positions;
        hashes +=
            computeFingerprint({reinterpret_cast<const char*>(positions.data()), std::span{positions}.size_bytes()});
        hashes += primitive.materialOrDefault().name;
    }
    return computeFingerprint(hashes, MeshSignature::hashLength);
}

/// Hashes of what identifies a node, as they appear in its id.
struct NodeSignature {
    static constexpr std::size_t hashLength = 6;

    std::string name, path, mesh, position;
    std::size_t ordinal = 0;   ///< among the nodes with this name and path
    std::size_t groupSize = 0; ///< the number of nodes with this name and path

    [[nodiscard]] NodeId toId(std::string_view nodeName) const
    {
        return std::format("{}-{}{}{}{}-{}of{}", getIdStem(nodeName, 20), name, path, mesh, position, ordinal,
                           groupSize);
    }

    static std::optional<NodeSignature> parseId(std::string_view id)
    {
        const std::optional<std::size_t> groupSize = popNumber(id, "of");
        const std::optional<std::size_t> ordinal = groupSize ? popNumber(id, "-") : std::nullopt;
        if (!ordinal || id.size() <= 4 * hashLength) return std::nullopt;
        const auto getHash = [&](std::size_t index) {
            return std::string{id.substr(id.size() - (4 - index) * hashLength, hashLength)};
        };
        return NodeSignature{getHash(0), getHash(1), getHash(2), getHash(3), *ordinal, *groupSize};
    }
};

/// Finds the current node for an id from an earlier version of the model.
class NodeMatcher {
public:
    struct Entry {
        NodeSignature signature;
        std::string name;
        NodeId ordinalId; ///< as `ModelBuilder` assigned it
        NodeId parentOrdinalId;
        NodeId id{};
    };

    explicit NodeMatcher(std::vector<Entry> entries) : m_entries{std::move(entries)} {}

    std::optional<IdMatch> findFormerId(std::string_view formerId)
    {
        std::call_once(m_indexed, [this] { indexEntries(); });
        if (const auto found = m_aliases.find(NodeId{formerId}); found != m_aliases.end()) return found->second;
        const std::optional<NodeSignature> former = NodeSignature::parseId(formerId);
        if (!former) return std::nullopt;
        const std::optional<IdMatch> unmoved = matchByPosition(*former);
        return unmoved ? unmoved : matchByPath(*former);
    }

private:
    using Group = std::vector<const Entry*>;

    void indexEntries()
    {
        for (const Entry& entry : m_entries) {
            m_byPosition[entry.signature.name + entry.signature.position].push_back(&entry);
            m_byPath[entry.signature.name + entry.signature.path].push_back(&entry);
            m_aliases.emplace(entry.ordinalId, IdMatch{entry.id});
        }
        for (const Entry& entry : m_entries) {
            const bool isNameRepeated = entry.id != entry.ordinalId;
            // The id that it would have if its name were unique, or the reverse. Of several, the first is assumed.
            if (isNameRepeated && isValidId(entry.name)) m_aliases.emplace(entry.name, IdMatch{entry.id, true});
            const std::string path = isNameRepeated ? entry.name : entry.parentOrdinalId + '/' + entry.name;
            m_aliases.emplace(createOrdinalId(entry.name, path, 0), IdMatch{entry.id, isNameRepeated});
        }
    }

    static Group filterGroup(Group group, const NodeSignature& former, std::string NodeSignature::* hash)
    {
        std::erase_if(group, [&](const Entry* entry) { return entry->signature.*hash != former.*hash; });
        return group;
    }

    /// The only node of `group`, or else the one with the former ordinal.
    static std::optional<IdMatch> selectNode(const Group& group, const NodeSignature& former)
    {
        if (group.size() == 1) return IdMatch{group.front()->id};
        for (const Entry* entry : group)
            if (entry->signature.ordinal == former.ordinal) return IdMatch{entry->id, true};
        return std::nullopt;
    }

    /// The node has not moved, and has kept its path, its mesh or both.
    std::optional<IdMatch> matchByPosition(const NodeSignature& former)
    {
        const Group& candidates = m_byPosition[former.name + former.position];
        const Group samePath = filterGroup(candidates, former, &NodeSignature::path);
        if (const Group same = filterGroup(samePath, former, &NodeSignature::mesh); !same.empty())
            return selectNode(same, former);
        // Nodes often share the origin, so a match is the same node only if no sibling has been removed.
        for (const Group& group : {filterGroup(candidates, former, &NodeSignature::mesh), samePath})
            if (group.size() == 1 && group.front()->signature.groupSize == former.groupSize &&
                filterGroup(m_byPath[former.name + former.path], former, &NodeSignature::mesh).empty())
                return IdMatch{group.front()->id};
        return std::nullopt;
    }

    /// The node has moved. If its group has shrunk, it may have been deleted instead, so nothing matches.
    std::optional<IdMatch> matchByPath(const NodeSignature& former)
    {
        const Group& candidates = m_byPath[former.name + former.path];
        if (candidates.size() < former.groupSize) return std::nullopt;
        return selectNode(candidates.size() == 1 ? candidates : filterGroup(candidates, former, &NodeSignature::mesh),
                          former);
    }

    std::vector<Entry> m_entries;
    std::once_flag m_indexed;
    std::unordered_map<NodeId, IdMatch> m_aliases;
    std::unordered_map<std::string, Group> m_byPosition;
    std::unordered_map<std::string, Group> m_byPath;
};

void listSignatures(const Node& parent, const std::string& path, const glm::dmat4& parentWorld,
                    std::vector<NodeMatcher::Entry>& entries)
{
    const auto computeHash = [](std::string_view text) { return computeFingerprint(text, NodeSignature::hashLength); };
    for (const Node& node : parent.children()) {
        const glm::dmat4 world = parentWorld * node.transform().matrix();
        const glm::dvec3 millimeters = glm::round(glm::dvec3{world[3]} * 1000.0) + 0.0;
        const auto* component = node.component<MeshComponent>();
        std::string meshName{component ? component->source().part() : ""};
        if (const auto mesh = MeshSignature::parseKey(meshName)) meshName = mesh->name + mesh->hash;
        entries.push_back({{computeHash(node.name()), path, computeHash(meshName),
                            computeHash({reinterpret_cast<const char*>(&millimeters), sizeof millimeters})},
                           node.name(),
                           node.id(),
                           parent.id()});
        listSignatures(node, computeHash(path + '/' + node.name()), world, entries);
    }
}

Node::Ptr cloneWithIds(const Node& node, const IdMap& map)
{
    Node::Ptr clone = node.cloneAs(map(node.id()));
    for (Component& component : clone->components())
        remapReferences(component, map);
    for (const Node& child : node.children())
        clone->add(cloneWithIds(child, map));
    return clone;
}

} // namespace

NodeId createOrdinalId(std::string_view name, const std::string& path, std::size_t ordinal)
{
    return getIdStem(name, 40) + '-' + computeFingerprint(path + '/' + std::to_string(ordinal));
}

void assignStableMeshKeys(Model& model, std::span<const SourceMesh> meshes)
{
    struct NamedMesh {
        std::size_t index;
        MeshPtr mesh;
        std::string key;
        std::string hash{};
    };
    std::map<std::string, std::vector<NamedMesh>, std::less<>> byName;
    for (const auto& [index, source] : std::views::enumerate(meshes)) {
        if (!source.mesh) continue;
        std::string name = source.mesh->name;
        std::ranges::replace_if(name, [](char letter) { return std::string_view{"#/\\\0", 4}.contains(letter); }, '_');
        byName[name].push_back({static_cast<std::size_t>(index), source.mesh, source.key});
    }

    std::map<std::string, std::string, std::less<>> renamedKeys;
    for (auto& [name, group] : byName) {
        for (NamedMesh& entry : std::span{group}.first(group.size() > 1 ? group.size() : 0)) {
            entry.hash = computeMeshHash(*entry.mesh);
            const std::string key = MeshSignature{name, entry.index, entry.hash}.toKey();
            model.meshes[key] = model.meshes.extract(entry.key).mapped();
            renamedKeys[std::exchange(entry.key, key)] = key;
        }
    }
    if (!renamedKeys.empty()) {
        walk(*model.root, [&](Node& node) {
            auto* component = node.component<MeshComponent>();
            const auto renamed = component ? renamedKeys.find(component->source().part()) : renamedKeys.end();
            if (renamed != renamedKeys.end())
                component->setSource(AssetRef::createMeshRef(component->source().file(), renamed->second));
        });
    }

    model.findFormerMesh = [byName = std::move(byName), renamedKeys](std::string_view key) -> std::string {
        if (const auto renamed = renamedKeys.find(key); renamed != renamedKeys.end()) return renamed->second;
        const std::optional<MeshSignature> former = MeshSignature::parseKey(key);
        const auto group = former ? byName.find(former->name) : byName.end();
        if (group == byName.end()) return {};
        // A matching hash is the best match. A matching index alone means that the mesh was edited.
        const auto getScore = [&](const NamedMesh& entry) {
            const std::string hash = entry.hash.empty() ? computeMeshHash(*entry.mesh) : entry.hash;
            return (hash == former->hash ? 2 : 0) + (entry.index == former->index && group->second.size() > 1 ? 1 : 0);
        };
        const NamedMesh& best = *std::ranges::max_element(group->second, {}, getScore);
        return getScore(best) > 0 ? best.key : std::string{};
    };
}

void assignStableIds(Model& model)
{
    std::vector<NodeMatcher::Entry> entries;
    listSignatures(*model.root, computeFingerprint({}, NodeSignature::hashLength), glm::dmat4{1}, entries);
    std::unordered_map<std::string, std::size_t> nameCounts;
    std::unordered_map<std::string, std::size_t> groupSizes;
    for (NodeMatcher::Entry& entry : entries) {
        ++nameCounts[entry.name];
        entry.signature.ordinal = groupSizes[entry.signature.name + entry.signature.path]++;
    }
    std::unordered_map<NodeId, NodeId> newIds;
    for (NodeMatcher::Entry& entry : entries) {
        entry.signature.groupSize = groupSizes[entry.signature.name + entry.signature.path];
        entry.id = entry.ordinalId;
        if (nameCounts[entry.name] > 1) entry.id = newIds[entry.ordinalId] = entry.signature.toId(entry.name);
    }
    if (!newIds.empty()) {
        model.root = cloneWithIds(*model.root, [&](const NodeId& id) {
            const auto found = newIds.find(id);
            return found == newIds.end() ? id : found->second;
        });
    }
    model.findFormerId = [matcher = std::make_shared<NodeMatcher>(std::move(entries))](std::string_view formerId) {
        return matcher->findFormerId(formerId);
    };
}

} // namespace diorama
