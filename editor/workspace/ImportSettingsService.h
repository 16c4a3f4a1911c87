#pragma once

#include "serialization/import/ImportSettings.h"

namespace diorama {

class Node;
class Workspace;

/// Writes the import settings of `model`, and updates its placements in all open documents.
Result<> saveImportSettings(Workspace& workspace, const Path& model, const ImportSettings& settings);

/// The power of ten that would give `instance`, a placed model, a plausible size; nothing unless it is far larger or
/// smaller than the rest of its scene, and its model has no import settings.
[[nodiscard]] std::optional<float> suggestImportScale(const Node& instance);

} // namespace diorama
