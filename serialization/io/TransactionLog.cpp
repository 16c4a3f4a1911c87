#include "serialization/io/TransactionLog.h"

#include <cstring>
#include <fcntl.h>
#include <ranges>
#include <sys/stat.h>
#include <unistd.h>

// A record is the step, the stamp's bytes, and two paths that each end with a null character. Paths are relative to the
// log, so that recovery still works after the project has been renamed.
namespace diorama {
namespace {

using LogRecord = TransactionLog::Record;
constexpr std::size_t recordHeaderSize = 1 + sizeof(FileStamp);

/// A torn last record is ignored: its step was not started.
std::vector<LogRecord> parseLogRecords(std::string_view bytes, const Path& directory)
{
    const auto resolvePath = [&](std::string_view text) {
        return text.empty() ? Path{} : (directory / text).lexically_normal();
    };
    std::vector<LogRecord> records;
    while (bytes.size() > recordHeaderSize) {
        const std::size_t firstEnd = bytes.find('\0', recordHeaderSize);
        const std::size_t secondEnd = firstEnd == std::string_view::npos ? firstEnd : bytes.find('\0', firstEnd + 1);
        if (secondEnd == std::string_view::npos) break;
        LogRecord& record = records.emplace_back(static_cast<TransactionLog::Step>(bytes.front()));
        std::memcpy(record.stamp.metadata.data(), &bytes[1], sizeof(FileStamp));
        record.path = resolvePath(bytes.substr(recordHeaderSize, firstEnd - recordHeaderSize));
        record.otherPath = resolvePath(bytes.substr(firstEnd + 1, secondEnd - firstEnd - 1));
        bytes.remove_prefix(secondEnd + 1);
    }
    return records;
}

bool isTemporaryFile(const Path& file)
{
    return file.filename().native().starts_with(".diorama-") && file.extension() == ".tmp";
}

/// Each step is undone only if the file is still the one that the step produced. So a later change by another program
/// is kept, and a log that arrives in a clone or an archive matches no file.
void undoStep(const LogRecord& record)
{
    using enum TransactionLog::Step;
    if (record.step == Rename && !FileStamp::readFromFile(record.path).exists() &&
        FileStamp::readFromFile(record.otherPath).isSameFile(record.stamp))
        ::rename(record.otherPath.c_str(), record.path.c_str());
    if (record.step != Replace || !record.stamp.exists() || FileStamp::readFromFile(record.path) != record.stamp)
        return;
    if (record.otherPath.empty())
        ::unlink(record.path.c_str());
    else if (isTemporaryFile(record.otherPath))
        ::rename(record.otherPath.c_str(), record.path.c_str());
}

} // namespace

Path TransactionLog::getPath(const Path& directory)
{
    return directory / (".diorama-transaction-" + std::to_string(::geteuid()));
}

Result<std::unique_ptr<TransactionLog>> TransactionLog::open(const Path& directory, bool create)
{
    const Path file = getPath(directory);
    for (;;) {
        const int flags = O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | (create ? O_CREAT : 0);
        auto log = std::make_unique<TransactionLog>(file, ::open(file.c_str(), flags, 0600));
        const int descriptor = log->m_descriptor.get();
        struct stat status{};
        struct stat directoryStatus{};
        if (descriptor < 0 || ::fstat(descriptor, &status) != 0 || ::stat(directory.c_str(), &directoryStatus) != 0)
            return Error{TranslatableString::tr("cannot be written: %1").arg(std::generic_category().message(errno))};
        // Some file systems report one owner for all files. Any other owner is another user in a shared directory.
        if (status.st_uid != ::geteuid() && status.st_uid != directoryStatus.st_uid && status.st_size > 0)
            return Error{
                TranslatableString::tr("the transaction log %1 belongs to another user").arg(getDisplayPath(file))};
        log->m_descriptor.lockExclusive();
        if (!log->m_descriptor.getStamp().isSameFile(FileStamp::readFromFile(file)))
            continue; // deleted by its previous owner
        log->m_locked = true;
        if (const Result<std::string> bytes = readFile(file); bytes && !bytes->empty()) {
            log->m_records = parseLogRecords(bytes.value(), directory);
            log->finishRecords();
            log->m_records.clear();
            std::ignore = ::ftruncate(descriptor, 0);
        }
        return log;
    }
}

TransactionLog::~TransactionLog()
{
    if (!m_locked) return;
    finishRecords();
    ::unlink(m_file.c_str());
}

Result<> TransactionLog::append(const std::vector<Record>& records, bool sync)
{
    std::string bytes;
    for (const Record& record : records) {
        bytes += std::to_underlying(record.step);
        bytes.append(reinterpret_cast<const char*>(record.stamp.metadata.data()), sizeof(FileStamp));
        for (const Path* path : {&record.path, &record.otherPath})
            bytes.append(path->empty() ? "" : path->lexically_relative(m_file.parent_path()).native()).push_back('\0');
    }
    if (!m_descriptor.write(bytes) || (sync && ::fdatasync(m_descriptor.get()) != 0))
        return createWriteError(m_file.parent_path());
    m_records.append_range(records);
    return {};
}

void TransactionLog::finishRecords()
{
    const bool committed = !m_records.empty() && m_records.back().step == Step::Commit;
    if (!committed) std::ranges::for_each(m_records | std::views::reverse, undoStep);

    // A temporary file in a renamed directory has moved with it.
    const auto isRename = [](const Record& record) { return record.step == Step::Rename; };
    const auto renames = m_records | std::views::filter(isRename) | std::ranges::to<std::vector>();
    for (const Record& record : m_records | std::views::reverse) {
        if (record.step == Step::CreateDirectory && !committed) ::rmdir(record.path.c_str());
        if (record.step != Step::CreateTemporary || !isTemporaryFile(record.path)) continue;
        ::unlink(record.path.c_str());
        for (const Record& rename : renames) {
            if (isWithin(record.path, rename.path))
                ::unlink(replacePathPrefix(record.path, rename.path, rename.otherPath).c_str());
        }
    }
}

} // namespace diorama
