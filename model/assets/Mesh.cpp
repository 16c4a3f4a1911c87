#include "model/assets/Mesh.h"

#include "model/assets/GltfExtensionData.h"

namespace diorama {

Mesh::Mesh(std::string meshName, std::vector<Primitive> meshPrimitives,
           std::shared_ptr<const MeshDeformationData> deformationData, std::string copyrightNotice)
    : name{std::move(meshName)}, primitives{std::move(meshPrimitives)}, sourceData{std::move(deformationData)},
      copyright{std::move(copyrightNotice)}
{
    for (const Primitive& primitive : primitives)
        bounds.add(primitive.geometry->bounds());
}

Result<> Mesh::check() const
{
    Result<> result;
    forEachTexture(0, [&](const Texture& texture) {
        if (result && !texture.problem.empty()) result = Error{texture.problem};
    });
    return result;
}

void Mesh::forEachTexture(unsigned skippedMaps, const std::function<void(const Texture&)>& visit) const
{
    const auto visitMaterial = [&](const Material& material, unsigned skipped) {
        for (std::size_t slot = 0; slot < material.maps.size(); ++slot)
            if ((skipped >> slot & 1U) == 0) visit(material.maps[slot]);
        if (material.sourceData) std::ranges::for_each(material.sourceData->maps, visit);
    };
    for (const Primitive& primitive : primitives) {
        visitMaterial(primitive.materialOrDefault(), skippedMaps);
        if (!primitive.sourceData) continue;
        for (const auto& [variant, material] : primitive.sourceData->variants)
            visitMaterial(*material, 0);
    }
}

} // namespace diorama
