#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Runs git in `directory`, and returns its standard output without the last line break.
Result<std::string> runGit(const Path& directory, const std::vector<std::string>& arguments);

/// For a merge driver, which git runs before it has merged the project file: the types of the project in the last
/// commit that added or removed the content of `versionFile`. `sceneFile` is the scene's path in the working tree. Null
/// if unknown.
[[nodiscard]] std::shared_ptr<const ComponentTypes> findCommittedTypes(const Path& versionFile, const Path& sceneFile);

} // namespace diorama
