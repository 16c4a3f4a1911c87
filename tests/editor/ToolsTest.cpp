#include "editor/widgets/Images.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "tests/support/Window.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace diorama {

/// Tests the viewport tools with mouse events in the main window.
class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr Handle xAxisHandle{Handle::Kind::Axis, 0};
    static constexpr Handle yAxisHandle{Handle::Kind::Axis, 1};
    static constexpr Handle centerHandle{Handle::Kind::Free};
    static constexpr glm::dvec3 up{0, 1, 0};

    static void dragHandle(Window& window, Handle handle, const glm::dvec3& offset,
                           Qt::KeyboardModifiers modifiers = {})
    {
        window.dragMouse(window.getHandlePosition(handle),
                         window.projectToPixel(window.getHandlePoint(handle, up) + offset), modifiers);
    }

    static void dragRotationHandle(Window& window, float degrees, Qt::KeyboardModifiers modifiers = {})
    {
        const glm::dvec3 center = Gizmo::createForSession(window.session()).value().center;
        const glm::dvec3 rotatedOffset =
            glm::angleAxis(glm::radians(double{degrees}), up) * (window.getHandlePoint(yAxisHandle, up) - center);
        window.dragMouse(window.getHandlePosition(yAxisHandle), window.projectToPixel(center + rotatedOffset),
                         modifiers);
    }

