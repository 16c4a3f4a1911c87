#include "editor/viewport/Player.h"

#include "editor/core/Strings.h"
#include "editor/render/RenderScene.h"
#include "editor/workspace/Workspace.h"

#include <QKeyEvent>
#include <QPainter>

namespace diorama {

namespace {

Node::Ptr cloneSubtreeForPlay(const Node& node, bool withEditorOnly)
{
    Node::Ptr copy = node.cloneAs(node.id());
    for (const Node& child : node.children())
        if (withEditorOnly ? child.isPresent() : child.isExported())
            copy->add(cloneSubtreeForPlay(child, withEditorOnly));
    return copy;
}

Key getKey(int code)
{
    switch (code) {
    case Qt::Key_Tab: return Key::Tab;
    case Qt::Key_Return:
    case Qt::Key_Enter: return Key::Enter;
    case Qt::Key_Left: return Key::Left;
    case Qt::Key_Up: return Key::Up;
    case Qt::Key_Right: return Key::Right;
    case Qt::Key_Down: return Key::Down;
    case Qt::Key_Shift: return Key::Shift;
    case Qt::Key_Control: return Key::Control;
    case Qt::Key_Alt: return Key::Alt;
    default: return code >= ' ' && code <= 0xff ? static_cast<Key>(code) : Key::None;
    }
}

} // namespace

std::unique_ptr<Scene> cloneForPlay(const Document& document, bool withEditorOnly)
{
    return std::make_unique<Scene>(cloneSubtreeForPlay(document.scene().root(), withEditorOnly),
                                   document.workspace().sharedAssets());
}

Player::Player(Renderer& renderer, std::unique_ptr<Scene> scene, const std::optional<EditorCamera>& fallback)
    : m_scene{std::move(scene)}, m_fallbackCamera{fallback ? *fallback : createFramingCamera(*m_scene, 16.0F / 9)}
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("The running scene"));
    m_renderScene = std::make_unique<RenderScene>(renderer, *m_scene);
    m_scene->enableChangeTracking();
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this,
            [this] { advance(std::min(static_cast<float>(m_frameClock.restart()) / 1000, 0.25F)); });
    setPaused(false);
}

Player::~Player() = default;

void Player::setPaused(bool paused)
{
    if (paused)
        m_frameTimer.stop();
    else
        m_frameTimer.start(16);
    m_frameClock.start();
    update();
}

void Player::step()
{
    setPaused(true);
    advance(stepSeconds);
}

void Player::advance(float seconds)
{

    m_scene->update(seconds);
    m_scene->prepareRender({width(), height()});
    const SceneChangeSet changes = m_scene->consumeChanges();
    if (changes.empty()) return;
    m_renderScene->synchronizer().applyChanges(changes);
    update();
}

void Player::paintEvent(QPaintEvent* /*event*/)
{
    const QSize pixels = size() * devicePixelRatioF();
    RenderViewSettings viewSettings =
        m_renderScene->createSettings({{pixels.width(), pixels.height()}, m_fallbackCamera, m_scene->camera()});
    if (!isPaused() && m_fullFrameMs > 40) viewSettings.quality = Quality::Moving;
    QElapsedTimer timer;
    timer.start();
    const Result<QImage> image = m_renderScene->draw(viewSettings);
    if (viewSettings.quality == Quality::Full)
        m_fullFrameMs = m_fullFrameMs == 0 ? 1 : static_cast<double>(timer.elapsed()); // the first compiles the shaders
    QPainter painter{this};
    painter.fillRect(rect(), Qt::black);
    if (image)
        painter.drawImage(rect(), image.value());
    else
        painter.drawText(rect(), Qt::AlignCenter, toQt(image.error()));
}

void Player::sendKey(Key key, bool pressed)
{
    if (key == Key::None || m_heldKeys.contains(key) == pressed) return;
    if (pressed)
        m_heldKeys.insert(key);
    else
        m_heldKeys.erase(key);
    m_scene->send(KeyboardEvent{{}, key, pressed});
}

void Player::sendMouse(const QEvent& event)
{
    const auto& pointerEvent = static_cast<const QSinglePointEvent&>(event);
    MouseEvent mouseEvent;
    mouseEvent.position = {pointerEvent.position().x(), height() - pointerEvent.position().y()};
    mouseEvent.delta =
        mouseEvent.position - std::exchange(m_mousePosition, mouseEvent.position).value_or(mouseEvent.position);
    if (event.type() == QEvent::Wheel) {
        const QPoint angle = static_cast<const QWheelEvent&>(event).angleDelta();
        mouseEvent.kind = MouseEvent::Kind::Wheel;
        mouseEvent.delta = glm::vec2{angle.x(), angle.y()} / 120.0F;
    } else if (event.type() != QEvent::MouseMove) {
        mouseEvent.kind = MouseEvent::Kind::Button;
        if (pointerEvent.button() != Qt::LeftButton)
            mouseEvent.button =
                pointerEvent.button() == Qt::RightButton ? MouseEvent::Button::Right : MouseEvent::Button::Middle;
        mouseEvent.pressed = event.type() != QEvent::MouseButtonRelease;
    }
    m_scene->send(mouseEvent);
}

bool Player::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: {
        // The game receives all keys except function keys and Ctrl combinations, which go to the editor.
        const auto& key = static_cast<QKeyEvent&>(*event);
        event->setAccepted(!key.modifiers().testFlag(Qt::ControlModifier) &&
                           (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35));
        return true;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (!key.isAutoRepeat()) sendKey(getKey(key.key()), event->type() == QEvent::KeyPress);
        if (key.key() == Qt::Key_Escape && event->type() == QEvent::KeyPress) emit escapePressed();
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel: sendMouse(*event); return true;
    case QEvent::FocusOut:
        while (!m_heldKeys.empty())
            sendKey(*m_heldKeys.begin(), false);
        return true;
    default: return QWidget::event(event);
    }
}

} // namespace diorama
