#pragma once

#include "editor/commands/ActionInfo.h"
#include "editor/document/Document.h"

#include <deque>

namespace diorama {

/// The validated arguments of a command.
class CommandArguments {
public:
    explicit CommandArguments(ValueMap values = {}) : m_values{std::move(values)} {}

    /// False for an optional argument that was omitted and has no default.
    [[nodiscard]] bool contains(std::string_view key) const { return findKey(m_values, key) != nullptr; }
    /// Throws an Error that names `key` if it is missing.
    [[nodiscard]] const Value& operator[](std::string_view key) const;
    template <class T> [[nodiscard]] const T& get(std::string_view key) const { return (*this)[key].as<T>(); }
    template <class T> [[nodiscard]] T getOr(std::string_view key, const T& fallback) const
    {
        return contains(key) ? get<T>(key) : fallback;
    }
    [[nodiscard]] const NodeId& getNodeId(std::string_view key) const { return get<NodeRef>(key).id; }
    [[nodiscard]] NodeIds getNodeIds(std::string_view key = "nodes") const;
    /// The absolute path of `file`, which is relative to the working directory; empty if it is omitted.
    [[nodiscard]] Path getFile() const;

private:
    ValueMap m_values;
};

/// A null default makes an optional argument absent when it is omitted.
struct CommandArgument : StructField {
    bool isRequired = false;
    /// For the dialog, which shows the arguments that have labels: false hides this one for the current values.
    bool (*isRelevant)(const CommandArguments&) = nullptr;
};

[[nodiscard]] CommandArgument requireArgument(std::string key, ValueType type, TranslatableString label = {});
[[nodiscard]] CommandArgument allowArgument(std::string key, ValueType type, Value defaultValue = {},
                                            TranslatableString label = {});
/// The argument `nodes`, a list of ids. From a menu, it is the selection.
[[nodiscard]] CommandArgument createNodesArgument(bool isRequired = true);
[[nodiscard]] ValueType createEnumType(std::initializer_list<std::string> values);

/// What commands need from the program that runs them. The defaults are those of a run with no window.
class CommandHost {
public:
    virtual ~CommandHost() = default;
    virtual void filterOutliner(const QString& /*text*/) {}
    virtual void showNote(const std::string& /*message*/) {}
    virtual Result<> saveScreenshot(const Path& file);
    virtual Result<> setView(const CommandArguments& arguments);
};

struct CommandContext {
    Document& document;
    CommandHost& host;
    const CommandArguments& arguments;

    [[nodiscard]] const Scene& scene() const { return document.scene(); }
    [[nodiscard]] NodeIds nodes() const { return arguments.getNodeIds(); }
};

/// A menu item, and so a palette entry and a shortcut, that runs its command on the selection.
struct CommandMenuEntry {
    ActionInfo action;
    std::string section; ///< where the menus insert it, such as "arrange/generate"
    /// Creates arguments that add to or replace `nodes` and `node`.
    std::function<ValueMap(const Document&)> createArguments{};
    std::size_t minSelectionCount = 1;
    /// A further condition on the active node.
    bool (*acceptsNode)(const Node&) = nullptr;
    /// Asks for the arguments in a dialog, which previews `createEdits`.
    bool opensDialog = false;
    /// The inspector also lists the entry in the menu of a component of this type.
    const ComponentType* componentType = nullptr;
};

/// The one description of a command. Script operations, menu items, the palette, dialogs and help derive from it.
struct CommandDescriptor {
    std::string name; ///< the `op` of a script line
    TranslatableString summary;
    std::vector<CommandArgument> arguments;
    /// For a command that is one batch of edits to the document. Either handler may throw an Error.
    std::function<Result<EditBatch>(const CommandContext&)> createEdits{};
    /// For any other command. Returns the nodes created or found.
    std::function<NodeIds(const CommandContext&)> execute{};
    std::vector<CommandMenuEntry> menuEntries{};
    /// Adjusts the values in the dialog after `changedKey` has changed, or at first, with an empty key.
    std::function<void(const Document&, ValueMap& values, std::string_view changedKey)> updateDialogValues{};
};

void registerCommand(CommandDescriptor command);
[[nodiscard]] const std::deque<CommandDescriptor>& getCommands();
[[nodiscard]] Result<const CommandDescriptor*> findCommand(std::string_view name);

/// Converts `values` to the declared types, and adds defaults. An error names the command and the argument.
[[nodiscard]] Result<CommandArguments> validateArguments(const CommandDescriptor& command, ValueMap values);
/// Validates `values`, and runs the command as at most one undo step.
Result<NodeIds> executeCommand(const CommandDescriptor& command, ValueMap values, Document& document,
                               CommandHost& host);
/// The selection of `document` as `nodes` and `node`, plus the result of `entry.createArguments`.
[[nodiscard]] ValueMap createMenuArguments(const CommandDescriptor& command, const CommandMenuEntry& entry,
                                           const Document& document);
/// Such as `move: nodes, by, children?`.
[[nodiscard]] std::string formatSignature(const CommandDescriptor& command);

} // namespace diorama
