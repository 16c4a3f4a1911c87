#pragma once

#include "editor/session/Session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace diorama {

/// Reloads files that other programs change, after a debounce interval.
class DiskWatcher : public QObject {
    Q_OBJECT
public:
    explicit DiskWatcher(Session& session);

signals:
    /// Emitted after each check, whether or not a file was reloaded.
    void checked();

private:
    void updateWatches();
    void reload();

    Session& m_session;
    QFileSystemWatcher m_watcher;
    std::vector<Path> m_watchedFiles; ///< empty when a change on disk may have ended some watches
    QTimer m_watchTimer;
    QTimer m_reloadTimer;
};

} // namespace diorama
