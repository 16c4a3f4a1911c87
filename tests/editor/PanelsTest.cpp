#include "editor/panels/assets/AssetBrowser.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/panels/layers/LayersPanel.h"
#include "editor/panels/prefabs/OverridesPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/widgets/Expression.h"
#include "editor/widgets/TextField.h"
#include "model/scene/Traversal.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Window.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

/// Tests the outliner, the inspector and the other panels with input events in the main window.
class PanelsTest : public QObject {
    Q_OBJECT

    static RowLayout getRow(Window& window, const NodeId& id)
    {
        window.present();
        const OutlinerView& view = window.outliner().view();
        return view.getLayout(view.rows().getRow(window.fixture.scene().find(id)));
    }
    static QWidget* getOutlinerViewport(Window& window) { return window.outliner().view().viewport(); }

    template <class Control = NumberField>
    static Control* findControl(Window& window, const QString& path, int index = 0)
    {
        window.present();
        for (const ValueEditor* editor : window.inspector().findChildren<ValueEditor*>(path))
            if (editor->isVisible()) return editor->findChildren<Control*>().at(index);
        throw Error{"no editor is shown for " + path.toStdString()};
    }

    static void enterText(Window& window, QLineEdit* field, const QString& text)
    {
        window.clickMouse({10, 10}, {}, field);
        field->selectAll();
        window.typeText(text);
        window.pressKey(Qt::Key_Return);
    }

    static void clickMenuItem(const QString& text)
    {
        QWidget* menu = QApplication::activePopupWidget();
        for (QAction* action : menu->actions())
            if (action->text() == text)
                return QTest::mouseClick(menu, Qt::LeftButton, {},
                                         static_cast<QMenu*>(menu)->actionGeometry(action).center());
        throw Error{"the menu has no " + text.toStdString()};
    }

    static void clickCell(QTreeWidget* list, int row, int column)
    {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, column)).center());
    }

