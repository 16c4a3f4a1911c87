#pragma once

#include "editor/tools/Tool.h"

#include <QElapsedTimer>
#include <QTimer>

class QDropEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace diorama {

class Viewport;

/// Converts a viewport's mouse, key and drop events into gestures. At most one is active.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    ViewportInput(Session& session, Viewport& viewport);

    [[nodiscard]] ToolContext context() const;
    [[nodiscard]] bool isDragging() const { return m_gesture != nullptr; }
    void paint(QPainter& painter, const ToolContext& context) const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool handleViewportEvent(QEvent& event);
    void handleMousePress(const QMouseEvent& event);
    void handleMouseMove(const QMouseEvent& event);
    void handleMouseRelease(const QMouseEvent& event);
    void handleWheel(const QWheelEvent& event);
    bool handleKeyEvent(QKeyEvent& event);
    void handleDragEnter(QDropEvent& event);
    void dropFiles(QDropEvent& event);
    void updateFlyCamera();

    void trackPointer(const QPointF& position, Qt::KeyboardModifiers modifiers);
    /// Passes the pointer state to the gesture or, without one, to the tool.
    void updatePointerState();
    void endGesture();
    void refreshTool();

    Session& m_session;
    Viewport& m_viewport;
    std::string m_toolId;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Gesture> m_gesture;

    glm::dvec2 m_pixel{-1};
    Qt::KeyboardModifiers m_modifiers;
    std::set<int> m_heldKeys;
    Qt::MouseButton m_button = Qt::NoButton; ///< that began the gesture
    glm::dvec2 m_pressPixel{0};
    bool m_moved = false;
    bool m_onOrientationGizmo = false;
    Selection m_selectionBeforeClick;

    QTimer m_flyTimer;
    QElapsedTimer m_flyClock;
    float m_flySpeed = 0.8F;
};

} // namespace diorama
