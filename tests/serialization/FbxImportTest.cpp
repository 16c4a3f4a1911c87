#include "model/features/camera/CameraComponent.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/features/rig/RigComponents.h"
#include "serialization/import/ModelReader.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"

#include <glm/gtc/type_ptr.hpp>
#include <random>

namespace diorama {

class FbxImportTest : public QObject {
    Q_OBJECT

    /// An ASCII file in metres at 24 frames a second, with a triangle as the geometry 1.
    static std::string formatFbx(const std::string& objects, const std::string& connections)
    {
        return toDoubleQuoted("FBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\nP: "
                              "'UnitScaleFactor','double','','',100\nP: 'TimeMode','enum','','',11\n}\n}\n"
                              "Objects: {\nGeometry: 1,'Geometry::Triangle','Mesh' {\nVertices: *9 {\na: "
                              "0,0,0,1,0,0,0,1,0\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n" +
                              objects + "}\nConnections: {\n" + connections + "}\n");
    }

    /// `header` is such as `Model: 2,'Model::Door','Mesh'`.
    static std::string formatObject(const std::string& header, const std::map<std::string, std::string>& properties,
                                    const std::string& records = {})
    {
        std::string text = header + " {\nProperties70: {\n";
        for (const auto& [name, value] : properties)
            text += std::format("P: '{}','{}','','',{}\n", name, value.contains(',') ? "Vector3D" : "double", value);
        return text + "}\n" + records + "}\n";
    }

    /// A take in which `channel` of `property` of the object `id` goes linearly from 0 to `end` in one second.
    static std::pair<std::string, std::string> formatTake(int id, const std::string& property,
                                                          const std::string& channel, int end)
    {
        return {std::format("AnimationStack: 90,'AnimStack::Open','' {{\n}}\nAnimationLayer: 91,'AnimLayer::Base','' "
                            "{{\n}}\nAnimationCurveNode: 92,'AnimCurveNode::R','' {{\n}}\n"
                            "AnimationCurve: 93,'AnimCurve::','' {{\nKeyTime: *2 {{\na: "
                            "0,46186158000\n}}\nKeyValueFloat: *2 {{\na: 0,{}\n}}\n}}\n",
                            end),
                std::format("C: 'OO',91,90\nC: 'OO',92,91\nC: 'OP',92,{},'{}'\nC: 'OP',93,92,'d|{}'\n", id, property,
                            channel)};
    }

    static std::string formatDoor()
    {
        const auto [take, connections] = formatTake(2, "Lcl Rotation", "Y", 90);
        return formatFbx(
            formatObject("Model: 2,'Model::Door','Mesh'", {{"RotationPivot", "1,0,0"}, {"Lcl Translation", "0,0,5"}}) +
                take,
            "C: 'OO',2,0\nC: 'OO',1,2\n" + connections);
    }

    static void linkFbx(DocumentFixture& fixture, const std::string& text, const std::string& overrides = "{}")
    {
        DocumentFixture::writeText("a.fbx", text);
        fixture.createLevel("{'id':'a','prefab':'a.fbx','overrides':" + overrides + "}");
    }

    static const Animation& getAnimation(DocumentFixture& fixture)
    {
        return fixture.scene()
            .assets()
            .load(animationAssets, fixture.getNode("a").component<AnimationComponent>()->source)
            .value()
            ->all.at(0);
    }

private slots:
    void composeTransformFromAllItsParts()
    {
        DocumentFixture fixture;
        linkFbx(fixture,
                formatFbx(formatObject("Model: 2,'Model::Table','Mesh'", {{"PostRotation", "0,90,0"},
                                                                          {"GeometricTranslation", "0,7,0"},
                                                                          {"Lcl Scaling", "2,3,4"}}) +
                              formatObject("Model: 3,'Model::Lamp','Mesh'", {{"Lcl Translation", "1,0,0"}}) +
                              formatObject("Model: 4,'Model::Hand','Mesh'",
                                           {{"Lcl Translation", "1,0,0"}, {"InheritType", "2"}, {"Visibility", "0"}}),
                          "C: 'OO',2,0\nC: 'OO',3,2\nC: 'OO',4,2\nC: 'OO',1,2\nC: 'OO',1,3\nC: 'OO',1,4\n"));
        COMPARE_NEAR(fixture.getWorldPoint("a/Table", {1, 0, 0}), {0, 21, 2});
        COMPARE_NEAR(fixture.getWorldPoint("a/Lamp", {0, 1, 0}), {0, 3, 2});
        COMPARE_NEAR(fixture.getWorldPoint("a/Hand", {0, 1, 0}), {0, 1, 2});
        QVERIFY(!fixture.getNode("a/Hand").visible());
    }

    void rotateAndAnimateAboutThePivot()
    {
        DocumentFixture fixture;
        linkFbx(fixture, formatDoor());
        const Animation::Channel& translation = getAnimation(fixture).channels.at(0);
        QCOMPARE(translation.times->values.size(), 25U);
        COMPARE_NEAR(glm::make_vec3(&translation.values->values.at(36)), {1 - std::sqrt(0.5F), 0, 5 + std::sqrt(0.5F)});
        fixture.setProperty("a/Door", "rotation", "[0,90,0]");
        fixture.runOperation("save");
        const NodeId copy = fixture.runOperation("duplicate", "'nodes':['a']").front();
        COMPARE_NEAR(fixture.getWorldPoint(copy + "/Door"), {1, 0, 6});
        DocumentFixture::writeText("copy.scene.json", DocumentFixture::readText("level.scene.json"));
        fixture.openLevel("copy.scene.json");
        COMPARE_NEAR(fixture.getWorldPoint("a/Door"), {1, 0, 6});
    }

