// Usage: diorama_features SCENE
//
// Runs each feature of the main window once on SCENE, and prints a line for each: its name, a tab, and the
// milliseconds until the result is displayed, excluding viewport painting. Fails if a feature has no effect.

#include "app/core/Memory.h"
#include "app/menus/Menus.h"
#include "app/window/MainWindow.h"
#include "editor/features/EditorFeatures.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/panels/assets/Thumbnail.h"
#include "editor/panels/merge/ComparePanel.h"
#include "editor/render/Renderer.h"
#include "editor/tools/Gizmo.h"
#include "editor/viewport/DocumentRenderer.h"
#include "editor/viewport/Player.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/features/graphics2d/CanvasComponent.h"
#include "model/queries/SceneValidation.h"
#include "model/scene/Traversal.h"
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QTest>
#include <iostream>

namespace diorama {

namespace {
class FeatureBench {
public:
    FeatureBench(Renderer& renderer, Path scene) : m_window{renderer, addMenus}, m_file{std::move(scene)} {}

    void run()
    {
        m_window.show();
        requireSuccess(QTest::qWaitForWindowExposed(&m_window), "showing");
        m_window.viewport().setMinimalQuality(true);
        measureAction("open", [&] { return m_window.tabs().open(m_file); });
        printResult("first frame", m_paintMs);
        measureFrames();
        walk(document().scene().root(), [&](const Node& node) {
            if (!node.parent() || node.isInherited()) return;
            m_localNodeIds.push_back(node.id());
            if (node.childCount() == 0 || node.link()) m_leafIds.push_back(node.id());
        });
        m_initialNodeCount = document().scene().nodeCount();
        measureAction("list the problems", [&] { return validateScene(document().scene()).diagnostics.empty(); });
        document().select(Selection{{m_localNodeIds.front()}});
        if (!document().scene().components<CanvasComponent>().empty()) triggerAction("flatView");
        measureSingleNodeEdits();
        measureMouseGestures();
        measureBulkEdits();
        measureOutliner();
        measureUndoStack();
        measureAction("compare with a file",
                      [&] { return bool{m_window.findChild<ComparePanel*>()->compareWith(m_file)}; });
        m_window.findChild<ComparePanel*>()->stop();
        measureAction("play", [&] {
            m_window.setPlaying(true);
            m_window.player()->hide();
            return true;
        });
        measureAction("stop", [&] { return triggerAction("stop") && !m_window.player(); });
        measureAction("thumbnail", [&] {
            std::ignore = getThumbnail(m_file);
            return true;
        });
        measureAction("save", [&] { return m_window.tabs().save(document()); });
        measureAction("reload", [&] { return bool{reloadDocument(document())}; });
        measureAction("close", [&] { return m_window.tabs().close(0); });
        reportLongestStall("close: the longest stall afterwards");
    }

private:
    static void requireSuccess(bool succeeded, const std::string& operationName)
    {
        if (!succeeded) throw Error{operationName + " failed or had no effect"};
    }
    static void printResult(const std::string& name, double ms)
    {
        std::cout << name << '\t' << ms << '\n' << std::flush;
    }

    Document& document() { return *m_window.session().document(); }
    [[nodiscard]] std::size_t getNodeCount() { return document().scene().nodeCount(); }
    bool triggerAction(const char* name)
    {
        m_window.commands()[name]->trigger();
        return true;
    }

    /// Frames are timed separately, so the viewport is hidden afterwards.
    void measureAction(const std::string& name, const std::function<bool()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        requireSuccess(action(), name);
        m_window.present();
        m_paintMs = m_window.viewport().consumePaintMs();
        printResult(name, static_cast<double>(timer.nsecsElapsed()) / 1e6 - m_paintMs);
        m_window.viewport().hide();
        timer.start();
        QApplication::processEvents();
        m_idleMs = static_cast<double>(timer.nsecsElapsed()) / 1e6 - m_window.viewport().consumePaintMs();
        m_window.journal().flushAndWait();
    }

