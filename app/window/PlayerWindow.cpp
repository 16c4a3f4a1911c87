#include "app/window/PlayerWindow.h"

#include "app/core/Console.h"
#include "app/core/Gamepads.h"
#include "editor/core/Strings.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/DocumentLoader.h"
#include "serialization/level/Level.h"

#include <QBoxLayout>
#include <QScreen>

namespace diorama {

PlayerWindow::PlayerWindow(Renderer& renderer, Path file) : m_renderer{renderer}, m_file{std::move(file)}
{
    setWindowTitle(tr("%1 – Diorama").arg(toQt(m_file.filename())));
    setWindowIcon(icon("diorama"));
    resize(QSize{1280, 720}.boundedTo(screen()->availableSize()));
    (new QVBoxLayout{this})->setContentsMargins({});
    start();
    connect(&m_workspace, &Workspace::published, this, [this] { m_changed = true; });
    connect(&m_pollTimer, &QTimer::timeout, this, &PlayerWindow::reload);
    m_pollTimer.start(300);
}

void PlayerWindow::start()
{
    m_stamp = FileStamp::readFromFile(m_file);
    std::unique_ptr<Scene> scene = isLevelFile(m_file.string())
                                       ? Level::load(m_file).value().takeScene()
                                       : cloneForPlay(*openDocument(m_workspace, m_file).value());
    m_player.reset();
    m_player = std::make_unique<Player>(m_renderer, std::move(scene));
    m_player->scene().addSystem(std::make_unique<Gamepads>());
    connect(m_player.get(), &Player::escapePressed, this, &QWidget::close);
    layout()->addWidget(m_player.get());
    m_player->setFocus();
}

void PlayerWindow::reload()
{
    m_changed = isLevelFile(m_file.string()) && FileStamp::readFromFile(m_file) != m_stamp;
    const std::vector<Error> errors = reloadChangedFiles(m_workspace);
    for (const Error& error : errors)
        printError(error.message());
    if (!m_changed || !errors.empty()) return;
    if (const Result<> started = catchError([this] { start(); }); !started) printError(started.error().message());
}

} // namespace diorama
