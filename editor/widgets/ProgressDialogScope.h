#pragma once

#include "model/core/Progress.h"
#include "model/core/Result.h"

#include <QElapsedTimer>
#include <QString>
#include <memory>

class QProgressDialog;
class QWidget;

namespace diorama {

/// While it exists, Progress reports process window events, and after a delay show a dialog that can cancel the work.
class ProgressDialogScope {
public:
    ProgressDialogScope(QWidget* parent, QString title);
    ~ProgressDialogScope();

    /// Timers that would change a document wait while this is true.
    [[nodiscard]] static bool isRunning();

private:
    void show(double fraction);

    QWidget* m_parent;
    QString m_title;
    QElapsedTimer m_updateClock;
    std::unique_ptr<QProgressDialog> m_dialog;
    Progress m_progress{[this](double fraction) { show(fraction); }};
};

/// The result of `work`; empty if it was cancelled.
template <class Work>
std::optional<std::invoke_result_t<Work>> runWithProgressDialog(QWidget* parent, const QString& title, const Work& work)
{
    try {
        const ProgressDialogScope scope{parent, title};
        return work();
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

} // namespace diorama
