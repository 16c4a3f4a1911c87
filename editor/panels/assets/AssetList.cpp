#include "editor/panels/assets/AssetList.h"

#include "editor/core/Strings.h"
#include "editor/panels/assets/Thumbnail.h"
#include "editor/widgets/Theme.h"
#include "model/assets/MaterialOverrides.h"
#include "model/core/Progress.h"

#include <QMimeData>
#include <QUrl>

namespace diorama {

AssetList::AssetList()
{
    m_scanPool.setMaxThreadCount(1);
    m_thumbnailPool.setMaxThreadCount(1);
    m_thumbnailPool.setThreadPriority(QThread::IdlePriority);
    // In its own pool, because the others are cleared whenever the directory changes.
    m_cachePruningPool.setThreadPriority(QThread::IdlePriority);
    m_cachePruningPool.start([this] {
        const Progress cancellable{[this](double) {
            if (m_stopping) throw Cancelled{};
        }};
        try {
            pruneThumbnailCache();
        } catch (const Cancelled&) {
            return;
        }
    });
    m_debounceTimer.setSingleShot(true);
    connect(&m_debounceTimer, &QTimer::timeout, this, &AssetList::rescan);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_debounceTimer.start(200); });
}

AssetList::~AssetList()
{
    m_stopping = true;
    for (QThreadPool* pool : {&m_scanPool, &m_thumbnailPool, &m_cachePruningPool}) {
        pool->clear();
        pool->waitForDone();
    }
}

void AssetList::setDirectory(const Path& directory)
{
    if (std::exchange(m_directory, directory) == directory) return;
    m_thumbnails.clear();
    applyListing({});
    if (!directory.empty()) rescan();
}

void AssetList::rescan()
{
    m_scanPool.start([this, directory = m_directory] {
        QMetaObject::invokeMethod(this, [this, directory, listing = scanDirectory(directory, m_stopping)] {
            if (directory == m_directory) applyListing(listing);
        });
    });
}

AssetList::Listing AssetList::scanDirectory(const Path& directory, const std::atomic<bool>& stop)
{
    // Bounded, since a scene may be at the root of a large tree such as the home directory.
    constexpr std::size_t maxDirectoryCount = 4000;
    const DirectoryListing contents = listDirectory(
        directory, [&](std::size_t directoryCount) { return directoryCount < maxDirectoryCount && !stop; });
    Listing listing;
    for (const Path& file : contents.files)
        if (const auto kind = getAssetKind(file.native())) listing.assets.push_back({file, *kind});
    for (const Path& subdirectory : contents.directories)
        listing.directories << toQt(subdirectory);
    return listing;
}

void AssetList::applyListing(Listing listing)
{
    if (!m_watcher.directories().empty()) m_watcher.removePaths(m_watcher.directories());
    if (!listing.directories.empty()) m_watcher.addPaths(listing.directories.mid(0, 256));
    m_thumbnailPool.clear();
    m_requested.clear(); // any file may have changed; those that have not come from the cache
    if (listing.assets == m_assets) {
        if (!m_assets.empty()) emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
        return;
    }
    beginResetModel();
    m_assets = std::move(listing.assets);
    endResetModel();
}

void AssetList::requestThumbnail(const Path& file) const
{
    if (!m_requested.insert(file).second) return;
    auto* self = const_cast<AssetList*>(this);
    m_thumbnailPool.start(
        [self, file] {
            const Progress cancellable{[self](double) {
                if (self->m_stopping) throw Cancelled{};
            }};
            QImage image;
            try {
                image = getThumbnail(file);
            } catch (const Cancelled&) {
                return;
            }
            QMetaObject::invokeMethod(self, [self, file, image] {
                if (image.isNull())
                    self->m_thumbnails.erase(file);
                else
                    self->m_thumbnails[file] = QPixmap::fromImage(image);
                const auto found = std::ranges::find(self->m_assets, file.native(),
                                                     [](const Asset& asset) { return asset.file.native(); });
                const QModelIndex changed = self->index(static_cast<int>(found - self->m_assets.begin()));
                if (changed.isValid()) emit self->dataChanged(changed, changed, {Qt::DecorationRole});
            });
        },
        ++m_nextPriority); // the most recent request runs first
}

QVariant AssetList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) return {};
    const Asset& asset = m_assets[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return toQt(getTitle(asset.file));
    case Qt::ToolTipRole: return escapeForTooltip(data(index, RelativePathRole).toString());
    case PathRole: return toQt(asset.file);
    case RelativePathRole:
        return toQt(
            asset.file.native().substr(m_directory.native().size() + (m_directory.has_relative_path() ? 1 : 0)));
    case KindRole: return static_cast<int>(asset.kind);
    case HasThumbnailRole: return m_thumbnails.contains(asset.file);
    case Qt::DecorationRole: break;
    default: return {};
    }
    requestThumbnail(asset.file);
    const auto found = m_thumbnails.find(asset.file);
    return found != m_thumbnails.end() ? found->second : QIcon{};
}

QMimeData* AssetList::mimeData(const QModelIndexList& indexes) const
{
    QList<QUrl> urls;
    for (const QModelIndex& index : indexes)
        urls << QUrl::fromLocalFile(index.data(PathRole).toString());
    auto* dragData = new QMimeData;
    dragData->setUrls(urls);
    return dragData;
}

} // namespace diorama
