#include "app/dialogs/ProjectDraft.h"
#include "editor/panels/assets/AssetBrowser.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/AssetRelocator.h"
#include "editor/workspace/AssetUsages.h"
#include "editor/workspace/DocumentLoader.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"
#include <QComboBox>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

class ProjectTest : public QObject {
    Q_OBJECT

    static void declareComponentTypes(DocumentFixture& fixture, const std::string& components,
                                      const std::string& extraMembers = {})
    {
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1," + extraMembers +
                                                  "'components':{" + components + "}}"));
        for (const Error& error : reloadChangedFiles(fixture.workspace()))
            throw Error{error};
    }

    static void writeDependentAssets()
    {
        DocumentFixture::writeProject();
        writeTexture("art/brick.png");
        DocumentFixture::writeText("art/wall.material.json",
                                   toDoubleQuoted("{'format':'diorama-material','version':1,'texture':'brick.png'}"));
        DocumentFixture::writeNodes(
            "props/wall.prefab.json",
            "{'id':'w','components':[{'type':'mesh','id':'body','material':'../art/wall.material.json'}]}");
        DocumentFixture::writeNodes(
            "closed.scene.json",
            "{'id':'c','prefab':'props/wall.prefab.json','overrides':{'w':{'body.texture':'art/brick.png'}}}");
    }

