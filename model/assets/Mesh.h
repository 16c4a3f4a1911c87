#pragma once

#include "model/assets/Geometry.h"
#include "model/assets/Material.h"
#include "model/core/Result.h"

#include <functional>

namespace diorama {

struct MeshDeformationData;
struct PrimitiveSourceData;

struct Primitive {
    std::shared_ptr<const Geometry> geometry;
    std::shared_ptr<const Material> material; ///< null for glTF's default material
    std::shared_ptr<const PrimitiveSourceData> sourceData{};

    [[nodiscard]] const Material& materialOrDefault() const
    {
        static const Material defaultMaterial;
        return material ? *material : defaultMaterial;
    }
};

/// One or more primitives with a common transform. Immutable, and shared by all nodes that draw it.
struct Mesh {
    Mesh(std::string meshName, std::vector<Primitive> meshPrimitives,
         std::shared_ptr<const MeshDeformationData> deformationData = {}, std::string copyrightNotice = {});

    /// Fails if an image of its materials could not be loaded.
    Result<> check() const;
    /// Visits the textures of all its materials. Bit n of `skippedMaps` skips Material::Map n, except in variants.
    void forEachTexture(unsigned skippedMaps, const std::function<void(const Texture&)>& visit) const;

    std::string name;
    std::vector<Primitive> primitives;
    std::shared_ptr<const MeshDeformationData> sourceData;
    std::string copyright; ///< of its model
    BoundingBox bounds;
};

using MeshPtr = std::shared_ptr<const Mesh>;
using ImagePtr = std::shared_ptr<const Image>;

} // namespace diorama
