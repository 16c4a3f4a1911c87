#include "editor/workspace/Journal.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace diorama {

class CompatibilityTest : public QObject {
    Q_OBJECT

    static Path getDataPath(const char* name) { return Path{DIORAMA_SOURCE "/tests/compatibility/version-1"} / name; }

    /// Runs `dump`, and removes the properties that version 1 lacks where they have their defaults.
    static std::string dumpVersion1Properties(const QStringList& arguments)
    {
        static const QRegularExpression newProperty{
            R"re(,"[\w-]+\.(alphaMode|alphaCutoff|filter)":null|,"(light|camera)\d*\.name":""|,"[\w-]+\.castShadows":true|,"environment\.ambientOcclusion":1)re"};
        return toQt(runDiorama(QStringList{"dump"} + arguments).output).remove(newProperty).toStdString();
    }

    /// Removes the suffixes from the ids and keys of the model's duplicate names; their format has changed.
    static std::string removeModelSuffixes(const std::string& dump)
    {
        static const QRegularExpression suffix{
            R"((Plank|Cap)-[0-9a-f]+(-\dof\d)?|(Board)~0-[0-9a-f]+|(Board~1)-[0-9a-f]+)"};
        return toQt(dump).replace(suffix, R"(\1\3\4)").toStdString();
    }

private slots:
    void openAndResaveVersion1Project()
    {
        const DocumentFixture fixture;
        std::filesystem::copy(getDataPath("project"), ".", std::filesystem::copy_options::recursive);
        const std::string expected = removeModelSuffixes(DocumentFixture::readText(getDataPath("scene.jsonl")));
        for (int round = 0; round < 2; ++round) {
            const ProcessResult checkResult = runDiorama({"check", "."});
            QCOMPARE(checkResult.status, 0);
            COMPARE_TEXT(checkResult.errors, "");
            COMPARE_TEXT(removeModelSuffixes(dumpVersion1Properties({"hall.scene.json"})), expected);
            QCOMPARE(runDiorama({"edit", "hall.scene.json"}).status, 0);
        }
        QCOMPARE(runDiorama({"export", "hall.scene.json", "--preset", "Level"}).status, 0);
        COMPARE_TEXT(removeModelSuffixes(dumpVersion1Properties({"export/hall.level", "--frames", "30"})),
                     removeModelSuffixes(DocumentFixture::readText(getDataPath("level.jsonl"))));
    }

    void loadVersion1Level()
    {
        COMPARE_TEXT(dumpVersion1Properties({toQt(getDataPath("hall.level")), "--frames", "30"}),
                     DocumentFixture::readText(getDataPath("level.jsonl")));
    }

    void recoverVersion1Journal()
    {
        DocumentFixture fixture;
        std::filesystem::copy(getDataPath("unsaved.journal"), Journal::directory() / "old.journal");
        QCOMPARE(runDiorama({"recover", "old", "-o", "yard.scene.json", "--discard"}).status, 0);
        fixture.openLevel("yard.scene.json");
        COMPARE_TEXT(fixture.getChildIds("root") + ' ' + fixture.getChildIds("barrel"), "well,barrel crate");
        COMPARE_NEAR(fixture.getWorldPoint("well"), {1, 2, 3});
        COMPARE_NEAR(fixture.getWorldPoint("crate"), {1, 2, 3});
    }
};

DIORAMA_TEST(CompatibilityTest)

} // namespace diorama

#include "CompatibilityTest.moc"
