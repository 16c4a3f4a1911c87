#include "tests/fuzz/Readers.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QStringEncoder>
#include <QTextDocument>
#include <format>

namespace diorama {

/// Input that is unusual, malformed or over a limit.
class InputTest : public QObject {
    Q_OBJECT

    static std::string createNodeChain(int depth)
    {
        std::string nodes = createCubeJson("n1");
        for (int i = 2; i <= depth; ++i)
            nodes += ",\n" + createCubeJson("n" + std::to_string(i),
                                            "'position':[2,0,0],'parent':'n" + std::to_string(i - 1) + "'");
        return nodes;
    }

private slots:
    void replayFuzzRegressionSeeds()
    {
        int count = 0;
        for (const auto& entry : std::filesystem::directory_iterator{DIORAMA_SOURCE "/tests/fuzz/seeds"}) {
            const std::string name = entry.path().filename().string();
            const bool accepted = feedReader(name.substr(0, name.find('-')), DocumentFixture::readText(entry.path()));
            QVERIFY2(accepted == (name != "project-far-bound.json"), name.c_str());
            ++count;
        }
        QVERIFY(count >= 3);
        QVERIFY(!feedReader("level", std::string(1'000'000, '\x7f')));
    }

    void rejectNonUtf8Encodings()
    {
        const DocumentFixture fixture;
        const QString text =
            toQt(toDoubleQuoted("{'format':'diorama-scene','version':1,\n'nodes':[{'id':'root','name':'Tür'}]}"));
        for (const auto encoding :
             {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE, QStringEncoder::Latin1}) {
            const QByteArray bytes = QStringEncoder{encoding, QStringEncoder::Flag::WriteBom}(text);
            for (const QString file : {"a.scene.json", "a.gltf", "a.material.json"}) {
                DocumentFixture::writeText(toPath(file), bytes.toStdString());
                const ProcessResult result = runDiorama({"check", file});
                QCOMPARE(result.status, 1);
                VERIFY_CONTAINS(result.errors, "save the file as UTF-8");
            }
        }
    }

    void rejectInputOverLimitsInBoundedMemory()
    {
        const DocumentFixture fixture;
        std::string nodeArray = "[{}";
        for (std::size_t i = 0; i < limits::nodes; ++i)
            nodeArray += ",{}";
        DocumentFixture::writeText("many.scene.json",
                                   toDoubleQuoted("{'format':'diorama-scene','version':1,'nodes':") + nodeArray + "]}");
        DocumentFixture::writeText("many.gltf",
                                   toDoubleQuoted("{'asset':{'version':'2.0'},'nodes':") + nodeArray + "]}");
        DocumentFixture::writeText("huge.scene.json", "{");
        std::filesystem::resize_file("huge.scene.json", limits::fileBytes + 1);
        DocumentFixture::writeNodes("deep.scene.json", createNodeChain(4097));
        DocumentFixture::writeText("wide.png", std::string{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\x01\0\0\0\x01", 24} +
                                                   std::string(20, ' '));
        DocumentFixture::writeNodes("wide.scene.json",
                                    "{'id':'a','components':[{'type':'mesh','texture':'wide.png'}]}");
        for (int i = 0; i < 66; ++i)
            DocumentFixture::writeNodes(std::to_string(i) + ".prefab.json",
                                        "{'id':'a','prefab':'" + std::to_string(i + 1) + ".prefab.json'}");

        // AddressSanitizer maps terabytes of address space, so it needs an RSS limit instead of `ulimit -v`.
        const QString memoryLimitPrefix = qEnvironmentVariableIsSet("ASAN_OPTIONS")
                                              ? "ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=2000 "
                                              : "ulimit -v 2000000; ";
        for (const auto& [file, limit] : std::map<QString, std::string>{{"many.scene.json", "5000000"},
                                                                        {"many.gltf", "5000000"},
                                                                        {"huge.scene.json", "2 GiB"},
                                                                        {"deep.scene.json", "4096"},
                                                                        {"wide.scene.json", "16384"},
                                                                        {"0.prefab.json", "64"}}) {
            const ProcessResult result =
                runProgram("sh", {"-c", memoryLimitPrefix + R"("$0" check "$1")", DIORAMA_PROGRAM, file});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "limit of " + limit);
        }
    }

