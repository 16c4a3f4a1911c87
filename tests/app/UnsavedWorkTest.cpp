#include "editor/panels/assets/Thumbnail.h"
#include "editor/viewport/Player.h"
#include "editor/workspace/UntitledImports.h"
#include "tests/support/Models.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace diorama {

class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cancelOnlyTheCellOnEscape()
    {
        Window window{""};
        QString textAfterEscape;
        bool stayedOpen = false;
        handleNextDialog([&](QWidget* dialog) {
            dialog->findChild<QPushButton*>("addType")->click();
            QTest::mouseClick(dialog->findChild<QPushButton*>("addField"), Qt::LeftButton);
            auto* cell = qobject_cast<QLineEdit*>(dialog->focusWidget());
            QTest::keyClicks(cell, "typo");
            QTest::keyClick(cell, Qt::Key_Escape);
            textAfterEscape = cell->text();
            answerMessageBoxes({"Cancel"});
            QTest::keyClick(dialog, Qt::Key_Escape);
            stayedOpen = dialog->isVisible();
            static_cast<QDialog*>(dialog)->accept();
        });
        window.triggerAction("componentTypes");
        QCOMPARE(textAfterEscape, "field");
        QVERIFY(stayedOpen);
        VERIFY_CONTAINS(DocumentFixture::readText("diorama.project.json"), "\"field\"");
    }

    void showEditsDuringPlay()
    {
        Window window{createCubeJson("a")};
        window.triggerAction("play");
        auto* restart = window.findChild<QPushButton*>("restartPlay");
        QVERIFY(!restart->isVisible());
        window.fixture.setProperty("a", "position.x", "3");
        QVERIFY(restart->isVisible());
        QTest::mouseClick(restart, Qt::LeftButton);
        COMPARE_NEAR(window.player()->scene().find("a")->worldPosition(), {3, 0, 0});
        QVERIFY(!restart->isVisible());
    }

    void saveNewSceneInTheProject()
    {
        Window window{""};
        const Path projectDirectory = getRealPath(".");
        std::filesystem::current_path("..");
        window.triggerAction("new");
        handleNextDialog([](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText("second");
            static_cast<QDialog*>(dialog)->accept();
        });
        window.triggerAction("save");
        QCOMPARE(window.fixture.document().path(), projectDirectory / "second.scene.json");
    }

    void deleteUnusedUntitledImports()
    {
        const DocumentFixture fixture;
        const Path used = getStateDirectory("untitled-imports") / "a.1.assets.glb";
        const Path unused = getStateDirectory("untitled-imports") / "b.2.assets.glb";
        DocumentFixture::writeText(Journal::directory() / "crashed.journal", toJsonText(used.string()));
        {
            const UntitledImportsLock runningEditor;
            DocumentFixture::writeText(used, "");
            DocumentFixture::writeText(unused, "");
            {
                const UntitledImportsLock otherEditor;
            }
            QVERIFY(exists(unused));
        }
        QVERIFY(exists(used) && !exists(unused));
        std::filesystem::remove(Journal::directory() / "crashed.journal");
    }

    void pruneThumbnailsOfDeletedFiles()
    {
        const DocumentFixture fixture;
        const QDir cache{QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/diorama/thumbnails"};
        for (const char* file : {"kept.png", "deleted.png"}) {
            writeTexture(file);
            QVERIFY(!getThumbnail(getRealPath(file)).isNull());
        }
        std::filesystem::remove("deleted.png");
        pruneThumbnailCache();
        QCOMPARE(cache.entryList(QDir::Files).size(), 1);
        const Path thumbnail = toPath(cache.entryInfoList(QDir::Files).front().filePath());
        last_write_time(thumbnail, last_write_time(thumbnail) - std::chrono::days{40});
        pruneThumbnailCache();
        QVERIFY(!exists(thumbnail));
    }

    void ignoreRelativeStateDirectory()
    {
        const DocumentFixture fixture;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_STATE_HOME", "relative");
        environment.insert("HOME", toQt(getRealPath("home")));
        QCOMPARE(runDiorama({"recover"}, {}, environment).status, 0);
        QVERIFY(!QFile::exists("relative") && QFile::exists("home/.local/state/diorama"));
    }
};

DIORAMA_TEST(UnsavedWorkTest)

} // namespace diorama

#include "UnsavedWorkTest.moc"
