#pragma once

#include <functional>

namespace diorama {

/// Thrown to unwind a cancelled operation. It is not an Error, because the input is valid.
struct Cancelled {};

/// During its lifetime, receives the progress of long operations on its thread. Only operations that modify nothing
/// until they finish report progress, so a listener may repaint, or throw Cancelled.
class Progress {
public:
    using Listener = std::function<void(double fraction)>;

    /// An empty `listener` suppresses reports to the enclosing Progress.
    explicit Progress(Listener listener = {});
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Cheap enough to call in every loop iteration: it forwards one call in 1024 to `report`.
    static void reportStep(std::size_t done, std::size_t total);
    static void report(double fraction);

private:
    Listener m_listener;
    Progress* m_outer;
    unsigned m_stepCount = 0;
};

} // namespace diorama
