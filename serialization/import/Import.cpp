#include "serialization/import/Import.h"

#include "model/features/mesh/MeshComponent.h"
#include "model/features/rig/RigComponents.h"
#include "model/scene/Traversal.h"
#include "serialization/export/GltfWriter.h"
#include "serialization/import/ModelReader.h"
#include "serialization/io/FileTransaction.h"

namespace diorama {

Result<Model> importModel(const Path& file, const Path& directory, AssetLibrary& assets, const ComponentTypes& types)
{
    return catchError([&] {
        const Path realFile = getRealPath(file);
        Model model = readModel(realFile, ModelUse::Import, {.types = &types}).value();
        if (model.meshes.empty() && model.animations->all.empty()) return model;

        GltfWriter writer{GltfWriter::Purpose::Assets};
        for (auto& [key, mesh] : model.meshes) {
            mesh->check().value();
            mesh = std::make_shared<Mesh>(key, mesh->primitives, mesh->sourceData,
                                          mesh->copyright); // so that it has the same key when reloaded
            writer.addMesh(*mesh, {}, assets, Joints::Present);
        }
        writer.storeAnimations(*model.animations);
        const std::string bytes = join(writer.takeGlb(), {});
        const Path assetFile = directory / (getTitle(file) + '.' + computeFingerprint(bytes, 12) + ".assets.glb");
        writeFile(assetFile, bytes).value();
        assets.addLoadedModel(assetFile, model);

        if (auto* animations = model.root->component<AnimationComponent>())
            animations->source = AssetRef{assetFile.generic_string()};
        std::unordered_map<Symbol, AssetRef> remappedRefs;
        walk(*model.root, [&](Node& node) {
            for (Component& component : node.components()) {
                auto* mesh = dynamic_cast<MeshUser*>(&component);
                if (!mesh) continue;
                AssetRef& target = remappedRefs[mesh->source().symbol()];
                if (target.empty())
                    target = mesh->source().file() == realFile ? mesh->source().withFile(assetFile) : mesh->source();
                mesh->setSource(target);
            }
        });
        return model;
    });
}

} // namespace diorama
