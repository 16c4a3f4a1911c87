#pragma once

#include "editor/session/ToolSettings.h"
#include "editor/widgets/Theme.h"

namespace diorama {

// User preferences that persist between runs. Each document starts with the move tool, shaded.

[[nodiscard]] ToolSettings loadToolSettings();
void storeToolSettings(const ToolSettings& settings);

[[nodiscard]] Theme loadTheme();
void storeTheme(Theme theme);

} // namespace diorama
