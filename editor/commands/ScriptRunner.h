#pragma once

#include "editor/commands/CommandDescriptor.h"
#include "editor/document/Document.h"
#include "serialization/json/Json.h"

#include <chrono>

namespace diorama {

/// Runs the operations of a script, one JSON line at a time.
class ScriptRunner {
public:
    /// The environment that a script runs in. The defaults are those of a run with no window.
    class Host : public CommandHost {
    public:
        [[nodiscard]] virtual Document& document() = 0;
        /// Displays the result of an operation, and returns the viewport's render time in milliseconds.
        virtual std::optional<double> present() { return std::nullopt; }
    };

    using Clock = std::chrono::steady_clock;
    struct Reply {
        std::string line; ///< without a line break; empty for a blank line
        Result<> operationResult{};
        bool quit = false;
    };

    ScriptRunner(Host& host, bool reportsTimings) : m_host{host}, m_reportsTimings{reportsTimings} {}

    [[nodiscard]] Reply run(std::string_view line);
    /// The reply for an operation that began at `start`.
    [[nodiscard]] Reply createReply(std::string_view op, const Result<NodeIds>& result, Clock::time_point start);

private:
    Host& m_host;
    bool m_reportsTimings;
};

} // namespace diorama
