// Usage: diorama_gestures SCENE ASSET_DIRECTORY
//
// Times mouse events in the main window, and prints one JSON object of median milliseconds until the next frame is
// painted, excluding viewport painting. Fails if an event has no effect.

#include "app/menus/Menus.h"
#include "app/window/MainWindow.h"
#include "editor/features/EditorFeatures.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/render/Renderer.h"
#include "editor/tools/Gizmo.h"
#include "model/scene/Traversal.h"
#include "serialization/json/JsonWriter.h"

#include <QApplication>
#include <QTest>
#include <iostream>

namespace diorama {
namespace {

class GestureBench {
public:
    GestureBench(Renderer& renderer, const Path& scene) : m_window{renderer, addMenus}
    {
        m_window.show();
        requireSuccess(QTest::qWaitForWindowExposed(&m_window) && m_window.tabs().open(scene), "open");
        m_window.viewport().setMinimalQuality(true);
        m_window.flushPendingUpdates();
        walk(document().scene().root(), [&](const Node& node) {
            if (node.isRenderable()) m_renderableIds.push_back(node.id());
        });
    }

    std::string run(const Path& assetDirectory)
    {
        m_writer.beginObject();
        m_window.commands()["toolSelect"]->trigger();
        measureAction("click", 15, [&](int i) {
            const QPointF position = toPoint(
                m_window.viewport()
                    .view()
                    .project(document()
                                 .scene()
                                 .find(m_renderableIds[m_renderableIds.size() * static_cast<std::size_t>(i) / 15])
                                 ->worldBounds()
                                 .center())
                    .value());
            sendMouseEvent(QEvent::MouseButtonPress, position);
            sendMouseEvent(QEvent::MouseButtonRelease, position);
            requireSuccess(!document().selection().empty(), "click");
        });
        measureBoxSelection();
        m_window.commands()["toolMove"]->trigger();
        measureGizmoDrag("gizmo_step_1", 1);
        measureAction("hover", 15, [&](int i) {
            sendMouseEvent(QEvent::MouseMove, getXHandlePosition() + QPointF{0, i % 2 * 60.0});
        });
        measureGizmoDrag("gizmo_step_10k", 10'000);
        measureTabSwitch();
        measureAction("list_2000_models", 3, [&](int) {
            m_window.assets().list().setDirectory({});
            m_window.assets().list().setDirectory(assetDirectory);
            while (m_window.assets().list().rowCount() < 2000)
                QApplication::processEvents();
        });
        return m_writer.endObject().take();
    }

private:
    static void requireSuccess(bool succeeded, const std::string& operationName)
    {
        if (!succeeded) throw Error{operationName + " failed or had no effect"};
    }

    Document& document() { return *m_window.session().document(); }
    QPointF getXHandlePosition()
    {
        return toPoint(Gizmo::createForSession(m_window.session())
                           .value()
                           .getHandlePosition(m_window.viewport().view(), {Handle::Kind::Axis, 0})
                           .value());
    }

    void sendMouseEvent(QEvent::Type type, const QPointF& position)
    {
        if (type != QEvent::MouseMove) m_buttons.setFlag(Qt::LeftButton, type == QEvent::MouseButtonPress);
        QMouseEvent event{type,      position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          m_buttons, {}};
        QApplication::sendEvent(&m_window.viewport(), &event);
    }

    void measureAction(
        const char* name, int repeatCount, const std::function<void(int)>& action,
        const std::function<void()>& prepare = [] {})
    {
        std::vector<double> samples;
        for (int i = 0; i < repeatCount; ++i) {
            prepare();
            m_window.viewport().consumePaintMs();
            QElapsedTimer timer;
            timer.start();
            action(i);
            for (int round = 0; round < 3; ++round)
                QApplication::sendPostedEvents();
            samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6 - m_window.viewport().consumePaintMs());
        }
        std::ranges::sort(samples);
        m_writer.key(name).number(samples[samples.size() / 2]);
    }

    void measureBoxSelection()
    {
        const QPointF center = m_window.viewport().rect().center();
        for (const auto& [name, corner] : {std::pair{"box_select_quarter", center}, {"box_select_all", center * 2}}) {
            measureAction(
                name, 5, [&, end = corner](int) { sendMouseEvent(QEvent::MouseButtonRelease, end); },
                [&, end = corner] {
                    document().select({});
                    sendMouseEvent(QEvent::MouseButtonPress, {2, 2});
                    sendMouseEvent(QEvent::MouseMove, end);
                    m_window.present();
                });
            requireSuccess(document().selection().size() > m_renderableIds.size() / 10, name);
        }
    }

    void measureGizmoDrag(const char* name, std::size_t count)
    {
        NodeIds ids;
        for (std::size_t i = 0; i < std::min(count, m_renderableIds.size()); ++i)
            ids.push_back(m_renderableIds[i * m_renderableIds.size() / std::min(count, m_renderableIds.size())]);
        document().select(Selection{ids});
        m_window.present();
        const QPointF start = getXHandlePosition();
        const glm::vec3 before = document().scene().find(ids.front())->worldPosition();
        sendMouseEvent(QEvent::MouseButtonPress, start);
        measureAction(name, 15, [&](int i) { sendMouseEvent(QEvent::MouseMove, start + QPointF{5.0 + i, 0}); });
        sendMouseEvent(QEvent::MouseButtonRelease, start);
        requireSuccess(document().scene().find(ids.front())->worldPosition().x > before.x, name);
        document().undo().value();
    }

    void measureTabSwitch()
    {
        document().select({});
        m_window.tabs().create();
        measureAction(
            "switch_tabs", 5, [&](int) { m_window.tabs().setCurrentIndex(0); },
            [&] {
                m_window.tabs().setCurrentIndex(1);
                m_window.present();
            });
    }

    MainWindow m_window;
    NodeIds m_renderableIds;
    Qt::MouseButtons m_buttons;
    JsonWriter m_writer;
};

} // namespace
} // namespace diorama

int main(int argc, char** argv)
{
    using namespace diorama;
    if (argc != 3) return 2;
    registerEditorFeatures();
    Renderer::prepare();
    const QApplication application{argc, argv};
    try {
        const std::unique_ptr<Renderer> renderer = Renderer::create().value();
        std::cout << GestureBench{*renderer, argv[1]}.run(argv[2]) << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
