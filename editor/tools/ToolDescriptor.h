#pragma once

#include "editor/commands/ActionInfo.h"
#include "editor/tools/Tool.h"

#include <deque>

namespace diorama {

/// The one description of a viewport tool. Its menu item, its toolbar button and fields, and its stored settings derive
/// from it.
struct ToolDescriptor {
    /// What a left click does when it starts a gesture that is released without moving.
    enum class Click : std::uint8_t {
        Gesture,       ///< nothing more
        SelectsDeeper, ///< a double click skips the tool, and selects inside an instance
        Selects,       ///< it then selects, because the tool's handles cover other nodes
    };

    ActionInfo action;
    int sortOrder;
    std::unique_ptr<Tool> (*createTool)();
    /// Numbers that the toolbar shows while the tool is active, as properties of ToolSettings. Tools can share one. Its
    /// key is that of the stored preference.
    std::vector<Property> settings{};
    Click click = Click::Gesture;
};

void registerTool(ToolDescriptor tool);
/// By `sortOrder`. References are valid until the next `registerTool`.
[[nodiscard]] const std::vector<ToolDescriptor>& getTools();
/// The first tool if none has that id.
[[nodiscard]] const ToolDescriptor& getTool(std::string_view id);

/// A setting that needs no member of ToolSettings. Read it with `Property::get`.
[[nodiscard]] Property describeToolSetting(std::string key, TranslatableString label, TranslatableString tooltip,
                                           ValueType type, const Value& defaultValue);
[[nodiscard]] Property describeGridStep();

/// Select, move, rotate, scale, the shape tool and the ruler.
void registerCoreTools();

} // namespace diorama
