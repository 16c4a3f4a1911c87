#include "editor/viewport/ViewportInput.h"

#include "editor/render/RenderScene.h"
#include "editor/tools/Navigation.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Picking.h"
#include "editor/tools/PlacementGesture.h"
#include "editor/tools/ToolDescriptor.h"
#include "editor/viewport/Overlays.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/FileDrops.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "model/scene/Traversal.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMouseEvent>

namespace diorama {

ViewportInput::ViewportInput(Session& session, Viewport& viewport)
    : m_session{session}, m_viewport{viewport}, m_toolId{session.settings().tool},
      m_tool{getTool(m_toolId).createTool()}
{
    viewport.setMouseTracking(true);
    viewport.setAcceptDrops(true);
    viewport.setFocusPolicy(Qt::StrongFocus);
    viewport.setContextMenuPolicy(Qt::PreventContextMenu);
    qApp->installEventFilter(this); // tracks held keys whichever widget has the focus
    connect(&m_flyTimer, &QTimer::timeout, this, &ViewportInput::updateFlyCamera);
    connect(&session, &Session::documentSwitched, this, [this] {
        endGesture();
        m_tool = getTool(m_toolId).createTool();
    });
    connect(&session, &Session::changed, this, &ViewportInput::refreshTool);
    connect(&session, &Session::selectionChanged, this, &ViewportInput::refreshTool);
    connect(&session, &Session::viewFlagsChanged, this, &ViewportInput::refreshTool);
    connect(&session, &Session::settingsChanged, this, [this] {
        if (std::exchange(m_toolId, m_session.settings().tool) != m_toolId) {
            endGesture();
            m_tool = getTool(m_toolId).createTool();
        }
        refreshTool();
        if (m_session.document() && !m_gesture) updatePointerState();
    });
}

ToolContext ViewportInput::context() const
{
    return {m_session, m_viewport.view(), m_pixel, m_modifiers, m_heldKeys.contains(Qt::Key_V)};
}

void ViewportInput::paint(QPainter& painter, const ToolContext& context) const
{
    if (!m_session.hasEyedropper() && (!m_gesture || !m_moved || m_button != Qt::LeftButton))
        m_tool->paint(painter, context);
    if (!m_gesture || !m_moved) return;
    m_gesture->paint(painter, context);
    drawLabel(painter, toPoint(m_pixel + 20.0), m_gesture->readout(), context.view.size);
}

void ViewportInput::refreshTool()
{
    m_tool->refresh();
    m_viewport.update();
}

bool ViewportInput::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if ((!isKey && watched != &m_viewport) || !m_session.document() || ProgressDialogScope::isRunning()) return false;
    if (!isKey) return handleViewportEvent(*event);
    return watched->isWidgetType() && handleKeyEvent(static_cast<QKeyEvent&>(*event));
}

