#include "editor/operations/Clipboard.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/operations/PrefabOperations.h"
#include "editor/tools/PlacementGesture.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentSaver.h"
#include "tests/support/RandomEdits.h"

namespace diorama {

class PrefabTest : public QObject {
    Q_OBJECT

    /// Writes the prefabs lamp {pole {bulb}} and house {lamp1, lamp2, door}.
    static void writePrefabs()
    {
        DocumentFixture::writeProject();
        DocumentFixture::writeNodes(
            "lamp.prefab.json",
            createCubeJson("pole") +
                ",{'id':'bulb','parent':'pole','position':[0,2,0],'components':[{'type':'light'}]}",
            "{'id':'root','name':'Lamp'}");
        DocumentFixture::writeNodes(
            "house.prefab.json",
            "{'id':'lamp1','prefab':'lamp.prefab.json','position':[3,0,0]},{'id':'lamp2','prefab':'"
            "lamp.prefab.json','overrides':{'bulb':{'light.intensity':3}}},"
            "{'id':'door','components':[{'type':'door','opens':'lamp1/bulb'}]}");
    }

    /// Opens `file`, calls `edit`, then reopens `level.scene.json`.
    static void editInDocument(DocumentFixture& fixture, const Path& file, const std::function<void()>& edit)
    {
        fixture.openLevel(file);
        edit();
        fixture.openLevel("level.scene.json");
    }

    static constexpr const char* twoLamps =
        "{'id':'a','prefab':'lamp.prefab.json','position':[5,0,0]},{'id':'b','prefab':'lamp.prefab.json'}";

private slots:
    void saveOnlyPrefabsEditedFromSavedScene()
    {
        DocumentFixture fixture;
        DocumentFixture::writeNodes("door.prefab.json", createCubeJson("leaf"));
        DocumentFixture::writeNodes("other.scene.json", createCubeJson("a"));
        const std::string before = DocumentFixture::readText("door.prefab.json");
        fixture.createLevel("{'id':'door','prefab':'door.prefab.json'}");
        fixture.setProperty("door/leaf", "name", "'x'");
        fixture.runOperation("apply", "'nodes':['door/leaf']");
        saveDocument(*openDocument(fixture.workspace(), "other.scene.json").value()).value();
        COMPARE_TEXT(DocumentFixture::readText("door.prefab.json"), before);
        fixture.runOperation("remove", "'nodes':['door']");
        saveDocument(fixture.document()).value();
        QVERIFY(DocumentFixture::readText("door.prefab.json") != before);
    }

