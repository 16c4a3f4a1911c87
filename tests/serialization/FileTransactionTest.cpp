#include "serialization/io/FileTransaction.h"
#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <format>
#include <future>
#include <sys/xattr.h>

namespace diorama {

class FileTransactionTest : public QObject {
    Q_OBJECT

    /// The paths and contents of all files below the working directory, hidden ones included.
    static std::map<std::string, std::string> readAllFiles()
    {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{"."})
            files[entry.path()] = entry.is_directory() ? "" : DocumentFixture::readText(entry.path());
        return files;
    }

private slots:
    void rollBackWhenALaterStepFails()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeText("a", "old a");
        DocumentFixture::writeText("kit/b", "old b");
        DocumentFixture::writeText("occupied", "");
        const auto expected = readAllFiles();

        FileTransaction transaction{getRealPath(".")};
        transaction.addWrite("a", std::string{"new"}, {});
        transaction.addWrite("kit/b", std::string{"new"}, {});
        transaction.addWrite("created", std::string{"new"}, {});
        transaction.addRename(getRealPath("kit"), getRealPath("new/directory/kit"));
        transaction.addRename(getRealPath("a"), getRealPath("occupied"));
        VERIFY_CONTAINS(transaction.commit().error().message(), "occupied");
        QVERIFY(readAllFiles() == expected);
    }

    void acceptOnlyOneOfConcurrentWrites()
    {
        const DocumentFixture fixture;
        for (int round = 0; round < 30; ++round) {
            const Path file = std::to_string(round / 2); // alternately new and existing
            const FileStamp stamp = FileStamp::readFromFile(file);
            // Separate logs, so that only the lock on the file serializes the writers.
            const auto commitWrite = [&](const std::string& name) {
                FileTransaction transaction{getRealPath(name)};
                transaction.addWrite(name + "/other", name, {});
                transaction.addWrite(file, name + std::to_string(round), {stamp});
                return bool{transaction.commit()};
            };
            std::filesystem::create_directory("first");
            std::filesystem::create_directory("second");
            auto first = std::async(std::launch::async, commitWrite, "first");
            const bool secondSucceeded = commitWrite("second");
            QVERIFY(first.get() != secondSucceeded);
            COMPARE_TEXT(DocumentFixture::readText(file),
                         (secondSucceeded ? "second" : "first") + std::to_string(round));
        }
    }

    void keepModeAndExtendedAttributes()
    {
        using std::filesystem::perms;
        const DocumentFixture fixture;
        DocumentFixture::writeText("a", "old");
        std::filesystem::permissions("a", perms::owner_read | perms::owner_write);
        // user::rw-, user:12345:rw-, group::---, mask::rw-, other::---
        const std::string acl{"\2\0\0\0"
                              "\1\0\6\0\xff\xff\xff\xff"
                              "\2\0\6\0\x39\x30\0\0"
                              "\4\0\0\0\xff\xff\xff\xff"
                              "\x10\0\6\0\xff\xff\xff\xff"
                              "\x20\0\0\0\xff\xff\xff\xff",
                              44};
        const bool hasAcls = ::setxattr("a", "system.posix_acl_access", acl.data(), acl.size(), 0) == 0;
        const perms expectedMode = std::filesystem::status("a").permissions();
        DocumentFixture::writeText("a", "new");
        QCOMPARE(std::filesystem::status("a").permissions(), expectedMode);
        std::string actual(acl.size(), '\0');
        QCOMPARE(::getxattr("a", "system.posix_acl_access", actual.data(), actual.size()) > 0, hasAcls);
        QVERIFY(!hasAcls || actual == acl);
    }

    void recoverAfterKill_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("move") << QStringList{"move", "props", "kit/props"};
        QTest::newRow("apply") << QStringList{"edit", "all.scene.json", "../apply.jsonl"};
    }

    void recoverAfterKill()
    {
        const QFETCH(QStringList, arguments);
        constexpr int prefabCount = 60;
        const DocumentFixture fixture;
        const auto createProject = [&] {
            for (const auto& entry : std::filesystem::directory_iterator{"."})
                std::filesystem::remove_all(entry.path());
            DocumentFixture::writeProject();
            std::string instances;
            std::string script;
            for (int index = 0; index < prefabCount; ++index) {
                const std::string id = "p" + std::to_string(index);
                DocumentFixture::writeNodes("props/" + id + ".prefab.json", "{'id':'a'}");
                instances +=
                    std::format("{}{{'id':'{}','prefab':'props/{}.prefab.json','overrides':{{'a':{{'name':'A'}}}}}}",
                                index == 0 ? "" : ",", id, id);
                script += "{'op':'apply','nodes':['" + id + "']}\n";
            }
            DocumentFixture::writeNodes("all.scene.json", instances);
            DocumentFixture::writeText("../apply.jsonl", toDoubleQuoted(script));
        };
        createProject();
        const auto before = readAllFiles();
        QCOMPARE(runDiorama(arguments).status, 0);
        const auto after = readAllFiles();
        QVERIFY(before != after);

        // Each round kills the process in another phase: while staging, at the first replaced file, and at the last.
        int interruptedCount = 0;
        for (int round = 0; round < 9; ++round) {
            createProject();
            const Path watched = std::array{".", "props/p0.prefab.json", "props/p9.prefab.json"}[round % 3];
            const FileStamp stamp = FileStamp::readFromFile(watched);
            QProcess process;
            process.start(DIORAMA_PROGRAM, arguments);
            for (const QDeadlineTimer timeout{30'000};
                 FileStamp::readFromFile(watched) == stamp && !timeout.hasExpired();) {
            }
            process.kill();
            process.waitForFinished();
            const auto killed = readAllFiles();
            interruptedCount += killed != before && killed != after ? 1 : 0;
            QCOMPARE(runDiorama({"check", "all.scene.json"}).status, 0);
            const auto recovered = readAllFiles();
            QVERIFY2(recovered == before || recovered == after, std::to_string(round).c_str());
        }
        QCOMPARE_GE(interruptedCount, 1);
    }
};

DIORAMA_TEST(FileTransactionTest)

} // namespace diorama

#include "FileTransactionTest.moc"
