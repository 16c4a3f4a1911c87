#pragma once

#include "app/window/Actions.h"
#include "app/window/DiskWatcher.h"
#include "app/window/Exports.h"
#include "app/window/Tabs.h"
#include "editor/panels/inspector/Inspector.h"
#include "editor/panels/outliner/Outliner.h"
#include "editor/viewport/ViewportGrid.h"
#include "editor/workspace/Journal.h"
#include "editor/workspace/UntitledImports.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace diorama {

class AssetBrowser;
class Player;
class PlayNotice;

/// Lays the panels out around the viewport. What its menus do is in `app/menus`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `addMenus` registers the window's actions.
    MainWindow(Renderer& renderer, void (*addMenus)(MainWindow&));
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Actions& commands() { return *m_actions; }
    [[nodiscard]] Tabs& tabs() { return *m_tabs; }
    [[nodiscard]] Journal& journal() { return m_journal; }
    [[nodiscard]] Exports& exports() { return m_exports; }
    /// The active view.
    [[nodiscard]] Viewport& viewport() { return m_views->getActiveView(); }
    [[nodiscard]] Outliner& outliner() { return *m_outliner; }
    [[nodiscard]] Inspector& inspector() { return *m_inspector; }
    [[nodiscard]] AssetBrowser& assets() { return *m_assets; }
    [[nodiscard]] const QList<QDockWidget*>& docks() const { return m_docks; }

    /// Where new nodes are added: at a viewport pixel, or under a parent. The default is the viewport's centre.
    using Destination = std::variant<std::monostate, glm::dvec2, NodeId>;
    [[nodiscard]] const Destination& destination() const { return m_destination; }
    void setDestination(Destination destination) { m_destination = std::move(destination); }

    /// The widget that runs a copy of the level instead of the viewport; null while not playing.
    [[nodiscard]] Player* player() const { return m_player; }
    void setPlaying(bool playing);

    void resetLayout();
    /// Synchronously repaints the widgets that display the last change.
    void present();
    /// Waits for the debounced panel updates, then calls `present`.
    void flushPendingUpdates();

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    QWidget* createCentralWidget();
    void addPanels();
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* panel);
    void addMergePanels(QDockWidget* siblingDock);
    void addStatusBar();
    void synchronizeWithSession();
    void updateTitle();
    void showToast(const QString& message, bool failure);

    Renderer& m_renderer;
    UntitledImportsLock m_untitledImportsLock; ///< outlives the journal
    Session m_session;
    Journal m_journal{m_session.workspace()};
    DiskWatcher m_diskWatcher{m_session};
    Exports m_exports{m_session, *this};
    std::unique_ptr<Actions> m_actions;
    Tabs* m_tabs;
    ViewportGrid* m_views;
    Outliner* m_outliner;
    Inspector* m_inspector;
    AssetBrowser* m_assets;
    QStackedWidget* m_pages = nullptr;
    Player* m_player = nullptr;
    PlayNotice* m_playNotice = nullptr;
    QLabel* m_toast = nullptr;
    QTimer m_toastTimer;
    QList<QDockWidget*> m_docks;
    QByteArray m_defaultLayout;
    QByteArray m_layout; ///< saved while the start page is displayed
    Destination m_destination;
};

} // namespace diorama
