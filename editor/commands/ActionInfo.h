#pragma once

#include <string>

namespace diorama {

/// How an action appears in menus, the toolbar and the command palette.
struct ActionInfo {
    std::string id;         ///< never changes, because stored shortcuts use it
    std::string label;      ///< translated, with `&` before the mnemonic
    std::string shortcut{}; ///< the default, in Qt's portable spelling; "; " separates alternatives
    std::string icon{};
};

} // namespace diorama
