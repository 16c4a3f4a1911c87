#include "serialization/export/LevelWriter.h"

#include "model/core/Parallel.h"
#include "model/core/Progress.h"
#include "model/scene/Renderable.h"
#include "model/scene/Traversal.h"
#include "serialization/json/Cbor.h"
#include "serialization/level/LevelAssets.h"
#include "serialization/level/LevelContainer.h"
#include "serialization/scene/NodeWriter.h"
#include "serialization/scene/TypeDeclarations.h"

namespace diorama {

namespace {

class LevelPacker {
public:
    LevelPacker(AssetSource& source, const Path& base) : m_base{base}, m_assets{source, base, m_sections} {}

    std::string pack(const Scene& scene, const PrefabLookup& findPrefab)
    {
        JsonWriter manifest{m_base};
        addTree(manifest.beginObject().key("scene"), scene);
        manifest.key("prefabs").beginObject();
        for (std::size_t next = 0; next < m_prefabs.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const AssetRef prefab = m_prefabs[next];
            if (const Result<const Scene*> loaded = findPrefab(prefab))
                addTree(manifest.key(prefab.relativeTo(m_base)), *loaded.value());
        }
        manifest.endObject().key("components").beginObject();
        for (const auto& [name, type] : m_types)
            writeComponentType(manifest.key(name), *type);
        m_assets.writeMembers(manifest.endObject());
        m_sections.push_back(toCbor(manifest.endObject().text()));
        return packSections(m_sections);
    }

private:
    void addTree(JsonWriter& manifest, const Scene& scene)
    {

        if (!scene.root().isExported())
            throw Error{TranslatableString::tr("the root is editor-only, so there is nothing to export")};
        scene.waitForGenerators();
        scene.updateTransformHierarchy();
        std::vector<const Node*> nodes;
        walk(scene.root(), [&](const Node& node) {
            if (!node.isExported()) return false;
            nodes.push_back(&node);
            for (const Component& component : node.components())
                addComponentAssets(component);
            return true;
        });

        // Nodes are stored in chunks, so that they can be written and read in parallel.
        constexpr std::size_t nodesPerChunk = 2048;
        const std::size_t first = m_sections.size();
        m_sections.resize(first + (nodes.size() + nodesPerChunk - 1) / nodesPerChunk);
        runParallelFor(m_sections.size() - first, [&](std::size_t chunk) {
            Progress::report(static_cast<double>(chunk * nodesPerChunk) / static_cast<double>(nodes.size()));
            const Progress suppressedProgress;
            JsonWriter out{m_base};
            out.beginObject().key("nodes").beginArray();
            for (const Node* node : nodes | std::views::drop(chunk * nodesPerChunk) | std::views::take(nodesPerChunk))
                writeExpandedNode(out, *node,
                                  m_generatedComponents.contains(node) ? m_generatedComponents.at(node).text() : "");
            m_sections[first + chunk] = toCbor(out.endArray().endObject().text());
        });
        manifest.beginArray();
        for (std::size_t index = first; index < m_sections.size(); ++index)
            manifest.integer(index);
        manifest.endArray();
    }

    void addComponentAssets(const Component& component)
    {
        const ComponentType& type = component.type();
        if ((!type.builtin || type.isGenerator) && !type.isPlaceholder) m_types.emplace(type.name.str(), &type);
        if (type.isGenerator) {
            addGeneratedMeshes(component);
        } else if (const auto* renderable = component.findInterface<Renderable>()) {
            forEachDrawItem(component, [this](const DrawItem& item) { m_assets.addAsset(meshAssets, item.source); });
            if (!renderable->hasMaterialOverrides()) return; // as for nearly all meshes
        }
        component.collectAssets(m_assets);
        for (const Property& property : type.properties) {
            if (!property.type.containsKind(ValueKind::Asset) || (property.relevant && !property.relevant(component)))
                continue;
            property.get(component).forEach<AssetRef>(
                [&](const AssetRef& ref) { addAsset(ref, property.type.assetKind); });
        }
    }

    /// A project's field may refer to any file. Files without a runtime codec are not packed; the game loads them.
    void addAsset(const AssetRef& ref, AssetKind kind)
    {
        switch (inferAssetKind(ref, kind)) {
        case AssetKind::Mesh: return m_assets.addAsset(meshAssets, ref);
        case AssetKind::Material: return m_assets.addAsset(materialAssets, ref);
        case AssetKind::Image: return m_assets.addAsset(imageAssets, ref);
        case AssetKind::Prefab:
            if (m_listedPrefabs.insert(ref.symbol()).second) m_prefabs.push_back(ref);
            return;
        case AssetKind::Animations: return;
        case AssetKind::Any:
            if (const AssetCodec* codec = AssetRegistry::getInstance().findCodecForFile(ref.str()))
                m_assets.addAsset(*codec->type, ref);
        }
    }

    /// A level stores each generated mesh as a `mesh` component after its generator, so any game can draw it.
    void addGeneratedMeshes(const Component& generator)
    {
        static const std::vector<Property> materialProperties = MaterialOverrideComponent::materialAssetProperties();
        std::size_t count = 0;
        forEachDrawItem(generator, [&](const DrawItem& item) {
            JsonWriter& out = m_generatedComponents.try_emplace(generator.owner(), m_base).first->second;
            out.beginObject().key("type").string("mesh");
            out.key("id").string(generator.owner()->findUnusedComponentId(
                toValidId(generator.id().substr(0, 48) + "-mesh-" + std::to_string(count++))));
            out.key("source").value(m_assets.addGeneratedMesh(item.mesh));
            for (const Property& property : materialProperties)
                if (!property.isDefault(generator))
                    writeValue(out.key(property.key), property, property.get(generator));
            if (!generator.enabled()) out.key("enabled").boolean(false);
            out.endObject();
        });
    }

    Path m_base;
    std::unordered_map<const Node*, JsonWriter> m_generatedComponents;
    std::vector<std::string> m_sections;
    LevelAssetWriter m_assets;
    std::vector<AssetRef> m_prefabs;
    std::unordered_set<Symbol> m_listedPrefabs;
    std::map<std::string, const ComponentType*> m_types;
};

} // namespace

Result<std::string> toLevel(const Scene& scene, const Path& base, const PrefabLookup& prefabs)
{
    return catchError([&] { return LevelPacker{scene.assets(), base}.pack(scene, prefabs); });
}

} // namespace diorama
