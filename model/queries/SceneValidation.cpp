#include "model/queries/SceneValidation.h"

#include "model/assets/AssetSource.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/OverrideList.h"
#include "model/prefab/PrefabSnapshot.h"
#include "model/queries/UnusedKeys.h"
#include "model/scene/ComponentTypes.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Renderable.h"
#include "model/scene/Traversal.h"
#include "model/values/StructValues.h"

namespace diorama {
namespace {

bool isEditorOnlyInHierarchy(const Node* node)
{
    return findAncestor(node, [](const Node& ancestor) { return ancestor.editorOnly(); }) != nullptr;
}

bool isFiniteMatrix(const glm::mat4& matrix)
{
    const glm::vec4 zero = matrix[0] * 0.0F + matrix[1] * 0.0F + matrix[2] * 0.0F + matrix[3] * 0.0F;
    return zero == glm::vec4{0};
}

class SceneValidator {
public:
    SceneValidator(const Scene& scene, std::span<const Node* const> subtreeRoots)
        : m_scene{scene}, m_assets{scene.assets()}, m_subtreeRoots{subtreeRoots.begin(), subtreeRoots.end()}
    {
        scene.waitForGenerators();
        scene.updateTransformHierarchy();
        for (const Value& conflict : getConflicts(scene)) {
            const auto* members = conflict.getIf<ValueMap>();
            const Value* id = members ? findKey(*members, "node") : nullptr;
            m_result.diagnostics.push_back(
                {id && id->getIf<std::string>() ? id->as<std::string>() : scene.root().id(), Severity::Error,
                 "merge-conflict",
                 TranslatableString::tr("a merge conflict is unresolved; keep ours or theirs").str()});
        }
        if (subtreeRoots.empty()) visitNode(scene.root(), true, true);
        for (const Node* root : subtreeRoots) {
            m_node = root;
            m_isExported = !isEditorOnlyInHierarchy(root);
            if (root->isInherited()) checkOverrides(*findOwningInstance(*root), root);
            visitNode(*root, m_isExported, true);
        }
        checkImages();
    }

    SceneValidation takeResult() { return std::move(m_result); }

private:
    struct ImageUse {
        ImagePtr image;
        AssetUse use;
        bool isExported;
    };
    /// The items already checked. An item in an editor-only subtree does not suppress one that is exported.
    struct Visited {
        std::unordered_set<Symbol> files;
        std::set<std::pair<const std::string*, unsigned>> meshes; ///< with a bit for each texture that is replaced
        std::unordered_set<const void*> objects;                  ///< prefab nodes, component types and images
        std::unordered_set<std::string> messages;
    };

    Visited& visited() { return m_visited[m_isExported ? 1 : 0]; }

    void report(Severity severity, std::string_view code, std::string message, std::string remedy = {},
                AssetRef asset = {})
    {
        m_result.diagnostics.push_back(
            {m_node->id(), severity, code, std::move(message), std::move(remedy), m_isExported, asset});
    }

    void reportAsset(const Error& error, AssetRef asset)
    {
        if (visited().messages.insert(error.message()).second)
            report(Severity::Error, "unreadable-asset", error.message(),
                   TranslatableString::tr("restore or relink the file, or choose another").str(), asset);
    }

    void visitNode(const Node& node, bool isParentExported, bool isParentFinite)
    {
        if (!node.isPresent()) return;
        m_node = &node;
        const bool isExported = m_isExported = isParentExported && node.isExported();
        const bool isFinite = isFiniteMatrix(node.cachedWorldTransform());
        if (!isFinite && isParentFinite)
            report(Severity::Error, "non-finite-transform",
                   TranslatableString::tr("the world matrix overflows 32-bit floats").str(),
                   TranslatableString::tr("reduce the position or the scale of this node or of its ancestors").str());
        if (node.link() || node.isInherited()) checkPrefabLayers(node);
        if (!node.unknownKeys().empty()) checkKeys(node, nodeProperties(), {});
        for (const Component& component : node.components())
            checkComponent(component);
        node.forEachChild([&](const Node& child) { visitNode(child, isExported, isFinite); });
    }

    /// A nested instance is found through each node that represents it; its problems are listed at the first.
    void checkPrefabLayers(const Node& node)
    {
        for (const Node* layer = &node; layer; layer = findSourceNode(*layer)) {
            if (layer != &node && !visited().objects.insert(layer).second) return;
            const PrefabLink* link = layer->link();
            if (!link) continue;
            if (addAssetUse(link->source) && link->snapshot && !getConflicts(link->snapshot->scene()).empty())
                report(Severity::Error, "merge-conflict",
                       TranslatableString::tr("%1 has unresolved merge conflicts")
                           .arg(link->source.file().filename().string()));
            if (link->snapshot)
                checkOverrides(*layer, nullptr);
            else
                reportAsset(Error{link->problem}, link->source);
        }
    }

