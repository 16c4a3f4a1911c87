#pragma once

#include "editor/document/Document.h"
#include "model/queries/Diagnostic.h"
#include "serialization/scene/Project.h"

namespace diorama {

/// The code of a file that an export may not read. `--force` does not override it.
inline constexpr std::string_view outsideProjectCode = "outside-project";

/// Validates the subtrees of `subtreeRoots`, or with none the whole document, together with the prefabs that it can
/// spawn. Those are loaded into the workspace.
[[nodiscard]] std::vector<Diagnostic> validateDocument(const Document& document,
                                                       std::span<const Node* const> subtreeRoots = {});

/// Reports misspelled keys, and presets that give two of `scenes` one output file.
[[nodiscard]] std::vector<Diagnostic> validateProject(const Project& project, std::span<const Path> scenes);

/// Fails if `preset` gives `scene` the output file of another of `scenes`.
Result<> checkPresetOutput(const Project& project, const ExportPreset& preset, const Path& scene,
                           std::span<const Path> scenes);
/// The real paths of the `*.scene.json` files that belong to `project`.
[[nodiscard]] std::vector<Path> listProjectScenes(const Project& project);

} // namespace diorama
