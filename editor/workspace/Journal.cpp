#include "editor/workspace/Journal.h"

namespace diorama {

Journal::Journal(Workspace& workspace) : m_workspace{workspace}
{
    workspace.options().retainsSourceText = true;
    m_writePool.setMaxThreadCount(1);
    m_syncPool.setMaxThreadCount(1);
    m_debounceTimer.setSingleShot(true);
    connect(&m_debounceTimer, &QTimer::timeout, this, &Journal::flush);
    connect(&workspace, &Workspace::undoStepApplied, this, &Journal::recordTouchedNodes);
    connect(&workspace, &Workspace::published, this, &Journal::synchronizeLogs);
    connect(&workspace, &Workspace::aboutToEdit, this, [this] {
        if (m_debounceTimer.isActive()) flush();
    });
}

Journal::~Journal() { flushAndWait(); }

Path Journal::directory() { return getStateDirectory("recovery"); }

Journal::Log& Journal::getLog(const Document& document)
{
    const auto [entry, isNew] = m_logs.try_emplace(&document, Log{document.savedText()});
    if (!isNew) return entry->second;
    connect(&document, &Document::replaced, this, [this, &document] {
        m_logs.at(&document).isComplete = false;
        m_debounceTimer.start(0);
    });
    connect(&document, &QObject::destroyed, this,
            [this, removed = &document] { remove(m_logs.extract(removed).mapped().sink); });
    return entry->second;
}

void Journal::recordTouchedNodes(const Document& document, const Edits* inverse)
{
    TouchedNodes& touched = getLog(document).touched;
    for (const Edit& edit : *inverse) {
        std::visit(
            [&]<class Kind>(const Kind& inverseEdit) {
                if constexpr (std::is_same_v<Kind, RemoveEdit>) {
                    std::ranges::copy(inverseEdit.nodes, std::back_inserter(touched.added));
                } else if constexpr (std::is_same_v<Kind, AddEdit>) {
                    for (const AddEdit::Item& item : inverseEdit.items)
                        touched.removed.push_back(item.subtree->id());
                } else if constexpr (std::is_same_v<Kind, SetContentsEdit>) {
                    for (const Node::Ptr& node : inverseEdit.nodes)
                        touched.changed.push_back(node->id());
                } else if constexpr (std::is_same_v<Kind, SetFileKeysEdit>) {
                    touched.keys = true;
                } else {
                    NodeIds& ids = std::is_same_v<Kind, DetachEdit> ? touched.moved : touched.changed;
                    for (const auto& item : inverseEdit.items)
                        ids.emplace_back(getInstanceId(item.node));
                }
            },
            edit);
    }
    m_debounceTimer.start(0);
}

void Journal::synchronizeLogs()
{
    for (const Document* document : m_workspace.documents().list()) {
        Log& log = getLog(*document);
        if (log.base == document->savedText()) continue;
        log = {document->savedText(), {}, !document->isModified(), log.sink};
        if (log.isComplete) remove(std::exchange(log.sink, nullptr));
    }
    m_debounceTimer.start(0);
}

void Journal::flush()
{
    m_debounceTimer.stop();
    if (m_workspace.isEditing()) return; // a preview is not committed yet
    for (const Document* document : m_workspace.documents().list()) {
        Log& log = getLog(*document);
        const TouchedNodes touched = std::exchange(log.touched, {});
        if (!document->isModified()) {
            log.isComplete = true;
            remove(std::exchange(log.sink, nullptr));
            continue;
        }
        const bool hasFailed = log.sink && log.sink->hasFailed && !touched.empty();
        const bool needsSnapshot =
            !log.isComplete || hasFailed || (!log.sink && !log.base) || (document->material() && !touched.empty());
        const std::shared_ptr<Sink> oldSink = needsSnapshot ? std::exchange(log.sink, nullptr) : nullptr;
        if (!log.sink) beginJournal(*document, log);

        const Path base = document->path().parent_path();
        if (needsSnapshot)
            writeRecord(log.sink, JournalFile::Kind::Snapshot,
                        std::make_shared<std::string>(document->text(JsonWriter{base})));
        else if (!touched.empty())
            writeRecord(
                log.sink, JournalFile::Kind::Step,
                std::make_shared<std::string>(touched.serializeStep(document->scene(), base, log.sink->arrays)));
        log.isComplete = true;
        remove(oldSink, log.sink);
    }
}

void Journal::beginJournal(const Document& document, Log& log)
{
    const ValueMap header{
        {"version", std::int64_t{2}}, {"file", document.path().string()}, {"project", document.projectFile().string()}};
    log.sink = std::make_shared<Sink>();
    writeRecord(log.sink, JournalFile::Kind::Header, std::make_shared<std::string>(toJsonText(header)));
    if (log.base) writeRecord(log.sink, JournalFile::Kind::Base, log.base);
}

void Journal::writeRecord(const std::shared_ptr<Sink>& sink, JournalFile::Kind kind,
                          std::shared_ptr<const std::string> payload)
{
    m_writePool.start([this, sink, kind, payload = std::move(payload)] {
        if (sink->hasFailed) return;
        const Result<> written = catchError([&] {
            if (!sink->file) sink->file = JournalFile::create(directory() / (generateId() + ".journal")).value();
            sink->file->append(kind, *payload).value();
        });
        sink->hasFailed = !written;
        if (!written)
            return emit failed(
                tr("Your changes could not be recovered after a crash, so save often: %1").arg(written.error().what()));
        // Syncs against power loss, on another thread so that the next record is not delayed.
        if (!sink->isSyncPending.exchange(true)) {
            m_syncPool.start([sink] {
                sink->isSyncPending = false;
                sink->file->sync();
            });
        }
    });
}

void Journal::remove(std::shared_ptr<Sink> sink, std::shared_ptr<Sink> successor)
{
    if (!sink) return;
    m_writePool.start([removed = std::move(sink), next = std::move(successor)] {
        if (removed->file && (!next || !next->hasFailed)) removed->file->remove();
    });
}

bool Journal::flushAndWait()
{
    if (m_debounceTimer.isActive()) flush();
    m_writePool.waitForDone();
    m_syncPool.waitForDone();
    return std::ranges::none_of(m_logs,
                                [](const auto& entry) { return entry.second.sink && entry.second.sink->hasFailed; });
}

void Journal::discard()
{
    m_workspace.disconnect(this);
    m_debounceTimer.stop();
    for (auto& [document, log] : m_logs)
        remove(std::exchange(log.sink, nullptr));
}

} // namespace diorama
