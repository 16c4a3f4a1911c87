#pragma once

#include "editor/workspace/JournalFile.h"
#include "editor/workspace/Workspace.h"
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace diorama {

/// Keeps a journal for each modified document of a workspace, from which unsaved changes can be recovered after a
/// crash. An undo step only records the ids of the affected nodes; they are written on another thread once the event
/// loop is idle.
class Journal : public QObject {
    Q_OBJECT
public:
    /// Must be constructed before any document is opened.
    explicit Journal(Workspace& workspace);
    /// The journal files remain on disk, unless `discard` was called.
    ~Journal() override;

    [[nodiscard]] static Path directory();

    /// Blocks until all records are on disk. Returns whether every write succeeded.
    bool flushAndWait();
    /// Deletes the journals. Call on exit, after the user was prompted to save.
    void discard();

signals:
    void failed(const QString& message);

private:
    /// Its file belongs to the writing thread.
    struct Sink {
        std::shared_ptr<JournalFile> file;
        std::atomic<bool> hasFailed = false;
        std::atomic<bool> isSyncPending = false;
        JournaledArrays arrays; ///< belongs to the UI thread
    };
    struct Log {
        std::shared_ptr<const std::string> base;
        TouchedNodes touched{};
        bool isComplete = true; ///< whether the base, the records and `touched` account for the document
        std::shared_ptr<Sink> sink{};
    };

    Log& getLog(const Document& document);
    void recordTouchedNodes(const Document& document, const Edits* inverse);
    void synchronizeLogs();
    void flush();
    void beginJournal(const Document& document, Log& log);
    void writeRecord(const std::shared_ptr<Sink>& sink, JournalFile::Kind kind,
                     std::shared_ptr<const std::string> payload);
    void remove(std::shared_ptr<Sink> sink, std::shared_ptr<Sink> successor = {});

    Workspace& m_workspace;
    std::unordered_map<const Document*, Log> m_logs;
    QTimer m_debounceTimer;
    QThreadPool m_syncPool;
    QThreadPool m_writePool;
};

} // namespace diorama
