// The commands that need a display.

#include "app/cli/Command.h"
#include "app/cli/Display.h"
#include "app/dialogs/RecoveryDialog.h"
#include "app/menus/Menus.h"
#include "app/window/Examples.h"
#include "app/window/MainWindow.h"
#include "app/window/PlayerWindow.h"
#include "app/window/WindowScriptHost.h"
#include "editor/render/RenderScene.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/Images.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/QtAssets.h"
#include "model/core/Limits.h"
#include "serialization/level/Level.h"

#include <QApplication>
#include <QRegularExpression>

namespace diorama {

namespace {

glm::dvec2 getSize(const Arguments& arguments)
{
    if (!arguments.has("size")) return {1280, 720};
    const auto match = QRegularExpression{"^([1-9][0-9]*)[xX]([1-9][0-9]*)$"}.match(toQt(arguments.value("size")));
    if (!match.hasMatch())
        throw createUsageError(TranslatableString::tr("--size takes a width and a height, such as 1280x720").str());
    const glm::dvec2 size{match.captured(1).toDouble(), match.captured(2).toDouble()};
    if (std::max(size.x, size.y) > limits::imageSide)
        throw Error{TranslatableString::tr("has a side of %1 pixels, past the limit of %2")
                        .arg(std::max(size.x, size.y), limits::imageSide)}
            .at("--size");
    return size;
}

} // namespace

Status runRender(const Arguments& arguments)
{
    const Path output = arguments.value("output");
    const glm::dvec2 size = getSize(arguments);
    Workspace workspace;
    const Path& file = arguments.files.front();
    const std::unique_ptr<Scene> level = isLevelFile(file.string()) ? Level::load(file).value().takeScene() : nullptr;
    const Scene& scene = level ? *level : openDocument(workspace, file).value()->scene();
    checkImageOutput(workspace, output).value();
    RenderView view{size, createFramingCamera(scene, static_cast<float>(size.x / size.y))};
    if (arguments.has("camera")) {
        const Result<const Node*> node = scene.require(arguments.value("camera"));
        if (!node) throw node.error().at(getDisplayPath(file));
        view.sceneCamera = node.value()->findInterface<ViewSource>();
        if (!view.sceneCamera)
            throw Error{TranslatableString::tr("node \"%1\" has no camera").arg(node.value()->id())}.at(
                getDisplayPath(file));
    }
    const std::unique_ptr<Renderer> renderer = startRenderer().value();
    RenderScene renderScene{*renderer, scene};
    writePng(output, renderScene.draw(renderScene.createSettings(view)).value()).value();
    return Status::Success;
}

Status runPlay(const Arguments& arguments)
{
    const std::unique_ptr<Renderer> renderer = startRenderer().value();
    PlayerWindow window{*renderer, arguments.files.front()};
    window.show();
    QApplication::exec();
    return Status::Success;
}

Status runEditor(const Arguments& arguments)
{
    const bool scripted = arguments.has("script");
    if (arguments.has("timings") && !scripted)
        throw createUsageError(TranslatableString::tr("%1 is missing").arg("--script"));
    if (!hasInstalledFonts()) throw Error{TranslatableString::tr("no fonts are installed, so text cannot be drawn")};
    std::vector<Path> files = arguments.files;
    if (arguments.has("example")) files.push_back(copyExample(toQt(arguments.value("example"))).value());

    Result<std::unique_ptr<Renderer>> renderer = startRenderer();
    if (!renderer) {
        printError(renderer.error().message());
        if (!scripted && QApplication::platformName() != "offscreen")
            showError(nullptr, MainWindow::tr("Diorama cannot start."), toQt(renderer.error()));
        return Status::Refused;
    }
    MainWindow window{*renderer.value(), addMenus};
    window.show();
    std::optional<WindowScriptHost> scriptHost;
    if (scripted)
        scriptHost.emplace(window, arguments.value("script"), files, arguments.has("timings"));
    else
        QTimer::singleShot(0, &window, [&] {
            std::ranges::for_each(files, [&](const Path& file) { window.tabs().open(file); });
            RecoveryDialog::offerRecovery(window);
        });
    QApplication::exec();
    return scriptHost && scriptHost->hasFailed() ? Status::Refused : Status::Success;
}

} // namespace diorama
