#include "app/cli/CommandLine.h"

#include "app/cli/Display.h"
#include "app/cli/Help.h"
#include "app/core/Language.h"
#include "editor/core/Strings.h"
#include "editor/features/EditorFeatures.h"

#include <QApplication>
#include <QCommandLineParser>
#include <csignal>
#include <iostream>

namespace diorama {

namespace {

Arguments parseArguments(const Command& command, const QStringList& argumentList)
{
    QCommandLineParser parser;
    for (const std::string_view option : command.options) {
        const QString name = toQt(option).remove('=');
        parser.addOption({name == "output" ? QStringList{name, "o"} : QStringList{name},
                          {},
                          option.ends_with('=') ? name : QString{}});
    }
    if (!parser.parse(argumentList)) throw createUsageError(parser.errorText().toStdString());
    Arguments arguments;
    for (const std::string_view option : command.options) {
        const QString name = toQt(option).remove('=');
        if (parser.isSet(name))
            arguments.options[name.toStdString()] = option.ends_with('=') ? parser.value(name).toStdString() : "";
    }
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(arguments.files), toPath);
    if (arguments.files.size() < command.minFileCount)
        throw createUsageError(TranslatableString::tr("a file argument is missing").str());
    if (arguments.files.size() > command.maxFileCount)
        throw createUsageError(TranslatableString::tr("too many file arguments").str());
    if (command.name.empty() && !arguments.files.empty() && !arguments.files.front().has_extension() &&
        !FileStamp::readFromFile(arguments.files.front()).exists())
        throw createUsageError(
            TranslatableString::tr("there is no command or file \"%1\"").arg(arguments.files.front().string()));
    return arguments;
}

/// The XDG Base Directory Specification makes a relative path in these variables invalid.
void ignoreRelativeXdgDirectories()
{
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        if (!qgetenv(name).startsWith('/')) qunsetenv(name);
}

/// For a failed allocation that nothing can catch: in a worker thread, a destructor or the start of a thread.
void installOutOfMemoryHandler()
{
    static const std::string message = TranslatableString::tr("there is not enough memory").str();
    static const std::terminate_handler defaultHandler = std::set_terminate([] {
        bool isOutOfMemory = false;
        try {
            if (const std::exception_ptr exception = std::current_exception()) std::rethrow_exception(exception);
        } catch (const std::bad_alloc&) {
            isOutOfMemory = true;
        } catch (const std::system_error& error) {
            isOutOfMemory = error.code() == std::errc::resource_unavailable_try_again;
        } catch (...) {
            isOutOfMemory = false;
        }
        if (!isOutOfMemory) defaultHandler();
        printError(message);
        std::_Exit(static_cast<int>(Status::Refused));
    });
}

Status runCommand(const Command& command, const QStringList& argumentList, char* program)
{
    if (argumentList.contains("--help") || argumentList.contains("-h")) {
        std::cout << formatHelp(command);
        return Status::Success;
    }
    if (argumentList.contains("--version")) {
        std::cout << "Diorama " DIORAMA_VERSION "\n";
        return Status::Success;
    }
    const Arguments arguments = parseArguments(command, argumentList);
    int count = 1;

    const std::unique_ptr<QCoreApplication> application =
        command.needsDisplay ? connectToDisplay(count, &program) : startWithoutDisplay(count, &program);
    installLanguage();
    return command.run(arguments);
}

} // namespace

const std::string& Arguments::value(std::string_view option) const
{
    const auto found = options.find(option);
    if (found == options.end() || found->second.empty())
        throw createUsageError(
            TranslatableString::tr("%1 is missing").arg(option == "output" ? "-o" : "--" + std::string{option}));
    return found->second;
}

int runCommandLine(std::span<char*> arguments)
{
    std::ignore = std::signal(SIGXFSZ, SIG_IGN); // a write past a quota fails with a message instead
    std::ios::sync_with_stdio(false);
    ignoreRelativeXdgDirectories();
    QCoreApplication::setOrganizationName("Diorama");
    QCoreApplication::setApplicationName("Diorama");
    QCoreApplication::setApplicationVersion(DIORAMA_VERSION);
    installLanguage();
    installOutOfMemoryHandler();
    registerEditorFeatures();

    QStringList argumentList(arguments.begin(), arguments.end());
    const auto found = std::ranges::find(commands(), argumentList.value(1).toStdString(), &Command::name);
    const Command& command = found == commands().end() ? commands().front() : *found;
    if (!command.name.empty()) argumentList.removeAt(1);
    Status status = Status::Refused;
    try {
        status = runCommand(command, argumentList, arguments.front());
        if (!std::cout.flush()) throw Error{TranslatableString::tr("standard output cannot be written")};
    } catch (const Error& error) {
        const bool isUsageError = error.code() == ErrorCode::Usage;
        printError(isUsageError ? error.message() + '\n' +
                                      TranslatableString::tr("Usage: %1\nSee: diorama --help").arg(command.usage())
                                : error.message());
        status = isUsageError ? Status::BadUsage : Status::Refused;
    } catch (const std::bad_alloc&) {
        printError(TranslatableString::tr("there is not enough memory").str());
    }
    return static_cast<int>(status);
}

} // namespace diorama
