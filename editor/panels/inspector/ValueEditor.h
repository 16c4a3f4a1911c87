#pragma once

#include "editor/panels/inspector/InspectorModel.h"

#include <QWidget>

class QPushButton;

namespace diorama {

/// Shows and edits one value. There is a kind of editor for each kind of value.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        Session& session;
        ValueType type;
        double step;
        QString label;
    };

    [[nodiscard]] static ValueEditor* create(const Setup& setup);

    /// `mixed` and `overridden` have a bit for each axis.
    virtual void present(const Value& value, unsigned mixed, unsigned overridden) = 0;

signals:
    void edited(int axis, const diorama::Update& update, diorama::Phase phase);

protected:
    explicit ValueEditor(Setup setup);

    /// Appends `control` to the layout.
    template <class Control> Control* add(Control* control)
    {
        append(control);
        return control;
    }
    void replaceWith(const Value& value, Phase phase = Phase::Commit);
    [[nodiscard]] const Setup& setup() const { return m_setup; }

private:
    void append(QWidget* control);

    Setup m_setup;
};

/// Applies `update` to `value`, or to one axis of it, as the `edited` signal asks.
void applyUpdate(Value& value, int axis, const Update& update);

/// The button of an asset's or a node's editor.
[[nodiscard]] QPushButton* createLinkButton();

// The editors that are defined in separate source files.
[[nodiscard]] ValueEditor* createStructEditor(const ValueEditor::Setup& setup);
[[nodiscard]] ValueEditor* createAssetEditor(const ValueEditor::Setup& setup);
[[nodiscard]] ValueEditor* createReferenceEditor(const ValueEditor::Setup& setup);
[[nodiscard]] ValueEditor* createListEditor(const ValueEditor::Setup& setup);

} // namespace diorama
