#pragma once

#include "model/scene/Scene.h"
#include "serialization/io/Files.h"

#include <iosfwd>

namespace diorama {

/// One JSON line per node, depth first, with its world matrix and every property. Paths are relative to `base`.
void dumpScene(const Scene& scene, const Path& base, std::ostream& stream);

} // namespace diorama
