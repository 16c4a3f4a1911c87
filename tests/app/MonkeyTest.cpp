#include "editor/workspace/DocumentLoader.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Window.h"
#include <QAbstractButton>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>

namespace diorama {

/// Sends random input to the main window, then undoes all edits. DIORAMA_ACTIONS sets the action count.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void sendRandomInput(Window& window, RandomEdits& random, QWidget* widget)
    {
        const auto generatePosition = [&] {
            return QPointF(static_cast<double>(random.generateIndex(static_cast<std::size_t>(widget->width()) + 1)),
                           static_cast<double>(random.generateIndex(static_cast<std::size_t>(widget->height()) + 1)));
        };
        constexpr std::array modifierChoices{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
        const Qt::KeyboardModifiers modifiers = modifierChoices[random.generateIndex(modifierChoices.size())];
        const std::optional<Gizmo> gizmo =
            widget == &window.viewport() ? Gizmo::createForSession(window.session()) : std::nullopt;
        const QPointF from = gizmo && random.generateIndex(2) == 0
                                 ? toPoint(window.viewport().view().project(gizmo->center).value_or(glm::dvec2{})) +
                                       QPointF(static_cast<double>(random.generateIndex(40)), 0)
                                 : generatePosition();
        // Dragging a row or an asset would enter QDrag's event loop, which synthetic mouse events cannot end.
        const bool shouldDrag =
            random.generateIndex(2) == 0 && (widget == &window.viewport() || qobject_cast<QLineEdit*>(widget));
        const Qt::MouseButton button =
            std::array{Qt::LeftButton, Qt::RightButton,
                       Qt::MiddleButton}[random.generateIndex(8) < 6 ? 0 : random.generateIndex(3)];
        const QPointer<QWidget> guardedWidget{widget};
        QPointF position = from;
        window.sendMouseEvent(random.generateIndex(8) == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress,
                              position, modifiers, button, widget);
        for (int step = 0; shouldDrag && guardedWidget && step < 4; ++step) {
            position = (from * 3 + generatePosition()) / 4;
            window.sendMouseEvent(QEvent::MouseMove, position, modifiers, button, widget);
        }
        if (random.generateIndex(10) == 0) {
            if (random.generateIndex(2) == 0)
                window.pressKey(Qt::Key_Escape);
            else
                random.applyRandomEdit();
        }
        window.sendMouseEvent(QEvent::MouseButtonRelease, position, modifiers, button,
                              guardedWidget ? widget : &window.viewport());
        if (!qobject_cast<QLineEdit*>(QApplication::focusWidget())) return;
        window.typeText(std::array{"2", "-1.5", "0", "+=3", "1e39", "x/"}[random.generateIndex(6)]);
        window.pressKey(random.generateIndex(4) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    }

private slots:
    void undoAllRandomActions()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b", "'position':[2,0,0]") +
                      ",{'id':'lamp','prefab':'lamp.prefab.json'}"};
        DocumentFixture::writeNodes(
            "lamp.prefab.json",
            createCubeJson("pole") + ",{'id':'bulb','parent':'pole','components':[{'type':'light'},{'type':'door'}]}");
        reloadChangedFiles(window.fixture.workspace());
        Document& document = window.fixture.document();
        const auto serializeDocuments = [&] {
            Document& lamp =
                *document.workspace().prefabs().loadSource(AssetRef{getRealPath("lamp.prefab.json").string()}).value();
            return document.text(JsonWriter{}) + lamp.text(JsonWriter{});
        };
        const std::string before = serializeDocuments();

        QTimer dialogCloseTimer;
        connect(&dialogCloseTimer, &QTimer::timeout, this, [] {
            for (QWidget* activeWidget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
                if (activeWidget) activeWidget->close();
        });
        dialogCloseTimer.start(20);
        // Exclude the actions that switch to another document or only open a file dialog.
        const QRegularExpression excludedActions{
            "^(new|open|close|quit|save|export|import|compare|place|runGame|panel\\.|language|.*Theme$)"};
        QList<QAction*> actions = window.commands().all();
        actions.removeIf([&](const QAction* action) { return action->objectName().contains(excludedActions); });

        RandomEdits random{window.fixture, getFirstSeed()};
        const int actionCount =
            qEnvironmentVariableIsSet("DIORAMA_ACTIONS") ? qEnvironmentVariableIntValue("DIORAMA_ACTIONS") : 400;
        for (int actionIndex = 0; actionIndex < actionCount; ++actionIndex) {
            const std::size_t kind = window.fixture.scene().nodeCount() > 150 ? 0 : random.generateIndex(10);
            QList<QWidget*> widgets = window.inspector().findChildren<QWidget*>();
            widgets.removeIf([](const QWidget* widget) {
                return !widget->isVisible() || widget->toolTip().contains("in a tab") ||
                       (!qobject_cast<const QAbstractButton*>(widget) && !qobject_cast<const QLineEdit*>(widget));
            });
            if (kind < 3)
                random.applyRandomEdit(std::array{std::string{"lamp.prefab.json"}});
            else if (kind < 6)
                actions[static_cast<qsizetype>(random.generateIndex(static_cast<std::size_t>(actions.size())))]
                    ->trigger();
            else if (kind == 6 && !widgets.empty())
                sendRandomInput(
                    window, random,
                    widgets[static_cast<qsizetype>(random.generateIndex(static_cast<std::size_t>(widgets.size())))]);
            else
                sendRandomInput(window, random, kind == 7 ? window.outliner().view().viewport() : &window.viewport());
            if (random.generateIndex(3) == 0) QApplication::processEvents();
            for (QDialog* dialog : window.findChildren<QDialog*>()) {
                if (random.generateIndex(2) == 0 && dialog->inherits("diorama::CommandDialog"))
                    dialog->accept();
                else
                    dialog->reject();
            }
            if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
            if (random.generateIndex(4) == 0) window.setPlaying(false);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(document.undoStack().count() > actionCount / 20);
        window.session().exitPrefabMode(0);
        while (document.undoStack().canUndo())
            document.undo().value();
        COMPARE_TEXT(serializeDocuments(), before);
    }
};

DIORAMA_TEST(MonkeyTest)

} // namespace diorama

#include "MonkeyTest.moc"
