#include "editor/workspace/DocumentLoader.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"

#include <QJsonArray>
#include <QMessageBox>

namespace diorama {

class ExportSafetyTest : public QObject {
    Q_OBJECT

    static void writeProject(const std::string& members)
    {
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1," + members + "}"));
    }

    static void writeEnemyProject(const std::string& extraMembers = {})
    {
        writeProject(extraMembers +
                     "'components':{'enemy':{'fields':{'health':{'type':'integer','default':100,'max':200},"
                     "'target':{'type':'node'},'loot':{'type':'asset'}}}}");
        DocumentFixture::writeNodes("knight.prefab.json", "{'id':'body','components':[{'type':'enemy'}]}");
    }

    static std::string createEnemy(const std::string& fields)
    {
        return "{'id':'a','components':[{'type':'enemy'," + fields + "}]}";
    }

private slots:
    void rejectExportUnlessForced_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("code");
        const auto addRow = [](const char* name, const std::string& nodes, const char* code) {
            QTest::newRow(name) << toQt(nodes) << code;
        };
        const std::string knight = "{'id':'k','prefab':'knight.prefab.json'";
        addRow("override out of range", knight + ",'overrides':{'body':{'enemy.health':250}}}", "orphan");
        addRow("missing parent", knight + "},{'id':'key','parent':'k/renamed'}", "orphan");
        addRow("value out of range", createEnemy("'health':250"), "invalid-value");
        addRow("misspelled field", createEnemy("'helth':3"), "misspelled-key");
        addRow("misspelled node key", "{'id':'a','postion':[1,2,3]}", "misspelled-key");
        addRow("missing reference", createEnemy("'target':'nobody'"), "missing-node");
        addRow("editor-only reference",
               "{'id':'g','editorOnly':true},{'id':'z','parent':'g'}," + createEnemy("'target':'z'"),
               "editor-only-node");
        addRow("broken spawnable", createEnemy("'loot':'broken.prefab.json'"), "unreadable-asset");
        addRow("missing prefab", "{'id':'a','prefab':'missing.prefab.json'}", "unreadable-asset");
        addRow("missing mesh", "{'id':'a','components':[{'type':'mesh','source':'missing.glb#A'}]}",
               "unreadable-asset");
        addRow("missing texture", "{'id':'a','components':[{'type':'mesh','texture':'missing.png'}]}",
               "unreadable-asset");
        addRow("damaged image", "{'id':'a','components':[{'type':'sprite','texture':'damaged.png'}]}", "damaged-image");
        addRow("overflow", "{'id':'a','scale':[1e30,1,1]},{'id':'b','parent':'a','scale':[1e30,1,1]}",
               "non-finite-transform");
    }

    void rejectExportUnlessForced()
    {
        const QFETCH(QString, nodes);
        const QFETCH(QString, code);
        const DocumentFixture fixture;
        writeEnemyProject();
        DocumentFixture::writeNodes("broken.prefab.json", "{'id':'a','prefab':'missing.glb'}");
        writeTexture("damaged.png");
        std::string image = DocumentFixture::readText("damaged.png");
        DocumentFixture::writeText("damaged.png", image.replace(image.find("IDAT") + 4, 6, 6, '\0'));
        DocumentFixture::writeNodes("a.scene.json", nodes.toStdString());

        const ProcessResult checkResult = runDiorama({"check", "a.scene.json", "--json"});
        QCOMPARE(checkResult.status, 1);
        VERIFY_CONTAINS(checkResult.output, toDoubleQuoted("'severity':'error','code':'" + code.toStdString() + "'"));
        for (const QString output : {"a.level", "a.glb"}) {
            const ProcessResult rejectedResult = runDiorama({"export", "a.scene.json", "-o", output});
            QCOMPARE(rejectedResult.status, 1);
            VERIFY_CONTAINS(rejectedResult.errors, "To fix it");
            QVERIFY(!QFile::exists(output));
            const ProcessResult forcedResult = runDiorama({"export", "a.scene.json", "-o", output, "--force"});
            QCOMPARE(forcedResult.status, 0);
            VERIFY_CONTAINS(forcedResult.errors, "To fix it");
            QCOMPARE(runDiorama({"dump", output}).status, 0);
        }
    }

    void printWarningsWithoutFailing()
    {
        const DocumentFixture fixture;
        writeEnemyProject();
        DocumentFixture::writeNodes(
            "a.scene.json",
            "{'id':'a','note':1,'components':[{'type':'enemey'},{'type':'text','font':'No Such Font'}]}");
        for (const QString line : {"check a.scene.json", "export a.scene.json -o a.level"}) {
            const ProcessResult result = runDiorama(line.split(' '));
            QCOMPARE(result.status, 0);
            for (const char* expected : {R"(did you mean "enemy")", "No Such Font", "note: the key is unknown"})
                VERIFY_CONTAINS(result.errors, expected);
        }
    }

    void ignoreErrorsOutsideTheExport()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel("{'id':'g','editorOnly':true,'components':[{'type':'enemy','health':250}]}," +
                            createEnemy("'target':'b'") + ",{'id':'b'}");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "250");
        fixture.runOperation("export", "'file':'a.level'");
        fixture.setProperty("g", "editorOnly", "false");
        fixture.runOperation("export", "'file':'a.level','nodes':['a']");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.level','nodes':['g']"), "250");
    }

    void retargetAndDiscardOrphans()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        fixture.createLevel(
            "{'id':'k','prefab':'knight.prefab.json','overrides':{'torso':{'enemy.health':7},'gone':{'name':'x'}}},"
            "{'id':'key','parent':'k/torso'},{'id':'flag','parent':'k/gone'}," +
            createEnemy("'target':'k/torso','health':250") +
            ",{'id':'b','components':[{'type':'enemy','target':'x'}]}");
        const std::string original = fixture.getSceneText();
        VERIFY_CONTAINS(fixture.runAndGetError("retarget", "'from':'k/body','to':'k'"), "exists");
        VERIFY_CONTAINS(fixture.runAndGetError("retarget", "'from':'k/typo','to':'k/body'"), "nothing refers");
        fixture.runOperation("retarget", "'from':'k/torso','to':'k/body'");
        COMPARE_TEXT(fixture.getPropertyJson("k/body", "enemy.health") + fixture.getChildIds("k/body") +
                         fixture.getPropertyJson("a", "enemy.target"),
                     "7key'k/body'");
        fixture.runOperation("discard-orphans", "'nodes':['k']");
        QVERIFY(!fixture.scene().find("flag"));
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "250");
        fixture.runOperation("discard-orphans");
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        QCOMPARE(fixture.undoIndex(), 3);
        fixture.document().undoStack().setIndex(0);
        COMPARE_TEXT(fixture.getSceneText(), original);
    }

    void exportReplacedMissingTexture()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText(
            "wall.obj", "mtllib wall.mtl\no Wall\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl A\nf 1/1 2/1 3/1\n");
        DocumentFixture::writeText("wall.mtl", "newmtl A\nmap_Kd missing.psd\n");
        writeTexture("brick.png");
        fixture.createLevel("{'id':'a','prefab':'wall.obj'}");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.gltf'"), "missing.psd");
        fixture.setProperty("a/Wall", "mesh.texture", "'brick.png'");
        fixture.runOperation("export", "'file':'a.gltf'");
        QCOMPARE(readGltfJson("a.gltf")["images"].toArray().size(), 1);
    }

    void requireExtensionsThatChangeTheImage()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'marker','visible':false}," + createCubeJson("a") +
                            ",{'id':'b','components':[{'type':'instancedMesh'}]}");
        fixture.runOperation("export", "'file':'a.gltf'");
        QVERIFY(!readGltfJson("a.gltf").contains("extensionsRequired"));
        fixture.setProperty("a", "visible", "false");
        fixture.setProperty("b", "instancedMesh.positions", "[[1,0,0]]");
        fixture.runOperation("export", "'file':'a.gltf'");
        QCOMPARE(readGltfJson("a.gltf")["extensionsRequired"].toArray(),
                 (QJsonArray{"EXT_mesh_gpu_instancing", "KHR_node_visibility"}));
    }

    void readOnlyAllowedDirectories()
    {
        DocumentFixture fixture;
        writeEnemyProject();
        writeTexture("../private.png");
        DocumentFixture::writeNodes("../kit/a.prefab.json",
                                    "{'id':'a','components':[{'type':'mesh','texture':'../private.png'}]}");
        std::filesystem::create_directory_symlink("../kit", "kit");
        fixture.createLevel(createEnemy("'loot':'kit/a.prefab.json'"));
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.level','force':true"),
                        "../kit/a.prefab.json is outside the project");
        writeEnemyProject("'assetDirectories':['../kit/'],");
        const std::string error = fixture.runAndGetError("export", "'file':'a.level'");
        VERIFY_CONTAINS(error, "../private.png is outside the project");
        QVERIFY(!error.contains("a.prefab.json"));
        writeEnemyProject("'assetDirectories':['..'],");
        fixture.runOperation("export", "'file':'a.level'");
    }

    void rejectOutputThatOverwritesInput()
    {
        const DocumentFixture fixture;
        writeEnemyProject();
        writeTexture("wall.png");
        writeRiggedModel("artist.gltf");
        DocumentFixture::writeText("notes.json", "{}");
        DocumentFixture::writeNodes("other.scene.json",
                                    "{'id':'a','components':[{'type':'mesh','texture':'wall.png'}]}");
        DocumentFixture::writeNodes("a.scene.json", createEnemy("'loot':'enemy.glb'"));
        for (int round = 0; round < 2; ++round) { // an earlier output may be replaced
            QCOMPARE(runDiorama({"export", "other.scene.json", "-o", "enemy.glb"}).status, 0);
            QCOMPARE(runDiorama({"render", "a.scene.json", "-o", "shot.png", "--size", "8x8"}).status, 0);
        }
        for (const QString line :
             {"export a.scene.json --force -o enemy.glb", "export a.scene.json --force -o artist.gltf",
              "edit a.scene.json -o wall.png", "edit a.scene.json -o diorama.project.json",
              "edit a.scene.json -o notes.json", "new --force diorama.project.json",
              "import artist.gltf --force -o notes.json", "merge a.scene.json a.scene.json a.scene.json -o wall.png",
              "render a.scene.json --size 8x8 -o wall.png"}) {
            const Path output = toPath(line.section(' ', -1));
            const std::string expected = DocumentFixture::readText(output);
            QVERIFY2(runDiorama(line.split(' ')).status == 1 && DocumentFixture::readText(output) == expected,
                     qPrintable(line));
        }
        for (const char* file : {"a.material.json", "sub/diorama.project.json"})
            QCOMPARE(runDiorama({"edit", "a.scene.json"},
                                toDoubleQuoted("{'op':'make-prefab','node':'a','file':'" + std::string{file} + "'}"))
                         .status,
                     1);
    }

    void rejectPresetWithOutputPathCollision()
    {
        const DocumentFixture fixture;
        writeProject("'exports':{'Name':{'file':'out/{name}.level'},'Path':{'file':'out/{path}.level'}}");
        DocumentFixture::writeNodes("act1/intro.scene.json", "");
        DocumentFixture::writeNodes("act2/intro.scene.json", "");
        for (const QString line : {"export act1/intro.scene.json --preset Name", "check diorama.project.json"}) {
            const ProcessResult result = runDiorama(line.split(' '));
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "act2/intro.scene.json to out/intro.level");
        }
        QCOMPARE(runDiorama({"export", "act2/intro.scene.json", "--preset", "Path"}).status, 0);
        QVERIFY(QFile::exists("out/act2/intro.level"));
    }

    void confirmUnsafeExportInWindow()
    {
        Window window{""};
        writeTexture("../kit/a.png");
        window.fixture.runOperation(
            "add", "'node':{'components':[{'type':'mesh','texture':'../kit/a.png'},{'type':'door','opens':'x'}]}");
        const auto exportWithAnswers = [&](const QStringList& answers) {
            acceptNextFileDialog("a.level");
            answerMessageBoxes(answers);
            window.triggerAction("export");
        };
        exportWithAnswers({"Allow and Export", "Cancel"});
        VERIFY_CONTAINS(DocumentFixture::readText("diorama.project.json"), R"("assetDirectories": ["../kit"])");
        QVERIFY(!QFile::exists("a.level"));
        exportWithAnswers({"Export Anyway"});
        QVERIFY(QFile::exists("a.level"));
    }
};

DIORAMA_TEST(ExportSafetyTest)

} // namespace diorama

#include "ExportSafetyTest.moc"
