#include "editor/viewport/Player.h"
#include "model/core/Parallel.h"
#include "model/features/behaviors/SpinComponent.h"
#include "model/features/graphics2d/Drawables.h"
#include "model/queries/Overlap.h"
#include "model/scene/Fields.h"
#include "tests/support/DocumentFixture.h"

#include <future>

namespace diorama {

/// Updates, events, behaviours and queries.
class FrameTest : public QObject {
    Q_OBJECT

    struct Logger : Node {
        Logger(const std::string& name, std::string& sharedLog) : Node{{.id = name}}, log{sharedLog} {}
        void appendIdToLog() { log += (log.empty() ? "" : ",") + std::string{id()}; }
        void onUpdate(float /*seconds*/) override
        {
            appendIdToLog();
            if (const auto callback = std::exchange(nextUpdateCallback, {})) callback();
        }
        void onKeyboardEvent(KeyboardEvent& event) override
        {
            appendIdToLog();
            event.handled = handlesKeyboard;
        }
        void onMouseEvent(MouseEvent& /*event*/) override { appendIdToLog(); }
        void onGamepadEvent(GamepadEvent& /*event*/) override { appendIdToLog(); }
        void onRenderState(const RenderContext& context) override { eye = glm::inverse(context.view)[3]; }

        std::string& log;
        std::function<void()> nextUpdateCallback;
        bool handlesKeyboard = false;
        glm::vec3 eye{0};
    };

    /// R{A{A1,A2},B{B1}}
    struct Tree {
        std::string log;
        Scene scene{std::make_unique<Logger>("R", log)};

        Tree()
        {
            for (const auto& [id, parent] : {std::pair{"B", "R"}, {"B1", "B"}, {"A", "R"}, {"A2", "A"}, {"A1", "A"}})
                scene.find(parent)->insert(std::make_unique<Logger>(id, log), 0);
        }
        Logger& operator[](const char* id) { return static_cast<Logger&>(*scene.find(id)); }
        std::string update()
        {
            scene.update(0.1F);
            return std::exchange(log, {});
        }
        std::string send(const auto& event)
        {
            scene.send(event);
            return std::exchange(log, {});
        }
    };

    static std::unique_ptr<Scene> createPlayScene(const std::string& nodes)
    {
        return cloneForPlay(DocumentFixture{}.createLevel(nodes));
    }
    static glm::vec3 getWorldPosition(const Scene& scene, const char* id)
    {
        return scene.find(id)->worldTransform()[3];
    }
    static std::string getIds(const std::vector<const Node*>& nodes)
    {
        std::string ids;
        for (const Node* node : nodes)
            ids += node->id();
        return ids;
    }

private slots:
    void updateDepthFirstAndSkipDisabledNodes()
    {
        Tree tree;
        COMPARE_TEXT(tree.update(), "R,A,A1,A2,B,B1");
        tree["A"].setEnabled(false);
        COMPARE_TEXT(tree.update(), "R,B,B1");
    }

    void bubbleEventsUntilHandled()
    {
        Tree tree;
        COMPARE_TEXT(tree.send(KeyboardEvent{}), "B1,B,A2,A1,A,R");
        COMPARE_TEXT(tree.send(MouseEvent{}), "B1,B,A2,A1,A,R");
        COMPARE_TEXT(tree.send(GamepadEvent{}), "B1,B,A2,A1,A,R");
        tree["A2"].handlesKeyboard = true;
        COMPARE_TEXT(tree.send(KeyboardEvent{}), "B1,B,A2");
    }

    void editTreeDuringUpdate()
    {
        Tree tree;
        tree["A1"].nextUpdateCallback = [&] {
            tree["A"].remove(&tree["A2"]);
            tree["B"].add(std::make_unique<Logger>("N", tree.log));
        };
        COMPARE_TEXT(tree.update(), "R,A,A1,B,B1");
        COMPARE_TEXT(tree.update(), "R,A,A1,B,B1,N");
        tree["A1"].nextUpdateCallback = [&] { tree["B"].add(tree["R"].detach(&tree["A"])); };
        COMPARE_TEXT(tree.update(), "R,A,A1,B,B1,N");
        COMPARE_TEXT(tree.update(), "R,B,B1,N,A,A1");
    }

    void rotateDescendantsWithSpin()
    {
        const auto scene =
            createPlayScene("{'id':'pivot','components':[{'type':'spin','speed':28.64789}]},{'id':'child','"
                            "parent':'pivot','position':[5,0,0]}");
        for (int frame = 0; frame < 120; ++frame)
            scene->update(1.0F / 60);
        COMPARE_NEAR(getWorldPosition(*scene, "child"), (glm::vec3{2.7015, 0, -4.2074}));
    }

    void playTweenForwardAndBackward()
    {
        const auto scene =
            createPlayScene("{'id':'a','position':[1,2,3],'components':[{'type':'tween','property':'position.y',"
                            "'to':[6],'duration':2,'ease':'linear'}]}");
        for (const auto& [seconds, y] : {std::pair{0.5F, 3}, {1.5F, 6}, {1.0F, 4}}) {
            scene->update(seconds);
            COMPARE_NEAR(getWorldPosition(*scene, "a"), (glm::vec3{1, y, 3}));
        }
    }

