#pragma once

#include "model/core/NodeId.h"
#include "model/values/AssetRef.h"

namespace diorama {

enum class Severity : bool {
    Warning, ///< printed; changes no exit status
    Error,   ///< authored data would be lost or wrong
};

/// A problem in a file that nevertheless opens, edits and saves.
struct Diagnostic {
    NodeId node; ///< empty if it is not about a node
    Severity severity;
    std::string_view code; ///< a string literal, listed in docs/command-line.md
    std::string message;
    std::string remedy{};
    bool isExported = true; ///< false in an editor-only subtree
    AssetRef asset{};       ///< the file that it is about, if any

    [[nodiscard]] bool blocksExport() const { return severity == Severity::Error && isExported; }
    /// The node and the message.
    [[nodiscard]] std::string describe() const;
    [[nodiscard]] std::string describeWithRemedy() const;
};

} // namespace diorama