    void reportOutOfMemory()
    {
        const DocumentFixture fixture;
        for (int depth = 0; depth < 21; ++depth) { // 4,194,303 nodes, which is below the limit
            const std::string source = "'prefab':'" + std::to_string(depth + 1) + ".prefab.json'}";
            DocumentFixture::writeNodes(std::to_string(depth) + ".prefab.json",
                                        std::format("{{'id':'a',{0},{{'id':'b',{0}", source));
        }
        DocumentFixture::writeNodes("21.prefab.json", "");
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS")) return; // AddressSanitizer aborts in its own allocator
        const ProcessResult result =
            runProgram("sh", {"-c", R"(ulimit -d 400000; "$0" check 0.prefab.json)", DIORAMA_PROGRAM});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "there is not enough memory");
    }

    void reportMissingFonts()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeText("fonts.conf", "<fontconfig></fontconfig>");
        DocumentFixture::writeNodes("a.scene.json", "{'id':'a','components':[{'type':'text'}]}");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FONTCONFIG_FILE", toQt(getRealPath("fonts.conf")));
        for (const QString line : {"check a.scene.json", "export a.scene.json -o a.level", "a.scene.json --script -"}) {
            const ProcessResult result = runDiorama(line.split(' '), R"({"op":"quit"})", environment);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "no fonts are installed");
        }
        QCOMPARE(runDiorama({"dump", "a.scene.json"}, {}, environment).status, 0);
        QCOMPARE(runDiorama({"render", "a.scene.json", "-o", "a.png", "--size", "8x8"}, {}, environment).status, 0);
    }

    void processTreeAtMaxDepth()
    {
        Window window{createNodeChain(4096)};
        window.selectNodes({"n4096"});
        for (const char* action :
             {"frame", "selectParent", "selectAll", "copy", "duplicate", "undo", "delete", "undo", "play", "stop"}) {
            window.triggerAction(action);
            window.present();
        }
        window.fixture.runOperation("find", "'text':'n409'");
        window.present();
        window.fixture.setProperty("n4000", "name", "'deep'");
        window.fixture.runOperation("save", "'file':'b.scene.json'");
        for (const QString line :
             {"dump level.scene.json --frames 1", "check level.scene.json", "export level.scene.json -o a.glb",
              "export level.scene.json -o a.level", "dump a.level", "render level.scene.json -o a.png --size 32x32",
              "merge level.scene.json level.scene.json b.scene.json", "diff level.scene.json b.scene.json",
              "edit level.scene.json"})
            QVERIFY2(runDiorama(line.split(' ')).status == 0, qPrintable(line));
        // An import adds a root node, which exceeds the depth limit.
        VERIFY_CONTAINS(runDiorama({"import", "a.glb", "-o", "c.scene.json"}).errors, "4096");
    }

    void escapeMarkupInNames()
    {
        const std::string name = "<b>x</b>";
        Window window{"{'id':'a','name':'" + name + "','layer':'" + name + "','components':[{'type':'door','label':'" +
                      name + "','opens':'a','sound':'" + name + "'},{'type':'" + name + "'}]}"};
        window.selectNodes({"a"});
        window.fixture.setProperty("a", "position.y", "1");
        window.fixture.runOperation("save", "'file':'<i>.scene.json'");
        emit window.session().failed(toQt(name));
        window.flushPendingUpdates();

        int matchCount = 0;
        const auto checkEscaping = [&](const QString& text, bool isRichText) {
            QTextDocument textDocument;
            if (isRichText)
                textDocument.setHtml(text);
            else
                textDocument.setPlainText(text);
            matchCount += textDocument.toPlainText().contains(toQt(name)) ? 1 : 0;
            return !isRichText || (!text.contains("<b>") && !text.contains("<i>"));
        };
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            QVERIFY2(checkEscaping(widget->toolTip(), Qt::mightBeRichText(widget->toolTip())),
                     qPrintable(widget->toolTip()));
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                QVERIFY2(checkEscaping(label->text(), label->textFormat() != Qt::PlainText), qPrintable(label->text()));
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row)
                QVERIFY(checkEscaping(view->model()->index(row, 0).data(Qt::ToolTipRole).toString(), true));
        }
        QVERIFY(checkEscaping(
            window.outliner().model().indexOf(&window.fixture.getNode("a")).data(Qt::ToolTipRole).toString(), true));
        QVERIFY(matchCount >= 4);
    }
};

DIORAMA_TEST(InputTest)

} // namespace diorama

#include "InputTest.moc"
