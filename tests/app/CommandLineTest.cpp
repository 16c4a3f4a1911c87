#include "tests/support/DocumentFixture.h"
#include "tests/support/Programs.h"

#include <QImage>
#include <QProcess>

namespace diorama {

class CommandLineTest : public QObject {
    Q_OBJECT

    static QProcessEnvironment createEnvironment(const QString& name, const QString& value)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("WAYLAND_DISPLAY");
        environment.insert(name, value);
        return environment;
    }

private slots:
    void printHelpVersionAndUsageErrors()
    {
        VERIFY_CONTAINS(runDiorama({"--help"}).output, "diorama export SCENE (-o OUT");
        VERIFY_CONTAINS(runDiorama({"--version"}).output, "Diorama 0.");
        for (const QStringList& arguments : {QStringList{"new"},
                                             {"export", "a.scene.json"},
                                             {"dump", "a", "b"},
                                             {"check", "--fast", "a"},
                                             {"exprot"},
                                             {"render", "a", "-o", "a.png", "--size", "big"}})
            QCOMPARE(runDiorama(arguments).status, 2);
    }

    void buildLevelWithoutDisplay()
    {
        const DocumentFixture fixture;
        const QProcessEnvironment headless = createEnvironment("DISPLAY", "");
        QCOMPARE(runDiorama({"new", "a.scene.json"}, {}, headless).status, 0);
        QCOMPARE(runDiorama({"new", "a.scene.json"}, {}, headless).status, 1);
        const ProcessResult editResult =
            runDiorama({"edit", "a.scene.json"},
                       toDoubleQuoted("\xEF\xBB\xBF{'op':'add','node':" + createCubeJson("box") +
                                      "}\r\n\r\n{'op':'make-prefab','node':'box','file':'kit/box.prefab.json'}\n"
                                      "{'op':'set','nodes':['box'],'property':'position.y','value':2}"),
                       headless);
        COMPARE_TEXT(editResult.output,
                     toDoubleQuoted("{'op':'add','ok':true,'nodes':['box']}\n{'op':'make-prefab','ok':true,'nodes'"
                                    ":['box']}\n{'op':'set','ok':true,'nodes':[]}\n"));
        VERIFY_CONTAINS(
            runDiorama({"dump", "a.scene.json"}, {}, headless).output,
            toDoubleQuoted(
                "{'id':'box','parent':'root','name':'box','world':[1,0,0,0,0,1,0,0,0,0,1,0,0,2,0,1],'properties':{"));
        QCOMPARE(runDiorama({"check", "a.scene.json", "kit/box.prefab.json"}, {}, headless).status, 0);
        QCOMPARE(runDiorama({"export", "a.scene.json", "-o", "a.glb"}, {}, headless).status, 0);

        std::filesystem::remove("kit/box.prefab.json");
        for (const QStringList& arguments :
             {QStringList{"check", "a.scene.json"}, {"export", "a.scene.json", "-o", "b.glb"}}) {
            const ProcessResult result = runDiorama(arguments);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "kit/box.prefab.json");
        }
        QCOMPARE(runDiorama({"dump", "a.scene.json"}).status, 0);
    }

    void discardEditsOfFailedScript()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", createCubeJson("box"));
        const std::string before = DocumentFixture::readText("a.scene.json");
        const ProcessResult result = runDiorama(
            {"edit", "a.scene.json", "--timings"},
            toDoubleQuoted("{'op':'remove','nodes':['box']}\n{'op':'remove','nodes':['box']}\n{'op':'undo'}\n"));
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.starts_with(toDoubleQuoted("{'op':'open','ok':true,'nodes':[],'ms':")) &&
                std::ranges::count(result.output, '\n') == 3);
        VERIFY_CONTAINS(result.errors, "line 2: there is no node \"box\"");
        COMPARE_TEXT(DocumentFixture::readText("a.scene.json"), before);
    }

    void renderFramedSceneOrCameraView()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json",
                                    "{'id':'box','position':[40,0,0],'components':[{'type':'mesh','color':[1,0,"
                                    "0],'unlit':true}]},{'id':'eye','components':[{'type':'camera'}]}");
        const ProcessResult framedResult = runDiorama({"render", "a.scene.json", "-o", "a.png", "--size", "64x48"});
        COMPARE_TEXT(framedResult.errors, "");
        QVERIFY(QImage{"a.png"}.size() == QSize(64, 48) && QImage{"a.png"}.pixelColor(32, 24) == Qt::red);
        QCOMPARE(runDiorama({"render", "a.scene.json", "-o", "b.png", "--size", "64x48", "--camera", "eye"}).status, 0);
        QVERIFY(QImage{"b.png"}.pixelColor(32, 24) != Qt::red);
        VERIFY_CONTAINS(runDiorama({"render", "a.scene.json", "-o", "c.png", "--camera", "box"}).errors,
                        "has no camera");
    }

    void reportMissingDisplayOrOpenGl()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", "");
        const ProcessResult noDisplayResult = runDiorama({"a.scene.json"}, {}, createEnvironment("DISPLAY", ""));
        QCOMPARE(noDisplayResult.status, 1);
        VERIFY_CONTAINS(noDisplayResult.errors, "no display");
        const ProcessResult noOpenGlResult =
            runDiorama({"a.scene.json", "--script", "-"}, {}, createEnvironment("QT_XCB_GL_INTEGRATION", "none"));
        QCOMPARE(noOpenGlResult.status, 1);
        VERIFY_CONTAINS(noOpenGlResult.errors, "OpenGL 3.3");
    }

    void controlWindowThroughStandardInput()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", "");
        const std::string before = DocumentFixture::readText("a.scene.json");
        QProcess editor;
        editor.start(DIORAMA_PROGRAM, {"a.scene.json", "--script", "-", "--timings"});
        const auto sendRequest = [&](const std::string& line) {
            editor.write(QByteArray::fromStdString(toDoubleQuoted(line + '\n')));
            while (!editor.canReadLine() && editor.waitForReadyRead(60'000)) {
            }
            return editor.readLine().toStdString();
        };
        const std::string openReply = sendRequest("");
        VERIFY_CONTAINS(openReply, toDoubleQuoted("{'op':'open','ok':true"));
        const std::string addReply = sendRequest("{'op':'add','node':" + createCubeJson("box") + "}");
        VERIFY_CONTAINS(addReply, toDoubleQuoted("'renderMs':"));
        QVERIFY(sendRequest("{'op':'screenshot','file':'a.png'}").contains("true") && QImage{"a.png"}.width() > 600);
        sendRequest("{'op':'quit'}");
        QVERIFY(editor.waitForFinished() && editor.exitStatus() == QProcess::NormalExit && editor.exitCode() == 0);
        COMPARE_TEXT(DocumentFixture::readText("a.scene.json"), before);
    }
};

DIORAMA_TEST(CommandLineTest)

} // namespace diorama

#include "CommandLineTest.moc"
