#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"

namespace diorama {

/// The edits that change the local nodes of `scene` to those of `target`, which is unexpanded. Retained nodes keep
/// their identity. Empty if the roots differ in id or prefab source.
[[nodiscard]] std::optional<Edits> computePatch(const Scene& scene, const Scene& target);

} // namespace diorama
