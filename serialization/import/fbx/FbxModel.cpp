#include "serialization/import/fbx/FbxModel.h"

#include "model/core/Limits.h"
#include "serialization/import/fbx/FbxAnimations.h"
#include "serialization/import/fbx/FbxMeshes.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace diorama {
namespace {

/// Assimp would follow a cycle of connections until the stack overflows.
void checkHierarchy(const FbxObject& model, std::size_t depth, std::size_t& nodeCount)
{
    if (depth > limits::treeDepth)
        throw Error{TranslatableString::tr("\"%1\" is its own ancestor, or is deeper than the limit of %2 levels")
                        .arg(model.name, limits::treeDepth)};
    if (++nodeCount > limits::nodes)
        throw Error{TranslatableString::tr("more nodes than the limit of %1").arg(limits::nodes)};
    for (const FbxObject* child : model.listChildren("Model"))
        checkHierarchy(*child, depth + 1, nodeCount);
}

const aiScene& readPolygons(Assimp::Importer& importer, std::string_view bytes)
{
    for (const char* option :
         {AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
          AI_CONFIG_IMPORT_FBX_READ_LIGHTS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES, AI_CONFIG_IMPORT_FBX_READ_WEIGHTS})
        importer.SetPropertyBool(option, false);
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate, "fbx");
    if (!scene || !scene->mRootNode)
        throw Error{TranslatableString::tr("cannot be read: %1").arg(importer.GetErrorString())};
    return *scene;
}

Model convertFbx(const Path& file, std::string_view bytes, ModelUse use, const ExternalFileResolver& fileResolver)
{
    if (bytes.empty()) throw Error{TranslatableString::tr("the file is truncated at byte %1").arg(0)};
    const FbxDocument document{bytes};
    std::size_t nodeCount = 0;
    checkHierarchy(document.root(), 0, nodeCount);
    Assimp::Importer importer;
    const aiScene& scene = readPolygons(importer, bytes);
    std::vector<FbxTake> takes;
    for (const FbxObject* stack : document.listObjects("AnimationStack"))
        if (FbxTake take{document, *stack}; !take.times().empty()) takes.push_back(std::move(take));
    FbxNodes nodes = listFbxNodes(document, *scene.mRootNode, takes);
    std::vector<std::string_view> names{"RootNode"};
    for (const FbxNode& node : nodes)
        names.emplace_back(node.source->mName.C_Str());
    ModelBuilder builder{file, use, names};
    addFbxNodes(document, nodes, builder);
    addFbxMeshes(document, scene, nodes, fileResolver, builder);
    if (!document.listObjects("Constraint").empty())
        builder.addNote(TranslatableString::tr("constraints are left out; bake them into the animation").str());
    return builder.finish(sampleFbxAnimations(document, takes, nodes, builder));
}

} // namespace

Model readFbxModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver)
{
    const std::string bytes = readFile(file).value();
    const std::string_view content = std::string_view{bytes}.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
    Result<Model> model = catchError([&] { return convertFbx(file, content, use, fileResolver); });
    if (!model) throw model.error().at(getDisplayPath(file));
    return std::move(model).value();
}

} // namespace diorama
