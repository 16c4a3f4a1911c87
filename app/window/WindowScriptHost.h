#pragma once

#include "editor/commands/ScriptRunner.h"

#include <QFile>
#include <QSocketNotifier>
#include <QTimer>

namespace diorama {

class MainWindow;

/// Runs a script in the window, one line per event loop iteration, as the lines arrive. A failed line does not stop it.
class WindowScriptHost final : public QObject, private ScriptRunner::Host {
public:
    /// Opens the files first, or else an untitled scene. Throws an Error if one of them, or the script, cannot be read.
    WindowScriptHost(MainWindow& window, const Path& script, std::span<const Path> files, bool timings);

    [[nodiscard]] bool hasFailed() const { return m_failed; }

private:
    [[nodiscard]] Document& document() override;
    void filterOutliner(const QString& text) override;
    void showNote(const std::string& message) override;
    Result<> saveScreenshot(const Path& file) override;
    Result<> setView(const CommandArguments& arguments) override;
    std::optional<double> present() override;

    void read();
    void runNextLine();

    MainWindow& m_window;
    ScriptRunner m_runner;
    QFile m_input;
    std::optional<QSocketNotifier> m_notifier;
    QTimer m_nextLineTimer;
    std::string m_pending;
    std::size_t m_consumed = 0;
    std::size_t m_lineNumber = 0;
    bool m_reachedEnd = false;
    bool m_failed = false;
};

} // namespace diorama
