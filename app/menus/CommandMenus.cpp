// The menu items of registered commands.

#include "app/dialogs/CommandDialog.h"
#include "app/menus/Menus.h"

namespace diorama {
namespace {

/// Shows the notes of a command in the window.
class MenuCommandHost final : public CommandHost {
public:
    explicit MenuCommandHost(Session& session) : m_session{session} {}
    void showNote(const std::string& message) override { emit m_session.infoReported(toQt(message)); }

private:
    Session& m_session;
};

void triggerMenuEntry(MainWindow& window, const CommandDescriptor& command, const CommandMenuEntry& entry)
{
    Session& session = window.session();
    ValueMap values = createMenuArguments(command, entry, *session.document());
    if (entry.opensDialog) {
        auto* dialog = new CommandDialog{session, command, std::move(values), &window};
        dialog->setWindowTitle(window.commands()[toQt(entry.action.id)]->iconText().remove(u'…'));
        return dialog->open();
    }
    MenuCommandHost host{session};
    session.report(executeCommand(command, std::move(values), *session.document(), host));
}

} // namespace

void addCommandSection(MainWindow& window, QMenu* menu, std::string_view section)
{
    Actions& actions = window.commands();
    for (const CommandDescriptor& command : getCommands()) {
        for (const CommandMenuEntry& entry : command.menuEntries) {
            if (entry.section != section) continue;
            const auto isEnabled = [&window, &entry, hasSelection = actions.hasSelected(entry.minSelectionCount)] {
                const Node* active = window.session().activeNode();
                return hasSelection() && (!entry.acceptsNode || (active && entry.acceptsNode(*active)));
            };
            actions.add(menu, Actions::ActionDescriptor::createFromInfo(entry.action), isEnabled,
                        [&window, &command, &entry] { triggerMenuEntry(window, command, entry); });
        }
    }
}

} // namespace diorama
