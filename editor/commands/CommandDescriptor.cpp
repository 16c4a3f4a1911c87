#include "editor/commands/CommandDescriptor.h"

namespace diorama {
namespace {

std::deque<CommandDescriptor>& getMutableCommands()
{
    static std::deque<CommandDescriptor> commands;
    return commands;
}

Error createWindowRequiredError()
{
    return Error{
        TranslatableString::tr("this operation needs the window; run the script with: diorama FILE --script SCRIPT")};
}

Error createMissingArgumentError(std::string_view key)
{
    return Error{TranslatableString::tr("the argument \"%1\" is missing").arg(key)};
}

const CommandArgument* findArgument(const CommandDescriptor& command, std::string_view key)
{
    const auto found = std::ranges::find(command.arguments, key, &CommandArgument::key);
    return found == command.arguments.end() ? nullptr : &*found;
}

} // namespace

const Value& CommandArguments::operator[](std::string_view key) const
{
    const Value* value = findKey(m_values, key);
    if (!value) throw createMissingArgumentError(key);
    return *value;
}

NodeIds CommandArguments::getNodeIds(std::string_view key) const
{
    return {std::from_range, get<ValueList>(key) | std::views::transform([](const Value& ref) -> const NodeId& {
                                 return ref.as<NodeRef>().id;
                             })};
}

Path CommandArguments::getFile() const
{
    if (!contains("file")) return {};
    if (get<std::string>("file").empty()) throw Error{TranslatableString::tr("expected a path")}.at("\"file\"");
    return std::filesystem::absolute(get<std::string>("file"));
}

CommandArgument requireArgument(std::string key, ValueType type, TranslatableString label)
{
    return {{std::move(key), std::move(type), {}, label}, true};
}

CommandArgument allowArgument(std::string key, ValueType type, Value defaultValue, TranslatableString label)
{
    return {{std::move(key), std::move(type), std::move(defaultValue), label}};
}

CommandArgument createNodesArgument(bool isRequired)
{
    return {{"nodes", ValueType::createList({ValueKind::Reference})}, isRequired};
}

ValueType createEnumType(std::initializer_list<std::string> values)
{
    ValueType type{ValueKind::Enum};
    for (const std::string& value : values)
        type.choices.push_back({value});
    return type;
}

Result<> CommandHost::saveScreenshot(const Path& /*file*/) { return createWindowRequiredError(); }

Result<> CommandHost::setView(const CommandArguments& /*arguments*/) { return createWindowRequiredError(); }

void registerCommand(CommandDescriptor command) { getMutableCommands().push_back(std::move(command)); }

const std::deque<CommandDescriptor>& getCommands() { return getMutableCommands(); }

Result<const CommandDescriptor*> findCommand(std::string_view name)
{
    const auto found = std::ranges::find(getCommands(), name, &CommandDescriptor::name);
    if (found != getCommands().end()) return &*found;
    const std::vector<std::string> names{std::from_range,
                                         getCommands() | std::views::transform(&CommandDescriptor::name)};
    return Error{
        TranslatableString::tr("there is no operation \"%1\"; expected one of: %2").arg(name, join(names, ", "))};
}

Result<CommandArguments> validateArguments(const CommandDescriptor& command, ValueMap values)
{
    for (auto& [key, value] : values) {
        const CommandArgument* argument = findArgument(command, key);
        // A misspelled argument would otherwise silently make it a different operation.
        if (!argument) return Error{TranslatableString::tr(R"("%1" has no argument "%2")").arg(command.name, key)};
        Result<Value> accepted = argument->type.accept(std::move(value));
        if (!accepted) return accepted.error().at('"' + key + '"').at(command.name);
        value = std::move(accepted).value();
    }
    for (const CommandArgument& argument : command.arguments) {
        if (findKey(values, argument.key)) continue;
        if (argument.isRequired) return createMissingArgumentError(argument.key).at(command.name);
        putKey(values, argument.key, argument.defaultValue);
    }
    return CommandArguments{std::move(values)};
}

Result<NodeIds> executeCommand(const CommandDescriptor& command, ValueMap values, Document& document, CommandHost& host)
{
    return catchError([&] {
        const CommandArguments arguments = validateArguments(command, std::move(values)).value();
        const CommandContext context{document, host, arguments};
        return command.execute ? command.execute(context) : document.perform(command.createEdits(context)).value();
    });
}

ValueMap createMenuArguments(const CommandDescriptor& command, const CommandMenuEntry& entry, const Document& document)
{
    ValueMap values = entry.createArguments ? entry.createArguments(document) : ValueMap{};
    const NodeIds& selected = document.selection().ids();
    if (selected.empty()) return values;
    if (findArgument(command, "nodes") && !findKey(values, "nodes"))
        values.emplace_back("nodes", ValueList(selected.begin(), selected.end()));
    if (findArgument(command, "node") && !findKey(values, "node")) values.emplace_back("node", selected.back());
    return values;
}

std::string formatSignature(const CommandDescriptor& command)
{
    std::vector<std::string> keys;
    keys.reserve(command.arguments.size());
    for (const CommandArgument& argument : command.arguments)
        keys.push_back(argument.isRequired ? argument.key : argument.key + '?');
    return keys.empty() ? command.name : command.name + ": " + join(keys, ", ");
}

} // namespace diorama
