#include "model/features/mesh/MeshComponent.h"
#include "model/math/Triangulation.h"
#include "serialization/import/common/Pixels.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"

#include <QImage>
#include <random>

namespace diorama {

class ObjImportTest : public QObject {
    Q_OBJECT

    static constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n";

    static void writeImage(const QString& file, const QColor& left, const QColor& right)
    {
        QImage image{2, 1, QImage::Format_ARGB32};
        image.setPixelColor(0, 0, left);
        image.setPixelColor(1, 0, right);
        std::filesystem::create_directories(std::filesystem::absolute(file.toStdString()).parent_path());
        QVERIFY(image.save(file));
    }

    static const Primitive& getPrimitive(DocumentFixture& fixture, const std::string& id, std::size_t index = 0)
    {
        return fixture.getNode(id).component<MeshComponent>()->mesh()->primitives.at(index);
    }

    /// Links a triangle whose material has `statements`.
    static Material importMaterial(DocumentFixture& fixture, const std::string& statements)
    {
        DocumentFixture::writeText("kit/a.obj",
                                   std::string{"mtllib a.mtl\no Wall\n"} + triangle + "usemtl M\nf 1/1 2/2 3/3\n");
        DocumentFixture::writeText("kit/a.mtl", "newmtl M\n" + statements);
        fixture.createLevel("{'id':'a','prefab':'kit/a.obj'}");
        return *getPrimitive(fixture, "a/Wall").material;
    }

    static glm::vec4 getPixel(const Texture& texture, std::size_t index)
    {
        return Pixels::decode(texture.image->bytes).value().values.at(index);
    }

private slots:
    void triangulateConcavePolygons()
    {
        std::mt19937 random{1};
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<glm::vec3> corners;
            const int count = 4 + trial % 20;
            for (int index = 0; index < count; ++index) {
                const float angle = 6.2831853F * static_cast<float>(index) / static_cast<float>(count);
                corners.push_back(
                    std::uniform_real_distribution{0.1F, 1.0F}(random)*glm::vec3{std::cos(angle), 0, std::sin(angle)});
            }
            std::vector<std::uint32_t> indices;
            triangulatePolygon(corners, indices);
            QCOMPARE(indices.size(), (corners.size() - 2) * 3);
            double area = 0;
            for (const auto ids : indices | std::views::chunk(3))
                area +=
                    glm::length(computePolygonNormal(std::array{corners[ids[0]], corners[ids[1]], corners[ids[2]]}));
            QCOMPARE_LT(std::abs(area - glm::length(computePolygonNormal(corners))), 1e-5);
        }
    }

    void readTextAsExportersWriteIt()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText(
            "a.obj",
            "\xef\xbb\xbf  o Wall\r\nv\t.0 0 0 # first\r\nv +2,5 0 0\rv 0 1e0 \\\r\n 0\nvt nan nan\nf -3/1 -2/1 -1/1");
        fixture.createLevel("{'id':'a','prefab':'a.obj'}");
        COMPARE_TEXT(fixture.describeDiagnostics(), "");
        COMPARE_NEAR(fixture.getNode("a").worldBounds(), {{0, 0, 0}, {2.5F, 1, 0}});
        DocumentFixture::writeText("bad.obj", "v 0 0 0\nv 1 0 0\n\nf 1 2 9\n");
        VERIFY_CONTAINS(runDiorama({"import", "bad.obj", "-o", "b.scene.json"}).errors,
                        "bad.obj, line 4: the index 9 is out of range");
        DocumentFixture::writeText("lfs.fbx", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        VERIFY_CONTAINS(runDiorama({"import", "lfs.fbx", "-o", "b.scene.json"}).errors,
                        "lfs.fbx: is a Git LFS pointer");
    }

