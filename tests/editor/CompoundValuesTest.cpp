#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/TextField.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/Journal.h"
#include "editor/workspace/MergeService.h"
#include "editor/workspace/Recovery.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/scene/PropertyPath.h"
#include "serialization/merge/Merge.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"

#include <QToolButton>

namespace diorama {

class CompoundValuesTest : public QObject {
    Q_OBJECT

    using Script = std::function<void()>;

    static void writeEnemyProject(const std::string& statsField = "'stats':{")
    {
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'enemy':{'fields':{" + statsField +
                           "'type':'struct','default':{'speed':2},'fields':{'health':{'type':'integer','"
                           "default':100,'max':500},'speed':{'type':'number'},'home':{'type':'vec3'}}},"
                           "'loot':{'type':'list','of':{'type':'struct','fields':{'item':{'type':'asset'},'"
                           "count':{'type':'integer','default':1},'guard':{'type':'node'}}}}}}}}"));
    }

    static constexpr const char* orc = "{'id':'orc','components':[{'type':'enemy','loot':[{'count':2},{'count':3}]}]}";

    /// Runs each script on the open level, merges the results into its file, and reloads it.
    static void mergeBranches(DocumentFixture& fixture, const Script& ours, const Script& theirs)
    {
        const int start = fixture.undoIndex();
        const auto runBranch = [&](const Script& script) {
            script();
            MergeInput input{"level.scene.json", toDoubleQuoted(fixture.getSceneText()), {}};
            input.table =
                NodeTable::parse(input.text, "a", getUnshadowedBuiltins({fixture.document().sharedTypes()})).value();
            fixture.document().undoStack().setIndex(start);
            return input;
        };
        std::array inputs{runBranch([] {}), runBranch(ours), runBranch(theirs)};
        DocumentFixture::writeText("level.scene.json", mergeFiles(inputs, "level.scene.json", {})->text().value());
        reloadDocument(fixture.document()).value();
    }

    static std::string listCounts(DocumentFixture& fixture, const std::string& id)
    {
        std::string counts;
        for (int index = 0; locateProperty(fixture.getNode(id), "enemy.loot." + std::to_string(index)); ++index)
            counts += fixture.getPropertyJson(id, "enemy.loot." + std::to_string(index) + ".count");
        return counts;
    }

