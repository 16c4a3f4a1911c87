#pragma once

#include "model/values/Property.h"
#include "serialization/io/Files.h"

namespace diorama {

// A scene's paths are relative to its directory. When `move` changes that directory it records the move in the scene,
// so that a merge can tell what the paths of a version from before the move are relative to.

/// A top-level key. Each entry has `from` and `to`, relative to the scene's directory after that move.
inline constexpr std::string_view movesKey = "moves";

struct FileMove {
    Path from; ///< the scene, or a directory that contained it
    Path to;
};

/// `newDirectory` is that of the scene after the move.
void appendFileMove(PropertyOwner& fileKeys, const FileMove& move, const Path& newDirectory);

[[nodiscard]] std::size_t countFileMoves(const ValueMap& fileKeys);

struct MoveSequence {
    Path firstDirectory;         ///< of the scene, before the first of `moves`
    std::vector<FileMove> moves; ///< oldest first, with absolute paths
};

/// The moves of a scene that is now in `directory`, without the first `skippedCount`.
[[nodiscard]] MoveSequence readFileMoves(const ValueMap& fileKeys, const Path& directory, std::size_t skippedCount);

} // namespace diorama
