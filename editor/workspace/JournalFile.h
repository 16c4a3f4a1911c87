#pragma once

#include "serialization/merge/NodeTable.h"

namespace diorama {

/// A file of records, each with a length and a checksum, so that a truncated last record is detected. The editor
/// process holds a lock on it until it exits.
class JournalFile {
public:
    enum class Kind : char {
        Header = 'H',
        Base = 'B',     ///< the content of the document's file
        Snapshot = 'W', ///< the full content of the document
        Step = 'S',     ///< an incremental change
    };
    struct Record {
        Kind kind;
        std::string_view payload;
    };

    /// Creates and locks `file`, readable only by the current user.
    [[nodiscard]] static Result<std::shared_ptr<JournalFile>> create(const Path& file);
    /// Opens and locks `file`. Fails while another editor holds the lock.
    [[nodiscard]] static Result<std::shared_ptr<JournalFile>> claim(const Path& file);
    /// Parses the records up to the first truncated or corrupt one.
    [[nodiscard]] static std::vector<Record> parseRecords(std::string_view bytes);

    JournalFile(Path file, int descriptor) : m_file{std::move(file)}, m_descriptor{descriptor} {}

    Result<> append(Kind kind, std::string_view payload);
    void sync() const;
    void remove() const;

private:
    Path m_file;
    FileDescriptor m_descriptor;
};

/// The typed arrays of each node as a journal last recorded them, in the order of the node's text.
using JournaledArrays = std::unordered_map<NodeId, std::vector<TypedArray>>;

/// The nodes that steps have touched since the last record.
struct TouchedNodes {
    NodeIds removed, added, moved, changed;
    bool keys = false;

    [[nodiscard]] bool empty() const
    {
        return removed.empty() && added.empty() && moved.empty() && changed.empty() && !keys;
    }
    /// The payload of a Step record: the current state of these nodes rather than the edits, so replaying needs no
    /// prefab. Records only the changed ranges of `arrays`, which it updates.
    [[nodiscard]] std::string serializeStep(const Scene& scene, const Path& base, JournaledArrays& arrays) const;
};

/// Applies the payloads of Steps. Throws an Error if they do not fit the table.
void replaySteps(NodeTable& table, std::span<const std::string_view> steps);

} // namespace diorama
