#include "editor/workspace/AssetRelocator.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/Test.h"

#include <unistd.h>

namespace diorama {

class MoveTest : public QObject {
    Q_OBJECT

    static std::string createTexturedNode(const std::string& texture)
    {
        return "{'id':'a','components':[{'type':'mesh','texture':'" + texture + "'}]}";
    }

    static void requireSuccess(const QStringList& arguments)
    {
        if (const ProcessResult result = runDiorama(arguments); result.status != 0) throw Error{result.errors};
    }

private slots:
    void moveDirectoryWithOpenDocuments()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("art/brick.png");
        writeTexture("props/wood.png");
        writeRiggedModel("props/models/rig.gltf");
        DocumentFixture::writeNodes("props/wall.prefab.json",
                                    createTexturedNode("../art/brick.png") + ",{'id':'r','prefab':'models/rig.gltf'}");
        DocumentFixture::writeNodes(".drafts/a.scene.json", createTexturedNode("../props/wood.png"));
        fixture.createLevel("{'id':'w','prefab':'props/wall.prefab.json'}," + createTexturedNode("props/wood.png"));
        fixture.runOperation("remove", "'nodes':['a']");

        QCOMPARE(moveAsset(fixture.workspace(), "props/", "kit/furniture", getRealPath("."))->size(), 3U);
        QVERIFY(!std::filesystem::exists("props"));
        fixture.runOperation("undo");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("a", "mesh.texture"),
                     "'kit/furniture/wood.png'");
        QVERIFY(!fixture.document().isModified() && !fixture.document().hasChangedOnDisk());
        requireSuccess({"check", ".", ".drafts/a.scene.json"});

        std::filesystem::rename("kit/furniture", "kit/renamed");
        requireSuccess({"move", "kit/furniture", "kit/renamed"});
        requireSuccess({"check", "."});
    }

    void rewriteUntypedAndDefaultValues()
    {
        DocumentFixture fixture;
        const auto writeProject = [](const std::string& soundDefault) {
            DocumentFixture::writeText(
                "diorama.project.json",
                toDoubleQuoted(
                    "{'format':'diorama-project','version':1,'components':{'door':{'fields':{'sound':{'type':'asset'" +
                    soundDefault + "},'all':{'type':'list','of':{'type':'asset'}},'source':{'type':'string'}}}}}"));
        };
        writeProject(",'default':'a.png'");
        writeTexture("a.png");
        DocumentFixture::writeNodes("p.prefab.json", "{'id':'n','components':[{'type':'door','id':'d'}]}");
        DocumentFixture::writeNodes(
            "level.scene.json",
            "{'id':'p','prefab':'p.prefab.json','overrides':{'gone':{'mesh2.texture':'a.png'},'n':{'d."
            "source':'a.png'}}},"
            "{'id':'a','name':'a.png','components':[{'type':'door','sound':'a.png','all':'a.png'}]}");
        requireSuccess({"move", "a.png", "art/b.png"});
        fixture.openLevel("level.scene.json");
        COMPARE_TEXT(fixture.getPropertyJson("a", "door.sound") + fixture.getPropertyJson("a", "name") +
                         fixture.getPropertyJson("p/n", "d.source"),
                     "'art/b.png''a.png''a.png'");
        VERIFY_CONTAINS(fixture.getSceneText(), "'mesh2.texture':'art/b.png'");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'type':'door','all':'art/b.png'}");
    }

    void keepModeOfMovedFiles()
    {
        using std::filesystem::perms;
        const DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("a.png");
        DocumentFixture::writeNodes("a.scene.json", createTexturedNode("a.png"));
        for (const QString file : {"a.png", "a.scene.json"}) {
            std::filesystem::permissions(toPath(file), perms::owner_read | perms::owner_write);
            requireSuccess({"move", file, "moved/"});
            QCOMPARE(std::filesystem::status(toPath("moved/" + file)).permissions(),
                     perms::owner_read | perms::owner_write);
        }
    }

    void keepPathsThroughSymbolicLinks()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("../shared/old.png");
        DocumentFixture::writeNodes("../shared/crate.prefab.json", createTexturedNode("old.png"));
        std::filesystem::create_directory_symlink("../shared", "kit");
        fixture.createLevel(createTexturedNode("kit/old.png") + ",{'id':'b'}");
        fixture.runOperation("replace", "'nodes':['b'],'file':'kit/crate.prefab.json'");
        fixture.runOperation("save");
        requireSuccess({"move", "kit/old.png", "kit/art/new.png"});
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"), R"("texture":"kit/art/new.png")");
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"), R"("prefab":"kit/crate.prefab.json")");
        VERIFY_CONTAINS(DocumentFixture::readText("../shared/crate.prefab.json"), R"("texture":"art/new.png")");
    }

    void rejectIncompleteMove()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("art/a.png");
        DocumentFixture::writeNodes("levels/a.scene.json", createTexturedNode("../art/a.png"));
        const auto getError = [](const ProcessResult& result) {
            return result.status == 1 && std::filesystem::exists("art/a.png") ? result.errors : "not refused";
        };
        VERIFY_CONTAINS(getError(runDiorama({"move", "art", "art/sub"})), "into itself");
        std::filesystem::create_symlink("../levels/a.scene.json", "art/link");
        VERIFY_CONTAINS(getError(runDiorama({"move", "art", "deeper/art"})), "symbolic link");
        DocumentFixture::writeText("broken.scene.json", "{ a.png");
        VERIFY_CONTAINS(getError(runDiorama({"move", "art/a.png", "b.png"})), "broken.scene.json");
        std::filesystem::remove("broken.scene.json");

        std::filesystem::permissions("levels", std::filesystem::perms::none);
        // Root ignores permissions unless it drops these capabilities.
        const QStringList move{DIORAMA_PROGRAM, "move", "art/a.png", "b.png"};
        const ProcessResult result =
            ::geteuid() == 0
                ? runProgram("setpriv", QStringList{"--bounding-set=-dac_override,-dac_read_search"} + move)
                : runProgram("env", move);
        std::filesystem::permissions("levels", std::filesystem::perms::owner_all);
        VERIFY_CONTAINS(getError(result), "levels: cannot be read");
    }
};

DIORAMA_TEST(MoveTest)

} // namespace diorama

#include "MoveTest.moc"
