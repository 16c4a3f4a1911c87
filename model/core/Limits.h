#pragma once

#include <cstddef>

/// Input that exceeds a limit is rejected with an error that names the limit.
namespace diorama::limits {

inline constexpr std::size_t nodes = 5'000'000;
inline constexpr std::size_t treeDepth = 4096;
inline constexpr std::size_t prefabDepth = 64;
inline constexpr std::size_t valueDepth = 64;
inline constexpr std::size_t fileBytes = std::size_t{2} << 30U;
inline constexpr int imageSide = 16384;
inline constexpr std::size_t idLength = 64;

} // namespace diorama::limits
