#include "tests/support/DocumentFixture.h"

#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentValidation.h"
#include "model/scene/PropertyPath.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/json/Json.h"
#include "serialization/scene/Dump.h"
#include "serialization/scene/SceneWriter.h"

#include <sstream>

namespace diorama {

namespace {

std::string toSingleQuoted(std::string text)
{
    std::ranges::replace(text, '"', '\'');
    return text;
}

} // namespace

DocumentFixture::DocumentFixture(Session* session)
    : m_ownedSession{session ? nullptr : std::make_unique<Session>()},
      m_session{session ? session : m_ownedSession.get()}
{
    std::filesystem::create_directory(toPath(m_directory.filePath("game")));
    std::filesystem::current_path(toPath(m_directory.filePath("game")));
}

DocumentFixture::~DocumentFixture() { std::filesystem::current_path(toPath(QDir::tempPath())); }

void DocumentFixture::writeText(const Path& file, const std::string& text)
{
    std::filesystem::create_directories(getRealPath(file).parent_path());
    writeFile(file, text).value();
}

void DocumentFixture::writeNodes(const Path& file, const std::string& nodes, const std::string& root)
{
    writeText(file, toDoubleQuoted("{'format':'diorama-scene','version':1,'nodes':[\n" + root +
                                   (nodes.empty() ? "" : ",\n") + nodes + "]}"));
}

void DocumentFixture::writeProject()
{
    writeText("diorama.project.json",
              toDoubleQuoted("{'format':'diorama-project','version':1,'components':{'door':{'fields':{'speed'"
                             ":{'type':'number','default':2,'min':0},'opens':{'type':'node'},"
                             "'keys':{'type':'list','of':{'type':'node'}},'open':{'type':'bool'},'label':{'"
                             "type':'string'},'sound':{'type':'asset'}}}}}"));
}

Document& DocumentFixture::createLevel(const std::string& nodes)
{
    writeNodes("level.scene.json", nodes);
    return openLevel("level.scene.json");
}

Document& DocumentFixture::openLevel(const Path& file)
{
    m_session->setRootDocument(openDocument(workspace(), file).value());
    return document();
}

NodeIds DocumentFixture::runOperation(const std::string& op, const std::string& arguments)
{
    const ScriptRunner::Reply reply = ScriptRunner{*this, false}.run(
        toDoubleQuoted("{'op':'" + op + (arguments.empty() ? "'" : "',") + arguments + "}"));
    reply.operationResult.value();
    JsonDocument parsed{reply.line, {}};
    NodeIds ids;
    for (const Json id : parsed.parse()["nodes"].items())
        ids.emplace_back(id.string());
    return ids;
}

std::string DocumentFixture::runAndGetError(const std::string& op, const std::string& arguments)
{
    const Result<NodeIds> result = catchError([&] { return runOperation(op, arguments); });
    return result ? "" : result.error().message();
}

void DocumentFixture::setProperty(const std::string& id, const std::string& property, const std::string& value)
{
    runOperation("set", "'nodes':['" + id + "'],'property':'" + property + "','value':" + value);
}

std::string DocumentFixture::getPropertyJson(const std::string& id, const std::string& property)
{
    return toSingleQuoted(
        JsonWriter{document().directory()}.value(locateProperty(getNode(id), property)->get()).take());
}

std::string DocumentFixture::getChildIds(const std::string& id)
{
    NodeIds ids;
    for (const Node& child : getNode(id).children())
        if (child.isPresent()) ids.push_back(child.id());
    return join(ids, ",");
}

std::string DocumentFixture::getSceneText()
{
    return toSingleQuoted(toJson(scene(), JsonWriter{document().directory()}));
}

std::string DocumentFixture::dumpDocument(const Document& document)
{
    std::ostringstream out;
    diorama::dumpScene(document.scene(), document.directory(), out);
    return out.str();
}

std::string DocumentFixture::describeDiagnostics()
{
    std::string description;
    for (const Diagnostic& diagnostic : validateDocument(document()))
        description += diagnostic.describe() + '\n';
    return description;
}

std::string createCubeJson(const std::string& id, const std::string& extraMembers)
{
    return "{'id':'" + id + "','name':'" + id + "'," + extraMembers + (extraMembers.empty() ? "" : ",") +
           "'components':[{'type':'mesh','source':'builtin:cube'}]}";
}

} // namespace diorama
