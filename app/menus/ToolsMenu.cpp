#include "app/menus/Menus.h"
#include "editor/tools/ToolDescriptor.h"

namespace diorama {

void addToolsMenu(MainWindow& window, QMenu* menu)
{
    using S = ToolSettings;
    Session& session = window.session();

    const auto addFlag = [&](bool ToolSettingValues::* setting, const Actions::ActionDescriptor& descriptor) {
        addSetting(window, menu, descriptor, setting, true);
    };
    for (const ToolDescriptor& tool : getTools())
        addSetting(window, menu, Actions::ActionDescriptor::createFromInfo(tool.action), &S::tool, tool.action.id);
    menu->addSeparator();
    window.commands().addToggle(
        menu, {"localSpace", Menus::tr("&Local Axes"), "X", "local"}, {},
        [&session] { return session.settings().isLocal(); },
        [&session] {
            S settings = session.settings();
            if (settings.tool == scaleToolId)
                settings.localScale = !settings.isLocal();
            else
                settings.localSpace = !settings.isLocal();
            session.setSettings(settings);
        });
    addFlag(&S::preservesChildTransforms,
            {"childrenStay", Menus::tr("Move Parents &without Their Children"), {}, "children"});
    QMenu* pivot = menu->addMenu(Menus::tr("&Pivot"));
    addSetting(window, pivot, {"pivotActive", Menus::tr("At the &Active Node")}, &S::pivot, Pivot::Active);
    addSetting(window, pivot, {"pivotCenter", Menus::tr("At the &Centre")}, &S::pivot, Pivot::Center);
    addSetting(window, pivot, {"pivotOrigins", Menus::tr("At &Each Origin")}, &S::pivot, Pivot::Origins);
    menu->addSeparator();
    addFlag(&S::snap, {"snap", Menus::tr("Snap to the &Grid and to Steps"), "Y", "snap"});
    addFlag(&S::snapToVertex, {"snapToVertex", Menus::tr("Snap &Vertex to Vertex"), {}, "vertex"});
    addFlag(&S::snapToSurface, {"snapToSurface", Menus::tr("Snap onto Sur&faces"), {}, "onto"});
    addFlag(&S::alignToNormal, {"alongNormal", Menus::tr("Align to &Normal"), {}, "normal"});
}

} // namespace diorama
