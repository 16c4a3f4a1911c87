#include "editor/workspace/AssetFiles.h"

#include "model/assets/MaterialOverrides.h"
#include "model/core/Progress.h"

#include <unistd.h>

namespace diorama {

namespace {
/// The length of the common prefix and suffix of `a` and `b`, as a fraction of the longer string.
double computeSimilarity(std::string_view a, std::string_view b)
{
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto end = static_cast<std::size_t>(
        std::ranges::mismatch(a | std::views::reverse, b | std::views::reverse).in1 - a.rbegin());
    return static_cast<double>(std::min({start + end, a.size(), b.size()})) /
           static_cast<double>(std::max({a.size(), b.size(), std::size_t{1}}));
}
} // namespace

std::optional<AssetFileKind> getAssetKind(const std::string& name)
{
    using enum AssetFileKind;
    if (isModelFile(name) && !hasSuffix(name, ".assets.glb")) return Model;
    if (hasSuffix(name, ".prefab.json")) return Prefab;
    if (hasSuffix(name, ".scene.json")) return Scene;
    if (isMaterialFile(name)) return Material;
    return isImageFile(name) ? std::optional{Texture} : std::nullopt;
}

DirectoryListing listDirectory(const Path& directory, const std::function<bool(std::size_t)>& shouldContinue,
                               HiddenFiles hiddenFiles)
{
    DirectoryListing listing{{}, {directory}};
    std::set<Path> visitedLinkTargets;
    for (std::size_t next = 0; next < listing.directories.size() && (!shouldContinue || shouldContinue(next)); ++next) {
        Progress::report(static_cast<double>(next) / static_cast<double>(listing.directories.size()));
        const Path currentDirectory = listing.directories[next];
        std::error_code listingError;
        for (std::filesystem::directory_iterator entry{currentDirectory, listingError}; entry != end(entry);
             entry.increment(listingError)) {
            const std::string name = entry->path().filename().string();
            if ((name.starts_with('.') && hiddenFiles == HiddenFiles::Skipped) || name == ".git" ||
                name == "node_modules")
                continue;
            std::error_code error;
            if (entry->is_symlink(error)) listing.symbolicLinks.push_back(entry->path());
            if (!entry->is_directory(error)) {
                listing.files.push_back(entry->path());
                continue;
            }
            const Path target = entry->is_symlink(error) ? getRealPath(entry->path()) : Path{};
            if (target.empty() || (!isWithin(target, directory) && !isWithin(directory, target) &&
                                   visitedLinkTargets.insert(target).second))
                listing.directories.push_back(entry->path());
        }
        // Without search permission, the names are listed but the files cannot be opened.
        if (!listingError && ::access(currentDirectory.c_str(), X_OK) != 0)
            listingError.assign(errno, std::generic_category());
        if (listingError &&
            !('/' + currentDirectory.lexically_relative(directory).string() + '/').contains("/lost+found/") &&
            (next == 0 || !('/' + currentDirectory.lexically_relative(directory).string()).contains("/.")))
            listing.errors.push_back(Error{TranslatableString::tr("cannot be read: %1").arg(listingError.message())}.at(
                getDisplayPath(currentDirectory)));
    }
    std::ranges::sort(listing.files, {}, &Path::native);
    return listing;
}

Path findReplacementFile(const Path& missing, const Path& directory)
{
    Path best;
    std::pair<double, double> bestScore{0.5, 0};
    for (const Path& file : listDirectory(directory).files) {
        if (getAssetKind(file.string()) != getAssetKind(missing.string()) ||
            (!getAssetKind(file.string()) && file.extension() != missing.extension()))
            continue;
        const std::pair score{computeSimilarity(toLowerCase(getTitle(file)), toLowerCase(getTitle(missing))),
                              computeSimilarity(file.string(), missing.string())};
        if (score > bestScore) std::tie(best, bestScore) = std::pair{file, score};
    }
    return best;
}

} // namespace diorama
