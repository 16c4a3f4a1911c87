#pragma once

#include "app/window/MainWindow.h"
#include "editor/render/Renderer.h"
#include "editor/tools/Gizmo.h"
#include "tests/support/DocumentFixture.h"

namespace diorama {

/// Null until `getRenderer` is first called; `main` destroys it before the application.
std::unique_ptr<Renderer>& getRendererStorage();
Renderer& getRenderer();

/// The main window with a DocumentFixture, driven by mouse and key events.
class Window : public MainWindow {
public:
    /// Opens a level with `nodes`, with the camera at (0, 10, 10).
    explicit Window(const std::string& nodes);

    DocumentFixture fixture{&session()}; // NOLINT(*-non-private-member-variables-in-classes)

    void lookFrom(const glm::vec3& eye, const glm::vec3& target = {});
    void triggerAction(const QString& action) { commands()[action]->trigger(); }
    void changeToolSettings(const std::function<void(ToolSettings&)>& change);
    void selectNodes(const NodeIds& ids) { fixture.document().select(Selection{ids}); }

    [[nodiscard]] QPointF projectToPixel(const glm::dvec3& point)
    {
        return toPoint(viewport().view().project(point).value());
    }
    [[nodiscard]] QPointF getHandlePosition(Handle handle)
    {
        return toPoint(Gizmo::createForSession(session()).value().getHandlePosition(viewport().view(), handle).value());
    }
    /// The world point under `handle`, on the plane through the gizmo's center with `normal`.
    [[nodiscard]] glm::dvec3 getHandlePoint(Handle handle, const glm::dvec3& normal);
    /// The viewport's current pixel colour at the world position `point`, without overlays.
    [[nodiscard]] QColor getColorAt(const glm::dvec3& point);

    // Positions are relative to `widget`, or to the viewport if it is null.
    void sendMouseEvent(QEvent::Type type, const QPointF& position, Qt::KeyboardModifiers modifiers = {},
                        Qt::MouseButton button = Qt::LeftButton, QWidget* widget = nullptr);
    void clickMouse(const QPointF& position, Qt::KeyboardModifiers modifiers = {}, QWidget* widget = nullptr);
    /// Presses `button` at `from` and moves to `to` in steps, without releasing it.
    void beginMouseDrag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {},
                        Qt::MouseButton button = Qt::LeftButton, QWidget* widget = nullptr);
    void dragMouse(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton, QWidget* widget = nullptr);
    /// Sends a drag enter event for `file`, then a drop event if `drop` is set.
    void dragFile(const Path& file, const QPointF& position, bool drop = true, QWidget* widget = nullptr);
    /// Sends a key press and release to the focus widget. Triggers shortcuts too.
    void pressKey(Qt::Key code, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(windowHandle(), code, modifiers);
    }
    void typeText(const QString& text);

private:
    Qt::MouseButtons m_buttons;
};

/// Calls `handler` with the next modal dialog or popup, once it is visible.
void handleNextDialog(const std::function<void(QWidget*)>& handler);
/// Clicks the buttons with these labels in the next message boxes, in order.
void answerMessageBoxes(const QStringList& labels);
/// Enters `name` in the next file dialog and accepts it.
void acceptNextFileDialog(const QString& name);

} // namespace diorama
