#include "editor/panels/inspector/ValueEditor.h"
#include "model/features/collider/ColliderComponent.h"
#include "model/features/mesh/MeshComponent.h"
#include "serialization/level/Level.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace diorama {

class ImportSettingsTest : public QObject {
    Q_OBJECT

    /// A quad without UVs, from the origin to (`size`, `size`, 0), whose material is DefaultMaterial.
    static void writeQuad(const Path& file, int size, const std::string& otherObjects = {})
    {
        DocumentFixture::writeText(
            file,
            std::format("v 0 0 0\nv {0} 0 0\nv {0} {0} 0\nv 0 {0} 0\no Quad\nf 1 2 3 4\n{1}", size, otherObjects));
    }

    static bool isRed(const QColor& color) { return color.red() > 150 && color.green() < 90; }

private slots:
    void applySettingsToEveryPlacement()
    {
        DocumentFixture fixture;
        writeQuad("kit/quad.obj", 200);
        DocumentFixture::writeText("red.material.json", R"({"format":"diorama-material","version":1,"color":[1,0,0]})");
        fixture.createLevel(
            "{'id':'a','prefab':'kit/quad.obj','overrides':{'Quad':{'name':'Kept'}}},{'id':'b','prefab':'kit/"
            "quad.obj','position':[10,0,0]}");
        fixture.runOperation("import-settings", "'file':'kit/"
                                                "quad.obj','scale':0.01,'pivot':'bottomCenter','collider':'box','"
                                                "materials':{'DefaultMaterial':'red.material.json'}");
        COMPARE_NEAR(fixture.getNode("b").worldBounds(), {{9, 0, 0}, {11, 2, 0}});
        COMPARE_NEAR(fixture.getNode("b").component<ColliderComponent>()->bounds(), {{-1, 0, 0}, {1, 2, 0}});
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getNode("a/Quad").name(), "Kept");
        fixture.runOperation("import-settings", "'file':'kit/quad.obj','upAxis':'z'");
        COMPARE_NEAR(fixture.getNode("a").worldBounds(), {{-1, 0, -1}, {1, 0, 1}});