bool ViewportInput::handleViewportEvent(QEvent& event)
{
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::Wheel || event.type() == QEvent::DragEnter)
        m_viewport.activate();
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: handleMousePress(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: handleMouseMove(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: handleMouseRelease(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::Wheel: handleWheel(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::DragEnter: handleDragEnter(static_cast<QDropEvent&>(event)); return true;
    case QEvent::DragMove:
    case QEvent::Drop: dropFiles(static_cast<QDropEvent&>(event)); return true;
    case QEvent::DragLeave: endGesture(); return true;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        m_heldKeys.clear();
        endGesture();
        return false;
    default: return false;
    }
}

void ViewportInput::trackPointer(const QPointF& position, Qt::KeyboardModifiers modifiers)
{
    m_pixel = toPixel(position);
    m_modifiers = modifiers;
}

void ViewportInput::updatePointerState()
{
    const ToolContext toolContext = context();
    if (m_gesture && m_moved) m_gesture->move(toolContext);
    if (m_gesture || m_tool->hover(toolContext)) m_viewport.update();
    m_viewport.setCursor(m_session.hasEyedropper() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (m_session.hasEyedropper())
        emit m_viewport.hintChanged(
            tr("Click a node, here or in the outliner · Ctrl: the part of a prefab · Esc: cancel"));
    else if (!m_gesture || m_moved)
        emit m_viewport.hintChanged(m_gesture ? m_gesture->hint() : m_tool->hint(toolContext));
}

void ViewportInput::endGesture()
{
    m_flyTimer.stop();
    m_button = Qt::NoButton;
    m_gesture.reset();
    m_viewport.update();
}

void ViewportInput::handleMousePress(const QMouseEvent& event)
{
    if (m_gesture) {
        if (m_button == Qt::LeftButton && event.button() == Qt::RightButton) endGesture();
        return;
    }
    m_viewport.setFocus();
    trackPointer(event.position(), event.modifiers());
    const ToolContext toolContext = context();
    m_pressPixel = m_pixel;
    m_moved = false;
    m_button = event.button();
    if (m_session.hasEyedropper() && m_button == Qt::LeftButton && !toolContext.isModifierHeld(Qt::AltModifier)) {
        m_button = Qt::NoButton;
        const std::vector<const Node*> nodes = findNodesUnderCursor(toolContext, 1);
        if (nodes.empty()) return m_session.setEyedropper({});
        return m_session.useEyedropper(toolContext.isModifierHeld(Qt::ControlModifier)
                                           ? nodes.front()->id()
                                           : getSelectableChain(*nodes.front()).front());
    }
    m_onOrientationGizmo = m_button == Qt::LeftButton && !m_session.findViewedCanvas() &&
                           ViewOrientationGizmo{{}, toolContext.view.size}.contains(m_pixel);
    if (m_button == Qt::LeftButton && !m_onOrientationGizmo) m_gesture = m_tool->press(toolContext);
    if (m_gesture) {
        // The second click of a double click on an instance often hits the gizmo that the first click displayed.
        if (event.type() != QEvent::MouseButtonDblClick ||
            getTool(m_toolId).click != ToolDescriptor::Click::SelectsDeeper)
            return;
        m_gesture.reset();
    }

    if (m_button == Qt::RightButton) {
        m_gesture = startNavigating(toolContext, Navigation::Fly);
        m_flyClock.start();
        if (!m_session.findViewedCanvas()) m_flyTimer.start(10);
    } else if (m_button == Qt::MiddleButton || m_onOrientationGizmo || toolContext.isModifierHeld(Qt::AltModifier)) {
        m_gesture = startNavigating(toolContext, toolContext.isModifierHeld(Qt::ShiftModifier) ? Navigation::Pan
                                                                                               : Navigation::Orbit);
    } else if (m_button == Qt::LeftButton && event.type() == QEvent::MouseButtonDblClick &&
               m_modifiers == Qt::NoModifier) {
        selectDeeper(toolContext, m_selectionBeforeClick);
    } else if (m_button == Qt::LeftButton) {
        m_gesture = startSelecting(toolContext);
    }
    m_selectionBeforeClick = toolContext.document().selection();
}

void ViewportInput::handleMouseMove(const QMouseEvent& event)
{
    if (m_gesture && !event.buttons().testFlag(m_button)) endGesture(); // the grab was lost
    const ViewOrientationGizmo orientationGizmo{{}, {m_viewport.width(), m_viewport.height()}};
    if (orientationGizmo.contains(m_pixel) || orientationGizmo.contains(toPixel(event.position()))) m_viewport.update();
    trackPointer(event.position(), event.modifiers());
    m_moved = m_moved || glm::distance(m_pixel, m_pressPixel) > 3;
    updatePointerState();
}

void ViewportInput::handleMouseRelease(const QMouseEvent& event)
{
    if (!m_gesture || event.button() != m_button) return;
    const ToolContext toolContext = context();
    if (!m_moved && getTool(m_toolId).click == ToolDescriptor::Click::SelectsDeeper && m_button == Qt::LeftButton)
        m_selectionBeforeClick = toolContext.document().selection();
    std::exchange(m_gesture, nullptr)->finish(toolContext);
    endGesture();
    // The tool's handles cover other nodes, which a click must still select.
    if (!m_moved && getTool(m_toolId).click == ToolDescriptor::Click::Selects && event.button() == Qt::LeftButton &&
        m_modifiers == Qt::NoModifier && !m_onOrientationGizmo)
        startSelecting(toolContext)->finish(toolContext);
    if (!m_moved && m_onOrientationGizmo)
        changeCamera(m_session, [&](EditorCamera& camera) {
            camera = ViewOrientationGizmo{camera, toolContext.view.size}.getCameraAfterClick(m_pixel);
        });
    if (!m_moved && event.button() == Qt::RightButton)
        emit m_viewport.menuRequested(event.globalPosition().toPoint(), getIds(findNodesUnderCursor(toolContext, 20)));
    if (m_session.document()) updatePointerState();
}

void ViewportInput::handleWheel(const QWheelEvent& event)
{
    const double notches = event.angleDelta().y() / 120.0;
    trackPointer(event.position(), event.modifiers());
    if (m_flyTimer.isActive())
        m_flySpeed = std::clamp(m_flySpeed * static_cast<float>(std::pow(1.25, notches)), 0.01F, 50.0F);
    else if (!m_gesture)
        zoomAt(context(), notches);
}

bool ViewportInput::handleKeyEvent(QKeyEvent& event)
{
    if (m_session.hasEyedropper() && event.key() == Qt::Key_Escape) {
        event.accept();
        if (event.type() == QEvent::KeyPress) m_session.setEyedropper({});
        return true;
    }
    const bool isTyping = qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr;
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) m_heldKeys.erase(event.key());
    if (!m_gesture && (!m_viewport.underMouse() || isTyping)) return false;
    if (m_gesture && m_button == Qt::NoButton) return false; // Qt handles the keys during a file drag
    if (!m_gesture && event.type() != QEvent::KeyRelease && m_tool->acceptsKey(context(), event.key())) {
        event.accept();
        if (event.type() == QEvent::KeyPress) m_tool->handleKey(context(), event.key());
        return true;
    }
    if (event.type() == QEvent::ShortcutOverride) {
        if (m_gesture) event.accept(); // no shortcut interrupts a drag
        return m_gesture != nullptr;
    }
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && (m_gesture || event.key() == Qt::Key_V)) m_heldKeys.insert(event.key());
    const bool consumed = m_gesture != nullptr;
    if (event.isAutoRepeat()) return consumed;
    if (pressed && event.key() == Qt::Key_Escape) endGesture();
    for (const auto& [code, modifier] : {std::pair{Qt::Key_Control, Qt::ControlModifier},
                                         {Qt::Key_Shift, Qt::ShiftModifier},
                                         {Qt::Key_Alt, Qt::AltModifier}})
        if (event.key() == code) m_modifiers.setFlag(modifier, pressed);
    updatePointerState();
    return consumed;
}

void ViewportInput::updateFlyCamera()
{
    const auto getAxisInput = [this](int positiveKey, int negativeKey) {
        return (m_heldKeys.contains(positiveKey) ? 1.0F : 0.0F) - (m_heldKeys.contains(negativeKey) ? 1.0F : 0.0F);
    };
    const glm::vec3 direction{getAxisInput(Qt::Key_D, Qt::Key_A), getAxisInput(Qt::Key_E, Qt::Key_Q),
                              getAxisInput(Qt::Key_S, Qt::Key_W)};
    const float seconds = std::min(static_cast<float>(m_flyClock.restart()) / 1000, 0.25F);
    if (direction == glm::vec3{0}) return;
    m_moved = true;
    flyBy(m_session,
          glm::normalize(direction) * seconds * m_flySpeed * (m_modifiers.testFlag(Qt::ShiftModifier) ? 3.0F : 1.0F));
}

void ViewportInput::handleDragEnter(QDropEvent& event)
{
    endGesture();
    const std::vector<Path> files = getDroppedFiles(*event.mimeData());
    if (files.empty()) return;
    event.setDropAction(Qt::CopyAction);
    event.accept();
    trackPointer(event.position(), event.modifiers());
    m_moved = true;
    if (isMaterialOrTextureFile(files.front())) {
        m_gesture = startMaterialAssignment(context(), files.front());
    } else if (!hasSuffix(files.front().string(), ".scene.json")) {
        m_session.report(catchError([&] {
            m_gesture = startPlacing(context(), createInstances(*m_session.document(), files).value()).value();
        }));
    }
    updatePointerState();
}

void ViewportInput::dropFiles(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
    trackPointer(event.position(), event.modifiers());
    updatePointerState();
    if (event.type() != QEvent::Drop) return;
    m_viewport.setFocus();
    if (m_gesture) std::exchange(m_gesture, nullptr)->finish(context());
    endGesture();
    updatePointerState();
    for (const Path& file : getDroppedFiles(*event.mimeData()))
        if (hasSuffix(file.string(), ".scene.json")) emit m_viewport.openRequested(file);
}

} // namespace diorama
