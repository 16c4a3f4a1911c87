#include "editor/widgets/Images.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/scene/Traversal.h"
#include "serialization/import/Import.h"
#include "serialization/scene/SceneWriter.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/RandomEdits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace diorama {

class GltfTest : public QObject {
    Q_OBJECT

    /// Empty if each exported node has the world matrix of the scene's node with its id, and none is missing.
    static std::string describeWorldMatrixMismatch(DocumentFixture& fixture, const QJsonObject& report)
    {
        std::size_t matchedNodeCount = 0;
        for (const QJsonValue node : report["nodeList"].toArray()) {
            const QString id = node["extras"]["diorama"]["id"].toString();
            if (id.isEmpty()) continue;
            glm::mat4 world{};
            for (int i = 0; i < 16; ++i)
                world[i / 4][i % 4] = static_cast<float>(node["world"][i].toDouble());
            if (const std::string difference =
                    describeMismatch(world, fixture.getNode(id.toStdString()).worldTransform(), 1e-3F);
                !difference.empty())
                return id.toStdString() + difference;
            ++matchedNodeCount;
        }
        return matchedNodeCount == fixture.scene().nodeCount() ? "" : "nodes are missing";
    }

    /// Writes one textured triangle with an embedded buffer.
    static void writeTriangle(const Path& file, const std::string& nodes, const std::string& image = "a%20b.png",
                              const std::string& extraMembers = {})
    {
        const std::array<float, 15> numbers{0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0, 1};
        const std::string data =
            QByteArray{reinterpret_cast<const char*>(numbers.data()), sizeof numbers}.toBase64().toStdString();
        DocumentFixture::writeText(
            file, toDoubleQuoted(
                      "{'asset':{'version':'2.0'}," + extraMembers + "'scenes':[{'nodes':[0]}],\n'nodes':[" + nodes +
                      "],\n'meshes':[{'name':'Tri','primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'"
                      "material':0}]}],"
                      "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],'textures':[{'"
                      "source':0}],'images':[{'uri':'" +
                      image +
                      "'}],"
                      "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},{'bufferView':"
                      "0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'}],"
                      "'bufferViews':[{'buffer':0,'byteLength':60}],'buffers':[{'byteLength':60,'uri':'data:"
                      "application/octet-stream;base64," +
                      data + "'}]}"));
    }

private slots:
    void exportLightsColorsAndCamerasInGltfUnits()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            "{'id':'a','components':[{'type':'light','kind':'spot','intensity':100,'cone':60,'color':[0.5,0.5,"
            "0.5]},{'type':'camera','projection':'orthographic','height':10}]},"
            "{'id':'b','components':[{'type':'camera','fov':60}]}");
        fixture.runOperation("export", "'file':'out.gltf'");
        validateGltf("out.gltf");
        const QJsonObject file = readGltfJson("out.gltf");
        const QJsonValue light = file["extensions"]["KHR_lights_punctual"]["lights"][0];
        COMPARE_NEAR(glm::vec3{light["intensity"].toDouble(), light["spot"]["outerConeAngle"].toDouble(),
                               light["color"][0].toDouble()},
                     {100, 0.523599F, 0.21404F}, 1e-5F);
        COMPARE_NEAR(glm::vec2{file["cameras"][0]["orthographic"]["ymag"].toDouble(),
                               file["cameras"][1]["perspective"]["yfov"].toDouble()},
                     {5, 1.047198F}, 1e-5F);
    }

    void exportMirroredAndSkewedNodesWithSharedMesh()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("plain") + "," + createCubeJson("mirrored", "'scale':[-1,1,1]") + "," +
                            createCubeJson("skewed", "'skew':[30,0,10,0],'rotation':[10,20,30],'origin':[1,0,0]") +
                            "," + createCubeJson("child", "'parent':'skewed','position':[1,2,3]") + "," +
                            createCubeJson("upright", "'parent':'skewed','inherit':'position'"));
        fixture.runOperation("export", "'file':'out.gltf'");
        const QJsonObject report = validateGltf("out.gltf");
        COMPARE_TEXT(describeWorldMatrixMismatch(fixture, report), "");
        COMPARE_NEAR(static_cast<float>(report["volume"].toDouble()), 5.0F);
        QCOMPARE(readGltfJson("out.gltf")["meshes"].toArray().size(), 1);
    }

    void exportWorldMatricesOfRandomLevels()
    {
        for (unsigned seed = 0; seed < 3; ++seed) {
            DocumentFixture fixture;
            fixture.createLevel(createCubeJson("a"));
            RandomEdits edits{fixture, seed};
            for (int step = 0; step < 150; ++step)
                edits.applyRandomEdit();
            fixture.runOperation("export", "'file':'out.glb'");
            COMPARE_TEXT(describeWorldMatrixMismatch(fixture, validateGltf("out.glb")), "");
            fixture.runOperation("export", "'file':'again.glb'");
            QVERIFY(DocumentFixture::readText("out.glb") == DocumentFixture::readText("again.glb"));
        }
    }

    void preserveNamesAndValuesOnExport()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        fixture.createLevel(
            "{'id':'a','name':'Tür.01','layer':'Props','components':[{'type':'door','speed':7,'opens':'b','"
            "keys':['a','b']},{'type':'collider'}]},{'id':'b','name':'a/b=c'},{'id':'c','name':'門'},"
            "{'id':'d','name':'Box'},{'id':'e','name':'Box'},{'id':'note','editorOnly':true}");
        fixture.runOperation("export", "'file':'out.glb'");
        const QJsonArray nodes = validateGltf("out.glb")["nodeList"].toArray();
        QStringList names;
        for (const QJsonValue node : nodes)
            names << node["name"].toString();
        QCOMPARE(names.mid(1), (QStringList{"Tür.01", "a/b=c", "門", "Box", "Box"}));
        const QJsonValue extras = nodes[1]["extras"]["diorama"];
        COMPARE_TEXT(
            QJsonDocument{extras["components"][0].toObject()}.toJson(QJsonDocument::Compact).toStdString(),
            toDoubleQuoted("{'enabled':true,'keys':['a','b'],'label':'','open':false,'opens':'b','sound':'','speed':7,'"
                           "type':'door'}"));
        QCOMPARE(extras["components"][1]["shape"].toString(), "box");
        QCOMPARE(extras["layer"].toString(), "Props");
    }

    void deduplicateVertexData()
    {
        DocumentFixture fixture;
        DocumentFixture::writeNodes("box.prefab.json", createCubeJson("box"));
        fixture.createLevel("{'id':'one','prefab':'box.prefab.json'}");
        fixture.runOperation("array", "'nodes':['one'],'count':100,'offset':[2,0,0]");
        fixture.setProperty("one/box", "mesh.color", "[1,0,0]");
        fixture.runOperation("export", "'file':'out.gltf'");
        QCOMPARE(validateGltf("out.gltf")["triangles"].toInt(), 1200);
        QCOMPARE(readGltfJson("out.gltf")["accessors"].toArray().size(), 4);
    }

    void exportInstancesAndMaterialFiles()
    {
        DocumentFixture fixture;
        writeTexture("red.png");
        DocumentFixture::writeText(
            "paint.material.json",
            toDoubleQuoted(
                "{'format':'diorama-material','version':1,'texture':'red.png','roughness':0.25,'metallic':1}"));
        fixture.createLevel(
            "{'id':'many','components':[{'type':'instancedMesh','material':'paint.material.json','metallic':0."
            "5,'positions':[[0,0,0],[4,0,0]],'scales':[[2,2,2]],'colors':[[1,0,0]]}]}");
        fixture.runOperation("export", "'file':'out.gltf'");
        const QJsonObject report = validateGltf("out.gltf");
        COMPARE_NEAR(glm::vec3{report["volume"].toDouble(), report["bounds"]["max"][0].toDouble(),
                               report["textures"].toDouble()},
                     {9, 4.5F, 1});
        const QJsonValue material = readGltfJson("out.gltf")["materials"][0];
        QCOMPARE(material["name"].toString(), "paint");
        COMPARE_NEAR(glm::vec2{material["pbrMetallicRoughness"]["roughnessFactor"].toDouble(),
                               material["pbrMetallicRoughness"]["metallicFactor"].toDouble()},
                     {0.25F, 0.5F});
    }

    void exportImportedModelAfterSourceDeletion()
    {
        DocumentFixture fixture;
        for (const QString name : {"a b.png", "100%.png", "a%20b.png"}) {
            writeTexture(toPath(name));
            writeTriangle(
                "tri.gltf",
                "{'name':'Top','translation':[1,0,0],'children':[1]},{'name':'Leaf','mesh':0,'scale':[2,2,2]}",
                QUrl::toPercentEncoding(name).toStdString());
            QCOMPARE(runDiorama({"import", "tri.gltf", "-o", "tri.scene.json", "--force"}).status, 0);
            std::filesystem::remove(toPath(name));
            std::filesystem::remove("tri.gltf");
            QCOMPARE(runDiorama({"export", "tri.scene.json", "-o", "out.glb"}).status, 0);
            const QJsonObject report = validateGltf("out.glb");
            COMPARE_NEAR(glm::vec3{report["area"].toDouble(), report["bounds"]["max"][0].toDouble(),
                                   report["textures"].toDouble()},
                         {12, 5, 1});
            QCOMPARE(report["nodeList"][2]["name"].toString(), "Leaf");
        }
    }

    void keepOverridesWhenLinkedModelChanges()
    {
        DocumentFixture fixture;
        writeTexture("a b.png");
        writeTriangle("tri.gltf", "{'name':'Top','children':[1]},{'name':'Leaf','mesh':0}");
        fixture.createLevel("{'id':'one','prefab':'tri.gltf'}");
        fixture.setProperty("one/Leaf", "position.y", "5");
        VERIFY_CONTAINS(fixture.runAndGetError("apply", "'nodes':['one']"), "read-only");
        writeTriangle("tri.gltf",
                      "{'name':'Top','children':[1,2]},{'name':'New'},{'name':'Leaf','mesh':0,'translation':[7,0,0]}");
        QVERIFY(reloadChangedFiles(fixture.workspace()).empty());
        COMPARE_TEXT(fixture.getChildIds("one/Top"), "one/New,one/Leaf");
        COMPARE_NEAR(fixture.getWorldPoint("one/Leaf"), {7, 5, 0});
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'tri.gltf'"), "cannot be replaced");
    }

    void reportCauseOfInvalidModels()
    {
        const DocumentFixture fixture;
        const auto getImportError = [] {
            AssetLibrary assets;
            const Result<Model> model = importModel("bad.gltf", getRealPath("."), assets, {});
            return model ? "it was imported" : model.error().message();
        };
        writeTexture("a b.png");
        writeTriangle("bad.gltf", "{'mesh':4}");
        VERIFY_CONTAINS(getImportError(), "bad.gltf, line 2: \"mesh\": 4 is out of range");
        writeTriangle("bad.gltf", "{'children':[0]}");
        VERIFY_CONTAINS(getImportError(), "its own ancestor");
        writeTriangle("bad.gltf", "{'mesh':0}", "gone.png");
        VERIFY_CONTAINS(getImportError(), "gone.png");
        writeTriangle("bad.gltf", "{'mesh':0}", "../../outside.png");
        VERIFY_CONTAINS(getImportError(), "is outside");
        writeTriangle("bad.gltf", "{}", "a%20b.png", "'extensionsRequired':['EXT_unheard_of'],");
        VERIFY_CONTAINS(getImportError(), "EXT_unheard_of");
    }
};

DIORAMA_TEST(GltfTest)

} // namespace diorama

#include "GltfTest.moc"