private slots:
    void updateAllReferencesOrRejectMove()
    {
        const DocumentFixture fixture;
        const auto createSprite = [](const std::string& file) {
            return "{'id':'s','components':[{'type':'sprite','texture':'" + file + "'}]}";
        };
        DocumentFixture::writeText("real.png", "pixels");
        std::filesystem::create_symlink("real.png", "link.png");
        DocumentFixture::writeNodes("plain.json", createSprite("real.png"));
        DocumentFixture::writeNodes("linked.scene.json", createSprite("link.png"));
        DocumentFixture::writeText("broken.scene.json", "{\\");
        VERIFY_CONTAINS(runDiorama({"move", "link.png", "other.png"}).errors, "symbolic link");
        COMPARE_TEXT(runDiorama({"move", "real.png", "new.png"}).output, "linked.scene.json\nplain.json\n");

        DocumentFixture::writeText(
            "open.scene.json",
            toDoubleQuoted("{'format':'diorama-scene','version':1,'nodes':[{'id':'root'}],'conflicts':"
                           "[{'node':'root','kind':'value','path':['x'],'theirs':'new.png'}]}"));
        VERIFY_CONTAINS(runDiorama({"move", "new.png", "newer.png"}).errors, "conflict");
        std::filesystem::create_directory("sub");
        VERIFY_CONTAINS(runDiorama({"edit", "open.scene.json", "-o", "sub/a.scene.json"}).errors, "conflicts");
    }

    void reportIgnoredValueOfRenamedKey()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'door':{'fields':"
                           "{'speed':{'type':'number','renamedFrom':'rate'}}}}}"));
        DocumentFixture::writeNodes("a.scene.json", "{'id':'a','components':[{'type':'door','speed':3,'rate':9}]}");
        VERIFY_CONTAINS(runDiorama({"check", "a.scene.json"}).errors, "renamed key \"rate\"");
    }
    void migrateOpenScenesAndUndoStackOnProjectChange()
    {
        DocumentFixture fixture;
        declareComponentTypes(fixture, "'door':{'fields':{'pace':{'type':'number'},'label':{'type':'string'}}}");
        DocumentFixture::writeNodes("gate.prefab.json", "{'id':'leaf','components':[{'type':'door','pace':1}]}");
        fixture.createLevel(
            "{'id':'a','components':[{'type':'door','pace':2,'label':'front'}]},{'id':'b','components':[{'type'"
            ":'door','pace':9}]},{'id':'g','prefab':'gate.prefab.json','overrides':{'leaf':{'door.pace':3}}}");
        fixture.setProperty("a", "door.pace", "4");
        fixture.runOperation("remove", "'nodes':['b']");

        declareComponentTypes(
            fixture, "'gate':{'renamedFrom':'door','fields':{'speed':{'type':'number','renamedFrom':'pace'},'label':{"
                     "'type':'integer'}}}");
        COMPARE_TEXT(fixture.getPropertyJson("a", "door.speed") + fixture.getPropertyJson("g/leaf", "door.speed"),
                     "43");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "door.label: expected a number");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'type':'gate','id':'door','speed':4,'label':'front'}");
        VERIFY_CONTAINS(fixture.getSceneText(), "'door.speed':3");
        fixture.runOperation("undo");
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.getPropertyJson("a", "door.speed") + fixture.getPropertyJson("b", "door.speed"), "29");

        DocumentFixture::writeText("diorama.project.json", "{");
        QCOMPARE(reloadChangedFiles(fixture.workspace()).size(), 1U);
        QVERIFY(reloadChangedFiles(fixture.workspace()).empty());
        COMPARE_TEXT(fixture.getPropertyJson("a", "door.speed"), "2");
    }

    void rejectUndoAfterFieldTypeChange()
    {
        DocumentFixture fixture;
        declareComponentTypes(fixture, "'door':{'fields':{'size':{'type':'number'}}}");
        fixture.createLevel("{'id':'a','components':[{'type':'door'}]}");
        fixture.setProperty("a", "door.size", "4");
        declareComponentTypes(fixture, "'door':{'fields':{'size':{'type':'vec3'}}}");
        VERIFY_CONTAINS(fixture.runAndGetError("undo", ""), "no longer applies");
        VERIFY_CONTAINS(fixture.getSceneText(), "'size':4");
    }

    void preserveProjectKeysNotInDialog()
    {
        const Path file = DIORAMA_SOURCE "/tests/fuzz/seeds/project-door.json";
        Project project = readProject(file).value();
        putKey(*findPath(project.source, {"exports", "Game"})->getIf<ValueMap>(), "selection", {});
        ProjectDraft draft = ProjectDraft::createFromProject(project);
        COMPARE_TEXT(draft.text(file).value(), formatProjectFile(project.source));

        draft.types.front().fields.front().name = "extent";
        VERIFY_CONTAINS(draft.text(file).value(),
                        toDoubleQuoted("'helper': {'shape':'box','field':'extent','center':'offset'}"));
        VERIFY_CONTAINS(draft.text(file).value(),
                        toDoubleQuoted("'extent': {'type':'vec3','default':[1,2,1],'min':0,'renamedFrom':['size']}"));
        draft.types.front().fields[2].defaultValue = "10,5";
        VERIFY_CONTAINS(draft.text(file).error().message(), "door: \"default\": 10.5 is above the maximum of 9");
    }

    void createAndUseComponentTypeFromDialog()
    {
        Window window{"{'id':'a'}"};
        handleNextDialog([](QWidget* dialog) {
            dialog->findChild<QPushButton*>("addType")->click();
            QTest::keyClicks(dialog->focusWidget(), "spawn");
            dialog->findChild<QPushButton*>("addField")->click();
            QTest::keyClicks(dialog->focusWidget(), "delay");
            QTest::keyClicks(dialog->findChild<QComboBox*>("typeShape"), "S");
            static_cast<QDialog*>(dialog)->accept();
        });
        window.triggerAction("componentTypes");
        window.fixture.runOperation("add-component", "'nodes':['a'],'component':{'type':'spawn'}");
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "spawn.delay") +
                         window.fixture.getPropertyJson("a", "spawn.radius"),
                     "01");
        QCOMPARE(window.fixture.runOperation("find", "'text':'type:Spawn'"), NodeIds{"a"});
    }

    void openSceneOfNewProject()
    {
        Window window{""};
        acceptNextFileDialog("fresh");
        window.triggerAction("newProject");
        QCOMPARE(window.fixture.document().projectFile(), getRealPath("fresh/diorama.project.json"));
        window.triggerAction("exportAgain");
        QCOMPARE(runDiorama({"check", "fresh/export/main.level", "fresh/diorama.project.json"}).status, 0);
    }

    void pickAndResizeHelperShapes()
    {
        Window window{"{'id':'zone','components':[{'type':'trigger'}]},{'id':'way','position':[0,0,3],'components':[{'"
                      "type':'route'}]}"};
        declareComponentTypes(
            window.fixture,
            "'trigger':{'helper':{'shape':'box','field':'size'},'fields':{'size':{'type':'vec3','default':[2,2,2]}}},"
            "'route':{'color':'#ff0000','helper':{'shape':'path','field':'points'},'fields':{'points':{'type':'list','"
            "of':{'type':'vec3'},'default':[[2,0,0],[4,0,0]]}}}");
        window.present();
        const QImage image = window.viewport().grab().toImage();
        const QColor markerColor = image.pixelColor(window.projectToPixel({2, 0, 3}).toPoint());
        QVERIFY(markerColor.red() > markerColor.green() + 80);

        window.changeToolSettings([](ToolSettings& settings) { settings.tool = "toolCollider"; });
        window.clickMouse(window.projectToPixel({0, 0, 0}));
        COMPARE_TEXT(window.fixture.getSelectedIds(), "zone");
        window.dragMouse(window.projectToPixel({1, 0, 0}), window.projectToPixel({3, 0, 0}), Qt::ControlModifier);
        COMPARE_TEXT(window.fixture.getPropertyJson("zone", "trigger.size"), "[6,2,2]");
        window.selectNodes({"way"});
        window.dragMouse(window.projectToPixel({3, 0, 3}), window.projectToPixel({3, 0, 1}), Qt::ControlModifier);
        COMPARE_TEXT(window.fixture.getPropertyJson("way", "route.points"), "[[2,0,0],[3,0,-2],[4,0,0]]");
        QCOMPARE(window.fixture.undoIndex(), 2);

        // Delete removes the selected point, and not its node.
        window.viewport().setAttribute(Qt::WA_UnderMouse);
        window.clickMouse(window.projectToPixel({2, 0, 3}));
        window.pressKey(Qt::Key_Delete);
        COMPARE_TEXT(window.fixture.getPropertyJson("way", "route.points"), "[[3,0,-2],[4,0,0]]");
    }

    void setReferenceWithEyedropperAndKeepSelection()
    {
        Window window{"{'id':'lever','position':[-4,0,0],'components':[{'type':'door'}]}," +
                      createCubeJson("gate", "'position':[4,0,0]")};
        window.selectNodes({"lever"});
        window.present();
        const QImage before = window.viewport().grab().toImage();
        auto* eyedropper =
            window.inspector().findChild<ValueEditor*>("door.opens")->findChild<QToolButton*>("eyedropper");
        eyedropper->click();
        window.pressKey(Qt::Key_Escape);
        QVERIFY(!window.session().hasEyedropper());
        eyedropper->click();
        window.clickMouse(window.projectToPixel({4, 0, 0}));
        COMPARE_TEXT(window.fixture.getPropertyJson("lever", "door.opens") + window.fixture.getSelectedIds(),
                     "'gate'lever");
        const QRect linkRegion{window.projectToPixel({1.5, 0, 0}).toPoint() - QPoint{2, 2}, QSize{5, 5}};
        QVERIFY(window.viewport().grab().toImage().copy(linkRegion) != before.copy(linkRegion));
    }

    void runGameCommandOnlyWhenTrusted()
    {
        Window window{createCubeJson("a")};
        const auto createRunSettings = [](const std::string& destination) {
            return "'exports':{'G':{'file':'a.glb'}},'run':{'export':'G','command':['cp','{export}','" + destination +
                   "']},";
        };
        declareComponentTypes(window.fixture, "", createRunSettings("$HOME; a b"));
        answerMessageBoxes({"Cancel"});
        window.triggerAction("runGame");
        QVERIFY(!std::filesystem::exists("a.glb"));
        answerMessageBoxes({"Trust and Run"});
        window.triggerAction("runGame");
        QTRY_VERIFY(std::filesystem::exists("$HOME; a b"));
        std::filesystem::remove("$HOME; a b");
        window.triggerAction("runGame");
        QTRY_VERIFY(std::filesystem::exists("$HOME; a b"));

        declareComponentTypes(window.fixture, "", createRunSettings("other"));
        bool wasPrompted = false;
        handleNextDialog([&](QWidget* box) { wasPrompted = box->close(); });
        window.triggerAction("runGame");
        QVERIFY(wasPrompted);
    }

    void updateOpenAndClosedFilesOnAssetMove()
    {
        DocumentFixture fixture;
        writeDependentAssets();
        fixture.createLevel(
            "{'id':'a','prefab':'props/wall.prefab.json'},{'id':'b','components':[{'type':'door','sound':'art/"
            "brick.png'}]}");
        fixture.runOperation("remove", "'nodes':['b']");
        QCOMPARE(findAssetUsages(fixture.workspace(), "art/brick.png", getRealPath("."))->size(), 2U);

        QCOMPARE(moveAsset(fixture.workspace(), "art/brick.png", "textures/red brick.png", getRealPath("."))->size(),
                 3U);
        QCOMPARE(moveAsset(fixture.workspace(), "props/wall.prefab.json", "wall.prefab.json", getRealPath("."))->size(),
                 2U);
        VERIFY_CONTAINS(
            DocumentFixture::readText("closed.scene.json"),
            toDoubleQuoted("'prefab':'wall.prefab.json','overrides':{'w':{'body.texture':'textures/red brick.png'}}"));
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"),
                        toDoubleQuoted("'sound':'textures/red brick.png'"));
        QVERIFY(!std::filesystem::exists("art/brick.png") && fixture.document().isModified() &&
                !fixture.document().hasChangedOnDisk());
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.getPropertyJson("b", "door.sound") + fixture.getChildIds("a") +
                         fixture.describeDiagnostics(),
                     "'textures/red brick.png'a/w");
        COMPARE_TEXT(toDoubleQuoted(fixture.getSceneText()), DocumentFixture::readText("level.scene.json"));

        std::filesystem::copy(".", "../elsewhere", std::filesystem::copy_options::recursive);
        std::filesystem::remove_all("textures");
        COMPARE_TEXT(runDiorama({"check", "../elsewhere/closed.scene.json", "../elsewhere/level.scene.json"}).errors,
                     "");
    }

    void rejectMoveThatBreaksReferences()
    {
        const DocumentFixture fixture;
        writeDependentAssets();
        writeRiggedModel("kit/hero.gltf");
        VERIFY_CONTAINS(runDiorama({"move", "kit/coat.png", "art"}).errors, "the model kit/hero.gltf names this file");
        VERIFY_CONTAINS(runDiorama({"move", "art/brick.png", "kit/coat.png"}).errors, "already exists");
        DocumentFixture::writeText("broken.scene.json", "<<<<<<< brick.png");
        VERIFY_CONTAINS(runDiorama({"move", "art/brick.png", "brick.png"}).errors, "broken.scene.json, line 1");
        VERIFY_CONTAINS(runDiorama({"usages", "kit/coat.png"}).output, "kit/hero.gltf");
        QCOMPARE(runDiorama({"check", "closed.scene.json"}).status, 0);

        QCOMPARE(runDiorama({"move", "kit/hero.gltf", "people/"}).status, 0);
        COMPARE_TEXT(runDiorama({"import", "people/hero.gltf", "-o", "hero.scene.json"}).errors, "");
    }

    void relinkExternallyMovedFile()
    {
        Window window{"{'id':'a','components':[{'type':'mesh','texture':'art/brick.png'}]}"};
        writeDependentAssets();
        writeTexture("art/bricks_old.png");
        std::filesystem::rename("art/brick.png", "props/brick.png");
        reloadChangedFiles(window.fixture.workspace());
        auto* problems = window.findChild<ProblemsPanel*>();
        QTRY_VERIFY(problems->findChild<QPushButton*>("relink"));
        answerMessageBoxes({"Use It"});
        problems->findChild<QPushButton*>("relink")->click();
        QTRY_COMPARE(window.fixture.getPropertyJson("a", "mesh.texture"), std::string{"'props/brick.png'"});
        QCOMPARE(runDiorama({"check", "closed.scene.json", "level.scene.json"}).status, 0);
        QCOMPARE(findReplacementFile(getRealPath("art/unheard of.png"), getRealPath(".")), Path{});
    }
};

DIORAMA_TEST(ProjectTest)

} // namespace diorama

#include "ProjectTest.moc"
