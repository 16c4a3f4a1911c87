#include "serialization/import/gltf/GltfModel.h"

#include "serialization/import/gltf/GltfAnimations.h"
#include "serialization/import/gltf/GltfComponents.h"
#include "serialization/import/gltf/GltfMeshes.h"
#include "serialization/import/gltf/GltfNodes.h"

namespace diorama {

Model readGltfModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver,
                    const ComponentTypes* types)
{
    GltfFile gltf{file, fileResolver};
    std::vector<std::string_view> names;
    names.reserve(gltf.list("nodes").size());
    for (const Json node : gltf.list("nodes"))
        names.push_back(node["name"].stringOr({}));

    ModelBuilder builder{file, use, names};
    const GltfMaterials materials = readGltfMaterials(gltf);
    readGltfMeshes(gltf, materials, builder);
    const std::vector<Node*> nodes = readGltfNodes(gltf, builder);

    if (gltf.list("scenes").size() > 1) builder.addNote(TranslatableString::tr("only the default scene is read").str());
    if (gltf.list("scenes").empty() && !nodes.empty())
        builder.addNote(TranslatableString::tr("it has no scene, so its nodes are left out").str());
    if (types) restoreExportedNodes(gltf, nodes, *types, use, fileResolver);
    for (const Json extension : gltf.rootValue()["extensionsUsed"].items())
        if (!GltfFile::isExtensionSupported(extension.string()))
            builder.addNote(TranslatableString::tr("the extension %1 is left out").arg(extension.string()));
    Model model = builder.finish(readGltfAnimations(gltf, nodes, materials, builder));
    model.isDioramaExport =
        std::ranges::any_of(gltf.list("nodes"), [](Json node) { return bool{getDioramaExtras(node)}; });
    model.copyright = gltf.rootValue()["asset"]["copyright"].stringOr({});
    putKey(model.extras, "file", getForeignExtras(gltf.rootValue()));
    putKey(model.extras, "asset", getForeignExtras(gltf.rootValue()["asset"]));
    return model;
}

} // namespace diorama
