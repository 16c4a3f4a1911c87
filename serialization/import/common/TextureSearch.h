#pragma once

#include "serialization/import/common/ExternalFileResolver.h"

#include <map>
#include <set>

namespace diorama {

/// Locates the files that a model names by their paths on the artist's machine. A name that is no readable path gets
/// the file below the model's directory or its parent whose path has the longest common suffix with it, ignoring case.
/// Failing that, an image gets one with another extension. Names of different files never get the same one. A name
/// without a match maps to the path where it is expected. `extraDirectory`, unless it is empty, is searched as well.
[[nodiscard]] std::map<std::string, Path> searchFiles(const std::set<std::string>& names,
                                                      const ExternalFileResolver& fileResolver,
                                                      const Path& extraDirectory = {});

} // namespace diorama