private slots:
    void keepItemModelsValidUnderRandomEdits()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        DocumentFixture::writeNodes("lamp.prefab.json",
                                    createCubeJson("pole") + "," + createCubeJson("bulb", "'parent':'pole'"));
        fixture.createLevel(createCubeJson("a"));
        OutlinerModel outliner{fixture.session()};
        InspectorModel inspector{fixture.session()};
        const QAbstractItemModelTester outlinerTester{&outliner};
        const QAbstractItemModelTester inspectorTester{&inspector};
        OutlinerRows rows{outliner};
        RandomEdits edits{fixture, 5};
        for (int step = 0; step < 300; ++step) {
            edits.applyRandomEdit(std::array{std::string{"lamp.prefab.json"}});
            if (step % 25 == 0) outliner.setFilter(step % 100 == 75 ? "rock" : "");
            std::vector<const Node*> expected;
            walk(fixture.scene().root(), [&](const Node& node) {
                if (edits.generateIndex(8) == 0) fixture.document().setExpanded(node.id(), edits.generateIndex(4) > 0);
                if (outliner.indexOf(&node).isValid()) expected.push_back(&node);
                return !node.parent() || outliner.isFiltered() ||
                       fixture.document().viewState().expanded.contains(node.id());
            });
            rows.rebuild();
            QCOMPARE(rows.count(), std::ssize(expected));
            for (int row = 0; const Node* node : expected) {
                QVERIFY(OutlinerModel::nodeAt(rows.at(row).index) == node && rows.getRow(node) == row);
                ++row;
            }
        }
    }

    void reparentAndReorderByDraggingRows()
    {
        Window window{"{'id':'a'},{'id':'b'},{'id':'c'},{'id':'d'},{'id':'X','position':[5,0,0]}"};
        window.clickMouse(getRow(window, "d").text.center(), {}, getOutlinerViewport(window));
        window.clickMouse(getRow(window, "b").text.center(), Qt::ControlModifier, getOutlinerViewport(window));
        window.dragMouse(getRow(window, "b").text.center(), getRow(window, "X").text.center(), {}, Qt::LeftButton,
                         getOutlinerViewport(window));
        COMPARE_TEXT(window.fixture.getChildIds("X"), "b,d");
        COMPARE_NEAR(window.fixture.getWorldPoint("b"), {0, 0, 0});
        for (int repetition = 0; repetition < 2; ++repetition)
            window.dragMouse(getRow(window, "c").text.center(), getRow(window, "a").text.topLeft() + QPoint{9, 1}, {},
                             Qt::LeftButton, getOutlinerViewport(window));
        COMPARE_TEXT(window.fixture.getChildIds("root"), "c,a,X");
        QCOMPARE(window.fixture.undoIndex(), 2);
        DocumentFixture::writeNodes("lamp.prefab.json", "");
        window.dragFile("lamp.prefab.json", getRow(window, "a").text.center(), true, getOutlinerViewport(window));
        QVERIFY(window.fixture.getNode("a").child(0).link());
    }

    void selectOnlyMatchesInFilteredRange()
    {
        Window window{createCubeJson("rock1") + "," + createCubeJson("tree1") + "," +
                      createCubeJson("rock2", "'parent':'tree1'") + "," + createCubeJson("tree2") + "," +
                      createCubeJson("rock3")};
        window.pressKey(Qt::Key_F, Qt::ControlModifier);
        window.typeText("rock");
        window.clickMouse(getRow(window, "rock1").text.center(), {}, getOutlinerViewport(window));
        window.clickMouse(getRow(window, "rock3").text.center(), Qt::ShiftModifier, getOutlinerViewport(window));
        window.pressKey(Qt::Key_Delete);
        COMPARE_TEXT(window.fixture.getChildIds("root") + window.fixture.getChildIds("tree1"), "tree1,tree2");
    }

    void renameHideAndLockNodes()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b")};
        window.clickMouse(getRow(window, "a").text.center(), {}, getOutlinerViewport(window));
        window.pressKey(Qt::Key_Down);
        window.pressKey(Qt::Key_F2);
        window.typeText("<b>we</b>");
        window.pressKey(Qt::Key_Return);
        window.pressKey(Qt::Key_F2);
        window.typeText("never");
        window.pressKey(Qt::Key_Escape);
        COMPARE_TEXT(window.fixture.getNode("b").name(), "<b>we</b>");
        QVERIFY(window.outliner()
                    .model()
                    .indexOf(&window.fixture.getNode("b"))
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;we"));
        window.clickMouse(getRow(window, "a").eye.center(), {}, getOutlinerViewport(window));
        window.clickMouse(getRow(window, "b").lock.center(), {}, getOutlinerViewport(window));
        const ViewState& state = window.fixture.document().viewState();
        QVERIFY(state.hidden == IdSet{"a"} && state.locked == IdSet{"b"} && !Gizmo::createForSession(window.session()));
        QCOMPARE(window.fixture.undoIndex(), 1);
    }

    void editOneAxisOfMultipleNodes()
    {
        Window window{"{'id':'a','position':[1,2,3]},{'id':'b','position':[4,5,6]}"};
        window.selectNodes({"a", "b"});
        enterText(window, findControl(window, "position", 1), "0");
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "position") + window.fixture.getPropertyJson("b", "position"),
                     "[1,0,3][4,0,6]");
        QVERIFY(findControl(window, "position", 0)->text().isEmpty() &&
                findControl(window, "position", 1)->text() == "0");
        QCOMPARE(window.fixture.undoIndex(), 1);
        enterText(window, findControl(window, "position", 0), "+=2*1,5");
        enterText(window, findControl(window, "position", 2), "nonsense");
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "position") + window.fixture.getPropertyJson("b", "position"),
                     "[4,0,3][7,0,6]");
        QVERIFY(window.findChild<QLabel*>("toast")->text().contains("nonsense"));
    }

    void parseArithmeticExpressions()
    {
        for (const auto& [text, expected] : {std::pair{"1,5", 1.5},
                                             {" 1.5 ", 1.5},
                                             {"-(1+2)*4/8", -1.5},
                                             {"1e2", 100},
                                             {"*=2", 20},
                                             {"-=.5", 9.5},
                                             {"2--1", 3}})
            QCOMPARE(parseNumberInput(text).value()(10), expected);
        for (const char* text : {"", "1/0", "/=0", "2*", "(1", "1 2", "nan", "1.2.3"})
            QVERIFY2(!parseNumberInput(text), text);
    }

    void keepUndoneValueOnFocusOut()
    {
        Window window{"{'id':'a','position':[1,0,0]}"};
        window.selectNodes({"a"});
        NumberField* field = findControl(window, "position");
        enterText(window, field, "3");
        window.clickMouse({10, 10}, {}, field);
        window.pressKey(Qt::Key_Z, Qt::ControlModifier);
        window.pressKey(Qt::Key_Tab);
        QCOMPARE(field->text(), "1");
        enterText(window, field, "1.0");
        QVERIFY(window.fixture.document().undoStack().canRedo() && !window.fixture.document().isModified());
    }

    void scrubWithinRangeAsOneUndoCommand()
    {
        Window window{"{'id':'a','components':[{'type':'light','intensity':2}]}"};
        window.selectNodes({"a"});
        NumberField* field = findControl(window, "light.intensity");
        window.dragMouse({10, 10}, {60, 10}, {}, Qt::LeftButton, field);
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "light.intensity"), "7");
        window.beginMouseDrag({10, 10}, {-500, 10}, {}, Qt::LeftButton, field);
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "light.intensity"), "0");
        QTest::keyClick(field, Qt::Key_Escape);
        window.sendMouseEvent(QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, field);
        QVERIFY(window.fixture.getPropertyJson("a", "light.intensity") == "7" && window.fixture.undoIndex() == 1);
        window.inspector().findChild<QToolButton*>("light.intensity:reset")->click();
        COMPARE_TEXT(window.fixture.getPropertyJson("a", "light.intensity"), "1");
    }

    void addEditAndRemoveComponents()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("gate")};
        window.selectNodes({"a"});
        enterText(window, findControl<QLineEdit>(window, "mesh.color"), "ff0000");
        findControl<QPushButton>(window, "mesh.source")->click();
        clickMenuItem("Cone");
        for (QPushButton* button : window.inspector().findChildren<QPushButton*>())
            if (button->text() == "Add Component") button->click();
        clickMenuItem("Door");
        findControl<QCheckBox>(window, "door.open")->click();
        findControl<QToolButton>(window, "door.keys")->click();
        findControl<QPushButton>(window, "door.keys")->click();
        window.typeText("gate");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        VERIFY_CONTAINS(
            window.fixture.getSceneText(),
            "[{'type':'mesh','source':'builtin:cone','color':[1,0,0]},{'type':'door','keys':['gate'],'open':true}]");
        for (QToolButton* button : window.inspector().findChildren<QToolButton*>())
            if (button->toolTip() == "Actions for Door") button->click();
        clickMenuItem("Remove Component");
        QVERIFY(!window.fixture.getNode("a").componentById("door"));
    }

    void recolorAllNodesOfSharedMaterial()
    {
        Window window{createCubeJson("a") + "," + createCubeJson("b", "'position':[3,0,0]")};
        window.triggerAction("unlit");
        window.selectNodes({"a", "b"});
        findControl<QPushButton>(window, "mesh.material")->click();
        acceptNextFileDialog("stone");
        clickMenuItem("New Material…");
        window.selectNodes({"a"});
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        enterText(window, findControl<QLineEdit>(window, "material.color"), "#00ff00");
        QCOMPARE(window.getColorAt({3, 0, 0}), QColor{Qt::green});
        window.triggerAction("save");
        VERIFY_CONTAINS(DocumentFixture::readText("stone.material.json"), toDoubleQuoted("'color':[0,1,0]"));
        window.triggerAction("undo");
        QCOMPARE(window.getColorAt({3, 0, 0}), QColor(204, 204, 204));
    }

    void markListRevertAndApplyOverrides()
    {
        Window window{""};
        DocumentFixture::writeNodes("lamp.prefab.json", "{'id':'bulb','name':'Bulb','components':[{'type':'light'}]}");
        window.fixture.runOperation("add", "'node':{'id':'b','prefab':'lamp.prefab.json'}");
        window.fixture.runOperation(
            "add", "'node':{'id':'a','prefab':'lamp.prefab.json','overrides':{'gone':{'visible':false}}}");
        window.selectNodes({"a/bulb"});
        enterText(window, findControl(window, "light.intensity"), "5");
        QVERIFY(findControl(window, "light.intensity")->font().bold() &&
                !findControl(window, "light.range")->font().bold());

        window.triggerAction("panel.overrides");
        auto* list = window.findChild<OverridesPanel*>()->findChild<QTreeWidget*>();
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(0)->text(2) + list->topLevelItem(0)->text(3), "15");
        clickCell(list, 1, 4);
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        window.inspector().findChild<QToolButton*>("light.intensity:reset")->click();
        clickMenuItem("Apply to lamp");
        COMPARE_TEXT(window.fixture.getPropertyJson("b/bulb", "light.intensity") + window.fixture.describeDiagnostics(),
                     "5");
        QVERIFY(!findControl(window, "light.intensity")->font().bold());
    }

    void selectDiagnosticNodeAndClearOnFileCreation()
    {
        Window window{"{'id':'lost','prefab':'kit/lamp.prefab.json'}"};
        window.triggerAction("panel.problems");
        auto* list = window.findChild<ProblemsPanel*>();
        QTRY_VERIFY(list->count() == 1 && list->item(0)->text().contains("lamp.prefab.json"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {20, 10});
        COMPARE_TEXT(window.fixture.getSelectedIds(), "lost");
        DocumentFixture::writeNodes("kit/lamp.prefab.json", createCubeJson("bulb"));
        QTRY_VERIFY(window.fixture.hasNode("lost/bulb"));
        DocumentFixture::writeNodes("kit/lamp.prefab.json", createCubeJson("globe"));
        QTRY_VERIFY(window.fixture.hasNode("lost/globe"));
        QTRY_COMPARE(list->item(0)->text(), "No problems");
    }

    void selectHideAndIsolateLayerNodes()
    {
        Window window{createCubeJson("a", "'layer':'Props'") + "," + createCubeJson("b", "'position':[3,0,0]")};
        window.triggerAction("unlit");
        const auto isNodeDrawn = [&](const NodeId& id) {
            return window.getColorAt(window.fixture.getWorldPoint(id)) == QColor(204, 204, 204);
        };
        window.triggerAction("panel.layers");
        auto* list = window.findChild<LayersPanel*>()->findChild<QTreeWidget*>();
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        clickCell(list, 0, 0);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "a");
        window.triggerAction("isolate");
        QVERIFY(isNodeDrawn("a") && !isNodeDrawn("b"));
        window.triggerAction("isolate");
        clickCell(list, 0, 2);
        QVERIFY(!isNodeDrawn("a") && isNodeDrawn("b"));
        window.fixture.setProperty("b", "layer", "'Props'");
        QVERIFY(!isNodeDrawn("b"));
    }

    void listFilterAndPreviewAssets()
    {
        Window window{createCubeJson("a")};
        DocumentFixture::writeNodes("kit/post.prefab.json",
                                    "{'id':'a','components':[{'type':'mesh','color':[1,0,0]}]}");
        DocumentFixture::writeText("kit/notes.txt", "");
        const QAbstractItemModel* assetModel =
            window.assets().findChild<QListView*>({}, Qt::FindDirectChildrenOnly)->model();
        QTRY_COMPARE(assetModel->rowCount(), 2);
        window.assets().findChild<QLineEdit*>()->setText("POST");
        QCOMPARE(assetModel->rowCount(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!assetModel->index(0, 0).data(Qt::DecorationRole).value<QIcon>().isNull(), 30'000);
        const QColor centerColor =
            assetModel->index(0, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(64).toImage().pixelColor(32, 32);
        QVERIFY(centerColor.red() > 100 && centerColor.green() == 0);
    }
};

DIORAMA_TEST(PanelsTest)

} // namespace diorama

#include "PanelsTest.moc"