        QCOMPARE(runDiorama({"move", "kit/quad.obj", "renamed.obj"}).status, 0);
        std::filesystem::rename("renamed.obj", "floor.obj");
        QCOMPARE(runDiorama({"move", "renamed.obj", "floor.obj"}).status, 0);
        QCOMPARE(runDiorama({"move", "red.material.json", "kit/paint.material.json"}).status, 0);
        QCOMPARE(runDiorama({"import", "floor.obj", "-o", "floor.scene.json"}).errors, std::string{});
        fixture.openLevel("floor.scene.json");
        COMPARE_NEAR(fixture.getNode("root").worldBounds(), {{-1, 0, -1}, {1, 0, 1}});
        COMPARE_NEAR(fixture.getNode("importTransform")
                         .child(0)
                         .component<MeshComponent>()
                         ->mesh()
                         ->primitives.at(0)
                         .material->baseColor,
                     {1, 0, 0, 1});
        DocumentFixture::writeText("floor.obj.import.json",
                                   "{\"format\":\"diorama-import\",\"version\":1,\n\"pivot\":\"top\"}");
        VERIFY_CONTAINS(runDiorama({"check", "level.scene.json"}).errors,
                        "floor.obj.import.json, line 2: \"pivot\": expected one of");
    }

    void turnNamedMeshesIntoColliders()
    {
        DocumentFixture fixture;
        writeQuad("quad.obj", 1, "o UCX_Quad\nf 1 2 3\no Step-col\nf 1 2 3\n");
        fixture.createLevel("{'id':'a','prefab':'quad.obj'}");
        QVERIFY(!fixture.getNode("a/Quad").component<ColliderComponent>());
        QVERIFY(fixture.getNode("a/UCX_Quad").component<ColliderComponent>() &&
                !fixture.getNode("a/UCX_Quad").visible());
        QVERIFY(fixture.getNode("a/Step-col").component<ColliderComponent>() &&
                fixture.getNode("a/Step-col").visible());
        fixture.runOperation("export", "'file':'a.gltf'");
        QVERIFY(!readGltfJson("a.gltf").contains("extensionsRequired"));
    }

    void offerToScaleAHugeModel()
    {
        Window window{createCubeJson("crate")};
        writeQuad("small.obj", 2);
        writeQuad("huge.obj", 150);
        auto* button = window.findChild<QPushButton*>("fixScale");
        window.fixture.runOperation("add", "'node':{'prefab':'small.obj'}");
        QVERIFY(!button->isVisible());
        window.fixture.runOperation("add", "'node':{'id':'fox','prefab':'huge.obj'}");
        QVERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
        COMPARE_NEAR(window.fixture.getNode("fox").worldBounds().max, {1.5F, 1.5F, 0});

        window.selectNodes({"fox/Quad"});
        window.triggerAction("importSettings");
        auto* dialog = window.findChild<QDialog*>();
        QTest::keyClick(dialog->findChild<ValueEditor*>("pivot")->findChild<QComboBox*>(), Qt::Key_Down);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        COMPARE_NEAR(window.fixture.getNode("fox").worldBounds().max, {0.75F, 0.75F, 0});
    }

    void drawAndExportCutOutsOnAMeshWithoutUvs()
    {
        Window window{""};
        DocumentFixture& fixture = window.fixture;
        writeQuad("quad.obj", 4);
        QImage image{2, 1, QImage::Format_ARGB32};
        image.fill(Qt::red);
        image.setPixelColor(1, 0, QColor{255, 0, 0, 0});
        QVERIFY(image.save("leaf.png"));
        fixture.runOperation("add", "'node':{'id':'a','components':[{'type':'mesh','source':'quad.obj','texture':'leaf."
                                    "png','unlit':true,'filter':'nearest'}]}");
        window.selectNodes({});
        QVERIFY(isRed(window.getColorAt({1.75, 2, 0})) && !isRed(window.getColorAt({2.25, 2, 0})));

        fixture.runOperation("export", "'file':'a.gltf'");
        const QJsonObject gltf = readGltfJson("a.gltf");
        QCOMPARE(gltf["materials"][0]["alphaMode"].toString(), "MASK");
        QCOMPARE(gltf["samplers"][0]["magFilter"].toInt(), Sampler::nearest);
        fixture.runOperation("export", "'file':'a.level'");
        const auto level = Level::load("a.level");
        const MeshComponent& mesh = *level->scene().find("a")->component<MeshComponent>();
        QVERIFY(mesh.materialOf(mesh.mesh()->primitives.at(0)).alphaMode == AlphaMode::Mask);
        QCOMPARE(mesh.mesh()->primitives.at(0).geometry->vertices().texCoords.size(), 1U);

        fixture.setProperty("a", "mesh.alphaMode", "'opaque'");
        QVERIFY(isRed(window.getColorAt({2.25, 2, 0})));
    }

    void importOwnExportWithItsComponents()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        DocumentFixture::writeText("kit.gltf",
                                   toDoubleQuoted("{'asset':{'version':'2.0','copyright':'CC-BY "
                                                  "Kit'},'scenes':[{'nodes':[0]}],'nodes':[{'name':'Key'}]}"));
        fixture.createLevel(
            "{'id':'kit','prefab':'kit.gltf'},{'id':'gate','name':'Gate','layer':'doors','components':[{'type':'mesh','"
            "color':[1,0,0]},{'type':'collider'},"
            "{'type':'door','speed':9,'opens':'kit/"
            "Key'}]},{'id':'grass','components':[{'type':'instancedMesh','positions':[[0,0,0],[1,0,0]]}]}");
        DocumentFixture::writeText("sounds/creak.wav", "creak");
        fixture.setProperty("gate", "door.sound", "'sounds/creak.wav'");
        fixture.setProperty("grass", "name", "'Grass-colonly'");
        std::filesystem::create_directories("export/levels");
        fixture.runOperation("export", "'file':'export/levels/a.glb'");
        QCOMPARE(runDiorama({"import", "export/levels/a.glb", "-o", "copy.scene.json"}).errors, std::string{});
        fixture.openLevel("copy.scene.json");
        COMPARE_TEXT(fixture.getPropertyJson("gate", "layer") + fixture.getPropertyJson("gate", "door.speed") +
                         fixture.getPropertyJson("gate", "mesh.source") +
                         fixture.getPropertyJson("grass", "instancedMesh.positions") +
                         fixture.getPropertyJson("kit", "importInfo.copyright"),
                     "'doors'9'builtin:cube'[[0,0,0],[1,0,0]]'CC-BY Kit'");
        COMPARE_TEXT(fixture.getPropertyJson("gate", "door.opens"), "'" + fixture.getChildIds("kit") + "'");
        COMPARE_TEXT(fixture.getPropertyJson("gate", "door.sound") + fixture.getPropertyJson("grass", "visible"),
                     "'sounds/creak.wav'true");
        fixture.runOperation("add", "'node':{'id':'linked','prefab':'export/levels/a.glb'}");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("linked/Gate", "door.opens"),
                     "'linked/Key'");
    }
};

DIORAMA_TEST(ImportSettingsTest)

} // namespace diorama

#include "ImportSettingsTest.moc"
