#pragma once

#include "serialization/import/ImportSettings.h"
#include "serialization/import/common/Model.h"

namespace diorama {

/// The steps that follow reading `model` from `file` in any format: applies `settings`, creates the colliders that node
/// names ask for, and records the copyright and the notes. Appends the files that it reads to `dependencies`.
void postprocessModel(Model& model, const Path& file, const ImportSettings& settings, std::vector<Path>& dependencies);

} // namespace diorama
