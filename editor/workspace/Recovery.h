#pragma once

#include "editor/workspace/JournalFile.h"
#include <chrono>

namespace diorama {

/// The unsaved state of a document, from the journal of an editor that has exited. The journal is locked against other
/// editors while this object exists, and stays on disk until `discard`.
struct RecoveryEntry {
    /// Newest first. Omits journals that are unreadable or whose content equals their file's.
    [[nodiscard]] static std::vector<RecoveryEntry> find();

    void discard() const { journal->remove(); }

    std::shared_ptr<JournalFile> journal;
    std::string id;
    Path file; ///< empty for an untitled scene
    Path projectFile;
    std::chrono::system_clock::time_point time{}; ///< of the last change
    std::string base{};                           ///< the file content at that time; empty for a new file
    std::string text{};
    bool fileChanged = false; ///< whether the file differs from `base`
};

} // namespace diorama
