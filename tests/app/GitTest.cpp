#include "model/queries/SceneValidation.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/Test.h"

namespace diorama {

class GitTest : public QObject {
    Q_OBJECT

    static ProcessResult runGit(const QString& line)
    {
        return runProgram("git",
                          QStringList{"-c", "user.name=Diorama", "-c", "user.email=", "-c", "commit.gpgsign=false"} +
                              line.split(' '));
    }

    static void requireGit(const QString& line)
    {
        if (const ProcessResult result = runGit(line); result.status != 0) throw Error{result.errors};
    }

    static void commitAll()
    {
        requireGit("add -A");
        requireGit("commit -qm Edit --allow-empty");
    }

    static void commitEdit(const std::string& operation, const QString& file = "a.scene.json")
    {
        if (const ProcessResult result =
                runDiorama({"edit", file}, operation.empty() ? "" : toDoubleQuoted("{'op':" + operation + "}"));
            result.status != 0)
            throw Error{result.errors};
        commitAll();
    }

    /// Commits the working directory to the branches `main` and `other`, and checks out `other`.
    static void createRepository(const std::string& nodes)
    {
        DocumentFixture::writeNodes("a.scene.json", nodes);
        requireGit("init -qb main");
        runDiorama({"git-setup"});
        commitEdit({});
        requireGit("switch -qc other");
    }

