#pragma once

#include "model/core/Result.h"

#include <array>
#include <filesystem>

namespace diorama {

using Path = std::filesystem::path;

/// The canonical path: absolute, with symbolic links resolved in the part that exists.
[[nodiscard]] Path getRealPath(const Path& path);

/// The path for messages: relative to the working directory if it is inside that directory.
[[nodiscard]] std::string getDisplayPath(const Path& path);

/// The file name without directories and format suffixes: "wall" for `kit/wall.gltf.glb`.
[[nodiscard]] std::string getTitle(const Path& path);

/// Whether `path` is `directory` or is inside it. Both must be real paths.
[[nodiscard]] bool isWithin(const Path& path, const Path& directory);

/// Replaces the prefix `from` of `path` with `to`. `path` must be `from` or be inside it.
[[nodiscard]] Path replacePathPrefix(const Path& path, const Path& from, const Path& to);
/// The absolute path by which a document in the real directory `root` should refer to `file`: its real path, unless
/// that is outside `root` and `file` resolves to it through a symbolic link inside `root`.
[[nodiscard]] Path getReferencePath(const Path& file, const Path& root);

/// Identifies a version of a file. Also detects a replacement that has an older modification time.
struct FileStamp {
    std::array<std::int64_t, 4> metadata{}; ///< inode, size, mtime seconds and nanoseconds; zeros for a missing file

    [[nodiscard]] static FileStamp readFromFile(const Path& path);
    [[nodiscard]] bool exists() const { return *this != FileStamp{}; }
    /// Compares the inode numbers only.
    [[nodiscard]] bool isSameFile(const FileStamp& other) const { return exists() && metadata[0] == other.metadata[0]; }
    bool operator==(const FileStamp&) const = default;
};

/// Owns an open file.
class FileDescriptor {
public:
    explicit FileDescriptor(int descriptor) : m_descriptor{descriptor} {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor();

    [[nodiscard]] int get() const { return m_descriptor; }
    /// Returns false unless all of `bytes` were written.
    [[nodiscard]] bool write(std::string_view bytes) const;
    [[nodiscard]] FileStamp getStamp() const;
    /// Waits for an advisory lock, where the file system has locks. NFS requires a descriptor that is open for writing.
    void lockExclusive() const;

private:
    int m_descriptor;
};

/// Creates the write error for `path` from `errno`.
[[nodiscard]] Error createWriteError(const Path& path);

/// Reads an entire regular file. Fails if it exceeds `limits::fileBytes`.
[[nodiscard]] Result<std::string> readFile(const Path& path);

/// A platform-independent hash of `bytes`, for content-derived names, as `digits` (at most 16) hexadecimal digits.
[[nodiscard]] std::string computeFingerprint(std::string_view bytes, std::size_t digits = 8);

} // namespace diorama
