#pragma once

#include "editor/widgets/Phase.h"
#include "model/values/ValueType.h"

#include <QLineEdit>

namespace diorama {

/// A line of text that reports what was typed once, on Enter or on leaving, and only if something was. Esc discards the
/// typed text. Until something is typed, undo and redo are the document's.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(QWidget* parent = nullptr);

    /// What it shows while nothing is being typed.
    void present(const QString& value, bool mixed);

signals:
    void entered(const QString& text);
    /// It has lost the focus, after any `entered`.
    void left();

protected:
    bool event(QEvent* event) override;

private:
    void finish();
    [[nodiscard]] QString getDisplayedText() const;
    void resetText();

    QString m_presented;
};

/// A number that is dragged sideways to change it, or clicked to type arithmetic.
class NumberField : public TextField {
    Q_OBJECT

public:
    using Change = std::function<double(double old)>;

    /// `step` is the change for one pixel. `axis` gives it a coloured edge, unless it is negative.
    NumberField(ValueType type, double step, int axis = -1);

    void present(const Value& number, bool mixed, bool overridden = false);
    /// Has it edit a number that is not in a document, for as long as `context` exists.
    void bind(const QObject* context, const std::function<double()>& get, const std::function<void(double)>& set);

    [[nodiscard]] QSize sizeHint() const override { return {40, TextField::sizeHint().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void changed(const diorama::NumberField::Change& change, diorama::Phase phase);
    void refused(const QString& message);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool scrub(QEvent& event);
    /// With fewer decimals where they would be cut off, until it has the focus.
    void updateDisplayPrecision();
    void report(double amount, Phase phase);

    ValueType m_type;
    double m_step;
    int m_axis;
    QString m_exact;
    bool m_mixed = false;
    std::optional<double> m_lastX;   ///< while the button is down
    std::optional<double> m_dragged; ///< once that has become a drag
};

} // namespace diorama
