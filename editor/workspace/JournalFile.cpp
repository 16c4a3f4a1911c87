#include "editor/workspace/JournalFile.h"

#include <charconv>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace diorama {

namespace {
constexpr std::size_t checksumDigits = 16;
} // namespace

Result<std::shared_ptr<JournalFile>> JournalFile::create(const Path& file)
{
    auto created =
        std::make_shared<JournalFile>(file, ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (created->m_descriptor.get() < 0 || ::flock(created->m_descriptor.get(), LOCK_EX) != 0)
        return createWriteError(file);
    return created;
}

Result<std::shared_ptr<JournalFile>> JournalFile::claim(const Path& file)
{
    // NFS grants an exclusive lock only on a descriptor that is open for writing.
    auto opened = std::make_shared<JournalFile>(file, ::open(file.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK));
    if (opened->m_descriptor.get() >= 0 && ::flock(opened->m_descriptor.get(), LOCK_EX | LOCK_NB) == 0) return opened;
    return Error{TranslatableString::tr("does not exist, or is locked by another editor")}.at(getDisplayPath(file));
}

Result<> JournalFile::append(Kind kind, std::string_view payload)
{
    const std::string header =
        static_cast<char>(kind) + computeFingerprint(payload, checksumDigits) + std::to_string(payload.size()) + '\n';
    return m_descriptor.write(header) && m_descriptor.write(payload) ? Result<>{} : createWriteError(m_file);
}

void JournalFile::sync() const { ::fsync(m_descriptor.get()); }

void JournalFile::remove() const { ::unlink(m_file.c_str()); }

std::vector<JournalFile::Record> JournalFile::parseRecords(std::string_view bytes)
{
    std::vector<Record> records;
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos && end > 1 + checksumDigits;
         end = bytes.find('\n')) {
        std::size_t size = SIZE_MAX;
        std::from_chars(&bytes[1 + checksumDigits], &bytes[end], size);
        const std::string_view payload = bytes.substr(end + 1, size);
        if (payload.size() != size || computeFingerprint(payload, checksumDigits) != bytes.substr(1, checksumDigits))
            break;
        records.push_back({static_cast<Kind>(bytes.front()), payload});
        bytes.remove_prefix(end + 1 + size);
    }
    return records;
}

} // namespace diorama