    void smoothWithinGroupsAndKeepColorsWithTheirVertices()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("a.obj", "v -1 0 0\nv 0 1 1\nv 0 1 0\nv 1 0 0 0.5 0 1\no Smooth\ns 1\nf 1 2 3\nf 3 "
                                            "2 4\no Sharp\nf 1 2 3\ns 2\nf 3 2 4\n");
        fixture.createLevel("{'id':'a','prefab':'a.obj'}");
        const Vertices& smooth = getPrimitive(fixture, "a/Smooth").geometry->vertices();
        QCOMPARE(smooth.positions.size(), 4U);
        COMPARE_NEAR(smooth.normals[1], {0, 1, 0});
        COMPARE_NEAR(smooth.colors[0], glm::vec4{1});
        COMPARE_NEAR(smooth.colors[3], {0.21404F, 0, 1, 1});
        QCOMPARE(getPrimitive(fixture, "a/Sharp").geometry->vertices().positions.size(), 6U);
    }

    void keepOverridesOnTheFirstWordOfAName()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("a.obj", std::string{"o North Wall\n"} + triangle + "f 1 2 3\n");
        fixture.createLevel("{'id':'a','prefab':'a.obj','overrides':{'North':{'position.x':4}}},{'id':'b','components':"
                            "[{'type':'mesh','source':'a.obj#North'}]}");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getNode("a").child(0).name(), "North Wall");
        QCOMPARE(fixture.getNode("a").worldBounds().max.x, 5.0F);
    }

    void packMapsIntoTheChannelsOfGltf()
    {
        DocumentFixture fixture;
        writeImage("kit/color.png", Qt::red, Qt::green);
        writeImage("kit/grey.png", Qt::black, Qt::white);
        writeImage("kit/metal.bmp", QColor{40, 40, 40}, Qt::black);
        writeImage("kit/normal.png", QColor{128, 128, 255}, QColor{128, 128, 255});
        const Material material = importMaterial(
            fixture, "Ke 10 5 0\nd 1\nTr 1\nmap_Kd -s 4 2 -clamp on color.png\nmap_d -s 4 2 grey.png\nmap_Pr "
                     "grey.png\nmap_Pm metal.bmp\nmap_Bump -bm 0.5 normal.png\ndisp grey.png\n");
        const Texture& color = material.maps[Material::BaseColorMap];
        COMPARE_NEAR(getPixel(color, 0), {255, 0, 0, 0});
        COMPARE_NEAR(getPixel(color, 1), {0, 255, 0, 255});
        COMPARE_NEAR(glm::vec4{color.scale, color.offset}, {4, 2, 0, -1});
        QVERIFY(material.alphaMode == AlphaMode::Mask && color.sampler.wrapS == Sampler::clampToEdge);
        COMPARE_NEAR(getPixel(material.maps[Material::MetallicRoughnessMap], 0), {255, 0, 40, 255});
        COMPARE_TEXT(material.maps[Material::NormalMap].image->name, "normal.png");
        COMPARE_NEAR(glm::vec4{material.emissive * material.emissiveStrength, material.normalScale}, {10, 5, 0, 0.5F});
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "a.obj: the map \"disp\" of the material \"M\" is left out");
        fixture.runOperation("export", "'file':'a.glb'");
        validateGltf("a.glb", true);
    }

    void findTexturesByTheirLongestPath()
    {
        DocumentFixture fixture;
        writeImage("textures/brick/Albedo.png", Qt::red, Qt::red);
        writeImage("textures/water/albedo.png", Qt::blue, Qt::blue);
        const Material material = importMaterial(
            fixture,
            "map_Kd C:\\art\\water\\albedo.psd\nmap_Ke /home/artist/brick/albedo.png\nnorm D:/moss/albedo.png\n");
        COMPARE_NEAR(getPixel(material.maps[Material::BaseColorMap], 0), {0, 0, 255, 255});
        COMPARE_NEAR(getPixel(material.maps[Material::EmissiveMap], 0), {255, 0, 0, 255});
        QVERIFY(!material.maps[Material::NormalMap].image);
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "moss/albedo.png");
    }
};

DIORAMA_TEST(ObjImportTest)

} // namespace diorama

#include "ObjImportTest.moc"
