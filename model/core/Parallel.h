#pragma once

#include <functional>

namespace diorama {

/// Calls `work` for each index less than `count`, on all cores including the calling thread, and blocks until all are
/// done. Indices start in order. After an exception no more are started, and it is rethrown.
void runParallelFor(std::size_t count, const std::function<void(std::size_t index)>& work);

} // namespace diorama
