#pragma once

#include "serialization/io/Files.h"
#include <functional>
#include <optional>
#include <vector>

namespace diorama {

enum class AssetFileKind : std::uint8_t { Model, Prefab, Scene, Material, Texture };

/// Empty for a file that is none of them, and for the asset file of an import.
[[nodiscard]] std::optional<AssetFileKind> getAssetKind(const std::string& name);

struct DirectoryListing {
    std::vector<Path> files;       ///< sorted
    std::vector<Path> directories; ///< breadth first, starting with the listed directory
    std::vector<Path> symbolicLinks{};
    std::vector<Error> errors{}; ///< for the directories that could not be read, except for hidden ones
};

/// Whether names that start with a dot are listed. `.git` never is.
enum class HiddenFiles : bool { Skipped, Included };

/// Lists `directory` recursively, except for hidden files and `node_modules`. Calls `shouldContinue` before each
/// directory, with the number of directories read.
[[nodiscard]] DirectoryListing listDirectory(const Path& directory,
                                             const std::function<bool(std::size_t)>& shouldContinue = {},
                                             HiddenFiles hiddenFiles = HiddenFiles::Skipped);

/// The most likely replacement for `missing` below `directory`: a file with the same name and the most similar path, or
/// else a file of the same kind with a similar name. Empty if there is none.
[[nodiscard]] Path findReplacementFile(const Path& missing, const Path& directory);

} // namespace diorama
