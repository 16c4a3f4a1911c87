#include "serialization/import/ModelReader.h"

#include "serialization/import/ModelPostprocessing.h"
#include "serialization/import/fbx/FbxModel.h"
#include "serialization/import/gltf/GltfModel.h"
#include "serialization/import/obj/ObjModel.h"

namespace diorama {

Result<Model> readModel(const Path& file, ModelUse use, const ModelReadOptions& options)
{
    return catchError([&] {
        if (!isModelFile(file.string()))
            throw Error{TranslatableString::tr("expected a .gltf, .glb, .obj or .fbx file")}.at(getDisplayPath(file));
        std::vector<Path> unusedFiles;
        std::vector<Path>& externalFiles = options.externalFiles ? *options.externalFiles : unusedFiles;
        if (options.appliesImportSettings) externalFiles.push_back(ImportSettings::getFile(file));
        const ImportSettings settings =
            options.appliesImportSettings ? ImportSettings::readForModel(file).value() : ImportSettings{};
        const ExternalFileResolver fileResolver{file, &externalFiles};
        Model model = isGltfFile(file.string())
                          ? readGltfModel(file, use, fileResolver, options.types)
                          : (hasSuffix(file.string(), ".obj") ? readObjModel : readFbxModel)(file, use, fileResolver);
        postprocessModel(model, file, settings, externalFiles);
        return model;
    });
}

} // namespace diorama
