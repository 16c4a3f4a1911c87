#include "serialization/io/FileTransaction.h"

#include "model/core/Limits.h"
#include "model/core/NodeId.h"
#include "serialization/io/TransactionLog.h"

#include <algorithm>
#include <cstring>
#include <fcntl.h>
#include <ranges>
#include <set>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace diorama {
namespace {

using LogStep = TransactionLog::Step;

Path createTemporaryPath(const Path& sibling) { return sibling.parent_path() / (".diorama-" + generateId() + ".tmp"); }

/// Also follows a symbolic link whose target does not exist yet.
Path resolveWriteTarget(const Path& file)
{
    constexpr int maxLinkCount = 40;
    Path target = getRealPath(file);
    std::error_code error;
    for (int linkCount = 0; linkCount < maxLinkCount && is_symlink(target, error); ++linkCount)
        target = getRealPath(target.parent_path() / read_symlink(target, error));
    return target;
}

/// Returns false if the ACL or the mode could not be copied. The owner and other attributes may need privileges.
bool copyMetadata(const Path& source, const struct stat& status, int descriptor)
{
    if (::fchown(descriptor, status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), status.st_gid);

    constexpr const char* aclName = "system.posix_acl_access";
    ::fremovexattr(descriptor, aclName); // inherited from the directory's default ACL
    const auto readBytes = [](const auto& read) {
        std::string bytes(static_cast<std::size_t>(std::max<ssize_t>(read(nullptr, 0), 0)), '\0');
        bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(read(bytes.data(), bytes.size()), 0)));
        return bytes;
    };
    const std::string names =
        readBytes([&](char* buffer, std::size_t size) { return ::listxattr(source.c_str(), buffer, size); });
    for (const char* name = names.data(); name < names.data() + names.size(); name += std::strlen(name) + 1) {
        const std::string value =
            readBytes([&](char* buffer, std::size_t size) { return ::getxattr(source.c_str(), name, buffer, size); });
        if (::fsetxattr(descriptor, name, value.data(), value.size(), 0) != 0 && std::strcmp(name, aclName) == 0)
            return false;
    }
    ::fchmod(descriptor, status.st_mode & 07777U); // fails on file systems without modes
    return true;
}

FileStamp writeTemporaryFile(const Path& temporary, const Path& target, std::span<const std::string_view> parts,
                             const Path& metadataSource)
{
    std::size_t size = 0;
    for (const std::string_view part : parts)
        size += part.size();
    if (size > limits::fileBytes)
        throw Error{TranslatableString::tr("would be larger than the limit of 2 GiB")}.at(getDisplayPath(target));
    struct stat status{};
    if (::stat(target.c_str(), &status) == 0) {
        if (!S_ISREG(status.st_mode)) throw Error{TranslatableString::tr("is not a file")}.at(getDisplayPath(target));
        if (::access(target.c_str(), W_OK) != 0) throw createWriteError(target);
    }
    const bool hasMetadata = ::stat(metadataSource.c_str(), &status) == 0;
    const FileDescriptor file{
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, hasMetadata ? 0600 : 0666)};
    const auto writePart = [&](std::string_view part) { return file.write(part); };
    if (file.get() < 0 || !std::ranges::all_of(parts, writePart) ||
        (hasMetadata && !copyMetadata(metadataSource, status, file.get())) || ::fsync(file.get()) != 0)
        throw createWriteError(target);
    return file.getStamp();
}

/// Renames `from` to `to`, and fails with EEXIST if `to` exists.
bool renameWithoutReplacing(const Path& from, const Path& to)
{
    if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
    // NFS does not support the flag.
    return errno == EINVAL && !FileStamp::readFromFile(to).exists() && ::rename(from.c_str(), to.c_str()) == 0;
}

/// Holds a lock on the old file from the comparison to the rename, so that of two concurrent saves only one succeeds.
void installFile(const Path& temporary, const Path& target, const Path& backup,
                 const std::optional<FileStamp>& expectedStamp)
{
    const auto createChangedError = [&] {
        return Error{TranslatableString::tr("has changed on disk since it was read, and was not overwritten")}.at(
            getDisplayPath(target));
    };
    const FileDescriptor oldFile{::open(target.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)};
    if (oldFile.get() < 0 && errno == ENOENT && expectedStamp) {
        if (!renameWithoutReplacing(temporary, target))
            throw errno == EEXIST ? createChangedError() : createWriteError(target);
        return;
    }
    oldFile.lockExclusive();
    if (expectedStamp && FileStamp::readFromFile(target) != *expectedStamp) throw createChangedError();
    if (std::error_code error; !backup.empty() && ::link(target.c_str(), backup.c_str()) != 0 &&
                               !copy_file(target, backup, error)) // FAT has no hard links
        throw createWriteError(target);
    if (::rename(temporary.c_str(), target.c_str()) != 0) throw createWriteError(target);
}

void syncDirectory(const Path& directory)
{
    const FileDescriptor descriptor{::open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (descriptor.get() >= 0) ::fsync(descriptor.get());
}

dev_t getDeviceOfNearestAncestor(Path path)
{
    struct stat status{};
    while (::stat(path.c_str(), &status) != 0 && path.has_relative_path())
        path = path.parent_path();
    return status.st_dev;
}

} // namespace

void FileTransaction::addWrite(const Path& file, std::vector<std::string_view> parts, WriteOptions options)
{
    m_writes.push_back({resolveWriteTarget(file), std::move(parts), std::move(options)});
}

