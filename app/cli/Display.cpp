#include "app/cli/Display.h"

#include "app/cli/Command.h"
#include "editor/render/Renderer.h"

#include <QApplication>
#include <QScopeGuard>

namespace diorama {

namespace {

/// Runs `start` with Qt's warnings suppressed. A fatal Qt error prints `failure` and exits.
template <class Start> auto runWithErrorReport(TranslatableString failure, const Start& start)
{
    static TranslatableString message;
    message = failure;
    const QtMessageHandler previousHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type != QtFatalMsg) return;
            printError(message.str());
            std::_Exit(static_cast<int>(Status::Refused));
        });
    const auto restore = qScopeGuard([previousHandler] { qInstallMessageHandler(previousHandler); });
    return start();
}

} // namespace

std::unique_ptr<QCoreApplication> connectToDisplay(int& count, char** arguments)
{
    Renderer::prepare();
    QApplication::setDesktopFileName("diorama");
    return runWithErrorReport(
        TranslatableString::tr("there is no display to draw on; run this in a desktop session, or under "
                               "xvfb-run. The other commands need none: see diorama --help"),
        [&] { return std::make_unique<QApplication>(count, arguments); });
}

std::unique_ptr<QCoreApplication> startWithoutDisplay(int& count, char** arguments)
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // still provides fonts for text layout
    return runWithErrorReport(TranslatableString::tr("Qt's offscreen platform is missing; install qt6-qpa-plugins"),
                              [&] { return std::make_unique<QGuiApplication>(count, arguments); });
}

Result<std::unique_ptr<Renderer>> startRenderer()
{
    return runWithErrorReport(Renderer::unsupported, Renderer::create);
}

} // namespace diorama
