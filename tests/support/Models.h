#pragma once

#include "serialization/io/Files.h"

namespace diorama {

/// Writes a red 4×4 PNG image.
void writeTexture(const Path& file);

/// Writes a triangle named Body with a morph target at weight 0.5, and a skin whose second joint, Arm, is 1 m above
/// its bind pose. The animation Wave targets Arm, the weights and the material's colour. The material has a variant,
/// and a clear coat whose texture is `coat.png`.
void writeRiggedModel(const Path& file);

} // namespace diorama
