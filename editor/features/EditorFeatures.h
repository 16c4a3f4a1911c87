#pragma once

namespace diorama {

/// Registers the core commands and tools, and the editor half of every feature. Call it once, after the translator is
/// installed and before any document is opened.
void registerEditorFeatures();

} // namespace diorama
