#pragma once

#include "serialization/import/fbx/FbxDeformers.h"

#include <span>

struct aiMesh; // NOLINT(readability-identifier-naming)

namespace diorama {

/// The faces of a geometry that have one material slot.
struct FbxGeometryPart {
    const aiMesh* mesh;
    std::size_t materialSlot;
    std::vector<std::uint32_t> controlPoints{}; ///< for each vertex of `mesh`; empty if the geometry has no deformers
};

/// The vertices of a part, ready for a mesh.
struct FbxPrimitives {
    std::vector<std::shared_ptr<const BindPoseGeometry>> bindPoses; ///< one for each topology that it has
    /// What the joint indices stand for: indices into `FbxDeformers::joints`, or their count for the mesh's own node,
    /// which takes the vertices that have no weights.
    std::vector<std::uint32_t> joints;
};

/// An FBX geometry. Assimp reads its layers and triangulates it, and keeps a vertex for each polygon corner.
class FbxGeometry {
public:
    /// Takes its parts from the start of `meshes`. Throws an Error if they do not match.
    FbxGeometry(const FbxObject& object, std::span<const aiMesh* const> meshes);

    [[nodiscard]] const std::vector<FbxGeometryPart>& parts() const { return m_parts; }
    [[nodiscard]] const FbxDeformers& deformers() const { return m_deformers; }
    [[nodiscard]] const std::vector<std::string_view>& uvSetNames() const { return m_uvSetNames; }
    /// Transforms the vertices by `matrix`, and merges equal ones. Throws an Error for a position that is not finite.
    [[nodiscard]] FbxPrimitives readPrimitives(const FbxGeometryPart& part, const glm::dmat4& matrix) const;

private:
    std::vector<double> m_polygonIndices;
    FbxDeformers m_deformers;
    std::vector<FbxGeometryPart> m_parts;
    std::vector<std::string_view> m_uvSetNames;
};

} // namespace diorama
