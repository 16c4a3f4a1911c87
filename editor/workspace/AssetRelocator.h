#pragma once

#include "editor/workspace/Workspace.h"

namespace diorama {

/// Moves a file or a directory, and updates its uses: in the files below `scopeDirectory`, in project files, and in the
/// loaded documents and their histories. If only `target` exists, it only updates the uses. Either all files change or
/// none does. Returns the files that were rewritten, except for `source` itself.
Result<std::vector<Path>> moveAsset(Workspace& workspace, const Path& source, const Path& target,
                                    const Path& scopeDirectory);

} // namespace diorama
