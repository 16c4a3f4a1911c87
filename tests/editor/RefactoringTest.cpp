#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentSaver.h"
#include "tests/support/Programs.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Test.h"

#include <format>

namespace diorama {

class RefactoringTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelNodes =
        "{'id':'g','prefab':'gate.prefab.json','overrides':{'lamp':{'light.intensity':9},'post':{'removed':true}}},"
        "{'id':'moth','parent':'g/lamp'},{'id':'switch','components':[{'type':'door','opens':'g/lamp'}]},"
        "{'id':'y','prefab':'yard.prefab.json','overrides':{'g/lamp':{'light.intensity':5}}}";

    static void writeGate()
    {
        DocumentFixture::writeProject();
        DocumentFixture::writeNodes("gate.prefab.json",
                                    "{'id':'frame'},{'id':'post','parent':'frame'},"
                                    "{'id':'lamp','name':'Lamp','parent':'frame','components':[{'type':'light'}]}");
        DocumentFixture::writeNodes("yard.prefab.json", "{'id':'g','prefab':'gate.prefab.json'}");
        DocumentFixture::writeNodes("level.scene.json", levelNodes);
    }

    /// Describes the overrides of `levelNodes` independently of node ids.
    static std::string describeOverrides(DocumentFixture& fixture)
    {
        const NodeId lamp = fixture.getNode("moth").parent()->id();
        const NodeId nestedLamp = "y/" + lamp;
        return fixture.describeDiagnostics() + fixture.getPropertyJson(lamp, "light.intensity") + ' ' +
               fixture.getPropertyJson(nestedLamp, "light.intensity") +
               (fixture.getPropertyJson("switch", "door.opens") == "'" + lamp + "'" ? " linked " : " unlinked ") +
               std::to_string(std::ranges::count(fixture.getNode("g/frame").children(), true, &Node::isPresent));
    }

    static std::string describeSavedOverrides(DocumentFixture& fixture)
    {
        Session session;
        std::string description;
        fixture.runWithSession(session, [&] {
            fixture.openLevel("level.scene.json");
            description = describeOverrides(fixture);
        });
        return description;
    }

    /// `nodes` are glTF nodes, and `roots` lists the indices of the root nodes. Mesh n is n + 1 metres wide.
    static void writeModel(const std::string& nodes, const std::string& roots, const std::string& meshes = "A0 B1")
    {
        const std::array<float, 18> positions{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0};
        const QByteArray data =
            QByteArray{reinterpret_cast<const char*>(positions.data()), sizeof positions}.toBase64();
        const auto createMesh = [&](std::size_t offset) {
            return std::format("{{'name':'{}','primitives':[{{'attributes':{{'POSITION':{}}}}}]}}", meshes[offset],
                               meshes[offset + 1]);
        };
        DocumentFixture::writeText(
            "m.gltf",
            toDoubleQuoted("{'asset':{'version':'2.0'},'scenes':[{'nodes':[" + roots + "]}],'nodes':[" + nodes +
                           "],'meshes':[" + createMesh(0) + "," + createMesh(3) +
                           "],'buffers':[{'byteLength':72,'uri':'data:application/octet-stream;base64," +
                           data.toStdString() +
                           "'}],'bufferViews':[{'buffer':0,'byteLength':72}],'accessors':["
                           "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
                           "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC3'}]}"));
    }

    static std::string createPlank(int mesh, int x)
    {
        return std::format("{{'name':'Plank','mesh':{},'translation':[{},0,0]}}", mesh, x);
    }

