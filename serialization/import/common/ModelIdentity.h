#pragma once

#include "serialization/import/common/Model.h"

// Scenes refer to a model's nodes by id and to its meshes by key. A unique name is its own id or key. Where names
// repeat, the id or key also describes the node or mesh, so that it can be found again after the model has been
// exported with nodes added, removed, moved or reordered.
namespace diorama {

/// A mesh in the order of the file, with the key that it has in `Model::meshes`. `mesh` is null if it is empty.
struct SourceMesh {
    std::string key;
    MeshPtr mesh;
};

/// Gives meshes with repeated names the key `NAME~INDEX-HASH`, and sets `model.findFormerMesh`.
void assignStableMeshKeys(Model& model, std::span<const SourceMesh> meshes);

/// Gives nodes with repeated names an id that encodes their path, mesh and position, and sets `model.findFormerId`.
void assignStableIds(Model& model);

/// The id of occurrence `ordinal` of `path`, for a name that is not a valid id. Version 1 scenes also store this form
/// for repeated names, with the path `PARENT_ID/NAME`.
[[nodiscard]] NodeId createOrdinalId(std::string_view name, const std::string& path, std::size_t ordinal);

} // namespace diorama
