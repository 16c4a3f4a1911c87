#include "editor/workspace/DocumentLoader.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/SceneWriter.h"
#include "tests/support/RandomEdits.h"

#include <QJsonDocument>
#include <clocale>

namespace diorama {

class SceneFileTest : public QObject {
    Q_OBJECT

    static std::string getParseError(const std::string& text)
    {
        const auto scene = parseScene(text, "bad.scene.json");
        return scene ? "it was read" : scene.error().message();
    }

    /// Returns, as JSON, a value that `type` accepts and that differs from `defaultValue`.
    static std::string createSampleValue(const ValueType& type, const Value& defaultValue)
    {
        switch (type.kind) {
        case ValueKind::Bool: return defaultValue == Value{true} ? "false" : "true";
        case ValueKind::Integer: return "3";
        case ValueKind::Float:
        case ValueKind::Number: return type.min > 0.75 ? "1.75" : "0.75";
        case ValueKind::String: return "'text'";
        case ValueKind::Vec2: return type.max < 2 ? "[1,0.25]" : "[1,2]";
        case ValueKind::Vec3: return "[1,2,3]";
        case ValueKind::Vec4:
        case ValueKind::Color: return "[0.25,0.5,1,0.5]";
        case ValueKind::Enum:
            return "'" +
                   (defaultValue == Value{type.choices.back().value} ? type.choices.front() : type.choices.back())
                       .value +
                   "'";
        case ValueKind::Reference: return "'root'";
        case ValueKind::Asset: return "'art/some.file'";
        default: return "[" + createSampleValue(*type.element, {}) + "]";
        }
    }

private slots:
    void writeCanonicalText()
    {
        DocumentFixture fixture;
        fixture.createLevel(
            "{'position':[5.0,0,-0.0],'parent':'orbit','id':'earth','scale':[1,1,1],'mood':{'b':[1,2.5],'a':null}},"
            "{'components':[{'thrust':12345678901234567890123,'type':'rocket'}],'name':'Orbit','id':'orbit','rotation':"
            "[0,720,0.1]}");
        COMPARE_TEXT(fixture.getSceneText(),
                     "{\n'format': 'diorama-scene',\n'version': 1,\n'nodes': [\n{'id':'root'},\n"
                     "{'id':'orbit','name':'Orbit','rotation':[0,720,0.1],'components':[{'type':'rocket','thrust':"
                     "12345678901234567890123}]},\n"
                     "{'id':'earth','parent':'orbit','position':[5,0,0],'mood':{'b':[1,2.5],'a':null}}\n]\n}\n");
    }

    void parseAnyJsonFormatting()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a", "'position':[0.1,2,3]") + ",{'id':'b','parent':'a','name':'門'}");
        const std::string canonical = toJson(fixture.scene());
        QByteArray other =
            "\xEF\xBB\xBF" +
            QJsonDocument::fromJson(QByteArray::fromStdString(canonical)).toJson(QJsonDocument::Indented);
        COMPARE_TEXT(toJson(*parseScene(other.replace("\n", "\r\n").toStdString(), "other.scene.json").value()),
                     canonical);
    }

