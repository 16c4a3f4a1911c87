#include "app/dialogs/RecoveryDialog.h"
#include "app/window/NoticeBar.h"
#include "editor/document/Transaction.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/panels/merge/ComparePanel.h"
#include "editor/panels/merge/ConflictsPanel.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/MergeService.h"
#include "model/queries/SceneValidation.h"
#include "tests/support/Programs.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Window.h"
#include <QPushButton>
#include <csignal>
#include <fstream>
#include <sys/resource.h>

namespace diorama {

/// Crashes, full disks and external file changes. Destroying a Journal leaves the same files as a crash.
class RecoveryTest : public QObject {
    Q_OBJECT

    static void editAndSimulateCrash(DocumentFixture& fixture, const std::function<void(DocumentFixture&)>& edit)
    {
        Session session;
        Journal journal{session.workspace()};
        fixture.runWithSession(session, [&] { edit(fixture); });
    }

    static void addFiveNodes(DocumentFixture& fixture)
    {
        for (int i = 0; i < 5; ++i)
            fixture.runOperation("add", "'node':{'id':'e" + std::to_string(i) + "'}");
    }

    static void clickButton(const QWidget& parent, const char* name) { parent.findChild<QPushButton*>(name)->click(); }

    /// Replaces `level.scene.json` by a rename, and sets its modification time to the past.
    static void replaceLevelFile(const std::string& nodes)
    {
        DocumentFixture::writeNodes("level.scene.json", nodes);
        std::filesystem::last_write_time("level.scene.json",
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours{99});
    }

private slots:
    void init() { std::filesystem::remove_all(Journal::directory()); }

    void recoverRandomEditsToEveryFile()
    {
        const std::vector<std::string> prefabs{"lamp.prefab.json"};
        for (unsigned seed = getFirstSeed(); seed < getFirstSeed() + 25; ++seed) {
            init();
            DocumentFixture fixture;
            DocumentFixture::writeProject();
            DocumentFixture::writeNodes("lamp.prefab.json",
                                        createCubeJson("pole") + "," + createCubeJson("bulb", "'parent':'pole'"));
            std::map<Path, std::string> expected;
            editAndSimulateCrash(fixture, [&](DocumentFixture& editedFixture) {
                editedFixture.createLevel(createCubeJson("a") + ",{'id':'lamp','prefab':'lamp.prefab.json'}");
                RandomEdits edits{editedFixture, seed};
                for (int step = 0; step < 90; ++step) {
                    edits.applyRandomEdit(prefabs);
                    if (edits.generateIndex(40) == 0) editedFixture.runOperation("save");
                    if (edits.generateIndex(25) == 0)
                        editedFixture.document().undoStack().setIndex(static_cast<int>(
                            edits.generateIndex(static_cast<std::size_t>(editedFixture.undoIndex()) + 1)));
                }
                for (const Document* document : editedFixture.workspace().documents().list())
                    expected[document->path()] = DocumentFixture::dumpDocument(*document);
            });
            for (const RecoveryEntry& entry : RecoveryEntry::find())
                recoverDocument(fixture.workspace(), entry, nullptr).value();
            for (const auto& [file, dump] : expected)
                QVERIFY2(DocumentFixture::dumpDocument(fixture.openLevel(file)) == dump, std::to_string(seed).c_str());
        }
    }

