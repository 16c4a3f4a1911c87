#include "app/menus/Menus.h"
#include "editor/viewport/Player.h"

namespace diorama {

void addPlayMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    const Actions::Condition playing = [&window] { return window.player() != nullptr; };
    actions.addToggle(menu, {"play", Menus::tr("&Play or Stop"), "F5", "play"}, actions.hasDocument(), playing,
                      [&window] { window.setPlaying(!window.player()); });
    actions.addToggle(
        menu, {"pause", Menus::tr("P&ause"), "F6", "pause"}, playing,
        [&window] { return window.player() && window.player()->isPaused(); },
        [&window] { window.player()->setPaused(!window.player()->isPaused()); });
    actions.add(menu, {"step", Menus::tr("Step One &Frame"), "F7", "step"}, actions.hasDocument(), [&window] {
        window.setPlaying(true);
        window.player()->step();
    });
    actions.add(menu, {"stop", Menus::tr("&Stop"), "F8", "stop"}, playing, [&window] { window.setPlaying(false); });
}

} // namespace diorama
