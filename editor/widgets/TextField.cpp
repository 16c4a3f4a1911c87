#include "editor/widgets/TextField.h"

#include "editor/core/Strings.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/widgets/Expression.h"
#include "serialization/json/JsonWriter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPointer>
#include <QScopeGuard>

namespace diorama {

TextField::TextField(QWidget* parent) : QLineEdit{parent} { setMaxLength(INT_MAX); }

void TextField::present(const QString& value, bool mixed)
{
    m_presented = mixed ? QString{} : value;
    if (placeholderText().isEmpty() || placeholderText() == "—") setPlaceholderText(mixed ? "—" : "");
    if (!isModified() && getDisplayedText() != text()) resetText();
}

QString TextField::getDisplayedText() const
{
    // Laying out a megabyte takes a second, and only the start is visible until the field is edited.
    constexpr qsizetype maxUnfocusedLength = 1000;
    return hasFocus() ? m_presented : m_presented.left(maxUnfocusedLength);
}

void TextField::resetText()
{
    setText(getDisplayedText());
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

void TextField::finish()
{
    const QString typed = text();
    const bool changed = isModified() && typed != m_presented;
    setModified(false);
    if (changed) emit entered(typed);
    resetText();
}

bool TextField::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish();
        emit left();
    }
    if (event->type() == QEvent::FocusIn && !isModified() && text() != m_presented) setText(m_presented);
    if (event->type() == QEvent::ShortcutOverride) {
        if (key->matches(QKeySequence::Save)) finish();
        const bool isUndoKey = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        if (key->key() == Qt::Key_Escape || (isUndoKey && !isModified())) {
            event->setAccepted(!isUndoKey);
            return !isUndoKey;
        }
    } else if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || key->key() == Qt::Key_Escape)) {
        if (key->key() == Qt::Key_Escape) setModified(false);
        clearFocus();
        finish();
        return true;
    }
    return QLineEdit::event(event);
}

NumberField::NumberField(ValueType type, double step, int axis) : m_type{std::move(type)}, m_step{step}, m_axis{axis}
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    if (axis >= 0) setTextMargins(2, 0, 0, 0);
    connect(this, &TextField::entered, this, [this](const QString& text) {
        if (text.trimmed().isEmpty()) return;
        const Result<Change> change = parseNumberInput(text.toStdString());
        if (change)
            emit changed(change.value(), Phase::Commit);
        else
            emit refused(toQt(change.error()));
    });
}

void NumberField::present(const Value& number, bool mixed, bool overridden)
{
    m_exact = toQt(toJsonText(number));
    m_mixed = mixed;
    if (QFont boldFont = font(); boldFont.bold() != overridden) {
        boldFont.setBold(overridden);
        setFont(boldFont);
    }
    updateDisplayPrecision();
}

void NumberField::updateDisplayPrecision()
{
    constexpr int frame = 10;
    QString text = m_exact;
    const bool mayRound = isVisible() && !hasFocus() && text.contains('.') && std::abs(text.toDouble()) >= 0.01;
    for (int decimals = 5; mayRound && decimals >= 1 && fontMetrics().horizontalAdvance(text) > width() - frame;
         --decimals)
        text = QString::number(m_exact.toDouble(), 'f', decimals);
    TextField::present(text.replace('.', locale().decimalPoint()), m_mixed);
}

void NumberField::bind(const QObject* context, const std::function<double()>& get,
                       const std::function<void(double)>& set)
{
    connect(this, &NumberField::changed, context,
            [=, this, start = std::optional<double>{}](const Change& change, Phase phase) mutable {
                const double from = start.value_or(get());
                start = phase == Phase::Preview ? std::optional{from} : std::nullopt;
                set(phase == Phase::Cancel ? from : std::clamp(change(from), m_type.min, m_type.max));
            });
}

void NumberField::report(double amount, Phase phase)
{
    const double precision = m_type.kind == ValueKind::Integer ? 1 : std::pow(10.0, std::floor(std::log10(m_step)) - 1);
    emit changed(
        [=, this](double old) {
            return std::clamp(std::round((old + amount) / precision) / (1 / precision), m_type.min, m_type.max);
        },
        phase);
}

bool NumberField::scrub(QEvent& event)
{
    if (event.type() == QEvent::KeyPress) {
        if (static_cast<QKeyEvent&>(event).key() != Qt::Key_Escape) return true;
        releaseKeyboard();
        m_lastX.reset();
        if (std::exchange(m_dragged, std::nullopt)) report(0, Phase::Cancel);
        return true;
    }
    const auto& mouse = static_cast<QMouseEvent&>(event);
    const double x = mouse.globalPosition().x();
    if (event.type() == QEvent::MouseButtonRelease) {
        releaseKeyboard();
        m_lastX.reset();
        if (const auto amount = std::exchange(m_dragged, std::nullopt))
            report(*amount, *amount == 0 ? Phase::Cancel : Phase::Commit);
        else
            setFocus(Qt::TabFocusReason);
    } else if (m_lastX && (m_dragged || std::abs(x - *m_lastX) > 3)) {
        if (!m_dragged) grabKeyboard();
        const double fine = mouse.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
        m_dragged = m_dragged.value_or(0) +
                    (x - *m_lastX) * m_step * fine * (mouse.modifiers().testFlag(Qt::ControlModifier) ? 10 : 1);
        m_lastX = x;
        report(*m_dragged, Phase::Preview);
    }
    return true;
}

bool NumberField::event(QEvent* event)
{
    const auto precisionGuard = qScopeGuard([self = QPointer{this}, type = event->type()] {
        if (self &&
            (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Resize || type == QEvent::Show))
            self->updateDisplayPrecision();
    });
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn || type == QEvent::FocusOut)
        setCursor(type == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    if (m_lastX && type == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (m_lastX && (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease || type == QEvent::KeyPress))
        return scrub(*event);
    if (m_lastX && (type == QEvent::WindowDeactivate || type == QEvent::Hide)) {
        QKeyEvent escape{QEvent::KeyPress, Qt::Key_Escape, {}};
        scrub(escape);
    }
    if (isEnabled() && !hasFocus() && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        if (QWidget* other = window()->focusWidget(); qobject_cast<TextField*>(other)) other->clearFocus();
        m_lastX = static_cast<QMouseEvent*>(event)->globalPosition().x();
        return true;
    }
    if (!hasFocus() && type == QEvent::MouseMove) return true;
    return TextField::event(event);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    if (m_axis >= 0) QPainter{this}.fillRect(QRect{1, 4, 2, height() - 8}, getAxisColor(m_axis));
}

} // namespace diorama