    void offerRecoveryUntilUserDecides()
    {
        Window window{""};
        editAndSimulateCrash(window.fixture, [](DocumentFixture& editedFixture) {
            editedFixture.session().setRootDocument(&editedFixture.workspace().create());
            addFiveNodes(editedFixture);
        });
        const Path journal = std::filesystem::directory_iterator{Journal::directory()}->path();
        QCOMPARE(std::filesystem::status(journal).permissions(),
                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
        DocumentFixture::writeText(journal, DocumentFixture::readText(journal) + "S0123456789abcdef999\n+torn");
        DocumentFixture::writeText(Journal::directory() / "stray.journal", "what?");

        QVERIFY(RecoveryDialog::offerRecovery(window));
        QVERIFY(RecoveryEntry::find().empty()); // a second editor must not find the offered entries
        window.findChild<RecoveryDialog*>()->reject();
        QTRY_VERIFY(!window.findChild<RecoveryDialog*>());
        QVERIFY(RecoveryDialog::offerRecovery(window));
        clickButton(*window.findChild<RecoveryDialog*>(), "recover");
        COMPARE_TEXT(window.fixture.getChildIds("root"), "e0,e1,e2,e3,e4");
        QVERIFY(window.fixture.document().isModified() && !std::filesystem::exists(journal));
        QCOMPARE(std::distance(std::filesystem::directory_iterator{Journal::directory()}, {}), 2);
        window.fixture.runOperation("save", "'file':'kept.scene.json'");
        window.journal().flushAndWait();
        QCOMPARE(std::distance(std::filesystem::directory_iterator{Journal::directory()}, {}), 1);
    }

    void recoverEarlierStateFromTruncatedJournal()
    {
        DocumentFixture fixture;
        editAndSimulateCrash(fixture, [](DocumentFixture& editedFixture) {
            editedFixture.createLevel("");
            addFiveNodes(editedFixture);
        });
        const Path journal = std::filesystem::directory_iterator{Journal::directory()}->path();
        const std::string journalContent = DocumentFixture::readText(journal);
        std::set<std::ptrdiff_t> rowCounts;
        for (std::size_t length = 0; length <= journalContent.size(); ++length) {
            std::ofstream{journal} << journalContent.substr(0, length);
            for (const RecoveryEntry& entry : RecoveryEntry::find())
                rowCounts.insert(std::ssize(NodeTable::parse(entry.text, "a")->rows));
        }
        QCOMPARE(rowCounts, (std::set<std::ptrdiff_t>{2, 3, 4, 5, 6}));
    }

    void mergeRecoveredEditsIntoChangedFile()
    {
        DocumentFixture fixture;
        editAndSimulateCrash(fixture, [](DocumentFixture& editedFixture) {
            editedFixture.createLevel(createCubeJson("a"));
            addFiveNodes(editedFixture);
        });
        replaceLevelFile(createCubeJson("a") + "," + createCubeJson("pulled"));
        const std::string pulledText = DocumentFixture::readText("level.scene.json");
        VERIFY_CONTAINS(runDiorama({"recover"}).output, toDoubleQuoted("'fileChanged':true"));
        fixture.session().setRootDocument(
            recoverDocument(fixture.workspace(), RecoveryEntry::find().front(), nullptr).value());
        COMPARE_TEXT(fixture.getChildIds("root"), "a,e0,e1,e2,e3,e4,pulled");
        COMPARE_TEXT(DocumentFixture::readText("level.scene.json"), pulledText);

        for (const std::string state : {"gone", "broken"}) {
            if (state == "gone")
                std::filesystem::remove("level.scene.json");
            else
                DocumentFixture::writeText("level.scene.json", "<<<<<<<");
            Workspace workspace;
            const Document& document = *recoverDocument(workspace, RecoveryEntry::find().front(), nullptr).value();
            QVERIFY(document.scene().nodeCount() == 7 && document.isModified() &&
                    document.path().empty() == (state == "broken"));
        }
    }

    void recoverNewPrefabAndMaterial()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("red.material.json", toDoubleQuoted("{'format':'diorama-material','version':1}"));
        editAndSimulateCrash(fixture, [](DocumentFixture& editedFixture) {
            editedFixture.createLevel(createCubeJson("a") + "," + createCubeJson("b", "'parent':'a'"));
            editedFixture.runOperation("make-prefab", "'node':'a','file':'a.prefab.json'");
            Document& material = *loadDocument(editedFixture.workspace(), getRealPath("red.material.json")).value();
            Transaction transaction{editedFixture.document()};
            transaction
                .apply(material,
                       diorama::setProperty(material.scene(), NodeIds{"root"}, "material.metallic", 1.0).value().edits)
                .value();
            transaction.commit("paint");
        });
        fixture.openLevel("level.scene.json");
        for (const RecoveryEntry& entry : RecoveryEntry::find())
            recoverDocument(fixture.workspace(), entry, &fixture.document()).value();
        COMPARE_TEXT(fixture.getChildIds("a"), "a/b");
        fixture.runOperation("save");
        VERIFY_CONTAINS(DocumentFixture::readText("red.material.json"), "\"metallic\":1");
        QCOMPARE(runDiorama({"check", "level.scene.json"}).status, 0);
        QVERIFY(RecoveryEntry::find().empty());
    }

