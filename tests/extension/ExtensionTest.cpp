#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/TextField.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/features/mesh/MeshComponent.h"
#include "serialization/level/Level.h"
#include "serialization/merge/Merge.h"
#include "tests/extension/FenceFeature.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"

#include <QDialog>
#include <QJsonArray>

namespace diorama {

class ExtensionTest : public QObject {
    Q_OBJECT

    static constexpr const char* fence = "{'id':'f','components':[{'type':'fence','color':[1,0,0],'unlit':true,'posts':"
                                         "[{'position':[-3,0,0]},{'position':[3,0,0],'height':2}]}]}";

    static bool isRed(const QColor& color) { return color.red() > 240 && color.green() < 20; }
    static NodeIds pickFromAbove(DocumentFixture& fixture, const std::string& x)
    {
        return fixture.runOperation("pick", "'origin':[" + x + ",50,0],'direction':[0,-1,0]");
    }

private slots:
    void initTestCase()
    {
        registerFenceModel();
        registerFenceSerialization();
        registerFenceEditor();
    }

    void init()
    {
        FenceComponent::generatedRegionCount = 0;
        FenceComponent::regionDelayMs = 0;
    }

    void drawPickAndUndoWithTheTool()
    {
        Window window{fence};
        QVERIFY(isRed(window.getColorAt({3, 1, 0.5})) && !isRed(window.getColorAt({0, 1, 2.5})));
        window.clickMouse(window.projectToPixel({3, 1, 0.5}));
        COMPARE_TEXT(window.fixture.getSelectedIds(), "f");

        window.pressKey(Qt::Key_K);
        window.clickMouse(window.projectToPixel({0, 0, 2}));
        COMPARE_TEXT(window.fixture.getPropertyJson("f", "fence.posts.2.position") +
                         window.fixture.getPropertyJson("f", "fence.posts.2.height"),
                     "[0,0,2]3");
        QVERIFY(isRed(window.getColorAt({0, 1, 2.5})));

        window.triggerAction("undo");
        QVERIFY(!isRed(window.getColorAt({0, 1, 2.5})));
        QVERIFY(!window.fixture.document().isModified());
    }

    void runTheCommandFromItsDialogAndFromAScript()
    {
        Window window{""};
        window.triggerAction("createFence");
        const NodeId id = window.fixture.getSelectedIds();
        window.triggerAction("addPost");
        auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
        auto* height = dialog->findChild<ValueEditor*>("height")->findChild<NumberField*>();
        height->selectAll();
        QTest::keyClicks(height, "4");
        QTest::keyClick(height, Qt::Key_Return);
        QCOMPARE(window.fixture.getNode(id).worldBounds().size().y, 4.0F);
        dialog->accept();
        QCOMPARE(window.fixture.undoIndex(), 2);

        VERIFY_CONTAINS(window.fixture.runAndGetError("add-post", "'nodes':['" + id + "'],'height':11"),
                        "add-post: \"height\": 11 is above the maximum of 10");
        VERIFY_CONTAINS(window.fixture.runAndGetError("add-post", "'height':1"),
                        "add-post: the argument \"nodes\" is missing");
    }

    void regenerateWhenAnInputNodeOrAssetChanges()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("thin.style.txt", "0.25");
        fixture.createLevel(std::string{fence} + ",{'id':'hill'},{'id':'ground','parent':'hill'},{'id':'other'}");
        fixture.setProperty("f", "fence.ground", "'ground'");
        fixture.setProperty("other", "position.y", "9");
        fixture.runOperation("add-post", "'nodes':['f']");
        QCOMPARE(FenceComponent::generatedRegionCount, 3);
        fixture.setProperty("hill", "position.y", "5");
        COMPARE_NEAR(fixture.getNode("f").worldBounds(), {{-3.5F, 5, -0.5F}, {3.5F, 7, 0.5F}});
        fixture.runOperation("remove", "'nodes':['hill']");
        fixture.setProperty("f", "fence.style", "'thin.style.txt'");
        COMPARE_NEAR(fixture.getNode("f").worldBounds(), {{-3.125F, 0, -0.125F}, {3.125F, 2, 0.125F}});

        fixture.setProperty("f", "fence.ground", "null");
        fixture.setProperty("f", "fence.posts.0.height", "0");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.glb'"), "a post's height must not be 0");
    }

    void generateSlowRegionsInTheBackground()
    {
        FenceComponent::regionDelayMs = 60;
        Window window{fence};
        window.fixture.setProperty("f", "fence.posts.1.height", "5");
        QCOMPARE(window.fixture.getNode("f").worldBounds().max.y, 2.0F);
        QTRY_VERIFY(isRed(window.getColorAt({3, 4, 0.5})));

        // An export waits for the generated meshes.
        window.fixture.setProperty("f", "fence.posts.1.height", "6");
        window.fixture.setProperty("f", "fence.posts.1.height", "7");
        window.fixture.runOperation("export", "'file':'a.level'");
        QCOMPARE(Level::load("a.level")->scene().root().worldBounds().max.y, 7.0F);
    }

    void mergePostsFromTwoBranches()
    {
        DocumentFixture fixture;
        fixture.createLevel(fence);
        const auto getTable = [&] { return NodeTable::parse(toDoubleQuoted(fixture.getSceneText()), "a").value(); };
        const NodeTable base = getTable();
        fixture.runOperation("add-post", "'nodes':['f'],'position':[10,0,0]");
        const NodeTable ours = getTable();
        fixture.runOperation("undo");
        fixture.runOperation("add-post", "'nodes':['f'],'position':[20,0,0]");
        fixture.setProperty("f", "fence.posts.0.height", "8");
        DocumentFixture::writeText("merged.scene.json", merge(base, ours, getTable())->text().value());
        fixture.openLevel("merged.scene.json");
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        QCOMPARE(pickFromAbove(fixture, "10"), NodeIds{"f"});
        COMPARE_NEAR(fixture.getNode("f").worldBounds().max, {20.5F, 8, 0.5F});
    }

    void exportGeneratedMeshes()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("thin.style.txt", "0.25");
        DocumentFixture::writeNodes("fence.prefab.json", fence);
        fixture.createLevel(
            "{'id':'a','prefab':'fence.prefab.json','overrides':{'f':{'fence.style':'thin.style.txt'}}}");
        fixture.runOperation("export", "'file':'a.glb'");
        QCOMPARE(validateGltf("a.glb")["triangles"].toInt(), 24);
        fixture.runOperation("export", "'file':'a.level'");

        // Like a game, the `diorama` executable does not register the fence feature.
        const ProcessResult dumpResult = runDiorama({"dump", "a.level"});
        VERIFY_CONTAINS(dumpResult.output, toDoubleQuoted("'fence-mesh-1.color':[1,0,0]"));
        FenceComponent::generatedRegionCount = 0;
        const Result<Level> loaded = Level::load("a.level");
        const Scene& scene = loaded->scene();
        QCOMPARE(std::ranges::distance(scene.components<MeshComponent>()), 2);
        QCOMPARE(castRay(scene, {{3, 9, 0}, {0, -1, 0}}).distance, 7.0F);
        QCOMPARE(*scene.assets().load(fenceStyleAssets, AssetRef{"thin.style.txt"}).value(), 0.25F);
        QCOMPARE(FenceComponent::generatedRegionCount, 0);
    }
};

DIORAMA_TEST(ExtensionTest)

} // namespace diorama

#include "ExtensionTest.moc"