void FileTransaction::addWrite(const Path& file, std::string content, WriteOptions options)
{
    const std::string& owned = *m_ownedContents.emplace_back(std::make_unique<std::string>(std::move(content)));
    addWrite(file, std::vector<std::string_view>{owned}, std::move(options));
}

void FileTransaction::addRename(const Path& from, const Path& to)
{
    addDirectory(to.parent_path());
    if (std::error_code error;
        is_directory(from, error) || getDeviceOfNearestAncestor(from) == getDeviceOfNearestAncestor(to)) {
        m_renames.emplace_back(from, to);
        return;
    }
    // Across file systems, the file is copied and the original becomes a temporary file.
    const WriteOptions options{FileStamp{}, from};
    if (const auto pending = std::ranges::find(m_writes, from, &Write::target); pending != m_writes.end())
        *pending = {to, pending->parts, options};
    else
        addWrite(to, readFile(from).value(), options);
    m_renames.emplace_back(from, Path{});
}

void FileTransaction::addDirectory(const Path& directory)
{
    const Path real = getRealPath(directory);
    if (FileStamp::readFromFile(real).exists() || std::ranges::contains(m_directories, real) ||
        !real.has_relative_path())
        return;
    addDirectory(real.parent_path());
    m_directories.push_back(real);
}

FileStamp FileTransaction::getCommittedStamp(const Path& file) const
{
    return m_committedStamps.at(resolveWriteTarget(file));
}

Result<> FileTransaction::commit()
{
    if (m_writes.empty() && m_renames.empty()) return {};
    const Path& lastFile = m_writes.empty() ? m_renames.back().first : m_writes.back().target;
    // The rename of a single file is atomic, so its log only has to name the temporary file.
    const bool needsRollback = m_writes.size() + m_renames.size() > 1 || !m_renames.empty();
    Path logDirectory = needsRollback && !m_logDirectory.empty() ? m_logDirectory : lastFile.parent_path();
    while (std::ranges::contains(m_directories, logDirectory))
        logDirectory = logDirectory.parent_path();

    const Result<std::unique_ptr<TransactionLog>> log = TransactionLog::open(logDirectory, true);
    if (!log) return log.error().at(getDisplayPath(logDirectory == lastFile.parent_path() ? lastFile : logDirectory));
    return catchError([&] {
        std::vector<TransactionLog::Record> preparations;
        std::vector<TransactionLog::Record> steps;
        const auto addTemporary = [&](const Path& sibling) {
            return preparations.emplace_back(LogStep::CreateTemporary, createTemporaryPath(sibling)).path;
        };
        for (const Path& directory : m_directories)
            preparations.push_back({LogStep::CreateDirectory, directory});
        std::vector<Path> temporaries;
        for (const Write& write : m_writes) {
            temporaries.push_back(addTemporary(write.target));
            const bool needsBackup = needsRollback && FileStamp::readFromFile(write.target).exists();
            steps.push_back({LogStep::Replace, write.target, needsBackup ? addTemporary(write.target) : Path{}});
        }
        for (const auto& [from, to] : m_renames)
            steps.push_back(
                {LogStep::Rename, from, to.empty() ? addTemporary(from) : to, FileStamp::readFromFile(from)});
        log.value()->append(preparations, false).value();

        for (const Path& directory : m_directories)
            if (::mkdir(directory.c_str(), 0777) != 0 && errno != EEXIST) throw createWriteError(directory);
        for (auto&& [write, temporary, step] : std::views::zip(m_writes, temporaries, steps)) {
            const Path& source = write.options.metadataSource.empty() ? write.target : write.options.metadataSource;
            step.stamp = m_committedStamps[write.target] =
                writeTemporaryFile(temporary, write.target, write.parts, source);
        }
        const auto renameSteps = std::span{steps}.subspan(m_writes.size());
        for (TransactionLog::Record& step : renameSteps)
            if (m_committedStamps.contains(step.path)) step.stamp = m_committedStamps[step.path];
        if (needsRollback) log.value()->append(steps, true).value();

        std::set<Path> changedDirectories;
        for (const auto& [write, temporary, step] : std::views::zip(m_writes, temporaries, steps)) {
            installFile(temporary, write.target, step.otherPath, write.options.expectedStamp);
            changedDirectories.insert(write.target.parent_path());
            // A network file system may change the modification time when the file is closed.
            if (const FileStamp stamp = FileStamp::readFromFile(write.target); stamp.isSameFile(step.stamp))
                m_committedStamps[write.target] = stamp;
        }
        std::ranges::for_each(std::exchange(changedDirectories, {}), syncDirectory);
        for (const TransactionLog::Record& step : renameSteps) {
            if (!renameWithoutReplacing(step.path, step.otherPath))
                throw createWriteError(step.otherPath).at(getDisplayPath(step.path));
            changedDirectories.insert({step.path.parent_path(), step.otherPath.parent_path()});
        }
        std::ranges::for_each(changedDirectories, syncDirectory);
        log.value()->append({{LogStep::Commit}}, needsRollback).value();
    });
}

void recoverFileTransactions(const Path& directory)
{
    for (Path ancestor = getRealPath(directory);; ancestor = ancestor.parent_path()) {
        // An unwritable log cannot be recovered here; the next commit in that directory reports it.
        std::ignore = TransactionLog::open(ancestor, false);
        if (!ancestor.has_relative_path()) return;
    }
}

Result<> writeFile(const Path& file, std::string_view content, std::optional<FileStamp> expectedStamp)
{
    FileTransaction transaction;
    transaction.addWrite(file, std::vector{content}, {expectedStamp});
    return transaction.commit();
}

} // namespace diorama
