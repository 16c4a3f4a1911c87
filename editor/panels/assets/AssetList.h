#pragma once

#include "editor/workspace/AssetFiles.h"
#include "serialization/io/Files.h"

#include <QAbstractListModel>
#include <QFileSystemWatcher>
#include <QIcon>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <set>

namespace diorama {

/// The models, prefabs, scenes, materials and textures in a directory tree. They are listed on a worker thread, and
/// each thumbnail is generated on one when a view first requests it.
class AssetList : public QAbstractListModel {
    Q_OBJECT

public:
    using Kind = AssetFileKind;
    enum Role : std::uint16_t { PathRole = Qt::UserRole, RelativePathRole, KindRole, HasThumbnailRole };

    AssetList();
    ~AssetList() override;

    [[nodiscard]] const Path& directory() const { return m_directory; }
    /// Empty lists nothing.
    void setDirectory(const Path& directory);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_assets.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
    }
    [[nodiscard]] QStringList mimeTypes() const override { return {"text/uri-list"}; }
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Asset {
        Path file;
        Kind kind;

        auto operator<=>(const Asset&) const = default;
    };
    struct Listing {
        std::vector<Asset> assets;
        QStringList directories;
    };

    [[nodiscard]] static Listing scanDirectory(const Path& directory, const std::atomic<bool>& stop);
    void rescan();
    void applyListing(Listing listing);
    void requestThumbnail(const Path& file) const;

    Path m_directory;
    std::vector<Asset> m_assets;
    std::map<Path, QIcon> m_thumbnails;
    mutable std::set<Path> m_requested;
    mutable int m_nextPriority = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer;
    std::atomic<bool> m_stopping = false;
    QThreadPool m_cachePruningPool;
    QThreadPool m_scanPool;
    mutable QThreadPool m_thumbnailPool;
};

} // namespace diorama
