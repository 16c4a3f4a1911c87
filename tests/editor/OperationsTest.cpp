#include "editor/document/Transaction.h"
#include "editor/operations/Clipboard.h"
#include "editor/operations/PropertyOperations.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/scene/Traversal.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/SceneWriter.h"
#include "tests/support/RandomEdits.h"

#include <QSignalSpy>

namespace diorama {

class OperationsTest : public QObject {
    Q_OBJECT

    static constexpr const char* siblingNodes = "{'id':'a'},{'id':'b'},{'id':'c'},{'id':'d'},{'id':'e'},{'id':'X'}";

private slots:
    void dropOntoSupportsBetweenVertices()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("floor", "'position':[0,-0.5,0],'scale':[20,1,20]") + "," +
                            createCubeJson("left", "'position':[-1,0.5,0]") + "," +
                            createCubeJson("right", "'position':[1,0.5,0]") + "," +
                            createCubeJson("plank", "'position':[0,3,0],'scale':[4,0.2,0.5]") + "," +
                            createCubeJson("cross", "'position':[1,5,1],'scale':[0.2,0.2,6]") + "," +
                            createCubeJson("beside", "'position':[-1,4,1]"));
        fixture.runOperation("drop", "'nodes':['plank','cross','beside']");
        COMPARE_TEXT(fixture.getPropertyJson("plank", "position.y") + ' ' +
                         fixture.getPropertyJson("cross", "position.y") + ' ' +
                         fixture.getPropertyJson("beside", "position.y"),
                     "1.1 1.3 0.5");
        QCOMPARE(fixture.undoIndex(), 1);
    }

    void returnLargeSearchResultInTreeOrder()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'a','name':'Crate'}");
        fixture.runOperation("array", "'nodes':['a'],'count':17000,'offset':[1,0,0]");
        NodeIds expectedIds;
        for (const Node& node : fixture.document().scene().root().children())
            expectedIds.push_back(node.id());
        QCOMPARE(static_cast<NodeIds>(fixture.runOperation("find", "'text':'crate'")), expectedIds);
    }
    void restoreSiblingOrderOnUndo()
    {
        DocumentFixture fixture;
        fixture.createLevel(siblingNodes);
        fixture.runOperation("reparent", "'nodes':['d','b'],'parent':'X'");
        COMPARE_TEXT(fixture.getChildIds("X"), "b,d");
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.getChildIds("root"), "a,b,c,d,e,X");
        fixture.runOperation("remove", "'nodes':['d','b']");
        COMPARE_TEXT(fixture.getChildIds("root"), "a,c,e,X");
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.getChildIds("root"), "a,b,c,d,e,X");
        fixture.runOperation("reparent", "'nodes':['a'],'parent':'root','index':2");
        COMPARE_TEXT(fixture.getChildIds("root"), "b,c,a,d,e,X");
    }

    void skipUndoCommandForNoOpEdit()
    {
        DocumentFixture fixture;
        Document& document = fixture.createLevel(siblingNodes);
        fixture.setProperty("a", "name", "'x'");
        fixture.runOperation("undo");
        fixture.runOperation("reparent", "'nodes':['b'],'parent':'root','index':1");
        fixture.setProperty("a", "position", "[0,0,0]");
        {
            Transaction drag{document};
            QVERIFY(drag.preview([](const Scene& scene) {
                return diorama::setProperty(scene, std::array{NodeId{"a"}}, "position.x", 3.0F);
            }));
            COMPARE_NEAR(fixture.getWorldPoint("a"), {3, 0, 0});
        }
        COMPARE_NEAR(fixture.getWorldPoint("a"), {0, 0, 0});
        QVERIFY(!document.isModified() && document.undoStack().canRedo());
    }

    void restoreSelectionOnUndo()
    {
        DocumentFixture fixture;
        fixture.createLevel(siblingNodes);
        fixture.runOperation("select", "'nodes':['a']");
        fixture.setProperty("a", "position.x", "1");
        fixture.runOperation("select", "'nodes':['b']");
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.getSelectedIds(), "a");
    }

    void skipChildOfSelectedParent()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'parent'},{'id':'child','parent':'parent'}");
        fixture.runOperation("move", "'nodes':['child','parent'],'by':[2,0,0]");
        COMPARE_NEAR(fixture.getWorldPoint("child"), {2, 0, 0});
        const NodeIds createdIds = fixture.runOperation("duplicate", "'nodes':['child','parent']");
        QCOMPARE(fixture.scene().nodeCount(), 5U);
        COMPARE_TEXT(fixture.getChildIds("root"), "parent," + createdIds.at(0));
    }

    void remapReferencesBetweenCopies()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        Document& document =
            fixture.createLevel("{'id':'switch','components':[{'type':'door','opens':'door','keys':['sun','"
                                "door']}]},{'id':'door'},{'id':'sun'}");
        const NodeIds pair{"switch", "door"};
        for (const NodeIds& createdIds :
             {fixture.runOperation("duplicate", "'nodes':['switch','door']"),
              document.perform(paste(document, copyNodes(fixture.scene(), pair).value(), "root")).value()}) {
            COMPARE_TEXT(fixture.getPropertyJson(createdIds[0], "door.opens"), "'" + createdIds[1] + "'");
            COMPARE_TEXT(fixture.getPropertyJson(createdIds[0], "door.keys"), "['sun','" + createdIds[1] + "']");
        }
    }

    void keepNewPastedIdsOnRedo()
    {
        DocumentFixture fixture;
        Document& document =
            fixture.createLevel("{'id':'a','position':[1,0,0]},{'id':'b','parent':'a'},{'id':'c','parent':'b'}");
        const std::string copied = copyNodes(fixture.scene(), std::array{NodeId{"a"}}).value();
        for (int i = 0; i < 2; ++i)
            QVERIFY(document.perform(paste(document, copied, "root")));
        QCOMPARE(fixture.scene().nodeCount(), 10U);
        const std::string pasted = fixture.getSceneText();
        fixture.runOperation("undo");
        fixture.runOperation("redo");
        COMPARE_TEXT(fixture.getSceneText(), pasted);
        QVERIFY(!document.perform(paste(document, "a shopping list", "root")));
    }

    void keepWorldTransformOnReparent()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            createCubeJson("box", "'position':[2,0,0],'rotation':[0,0,45]") +
            ",{'id':'wide','scale':[2,1,1]},{'id':'mirror','scale':[-1,1,1]},{'id':'in','parent':'mirror','"
            "position':[2,0,0]},{'id':'flat','scale':[0,1,1]}");
        fixture.runOperation("reparent", "'nodes':['box'],'parent':'wide'");
        COMPARE_NEAR(fixture.getWorldPoint("box", {0.5F, -0.5F, 0.5F}), {2.70711F, 0, 0.5F}, 1e-5F);
        fixture.runOperation("detach", "'nodes':['in']");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'id':'in','position':[-2,0,0],'scale':[-1,1,1]}");
        VERIFY_CONTAINS(fixture.runAndGetError("reparent", "'nodes':['box'],'parent':'flat'"), "singular");
        VERIFY_CONTAINS(fixture.runAndGetError("reparent", "'nodes':['wide'],'parent':'box'"), "cycle");
        const NodeId group = fixture.runOperation("group", "'nodes':['in','box']").at(0);
        COMPARE_TEXT(fixture.getChildIds(group), "box,in");
        COMPARE_NEAR(fixture.getWorldPoint("box", {0.5F, -0.5F, 0.5F}), {2.70711F, 0, 0.5F}, 1e-5F);
    }

    void restoreSceneTextOnFullUndo()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            DocumentFixture fixture;
            DocumentFixture::writeProject();
            Document& document = fixture.createLevel(siblingNodes);
            const std::string initialText = fixture.getSceneText();
            RandomEdits edits{fixture, seed};
            for (int step = 0; step < 200; ++step)
                edits.applyRandomEdit();
            const std::string finalText = fixture.getSceneText();
            const int finalUndoIndex = fixture.undoIndex();
            QVERIFY(finalUndoIndex > 50);
            COMPARE_TEXT(
                toJson(*parseScene(toDoubleQuoted(finalText), "a.scene.json", {document.sharedTypes()}).value()),
                toDoubleQuoted(finalText));
            document.undoStack().setIndex(0);
            COMPARE_TEXT(fixture.getSceneText(), initialText);
            document.undoStack().setIndex(finalUndoIndex);
            COMPARE_TEXT(fixture.getSceneText(), finalText);
        }
    }

    void emitOneSignalPerBulkEdit()
    {
        DocumentFixture fixture;
        Document& document = fixture.createLevel(createCubeJson("a"));
        const NodeIds createdIds = fixture.runOperation("array", "'nodes':['a'],'count':500,'offset':[1,0,0]");
        int signalCount = 0;
        connect(&document, &Document::changed, this, [&] { ++signalCount; });
        fixture.runOperation("remove", "'nodes':['" + join(createdIds, "','") + "']");
        fixture.runOperation("undo");
        QCOMPARE(signalCount, 2);
    }

    void dropNodesOntoSurfaceBelow()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            createCubeJson("floor", "'position':[0,0.5,0],'scale':[10,1,10]") + "," +
            createCubeJson("high", "'position':[0,9,0]") + "," + createCubeJson("low", "'position':[0.5,5,0]") + "," +
            createCubeJson("tilted", "'position':[3,4,0],'rotation':[0,0,45]") + "," +
            createCubeJson("sunk", "'position':[-3,1,0]") + "," + createCubeJson("beyond", "'position':[30,4,0]"));
        fixture.runOperation("drop", "'nodes':['high','low','tilted','sunk','beyond']");
        COMPARE_TEXT(fixture.getPropertyJson("low", "position") + fixture.getPropertyJson("high", "position") +
                         fixture.getPropertyJson("sunk", "position") + fixture.getPropertyJson("beyond", "position"),
                     "[0.5,1.5,0][0,2.5,0][-3,1.5,0][30,4,0]");
        COMPARE_NEAR(fixture.getWorldPoint("tilted").y, 1.70711F);
        QCOMPARE(fixture.undoIndex(), 1);
    }

    void alignDistributeAimAndMoveWithoutChildren()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a") + "," + createCubeJson("b", "'position':[1,5,0],'scale':[1,3,1]") +
                            "," + createCubeJson("c", "'position':[10,2,0]") +
                            ",{'id':'kid','parent':'a','position':[0,0,1]}");
        fixture.runOperation("align", "'nodes':['a','b','c'],'axis':'y','edge':'min'");
        fixture.runOperation("distribute", "'nodes':['c','a','b'],'axis':'x'");
        COMPARE_TEXT(fixture.getPropertyJson("a", "position") + fixture.getPropertyJson("b", "position"),
                     "[0,2,0][5,3,0]");
        fixture.runOperation("move", "'nodes':['a'],'by':[0,0,4],'children':false");
        COMPARE_NEAR(fixture.getWorldPoint("a"), {0, 2, 4});
        COMPARE_NEAR(fixture.getWorldPoint("kid"), {0, 2, 1});
        fixture.runOperation("lookAt", "'nodes':['c'],'target':'kid'");
        COMPARE_NEAR(fixture.getWorldPoint("c", {0, 0, glm::length(glm::vec2{10, 1})}), {0, 2, 1});
    }

    void createGridAndRadialArrays()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a", "'position':[2,0,0]"));
        const NodeIds grid =
            fixture.runOperation("array", "'nodes':['a'],'kind':'grid','count':[3,1,2],'offset':[4,4,5]");
        QCOMPARE(grid.size(), 5U);
        COMPARE_TEXT(fixture.getPropertyJson(grid.back(), "position"), "[10,0,5]");
        const NodeIds ring = fixture.runOperation("array", "'nodes':['a'],'kind':'radial','count':4");
        COMPARE_TEXT(fixture.getPropertyJson(ring.at(0), "position") + fixture.getPropertyJson(ring.at(0), "rotation"),
                     "[0,0,-2][0,90,0]");
        QCOMPARE(fixture.undoIndex(), 2);
        VERIFY_CONTAINS(
            fixture.runAndGetError("array", "'nodes':['a'],'kind':'grid','count':[9000,9000,9000],'offset':[1,1,1]"),
            "limit");
    }

    void scatterSeededSpacedInstancesOnSurface()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("ground", "'position':[0,0.5,0],'scale':[50,1,50]") +
                            ",{'id':'grass','components':[{'type':'instancedMesh'}]}");
        const auto scatterWithSeed = [&](const std::string& seed) {
            fixture.runOperation("undo");
            fixture.runOperation("scatter",
                                 "'node':'grass','center':[0,0,0],'radius':10,'count':40,'size':[1,2],'seed':" + seed);
            return fixture.getSceneText();
        };
        QVERIFY(scatterWithSeed("1") == scatterWithSeed("1") && scatterWithSeed("1") != scatterWithSeed("2"));
        const auto& instances = fixture.getNode("grass").component<InstancedMeshComponent>()->instances();
        QCOMPARE(instances.positions.size(), 40U);
        for (std::size_t i = 0; i < 40; ++i) {
            const Transform transform = instances.getTransform(i);
            QVERIFY(transform.position.y == 1 && glm::length(transform.position) < 10.1F && transform.scale.x >= 1 &&
                    transform.scale.x <= 2);
            for (std::size_t k = 0; k < i; ++k)
                QVERIFY(glm::distance(transform.position, instances.getTransform(k).position) > 0.999F);
        }
    }

    void fitColliderToSubtree()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'top','rotation':[0,30,0],'scale':[2,2,2]}," +
                            createCubeJson("part", "'parent':'top','position':[1,2,0],'scale':[3,1,1]"));
        fixture.runOperation("fit-collider", "'nodes':['top']");
        COMPARE_TEXT(fixture.getPropertyJson("top", "collider.center") +
                         fixture.getPropertyJson("top", "collider.size"),
                     "[1,2,0][3,1,1]");
        fixture.setProperty("top", "collider.shape", "'sphere'");
        fixture.runOperation("fit-collider", "'nodes':['top']");
        COMPARE_TEXT(fixture.getPropertyJson("top", "collider.radius"), "1.5");
    }

    void findAndPickNodes()
    {
        DocumentFixture fixture;
        Document& document =
            fixture.createLevel("{'id':'a','name':'Große TÜR'}," + createCubeJson("near", "'position':[0,0,2]") + "," +
                                createCubeJson("far"));
        COMPARE_TEXT(join(fixture.runOperation("find", "'text':'tür'"), ","), "a");
        const auto pickNodeIds = [&] {
            return join(fixture.runOperation("pick", "'origin':[0,0,9],'direction':[0,0,-1]"), ",");
        };
        COMPARE_TEXT(pickNodeIds(), "near");
        document.setViewFlag(&ViewState::locked, {"near"}, true);
        COMPARE_TEXT(pickNodeIds(), "far");
        document.setViewFlag(&ViewState::hidden, {"far"}, true);
        COMPARE_TEXT(pickNodeIds(), "");
        VERIFY_CONTAINS(fixture.runAndGetError("find", "'txet':'a'"), "txet");
    }
};

DIORAMA_TEST(OperationsTest)

} // namespace diorama

#include "OperationsTest.moc"
