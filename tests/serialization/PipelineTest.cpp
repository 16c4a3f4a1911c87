#include "serialization/scene/Schemas.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include <QImage>

namespace diorama {

/// Model import, and export to other engines.
class PipelineTest : public QObject {
    Q_OBJECT

    static glm::vec3 getBoundsCorner(const QJsonValue& bounds, const char* key)
    {
        return {bounds[key][0].toDouble(), bounds[key][1].toDouble(), bounds[key][2].toDouble()};
    }

    static std::string getNodeId(const QJsonObject& file, const QJsonValue& index)
    {
        return file["nodes"][index.toInt()]["extras"]["diorama"]["id"].toString().toStdString();
    }

    static void writeObj(const Path& file, const std::string& texture)
    {
        DocumentFixture::writeText(
            file,
            "mtllib wall.mtl\no Wall\nv 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nvt 0 0\nusemtl Brick\nf 1/1 2/1 3/1 4/1\n");
        DocumentFixture::writeText(file.parent_path() / "wall.mtl",
                                   "newmtl Brick\nKd 0.8 0.8 0.8\nmap_Kd " + texture + '\n');
    }

private slots:
    void exportSkinAndAnimationsPerInstance()
    {
        DocumentFixture fixture;
        writeRiggedModel("kit/hero.gltf");
        fixture.createLevel(
            "{'id':'one','prefab':'kit/hero.gltf'},{'id':'two','prefab':'kit/hero.gltf','position':[10,0,0]}");
        COMPARE_NEAR(fixture.getNode("two").worldBounds().max, {13, 4, 0});

        fixture.runOperation("export", "'file':'out.gltf'");
        const QJsonObject report = validateGltf("out.gltf", true);
        COMPARE_NEAR(getBoundsCorner(report["posed"]["bounds"], "max"), {13, 4, 0});
        COMPARE_NEAR(getBoundsCorner(report["bounds"], "max"), {12, 3, 0});
        const QJsonObject file = readGltfJson("out.gltf");
        QCOMPARE(file["meshes"].toArray().size(), 1);
        COMPARE_TEXT(getNodeId(file, file["skins"][1]["joints"][1]), "two/Arm");
        const QJsonValue channels = file["animations"][1]["channels"];
        COMPARE_TEXT(getNodeId(file, channels[0]["target"]["node"]) + ' ' +
                         getNodeId(file, channels[1]["target"]["node"]),
                     "two/Arm two/Body");
        QCOMPARE(channels[2]["target"]["extensions"]["KHR_animation_pointer"]["pointer"].toString(),
                 "/materials/0/pbrMetallicRoughness/baseColorFactor");
    }

    void keepImportedRigAndExtensionsAfterSourceDeletion()
    {
        DocumentFixture fixture;
        writeRiggedModel("kit/hero.gltf");
        const ProcessResult importResult = runDiorama({"import", "kit/hero.gltf", "-o", "hero.scene.json"});
        COMPARE_TEXT(importResult.errors, "");
        std::filesystem::remove_all("kit");
        fixture.openLevel("hero.scene.json");
        COMPARE_NEAR(fixture.scene().root().worldBounds().max, {3, 4, 0});
        fixture.runOperation("export", "'file':'out.gltf'");
        const QJsonObject report = validateGltf("out.gltf", true);
        COMPARE_NEAR(
            glm::vec3{report["skins"].toDouble(), report["animations"].toDouble(), report["textures"].toDouble()},
            {1, 1, 1});
        const QJsonObject file = readGltfJson("out.gltf");
        QCOMPARE(file["animations"][0]["channels"].toArray().size(), 3);
        QCOMPARE(file["materials"][0]["extensions"]["KHR_materials_clearcoat"]["clearcoatFactor"].toInt(), 1);
        QCOMPARE(file["extensions"]["KHR_materials_variants"]["variants"][0]["name"].toString(), "Night");
        QCOMPARE(file["meshes"][0]["extras"]["targetNames"][0].toString(), "Wide");
        QCOMPARE(file.value("scenes")[0]["extras"]["act"].toInt(), 2);
    }

