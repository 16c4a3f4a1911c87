#include "serialization/io/Files.h"

#include "model/core/Limits.h"

#include <algorithm>
#include <array>
#include <cstring>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace diorama {
namespace {

Error createSystemError(TranslatableString pattern, const Path& path)
{
    const std::string cause = std::generic_category().message(errno);
    return Error{pattern.arg(cause), ErrorCode::FileAccess}.at(getDisplayPath(path));
}

FileStamp createStamp(const struct stat& status)
{
    return {{static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

Error createReadError(const Path& path)
{
    return createSystemError(TranslatableString::tr("cannot be read: %1"), path);
}

} // namespace

Error createWriteError(const Path& path)
{
    return createSystemError(TranslatableString::tr("cannot be written: %1"), path);
}

FileDescriptor::~FileDescriptor()
{
    if (m_descriptor >= 0) ::close(m_descriptor);
}

bool FileDescriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

Path getRealPath(const Path& path)
{
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path, error);
    const Path real = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute.lexically_normal() : real;
}

std::string getDisplayPath(const Path& path)
{
    std::error_code error;
    const Path workingDirectory = std::filesystem::current_path(error);
    return (path.is_absolute() && path != workingDirectory && isWithin(path, workingDirectory) &&
                    workingDirectory.has_relative_path()
                ? path.lexically_relative(workingDirectory)
                : path)
        .string();
}

std::string getTitle(const Path& path)
{
    std::string name = path.stem().string();
    for (const std::string_view suffix : {".scene", ".prefab", ".material", ".gltf"})
        if (name.size() > suffix.size() && name.ends_with(suffix)) name.erase(name.size() - suffix.size());
    return name;
}

bool isWithin(const Path& path, const Path& directory)
{
    return std::ranges::mismatch(directory, path).in1 == directory.end();
}

Path replacePathPrefix(const Path& path, const Path& from, const Path& to)
{
    return path == from ? to : to / path.lexically_relative(from);
}

Path getReferencePath(const Path& file, const Path& root)
{
    Path real = getRealPath(file);
    if (isWithin(real, root)) return real;
    std::error_code error;
    const Path lexical = std::filesystem::absolute(file, error).lexically_normal();
    for (Path ancestor = lexical.parent_path(); ancestor.has_relative_path(); ancestor = ancestor.parent_path()) {
        if (const Path realAncestor = getRealPath(ancestor); isWithin(realAncestor, root)) {
            const Path linked = replacePathPrefix(lexical, ancestor, realAncestor);
            return getRealPath(linked) == real ? linked : real;
        }
    }
    return real;
}

FileStamp FileStamp::readFromFile(const Path& path)
{
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? createStamp(status) : FileStamp{};
}

FileStamp FileDescriptor::getStamp() const
{
    struct stat status{};
    return ::fstat(m_descriptor, &status) == 0 ? createStamp(status) : FileStamp{};
}

void FileDescriptor::lockExclusive() const
{
    while (::flock(m_descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
}

Result<std::string> readFile(const Path& path)
{
    const FileDescriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status{};
    if (file.get() < 0 || ::fstat(file.get(), &status) != 0) return createReadError(path);
    if (!S_ISREG(status.st_mode)) return Error{TranslatableString::tr("is not a file")}.at(getDisplayPath(path));
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > limits::fileBytes)
        return Error{TranslatableString::tr("is larger than the limit of 2 GiB")}.at(getDisplayPath(path));

    std::string bytes(size, '\0');
    for (std::size_t offset = 0; offset < size;) {
        const ssize_t bytesRead = ::read(file.get(), bytes.data() + offset, size - offset);
        if (bytesRead < 0 && errno != EINTR) return createReadError(path);
        if (bytesRead == 0) return bytes.substr(0, offset);
        offset += static_cast<std::size_t>(std::max<ssize_t>(bytesRead, 0));
    }
    if (bytes.starts_with("version https://git-lfs.github.com/spec/"))
        return Error{TranslatableString::tr("is a Git LFS pointer, not the file itself; run \"git lfs pull\"")}.at(
            getDisplayPath(path));
    return bytes;
}

std::string computeFingerprint(std::string_view bytes, std::size_t digits)
{
    std::uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    hash ^= hash >> 32U;
    std::string text(digits, '0');
    for (char& digit : text) {
        digit = "0123456789abcdef"[hash & 15U];
        hash >>= 4U;
    }
    return text;
}

} // namespace diorama
