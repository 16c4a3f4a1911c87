#include "serialization/level/Level.h"
#include "model/features/graphics2d/TextComponent.h"
#include "model/queries/RayCast.h"
#include "model/scene/Fields.h"
#include "serialization/io/FileTransaction.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <random>

namespace diorama {

class LevelTest : public QObject {
    Q_OBJECT

    struct Door : ComponentOf<Door> {
        static const ComponentType& staticType()
        {
            static const ComponentType type =
                define("door", {field("speed", &Door::speed), field("opens", &Door::opens),
                                field("makes", &Door::spawnPrefab)});
            return type;
        }
        float speed = 0;
        NodeRef opens;
        AssetRef spawnPrefab;
    };

    static std::string exportLevel(const QString& scene, const QString& file = "out.level")
    {
        const ProcessResult result = runDiorama({"export", scene, "-o", file});
        if (result.status != 0) throw std::runtime_error{result.errors};
        return DocumentFixture::readText(file.toStdString());
    }

    static QJsonArray dumpNodes(const QString& file, const QString& frameCount)
    {
        const ProcessResult result = runDiorama({"dump", file, "--frames", frameCount});
        QJsonArray nodes;
        for (const QByteArray& line : QByteArray::fromStdString(result.output).trimmed().split('\n')) {
            QJsonObject node = QJsonDocument::fromJson(line).object();
            node.remove("prefab");
            nodes.append(node);
        }
        return nodes;
    }

private slots:
    void layOutNewTextsInAGame()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'hud','components':[{'type':'canvas'}]},{'id':'a','parent':'hud','components':[{'"
                            "type':'text','text':'Ammo: 10'}]},"
                            "{'id':'b','parent':'hud','components':[{'type':'text','text':'Ammo: "
                            "1'}]},{'id':'c','parent':'hud','components':[{'type':'text','text':'Ω'}]}");
        const auto getLayout = [](AssetSource& assets, const std::string& text) {
            return assets.textLayout({.text = text, .font = {}});
        };
        const TextLayoutPtr expected = getLayout(fixture.scene().assets(), "Ammo: 1");
        QVERIFY(expected->atlas == getLayout(fixture.scene().assets(), "Ammo: 10")->atlas);
        fixture.runOperation("remove", "'nodes':['b']");
        fixture.runOperation("export", "'file':'a.level'");
        const Result<Level> level = Level::load("a.level");
        const TextLayoutPtr actual = getLayout(level->scene().assets(), "Ammo: 1");
        QCOMPARE(actual->quads.size(), expected->quads.size());
        COMPARE_NEAR(actual->size, expected->size, 1.0F);
        QCOMPARE(getLayout(level->scene().assets(), "1Ω")->quads.size(), 2U);
        QCOMPARE(getLayout(level->scene().assets(), "Ж")->quads.size(), 4U); // a box
    }

    void runExportedExamplesWithoutSources()
    {
        for (const QString name : {"courtyard", "solar-system", "forest-walk"}) {
            const DocumentFixture fixture;
            std::filesystem::copy(DIORAMA_SOURCE "/resources/examples/" + name.toStdString(), "source");
            const QString scene = "source/" + name + ".scene.json";
            QVERIFY(exportLevel(scene, "source/out.level") == exportLevel(scene));
            const QJsonArray initialNodes = dumpNodes(scene, "0");
            const QJsonArray simulatedNodes = dumpNodes(scene, "90");
            QVERIFY(initialNodes.size() > 20 && (name == "courtyard") == (initialNodes == simulatedNodes));
            QCOMPARE(runDiorama({"render", scene, "--camera", "camera", "-o", "scene.png"}).status, 0);
            QVERIFY(QDir{"source"}.removeRecursively());

            QVERIFY(dumpNodes("out.level", "0") == initialNodes && dumpNodes("out.level", "90") == simulatedNodes);
            QCOMPARE(runDiorama({"check", "out.level"}).status, 0);
            QCOMPARE(runDiorama({"render", "out.level", "--camera", "camera", "-o", "level.png"}).status, 0);
            QVERIFY(QImage{"level.png"} == QImage{"scene.png"});
        }
    }

    void loadGameTypesAndSpawnPrefabs()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'door':{'fields':{'speed':{'type':'"
                           "number','default':2},'opens':{'type':'node'},'makes':{'type':'asset'}}}}}"));
        DocumentFixture::writeNodes(
            "gate.prefab.json",
            createCubeJson("leaf") +
                ",{'id':'lever','components':[{'type':'door','opens':'leaf'},{'type':'text','text':'Pull'}]}");
        DocumentFixture::writeNodes("a.scene.json",
                                    "{'id':'d','position':[9,0,0],'components':[{'type':'door','speed':7,'"
                                    "makes':'gate.prefab.json'}]},{'id':'note','editorOnly':true}");
        ComponentTypes types;
        types.add<Door>();
        const Level level = Level::fromBytes(exportLevel("a.scene.json"), types).value();
        Node& door = *level.scene().find("d");
        QVERIFY(!level.scene().find("note"));
        QCOMPARE(door.component<Door>()->speed, 7);

        const Node* first = level.spawn(door.component<Door>()->spawnPrefab, door).value();
        const std::string second{level.spawn(door.component<Door>()->spawnPrefab, level.scene().root()).value()->id()};
        QVERIFY(first->id() != second);
        const Node& lever = *level.scene().find(second + "/lever");
        QCOMPARE(lever.component<Door>()->speed, 2);
        COMPARE_TEXT(lever.component<Door>()->opens.id, second + "/leaf");
        QCOMPARE(lever.component<TextComponent>()->mesh()->vertices.size(), 4 * 6);
        QCOMPARE(castRay(level.scene(), {{9, 5, 0.2}, {0, -1, 0}}).node->parent(), first);
        QVERIFY(!level.spawn(AssetRef{"other.prefab.json"}, door));
    }

    void resizeTextWithoutFonts()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes(
            "a.scene.json",
            "{'id':'t','components':[{'type':'text','size':20},{'type':'tween','property':'text.size','to':[40]}]}");
        const Level level = Level::fromBytes(exportLevel("a.scene.json")).value();
        const glm::vec3 before = level.scene().find("t")->worldBounds().size();
        QVERIFY(before.x > 20);
        level.scene().update(1);
        COMPARE_NEAR(level.scene().find("t")->worldBounds().size(), before * 2.0F);
    }

    void rejectCorruptLevel()
    {
        const DocumentFixture fixture;
        const std::string bytes = exportLevel(DIORAMA_SOURCE "/resources/examples/forest-walk/forest-walk.scene.json");
        QVERIFY(Level::fromBytes(bytes));
        std::mt19937 random{5};
        for (std::size_t round = 0; round < 300; ++round) {
            const std::size_t offset = round < 64 ? round : random() % bytes.size();
            std::string flipped = bytes;
            flipped[offset] = static_cast<char>(flipped[offset] ^ (1 << random() % 8));
            QVERIFY(!Level::fromBytes(flipped) && !Level::fromBytes(bytes.substr(0, offset)));
        }
        QVERIFY(writeFile("cut.level", bytes.substr(0, 999)));
        const ProcessResult result = runDiorama({"dump", "cut.level"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "cut.level");
    }
};

DIORAMA_TEST(LevelTest)

} // namespace diorama

#include "LevelTest.moc"
