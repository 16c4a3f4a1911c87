#include "editor/core/Labels.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/Controls.h"
#include "model/scene/PropertyPath.h"
#include "model/values/StructValues.h"

#include <QGridLayout>

namespace diorama {
namespace {

/// A labelled row for each field.
class StructEditor final : public ValueEditor {
public:
    explicit StructEditor(const Setup& setup) : ValueEditor{setup}
    {
        auto* grid = new QGridLayout{add(new QWidget)};
        grid->setContentsMargins(0, 0, 0, 4);
        grid->setHorizontalSpacing(4);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        for (int row = 0; const StructField& field : *setup.type.fields) {
            const QString label = toQt(getLabel(field));
            ValueEditor* editor = m_editors.emplace_back(
                create({setup.session, field.type, field.type.kind == ValueKind::Integer ? 0.1 : setup.step, label}));
            editor->setObjectName(toQt(field.key));
            editor->setToolTip(escapeForTooltip(toQt(field.tooltip)));
            connect(editor, &ValueEditor::edited, this,
                    [this, key = field.key](int axis, const Update& update, Phase phase) {
                        emit edited(
                            PropertyAddress::allAxes,
                            [&](Value value) {
                                applyUpdate(*findMember(value, key), axis, update);
                                return value;
                            },
                            phase);
                    });
            QLabel* caption = createPlainLabel(label);
            caption->setObjectName("faint");
            // A nested struct or list takes the full width, below its label.
            const bool isCompound = field.type.kind == ValueKind::Struct || field.type.kind == ValueKind::List;
            grid->addWidget(caption, row, 0, 1, isCompound ? 2 : 1);
            if (isCompound) ++row;
            grid->addWidget(editor, row++, isCompound ? 0 : 1, 1, isCompound ? 2 : 1);
        }
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        for (const auto& [editor, field] : std::views::zip(m_editors, *setup().type.fields))
            editor->present(*findMember(value, field.key), mixed, 0);
    }

private:
    std::vector<ValueEditor*> m_editors;
};

} // namespace

ValueEditor* createStructEditor(const ValueEditor::Setup& setup) { return new StructEditor{setup}; }

} // namespace diorama
