#include "app/cli/Help.h"

#include "editor/commands/ScriptRunner.h"
#include "editor/core/Strings.h"
#include <iostream>

namespace diorama {

namespace {
constexpr TranslatableString tagline = TranslatableString::tr("Diorama, a scene editor for game levels.");
constexpr TranslatableString exitStatus =
    TranslatableString::tr("Exit status: 0 for success, 1 for a refusal or a problem, 2 for bad usage.");

constexpr TranslatableString operationsHeading = TranslatableString::tr("Operations, one JSON object a line: %1");

std::string formatOperationNames()
{
    const std::vector<std::string> names{std::from_range,
                                         getCommands() | std::views::transform(&CommandDescriptor::name)};
    return operationsHeading.arg(join(names, ", "));
}

std::string escapeRoff(const std::string& text) { return "\\&" + toQt(text).replace('-', "\\-").toStdString() + '\n'; }
} // namespace

std::string formatHelp(const Command& selected)
{
    std::string text = selected.name.empty() ? tagline.str() + "\n\n" : "";
    for (const Command& command : commands())
        if (selected.name.empty() || &command == &selected)
            text += command.usage() + "\n    " + command.summary.str() + '\n';
    if (selected.name.empty() || selected.name == "edit") text += '\n' + formatOperationNames() + '\n';
    for (const CommandDescriptor& operation : getCommands())
        if (selected.name == "edit")
            text += "\n" + formatSignature(operation) + "\n    " + operation.summary.str() + '\n';
    return text + '\n' + exitStatus.str() + '\n';
}

std::string formatManualPage()
{
    std::string text = ".TH DIORAMA 1 \"\" \"Diorama " DIORAMA_VERSION
                       "\"\n.SH NAME\ndiorama \\- a scene editor for game levels\n.SH SYNOPSIS\n";
    for (const Command& command : commands())
        text += ".TP\n.B\n" + escapeRoff(command.usage()) + escapeRoff(command.summary.str());
    text += ".SH DESCRIPTION\n" + escapeRoff(formatOperationNames());
    for (const CommandDescriptor& operation : getCommands())
        text += ".TP\n.B\n" + escapeRoff(formatSignature(operation)) + escapeRoff(operation.summary.str());
    return text + ".PP\n" + escapeRoff(exitStatus.str()) +
           ".SH FILES\n.TP\n.I ~/.local/state/diorama\nRecovery journals, and how each scene was last viewed.\n.SH SEE "
           "ALSO\nThe manual, in\n.IR /usr/share/doc/diorama .\n";
}

std::string formatBashCompletion()
{
    std::string names;
    std::string cases;
    for (const Command& command : commands() | std::views::reverse) {
        names += std::string{command.name} + ' ';
        cases += "    " + (command.name.empty() ? "*" : std::string{command.name}) + ") words='--help";
        for (const std::string_view option : command.options)
            cases.append(" --").append(option.substr(0, option.find('=')));
        cases += "' ;;\n";
    }
    return "_diorama() {\n    local word=${COMP_WORDS[COMP_CWORD]} words\n    case ${COMP_WORDS[1]} in\n" + cases +
           "    esac\n    [[ $word == -* ]] || words=\n    ((COMP_CWORD > 1)) || words+=' " + names +
           "'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\" ; compgen -f -- "
           "\"$word\")\n}\ncomplete -o filenames -F _diorama diorama\n";
}

Status runHelp(const Arguments& arguments)
{
    if (arguments.has("man"))
        std::cout << formatManualPage();
    else
        std::cout << (arguments.has("completion") ? formatBashCompletion() : formatHelp(commands().front()));
    return Status::Success;
}

} // namespace diorama
