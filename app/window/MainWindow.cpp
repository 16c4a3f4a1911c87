#include "app/window/MainWindow.h"

#include "app/core/Gamepads.h"
#include "app/core/Memory.h"

#include "app/window/Breadcrumb.h"
#include "app/window/NoticeBar.h"
#include "app/window/PlayNotice.h"
#include "app/window/Preferences.h"
#include "app/window/ScaleNotice.h"
#include "app/window/StartPage.h"
#include "app/window/ToolBar.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/panels/layers/LayersPanel.h"
#include "editor/panels/merge/ComparePanel.h"
#include "editor/panels/merge/ConflictsPanel.h"
#include "editor/panels/prefabs/OverridesPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/viewport/Player.h"
#include "editor/widgets/FileDrops.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoView>

namespace diorama {

namespace {

/// The theme must be applied before the constructor creates the child widgets.
std::unique_ptr<Actions> applyThemeAndCreateActions(QWidget& window, Session& session)
{
    applyTheme(loadTheme());
    return std::make_unique<Actions>(window, session);
}

} // namespace

MainWindow::MainWindow(Renderer& renderer, void (*addMenus)(MainWindow&))
    : m_renderer{renderer}, m_actions{applyThemeAndCreateActions(*this, m_session)}, m_tabs{new Tabs{m_session}},
      m_views{new ViewportGrid{m_session, renderer}}, m_outliner{new Outliner{m_session}},
      m_inspector{new Inspector{m_session}}, m_assets{new AssetBrowser{m_session}}
{
    preferLargePages();
    m_session.workspace().options().generatesInBackground = true;
    setWindowIcon(icon("diorama"));
    setAcceptDrops(true);
    m_session.setSettings(loadToolSettings());
    setCentralWidget(createCentralWidget());
    addPanels();
    addMenus(*this);
    addToolBar(new ToolBar{m_session, *m_actions});
    addStatusBar();

    const auto open = [this](const Path& file) { QTimer::singleShot(0, this, [this, file] { m_tabs->open(file); }); };
    connect(&viewport(), &Viewport::openRequested, this, open);
    connect(m_inspector, &Inspector::openRequested, this, open);
    connect(m_assets, &AssetBrowser::openRequested, this, open);
    connect(m_tabs, &Tabs::closing, m_views, &ViewportGrid::releaseDocument);
    connect(&m_journal, &Journal::failed, &m_session, &Session::failed);
    connect(&m_session, &Session::documentSwitched, this, &MainWindow::synchronizeWithSession);
    connect(&m_session, &Session::statusChanged, this, &MainWindow::updateTitle);
    connect(&m_session, &Session::failed, this, [this](const QString& message) { showToast(message, true); });
    connect(&m_session, &Session::infoReported, this, [this](const QString& message) { showToast(message, false); });

    constexpr QSize frameMargin{8, 40};
    resize((screen()->availableSize() - frameMargin).boundedTo({1760, 1040}));
    m_defaultLayout = saveState();
    restoreGeometry(QSettings{}.value("window/geometry").toByteArray());
    if (!isMaximized() && !isFullScreen())
        resize(size().boundedTo(screen()->availableSize() - frameMargin)); // the screen may be smaller now
    restoreState(QSettings{}.value("window/layout").toByteArray());
    synchronizeWithSession();
    m_actions->refresh();
}

MainWindow::~MainWindow()
{
    m_tabs->storeViewStates();
    storeToolSettings(m_session.settings());
    QSettings{}.setValue("window/geometry", saveGeometry());
    QSettings{}.setValue("window/layout", m_layout.isEmpty() ? saveState() : m_layout);
    // The widgets refer to `m_session`, which would otherwise be destroyed before them.
    m_session.workspace().cancelTransaction();
    m_journal.flushAndWait();
    m_session.disconnect();
    m_session.workspace().disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::createCentralWidget()
{
    auto* tabRow = new QHBoxLayout{new QFrame};
    tabRow->parentWidget()->setObjectName("tabRow");
    tabRow->setContentsMargins({});
    tabRow->setSpacing(2);
    tabRow->addWidget(m_tabs);
    tabRow->addWidget(createIconButton("plus", tr("New scene"), [this] { m_tabs->create(); }));
    tabRow->addStretch();
    auto* column = new QVBoxLayout{new QWidget};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabRow->parentWidget());
    column->addWidget(new Breadcrumb{m_session});
    auto* notice = new NoticeBar{m_session};
    connect(&m_diskWatcher, &DiskWatcher::checked, notice, &NoticeBar::refresh);
    column->addWidget(notice);
    auto* scaleNotice = new ScaleNotice{m_session};
    connect(scaleNotice, &ScaleNotice::importSettingsRequested, &assets(), &AssetBrowser::importSettingsRequested);
    column->addWidget(scaleNotice);
    m_playNotice = new PlayNotice{m_session};
    connect(m_playNotice, &PlayNotice::restartRequested, this, [this] {
        setPlaying(false);
        setPlaying(true);
    });
    column->addWidget(m_playNotice);
    column->addWidget(m_views, 1);

    m_toast = createPlainLabel();
    m_toast->setParent(column->parentWidget()); // so that it also shows over the player
    m_toast->setObjectName("toast");
    m_toast->setWordWrap(true);
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, m_toast, &QWidget::hide);