    /// The X positions of the hidden nodes in the saved level.
    static std::string listHiddenPositions()
    {
        Workspace workspace;
        std::string positions;
        walk(openDocument(workspace, "level.scene.json").value()->scene().root(), [&](const Node& node) {
            if (!node.visible()) positions += std::format("{} ", node.worldPosition().x);
        });
        return positions;
    }

private slots:
    void keepOverridesInClosedScenes()
    {
        DocumentFixture fixture;
        writeGate();
        const std::string original = DocumentFixture::readText("level.scene.json");
        for (const auto& [file, operation] : std::vector<std::pair<QString, std::string>>{
                 {"gate.prefab.json", "'make-prefab','node':'frame','file':'frame.prefab.json'"},
                 {"frame.prefab.json", "'make-prefab','node':'lamp','file':'lamp.prefab.json'"},
                 {"gate.prefab.json", "'unpack','nodes':['frame']"},
                 {"gate.prefab.json", "'make-prefab','node':'frame','file':'frame2.prefab.json'"},
                 {"gate.prefab.json", "'unpack','nodes':['frame'],'all':true"}}) {
            QCOMPARE(runDiorama({"edit", file}, toDoubleQuoted("{'op':" + operation + "}")).status, 0);
            COMPARE_TEXT(describeSavedOverrides(fixture), "9 5 linked 1");
        }
        COMPARE_TEXT(DocumentFixture::readText("level.scene.json"), original);
    }

    void remapOpenScenesOnUndoAndRedo()
    {
        DocumentFixture fixture;
        writeGate();
        Document& document = fixture.openLevel("level.scene.json");
        const std::string original = fixture.getSceneText();
        fixture.setProperty("g/lamp", "light.range", "3");
        fixture.runOperation("remove", "'nodes':['moth','switch']");
        Document& gate = fixture.openLevel("gate.prefab.json");
        fixture.runOperation("make-prefab", "'node':'frame','file':'frame.prefab.json'");

        // The level's undo stack refers to the old ids.
        fixture.openLevel("level.scene.json");
        document.undoStack().setIndex(0);
        COMPARE_TEXT(describeOverrides(fixture) + fixture.getPropertyJson("g/frame/lamp", "light.range"),
                     "9 5 linked 10");
        QVERIFY(!document.isModified());
        fixture.runOperation("save");
        gate.undo().value();
        COMPARE_TEXT(fixture.getSceneText(), original);
        // The level's file has the new ids, and the prefab's is saved with the old ones.
        saveDocument(gate).value();
        COMPARE_TEXT(describeSavedOverrides(fixture), "9 5 linked 1");
        gate.redo().value();
        COMPARE_TEXT(describeOverrides(fixture), "9 5 linked 1");
    }

