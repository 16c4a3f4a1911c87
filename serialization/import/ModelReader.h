#pragma once

#include "serialization/import/common/Model.h"

namespace diorama {

class ComponentTypes;

struct ModelReadOptions {
    /// Collects the other files that the read tried to load, even on failure.
    std::vector<Path>* externalFiles = nullptr;
    /// For the components in one of Diorama's own exports, which are skipped if it is null. It must outlive the nodes.
    const ComponentTypes* types = nullptr;
    bool appliesImportSettings = true;
};

/// Reads a glTF, GLB, OBJ or FBX file. Its nodes' meshes refer to `file`.
[[nodiscard]] Result<Model> readModel(const Path& file, ModelUse use, const ModelReadOptions& options = {});

} // namespace diorama
