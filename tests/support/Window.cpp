#include "tests/support/Window.h"

#include "app/menus/Menus.h"
#include "editor/tools/Navigation.h"
#include "editor/tools/Snapping.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace diorama {

std::unique_ptr<Renderer>& getRendererStorage()
{
    static std::unique_ptr<Renderer> instance;
    return instance;
}

Renderer& getRenderer()
{
    if (!getRendererStorage()) getRendererStorage() = Renderer::create().value();
    return *getRendererStorage();
}

namespace {
Renderer& clearSettingsAndGetRenderer()
{
    QSettings{}.clear();
    return getRenderer();
}
} // namespace

Window::Window(const std::string& nodes) : MainWindow{clearSettingsAndGetRenderer(), addMenus}
{
    DocumentFixture::writeProject();
    resize(1200, 760);
    show();
    tabs().show(fixture.createLevel(nodes));
    activateWindow();
    if (!QTest::qWaitForWindowActive(this)) throw Error{std::string{"the window did not become active"}};
    lookFrom({0, 10, 10});
    present();
}

void Window::lookFrom(const glm::vec3& eye, const glm::vec3& target)
{
    changeCamera(session(), [&](EditorCamera& camera) { camera.lookFrom(eye, target); });
}

void Window::changeToolSettings(const std::function<void(ToolSettings&)>& change)
{
    ToolSettings settings = session().settings();
    change(settings);
    session().setSettings(settings);
}

glm::dvec3 Window::getHandlePoint(Handle handle, const glm::dvec3& normal)
{
    return intersectPlane(viewport().view().getRayThroughPixel(toPixel(getHandlePosition(handle))),
                          Gizmo::createForSession(session()).value().center, normal)
        .value();
}

QColor Window::getColorAt(const glm::dvec3& point)
{
    present();
    return viewport().image().pixelColor(projectToPixel(point).toPoint());
}

void Window::sendMouseEvent(QEvent::Type type, const QPointF& position, Qt::KeyboardModifiers modifiers,
                            Qt::MouseButton button, QWidget* widget)
{
    if (!widget) widget = &viewport();
    if (type != QEvent::MouseMove) m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    QMouseEvent event{
        type,      position, widget->mapToGlobal(position), type == QEvent::MouseMove ? Qt::NoButton : button,
        m_buttons, modifiers};
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(widget, &event);
}

void Window::clickMouse(const QPointF& position, Qt::KeyboardModifiers modifiers, QWidget* widget)
{
    for (const auto type : {QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        sendMouseEvent(type, position, modifiers, Qt::LeftButton, widget);
}

void Window::beginMouseDrag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers,
                            Qt::MouseButton button, QWidget* widget)
{
    sendMouseEvent(QEvent::MouseButtonPress, from, modifiers, button, widget);
    for (int step = 1; step <= 200; ++step)
        sendMouseEvent(QEvent::MouseMove, from + (to - from) * step / 200, modifiers, button, widget);
}

void Window::dragMouse(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button,
                       QWidget* widget)
{
    beginMouseDrag(from, to, modifiers, button, widget);
    sendMouseEvent(QEvent::MouseButtonRelease, to, modifiers, button, widget);
}

void Window::dragFile(const Path& file, const QPointF& position, bool drop, QWidget* widget)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(getRealPath(file)))});
    QDragEnterEvent fileEnterEvent{position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {}};
    QDropEvent fileDropEvent{position, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QApplication::sendEvent(widget ? widget : &viewport(), &fileEnterEvent);
    if (drop) QApplication::sendEvent(widget ? widget : &viewport(), &fileDropEvent);
}

void Window::typeText(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

void handleNextDialog(const std::function<void(QWidget*)>& handler)
{
    QTimer::singleShot(10, qApp, [handler] {
        QWidget* dialog =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (dialog)
            handler(dialog);
        else
            handleNextDialog(handler);
    });
}

void answerMessageBoxes(const QStringList& labels)
{
    if (labels.empty()) return;
    handleNextDialog([labels](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        answerMessageBoxes(box ? labels.mid(1) : labels);
        for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>{})
            if (button->text().remove('&') == labels.front()) button->click();
    });
}

void acceptNextFileDialog(const QString& name)
{
    handleNextDialog([name](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQt(getRealPath(toPath(name))));
        static_cast<QDialog*>(dialog)->accept();
    });
}

} // namespace diorama