    void exportViewportPose()
    {
        DocumentFixture fixture;
        writeRiggedModel("kit/hero.gltf");
        fixture.createLevel("{'id':'one','prefab':'kit/"
                            "hero.gltf','overrides':{'Body':{'position':[0,0,5]},'Arm':{'position':[7,7,7]}}}");
        fixture.runOperation("export", "'file':'out.glb'");
        COMPARE_NEAR(getBoundsCorner(validateGltf("out.glb", true).value("posed")["bounds"], "max"),
                     fixture.getNode("one").worldBounds().max);

        fixture.runOperation("remove", "'nodes':['one/Arm']");
        fixture.runOperation("save");
        QCOMPARE(runDiorama({"export", "level.scene.json", "-o", "out.glb"}).status, 1);
        VERIFY_CONTAINS(runDiorama({"export", "level.scene.json", "-o", "out.glb", "--force"}).errors,
                        "lacks its joints");
        COMPARE_NEAR(getBoundsCorner(validateGltf("out.glb", true)["bounds"], "max"), {3, 4, 5});
    }

    void findObjTextureByName()
    {
        DocumentFixture fixture;
        writeObj("kit/models/wall.obj", R"(C:\Users\artist\Brick.BMP)");
        writeTexture("kit/textures/red.png");
        QVERIFY(QImage{"kit/textures/red.png"}.save("kit/textures/brick.bmp"));
        fixture.createLevel("{'id':'one','prefab':'kit/models/wall.obj'}");
        COMPARE_TEXT(fixture.getChildIds("one") + fixture.describeDiagnostics(), "one/Wall");
        fixture.runOperation("export", "'file':'out.glb'");
        const QJsonObject report = validateGltf("out.glb");
        COMPARE_NEAR(
            glm::vec3{report["triangles"].toDouble(), report["area"].toDouble(), report["textures"].toDouble()},
            {2, 6, 1});
    }

    void parseObjFormattingVariants()
    {
        const std::string face = "v 5 5 5\nf 1 2 3";
        for (const std::string& text :
             {"v 0 0 0\nv 1 0 0\nv 0 .5 +.5\n" + face, "v 0 0 0\n\t v 1 0 0\nv 0 0.5 0.5 # third\n" + face + " # tri\n",
              "\xef\xbb\xbfv 0 0 0\r\nv 1 0 0\r\n\r\nv 0 5e-1 0.5\r\n" + face}) {
            DocumentFixture fixture;
            DocumentFixture::writeText("a.obj", text);
            fixture.createLevel("{'id':'one','prefab':'a.obj'}");
            COMPARE_NEAR(fixture.getNode("one").worldBounds().max, {1, 0.5, 0.5});
        }
        const DocumentFixture fixture;
        DocumentFixture::writeText("wide.obj", std::string{"\xff\xfev\0 \0", 6});
        VERIFY_CONTAINS(runDiorama({"import", "wide.obj", "-o", "a.scene.json"}).errors, "wide.obj: this is not UTF-8");
    }

    void keepObjTextureTiling()
    {
        DocumentFixture fixture;
        writeObj("wall.obj", "-s 4 2 1 -o 0.5 0 0 red.png");
        writeTexture("red.png");
        fixture.createLevel("{'id':'one','prefab':'wall.obj'}");
        fixture.runOperation("export", "'file':'out.gltf'");
        VERIFY_CONTAINS(DocumentFixture::readText("out.gltf"), toDoubleQuoted("'offset':[0.5,-1]"));
        VERIFY_CONTAINS(DocumentFixture::readText("out.gltf"), toDoubleQuoted("'scale':[4,2]"));
    }

    void reportTruncatedTexture()
    {
        DocumentFixture fixture;
        writeTexture("red.png");
        DocumentFixture::writeText("cut.png", DocumentFixture::readText("red.png").substr(0, 50));
        fixture.createLevel("{'id':'a','components':[{'type':'mesh','texture':'cut.png'}]}");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "truncated at byte 50");
    }

