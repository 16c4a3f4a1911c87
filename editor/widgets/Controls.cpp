#include "editor/widgets/Controls.h"

#include "editor/widgets/Theme.h"

#include <QEvent>
#include <QPainter>

namespace diorama {

namespace {

class ElidedLabel final : public QLabel {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter{this}.drawText(contentsRect(), static_cast<int>(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

} // namespace

QLabel* createPlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* createElidedLabel(const QString& text)
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QToolButton* createIconButton(const QString& iconName, const QString& description, const std::function<void()>& onClick)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(description);
    button->setAccessibleName(description);
    if (onClick) QObject::connect(button, &QToolButton::clicked, onClick);
    return button;
}

QLineEdit* createSearchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", getColor(ThemeColorRole::Faint)), QLineEdit::LeadingPosition);
    return field;
}

LazyRefresh::LazyRefresh(QWidget* panel, int delayMs, std::function<void()> refresh)
    : m_panel{panel}, m_refresh{std::move(refresh)}
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_panel->visibleRegion().isEmpty()) flush();
    });
    panel->installEventFilter(this);
}

void LazyRefresh::request()
{
    m_isPending = true;
    m_timer.start();
}

void LazyRefresh::flush()
{
    if (std::exchange(m_isPending, false)) m_refresh();
}

bool LazyRefresh::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Qt reports a dock behind another tab as visible; it gets a paint event when it is raised.
    if (event->type() == QEvent::Paint && m_isPending && !m_timer.isActive())
        QTimer::singleShot(0, this, &LazyRefresh::flush);
    return false;
}

} // namespace diorama