    void keepOverridesOfAppliedNodes()
    {
        DocumentFixture fixture;
        DocumentFixture::writeNodes("inner.prefab.json", "");
        DocumentFixture::writeNodes("outer.prefab.json",
                                    "{'id':'i','prefab':'inner.prefab.json'},{'id':'flag','parent':'i'}");
        DocumentFixture::writeNodes("level.scene.json",
                                    "{'id':'o','prefab':'outer.prefab.json','overrides':{'flag':{'name':'Red'}}}");
        QCOMPARE(runDiorama({"edit", "outer.prefab.json"}, toDoubleQuoted("{'op':'apply','nodes':['flag']}")).status,
                 0);
        fixture.openLevel("level.scene.json");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("o/i/flag", "name"), "'Red'");
    }

    void keepOrphanOfDeletedNode()
    {
        DocumentFixture fixture;
        DocumentFixture::writeNodes("inner.prefab.json", "{'id':'lamp'}");
        DocumentFixture::writeNodes("outer.prefab.json", "{'id':'i','prefab':'inner.prefab.json'}");
        fixture.createLevel("{'id':'o','prefab':'outer.prefab.json','overrides':{'lamp':{'name':'Red'}}}");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "orphan");
    }

    void addressRenamedTypeByEitherName()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'monster':{"
                                                  "'renamedFrom':'enemy','fields':{'health':{'type':'integer'}}}}}"));
        DocumentFixture::writeNodes(
            "a.prefab.json",
            "{'id':'old','components':[{'type':'enemy'}]},{'id':'new','components':[{'type':'monster'}]}");
        fixture.createLevel(
            "{'id':'a','prefab':'a.prefab.json','overrides':{'new':{'enemy.health':3}}},{'id':'b','components':"
            "[{'type':'enemy'}]},"
            "{'id':'c','prefab':'a.prefab.json','overrides':{'new':{'removedComponents':['enemy']}}}");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("a/new", "monster.health"), "3");
        QVERIFY(fixture.getNode("c/new").components().empty());
        fixture.runOperation("set", "'nodes':['a/old','a/new','b'],'property':'monster.health','value':5");
        fixture.runOperation("save");
        reloadDocument(fixture.document()).value();
        COMPARE_TEXT(fixture.getPropertyJson("a/old", "enemy.health") +
                         fixture.getPropertyJson("a/new", "enemy.health") +
                         fixture.getPropertyJson("b", "enemy.health"),
                     "555");
        fixture.runOperation("revert", "'nodes':['a/old'],'property':'monster.health'");
        COMPARE_TEXT(fixture.getPropertyJson("a/old", "monster.health"), "0");
    }

    void matchModelNodesWithDuplicateNames()
    {
        DocumentFixture fixture;
        writeModel(createPlank(0, -5) + "," + createPlank(0, 1) + "," + createPlank(1, 5), "0,1,2");
        fixture.createLevel("{'id':'f','prefab':'m.gltf'}");
        fixture.setProperty(fixture.getNode("f").child(1).id(), "visible", "false");
        fixture.runOperation("save");

        writeModel(createPlank(1, 5) + "," + createPlank(0, -5) + "," + createPlank(0, 9) + "," + createPlank(0, 1),
                   "0,1,2,3");
        COMPARE_TEXT(listHiddenPositions(), "1 "); // reordered, and one added
        writeModel(createPlank(0, 1), "0");
        COMPARE_TEXT(listHiddenPositions(), "1 "); // the name has become unique
        writeModel(createPlank(0, -5) + "," + createPlank(0, 2) + "," + createPlank(1, 5), "0,1,2");
        COMPARE_TEXT(listHiddenPositions(), "2 "); // moved
        writeModel(createPlank(0, -5) + "," + createPlank(1, 5), "0,1");
        COMPARE_TEXT(listHiddenPositions(), ""); // deleted
        QCOMPARE(runDiorama({"check", "level.scene.json"}).status, 1);

        writeModel(createPlank(0, 1) + "," + createPlank(1, 5) + "," + createPlank(0, -5), "0,1,2");
        QVERIFY(reloadChangedFiles(fixture.workspace()).empty());
        QVERIFY(!fixture.getNode("f").child(0).visible() && fixture.getNode("f").child(1).visible());
    }

    void warnWhenUniqueModelNameRepeats()
    {
        DocumentFixture fixture;
        writeModel(createPlank(0, 3) + "," + createPlank(0, 4), "0,1");
        fixture.createLevel("{'id':'f','prefab':'m.gltf','overrides':{'Plank':{'visible':false}}}");
        COMPARE_TEXT(listHiddenPositions(), "3 ");
        VERIFY_CONTAINS(fixture.describeDiagnostics(),
                        "warning: node \"f\": several nodes of the model could be the former \"f/Plank\"");
    }

    void matchMeshesWithDuplicateNames()
    {
        DocumentFixture fixture;
        writeModel("{'name':'Wide','mesh':1}", "0", "A0 A1");
        fixture.createLevel("{'id':'f','prefab':'m.gltf'}");
        fixture.runOperation("unpack", "'nodes':['f']");
        for (const char* meshes : {"A1 A0", "B0 A1"}) {
            writeModel("{'name':'Wide','mesh':0}", "0", meshes);
            QVERIFY(reloadChangedFiles(fixture.workspace()).empty());
            COMPARE_TEXT(fixture.describeDiagnostics(), "");
            QCOMPARE(fixture.getNode("f").worldBounds().max.x, 2.0F);
        }
    }
};

DIORAMA_TEST(RefactoringTest)

} // namespace diorama

#include "RefactoringTest.moc"
