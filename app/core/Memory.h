#pragma once

namespace diorama {

/// For a process that will keep a large scene for long: fewer, larger pages make each visit to a node cheaper.
void preferLargePages();

} // namespace diorama
