#pragma once

#include "app/cli/Command.h"
#include "model/core/TranslatableString.h"
#include <span>

namespace diorama {

struct Command {
    std::string_view name;
    std::string_view synopsis;
    TranslatableString summary;
    std::size_t minFileCount;
    std::size_t maxFileCount;
    std::vector<std::string_view> options; ///< one that ends in = takes a value
    Status (*run)(const Arguments&);
    bool needsDisplay = false;

    [[nodiscard]] std::string usage() const;
};

/// The first is the default command, whose name is empty.
[[nodiscard]] std::span<const Command> commands();

} // namespace diorama
