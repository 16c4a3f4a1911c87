#pragma once

#include "model/assets/GltfExtensionData.h"
#include "model/assets/Mesh.h"

namespace diorama {

/// Returns `mesh` with the morph weights and the skin of `sourceData` applied. Throws if a vertex has a joint index
/// that is out of range.
[[nodiscard]] MeshPtr createPosedMesh(const Mesh& mesh, MeshDeformationData sourceData);

/// Makes each vertex's joint weights add up to 1.
void normalizeWeights(AttributeBufferMap& attributes);

/// Returns the normalized `vector`, or `fallback` if its length is near zero or not finite.
[[nodiscard]] glm::vec3 normalizeOr(const glm::vec3& vector, const glm::vec3& fallback);

} // namespace diorama
