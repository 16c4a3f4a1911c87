#include "serialization/import/ModelPostprocessing.h"

#include "model/assets/MeshEditing.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/features/importInfo/ImportInfoComponent.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"
#include "serialization/import/AssetLibrary.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

void replaceMaterials(Model& model, const ImportSettings& settings, std::vector<Path>& dependencies)
{
    if (settings.materials.empty()) return;
    AssetLibrary assets;
    std::map<std::shared_ptr<const Material>, std::shared_ptr<const Material>> replacements;
    std::set<std::string> unusedNames{std::from_range, std::views::keys(settings.materials)};
    const auto createReplacement = [&](const Material& original, const AssetRef& file) {
        const MaterialOverrides overrides = MaterialOverrides{.asset = file}.resolved(assets);
        const auto material = std::make_shared<Material>(overrides.applyTo(original, assets));
        material->name = original.name;
        const Result<> loaded = catchError([&] {
            assets.load(materialAssets, file).value();
            for (const std::optional<AssetRef>& map : {overrides.texture, overrides.normalMap})
                assets.loadOptionalImage(map.value_or(AssetRef{})).value();
        });
        if (!loaded) material->maps[Material::BaseColorMap].problem = loaded.error().message();
        return material;
    };
    for (MeshPtr& mesh : std::views::values(model.meshes)) {
        const auto copy = std::make_shared<Mesh>(*mesh);
        for (Primitive& primitive : copy->primitives) {
            const auto file = settings.materials.find(primitive.materialOrDefault().name);
            if (file == settings.materials.end()) continue;
            unusedNames.erase(file->first);
            std::shared_ptr<const Material>& replacement = replacements[primitive.material];
            if (!replacement) replacement = createReplacement(primitive.materialOrDefault(), file->second);
            primitive.material = replacement;
        }
        mesh = copy;
    }
    for (const std::string& name : unusedNames)
        model.notes.push_back(
            TranslatableString::tr("the import settings replace the material \"%1\", which the model does not have")
                .arg(name));
    dependencies.append_range(assets.files());
}

void finishMeshes(Model& model)
{
    const auto isTextured = [](const Primitive& primitive) {
        return std::ranges::any_of(primitive.materialOrDefault().maps,
                                   [](const Texture& map) { return map.image != nullptr; });
    };
    for (MeshPtr& mesh : std::views::values(model.meshes)) {
        if (std::ranges::any_of(mesh->primitives, isTextured)) mesh = addBoxProjectedUvs(mesh);
        if (!model.copyright.empty())
            mesh = std::make_shared<Mesh>(mesh->name, mesh->primitives, mesh->sourceData, model.copyright);
    }
}

void addMeshCollider(Node& node)
{
    if (!node.component<ColliderComponent>())
        node.addComponent(std::make_unique<ColliderComponent>())->shape = ColliderComponent::Shape::Mesh;
}

/// Follows the conventions of Unreal and Godot.
void addNamedColliders(Node& root)
{
    walk(root, [&](Node& node) {
        auto* mesh = node.component<MeshComponent>();
        if (!mesh) return;
        // Blender numbers duplicates, as in `Wall-col.001`.
        std::string_view name = node.name();
        if (const std::size_t end = name.find_last_not_of("0123456789");
            end != std::string_view::npos && name[end] == '.')
            name = name.substr(0, end);
        const auto hasPrefix = [&](std::string_view prefix) { return name.starts_with(prefix); };
        const bool isCollisionOnly = std::ranges::any_of(std::array{"UCX_", "UBX_", "UCP_", "USP_"}, hasPrefix) ||
                                     hasSuffix(name, "-colonly") || hasSuffix(name, "-convcolonly");
        if (!isCollisionOnly && !hasSuffix(name, "-col") && !hasSuffix(name, "-convcol")) return;
        addMeshCollider(node);
        if (!isCollisionOnly) return;
        // The collider needs the mesh. This material hides it even in a glTF loader that ignores node visibility.
        mesh->setMaterial({.color = glm::vec4{1, 1, 1, 0}, .alphaMode = MaterialOverrides::Alpha::Mask});
        if (node.childCount() == 0) node.setVisible(false);
    });
}