private slots:
    void dragUnderAnyParentAsOneUndoCommand()
    {
        for (const std::string parent :
             {"'rotation':[0,90,0],'scale':[2,2,2]", "'scale':[-1,3,1],'rotation':[20,0,40]", "'skew':[30,0,20,10]"}) {
            Window window{"{'id':'parent','position':[10,0,0]," + parent + "}," +
                          createCubeJson("child", "'parent':'parent'")};
            window.lookFrom({10, 10, 10}, {10, 0, 0});
            window.selectNodes({"child"});
            const glm::mat4 before = window.fixture.getNode("child").worldTransform();
            dragHandle(window, xAxisHandle, {2, 0, 0});
            COMPARE_NEAR(window.fixture.getWorldPoint("child"), {12, 0, 0}, 1e-5F);
            QCOMPARE(window.fixture.undoIndex(), 1);
            if (parent.starts_with("'rotation'"))
                COMPARE_TEXT(window.fixture.getPropertyJson("child", "position"), "[0,0,1]");
            window.pressKey(Qt::Key_E);
            dragRotationHandle(window, 90);
            COMPARE_NEAR(glm::mat3{window.fixture.getNode("child").worldTransform()},
                         glm::mat3{0, 0, -1, 0, 1, 0, 1, 0, 0} * glm::mat3{before});
        }
    }

    void leaveDocumentUnchangedOnClickOrCancelledDrag()
    {
        Window window{createCubeJson("box")};
        window.fixture.setProperty("box", "name", "'x'");
        window.fixture.runOperation("undo");
        window.selectNodes({"box"});
        const QPointF handle = window.getHandlePosition(xAxisHandle);
        window.clickMouse(handle);
        window.beginMouseDrag(handle, handle + QPointF{80, 0});
        QVERIFY(window.fixture.getWorldPoint("box").x > 1);
        window.pressKey(Qt::Key_Delete);
        window.pressKey(Qt::Key_Escape);
        window.sendMouseEvent(QEvent::MouseButtonRelease, handle);
        window.beginMouseDrag(handle, handle + QPointF{80, 0});
        window.sendMouseEvent(QEvent::MouseMove, handle);
        window.sendMouseEvent(QEvent::MouseButtonRelease, handle);
        COMPARE_NEAR(window.fixture.getWorldPoint("box"), {0, 0, 0}, 0);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "box");
        QVERIFY(!window.fixture.document().isModified() && window.fixture.document().undoStack().canRedo());
    }

    void duplicateOnAltDragAndMoveChildOnce()
    {
        Window window{createCubeJson("parent") + "," + createCubeJson("child", "'parent':'parent'")};
        window.selectNodes({"child", "parent"});
        dragHandle(window, xAxisHandle, {2, 0, 0});
        COMPARE_NEAR(window.fixture.getWorldPoint("child"), {2, 0, 0});
        dragHandle(window, xAxisHandle, {-4, 0, 0}, Qt::AltModifier);
        QCOMPARE(window.fixture.scene().nodeCount(), 5U);
        COMPARE_NEAR(window.fixture.getWorldPoint(window.fixture.getSelectedIds()), {-2, 0, 0});
        COMPARE_NEAR(window.fixture.getWorldPoint("parent"), {2, 0, 0});
        QCOMPARE(window.fixture.undoIndex(), 2);
    }

    void snapToGridAngleAndScale()
    {
        Window window{createCubeJson("box", "'position':[0.3,0,0]")};
        window.selectNodes({"box"});
        dragHandle(window, {Handle::Kind::Plane, 1}, {1.9, 0, 2.8}, Qt::ControlModifier);
        COMPARE_TEXT(window.fixture.getPropertyJson("box", "position"), "[2,0,3]");
        window.triggerAction("snap");
        window.triggerAction("toolRotate");
        dragRotationHandle(window, 40);
        COMPARE_TEXT(window.fixture.getPropertyJson("box", "rotation"), "[0,45,0]");
        window.triggerAction("toolScale");
        dragHandle(window, xAxisHandle, (window.getHandlePoint(xAxisHandle, up) - glm::dvec3{2, 0, 3}) * 0.52);
        COMPARE_TEXT(window.fixture.getPropertyJson("box", "scale") + window.fixture.getPropertyJson("box", "skew"),
                     "[1.5,1,1][0,0,0,0]");
        window.triggerAction("toolMove");
        window.triggerAction("localSpace");
        dragHandle(window, xAxisHandle, {0.8, 0, -0.8});
        COMPARE_NEAR(window.fixture.getWorldPoint("box"), {2.70711F, 0, 2.29289F});
    }

    void rotateAroundEachPivot()
    {
        Window window{createCubeJson("a", "'position':[-2,0,0]") + "," + createCubeJson("b", "'position':[2,0,0]")};
        window.selectNodes({"a", "b"});
        window.triggerAction("toolRotate");
        for (const auto& [pivot, expectedPosition] :
             {std::pair{"pivotActive", "[2,0,4]"}, {"pivotCenter", "[0,0,2]"}, {"pivotOrigins", "[-2,0,0]"}}) {
            window.triggerAction(pivot);
            dragRotationHandle(window, 90);
            COMPARE_TEXT(window.fixture.getPropertyJson("a", "position") +
                             window.fixture.getPropertyJson("a", "rotation"),
                         expectedPosition + std::string{"[0,90,0]"});
            window.triggerAction("undo");
        }
    }

    void ignoreDraggedNodesInSurfaceSnap()
    {
        Window window{createCubeJson("floor", "'position':[0,-0.5,0],'scale':[30,1,30]") + "," +
                      createCubeJson("slope", "'position':[-5,1,0],'rotation':[30,0,0],'scale':[4,0.01,4]")};
        DocumentFixture::writeNodes("stack.prefab.json", createCubeJson("a", "'position':[0,0.5,0]") + "," +
                                                             createCubeJson("b", "'position':[0,1.5,0]") + "," +
                                                             createCubeJson("c", "'position':[0,2.5,0]"));
        window.fixture.runOperation("add", "'node':{'id':'stack','prefab':'stack.prefab.json'}");
        window.dragMouse(window.getHandlePosition(centerHandle), window.projectToPixel({3, 0, -2}), Qt::ShiftModifier);
        COMPARE_NEAR(window.fixture.getWorldPoint("stack"), {3, 0, -2});
        window.triggerAction("alongNormal");
        window.dragMouse(window.getHandlePosition(centerHandle), window.projectToPixel({-5, 1, 0}), Qt::ShiftModifier);
        COMPARE_NEAR(window.fixture.getWorldPoint("stack", {0, 1, 0}), {-5, 1.866F, 0.5F}, 0.02F);
    }

    void snapVertexToVertex()
    {
        Window window{createCubeJson("a", "'position':[-3.123,0,0.37],'scale':[2,2,2]") + "," +
                      createCubeJson("b", "'position':[3,0.25,0],'scale':[2,2,2]")};
        window.selectNodes({"a"});
        window.triggerAction("snapToVertex");
        window.dragMouse(window.projectToPixel(window.fixture.getWorldPoint("a", {0.45F, 0.45F, 0.5F})),
                         window.projectToPixel(window.fixture.getWorldPoint("b", {-0.45F, 0.45F, 0.5F})));
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "position"), "[1,0.25,0]");
    }

    void selectVisibleNodesByClickAndBox()
    {
        Window window{"{'id':'arch'}," + createCubeJson("left", "'parent':'arch','position':[-1,0,3],'scale':[1,4,1]") +
                      "," + createCubeJson("right", "'parent':'arch','position':[1,0,3],'scale':[1,4,1]") + "," +
                      createCubeJson("crate") +
                      ",{'id':'trigger','components':[{'type':'collider','size':[50,50,50]}]},{'id':'lamp','position':["
                      "4,2,0],'components':[{'type':'light'}]}"};
        window.lookFrom({0, 0, 10});
        window.triggerAction("toolSelect");
        window.clickMouse(window.projectToPixel({}));
        window.clickMouse(window.projectToPixel({4, 2, 0}), Qt::ShiftModifier);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "crate,lamp");
        window.clickMouse(window.projectToPixel({}), Qt::ControlModifier);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "lamp");
        for (const char* action : {"lock", "hide"}) {
            window.selectNodes({"crate"});
            window.triggerAction(action);
            window.clickMouse(window.projectToPixel({}));
            COMPARE_TEXT(window.fixture.getSelectedIds(), "");
            window.triggerAction("unlockAll");
        }
        window.dragMouse(window.projectToPixel({-2, 3, 3}), window.projectToPixel({2, -1, 3}));
        COMPARE_TEXT(window.fixture.getSelectedIds(), "left,right");
    }

    void listNodesUnderCursorInContextMenu()
    {
        Window window{createCubeJson("far") + "," + createCubeJson("near", "'position':[0,3,3]")};
        QStringList labels;
        handleNextDialog([&](QWidget* menu) {
            for (const QAction* action : menu->actions().front()->menu()->actions())
                labels << action->text();
            menu->close();
        });
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            window.sendMouseEvent(type, window.projectToPixel({}), {}, Qt::RightButton);
        QCOMPARE(labels, (QStringList{"near", "far"}));
    }

    void selectNextNestingLevelOnDoubleClick()
    {
        Window window{""};
        DocumentFixture::writeNodes("lamp.prefab.json", createCubeJson("bulb"));
        DocumentFixture::writeNodes("house.prefab.json", "{'id':'lamp','prefab':'lamp.prefab.json'}");
        window.fixture.runOperation("add", "'node':{'id':'house','prefab':'house.prefab.json'}");
        window.selectNodes({});
        const QPointF position = window.projectToPixel({-0.4, 0.5, 0.4});
        window.clickMouse(position);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "house");
        for (const char* expected : {"house/lamp", "house/lamp/bulb"}) {
            window.clickMouse(position);
            for (const auto type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease})
                window.sendMouseEvent(type, position);
            COMPARE_TEXT(window.fixture.getSelectedIds(), expected);
        }
    }

    void dimLevelAndUpdateInstancesInPrefabMode()
    {
        Window window{""};
        DocumentFixture::writeNodes("lamp.prefab.json", "{'id':'bulb','components':[{'type':'mesh','color':[1,0,0]}]}");
        window.fixture.runOperation("add", "'node':{'id':'b','prefab':'lamp.prefab.json','position':[-4,0,0]}");
        window.fixture.runOperation(
            "add", "'node':{'id':'a','prefab':'lamp.prefab.json','position':[2,0,0],'rotation':[0,180,0]}");
        const Scene& levelScene = window.fixture.scene();
        window.triggerAction("editInPlace");
        QVERIFY(window.getColorAt({0, 0.5, 0}).saturation() > 150 && window.getColorAt({6, 0.5, 0}).saturation() < 150);
        window.clickMouse(window.projectToPixel({0, 0.5, 0}));
        COMPARE_TEXT(window.fixture.getSelectedIds(), "bulb");
        window.beginMouseDrag(window.getHandlePosition(xAxisHandle),
                              window.projectToPixel(window.getHandlePoint(xAxisHandle, up) + glm::dvec3{1, 0, 0}));
        COMPARE_NEAR(levelScene.find("b/bulb")->worldPosition(), {-3, 0, 0});
        window.sendMouseEvent(QEvent::MouseButtonRelease, {});
        window.findChild<QWidget*>("breadcrumb")->findChildren<QToolButton*>().front()->click();
        QCOMPARE(&window.fixture.scene(), &levelScene);
        QVERIFY(window.getColorAt({-3, 0.5, 0}).saturation() > 150);
        window.triggerAction("save");
        VERIFY_CONTAINS(DocumentFixture::readText("lamp.prefab.json"), "[1,0,0]");
    }

    void previewAndDropFiles()
    {
        Window window{createCubeJson("box", "'position':[-3,0,0]")};
        DocumentFixture::writeNodes("post.prefab.json", createCubeJson("post", "'position':[0,0.5,0]"));
        window.triggerAction("snap");
        window.dragFile("post.prefab.json", window.projectToPixel({2.2, 0, 0.9}), false);
        QCOMPARE(window.fixture.scene().nodeCount(), 4U);
        QDragLeaveEvent leave;
        QApplication::sendEvent(&window.viewport(), &leave);
        QCOMPARE(window.fixture.scene().nodeCount(), 2U);
        window.dragFile("post.prefab.json", window.projectToPixel({2.2, 0, 0.9}));
        COMPARE_TEXT(window.fixture.getPropertyJson(window.fixture.getSelectedIds(), "position"), "[2,0,1]");
        writePng("wood.png", QImage{2, 2, QImage::Format_Mono}).value();
        window.dragFile("wood.png", window.projectToPixel({-3, 0, 0}));
        COMPARE_TEXT(window.fixture.getPropertyJson("box", "mesh.texture"), "'wood.png'");
        QCOMPARE(window.fixture.undoIndex(), 2);
    }

    void snapDropOnTileEdgeToGrid()
    {
        Window window{createCubeJson("tile", "'position':[0,-0.025,0],'scale':[4,0.15,4]")};
        DocumentFixture::writeNodes("wall.prefab.json", createCubeJson("wall", "'position':[0,2,0],'scale':[4,4,0.7]"));
        window.triggerAction("snap");
        for (const glm::dvec3& point : {glm::dvec3{0.1, 0, 2}, {0.1, 0.05, 1.8}}) {
            window.dragFile("wall.prefab.json", window.projectToPixel(point));
            COMPARE_TEXT(window.fixture.getPropertyJson(window.fixture.getSelectedIds(), "position"), "[0,0,2]");
            window.triggerAction("undo");
        }
    }

    void recordOneUndoCommandPerBrushStroke()
    {
        Window window{createCubeJson("rock", "'position':[0,0,-9]") +
                      ",{'id':'grass','components':[{'type':'instancedMesh'}]}"};
        window.triggerAction("toolScatter");
        const auto countGrassInstances = [&] {
            return window.fixture.getNode("grass").component<InstancedMeshComponent>()->placements().size();
        };
        for (const char* id : {"rock", "grass"}) {
            window.selectNodes({id});
            window.dragMouse(window.projectToPixel({-4, 0, 0}), window.projectToPixel({4, 0, 0}));
        }
        QVERIFY(window.fixture.scene().nodeCount() > 12 && countGrassInstances() > 10);
        const std::size_t paintedCount = countGrassInstances();
        window.clickMouse(window.projectToPixel({}), Qt::ShiftModifier);
        QVERIFY(countGrassInstances() < paintedCount);
        QCOMPARE(window.fixture.undoIndex(), 3);
    }

    void resizeColliderFaceAndMeasureWithRuler()
    {
        Window window{"{'id':'zone','components':[{'type':'collider','size':[2,2,2]}]}"};
        window.selectNodes({"zone"});
        window.triggerAction("toolCollider");
        window.dragMouse(window.projectToPixel({1, 0, 0}), window.projectToPixel({4, 0, 0}));
        COMPARE_TEXT(window.fixture.getPropertyJson("zone", "collider.center") +
                         window.fixture.getPropertyJson("zone", "collider.size"),
                     "[1.5,0,0][5,2,2]");
        window.triggerAction("toolRuler");
        window.dragMouse(window.projectToPixel({0, 0, -2}), window.projectToPixel({3, 0, 2}));
        QVERIFY(window.findChild<QLabel*>("hint")->text().startsWith("5 m"));
    }

    void navigateWithCamera()
    {
        Window window{createCubeJson("box", "'position':[3,0,0]") + ",{'id':'eye','components':[{'type':'camera'}]}"};
        const auto getCamera = [&] { return window.fixture.document().viewState().camera.value(); };
        const glm::dvec3 point{3, 0.5, 0};
        const QPointF before = window.projectToPixel(point);
        QWheelEvent wheel{before, before, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false};
        QApplication::sendEvent(&window.viewport(), &wheel);
        QVERIFY(getCamera().distance < 10 && (window.projectToPixel(point) - before).manhattanLength() < 0.5);
        window.dragMouse(before, before + QPointF{40, 30}, Qt::ShiftModifier, Qt::MiddleButton);
        QVERIFY((window.projectToPixel(point) - before - QPointF{40, 30}).manhattanLength() < 1);

        const glm::vec3 start = getCamera().eye();
        window.sendMouseEvent(QEvent::MouseButtonPress, before, {}, Qt::RightButton);
        QTest::keyPress(window.windowHandle(), Qt::Key_E);
        QTRY_VERIFY(getCamera().eye().y > start.y + 0.1F);
        QTest::keyRelease(window.windowHandle(), Qt::Key_E);
        window.sendMouseEvent(QEvent::MouseButtonRelease, before, {}, Qt::RightButton);
        QVERIFY(window.session().settings().tool == moveToolId);

        window.selectNodes({"eye"});
        window.triggerAction("cameraToView");
        COMPARE_NEAR(window.fixture.getWorldPoint("eye"), getCamera().eye());
        const QPointF projectedPoint = window.projectToPixel(point);
        window.clickMouse({window.viewport().width() - 58.0, 32});
        QVERIFY(getCamera().orthographic && getCamera().angles == glm::vec2(-90, 0));
        window.triggerAction("lookThrough");
        QVERIFY((window.projectToPixel(point) - projectedPoint).manhattanLength() < 0.5);
    }
};

DIORAMA_TEST(ToolsTest)

} // namespace diorama

#include "ToolsTest.moc"
