#include "app/dialogs/CommandDialog.h"
#include "app/dialogs/ProjectDialog.h"
#include "app/dialogs/ShortcutDialog.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"
#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace diorama {

/// Languages, screen readers and the keyboard.
class AccessTest : public QObject {
    Q_OBJECT

    /// Lists the controls in `rootWidget` that have no accessible name, or neither tab focus nor a command.
    static QString listAccessibilityFailures(const QWidget& rootWidget, const Actions& actions)
    {
        QStringList failures;
        for (QWidget* widget : rootWidget.findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                                   qobject_cast<QComboBox*>(widget) || qobject_cast<QAbstractItemView*>(widget) ||
                                   qobject_cast<QAbstractSpinBox*>(widget);
            const QWidget* parent = widget->parentWidget();
            const bool isQtInternal = widget->objectName().startsWith("qt_") || qobject_cast<QHeaderView*>(widget) ||
                                      qobject_cast<const QLineEdit*>(parent) ||
                                      widget->objectName().startsWith("Scroll");
            if (!isControl || isQtInternal || !widget->isVisibleTo(&rootWidget)) continue;
            const auto* button = qobject_cast<QToolButton*>(widget);
            const bool hasCommand =
                (button && actions.all().contains(button->defaultAction())) || qobject_cast<const Tabs*>(parent);
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            const QString description = QString{"%1 %2 in %3"}.arg(
                widget->metaObject()->className(), widget->objectName(), parent->metaObject()->className());
            if (name.isEmpty()) failures << "unnamed: " + description;
            if (!hasCommand && (widget->focusPolicy() & Qt::TabFocus) == 0) failures << "unreachable: " + description;
        }
        return failures.join(", ");
    }

    static ProcessResult runInLocale(const QString& locale, const QStringList& arguments, const std::string& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LANGUAGE");
        environment.insert("LC_ALL", locale);
        return runDiorama(arguments, input, environment);
    }

private slots:
    void requireAccessibleNameAndKeyboardFocus()
    {
        Window window{""};
        for (const ComponentType* type : window.fixture.document().types().all())
            window.fixture.runOperation("add-component",
                                        "'nodes':['root'],'component':{'type':'" + type->name.str() + "'}");
        window.fixture.setProperty("root", "door.keys", "['root']");
        window.selectNodes({"root"});
        for (QDockWidget* dock : window.docks())
            dock->show();
        window.flushPendingUpdates();
        QCOMPARE(listAccessibilityFailures(window, window.commands()), QString{});

        const Project project = readProject(DIORAMA_SOURCE "/tests/fuzz/seeds/project-door.json").value();
        for (const auto page : {ProjectDialog::Page::Types, ProjectDialog::Page::Exports})
            QCOMPARE(listAccessibilityFailures(ProjectDialog{project, page, &window}, window.commands()), QString{});
        QCOMPARE(listAccessibilityFailures(ShortcutDialog{window.commands(), &window}, window.commands()), QString{});
        window.selectNodes({window.fixture.runOperation("add", "'node':{}")});
        const ValueMap arguments{{"nodes", ValueList(1, window.fixture.getSelectedIds())}};
        QCOMPARE(
            listAccessibilityFailures(
                CommandDialog{window.session(), *findCommand("array").value(), arguments, &window}, window.commands()),
            QString{});
    }

    void selectLanguageFromLocaleOrSetting()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("bad.scene.json", "{'id':'root'}");
        VERIFY_CONTAINS(runInLocale("de_DE.UTF-8", {"check", "bad.scene.json"}).errors, "Zeile 3");
        VERIFY_CONTAINS(runInLocale("zh_CN.UTF-8", {"check", "bad.scene.json"}).errors, "第 3 行");
        VERIFY_CONTAINS(runInLocale("fr_FR.UTF-8", {"check", "bad.scene.json"}).errors, "line 3");
        QSettings{"Diorama", "Diorama"}.setValue("language", "de");
        VERIFY_CONTAINS(runInLocale("C.UTF-8", {"--help"}).output, "Szeneneditor");
        QSettings{"Diorama", "Diorama"}.remove("language");
    }

    void writeScriptOutputIndependentOfLocale()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", createCubeJson("a", "'position':[1.5,0,0]"));
        QCOMPARE(
            runInLocale("de_DE.UTF-8", {"edit", "a.scene.json"}, toDoubleQuoted("{'op':'group','nodes':['a']}")).status,
            0);
        VERIFY_CONTAINS(DocumentFixture::readText("a.scene.json"),
                        toDoubleQuoted("'name':'Group','position':[1.5,0,0]"));
    }
};

DIORAMA_TEST(AccessTest)

} // namespace diorama

#include "AccessTest.moc"
