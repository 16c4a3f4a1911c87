#pragma once

#include "serialization/io/Files.h"

#include <optional>
#include <vector>

namespace diorama {

/// The write-ahead log of a FileTransaction. One user has one log in a directory, which is locked while it is open.
class TransactionLog {
public:
    enum class Step : char {
        CreateDirectory = 'D', ///< `path`
        CreateTemporary = 'T', ///< `path`, which is deleted at the end whatever the outcome
        Replace = 'W',         ///< `path` by content that has `stamp`; `otherPath` is the backup, or empty for none
        Rename = 'R',          ///< `path`, which has `stamp`, to `otherPath`
        Commit = 'C',
    };
    struct Record {
        Step step;
        Path path{};
        Path otherPath{};
        FileStamp stamp{};
    };

    /// Waits for the lock, then recovers from the records of a killed process. Without `create`, fails if there is no
    /// log in `directory`. The caller adds the location to an error.
    [[nodiscard]] static Result<std::unique_ptr<TransactionLog>> open(const Path& directory, bool create);
    [[nodiscard]] static Path getPath(const Path& directory);

    TransactionLog(Path file, int descriptor) : m_file{std::move(file)}, m_descriptor{descriptor} {}
    /// Rolls back unless a Commit was appended, then deletes the temporary files and the log.
    ~TransactionLog();

    /// Records steps that are about to be executed.
    Result<> append(const std::vector<Record>& records, bool sync);

private:
    void finishRecords();

    Path m_file;
    FileDescriptor m_descriptor;
    std::vector<Record> m_records;
    bool m_locked = false;
};

} // namespace diorama
