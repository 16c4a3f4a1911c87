#pragma once

#include "serialization/io/Files.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace diorama {

/// Writes and renames files atomically as a group. No file is modified before `commit`.
///
/// `commit` first records its steps in a write-ahead log. If the process is killed, `recoverFileTransactions` rolls the
/// steps back and deletes the temporary files.
class FileTransaction {
public:
    struct WriteOptions {
        /// If set, the commit fails unless the file still has this stamp. It is compared under a lock on the file.
        std::optional<FileStamp> expectedStamp{};
        /// The file whose owner, mode and extended attributes (such as its ACL) are copied. By default, the target.
        Path metadataSource{};
    };

    /// The log is kept in `logDirectory`; by default, in the directory of the last file written.
    explicit FileTransaction(Path logDirectory = {}) : m_logDirectory{std::move(logDirectory)} {}

    /// Replaces the content of `file`, or of the target of a symbolic link. `parts` must outlive the commit.
    void addWrite(const Path& file, std::vector<std::string_view> parts, WriteOptions options);
    void addWrite(const Path& file, std::string content, WriteOptions options);
    /// Renames a file or a directory after all writes, which use the pre-rename paths. `to` must not exist.
    void addRename(const Path& from, const Path& to);
    /// Creates `directory` and its missing ancestors.
    void addDirectory(const Path& directory);

    Result<> commit();
    /// After a commit: the stamp of the content that was written to `file`.
    [[nodiscard]] FileStamp getCommittedStamp(const Path& file) const;

private:
    struct Write {
        Path target;
        std::vector<std::string_view> parts;
        WriteOptions options;
    };

    Path m_logDirectory;
    std::vector<Write> m_writes;
    std::vector<std::unique_ptr<std::string>> m_ownedContents;
    std::vector<std::pair<Path, Path>> m_renames;
    std::vector<Path> m_directories; ///< parents before children
    std::map<Path, FileStamp> m_committedStamps;
};

/// Rolls back the interrupted transactions whose logs are in `directory` or its ancestors, and waits for running ones.
void recoverFileTransactions(const Path& directory);

/// Replaces one file atomically, keeping its permissions and any symbolic link to it.
Result<> writeFile(const Path& file, std::string_view content, std::optional<FileStamp> expectedStamp = {});

} // namespace diorama
