#pragma once

#include <string_view>

namespace diorama {

/// Passes `bytes` to the reader of scenes, projects, levels, scripts or gltf, and uses the result. Returns false if the
/// reader rejects them. Aborts if anything fails after that, or if a file does not read back as it was written.
bool feedReader(std::string_view reader, std::string_view bytes);

} // namespace diorama