/// Of the visible vertices, transformed from the root's space by `matrix`.
BoundingBox computeModelBounds(const Model& model, const glm::dmat4& matrix)
{
    BoundingBox bounds;
    walk(std::as_const(*model.root), [&](const Node& node) {
        const auto* component = node.component<MeshComponent>();
        if (!component || !node.visible() || component->material().isFullyClipped()) return node.visible();
        const auto found = model.meshes.find(component->source().part());
        const glm::mat4 world{matrix * node.exactWorldTransform()};
        for (const Primitive& primitive : (found == model.meshes.end() ? component->mesh() : found->second)->primitives)
            for (const glm::vec3& position : primitive.geometry->vertices().positions)
                bounds.add(glm::vec3{world * glm::vec4{position, 1}});
        return true;
    });
    return bounds;
}

/// Each placement has its own transform for the root, so the settings need a node below that.
void addImportTransform(Model& model, const ImportSettings& settings)
{
    Transform transform{.scale = glm::vec3{settings.get("scale").as<float>()}};
    if (settings.get("upAxis") == Value{std::string{"z"}}) transform.rotationDegrees.x = -90;
    if (settings.get("upAxis") == Value{std::string{"x"}}) transform.rotationDegrees.z = 90;
    const auto& pivot = settings.get("pivot").as<std::string>();
    if (const BoundingBox bounds = pivot == "authored" ? BoundingBox{} : computeModelBounds(model, transform.matrix());
        !bounds.empty())
        transform.position = roundPosition(
            -glm::vec3{bounds.center().x, pivot == "center" ? bounds.center().y : bounds.min.y, bounds.center().z});
    if (transform == Transform{}) return;
    std::set<NodeId> ids;
    walk(*model.root, [&](const Node& node) { ids.insert(node.id()); });
    NodeId id = "importTransform";
    while (ids.contains(id))
        id += '_';
    std::vector<Node*> children;
    for (Node& child : model.root->children())
        children.push_back(&child);
    Node::Ptr wrapper = Node::create({.id = std::move(id), .name = "Import Transform", .transform = transform});
    wrapper->addAll(Node::detachAll(children));
    model.root->add(std::move(wrapper));
}

void addGeneratedColliders(Model& model, const std::string& shape)
{
    if (shape == "mesh") {
        walk(*model.root, [](Node& node) {
            if (node.visible() && node.component<MeshComponent>()) addMeshCollider(node);
            return node.visible();
        });
    } else if (const BoundingBox bounds = shape == "box" ? computeModelBounds(model, glm::dmat4{1}) : BoundingBox{};
               !bounds.empty()) {
        ColliderComponent& collider = *model.root->addComponent(std::make_unique<ColliderComponent>());
        collider.center = roundPosition(bounds.center());
        collider.size = roundPosition(bounds.size());
    }
}

} // namespace

void postprocessModel(Model& model, const Path& file, const ImportSettings& settings, std::vector<Path>& dependencies)
{
    replaceMaterials(model, settings, dependencies);
    finishMeshes(model);
    if (!model.isDioramaExport) addNamedColliders(*model.root);
    addImportTransform(model, settings);
    addGeneratedColliders(model, settings.get("collider").as<std::string>());
    for (const std::string& key : std::views::keys(settings.values))
        if (!std::ranges::contains(ImportSettings::getFields(), key, &StructField::key))
            model.notes.push_back(TranslatableString::tr("the import setting \"%1\" is unknown").arg(key));
    if (model.notes.empty() && model.copyright.empty() && model.extras.empty()) return;
    ImportInfoComponent& info = *model.root->addComponent(std::make_unique<ImportInfoComponent>());
    info.model = file.filename().string();
    info.copyright = model.copyright;
    info.notes = model.notes;
    if (!model.extras.empty()) info.setUnknownKey("extras", model.extras);
}

} // namespace diorama