    void reportLongestStall(const std::string& name)
    {
        double maxStallMs = 0;
        for (const QDeadlineTimer deadline{3000}; !deadline.hasExpired(); QTest::qSleep(2)) {
            QElapsedTimer timer;
            timer.start();
            QApplication::processEvents();
            maxStallMs = std::max(maxStallMs, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        printResult(name, maxStallMs);
    }

    /// Reports the median paint time while `camera` orbits.
    void measureOrbitFrames(const std::string& name, EditorCamera camera, bool isIdle)
    {
        std::array<double, 5> samples{};
        for (double& sample : samples) {
            camera.orbit({0, 0.1F});
            document().setCamera(camera);
            if (isIdle)
                m_window.present();
            else
                m_window.viewport().repaint();
            sample = m_window.viewport().consumePaintMs();
        }
        std::ranges::sort(samples);
        printResult("frame: " + name, samples[samples.size() / 2]);
    }

    void measureFrames()
    {
        m_window.viewport().show();
        const EditorCamera overviewCamera = getEditorCamera(document(), 1.5F);
        EditorCamera closeUpCamera = overviewCamera;
        closeUpCamera.angles.x = -50;
        closeUpCamera.distance = std::min(overviewCamera.distance, 40.0F);
        measureOrbitFrames("all in view, plain", overviewCamera, false);
        m_window.viewport().setMinimalQuality(false);
        measureOrbitFrames("all in view, at rest", overviewCamera, true);
        measureOrbitFrames("all in view, moving", overviewCamera, false);
        measureOrbitFrames("close up, at rest", closeUpCamera, true);
        document().setCamera(overviewCamera);
        m_window.viewport().hide();
    }

    void sendMouseEvent(QEvent::Type type, const QPointF& position, Qt::KeyboardModifiers modifiers = {})
    {
        const Qt::MouseButtons buttons = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event{type,    position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          buttons, modifiers};
        QApplication::sendEvent(&m_window.viewport(), &event);
    }

    void measureMouseGestures()
    {
        const QPointF corner = m_window.viewport().rect().bottomRight();
        document().select({});
        sendMouseEvent(QEvent::MouseButtonPress, {2, 2});
        sendMouseEvent(QEvent::MouseMove, corner);
        measureAction("box selection", [&] {
            sendMouseEvent(QEvent::MouseButtonRelease, corner);
            return !document().selection().empty();
        });

        for (const std::string snapping : {"snap", "snapToSurface", "snapToVertex"}) {
            document().select(Selection{{m_localNodeIds.back()}});
            const QPointF handle = toPoint(
                m_window.viewport().view().project(Gizmo::createForSession(m_window.session()).value().center).value());
            sendMouseEvent(QEvent::MouseButtonPress, handle);
            sendMouseEvent(QEvent::MouseMove, corner / 2 + QPointF{30, 30});
            const auto modifiers = snapping == "snap"            ? Qt::ControlModifier
                                   : snapping == "snapToSurface" ? Qt::ShiftModifier
                                                                 : Qt::NoModifier;
            if (snapping == "snapToVertex") QTest::keyPress(&m_window.viewport(), Qt::Key_V);
            measureAction("a drag's step with " + snapping, [&] {
                sendMouseEvent(QEvent::MouseMove, corner / 2, modifiers);
                return true;
            });
            sendMouseEvent(QEvent::MouseButtonRelease, corner / 2);
            QTest::keyRelease(&m_window.viewport(), Qt::Key_V);
            requireSuccess(document().isModified(), snapping);
            document().undoStack().setIndex(0);
        }
    }

    /// Selects evenly spaced leaves or, if there are fewer than `requestedCount`, the last nodes in tree order.
    void selectNodes(std::size_t requestedCount)
    {
        const std::size_t selectedCount = std::max<std::size_t>(requestedCount, 1);
        const auto candidates =
            m_leafIds.size() >= selectedCount ? std::span{m_leafIds} : std::span{m_localNodeIds}.last(selectedCount);
        NodeIds ids;
        for (std::size_t i = 0; i < selectedCount; ++i)
            ids.push_back(candidates[i * candidates.size() / selectedCount]);
        document().select(Selection{std::move(ids)});
    }

    void measureEditAndUndo(const std::string& name, const std::function<bool()>& action)
    {
        const int previousUndoIndex = document().undoStack().index();
        measureAction(name, [&] { return action() && document().undoStack().index() == previousUndoIndex + 1; });
        printResult(name + ": the journal, afterwards", m_idleMs);
        measureAction(name + ": undo", [&] { return document().undo() && getNodeCount() == m_initialNodeCount; });
    }

    bool setSelectionProperty(const char* path, const Value& value)
    {
        return m_window.session().perform(setProperty(document().scene(), m_window.session().selected(), path, value));
    }

    void measureSingleNodeEdits()
    {
        document().select({});
        measureAction("select the first, with all below it", [&] {
            document().select(Selection{{m_localNodeIds.front()}});
            return true;
        });
        document().select(Selection{{m_localNodeIds[m_localNodeIds.size() - 2]}});
        m_window.present();
        measureAction("select one", [&] {
            document().select(Selection{{m_localNodeIds.back()}});
            return true;
        });
        measureEditAndUndo("rename one", [&] { return setSelectionProperty("name", std::string{"Renamed"}); });
        measureEditAndUndo("move one", [&] { return setSelectionProperty("position.y", 7.0); });
        measureEditAndUndo("duplicate one", [&] { return triggerAction("duplicate"); });
        measureEditAndUndo("delete one", [&] { return triggerAction("delete"); });
        measureAction("drop one to the floor", [&] { return triggerAction("dropToFloor"); });
        document().undoStack().setIndex(0);
    }

    void measureBulkEdits()
    {
        measureAction("inspect half", [&] {
            selectNodes(m_localNodeIds.size() / 2);
            return true;
        });
        selectNodes(m_localNodeIds.size() / 10);
        measureEditAndUndo("move a tenth", [&] { return setSelectionProperty("position.y", 7.0); });
        for (const std::string name : {"duplicate", "delete", "group", "turnRight"})
            measureEditAndUndo(name + " a tenth", [&] { return triggerAction(name.c_str()); });
        measureAction("copy a tenth", [&] { return triggerAction("copy"); });
        document().select({});
        measureEditAndUndo("paste a tenth", [&] { return triggerAction("paste"); });
        selectNodes(m_localNodeIds.size() / 10);
        measureAction("hide a tenth", [&] { return triggerAction("hide") && !document().viewState().hidden.empty(); });
        triggerAction("showAll");
        measureAction("select all", [&] {
            return triggerAction("selectAll") && document().selection().size() == m_localNodeIds.size();
        });
        document().select({});
    }

    void measureOutliner()
    {
        measureAction("filter", [&] {
            m_window.outliner().filter().setText("1");
            return m_window.outliner().model().isFiltered();
        });
        m_window.outliner().filter().clear();
        measureAction("unfold all", [&] {
            walk(document().scene().root(), [&](const Node& node) {
                if (node.childCount() > 0) document().setExpanded(node.id(), true);
            });
            document().setViewFlag(&ViewState::locked, {}, true);
            return std::cmp_equal(m_window.outliner().view().rows().count(), m_initialNodeCount);
        });
        document().select(Selection{{m_localNodeIds.back()}});
        measureEditAndUndo("delete one, all unfolded", [&] { return triggerAction("delete"); });
    }

    void measureUndoStack()
    {
        constexpr int stepCount = 2000;
        document().select(Selection{{m_localNodeIds.back()}});
        QElapsedTimer timer;
        timer.start();
        for (int step = 1; step <= stepCount; ++step)
            requireSuccess(setSelectionProperty("position.y", step + 10.0), "a step");
        printResult("each of 2,000 steps", static_cast<double>(timer.nsecsElapsed()) / 1e6 / stepCount);
        measureAction("go back 2,000 steps", [&] {
            document().undoStack().setIndex(0);
            return !document().isModified();
        });
    }

    MainWindow m_window;
    Path m_file;
    NodeIds m_localNodeIds;
    NodeIds m_leafIds;
    std::size_t m_initialNodeCount = 0;
    double m_paintMs = 0;
    double m_idleMs = 0;
};
} // namespace

} // namespace diorama

int main(int argc, char** argv)
{
    using namespace diorama;
    if (argc != 2) return 2;
    registerEditorFeatures();
    Renderer::prepare();
    const QApplication application{argc, argv};
    try {
        const std::unique_ptr<Renderer> renderer = Renderer::create().value();
        FeatureBench{*renderer, argv[1]}.run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
