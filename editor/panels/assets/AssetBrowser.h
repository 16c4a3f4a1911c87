#pragma once

#include "editor/panels/assets/AssetList.h"
#include "editor/session/Session.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QLabel;
class QListView;

namespace diorama {

/// Searchable, draggable thumbnails of the files in the project's directory or, with no project, in the scene's.
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    explicit AssetBrowser(Session& session);

    [[nodiscard]] AssetList& list() { return m_list; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 190}; }

signals:
    void openRequested(const diorama::Path& file);
    void placeRequested(const diorama::Path& file);
    void replaceRequested(const diorama::Path& file);
    void usagesRequested(const diorama::Path& file);
    void moveRequested(const diorama::Path& file);
    void importSettingsRequested(const diorama::Path& file);

private:
    void synchronizeWithDocument();
    void showMenu(const QPoint& point);
    void activate(const QModelIndex& index);

    Session& m_session;
    AssetList m_list;
    QSortFilterProxyModel m_kindFilter;
    QSortFilterProxyModel m_searchFilter;
    QListView* m_view;
    QLabel* m_directoryLabel;
    Path m_directoryOverride; ///< chosen by the user; overrides the document's
};

} // namespace diorama
