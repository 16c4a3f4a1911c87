#include "app/window/DiskWatcher.h"

#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/DocumentLoader.h"

#include <QApplication>

namespace diorama {

DiskWatcher::DiskWatcher(Session& session) : m_session{session}
{
    for (QTimer* timer : {&m_watchTimer, &m_reloadTimer}) {
        timer->setSingleShot(true);
        timer->setInterval(150);
    }
    const auto start = qOverload<>(&QTimer::start);
    connect(&session.workspace(), &Workspace::published, &m_watchTimer, start);
    const auto handleChange = [this] {
        m_watchedFiles.clear();
        m_watchTimer.start();
        m_reloadTimer.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, handleChange);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, handleChange);
    connect(qApp, &QApplication::applicationStateChanged, &m_reloadTimer, start); // some file systems send no events
    connect(&m_watchTimer, &QTimer::timeout, this, &DiskWatcher::updateWatches);
    connect(&m_reloadTimer, &QTimer::timeout, this, &DiskWatcher::reload);
}

void DiskWatcher::updateWatches()
{
    std::vector<Path> files = listWatchedFiles(m_session.workspace());
    if (!files.empty() && std::ranges::equal(files, m_watchedFiles, {}, &Path::native, &Path::native)) return;
    m_watchedFiles = std::move(files);
    // Watching the directory detects a file that is replaced by a rename, or created later.
    QSet<QString> pathsToWatch;
    for (Path path : m_watchedFiles) {
        if (FileStamp::readFromFile(path).exists()) pathsToWatch << toQt(path);
        for (path = path.parent_path(); path.has_relative_path() && !FileStamp::readFromFile(path).exists();)
            path = path.parent_path();
        pathsToWatch << toQt(path);
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!pathsToWatch.remove(path)) m_watcher.removePath(path);
    if (pathsToWatch.empty()) return;
    m_watcher.addPaths(pathsToWatch.values());
    m_reloadTimer.start(); // for what changed before it was watched
}

void DiskWatcher::reload()
{
    if (ProgressDialogScope::isRunning() || QApplication::mouseButtons() != Qt::NoButton ||
        QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return m_reloadTimer.start();
    for (const Error& error : reloadChangedFiles(m_session.workspace()))
        m_session.report(Result<>{error});
    emit checked();
}

} // namespace diorama
