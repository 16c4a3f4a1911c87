#include "app/window/WindowScriptHost.h"

#include "app/core/Console.h"
#include "app/window/MainWindow.h"
#include "editor/tools/Navigation.h"
#include "editor/widgets/Images.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/OutputGuard.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QWindow>
#include <iostream>
#include <unistd.h>

namespace diorama {

WindowScriptHost::WindowScriptHost(MainWindow& window, const Path& script, std::span<const Path> files, bool timings)
    : m_window{window}, m_runner{*this, timings}, m_input{toQt(script)}
{
    if (script == "-")
        m_input.open(STDIN_FILENO, QFile::ReadOnly);
    else
        m_input.open(QFile::ReadOnly);
    if (!m_input.isOpen())
        throw Error{TranslatableString::tr("cannot be read: %1").arg(m_input.errorString().toStdString())}.at(
            getDisplayPath(script));
    for (const QDeadlineTimer timeout{5000}; !window.windowHandle()->isExposed() && !timeout.hasExpired();)
        QApplication::processEvents(QEventLoop::AllEvents, 10);

    const auto start = ScriptRunner::Clock::now();
    const Result<NodeIds> opened = catchError([&] {
        for (const Path& file : files)
            window.tabs().show(*openDocument(window.session().workspace(), file).value());
        std::ignore = document();
        return NodeIds{};
    });
    if (timings) std::cout << m_runner.createReply("open", opened, start).line << '\n' << std::flush;
    if (!opened) throw Error{opened.error()};

    m_nextLineTimer.setSingleShot(true);
    connect(&m_nextLineTimer, &QTimer::timeout, this, &WindowScriptHost::runNextLine);
    connect(&m_notifier.emplace(m_input.handle(), QSocketNotifier::Read), &QSocketNotifier::activated, this,
            &WindowScriptHost::read);
}

void WindowScriptHost::read()
{
    std::array<char, 65536> chunk{};
    const ssize_t count =
        ::read(m_input.handle(), chunk.data(), chunk.size()); // QFile would block until the buffer is full
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
    m_reachedEnd = count <= 0;
    const std::string_view received =
        m_reachedEnd ? "\n" : std::string_view{chunk.data(), static_cast<std::size_t>(count)};
    m_pending.erase(0, std::exchange(m_consumed, 0)).append(received);
    if (!received.contains('\n')) return;
    m_notifier->setEnabled(false);
    m_nextLineTimer.start(0);
}

void WindowScriptHost::runNextLine()
{
    if (ProgressDialogScope::isRunning() || QApplication::activeModalWidget()) return m_nextLineTimer.start(50);
    const std::size_t end = m_pending.find('\n', m_consumed);
    if (end == std::string::npos) return m_notifier->setEnabled(!m_reachedEnd);
    const std::size_t start = std::exchange(m_consumed, end + 1);
    m_window.viewport().consumePaintMs();
    const ScriptRunner::Reply reply = m_runner.run(m_pending.substr(start, end - start));
    ++m_lineNumber;
    if (!reply.line.empty()) std::cout << reply.line << '\n' << std::flush;
    if (!reply.operationResult)
        printError(
            reply.operationResult.error()
                .at(TranslatableString::tr("%1, line %2")
                        .arg(m_input.fileName().isEmpty() ? "-" : m_input.fileName().toStdString(), m_lineNumber))
                .message());
    m_failed = m_failed || !reply.operationResult;
    if (reply.quit) {
        m_window.journal().discard();
        QApplication::exit();
    } else {
        m_nextLineTimer.start(0);
    }
}

Document& WindowScriptHost::document()
{
    if (!m_window.session().document()) m_window.tabs().create();
    return *m_window.session().document();
}

void WindowScriptHost::filterOutliner(const QString& text) { m_window.outliner().filter().setText(text); }

Result<> WindowScriptHost::saveScreenshot(const Path& file)
{
    if (Result<> replaceable = checkImageOutput(m_window.session().workspace(), file); !replaceable) return replaceable;
    m_window.flushPendingUpdates();
    return writePng(file, m_window.grab().toImage());
}

Result<> WindowScriptHost::setView(const CommandArguments& arguments)
{
    return catchError([&] {
        changeCamera(m_window.session(), [&](EditorCamera& camera) {
            const glm::vec3 eye = arguments.getOr("eye", camera.eye());
            camera.lookFrom(eye, arguments.getOr("target", camera.target));
        });
        if (arguments.contains("size")) {
            const glm::ivec2 size{glm::clamp(arguments.get<glm::vec2>("size"), 1.0F, 8192.0F)};
            m_window.viewport().setFixedSize(size.x, size.y);
        }
        if (arguments.contains("plain")) m_window.viewport().setMinimalQuality(arguments.get<bool>("plain"));
    });
}

std::optional<double> WindowScriptHost::present()
{
    m_window.present();
    return m_window.viewport().consumePaintMs();
}

void WindowScriptHost::showNote(const std::string& message) { printError(message); }

} // namespace diorama