    void passUpdatedCameraToRenderState()
    {
        const auto scene =
            createPlayScene("{'id':'a','components':[{'type':'controller','speed':2},{'type':'camera'}]}");
        std::string log;
        const Logger* logger = scene->root().insert(std::make_unique<Logger>("w", log), 0);
        scene->send(KeyboardEvent{{}, Key{'W'}, true});
        scene->update(1.5F);
        scene->prepareRender({100, 100});
        COMPARE_NEAR(logger->eye, (glm::vec3{0, 0, -3}));
        scene->send(KeyboardEvent{{}, Key{'W'}, false});
        scene->update(1);
        COMPARE_NEAR(getWorldPosition(*scene, "a"), (glm::vec3{0, 0, -3}));
    }

    void computeExactSpriteBoundsAndHits()
    {
        const auto scene = createPlayScene(
            "{'id':'a','position':[200,100,0],'scale':[2,2,1],'components':[{'type':'sprite','size':[100,50]}]},"
            "{'id':'b','position':[0,0,-1],'skew':[45,0],'components':[{'type':'sprite','size':[100,50],'anchor':[0,0]}"
            "]}");
        scene->updateTransformHierarchy();
        COMPARE_NEAR(scene->find("a")->worldBounds().min, (glm::vec3{100, 50, 0}));
        COMPARE_NEAR(scene->find("a")->worldBounds().max, (glm::vec3{300, 150, 0}));
        COMPARE_NEAR(scene->find("b")->worldBounds().max, (glm::vec3{150, 50, -1}));
        QVERIFY(!castRay(*scene, {{10, 40, 5}, {0, 0, -1}}));
        QCOMPARE(castRay(*scene, {{120, 40, 5}, {0, 0, -1}}).node, scene->find("b"));
        COMPARE_TEXT(getIds(nodesAt(scene->root(), {120, 40, -1})), "b");
        COMPARE_TEXT(getIds(nodesAt(scene->root(), {10, 40, -1})), "");
    }

    void sortDrawOrderByZIndexAndKeepSiblingOrder()
    {
        std::string nodes = "{'id':'hud','components':[{'type':'canvas'}]}";
        for (const auto& [id, parent, z] :
             {std::tuple{"A", "hud", 2}, {"B", "hud", 0}, {"b", "B", 9}, {"C", "hud", 2}, {"D", "hud", -1}})
            nodes += std::string{",{'id':'"} + id + "','parent':'" + parent + "','zIndex':" + std::to_string(z) +
                     ",'components':[{'type':'shape'}]}";
        const auto scene = createPlayScene(nodes);
        std::vector<const Node*> drawnNodes;
        forEachDrawable(*scene, [&](const Drawable& drawable) { drawnNodes.push_back(drawable.component->owner()); });
        COMPARE_TEXT(getIds(drawnNodes), "DBbAC");
        QCOMPARE(scene->find("D")->index(), 3);
        QCOMPARE(overlayAt(*scene, {10, 10}, {1280, 720}), scene->find("C"));
        QVERIFY(!castRay(*scene, {{10, 10, 5}, {0, 0, -1}}));
    }

    void visitEachIndexOnceInNestedConcurrentParallelFor()
    {
        const auto countIndicesVisitedOnce = [] {
            std::vector<int> callCounts(10'000);
            runParallelFor(
                100, [&](std::size_t i) { runParallelFor(100, [&](std::size_t j) { ++callCounts[i * 100 + j]; }); });
            return std::ranges::count(callCounts, 1);
        };
        for (std::size_t round = 0; round < 50; ++round) {
            auto other = std::async(std::launch::async, countIndicesVisitedOnce);
            QVERIFY_THROWS_EXCEPTION(Error, runParallelFor(50, [&](std::size_t i) {
                                         if (i == round) throw Error{"stop"};
                                     }));
            QCOMPARE(countIndicesVisitedOnce(), 10'000);
            QCOMPARE(other.get(), 10'000);
        }
    }

    void queryTrianglesInsteadOfBounds()
    {
        const auto scene =
            createPlayScene("{'id':'s','scale':[2,2,2],'components':[{'type':'mesh','source':'builtin:sphere'}]}," +
                            createCubeJson("c", "'position':[3,0,0]"));
        COMPARE_TEXT(getIds(nodesAt(scene->root(), {0.5, 0.5, 0.5})), "s");
        COMPARE_TEXT(getIds(nodesAt(scene->root(), {0.8, 0.8, 0.8})), "");
        COMPARE_TEXT(getIds(nodesOverlapping(scene->root(), {{0.8, 0.4, 0.7}, {2.6, 1, 1}})), "");
        COMPARE_TEXT(getIds(nodesOverlapping(scene->root(), {{0.8, 0, 0}, {2.6, 1, 1}})), "sc");
        COMPARE_TEXT(getIds(nodesOverlapping(scene->root(), {{0, 0, 0}, {0.1, 0.1, 0.1}})), "s");
    }
};

DIORAMA_TEST(FrameTest)

} // namespace diorama

#include "FrameTest.moc"
