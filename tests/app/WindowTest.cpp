#include "tests/support/Window.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/DocumentLoader.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

class WindowTest : public QObject {
    Q_OBJECT

    static void clickNextMessageBoxButton(QMessageBox::StandardButton button)
    {
        handleNextDialog([button](QWidget* box) { static_cast<QMessageBox*>(box)->button(button)->click(); });
    }

private slots:
    void confirmCloseWithUnsavedChanges()
    {
        Window window{""};
        window.triggerAction("create.cube");
        clickNextMessageBoxButton(QMessageBox::Cancel);
        QVERIFY(!window.close());
        clickNextMessageBoxButton(QMessageBox::Save);
        window.triggerAction("close");
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"), "builtin:cube");
        QCOMPARE(window.tabs().count(), 0);
        QVERIFY(window.tabs().open(toPath(Tabs::getRecentFiles().front())));
        window.triggerAction("createCamera");
        clickNextMessageBoxButton(QMessageBox::Discard);
        window.triggerAction("close");
        QVERIFY(!DocumentFixture::readText("level.scene.json").contains("camera"));
    }

    void preserveFileAndImageOnReopen()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b", "'parent':'a'") + "," +
                      createCubeJson("c", "'position':[2,0,0]")};
        window.triggerAction("save");
        const std::string saved = DocumentFixture::readText("level.scene.json");
        window.selectNodes({"c"});
        window.triggerAction("hide");
        window.selectNodes({});
        window.dragMouse({100, 100}, {160, 130}, {}, Qt::MiddleButton);
        window.triggerAction("save");
        window.present();
        const QImage before = window.viewport().image();
        window.triggerAction("close");
        QVERIFY(window.tabs().open("level.scene.json"));
        window.present();
        QCOMPARE(window.viewport().image(), before);
        COMPARE_TEXT(DocumentFixture::readText("level.scene.json"), saved);
    }

    void cutAndPasteNodesBetweenTabs()
    {
        Window window{"{'id':'top','position':[1,0,0]}," + createCubeJson("a", "'parent':'top','position':[0,2,0]")};
        window.selectNodes({"a"});
        window.pressKey(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!window.fixture.hasNode("a"));
        window.pressKey(Qt::Key_N, Qt::ControlModifier);
        window.pressKey(Qt::Key_V, Qt::ControlModifier);
        COMPARE_NEAR(window.fixture.getWorldPoint(window.fixture.getSelectedIds()), {1, 2, 0});
        acceptNextFileDialog("second");
        window.triggerAction("save");
        VERIFY_CONTAINS(DocumentFixture::readText("second.scene.json"), "builtin:cube");
    }

    void saveImportedAssetsWithUntitledScene()
    {
        Window window{createCubeJson("a")};
        acceptNextFileDialog("box");
        window.triggerAction("export");
        window.triggerAction("new");
        acceptNextFileDialog("box.glb");
        window.triggerAction("import");
        std::filesystem::create_directory("levels");
        acceptNextFileDialog("levels/new");
        window.triggerAction("save");
        QVERIFY(!DocumentFixture::readText("levels/new.scene.json").contains("../"));
        window.triggerAction("close");
        QVERIFY(window.tabs().open("levels/new.scene.json"));
        QVERIFY(window.fixture.describeDiagnostics().empty() && window.fixture.scene().nodeCount() == 4);
    }

    void createReplaceAndSelectPrefabsAndVariants()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b", "'position':[2,0,0]") + "," +
                      createCubeJson("c", "'position':[0,0,5],'rotation':[0,45,0]")};
        window.selectNodes({"a", "b"});
        acceptNextFileDialog("pair");
        window.triggerAction("makePrefab");
        const NodeId pair = window.fixture.getSelectedIds();
        QVERIFY(window.fixture.undoIndex() == 1 && std::filesystem::exists("pair.prefab.json"));
        COMPARE_NEAR(window.fixture.getWorldPoint(pair + "/b"), {2, 0, 0});
        COMPARE_TEXT(window.fixture.getPropertyJson(pair + "/b", "position"), "[0,0,0]");
        window.selectNodes({"c"});
        acceptNextFileDialog("pair.prefab.json");
        window.triggerAction("replace");
        COMPARE_TEXT(window.fixture.getPropertyJson("c", "rotation") + window.fixture.getChildIds("c"),
                     "[0,45,0]c/a,c/b");
        window.triggerAction("selectInstances");
        COMPARE_TEXT(window.fixture.getSelectedIds(), pair + ",c");
        window.fixture.setProperty("c/a", "name", "'Changed'");
        window.selectNodes({"c"});
        acceptNextFileDialog("changed");
        window.triggerAction("makeVariant");
        VERIFY_CONTAINS(DocumentFixture::readText("changed.prefab.json"),
                        toDoubleQuoted("'prefab':'pair.prefab.json','overrides':{'a':{'name':'Changed'}}"));
        VERIFY_CONTAINS(window.fixture.getSceneText(), "{'id':'c','prefab':'changed.prefab.json'");
        COMPARE_TEXT(window.fixture.getPropertyJson("c/a", "name"), "'Changed'");

        QVERIFY(window.tabs().open("pair.prefab.json"));
        acceptNextFileDialog("other");
        window.triggerAction("makeVariant");
        QVERIFY(window.tabs().count() == 3 && window.fixture.hasNode("root/a"));
    }

    void previewArrayInDialog()
    {
        Window window{createCubeJson("a")};
        window.selectNodes({"a"});
        for (const bool accept : {false, true}) {
            window.triggerAction("array");
            auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
            QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_Down);
            QCOMPARE(window.fixture.scene().nodeCount(), 10U);
            dialog->done(accept ? 1 : 0);
            QCOMPARE(window.fixture.scene().nodeCount(), accept ? 10U : 2U);
        }
        QCOMPARE(window.fixture.undoIndex(), 1);
    }

    void findCommandsAndNodesInPalette()
    {
        Window window{createCubeJson("barrel")};
        for (const char* text : {"arre", "duplicate"}) {
            window.triggerAction("palette");
            window.typeText(text);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        }
        QCOMPARE(window.fixture.runOperation("find", "'text':'barrel'").size(), 2U);
    }

    void keepShortcutsUniqueWhenRebinding()
    {
        Window window{""};
        QSet<QKeySequence> usedShortcuts;
        for (const QAction* action : window.commands().all()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!keys.toString().isEmpty() && !usedShortcuts.contains(keys), qPrintable(action->objectName()));
                usedShortcuts << keys;
            }
        }
        handleNextDialog([](QWidget* dialog) {
            auto* list = dialog->findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems("Cube", Qt::MatchExactly).front());
            QTest::keyClick(dialog->findChild<QKeySequenceEdit*>(), Qt::Key_R);
            QTimer::singleShot(1200, dialog, &QWidget::close);
        });
        window.triggerAction("shortcuts");
        QCOMPARE(window.commands()["create.cube"]->shortcut(), QKeySequence{"R"});
        QVERIFY(window.commands()["toolScale"]->shortcut().isEmpty());
    }

    void cancelTaskFromProgressDialog()
    {
        handleNextDialog([](QWidget* dialog) { dialog->findChild<QPushButton*>()->click(); });
        const auto finished = runWithProgressDialog(nullptr, "Working", [] {
            for (int i = 0; i < 1000; ++i) {
                QTest::qSleep(10);
                Progress::report(i / 1000.0);
            }
            return true;
        });
        QVERIFY(!finished);
    }

    void leaveStateUnchangedOnCancel()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a"));
        fixture.runOperation("array", "'nodes':['a'],'count':3000,'offset':[1,0,0]");
        fixture.runOperation("save");
        std::filesystem::copy("level.scene.json", "copy.scene.json");
        DocumentFixture::writeNodes("outer.scene.json", "{'id':'a','prefab':'copy.scene.json'}");
        {
            const Progress cancellingProgress{[](double) { throw Cancelled{}; }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = openDocument(fixture.workspace(), "outer.scene.json"));
            QVERIFY_THROWS_EXCEPTION(Cancelled, fixture.runOperation("export", "'file':'out.glb'"));
        }
        QVERIFY(fixture.workspace().documents().list().size() == 1 && !std::filesystem::exists("out.glb"));
        QCOMPARE(fixture.openLevel("outer.scene.json").scene().nodeCount(), 3002U);
    }
};

DIORAMA_TEST(WindowTest)

} // namespace diorama

#include "WindowTest.moc"