    m_pages = new QStackedWidget;
    m_pages->addWidget(new StartPage{*m_actions, *m_tabs});
    m_pages->addWidget(column->parentWidget());
    return m_pages;
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* panel)
{
    auto* dock = new QDockWidget{title, this};
    dock->setObjectName(name);

    dock->setWidget(panel);
    m_docks << dock;
    return dock;
}

void MainWindow::addPanels()
{
    setDockOptions(AnimatedDocks | AllowTabbedDocks | AllowNestedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* history = new QUndoView;
    history->setUniformItemSizes(true); // otherwise each undo command would measure the text of all the others
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    connect(&m_session, &Session::documentSwitched, history, [this, history] {
        history->setStack(m_session.rootDocument() ? &m_session.rootDocument()->undoStack() : nullptr);
    });
    auto* problems = new ProblemsPanel{m_session};

    QDockWidget* outlinerDock = addPanel("outliner", tr("Outliner"), m_outliner);
    QDockWidget* inspectorDock = addPanel("inspector", tr("Inspector"), m_inspector);
    QDockWidget* historyDock = addPanel("history", tr("History"), history);
    QDockWidget* assetsDock = addPanel("assets", tr("Assets"), m_assets);
    QDockWidget* problemsDock = addPanel("problems", tr("Problems"), problems);
    addDockWidget(Qt::LeftDockWidgetArea, outlinerDock);
    addDockWidget(Qt::LeftDockWidgetArea, historyDock);
    tabifyDockWidget(historyDock, addPanel("layers", tr("Layers"), new LayersPanel{m_session}));
    addDockWidget(Qt::RightDockWidgetArea, inspectorDock);
    addDockWidget(Qt::BottomDockWidgetArea, assetsDock);
    tabifyDockWidget(assetsDock, addPanel("overrides", tr("Overrides"), new OverridesPanel{m_session}));
    tabifyDockWidget(assetsDock, problemsDock);
    addMergePanels(assetsDock);
    historyDock->raise();
    assetsDock->raise();
    resizeDocks({outlinerDock, historyDock, assetsDock}, {640, 190, 200}, Qt::Vertical);
    resizeDocks({outlinerDock, inspectorDock}, {250, 330}, Qt::Horizontal);

    connect(problems, &ProblemsPanel::countChanged, problemsDock, [problemsDock](std::size_t count) {
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });
    const auto frame = [this] { (*m_actions)["frame"]->trigger(); };
    connect(problems, &ProblemsPanel::framingRequested, this, frame);
    connect(&m_outliner->view(), &OutlinerView::framingRequested, this, frame);
}

void MainWindow::addMergePanels(QDockWidget* siblingDock)
{
    // Each dock is visible only while it has content, regardless of the stored layout.
    const auto add = [&](const QString& name, const QString& title, auto* panel) {
        QDockWidget* dock = addPanel(name, title, panel);
        tabifyDockWidget(siblingDock, dock);
        dock->hide();
        connect(panel, &std::remove_pointer_t<decltype(panel)>::framingRequested, this,
                [this] { (*m_actions)["frame"]->trigger(); });
        const auto updateVisibility = [this, dock] {
            dock->setVisible(dock->property("hasContent").toBool() && m_layout.isEmpty());
            if (!dock->isHidden()) QTimer::singleShot(0, dock, &QWidget::raise);
        };
        connect(&m_session, &Session::documentSwitched, dock, updateVisibility, Qt::QueuedConnection);
        return [dock, updateVisibility](bool hasContent) {
            dock->setProperty("hasContent", hasContent);
            updateVisibility();
        };
    };
    auto* conflicts = new ConflictsPanel{m_session};
    auto* comparison = new ComparePanel{m_session};
    connect(conflicts, &ConflictsPanel::countChanged, this, add("conflicts", tr("Conflicts"), conflicts));
    connect(comparison, &ComparePanel::comparingChanged, this, add("comparison", tr("Comparison"), comparison));
}

void MainWindow::addStatusBar()
{
    QLabel* hint = createElidedLabel();
    hint->setObjectName("hint");
    hint->setContentsMargins(8, 0, 0, 0);
    statusBar()->addWidget(hint, 1);
    statusBar()->setSizeGripEnabled(false);
    connect(&viewport(), &Viewport::hintChanged, hint, &QLabel::setText);
}

void MainWindow::resetLayout()
{
    if (m_layout.isEmpty())
        restoreState(m_defaultLayout);
    else
        m_layout = m_defaultLayout;
}

void MainWindow::setPlaying(bool playing)
{
    if (playing == (m_player != nullptr)) return;
    delete std::exchange(m_player, nullptr);
    m_views->setVisible(!playing);
    m_playNotice->setPlaying(playing);
    if (playing) {
        const Document& level = *m_session.rootDocument();
        m_player = new Player{m_renderer, cloneForPlay(level), level.viewState().camera};
        m_player->scene().addSystem(std::make_unique<Gamepads>());
        connect(m_player, &Player::escapePressed, this, [this] { setPlaying(false); }, Qt::QueuedConnection);
        static_cast<QBoxLayout*>(m_views->parentWidget()->layout())->addWidget(m_player, 1);
    }
    if (playing)
        m_player->setFocus();
    else
        viewport().setFocus();
    emit viewport().hintChanged(playing ? tr("Playing a copy of the scene  ·  F6: pause  ·  F7: step  ·  Esc: stop")
                                        : QString{});
    m_actions->refresh();
}

void MainWindow::synchronizeWithSession()
{
    setPlaying(false);
    updateTitle();
    const bool editing = m_session.rootDocument() != nullptr;
    if (editing == m_layout.isEmpty()) return;
    m_pages->setCurrentIndex(editing ? 1 : 0);
    if (editing) {
        restoreState(std::exchange(m_layout, {}));
        viewport().setFocus();
        return;
    }
    m_layout = saveState();
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->hide();
    findChild<ToolBar*>()->hide();
}

void MainWindow::updateTitle()
{
    Document* level = m_session.rootDocument();
    setWindowTitle(level ? tr("%1[*] – Diorama").arg(level->title().replace("[*]", "[*][*]")) : "Diorama");
    setWindowModified(level && m_tabs->hasUnsavedWork(*level));
}

void MainWindow::showToast(const QString& message, bool failure)
{
    m_toast->setText(message.left(1).toUpper() + message.mid(1, 600));
    m_toast->setProperty("failure", failure);
    m_toast->style()->unpolish(m_toast);
    m_toast->style()->polish(m_toast);
    const QSize area = m_toast->parentWidget()->size();
    const int width = std::min(m_toast->fontMetrics().horizontalAdvance(m_toast->text()) + 50, area.width() - 40);
    m_toast->resize(width, m_toast->heightForWidth(width));
    m_toast->move((area.width() - width) / 2, area.height() - m_toast->height() - 16);
    m_toast->show();
    m_toast->raise();
    m_toastTimer.start(2500 + 45 * static_cast<int>(m_toast->text().size()));
}

void MainWindow::present()
{
    m_inspector->model().flush();
    viewport().requestFullQuality();
    // Laying out and painting are posted events, and the first may post more of both.
    for (int pass = 0; pass < 3; ++pass)
        QApplication::sendPostedEvents();
}

void MainWindow::flushPendingUpdates()
{
    QEventLoop eventLoop;
    QTimer::singleShot(320, &eventLoop, &QEventLoop::quit);
    eventLoop.exec(QEventLoop::ExcludeUserInputEvents | QEventLoop::ExcludeSocketNotifiers);
    present();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (QWidget* focused = focusWidget()) focused->clearFocus(); // commits the text being edited
    event->setAccepted(m_tabs->prepareToQuit());
    if (event->isAccepted()) m_journal.discard();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!event->source() && !getDroppedFiles(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    for (const Path& file : getDroppedFiles(*event->mimeData()))
        emit viewport().openRequested(file);
}

} // namespace diorama
