#include "editor/commands/ScriptRunner.h"

#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {
ScriptRunner::Reply ScriptRunner::run(std::string_view line)
{
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) return {};
    const Clock::time_point start = Clock::now();
    std::string op;
    const Result<NodeIds> result = catchError([&] {
        JsonDocument document{line, {}};
        const Json arguments = document.parse();
        op = arguments["op"].string();
        const CommandDescriptor& command = *findCommand(op).value();
        ValueMap values;
        for (const Json member : arguments.members())
            if (member.key() != "op") values.emplace_back(member.key(), member.toValue(limits::valueDepth + 4));
        return executeCommand(command, std::move(values), m_host.document(), m_host).value();
    });
    Reply response = createReply(op, result, start);
    response.quit = result && op == "quit";
    return response;
}

ScriptRunner::Reply ScriptRunner::createReply(std::string_view op, const Result<NodeIds>& result,
                                              Clock::time_point start)
{
    JsonWriter out;
    out.beginObject().key("op").string(op).key("ok").boolean(bool{result});
    if (result) {
        out.key("nodes").beginArray();
        for (const NodeId& id : result.value())
            out.string(id);
        out.endArray();
    } else {
        out.key("error").string(result.error().message());
    }
    const std::optional<double> renderMs = m_reportsTimings ? m_host.present() : std::nullopt;
    const auto roundToMicroseconds = [](double ms) { return std::round(ms * 1000) / 1000; };
    if (m_reportsTimings)
        out.key("ms").number(
            roundToMicroseconds(std::chrono::duration<double, std::milli>(Clock::now() - start).count()));
    if (renderMs) out.key("renderMs").number(roundToMicroseconds(*renderMs));
    return {out.endObject().take(), result ? Result<>{} : result.error()};
}

} // namespace diorama