    /// With `subtreeRoot`, only the overrides of the nodes in that subtree.
    void checkOverrides(const Node& instance, const Node* subtreeRoot)
    {
        const bool isNested = instance.scene() != &m_scene;
        const auto describe = [&](const std::string& text) {
            return isNested ? TranslatableString::tr("in an enclosing prefab, %1").arg(text) : text;
        };
        for (const auto& [formerId, id] : instance.link()->ambiguousRenames)
            report(Severity::Warning, "ambiguous-node",
                   describe(
                       TranslatableString::tr(R"(several nodes of the model could be the former "%1"; "%2" is assumed)")
                           .arg(formerId, id)),
                   TranslatableString::tr("check the node, then save the scene").str());
        for (const OverrideItem& item : listOverrides(instance)) {
            if (item.orphanReason.empty()) continue;
            const Node* target = instance.scene()->find(item.node);
            if (subtreeRoot && target != subtreeRoot && !subtreeRoot->isAncestorOf(target)) continue;
            const TranslatableString pattern = item.kind == OverrideItem::Kind::AddedNode
                                                   ? TranslatableString::tr("the added node \"%1\" is an orphan: %2")
                                                   : TranslatableString::tr("the override of \"%1\" is an orphan: %2");
            const bool hasTarget = item.kind == OverrideItem::Kind::Value && target && findSourceNode(*target);
            report(Severity::Error, "orphan",
                   describe(pattern.arg(item.key.empty() ? item.node : item.node + ' ' + item.key, item.orphanReason)),
                   hasTarget ? TranslatableString::tr(
                                   "set a valid value, change the field in the project, or discard the orphans")
                                   .str()
                             : TranslatableString::tr("retarget it to another node, or discard the orphans").str());
            if (!isNested && isEditorOnlyInHierarchy(target)) m_result.diagnostics.back().isExported = false;
        }
    }

    void checkComponent(const Component& component)
    {
        const ComponentType& type = component.type();
        if (type.isPlaceholder)
            checkTypeName(type);
        else if (!component.unknownKeys().empty())
            checkKeys(component, type.properties, component.id());
        if (std::exchange(m_lastType, &type) != &type) checkShadowing(type);
        forEachDrawItem(component, [&](const DrawItem& item) { checkDrawItem(item, type.isGenerator); });
        // The draw items contain every reference of a mesh that is loaded from a file.
        if (type.role == ComponentRole::Geometry && !type.isGenerator) return;
        if (const auto* material = component.as<MaterialComponent>()) return checkMaterial(material->material());
        checkFields(component);
        if (const Result<> valid = component.check();
            !valid && visited().messages.insert(valid.error().message()).second)
            report(Severity::Error, "invalid-component", valid.error().message());
        for (std::string& warning : component.listWarnings())
            if (visited().messages.insert(warning).second)
                report(Severity::Warning, "substitution", std::move(warning));
    }

    /// A linked model or a prefab from another project can bring a built-in type that this project shadows.
    void checkShadowing(const ComponentType& type)
    {
        const ComponentType* first = m_typesByName.try_emplace(type.name, &type).first->second;
        const std::string message =
            first->builtin == type.builtin
                ? std::string{}
                : TranslatableString::tr("\"%1\" names both a built-in component type and one of the project's")
                      .arg(type.name.str());
        if (!message.empty() && visited().messages.insert(message).second)
            report(Severity::Error, "shadowed-type", message,
                   TranslatableString::tr("rename the project's type, or remove the built-in components").str());
    }

    void checkStructKeys(const ValueType& type, const Value& value, const std::string& path)
    {
        if (!type.containsKind(ValueKind::Struct)) return;
        if (type.element) {
            for (const auto& [index, element] : std::views::enumerate(value.as<ValueList>()))
                checkStructKeys(*type.element, element, joinPath(path, std::to_string(index)));
            return;
        }
        for (const auto& [key, member] : value.as<ValueMap>()) {
            const StructField* field = type.findField(key);
            if (field && field->key == key)
                checkStructKeys(field->type, member, joinPath(path, key));
            else if (key != elementIdKey && key != "extras")
                reportUnusedKey(describeUnusedStructKey(type, value, key), path);
        }
    }