    void instantiateWithPrefabScale()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("door", "'position':[5,1,0],'rotation':[0,90,0],'scale':[1.5,2,0.25]"));
        fixture.runOperation("make-prefab", "'node':'door','file':'door.prefab.json'");
        const std::array files{Path{"door.prefab.json"}};
        const Transform instanceTransform = createInstances(fixture.document(), files).value().front()->transform();
        QVERIFY((instanceTransform == Transform{.scale = {1.5F, 2, 0.25F}}));
    }
    void keepOverrideAfterSourceRenameAndReparent()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(twoLamps);
        fixture.setProperty("a/bulb", "light.intensity", "5");
        fixture.runOperation("select", "'nodes':['a/bulb']");
        fixture.runOperation("save");
        editInDocument(fixture, "lamp.prefab.json", [&] {
            fixture.setProperty("bulb", "name", "'Globe'");
            fixture.runOperation("detach", "'nodes':['bulb']");
        });
        COMPARE_TEXT(fixture.getPropertyJson("a/bulb", "light.intensity") + fixture.getPropertyJson("a/bulb", "name") +
                         fixture.getChildIds("a"),
                     "5'Globe'a/pole,a/bulb");
        COMPARE_TEXT(toDoubleQuoted(fixture.getSceneText()), DocumentFixture::readText("level.scene.json"));
        QVERIFY(!fixture.document().isModified() && fixture.undoIndex() == 1 && fixture.getSelectedIds() == "a/bulb");
    }

    void keepOverrideEqualToSource()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(twoLamps);
        fixture.setProperty("a/bulb", "light.intensity", "5");
        fixture.setProperty("a/bulb", "position.x", "1");
        editInDocument(fixture, "lamp.prefab.json", [&] { fixture.setProperty("bulb", "light.intensity", "5"); });
        fixture.runOperation("save");
        editInDocument(fixture, "lamp.prefab.json", [&] {
            fixture.setProperty("bulb", "light.intensity", "2");
            fixture.setProperty("bulb", "position", "[7,8,9]");
        });
        COMPARE_TEXT(fixture.getPropertyJson("a/bulb", "light.intensity") +
                         fixture.getPropertyJson("b/bulb", "light.intensity") +
                         fixture.getPropertyJson("a/bulb", "position"),
                     "52[1,8,9]");
    }

    void keepReportExcludeAndRestoreOrphan()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(std::string{twoLamps} + ",{'id':'flag','name':'Flag','parent':'a/pole'}");
        const std::string before = fixture.getSceneText();
        editInDocument(fixture, "lamp.prefab.json", [&] { fixture.runOperation("remove", "'nodes':['pole']"); });
        QCOMPARE(std::ranges::count(fixture.describeDiagnostics(), '\n'), 1);
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "flag");
        COMPARE_TEXT(fixture.getSceneText(), before);
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'out.gltf'"), "flag");
        fixture.runOperation("export", "'file':'out.gltf','force':true");
        QVERIFY(!DocumentFixture::readText("out.gltf").contains("Flag"));
        editInDocument(fixture, "lamp.prefab.json", [&] { fixture.runOperation("undo"); });
        COMPARE_TEXT(fixture.getChildIds("a/pole") + fixture.describeDiagnostics(), "a/bulb,flag");
    }

    void retargetOrDiscardOrphan()
    {
        DocumentFixture fixture;
        writePrefabs();
        Document& document =
            fixture.createLevel("{'id':'a','prefab':'lamp.prefab.json','overrides':{'gone':{'light.intensity':"
                                "9},'lost':{'visible':false}}}");
        QVERIFY(document.perform(retarget(fixture.scene(), listOverrides(fixture.getNode("a")).at(0), "a/bulb")));
        fixture.runOperation("revert", "'nodes':['a/lost']");
        COMPARE_TEXT(fixture.getPropertyJson("a/bulb", "light.intensity") + fixture.describeDiagnostics(), "9");
    }

    void hideNewChildrenOfRemovedNodeUntilRevert()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(twoLamps);
        fixture.setProperty("a", "visible", "false");
        fixture.runOperation("remove", "'nodes':['a/pole']");
        editInDocument(fixture, "lamp.prefab.json",
                       [&] { fixture.runOperation("add", "'node':{'id':'knob','parent':'pole'}"); });
        QVERIFY(!fixture.hasNode("a/pole") && !fixture.hasNode("a/knob") && fixture.hasNode("b/knob"));
        fixture.runOperation("revert", "'nodes':['a/pole']");
        QVERIFY(fixture.hasNode("a/knob") && !fixture.getNode("a").visible());
    }

    void reparentInheritedNodesOnlyWithinInstance()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel("{'id':'h','prefab':'house.prefab.json'}");
        fixture.runOperation("reparent", "'nodes':['h/door'],'parent':'h','index':0");
        fixture.runOperation("reparent", "'nodes':['h/lamp1/bulb'],'parent':'h/door'");
        COMPARE_TEXT(fixture.getChildIds("h") + ' ' + fixture.getChildIds("h/door"),
                     "h/door,h/lamp1,h/lamp2 h/lamp1/bulb");
        COMPARE_NEAR(fixture.getWorldPoint("h/lamp1/bulb"), {3, 2, 0});
        VERIFY_CONTAINS(fixture.runAndGetError("detach", "'nodes':['h/door']"), "cannot leave");
        fixture.runOperation("revert", "'nodes':['h']");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'id':'h','prefab':'house.prefab.json'}");
    }

    void inheritFromVariantBaseAndKeepTransformOnRevert()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel("");
        QVERIFY(saveDocument(*makeVariant(fixture.workspace(), "lamp.prefab.json", "red.prefab.json").value()));
        editInDocument(fixture, "red.prefab.json", [&] { fixture.setProperty("root/bulb", "light.color", "[1,0,0]"); });
        fixture.runOperation("add", "'node':{'id':'a','name':'Mine','prefab':'red.prefab.json','position':[4,0,0]}");
        const std::string originalText = fixture.getSceneText();
        editInDocument(fixture, "lamp.prefab.json", [&] { fixture.setProperty("bulb", "light.intensity", "20"); });
        COMPARE_TEXT(fixture.getSceneText(), originalText);
        fixture.setProperty("a/bulb", "light.color", "[0,1,0]");
        fixture.runOperation("revert", "'nodes':['a']");
        COMPARE_TEXT(fixture.getPropertyJson("a/bulb", "light.intensity") +
                         fixture.getPropertyJson("a/bulb", "light.color"),
                     "20[1,0,0,1]");
        COMPARE_TEXT(fixture.getSceneText(), originalText);
    }

    void applyToAnyNestingLevelAsOneUndoCommand()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(
            "{'id':'h','prefab':'house.prefab.json'},{'id':'a','prefab':'lamp.prefab.json','overrides':{'bulb':"
            "{'light.intensity':4}}},{'id':'b','prefab':'lamp.prefab.json'}");
        const auto getIntensities = [&] {
            return fixture.getPropertyJson("h/lamp1/bulb", "light.intensity") +
                   fixture.getPropertyJson("h/lamp2/bulb", "light.intensity") +
                   fixture.getPropertyJson("a/bulb", "light.intensity") +
                   fixture.getPropertyJson("b/bulb", "light.intensity");
        };
        fixture.setProperty("h/lamp2/bulb", "light.intensity", "9");
        COMPARE_TEXT(getIntensities(), "1941");
        fixture.runOperation("apply",
                             "'nodes':['h/lamp2/bulb'],'property':'light.intensity','file':'lamp.prefab.json'");
        COMPARE_TEXT(getIntensities(), "9949");
        fixture.runOperation("undo");
        COMPARE_TEXT(getIntensities(), "1941");
        fixture.runOperation("apply", "'nodes':['h']");
        fixture.runOperation("save");
        VERIFY_CONTAINS(DocumentFixture::readText("house.prefab.json"), toDoubleQuoted("'light.intensity':9"));
        VERIFY_CONTAINS(fixture.getSceneText(), "{'id':'h','prefab':'house.prefab.json'}");
    }

    void resolveReferencesPerInstance()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel("{'id':'h','prefab':'house.prefab.json'},{'id':'i','prefab':'house.prefab.json'}");
        COMPARE_TEXT(fixture.getPropertyJson("i/door", "door.opens"), "'i/lamp1/bulb'");
        fixture.setProperty("h/door", "door.opens", "'i'");
        VERIFY_CONTAINS(fixture.runAndGetError("apply", "'nodes':['h']"), "outside the prefab");
        fixture.runOperation("remove", "'nodes':['i']");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "door.opens");
    }

    void preserveStateOnMakePrefabAndUnpack()
    {
        DocumentFixture fixture;
        writePrefabs();
        fixture.createLevel(
            "{'id':'g','position':[1,2,3],'rotation':[0,90,0]},{'id':'a','parent':'g','prefab':'lamp.prefab."
            "json','position':[2,0,0],'overrides':{'bulb':{'light.intensity':5}}},"
            "{'id':'in','parent':'g','components':[{'type':'door','opens':'out'}]},{'id':'out','components':[{'"
            "type':'door','opens':'a/bulb'}]}");
        const glm::vec3 bulb = fixture.getWorldPoint("a/bulb");
        fixture.runOperation("make-prefab", "'node':'g','file':'g.prefab.json'");
        COMPARE_TEXT(fixture.getPropertyJson("g/a/bulb", "light.intensity") +
                         fixture.getPropertyJson("out", "door.opens") + fixture.getPropertyJson("g/in", "door.opens"),
                     "5'g/a/bulb''out'");
        COMPARE_NEAR(fixture.getWorldPoint("g/a/bulb"), bulb);
        for (const bool unpacksAll : {false, true}) {
            fixture.runOperation("unpack", std::string{"'nodes':['g'],'all':"} + (unpacksAll ? "true" : "false"));
            const std::string quoted = fixture.getPropertyJson("out", "door.opens");
            const NodeId target = quoted.substr(1, quoted.size() - 2);
            QCOMPARE(fixture.getNode(target).isInherited(), !unpacksAll);
            COMPARE_TEXT(fixture.getPropertyJson(target, "light.intensity"), "5");
            COMPARE_NEAR(fixture.getWorldPoint(target), bulb);
            fixture.runOperation("undo");
        }
    }

    void rejectCyclesOrLoadPlaceholders()
    {
        DocumentFixture fixture;
        writePrefabs();
        DocumentFixture::writeNodes("town.prefab.json", "{'id':'h','prefab':'house.prefab.json'}");
        fixture.createLevel(
            "{'id':'t','prefab':'town.prefab.json'},{'id':'extra','parent':'t/h/lamp1','prefab':'town.prefab.json'}");
        const std::string cyclePath = "lamp.prefab.json → town.prefab.json → house.prefab.json → lamp.prefab.json";
        VERIFY_CONTAINS(fixture.runAndGetError("apply", "'nodes':['extra'],'file':'lamp.prefab.json'"), cyclePath);
        const std::string copied = copyNodes(fixture.scene(), std::array{NodeId{"extra"}}).value();
        Document& lamp = fixture.openLevel("lamp.prefab.json");
        VERIFY_CONTAINS(fixture.runAndGetError("add", "'node':{'prefab':'town.prefab.json'}"), cyclePath);
        VERIFY_CONTAINS(lamp.perform(paste(lamp, copied, "root")).error().message(), cyclePath);
        QVERIFY(!makeVariant(fixture.workspace(), "town.prefab.json", "lamp.prefab.json"));

        DocumentFixture::writeNodes("lamp.prefab.json", "{'id':'loop','prefab':'town.prefab.json'}");
        reloadChangedFiles(fixture.workspace());
        VERIFY_CONTAINS(fixture.describeDiagnostics(), cyclePath);
    }

    void keepOverridesOfMissingPrefab()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            "{'id':'a','prefab':'lamp.prefab.json','overrides':{'bulb':{'light.intensity':5}}},{'id':'flag','"
            "parent':'a/pole'}");
        fixture.setProperty("a", "name", "'Away'");
        fixture.runOperation("save");
        QCOMPARE(std::ranges::count(fixture.describeDiagnostics(), '\n'), 1);
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'out.glb'"), "lamp.prefab.json");
        writePrefabs();
        reloadChangedFiles(fixture.workspace());
        COMPARE_TEXT(fixture.getPropertyJson("a/bulb", "light.intensity") + fixture.getChildIds("a/pole") +
                         fixture.describeDiagnostics(),
                     "5a/bulb,flag");
        COMPARE_TEXT(
            DocumentFixture::dumpDocument(*openDocument(*std::make_unique<Workspace>(), "level.scene.json").value())
                .substr(0, 300),
            fixture.dumpScene().substr(0, 300));
    }

    void rejectPrefabExpansionOverNodeLimit()
    {
        DocumentFixture fixture;
        for (int depth = 0; depth < 40; ++depth) {
            const std::string next = "'prefab':'p" + std::to_string(depth + 1) + ".prefab.json'}";
            DocumentFixture::writeNodes("p" + std::to_string(depth) + ".prefab.json",
                                        ("{'id':'a'," + next).append(",{'id':'b',").append(next));
        }
        VERIFY_CONTAINS(openDocument(fixture.workspace(), "p0.prefab.json").error().message(), "5000000");
        fixture.createLevel("");
        VERIFY_CONTAINS(fixture.runAndGetError("add", "'node':{'prefab':'p0.prefab.json'}"), "5000000");
    }

    void patchOnlyChangedNodesOnSourceEdit()
    {
        DocumentFixture fixture;
        writePrefabs();
        const Document& document = fixture.createLevel(twoLamps);
        const Node* bulb = &fixture.getNode("a/bulb");
        std::size_t changedNodeCount = 0;
        connect(&document, &Document::changed, this, [&](const SceneChangeSet& changes) {
            changedNodeCount += changes.nodes.size() + changes.added.size() + changes.subtrees.size();
        });
        editInDocument(fixture, "lamp.prefab.json", [&] { fixture.setProperty("bulb", "light.intensity", "2"); });
        QCOMPARE(changedNodeCount, 2U);
        QCOMPARE(&fixture.getNode("a/bulb"), bulb);
    }

    void undoAndDiscardInPlaceEditsWithLevel()
    {
        DocumentFixture fixture;
        writePrefabs();
        DocumentFixture::writeNodes("other.scene.json", twoLamps);
        const Document& other = fixture.openLevel("other.scene.json");
        Document& document = fixture.createLevel("{'id':'h','prefab':'house.prefab.json','position':[0,0,7]}");
        QVERIFY(fixture.session().enterPrefabMode("h") && fixture.session().enterPrefabMode("lamp1"));
        COMPARE_NEAR(glm::vec3{fixture.session().getPrefabEditMatrix()[3]}, {3, 0, 7});
        fixture.setProperty("bulb", "position.y", "6");
        fixture.session().exitPrefabMode(0);
        COMPARE_NEAR(fixture.getWorldPoint("h/lamp2/bulb"), {0, 6, 7});
        fixture.runOperation("undo");
        COMPARE_NEAR(fixture.getWorldPoint("h/lamp2/bulb"), {0, 2, 7});
        fixture.runOperation("redo");
        fixture.session().setRootDocument(nullptr);
        fixture.workspace().close(document);
        COMPARE_NEAR(other.scene().find("b/bulb")->worldPosition(), {0, 2, 0});
    }

    void matchPatchedTreesToReloadedFiles()
    {
        const std::vector<std::string> prefabs{"lamp.prefab.json", "red.prefab.json", "house.prefab.json",
                                               "town.prefab.json"};
        std::vector<std::string> files = prefabs;
        files.insert(files.end(), 2, "level.scene.json");
        const unsigned startSeed = getFirstSeed();
        for (unsigned seed = startSeed; seed < startSeed + 12; ++seed) {
            DocumentFixture fixture;
            writePrefabs();
            DocumentFixture::writeNodes(
                "red.prefab.json", createCubeJson("shade", "'parent':'root/pole'"),
                "{'id':'root','prefab':'lamp.prefab.json','overrides':{'bulb':{'light.color':[1,0,0]}}}");
            DocumentFixture::writeNodes(
                "town.prefab.json", "{'id':'h','prefab':'house.prefab.json'},{'id':'r','prefab':'red.prefab.json'}");
            fixture.createLevel("{'id':'t','prefab':'town.prefab.json'},{'id':'r','prefab':'red.prefab.json'}");
            RandomEdits edits{fixture, seed};
            edits.enableMakePrefab();
            std::string log;
            for (int step = 0; step < 80; ++step) {
                const std::string& file = files[edits.generateIndex(files.size())];
                fixture.openLevel(file);
                log += file + ": " + edits.applyRandomEdit(prefabs) + '\n';
                for (Document* document : fixture.workspace().documents().list())
                    if (document->isModified()) saveDocument(*document).value();
                Workspace reloadedWorkspace;
                for (const Document* document : fixture.workspace().documents().list()) {
                    const std::string failureMessage = "seed " + std::to_string(seed) + ", " +
                                                       document->title().toStdString() + " differs after\n" +
                                                       log.substr(log.size() - std::min<std::size_t>(log.size(), 600));
                    QVERIFY2(
                        DocumentFixture::dumpDocument(*document) ==
                            DocumentFixture::dumpDocument(*openDocument(reloadedWorkspace, document->path()).value()),
                        failureMessage.c_str());
                }
            }
            QCOMPARE_GE(edits.changeCount(), 20);
        }
    }

    void restoreEveryFileOnFullUndo()
    {
        const std::vector<std::string> prefabs{"lamp.prefab.json", "house.prefab.json"};
        const unsigned startSeed = getFirstSeed();
        for (unsigned seed = startSeed; seed < startSeed + 30; ++seed) {
            DocumentFixture fixture;
            writePrefabs();
            Document& document =
                fixture.createLevel("{'id':'h','prefab':'house.prefab.json'}," + std::string{twoLamps});
            const auto serializeDocuments = [&] {
                std::string text;
                for (const std::string& file : prefabs)
                    editInDocument(fixture, file, [&] { text += fixture.getSceneText(); });
                return text + fixture.getSceneText() + fixture.dumpScene();
            };
            const std::string before = serializeDocuments();
            RandomEdits edits{fixture, seed};
            for (int step = 0; step < 80; ++step)
                edits.applyRandomEdit(prefabs);
            QCOMPARE_GE(edits.changeCount(), 20);
            while (document.undoStack().canUndo())
                fixture.runOperation("undo");
            QVERIFY2(serializeDocuments() == before, std::to_string(seed).c_str());
        }
    }
};

DIORAMA_TEST(PrefabTest)

} // namespace diorama

#include "PrefabTest.moc"
