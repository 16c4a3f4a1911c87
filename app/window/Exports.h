#pragma once

#include "editor/session/Session.h"
#include "editor/workspace/ExportService.h"
#include <QProcess>

namespace diorama {

/// Exports the current level for the window's menus, stores the request for repeating it, and starts the project's
/// game.
class Exports : public QObject {
    Q_OBJECT
public:
    Exports(Session& session, QWidget& window);
    ~Exports() override;

    /// Asks for the output file.
    void exportAs(bool selectionOnly);
    /// Returns the file; empty if it was not written.
    Path exportPreset(const std::string& name);
    /// Repeats the level's last export. Without one, uses the project's first preset, or else asks for a file.
    void exportAgain();
    /// Exports, and starts the project's command once the user has trusted it. Terminates a running game first.
    void runGame();

signals:
    /// The project names no command.
    void commandMissing();

private:
    Path run(const ExportRequest& request);
    /// Lists the errors of `plan`. Returns whether the user chose to continue, which also allows any directories
    /// outside the project.
    [[nodiscard]] bool confirmErrors(const ExportPlan& plan);
    [[nodiscard]] bool isTrusted(const Project& project);
    void terminateGame();

    Session& m_session;
    QWidget& m_window;
    std::map<const Document*, ExportRequest> m_lastRequests;
    QProcess m_game;
};

} // namespace diorama