    void keepOldFileAndModifiedFlagOnFullDisk()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a"));
        const std::string before = DocumentFixture::readText("level.scene.json");
        DocumentFixture::writeText("out.glb", "old");
        fixture.runOperation("array", "'nodes':['a'],'count':200,'offset':[1,0,0]");
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit reducedLimit{4000, originalLimit.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const std::array errors{fixture.runAndGetError("save", ""),
                                fixture.runAndGetError("export", "'file':'out.glb'")};
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        for (const std::string& error : errors)
            VERIFY_CONTAINS(error, "cannot be written: File too large");
        COMPARE_TEXT(DocumentFixture::readText("level.scene.json") + DocumentFixture::readText("out.glb"),
                     before + "old");
        QVERIFY(fixture.document().isModified());
        QCOMPARE(std::distance(std::filesystem::directory_iterator{"."}, {}), 2);
    }

    void reloadUnmodifiedDocumentAndPromptForModified()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b")};
        window.selectNodes({"b"});
        const Node* originalNode = &window.fixture.getNode("b");
        const auto camera = window.fixture.document().viewState().camera;
        for (const std::string name : {"c", "d"}) {
            replaceLevelFile(createCubeJson(name) + "," + createCubeJson("b", "'parent':'" + name + "'"));
            QTRY_VERIFY(window.fixture.hasNode(name));
        }
        QVERIFY(&window.fixture.getNode("b") == originalNode && window.fixture.getSelectedIds() == "b" &&
                window.fixture.document().viewState().camera == camera && !window.fixture.document().isModified());

        window.fixture.setProperty("b", "name", "'mine'");
        window.fixture.setProperty("d", "name", "'mine'");
        replaceLevelFile("{'id':'d','name':'theirs'}," + createCubeJson("b", "'parent':'d','position':[1,0,0]"));
        auto* notice = window.findChild<NoticeBar*>();
        QTRY_VERIFY(notice->isVisible());
        VERIFY_CONTAINS(window.fixture.runAndGetError("save", ""), "changed on disk");
        clickButton(*notice, "merge");
        QVERIFY(!notice->isVisible() && window.fixture.document().isModified());
        COMPARE_TEXT(window.fixture.getPropertyJson("b", "name") + window.fixture.getPropertyJson("b", "position") +
                         window.fixture.getPropertyJson("d", "name"),
                     "'mine'[1,0,0]'mine'");

        auto* conflicts = window.findChild<ConflictsPanel*>();
        QTRY_VERIFY(!conflicts->visibleRegion().isEmpty());
        clickButton(*conflicts, "keepTheirs");
        COMPARE_TEXT(window.fixture.getPropertyJson("d", "name") + window.fixture.describeDiagnostics(), "'theirs'");
        QVERIFY(!conflicts->isVisible());
        window.fixture.runOperation("undo");
        QCOMPARE(getConflicts(window.fixture.scene()).size(), 1U);
        window.fixture.runOperation("save");
    }

    void tintChangedNodesInComparison()
    {
        Window window{createCubeJson("same", "'position':[-3,0,0]") + "," + createCubeJson("moved") + "," +
                      createCubeJson("new", "'position':[3,0,0]")};
        DocumentFixture::writeNodes("old.scene.json", createCubeJson("same", "'position':[-3,0,0]") + "," +
                                                          createCubeJson("moved", "'position':[0,0,5]"));
        const QColor untintedColor = window.getColorAt({0, 0.5, 0});
        acceptNextFileDialog("old.scene.json");
        window.triggerAction("compare");
        QVERIFY(window.getColorAt({3, 0.5, 0}).green() > window.getColorAt({3, 0.5, 0}).red() + 40);
        QVERIFY(window.getColorAt({0, 0.5, 0}).red() > window.getColorAt({0, 0.5, 0}).blue() + 60);
        QVERIFY(window.getColorAt({-3, 0.5, 0}).saturation() < 50);
        const OutlinerModel& outliner = window.outliner().model();
        QCOMPARE(outliner.indexOf(&window.fixture.getNode("new")).data(OutlinerModel::MarksRole).toUInt(),
                 OutlinerModel::New);
        window.fixture.setProperty("moved", "position", "[0,0,5]");
        QTRY_VERIFY(window.fixture.document().viewState().changed.empty());
        window.fixture.runOperation("undo");
        window.findChild<ComparePanel*>()->stop();
        QCOMPARE(window.getColorAt({0, 0.5, 0}).saturation() / 10, untintedColor.saturation() / 10);
    }
};

DIORAMA_TEST(RecoveryTest)

} // namespace diorama

#include "RecoveryTest.moc"
