#include "model/core/Progress.h"

#include <utility>

namespace diorama {

namespace {
thread_local Progress* innermostProgress = nullptr;
}

Progress::Progress(Listener listener) : m_listener{std::move(listener)}, m_outer{std::exchange(innermostProgress, this)}
{
}

Progress::~Progress() { innermostProgress = m_outer; }

void Progress::reportStep(std::size_t done, std::size_t total)
{
    if (innermostProgress && ++innermostProgress->m_stepCount % 1024 == 0)
        report(static_cast<double>(done) / static_cast<double>(total));
}

void Progress::report(double fraction)
{
    const Progress* progress = innermostProgress;
    if (!progress || !progress->m_listener) return;
    const Progress suppression; // the listener's own work must not report progress
    progress->m_listener(fraction);
}

} // namespace diorama