    void keepTheMeaningOfOverridesWithoutPivot()
    {
        DocumentFixture fixture;
        linkFbx(fixture, formatDoor(), "{'Door':{'rotation':[0,90,0],'position.y':2}}");
        COMPARE_NEAR(fixture.getWorldPoint("a/Door", {1, 0, 0}), {0, 2, 4});
        DocumentFixture::writeNodes("house.prefab.json", "{'id':'door','prefab':'a.fbx'}");
        fixture.runOperation(
            "add", "'node':{'id':'b','prefab':'house.prefab.json','overrides':{'door/Door':{'position':[3,0,0]}}}");
        COMPARE_NEAR(fixture.getWorldPoint("b/door/Door"), {3, 0, 0});
    }

    void splitBlendShapeAtItsInBetweens()
    {
        DocumentFixture fixture;
        const auto formatShape = [](int id, int height) {
            return std::format("Geometry: {},'Geometry::Half','Shape' {{\nIndexes: *1 {{\na: 2\n}}\nVertices: *3 "
                               "{{\na: 0,{},0\n}}\nNormals: *3 {{\na: 0,0,0\n}}\n}}\n",
                               id, height);
        };
        const auto [take, connections] = formatTake(6, "DeformPercent", "DeformPercent", 100);
        linkFbx(
            fixture,
            formatFbx(formatObject("Model: 2,'Model::Face','Mesh'", {}) + formatShape(3, 4) + formatShape(4, 2) +
                          formatObject("Deformer: 5,'Deformer::Shapes','BlendShape'", {}) +
                          formatObject("Deformer: 6,'SubDeformer::Shapes.Smile','BlendShapeChannel'",
                                       {{"DeformPercent", "75"}}, "FullWeights: *2 {\na: 50,100\n}\n") +
                          take,
                      "C: 'OO',2,0\nC: 'OO',1,2\nC: 'OO',5,1\nC: 'OO',6,5\nC: 'OO',3,6\nC: 'OO',4,6\n" + connections));
        const Mesh& mesh = *fixture.getNode("a/Face").component<MeshComponent>()->mesh();
        COMPARE_TEXT(toJsonText(mesh.sourceData->extras), R"({"targetNames":["Half","Smile"]})");
        COMPARE_NEAR(mesh.bounds.max.y, 4);
        COMPARE_NEAR(glm::make_vec2(&getAnimation(fixture).channels.at(0).values->values.at(24)), {1, 0});
        fixture.runOperation("export", "'file':'a.glb'");
        validateGltf("a.glb", true);
    }

    void giveInstancesTheirOwnMaterials()
    {
        DocumentFixture fixture;
        linkFbx(fixture, formatFbx(formatObject("Model: 2,'Model::Red','Mesh'", {}) +
                                       formatObject("Model: 3,'Model::Glass','Mesh'", {}) +
                                       formatObject("Material: 4,'Material::Red',''", {{"DiffuseColor", "1,0,0"}}) +
                                       formatObject("Material: 5,'Material::Glass',''",
                                                    {{"DiffuseColor", "0,0,1"}, {"TransparencyFactor", "0.75"}}),
                                   "C: 'OO',2,0\nC: 'OO',3,0\nC: 'OO',1,2\nC: 'OO',1,3\nC: 'OO',4,2\nC: 'OO',5,3\n"));
        const auto getColor = [&](const char* id) {
            return fixture.getNode(id).component<MeshComponent>()->mesh()->primitives.at(0).material->baseColor;
        };
        COMPARE_NEAR(getColor("a/Red"), {1, 0, 0, 1});
        COMPARE_NEAR(getColor("a/Glass"), {0, 0, 1, 0.25F});
    }

    void computeFieldOfViewFromTheFilm()
    {
        DocumentFixture fixture;
        linkFbx(fixture,
                formatFbx(formatObject("Model: 2,'Model::View','Camera'", {}) +
                              formatObject("NodeAttribute: 3,'NodeAttribute::View','Camera'",
                                           {{"ApertureMode", "3"}, {"FilmHeight", "2"}, {"FocalLength", "25.4"}}),
                          "C: 'OO',2,0\nC: 'OO',3,2\n"));
        const Node& camera = fixture.getNode("a/View").child(0);
        COMPARE_NEAR(camera.component<CameraComponent>()->fovDegrees, 90);
        COMPARE_NEAR(fixture.getWorldPoint(camera.id(), {0, 0, -1}), {1, 0, 0});
    }

    void rejectCycleOfModels()
    {
        DocumentFixture fixture;
        linkFbx(fixture, formatFbx(formatObject("Model: 2,'Model::Loop','Mesh'", {}), "C: 'OO',2,0\nC: 'OO',2,2\n"));
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "a.fbx: \"Loop\" is its own ancestor");
    }

    void nameTheFileWhenItIsTruncated()
    {
        const DocumentFixture fixture;
        const std::string text = formatDoor();
        std::mt19937 random{1};
        for (int trial = 0; trial < 100; ++trial) {
            DocumentFixture::writeText("a.fbx", text.substr(0, random() % (text.size() - 2)));
            const Result<Model> model = readModel("a.fbx", ModelUse::Link);
            QVERIFY(!model);
            VERIFY_CONTAINS(model.error().message(), "a.fbx: ");
        }
    }
};

DIORAMA_TEST(FbxImportTest)

} // namespace diorama

#include "FbxImportTest.moc"