    void checkTypeName(const ComponentType& type)
    {
        if (!visited().objects.insert(&type).second) return;
        const std::string& name = type.name.str();
        const ComponentType* similar = type.similarType.empty() ? nullptr : builtinTypes().find(type.similarType.str());
        std::string normalizedName = toLowerCase(name);
        std::erase_if(normalizedName, [](char letter) { return letter == ' ' || letter == '.'; });
        if (similar && toLowerCase(similar->name.str()) == normalizedName)
            report(Severity::Error, "misspelled-type",
                   TranslatableString::tr(R"(the component type "%1" is unknown; the built-in one is "%2")")
                       .arg(name, similar->name.str()));
        else if (!type.similarType.empty())
            report(Severity::Warning, "unknown-type",
                   TranslatableString::tr(R"(the component type "%1" is not declared; did you mean "%2"?)")
                       .arg(name, type.similarType.str()));
        else
            report(
                Severity::Warning, "unknown-type",
                TranslatableString::tr("the component type \"%1\" is not declared; its values are exported unchanged")
                    .arg(name));
    }

    static const ComponentTypes& builtinTypes()
    {
        static const ComponentTypes types;
        return types;
    }

    void checkKeys(const PropertyOwner& owner, std::span<const Property> properties, std::string_view componentId)
    {
        const auto otherKeys = std::span{structuralNodeKeys}.first(componentId.empty() ? structuralNodeKeys.size() : 0);
        for (UnusedKey& unused : findUnusedKeys(owner, properties, otherKeys))
            reportUnusedKey(std::move(unused), componentId);
    }

    void reportUnusedKey(UnusedKey unused, std::string_view ownerPath)
    {
        std::string message = joinPath(ownerPath, unused.key) + ": " + unused.message;
        const bool isNew = visited().messages.insert(message).second;
        if (isNew || unused.severity == Severity::Error)
            report(unused.severity, unused.code, std::move(message), std::move(unused.remedy));
    }

    void checkFields(const Component& component)
    {
        for (const Property& property : component.type().properties) {
            if (property.type.containsKind(ValueKind::Struct))
                checkStructKeys(property.type, property.get(component), joinPath(component.id(), property.key));
            if (!property.type.containsKind(ValueKind::Reference) && !property.type.containsKind(ValueKind::Asset))
                continue;
            if ((property.relevant && !property.relevant(component)) || findKey(component.unknownKeys(), property.key))
                continue;
            const std::string path = joinPath(component.id(), property.key);
            Value value = property.get(component);
            value.forEach<NodeRef>([&](const NodeRef& ref) { checkReference(ref, path, component.type()); });
            value.forEach<AssetRef>([&](const AssetRef& ref) { checkAssetField(ref, path, property.type.assetKind); });
        }
    }

    void checkReference(const NodeRef& ref, const std::string& path, const ComponentType& type)
    {
        if (ref.id.empty()) return;
        const Result<const Node*> target = m_scene.require(ref.id);
        const auto isSelected = [this](const Node& ancestor) { return m_subtreeRoots.contains(&ancestor); };
        if (!target)
            report(Severity::Error, "missing-node", path + ": " + target.error().message(),
                   TranslatableString::tr("choose another node, retarget the reference, or discard the orphans").str());
        else if (m_isExported && isEditorOnlyInHierarchy(target.value()))
            // Excluding an imported node from an export also excludes its animation, as intended.
            report(type.imported ? Severity::Warning : Severity::Error, "editor-only-node",
                   TranslatableString::tr("%1: node \"%2\" is editor-only, so exports do not contain it")
                       .arg(path, ref.id),
                   TranslatableString::tr("turn off Editor Only for that node, or choose another node").str());
        else if (!m_subtreeRoots.empty() && !findAncestor(target.value(), isSelected))
            report(Severity::Warning, "unselected-node",
                   TranslatableString::tr("%1: node \"%2\" is not in the exported selection").arg(path, ref.id));
    }

    void checkAssetField(const AssetRef& ref, const std::string& path, AssetKind declaredKind)
    {
        if (ref.empty()) return;
        if (const Result<> found = m_assets.exists(ref); !found && declaredKind == AssetKind::Any)
            return report(Severity::Error, "unreadable-asset", path + ": " + found.error().message(),
                          TranslatableString::tr("restore or relink the file, or choose another").str(), ref);
        switch (inferAssetKind(ref, declaredKind)) {
        case AssetKind::Mesh: return checkMeshAsset(ref, {});
        case AssetKind::Material: return checkMaterial({.asset = ref});
        case AssetKind::Image: return checkImageFile(ref);
        case AssetKind::Animations:
            if (const auto loaded = addAssetUse(ref) ? m_assets.load(animationAssets, ref) : nullptr; !loaded)
                reportAsset(loaded.error(), ref);
            return;
        case AssetKind::Prefab:
            if (m_isExported && m_spawnables.insert(ref.symbol()).second)
                m_result.exportedAssets.push_back({ref, m_node->id(), true});
            return;
        case AssetKind::Any: return;
        }
    }

