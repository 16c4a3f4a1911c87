#include "serialization/level/Level.h"

#include "model/prefab/References.h"
#include "serialization/level/LevelAssets.h"
#include "serialization/level/LevelContainer.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/TypeDeclarations.h"

namespace diorama {

namespace {

Node::Ptr copyTree(const Node& node, const IdMap& map)
{
    Node::Ptr copy = node.cloneAs(map(node.id()));
    for (Component& component : copy->components())
        remapReferences(component, map);
    for (const Node& child : node.children())
        copy->add(copyTree(child, map));
    return copy;
}

} // namespace

Result<Level> Level::load(const Path& file, const ComponentTypes& gameTypes)
{
    const Result<std::string> bytes = readFile(file);
    if (!bytes) return bytes.error();
    Result<Level> level = fromBytes(bytes.value(), gameTypes);
    return level ? std::move(level) : level.error().at(getDisplayPath(file));
}

Result<Level> Level::fromBytes(std::string_view bytes, const ComponentTypes& gameTypes)
{
    return catchError([&] {
        const std::vector<std::string_view> sections = unpackSections(bytes);
        JsonDocument document{sections.back(), {}, JsonDocument::Encoding::Cbor};
        const Json manifest = document.parse();
        auto types = std::make_shared<ComponentTypes>();
        for (const Json type : manifest["components"].members())
            types->add(readComponentType(type, {}));
        types->addTypesFrom(gameTypes);

        const ReadContext context{types, readLevelAssets(manifest, sections)};
        const auto readTree = [&](Json indices) {
            std::vector<std::string_view> chunks;
            for (const Json index : indices.items())
                chunks.push_back(sections[index.index(sections.size())]);
            return readExpandedScene(chunks, context);
        };
        Level level;
        level.m_scene = readTree(manifest["scene"]);
        for (const Json prefab : manifest["prefabs"].members())
            level.m_prefabs[AssetRef{prefab.key()}.symbol()] = readTree(prefab);
        level.m_scene->updateTransformHierarchy();
        return level;
    });
}

Result<Node*> Level::spawn(const AssetRef& prefab, Node& parent) const
{
    const auto found = m_prefabs.find(prefab.symbol());
    if (found == m_prefabs.end())
        return Error{TranslatableString::tr("\"%1\" is not in the level; only prefabs that a component refers to are")
                         .arg(prefab.str())};
    const Node& root = found->second->root();
    const NodeId id = generateId();
    Node::Ptr copy = copyTree(root, [&](const NodeId& sourceId) {
        return joinId(id, getInstanceId(sourceId) == root.id() ? getTargetId(sourceId) : sourceId);
    });
    copy->setTransform({});
    return parent.add(std::move(copy));
}

} // namespace diorama
