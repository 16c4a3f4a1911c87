#pragma once

#include "model/core/Result.h"
#include "serialization/io/Files.h"

namespace diorama {

class Workspace;

// An output must never replace an input of another kind. Each check fails with an error that names the file.

/// False for the name of a model, an image, a material, a project or a level.
[[nodiscard]] bool isSceneFileName(const Path& file);

/// `file` must be new, empty or a scene, and must not be named as another kind of file.
Result<> checkSceneOutput(const Path& file);
/// `file` must not be loaded in `workspace`, nor be a model that Diorama did not export.
Result<> checkExportOutput(Workspace& workspace, const Path& file);
/// `file` must be an earlier render or screenshot, or an image that neither `workspace` nor its project uses.
Result<> checkImageOutput(Workspace& workspace, const Path& file);

} // namespace diorama
