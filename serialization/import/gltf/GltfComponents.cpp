#include "serialization/import/gltf/GltfComponents.h"

#include "model/features/mesh/MeshComponent.h"
#include "model/prefab/References.h"
#include "model/scene/PropertyPath.h"
#include "serialization/import/common/TextureSearch.h"
#include "serialization/scene/NodeReader.h"
#include "serialization/scene/Project.h"

#include <algorithm>

namespace diorama {
namespace {

bool needsNoFiles(const MeshUser& mesh)
{
    const MaterialOverrides& material = mesh.material();
    return mesh.source().isBuiltin() && material.asset.empty() && material.texture.value_or(AssetRef{}).empty() &&
           material.normalMap.value_or(AssetRef{}).empty();
}

/// Of the `exported` component and the one that was `imported` from its glTF form, the one to keep.
std::unique_ptr<Component> chooseComponent(std::unique_ptr<Component> exported, std::unique_ptr<Component> imported,
                                           ModelUse use)
{
    // Overrides on a linked model refer to the ids that plain glTF gives.
    const std::string id = (use == ModelUse::Link ? imported : exported)->id();
    if (auto* mesh = dynamic_cast<MeshUser*>(exported.get()); mesh && !needsNoFiles(*mesh)) {
        mesh->setSource(imported->as<MeshComponent>()->source());
        mesh->setMaterial({});
    } else if (exported->type().isGenerator) {
        exported = std::move(imported);
    }
    exported->setId(id);
    return exported;
}

void restoreComponents(Node& node, Json components, NodeReader& reader, const IdMap& toNewId, ModelUse use)
{
    std::vector<std::unique_ptr<Component>> imported;
    while (!node.components().empty())
        imported.push_back(node.removeComponent(node.components().front().id()));
    const auto addComponent = [&](std::unique_ptr<Component> component) {
        component->setId(node.findUnusedComponentId(component->id()));
        node.addComponent(std::move(component));
    };
    for (const Json json : components.items()) {
        std::unique_ptr<Component> component = reader.readComponent(json);
        const ComponentType& type = component->type();
        remapReferences(*component, toNewId);
        if (type.imported && type.hasReferences) continue; // skins and animations are read from the glTF itself
        const bool isInGltf =
            component->enabled() && (type.role == ComponentRole::Geometry || type.role == ComponentRole::Light ||
                                     type.role == ComponentRole::Camera);
        if (!isInGltf) {
            addComponent(std::move(component));
            continue;
        }
        // A second component of a role was exported to a child node.
        const auto match = std::ranges::find_if(
            imported, [&](const auto& candidate) { return candidate && candidate->type().role == type.role; });
        if (match != imported.end()) addComponent(chooseComponent(std::move(component), std::move(*match), use));
    }
    for (std::unique_ptr<Component>& component : imported)
        if (component) addComponent(std::move(component));
}

/// Paths in the extras are relative to the exported scene, whose directory is unknown.
void relinkAssets(const Path& model, std::span<Node* const> nodes, const ExternalFileResolver& fileResolver)
{
    const auto forEachPath = [&](const std::function<void(AssetRef&, const std::string& name)>& visit) {
        for (Node* node : nodes) {
            for (Component& component : node->components()) {
                for (const Property& property : component.type().properties) {
                    if (!property.type.containsKind(ValueKind::Asset)) continue;
                    Value value = property.get(component);
                    value.forEach<AssetRef>([&](AssetRef& ref) {
                        if (!ref.empty() && !ref.isBuiltin() && ref.file() != model)
                            visit(ref, ref.file().lexically_relative(model.parent_path()).string());
                    });
                    if (value != property.get(component)) property.set(component, value);
                }
            }
        }
    };
    std::set<std::string> names;
    forEachPath([&](const AssetRef&, const std::string& name) { names.insert(name); });
    if (names.empty()) return;
    const std::map<std::string, Path> files = searchFiles(names, fileResolver, findProject(model).parent_path());
    forEachPath([&](AssetRef& ref, const std::string& name) {
        if (FileStamp::readFromFile(files.at(name)).exists()) ref = ref.withFile(files.at(name));
    });
}

} // namespace

void restoreExportedNodes(const GltfFile& gltf, std::span<Node* const> nodes, const ComponentTypes& types, ModelUse use,
                          const ExternalFileResolver& fileResolver)
{
    std::vector<std::pair<Node*, Json>> exportedNodes;
    std::unordered_map<std::string_view, const Node*> nodesByExportedId;
    for (const auto& [node, json] : std::views::zip(nodes, gltf.list("nodes"))) {
        const Json extras = getDioramaExtras(json);
        if (!node || extras.kind() != Json::Kind::Object) continue;
        exportedNodes.emplace_back(node, extras);
        nodesByExportedId.emplace(extras["id"].stringOr({}), node);
    }
    const IdMap toNewId = [&](const NodeId& id) {
        return nodesByExportedId.contains(id) ? nodesByExportedId.at(id)->id() : NodeId{};
    };
    NodeReader reader{types, gltf.path().parent_path()};
    for (const auto& [node, extras] : exportedNodes) {
        node->setVisible(extras["visible"].booleanOr(true));
        for (const char* key : {"enabled", "layer", "zIndex"})
            if (const Json value = extras[key]) value.check(setProperty(*node, key, value.toValue()));
        restoreComponents(*node, extras["components"], reader, toNewId, use);
    }
    relinkAssets(gltf.path(), exportedNodes | std::views::keys | std::ranges::to<std::vector>(), fileResolver);
}

} // namespace diorama