    void exportThroughDanglingSymlink()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a"));
        std::filesystem::create_directory("game");
        std::filesystem::create_symlink("game/a.glb", "a.glb");
        fixture.runOperation("export", "'file':'a.glb'");
        QVERIFY(std::filesystem::is_symlink("a.glb") && std::filesystem::exists("game/a.glb"));
    }

    void rejectModelTexturesOutsideProject()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("../secret.png");
        writeObj("wall.obj", "../secret.png");
        VERIFY_CONTAINS(runDiorama({"import", "wall.obj", "-o", "a.scene.json"}).errors, "a texture is left out");
        QCOMPARE(runDiorama({"export", "a.scene.json", "-o", "a.glb"}).status, 0);
        QCOMPARE(validateGltf("a.glb")["textures"].toInt(), 0);

        std::filesystem::create_symlink("../secret.png", "secret.png");
        fixture.createLevel("{'id':'one','prefab':'wall.obj'}");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'b.glb'"), "is outside");
    }

    void writeGltfTexturesWithoutOverwriting()
    {
        DocumentFixture fixture;
        std::vector<std::string> nodes;
        for (const std::string name : {"a b.png", "100%.png", "a%20b.png"}) {
            writeTexture(name);
            nodes.push_back("{'id':'n" + std::to_string(nodes.size()) + "','components':[{'type':'mesh','texture':'" +
                            name + "'}]}");
        }
        fixture.createLevel(join(nodes, ","));
        const auto exportAndListImageUris = [&](const std::string& file) {
            fixture.runOperation("export", "'file':'" + file + "'");
            validateGltf(toQt(file));
            QStringList uris;
            for (const QJsonValue image : readGltfJson(toQt(file))["images"].toArray())
                uris << image["uri"].toString();
            return uris;
        };
        std::filesystem::create_directory("out");
        QCOMPARE(exportAndListImageUris("out/a.gltf"), (QStringList{"a%20b.png", "100%25.png", "a%2520b.png"}));
        DocumentFixture::writeText("out/a b.png", "somebody's file");
        QVERIFY(exportAndListImageUris("out/a.gltf").front().size() > 9);
        COMPARE_TEXT(DocumentFixture::readText("out/a b.png"), "somebody's file");
    }

    void exportSelectionAtWorldTransform()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1,'exports':{'Part':{'file':"
                                                  "'out/{name}.glb','selection':true}}}"));
        fixture.createLevel(createCubeJson("a", "'position':[5,0,0]") + "," +
                            createCubeJson("b", "'parent':'a','position':[0,2,0]") +
                            ",{'id':'lost','prefab':'gone.prefab.json'}");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'preset':'Part'"), "nothing is selected");
        fixture.runOperation("select", "'nodes':['b']");
        fixture.runOperation("export", "'preset':'Part'");
        const QJsonObject report = validateGltf("out/level.glb");
        QCOMPARE(report["triangles"].toInt(), 12);
        COMPARE_NEAR(getBoundsCorner(report["bounds"], "min"), {4.5F, 1.5F, -0.5F});
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.level','nodes':['lost']"), "gone.prefab.json");
        QCOMPARE(runDiorama({"export", "level.scene.json", "-o", "b.level", "--nodes", "b"}).status, 0);
        QCOMPARE(std::ranges::count(runDiorama({"dump", "b.level"}).output, '\n'), 3);
    }

    void reportAndKeepComponentsUnsupportedByGltf()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", "{'id':'hud','components':[{'type':'canvas'},{'type':'mask'}]}");
        const ProcessResult result = runDiorama({"export", "a.scene.json", "-o", "a.gltf"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.errors, "only in extras: canvas, mask");
        QCOMPARE(readGltfJson("a.gltf").value("nodes")[1]["extras"]["diorama"]["components"][0]["size"][0].toInt(),
                 1280);
    }

    void validateFilesAgainstCurrentSchemas()
    {
        const DocumentFixture fixture;
        const QString schemas = DIORAMA_SOURCE "/resources/schemas/";
        for (const QString kind : {"scene", "material", "project"})
            QVERIFY2(runDiorama({"schema", kind}).output ==
                         DocumentFixture::readText(toPath(schemas + kind + ".schema.json")),
                     "run scripts/generate");
        std::map<QString, QStringList> files{{"project", {DIORAMA_SOURCE "/tests/fuzz/seeds/project-door.json"}}};
        for (const auto& entry : std::filesystem::recursive_directory_iterator{DIORAMA_SOURCE "/resources/examples"})
            if (entry.path().extension() == ".json")
                files[entry.path().stem().extension().string() == ".prefab"
                          ? "scene"
                          : toQt(entry.path().stem().extension()).mid(1)]
                    << toQt(entry.path());
        for (const auto& [kind, names] : files) {
            const ProcessResult result = runTool(QStringList{"schema-check", schemas + kind + ".schema.json"} + names);
            QVERIFY2(result.status == 0, (result.output + result.errors).c_str());
        }
        DocumentFixture::writeProject();
        DocumentFixture::writeText("own.json",
                                   runDiorama({"schema", "scene", "--project", "diorama.project.json"}).output);
        DocumentFixture::writeNodes("bad.scene.json", "{'id':'a','components':[{'type':'door','speed':-1}]}");
        VERIFY_CONTAINS(runTool({"schema-check", "own.json", "bad.scene.json"}).output, "/nodes/1/components/0/speed");
    }
};

DIORAMA_TEST(PipelineTest)

} // namespace diorama

#include "PipelineTest.moc"
