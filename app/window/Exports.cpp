#include "app/window/Exports.h"

#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentValidation.h"
#include "serialization/io/FileTransaction.h"
#include <QCryptographicHash>
#include <QSettings>
#include <iostream>

namespace diorama {

namespace {

Result<> addAssetDirectories(const Path& projectFile, const std::set<Path>& directories)
{
    return catchError([&] {
        const FileStamp stamp = FileStamp::readFromFile(projectFile);
        ValueMap source = readProject(projectFile)->source.as<ValueMap>();
        const Value* existing = findKey(source, "assetDirectories");
        ValueList entries = existing ? existing->as<ValueList>() : ValueList{};
        for (const Path& directory : directories)
            entries.emplace_back(directory.lexically_relative(projectFile.parent_path()).generic_string());
        putKey(source, "assetDirectories", std::move(entries));
        writeFile(projectFile, formatProjectFile(source), stamp).value();
    });
}

} // namespace

Exports::Exports(Session& session, QWidget& window) : m_session{session}, m_window{window}
{
    // The editor's own standard output is for replies to scripts.
    m_game.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_game, &QProcess::readyRead, this, [this] {
        const QByteArray output = m_game.readAll();
        std::cerr << output.toStdString();
        emit m_session.infoReported(
            tr("Game output: %1").arg(QString::fromUtf8(output.right(400)).trimmed().replace('\n', " · ")));
    });
    m_game.setStandardInputFile(QProcess::nullDevice());

    connect(&m_game, &QProcess::errorOccurred, this,
            [this] { emit m_session.failed(tr("%1: %2").arg(m_game.program(), m_game.errorString())); });
    connect(&m_game, &QProcess::finished, this, [this](int status, QProcess::ExitStatus exitStatus) {
        if (status != 0 && exitStatus == QProcess::NormalExit)
            emit m_session.failed(tr("The game ended with the status %1").arg(status));
    });
}

Exports::~Exports() { terminateGame(); }

void Exports::terminateGame()
{
    if (m_game.state() == QProcess::NotRunning) return;
    const QSignalBlocker signalBlocker{m_game};
    m_game.terminate();
    if (m_game.waitForFinished(2000)) return;
    m_game.kill();
    m_game.waitForFinished();
}

bool Exports::confirmErrors(const ExportPlan& plan)
{
    constexpr std::size_t maxListedCount = 8;
    QStringList lines;
    std::set<Path> outsideDirectories;
    for (const Diagnostic& error : plan.errors) {
        if (plan.readsOutsideProject() && error.code != outsideProjectCode) continue;
        if (error.code == outsideProjectCode) outsideDirectories.insert(error.asset.file().parent_path());
        lines << toQt(plan.readsOutsideProject() ? error.describe() : error.describeWithRemedy());
    }
    if (const auto count = static_cast<std::size_t>(lines.size()); count > maxListedCount)
        lines = lines.first(maxListedCount)
                << tr("And %L1 more, which the Problems panel lists").arg(count - maxListedCount);
    if (outsideDirectories.empty())
        return ask(&m_window, tr("The export would lose or change data:") + "\n\n" + lines.join("\n\n"),
                   {tr("Export Anyway")}) == 0;

    QStringList directories;
    for (const Path& directory : outsideDirectories)
        directories << toQt(directory);
    const QString question =
        tr("The export would include files from outside the project:\n\n%1\n\nAllow this project's "
           "exports to read these directories?\n\n%2")
            .arg(lines.join('\n'), directories.join('\n'));
    return ask(&m_window, question, {tr("Allow and Export")}) == 0 &&
           m_session.report(addAssetDirectories(m_session.rootDocument()->projectFile(), outsideDirectories));
}

Path Exports::run(const ExportRequest& request)
{
    const Document& level = *m_session.rootDocument();
    const QString title = tr("Exporting %1…").arg(level.title());
    const auto showFailure = [this](const Error& error) {
        showError(&m_window, tr("The scene could not be exported."), toQt(error));
        return Path{};
    };
    const auto plan = runWithProgressDialog(&m_window, title, [&] { return planExport(level, request); });
    if (!plan) return {};
    if (!*plan) return showFailure(plan->error());
    if (!plan->value().errors.empty() && !confirmErrors(plan->value())) return {};
    if (plan->value().readsOutsideProject()) {
        reloadProjects(m_session.workspace());
        return run(request);
    }
    const auto written =
        runWithProgressDialog(&m_window, title, [&] { return writeExport(level, plan->value(), true); });
    if (!written) return {};
    if (!*written) return showFailure(written->error());
    if (m_lastRequests.insert_or_assign(&level, request).second)
        connect(&level, &QObject::destroyed, this, [this, document = &level] { m_lastRequests.erase(document); });
    auto [file, notes] = written->value();
    notes.insert(notes.begin(), tr("Exported %1").arg(toQt(file)).toStdString());
    emit m_session.infoReported(toQt(join(notes, "\n")));
    return file;
}

void Exports::exportAs(bool selectionOnly)
{
    const Document& level = *m_session.rootDocument();
    const Path file =
        askForSavePath(&m_window, selectionOnly ? tr("Export the Selection") : tr("Export"), FileKind::Export,
                       level.getDialogAnchor(), level.path().empty() ? tr("level") : toQt(getTitle(level.path())));
    if (!file.empty()) run({.file = file, .nodes = selectionOnly ? level.selection().ids() : NodeIds{}});
}

Path Exports::exportPreset(const std::string& name) { return run({.preset = name}); }

void Exports::exportAgain()
{
    const Result<Project> project = m_session.workspace().projects().load(m_session.rootDocument()->projectFile());
    if (const auto last = m_lastRequests.find(m_session.rootDocument()); last != m_lastRequests.end())
        run(auto{last->second});
    else if (project && !project->exports.empty())
        exportPreset(project->exports.front().name);
    else
        exportAs(false);
}

bool Exports::isTrusted(const Project& project)
{
    // Trust is for this command in this project, so a pull that changes it asks again.
    QStringList lines;
    for (const std::string& argument : project.command)
        lines << toQt(toJsonText(argument));
    const QByteArray digest =
        QCryptographicHash::hash((toQt(project.file) + '\n' + lines.join('\n')).toUtf8(), QCryptographicHash::Sha256);
    const QString key = "trustedCommands/" + digest.toHex();
    if (QSettings{}.contains(key)) return true;
    if (ask(&m_window,
            tr("The project in %1 starts its game with this program and these arguments:\n\n%2\n\nIt can do all that "
               "you can. Run it only if you trust the project.")
                .arg(toQt(project.file.parent_path()), lines.join('\n')),
            {tr("Trust and Run")}) != 0)
        return false;
    QSettings{}.setValue(key, true);
    return true;
}

void Exports::runGame()
{
    const Document& level = *m_session.rootDocument();
    const Result<Project> project = m_session.workspace().projects().load(level.projectFile());
    if (!m_session.report(project)) return;
    if (project->command.empty()) return emit commandMissing();
    if (!isTrusted(project.value())) return;
    const Path exported = project->commandExport.empty() ? Path{} : exportPreset(project->commandExport);
    if (exported.empty() && !project->commandExport.empty()) return;

    QStringList arguments;
    for (const std::string& argument : project->getRunCommand(level.path(), exported))
        arguments << toQt(argument);
    const QString program = arguments.takeFirst();
    const Path directory = project->file.parent_path();
    terminateGame();
    m_game.setWorkingDirectory(toQt(directory));
    m_game.start(program.contains('/') ? toQt(directory / toPath(program)) : program, arguments);
}

} // namespace diorama
