#include "editor/widgets/ProgressDialogScope.h"

#include "editor/widgets/Controls.h"

#include <QApplication>
#include <QProgressDialog>

namespace diorama {

namespace {
int activeProgressScopeCount = 0;
}

ProgressDialogScope::ProgressDialogScope(QWidget* parent, QString title) : m_parent{parent}, m_title{std::move(title)}
{
    ++activeProgressScopeCount;
    m_updateClock.start();
}

ProgressDialogScope::~ProgressDialogScope() { --activeProgressScopeCount; }

bool ProgressDialogScope::isRunning() { return activeProgressScopeCount > 0; }

void ProgressDialogScope::show(double fraction)
{
    if (m_updateClock.elapsed() < (m_dialog ? 40 : 300)) return;
    if (!m_dialog) {
        m_dialog = std::make_unique<QProgressDialog>(m_parent);
        m_dialog->setLabel(createPlainLabel(m_title));
        m_dialog->setWindowModality(Qt::ApplicationModal);
        m_dialog->setAutoReset(false);
        m_dialog->setMinimumWidth(360);
        m_dialog->show();
    }
    m_dialog->setValue(static_cast<int>(std::min(fraction, 1.0) * 100));
    QApplication::processEvents();
    if (m_dialog->wasCanceled()) throw Cancelled{};
    m_updateClock.start();
}

} // namespace diorama