    void checkDrawItem(const DrawItem& item, bool isGenerated)
    {
        if (!item.material && std::exchange(m_lastMeshWithoutOverrides, std::pair{item.source, m_isExported}) ==
                                  std::pair{item.source, m_isExported})
            return;
        if (!isGenerated)
            checkMeshAsset(item.source, item.material ? item.material->resolved(m_assets) : MaterialOverrides{});
        if (item.material) checkMaterial(*item.material);
    }

    /// A texture of the model that `overrides` replaces is not needed.
    void checkMeshAsset(const AssetRef& ref, const MaterialOverrides& overrides)
    {
        const unsigned replacedMaps = (overrides.texture ? 1U << Material::BaseColorMap : 0U) |
                                      (overrides.normalMap ? 1U << Material::NormalMap : 0U);
        if (!visited().meshes.emplace(&ref.str(), replacedMaps).second) return;
        addAssetUse(ref);
        const Result<MeshPtr> mesh = m_assets.load(meshAssets, ref);
        if (!mesh) return reportAsset(mesh.error(), ref);
        mesh.value()->forEachTexture(replacedMaps, [&](const Texture& texture) {
            if (!texture.problem.empty()) reportAsset(Error{texture.problem}, ref);
            addImageUse(texture.image, ref);
        });
    }

    void checkMaterial(const MaterialOverrides& overrides)
    {
        if (addAssetUse(overrides.asset)) {
            if (const auto loaded = m_assets.load(materialAssets, overrides.asset); !loaded)
                reportAsset(loaded.error(), overrides.asset);
        }
        // A level also stores the textures of the material file that `overrides` replaces.
        for (const MaterialOverrides& source :
             {overrides, MaterialOverrides{.asset = overrides.asset}.resolved(m_assets)})
            for (const std::optional<AssetRef>& map : {source.texture, source.normalMap})
                checkImageFile(map.value_or(AssetRef{}));
    }

    void checkImageFile(const AssetRef& ref)
    {
        if (!addAssetUse(ref)) return;
        if (const Result<ImagePtr> image = m_assets.load(imageAssets, ref))
            addImageUse(image.value(), ref);
        else
            reportAsset(image.error(), ref);
    }

    /// Returns whether `ref` names an asset that has not been visited.
    bool addAssetUse(const AssetRef& ref)
    {
        if (ref.empty() || !visited().files.insert(ref.symbol()).second) return false;
        if (m_isExported && !ref.isBuiltin()) m_result.exportedAssets.push_back({ref, m_node->id()});
        return true;
    }

    void addImageUse(const ImagePtr& image, const AssetRef& source)
    {
        if (image && visited().objects.insert(image.get()).second)
            m_images.push_back({image, {source, m_node->id()}, m_isExported});
    }

    void checkImages()
    {
        const auto images = m_images | std::views::transform(&ImageUse::image) | std::ranges::to<std::vector>();
        for (const auto& [entry, isValid] : std::views::zip(m_images, m_assets.checkDecoding(images))) {
            if (isValid) continue;
            const std::string file = entry.use.asset.file().filename().string();
            const std::string name = isModelFile(file) ? file + ": " + entry.image->name : file;
            m_result.diagnostics.push_back(
                {entry.use.node, Severity::Error, "damaged-image",
                 TranslatableString::tr("%1: the image data is damaged and cannot be decoded").arg(name),
                 TranslatableString::tr("restore or relink the file, or choose another").str(), entry.isExported,
                 entry.use.asset});
        }
    }

    const Scene& m_scene;
    AssetSource& m_assets;
    std::unordered_set<const Node*> m_subtreeRoots;
    SceneValidation m_result;
    std::unordered_map<Symbol, const ComponentType*> m_typesByName;
    const ComponentType* m_lastType = nullptr;
    const Node* m_node = nullptr; ///< that is being visited
    bool m_isExported = true;     ///< for m_node
    std::array<Visited, 2> m_visited;
    std::optional<std::pair<AssetRef, bool>> m_lastMeshWithoutOverrides;
    std::unordered_set<Symbol> m_spawnables;
    std::vector<ImageUse> m_images;
};

} // namespace

SceneValidation validateScene(const Scene& scene, std::span<const Node* const> subtreeRoots)
{
    return SceneValidator{scene, subtreeRoots}.takeResult();
}

std::span<const Value> getConflicts(const Scene& scene)
{
    const Value* listed = findKey(scene.unknownKeys(), conflictsKey);
    return listed && listed->getIf<ValueList>() ? std::span{listed->as<ValueList>()} : std::span<const Value>{};
}

} // namespace diorama