    static void scatterAt(DocumentFixture& fixture, int x, int count = 50)
    {
        fixture.runOperation("scatter", "'node':'grass','center':[" + std::to_string(x) +
                                            ",0,0],'radius':12,'count':" + std::to_string(count));
    }
    static const InstanceArrays& getGrass(DocumentFixture& fixture)
    {
        return fixture.getNode("grass").component<InstancedMeshComponent>()->instances();
    }

private slots:
    void readWriteAndValidateStructs()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel(orc);
        COMPARE_TEXT(fixture.getPropertyJson("orc", "enemy.stats"), "{'health':100,'speed':2,'home':[0,0,0]}");
        fixture.setProperty("orc", "enemy.stats.home.y", "4");
        fixture.setProperty("orc", "enemy.loot.1.item", "'art/key.png'");
        VERIFY_CONTAINS(
            fixture.getSceneText(),
            "'stats':{'home':[0,4,0]},'loot':[{'$id':'0','count':2},{'$id':'1','item':'art/key.png','count':3}]");
        VERIFY_CONTAINS(fixture.dumpScene(), toDoubleQuoted("'enemy.loot':[{'item':'','count':2,'guard':null},"));
        VERIFY_CONTAINS(fixture.runAndGetError("set", "'nodes':['orc'],'property':'enemy.stats.health','value':501"),
                        "health: 501 is above the maximum");
        VERIFY_CONTAINS(fixture.runAndGetError("set", "'nodes':['orc'],'property':'enemy.loot.2.count','value':1"),
                        "has no property");
        fixture.setProperty("orc", "enemy.stats", "{'helth':5}");
        VERIFY_CONTAINS(fixture.describeDiagnostics(),
                        "enemy.stats.helth: the key is unknown; did you mean \"health\"?");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "key.png");
    }

    void exportStructsWithAllTheirFields()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel(orc);
        fixture.runOperation("export", "'file':'a.level'");
        QCOMPARE(runDiorama({"dump", "a.level"}).output, fixture.dumpScene());
        fixture.runOperation("export", "'file':'a.gltf'");
        VERIFY_CONTAINS(DocumentFixture::readText("a.gltf"),
                        toDoubleQuoted("'loot':[{'item':'','count':2,'guard':null},"));
    }

    void trackOverriddenListElementById()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        DocumentFixture::writeNodes("orc.prefab.json", orc);
        fixture.createLevel("{'id':'a','prefab':'orc.prefab.json'}");
        fixture.setProperty("a/orc", "enemy.loot.1.count", "7");
        fixture.setProperty("a/orc", "enemy.loot.1.guard", "'a'");
        fixture.setProperty("a/orc", "enemy.stats.health", "5");
        fixture.runOperation("save");
        fixture.openLevel("orc.prefab.json");
        fixture.setProperty("orc", "enemy.loot", "[{'count':9},{'count':3},{'count':2}]");
        fixture.setProperty("orc", "enemy.stats.speed", "6");
        fixture.runOperation("save");
        fixture.openLevel("level.scene.json");
        COMPARE_TEXT(listCounts(fixture, "a/orc") + fixture.getPropertyJson("a/orc", "enemy.stats"),
                     "972{'health':5,'speed':6,'home':[0,0,0]}");
        const NodeId copy = fixture.runOperation("duplicate", "'nodes':['a']").front();
        COMPARE_TEXT(fixture.getPropertyJson(copy + "/orc", "enemy.loot.1.guard"), "'" + copy + "'");

        writeEnemyProject("'attributes':{'renamedFrom':'stats',");
        VERIFY_CONTAINS(runDiorama({"dump", "level.scene.json"}).output,
                        toDoubleQuoted("'enemy.attributes':{'health':5,'speed':6"));
        writeEnemyProject();
        fixture.runOperation("apply", "'nodes':['a/orc'],'property':'enemy.stats.health'");
        fixture.openLevel("orc.prefab.json");
        COMPARE_TEXT(fixture.getPropertyJson("orc", "enemy.stats.health"), "5");
        fixture.setProperty("orc", "enemy.loot", "[]");
        fixture.openLevel("level.scene.json");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "enemy.loot.@1.count\" is an orphan");
    }

    void overrideOnlyTheEditedFieldInTheInspector()
    {
        Window window{""};
        DocumentFixture& fixture = window.fixture;
        writeEnemyProject();
        DocumentFixture::writeNodes("orc.prefab.json", orc);
        reloadChangedFiles(fixture.workspace());
        fixture.runOperation("add", "'node':{'id':'a','prefab':'orc.prefab.json'}");
        window.selectNodes({"a/orc"});
        window.present();
        auto* loot = window.findChild<ValueEditor*>("enemy.loot");
        auto* count = loot->findChildren<ValueEditor*>("count").at(1)->findChild<NumberField*>();
        count->selectAll();
        QTest::keyClicks(count, "8");
        QTest::keyClick(count, Qt::Key_Return);
        VERIFY_CONTAINS(fixture.getSceneText(), "'overrides':{'orc':{'enemy.loot.@1.count':8}}");
        for (QToolButton* button : loot->findChildren<QToolButton*>())
            if (button->toolTip() == "Add an item") button->click();
        COMPARE_TEXT(listCounts(fixture, "a/orc"), "281");
    }

    void mergeStructsAndElements()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel(orc);
        mergeBranches(
            fixture,
            [&] {
                fixture.setProperty("orc", "enemy.loot", "[{'count':3},{'count':5},{'count':6}]");
                fixture.setProperty("orc", "enemy.stats.health", "9");
            },
            [&] {
                fixture.setProperty("orc", "enemy.loot.1.count", "4");
                fixture.setProperty("orc", "enemy.stats.speed", "8");
            });
        COMPARE_TEXT(fixture.describeDiagnostics() + listCounts(fixture, "orc") +
                         fixture.getPropertyJson("orc", "enemy.stats"),
                     "456{'health':9,'speed':8,'home':[0,0,0]}");

        for (const auto& [side, expected] : {std::pair{"ours", "16"}, {"theirs", "267"}}) {
            fixture.setProperty("orc", "enemy.loot",
                                "[{'$id':'a','count':4},{'$id':'b','count':5},{'$id':'c','count':6}]");
            mergeBranches(
                fixture,
                [&] { fixture.setProperty("orc", "enemy.loot", "[{'$id':'a','count':1},{'$id':'c','count':6}]"); },
                [&] {
                    fixture.setProperty("orc", "enemy.loot.0.count", "2");
                    fixture.setProperty("orc", "enemy.loot.1.count", "7");
                });
            QCOMPARE(getConflicts(fixture.scene()).size(), 2U);
            fixture.runOperation("resolve", std::string{"'keep':'"} + side + "'");
            COMPARE_TEXT(listCounts(fixture, "orc"), expected);
        }
    }

    void mergeScatterStrokes()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            "{'id':'grass','components':[{'type':'instancedMesh','positions':[[0,0,0],[1,0,0],[2,0,0]]}]}");
        mergeBranches(fixture, [&] { scatterAt(fixture, 100); }, [&] { scatterAt(fixture, -100, 20); });
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        QCOMPARE(getGrass(fixture).size(), 73U);
        const InstanceArrays merged = getGrass(fixture);

        // Rows stay aligned when one side removes the first and the other recolours the second.
        mergeBranches(
            fixture,
            [&] {
                for (const char* key : {"positions", "rotations", "scales"}) {
                    ValueList list =
                        locateProperty(fixture.getNode("grass"), joinPath("instancedMesh", key))->get().toList();
                    list.erase(list.begin());
                    fixture.setProperty("grass", joinPath("instancedMesh", key), toJsonText(list));
                }
            },
            [&] { fixture.setProperty("grass", "instancedMesh.colors", "[[1,1,1],[1,0,0]]"); });
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        QVERIFY(getGrass(fixture).scales == merged.scales.slice(1, 72));
        COMPARE_NEAR(getGrass(fixture).colors.getOr(0, glm::vec4{}), glm::vec4{1, 0, 0, 1});
    }

    void mergeStructAgainstItsDeclaredDefault()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel(orc);
        mergeBranches(
            fixture, [&] { fixture.setProperty("orc", "enemy.stats.health", "9"); },
            [&] { fixture.setProperty("orc", "enemy.stats.speed", "0"); });
        COMPARE_TEXT(fixture.getPropertyJson("orc", "enemy.stats"), "{'health':9,'speed':0,'home':[0,0,0]}");
    }

    void mergeStrokesOnAnInstanceWithThePrefabsRows()
    {
        DocumentFixture fixture;
        DocumentFixture::writeNodes(
            "lawn.prefab.json",
            "{'id':'lawn','components':[{'type':'instancedMesh','id':'blades','positions':[[0,0,0]]}]}");
        fixture.createLevel("{'id':'a','prefab':'lawn.prefab.json'}");
        mergeBranches(
            fixture, [&] { fixture.setProperty("a/lawn", "blades.positions", "[[0,0,0],[1,0,0]]"); },
            [&] { fixture.setProperty("a/lawn", "blades.positions", "[[0,0,0],[2,0,0]]"); });
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        QCOMPARE(fixture.getNode("a/lawn").component<InstancedMeshComponent>()->instances().size(), 3U);
    }

    void mergeRowsThatShareAPosition()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'grass','components':[{'type':'instancedMesh','positions':[[0,0,0],[0,0,0]],'scales'"
                            ":[[1,1,1],[2,2,2]]}]}");
        mergeBranches(
            fixture,
            [&] {
                fixture.setProperty("grass", "instancedMesh.scales", "[[2,2,2]]");
                fixture.setProperty("grass", "instancedMesh.positions", "[[0,0,0]]");
            },
            [&] { fixture.setProperty("grass", "instancedMesh.colors", "[[1,1,1],[1,0,0]]"); });
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("grass", "instancedMesh.colors"),
                     "[[1,0,0,1]]");
    }

    void revertOneMemberOfAnOverriddenValue()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        DocumentFixture::writeNodes("orc.prefab.json", orc);
        fixture.createLevel("{'id':'a','prefab':'orc.prefab.json'}");
        fixture.setProperty("a/orc", "enemy.stats", "{'health':5,'speed':7}");
        fixture.setProperty("a/orc", "enemy.loot", "[{'$id':'0','count':8},{'count':9}]");
        fixture.runOperation("revert", "'nodes':['a/orc'],'property':'enemy.stats.health'");
        fixture.runOperation("revert", "'nodes':['a/orc'],'property':'enemy.loot.0.count'");
        COMPARE_TEXT(listCounts(fixture, "a/orc") + fixture.getPropertyJson("a/orc", "enemy.stats"),
                     "29{'health':100,'speed':7,'home':[0,0,0]}");
    }

    void keepOtherMembersOfAnInvalidStruct()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel("{'id':'orc','components':[{'type':'enemy','stats':{'health':900,'speed':3}}]}");
        COMPARE_TEXT(fixture.getPropertyJson("orc", "enemy.stats.speed"), "3");
        fixture.setProperty("orc", "enemy.stats.speed", "4");
        VERIFY_CONTAINS(fixture.getSceneText(), "'stats':{'health':900,'speed':4}");
        fixture.setProperty("orc", "enemy.stats.health", "50");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("orc", "enemy.stats"),
                     "{'health':50,'speed':4,'home':[0,0,0]}");
    }

    void followRenamedStructFieldsAndMovedDefaults()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("key.txt", "key");
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'enemy':{'fields':{'stats':{'type':'"
                           "struct','default':{'note':'key.txt'},'fields':{"
                           "'life':{'type':'integer','renamedFrom':'health'},'note':{'type':'string'},'drop':{'type':'"
                           "asset','default':'key.txt'}}}}}}}"));
        DocumentFixture::writeNodes("orc.prefab.json", "{'id':'orc','components':[{'type':'enemy'}]}");
        fixture.createLevel("{'id':'a','prefab':'orc.prefab.json','overrides':{'orc':{'enemy.stats.health':5}}}");
        fixture.setProperty("a/orc", "enemy.stats.life", "6");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'orc':{'enemy.stats.life':6}}");
        QCOMPARE(runDiorama({"move", "key.txt", "moved.txt"}).status, 0);
        const std::string project = DocumentFixture::readText("diorama.project.json");
        QVERIFY(project.contains("\"moved.txt\"") && project.contains("\"key.txt\""));
    }

    void journalOnlyTheChangedInstances()
    {
        DocumentFixture fixture;
        std::filesystem::remove_all(Journal::directory());
        std::string expected;
        Session session;
        {
            Journal journal{session.workspace()};
            fixture.runWithSession(session, [&] {
                fixture.createLevel("{'id':'grass','components':[{'type':'instancedMesh'}]}");
                for (int stroke = 0; stroke < 60; ++stroke) {
                    scatterAt(fixture, stroke * 30);
                    if (stroke % 10 == 5) fixture.runOperation("undo");
                }
                fixture.runOperation("duplicate", "'nodes':['grass']");
                expected = toDoubleQuoted(fixture.getSceneText());
            });
        }
        const std::vector<RecoveryEntry> entries = RecoveryEntry::find();
        QCOMPARE(entries.size(), 1U);
        QVERIFY(entries.front().text == expected);
        QCOMPARE_LT(file_size(Journal::directory() / (entries.front().id + ".journal")), expected.size() * 3 / 2);
    }

    void shadowBuiltinTypeWithProjectType()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'"
                                                  "light':{'fields':{'kind':{'type':'string'}}}}}"));
        fixture.createLevel("{'id':'a','components':[{'type':'light','kind':'candle'}]}");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("a", "light.kind"), "'candle'");
        fixture.runOperation("export", "'file':'a.level'");
        QCOMPARE(runDiorama({"dump", "a.level"}).output, fixture.dumpScene());
        fixture.runOperation("save");
        QCOMPARE(runDiorama({"diff", "level.scene.json", "level.scene.json"}).status, 0);
        mergeBranches(
            fixture, [&] { fixture.setProperty("a", "light.kind", "'torch'"); },
            [&] { fixture.setProperty("a", "name", "'A'"); });
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("a", "light.kind"), "'torch'");
        DocumentFixture::writeText(
            "lamp.gltf",
            toDoubleQuoted(
                "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'extensions':{'KHR_lights_punctual':{'lights':[{'"
                "type':'point'}]}},'nodes':[{'name':'L','extensions':{'KHR_lights_punctual':{'light':0}}}]}"));
        fixture.runOperation("add", "'node':{'id':'b','prefab':'lamp.gltf'}");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.level'"), "names both a built-in");
        VERIFY_CONTAINS(fixture.runAndGetError("unpack", "'nodes':['b']"), "shadows the built-in one");
    }
};

DIORAMA_TEST(CompoundValuesTest)

} // namespace diorama

#include "CompoundValuesTest.moc"
