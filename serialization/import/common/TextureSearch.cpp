#include "serialization/import/common/TextureSearch.h"

#include "model/values/AssetRef.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace diorama {
namespace {

/// The segments of `path` in lower case, from the file name outwards.
std::vector<std::string> getReversedSegments(const Path& path)
{
    std::vector<std::string> segments;
    for (const Path& segment : path.lexically_normal().relative_path())
        if (segment != "..") segments.insert(segments.begin(), toLowerCase(segment.string()));
    segments.resize(std::max(segments.size(), 2UZ));
    return segments;
}

/// Nearest first. The search is breadth first, and bounded because a parent may be as large as a home directory.
std::vector<Path> listNearbyFiles(const ExternalFileResolver& fileResolver, const Path& extraDirectory)
{
    constexpr std::size_t maxEntryCount = 50'000;
    const Path& modelDirectory = fileResolver.directory();
    std::deque<std::pair<Path, int>> directories{{modelDirectory, 4}};
    if (fileResolver.isReadable(modelDirectory.parent_path()))
        directories.emplace_back(modelDirectory.parent_path(), 3);
    if (!extraDirectory.empty()) directories.emplace_back(extraDirectory, 8);
    std::vector<Path> files;
    for (std::size_t entryCount = 0; !directories.empty() && entryCount < maxEntryCount; directories.pop_front()) {
        const auto& [directory, remainingDepth] = directories.front();
        std::set<std::filesystem::directory_entry> entries; // sorted, for a deterministic result
        std::error_code error;
        for (std::filesystem::directory_iterator entry{directory, error}; entry != end(entry); entry.increment(error))
            entries.insert(*entry);
        entryCount += entries.size();
        for (const std::filesystem::directory_entry& entry : entries) {
            if (!entry.is_directory(error))
                files.push_back(entry.path());
            else if (remainingDepth > 0 && entry.path() != modelDirectory &&
                     !entry.path().filename().string().starts_with('.'))
                directories.emplace_back(entry.path(), remainingDepth - 1);
        }
    }
    return files;
}

struct Match {
    std::size_t length; ///< of the common suffix, in segments
    bool hasSameExtension;
    const std::string* name;
    Path file;
};

Path toPortablePath(std::string name)
{
    std::ranges::replace(name, '\\', '/');
    return name;
}

/// The best match for `name` among `files`; one of length 0 if there is none.
Match findBestMatch(const std::string& name, std::span<const Path> files)
{
    const std::vector<std::string> segments = getReversedSegments(toPortablePath(name));
    const std::string stem = Path{segments.front()}.stem().string();
    const bool isImage =
        isImageFile(name) ||
        std::ranges::any_of(std::array{".psd", ".tif", ".tiff", ".dds", ".exr", ".hdr", ".tx", ".gif", ".ktx", ".ktx2"},
                            [&](const char* suffix) { return hasSuffix(name, suffix); });
    Match best{0, false, &name, {}};
    for (const Path& file : files) {
        const std::string fileName = toLowerCase(std::string_view{file.native()}.substr(file.native().rfind('/') + 1));
        const bool isSameName = fileName == segments.front();
        if (!isSameName && (!isImageFile(fileName) || !isImage || fileName.substr(0, fileName.rfind('.')) != stem))
            continue;
        std::vector<std::string> fileSegments = getReversedSegments(file);
        fileSegments.front() = segments.front();
        const auto length =
            static_cast<std::size_t>(std::ranges::mismatch(segments, fileSegments).in1 - segments.begin());
        if (std::pair{length, isSameName} > std::pair{best.length, best.hasSameExtension})
            best = {length, isSameName, &name, file};
    }
    return best;
}

/// Whether two names could be the same file, written once as a relative and once as an absolute path.
bool mayNameSameFile(const std::string& first, const std::string& second)
{
    const std::vector<std::string> a = getReversedSegments(toPortablePath(first));
    const std::vector<std::string> b = getReversedSegments(toPortablePath(second));
    const auto [endA, endB] = std::ranges::mismatch(a, b);
    return endA == a.end() || endB == b.end() || endA->empty() || endB->empty();
}

} // namespace

std::map<std::string, Path> searchFiles(const std::set<std::string>& names, const ExternalFileResolver& fileResolver,
                                        const Path& extraDirectory)
{
    std::map<std::string, Path> result;
    std::map<Path, const std::string*> owners;
    std::optional<std::vector<Path>> files;
    std::vector<Match> matches;
    for (const std::string& name : names) {
        const Path literalPath = getRealPath(fileResolver.directory() / toPortablePath(name));
        if (FileStamp::readFromFile(literalPath).exists() && fileResolver.isReadable(literalPath)) {
            owners.emplace(result[name] = literalPath, &name);
            continue;
        }
        if (!files) files = listNearbyFiles(fileResolver, extraDirectory);
        matches.push_back(findBestMatch(name, *files));
    }
    std::ranges::stable_sort(matches, std::greater{},
                             [](const Match& match) { return std::pair{match.length, match.hasSameExtension}; });
    for (const Match& match : matches) {
        const std::string& name = *match.name;
        if (match.length > 0 && mayNameSameFile(name, *owners.emplace(match.file, &name).first->second)) {
            result[name] = match.file;
            continue;
        }
        // Where another name has taken the file, the expected path keeps the directory that tells the two apart.
        const Path path = toPortablePath(name);
        Path& expected = result[name] =
            fileResolver.directory() / (match.length > 0 ? path.parent_path().filename() : Path{}) / path.filename();
        while (match.length > 0 && FileStamp::readFromFile(expected).exists())
            expected = expected.parent_path() / expected.stem() / expected.filename();
    }
    return result;
}

} // namespace diorama