    static void writeDoorProject(const std::string& type)
    {
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted("{'format':'diorama-project','version':1,'components':{" + type + "}}"));
    }

private slots:
    void reportCrissCrossDisagreement_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        const QString rename = "'set','nodes':['a'],'property':'name','value':";
        QTest::newRow("value") << rename + "'Barrel'" << rename + "'Chest'";
        QTest::newRow("parent") << "'reparent','nodes':['a'],'parent':'b'" << "'reparent','nodes':['a'],'parent':'c'";
        QTest::newRow("removal") << "'remove','nodes':['a']" << rename + "'Chest'";
        QTest::newRow("order") << "'reparent','nodes':['a'],'parent':'root','index':2"
                               << "'reparent','nodes':['a'],'parent':'root','index':4";
    }

    void reportCrissCrossDisagreement()
    {
        const QFETCH(QString, ours);
        const QFETCH(QString, theirs);
        const DocumentFixture fixture;
        createRepository("{'id':'a'},{'id':'b'},{'id':'c'},{'id':'d'},{'id':'e'}");
        commitEdit(theirs.toStdString());
        requireGit("tag theirs");
        requireGit("switch -q main");
        commitEdit(ours.toStdString());
        requireGit("tag ours");
        std::array<std::string, 2> texts;
        for (const bool isMain : {false, true}) {
            requireGit(isMain ? "switch -q main" : "switch -q other");
            QCOMPARE(runGit(isMain ? "merge theirs" : "merge ours").status, 1);
            commitEdit("'resolve','keep':'ours'");
            texts[isMain ? 0 : 1] = DocumentFixture::readText("a.scene.json");
        }
        QCOMPARE(runGit("merge other").status, 1);
        for (const bool keepsOurs : {true, false}) {
            QCOMPARE(runDiorama({"edit", "a.scene.json", "-o", "b.scene.json"},
                                toDoubleQuoted(keepsOurs ? "{'op':'resolve','keep':'ours'}"
                                                         : "{'op':'resolve','keep':'theirs'}"))
                         .status,
                     0);
            COMPARE_TEXT(DocumentFixture::readText("b.scene.json"), texts[keepsOurs ? 0 : 1]);
        }
    }

    void mergeRenamedFields_data()
    {
        QTest::addColumn<QString>("branch");
        QTest::addColumn<QString>("command");
        QTest::newRow("renamed by us") << "main" << "merge --no-edit other";
        QTest::newRow("renamed by them") << "other" << "merge --no-edit main";
        QTest::newRow("rebase") << "main" << "rebase other";
    }

    void mergeRenamedFields()
    {
        const QFETCH(QString, branch);
        const QFETCH(QString, command);
        DocumentFixture fixture;
        writeDoorProject("'door':{'fields':{'rate':{'type':'number'}}}");
        createRepository(
            "{'id':'a','components':[{'type':'door'}]},{'id':'b','components':[{'type':'door','rate':1}]}");
        commitEdit("'set','nodes':['a','b'],'property':'door.rate','value':9");
        requireGit("switch -q main");
        writeDoorProject("'gate':{'renamedFrom':'door','fields':{'speed':{'type':'number','renamedFrom':'rate'}}}");
        commitEdit("'set','nodes':['a'],'property':'gate.speed','value':5");
        requireGit("switch -q " + branch);
        QCOMPARE(runGit(command).status, 1);
        fixture.openLevel("a.scene.json");
        QCOMPARE(getConflicts(fixture.scene()).size(), 1U);
        VERIFY_CONTAINS(fixture.getSceneText(), "'node':'a','kind':'value','property':'door.speed'");
        COMPARE_TEXT(fixture.getPropertyJson("b", "gate.speed"), "9");
    }

    void reportChangeBelowRemovedInheritedNode_data()
    {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<int>("expectedStatus");
        QTest::newRow("added") << "'add','node':{'id':'nest','parent':'h/chimney'}" << 1;
        QTest::newRow("added to own node") << "'add','node':{'id':'nest','parent':'vane'}" << 1;
        QTest::newRow("overridden") << "'set','nodes':['h/chimney'],'property':'name','value':'Flue'" << 1;
        QTest::newRow("elsewhere") << "'add','node':{'id':'nest','parent':'h/door'}" << 0;
    }

    void reportChangeBelowRemovedInheritedNode()
    {
        const QFETCH(QString, operation);
        const QFETCH(int, expectedStatus);
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("house.prefab.json",
                                    "{'id':'roof'},{'id':'chimney','parent':'roof'},{'id':'door'}");
        createRepository("{'id':'h','prefab':'house.prefab.json'},{'id':'vane','parent':'h/chimney'}");
        commitEdit(operation.toStdString());
        requireGit("switch -q main");
        commitEdit("'remove','nodes':['h/roof']");
        QCOMPARE(runGit("merge --no-edit other").status, expectedStatus);
    }

    void rebasePathsOfMovedScene_data()
    {
        QTest::addColumn<QString>("branch");
        QTest::newRow("moved by us") << "main";
        QTest::newRow("moved by them") << "other";
    }

    void rebasePathsOfMovedScene()
    {
        const QFETCH(QString, branch);
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        writeTexture("wall.png");
        std::string nodes = createCubeJson("a");
        for (int index = 0; index < 20; ++index)
            nodes += "," + createCubeJson("n" + std::to_string(index));
        createRepository(nodes);
        commitEdit("'set','nodes':['a'],'property':'mesh.texture','value':'wall.png'");
        requireGit("switch -q main");
        QCOMPARE(runDiorama({"move", "a.scene.json", "levels/"}).status, 0);
        QCOMPARE(runDiorama({"move", "levels", "game/maps"}).status, 0);
        commitAll();
        requireGit("switch -q " + branch);
        requireGit(branch == "main" ? "merge --no-edit other" : "merge --no-edit main");
        fixture.openLevel("game/maps/a.scene.json");
        COMPARE_TEXT(fixture.describeDiagnostics() + fixture.getPropertyJson("a", "mesh.texture"), "'../../wall.png'");
    }

    void addAttributesThatAreNotInEffect()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeText(
            ".gitattributes",
            "# *.scene.json merge=diorama diff=diorama\n*.prefab.json merge=diorama diff=diorama\n*.json merge=text");
        createRepository("");
        COMPARE_TEXT(runGit("check-attr merge a.scene.json a.prefab.json").output,
                     "a.scene.json: merge: diorama\na.prefab.json: merge: diorama\n");
        const std::string expected = DocumentFixture::readText(".gitattributes");
        QCOMPARE(runDiorama({"git-setup"}).status, 0);
        COMPARE_TEXT(DocumentFixture::readText(".gitattributes"), expected);
        DocumentFixture::writeText(".git/info/attributes", "*.json merge=text\n");
        QCOMPARE(runDiorama({"git-setup"}).status, 1);
    }
};

DIORAMA_TEST(GitTest)

} // namespace diorama

#include "GitTest.moc"