    void parseLargeFileInChunks()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a", "'mood':[{},{}]") + "," + createCubeJson("b", "'parent':'a'"));
        fixture.runOperation("array", "'nodes':['a'],'count':6000,'offset':[1,0,0]");
        const std::string canonical = toJson(fixture.scene());
        const auto replaceInText = [&](const char* from, const char* to) {
            return QByteArray::fromStdString(canonical).replace(from, to).toStdString();
        };
        for (const std::string& text :
             {canonical, replaceInText("\n", "\r\n"), replaceInText("[{},{}]", "[{},\n{}]"), replaceInText("\n", "")})
            QVERIFY(toJson(*parseScene(text, "large.scene.json").value()) == canonical);
        VERIFY_CONTAINS(getParseError(replaceInText("\n]", ",\n{\"id\":\"a\"}\n]")),
                        "line 12006: the id \"a\" is used twice");
        const std::string trailing =
            toJson(*parseScene(replaceInText("\n]", "],\"more\":[\n]"), "large.scene.json").value());
        VERIFY_CONTAINS(trailing.substr(0, 99), "\"more\": []");
    }

    void reportLineAndCauseOfParseError_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("marker") << "<<<<<<< HEAD" << "conflict";
        QTest::newRow("twice") << "{'id':'root'}" << "used twice";
        QTest::newRow("id") << "{'id':'a b'}" << "not a valid id";
        QTest::newRow("parent") << "{'id':'a','parent':'nobody'}" << "nobody";
        QTest::newRow("cycle") << "{'id':'a','parent':'b'},{'id':'b','parent':'a'}" << "cycle";
        QTest::newRow("type") << "{'id':'a','position':'up'}" << "position";
        QTest::newRow("float") << "{'id':'a','scale':[1e39,1,1]}" << "32-bit";
        QTest::newRow("skew") << "{'id':'a','skew':[90]}" << "singular";
        QTest::newRow("enum") << "{'id':'a','components':[{'type':'light','kind':'laser'}]}" << "directional";
        QTest::newRow("syntax") << "{'id':'a',}" << "malformed";
        QTest::newRow("nesting") << "{'id':'a','x':" + QString(99, '[') + QString(99, ']') + "}" << "64";
    }

    void reportLineAndCauseOfParseError()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const std::string error =
            getParseError(toDoubleQuoted("{'format':'diorama-scene','version':1,'nodes':[{'id':'root'}," +
                                         std::string(11, '\n') + line.toStdString() + "\n]}\n"));
        VERIFY_CONTAINS(error, "bad.scene.json, line 12");
        VERIFY_CONTAINS(error, cause.toStdString());
    }

    void rejectNewerVersionAndTruncatedFile()
    {
        VERIFY_CONTAINS(getParseError(toDoubleQuoted("{'nodes':[{'id':7}],'format':'diorama-scene','version':2}")),
                        "version 2");
        const std::string fullText = toJson(Scene{});
        for (std::size_t length = 0; length + 1 < fullText.size(); ++length)
            VERIFY_CONTAINS(getParseError(fullText.substr(0, length)), "bad.scene.json, line");
    }

    void keepOpenDocumentsOnFailedOpen()
    {
        DocumentFixture fixture;
        fixture.createLevel(createCubeJson("a"));
        DocumentFixture::writeNodes("bad.scene.json", "<<<<<<< HEAD");
        QVERIFY(!openDocument(fixture.workspace(), "bad.scene.json"));
        QCOMPARE(fixture.workspace().documents().list(), std::vector{&fixture.document()});
    }

    void saveLoadUndoAndOverrideEveryProperty()
    {
        DocumentFixture fixture;
        DocumentFixture::writeProject();
        std::vector<std::string> components;
        for (const ComponentType* type : fixture.createLevel("").types().all())
            components.push_back("{'type':'" + type->name.str() + "'}");
        const std::string nodeJson = "{'id':'all','components':[" + join(components, ",") + "]}";
        DocumentFixture::writeNodes("all.prefab.json", nodeJson);
        fixture.runOperation("add", "'node':" + nodeJson);
        fixture.runOperation("add", "'node':{'id':'one','prefab':'all.prefab.json'}");

        std::vector<std::pair<std::string, std::string>> samples;
        forEachProperty(fixture.getNode("all"),
                        [&](std::string_view component, const Property& property, const PropertyOwner&) {
                            if (property.visibility != PropertyVisibility::Hidden)
                                samples.emplace_back(joinPath(component, property.key),
                                                     createSampleValue(property.type, property.defaultValue));
                        });
        QVERIFY(samples.size() > 60);
        for (const auto& [path, sample] : samples) {
            for (const std::string id : {"all", "one/all"}) {
                const std::string before = fixture.getSceneText();
                fixture.setProperty(id, path, sample);
                COMPARE_TEXT(fixture.getPropertyJson(id, path), sample);
                writeScene(fixture.scene(), "copy.scene.json").value();
                COMPARE_TEXT(DocumentFixture::dumpDocument(
                                 *openDocument(*std::make_unique<Workspace>(), "copy.scene.json").value()),
                             fixture.dumpScene());
                fixture.runOperation("undo");
                COMPARE_TEXT(fixture.getSceneText(), before);
            }
        }
    }

    void preserveTypedNumbers()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'a','scale':[0,1,1],'rotation':[0,30,0]},{'id':'b','rotation':[-90,0,0]},{'id':'c','"
                            "rotation':[90,90,90]},{'id':'d','rotation':[0,720,0]}");
        for (int step = 0; step < 3; ++step)
            fixture.runOperation("move", "'nodes':['b'],'by':[0.1,0,0]");
        fixture.runOperation("reparent", "'nodes':['a','c','d'],'parent':'root'");
        std::string text = toJson(fixture.scene());
        VERIFY_CONTAINS(text, toDoubleQuoted("'position':[0.3,0,0],'rotation':[-90,0,0]"));
        VERIFY_CONTAINS(text, toDoubleQuoted("'rotation':[0,30,0],'scale':[0,1,1]"));
        VERIFY_CONTAINS(text, "[90,90,90]");
        VERIFY_CONTAINS(text, "[0,720,0]");
        for (int cycle = 0; cycle < 100; ++cycle)
            text = toJson(*parseScene(text, "a.scene.json").value());
        COMPARE_TEXT(text, toJson(fixture.scene()));
    }

    void writeTextIndependentOfLocale()
    {
        const std::string text = toDoubleQuoted("{\n'format': 'diorama-scene',\n'version': 1,\n'nodes': "
                                                "[\n{'id':'root','position':[1.5,1234.25,0]}\n]\n}\n");
        QVERIFY2(std::setlocale(LC_ALL, "de_DE.UTF-8"), "install locales-all, as scripts/test does");
        const std::string resavedText = toJson(*parseScene(text, "a.scene.json").value());
        QVERIFY(std::setlocale(LC_ALL, "C"));
        COMPARE_TEXT(resavedText, text);
    }

    void rebasePathsOnSaveAs()
    {
        DocumentFixture fixture;
        fixture.createLevel("{'id':'a','prefab':'kit/a.prefab.json','overrides':{'b':{'mesh.texture':'kit/b.png'}}}");
        std::filesystem::create_directory("levels");
        fixture.runOperation("save", "'file':'levels/one.scene.json'");
        VERIFY_CONTAINS(
            DocumentFixture::readText("levels/one.scene.json"),
            toDoubleQuoted("'prefab':'../kit/a.prefab.json','overrides':{'b':{'mesh.texture':'../kit/b.png'}}"));
    }

    void preserveLinksPermissionsAndExternalChangesOnSave()
    {
        namespace fs = std::filesystem;
        DocumentFixture fixture;
        DocumentFixture::writeNodes("real.scene.json", createCubeJson("a"));
        fs::permissions("real.scene.json", fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("real.scene.json", "link.scene.json");
        fixture.openLevel("link.scene.json");
        fixture.setProperty("a", "name", "'new'");
        fixture.runOperation("save");
        QVERIFY(fs::is_symlink("link.scene.json") &&
                fs::status("real.scene.json").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
        QCOMPARE(std::distance(fs::directory_iterator{"."}, {}), 2);

        fixture.setProperty("a", "name", "'newer'");
        DocumentFixture::writeNodes("real.scene.json", createCubeJson("theirs"));
        VERIFY_CONTAINS(fixture.runAndGetError("save", ""), "changed on disk");
        VERIFY_CONTAINS(fixture.runAndGetError("save", "'file':'nowhere/a.scene.json'"), "cannot be written");
        VERIFY_CONTAINS(DocumentFixture::readText("real.scene.json"), "theirs");
        QVERIFY(fixture.document().isModified());
    }

    void roundTripGeneratedComponentIds()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText("diorama.project.json",
                                   toDoubleQuoted("{'format':'diorama-project','version':1,"
                                                  "'components':{'door':{'renamedFrom':'game:Door','fields':{}}}}"));
        fixture.createLevel("{'id':'a','components':[{'type':'game:Door'}]}");
        for (const std::string& type : {std::string{"ai:Tür"}, std::string(64, 'x')}) {
            for (int copy = 0; copy < 2; ++copy)
                fixture.runOperation("add-component", "'nodes':['a'],'component':{'type':'" + type + "'}");
        }
        fixture.runOperation("save");
        Workspace other;
        const Result<Document*> reopened = openDocument(other, "level.scene.json");
        QVERIFY(reopened);
        for (const std::string& id : {std::string{"game_Door"}, std::string{"ai_T__r2"}, std::string(63, 'x') + '2'})
            QVERIFY2(reopened.value()->scene().find("a")->componentById(id), id.c_str());
    }

    void preserveValuesOfRemovedFields()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText(
            "diorama.project.json",
            toDoubleQuoted(
                "{'format':'diorama-project','version':1,'components':{'door':{'fields':{'speed':{'type':'bool'}}}}}"));
        fixture.createLevel("{'id':'a','components':[{'type':'door','speed':7,'label':'gate'}]}");
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "door.speed");
        fixture.runOperation("save");
        DocumentFixture::writeProject();
        VERIFY_CONTAINS(
            DocumentFixture::dumpDocument(*openDocument(*std::make_unique<Workspace>(), "level.scene.json").value()),
            toDoubleQuoted("'door.speed':7,'door.opens':null,'door.keys':[],'door.open':false,'door.label':'gate'"));
    }

    void verifyExamplesAreCanonicalAndValid()
    {
        DocumentFixture fixture;
        int fileCount = 0;
        for (const Path& file : std::filesystem::recursive_directory_iterator{DIORAMA_SOURCE "/resources/examples"}) {
            if (!hasSuffix(file.string(), ".scene.json") && !hasSuffix(file.string(), ".prefab.json")) continue;
            COMPARE_TEXT(toJson(fixture.openLevel(file).scene(), JsonWriter{getRealPath(file).parent_path()}),
                         DocumentFixture::readText(file));
            COMPARE_TEXT(fixture.describeDiagnostics(), "");
            ++fileCount;
        }
        QVERIFY(fileCount > 0);
    }
};

DIORAMA_TEST(SceneFileTest)

} // namespace diorama

#include "SceneFileTest.moc"
