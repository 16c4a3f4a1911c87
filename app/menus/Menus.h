#pragma once

#include "app/window/MainWindow.h"

#include <QMenu>

namespace diorama {

/// Fills the menu bar, and gives the viewport and the outliner their context menus.
void addMenus(MainWindow& window);

// Each registers the actions of one menu.
void addFileMenu(MainWindow& window, QMenu* menu);
void addEditMenu(MainWindow& window, QMenu* menu);
void addCreateMenu(MainWindow& window, QMenu* menu);
void addArrangeMenu(MainWindow& window, QMenu* menu);
void addPrefabMenu(MainWindow& window, QMenu* menu);
void addToolsMenu(MainWindow& window, QMenu* menu);
void addViewMenu(MainWindow& window, QMenu* menu);
void addProjectMenu(MainWindow& window, QMenu* menu);
void addPlayMenu(MainWindow& window, QMenu* menu);

/// Adds the menu entries of all commands that name `section`.
void addCommandSection(MainWindow& window, QMenu* menu, std::string_view section);

/// Adds `nodes` at the window's destination, snapped to the surface there and offset by `surfaceOffset`.
void placeNodes(MainWindow& window, std::vector<Node::Ptr> nodes, float surfaceOffset = 0);

/// An operation on the selection, as an action's handler.
using SelectionOperation = std::function<Result<EditBatch>(const Scene&, std::span<const NodeId>)>;
[[nodiscard]] std::function<void()> bindToSelection(Session& session, SelectionOperation operation);

/// Adds an action that toggles a bool `setting`, or sets any other to `value`.
template <class T>
void addSetting(MainWindow& window, QMenu* menu, const Actions::ActionDescriptor& descriptor,
                T ToolSettingValues::* setting, const T& value)
{
    Session& session = window.session();
    window.commands().addToggle(
        menu, descriptor, {}, [&session, setting, value] { return session.settings().*setting == value; },
        [&session, setting, value] {
            ToolSettings settings = session.settings();
            if constexpr (std::is_same_v<T, bool>)
                settings.*setting = settings.*setting != value;
            else
                settings.*setting = value;

            session.setSettings(settings);
        });
}

/// The translation context of the menus.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

} // namespace diorama
