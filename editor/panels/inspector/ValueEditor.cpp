#include "editor/panels/inspector/ValueEditor.h"

#include "editor/core/Labels.h"
#include "editor/widgets/TextField.h"
#include "model/scene/PropertyPath.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QToolButton>

namespace diorama {

namespace {

class BoolEditor final : public ValueEditor {
public:
    explicit BoolEditor(const Setup& setup) : ValueEditor{setup}, m_box{add(new QCheckBox)}
    {
        connect(m_box, &QCheckBox::clicked, this, [this] { replaceWith(!m_on); });
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_on = mixed == 0 && value.as<bool>();
        m_box->setCheckState(m_on ? Qt::Checked : Qt::Unchecked);
        if (mixed != 0) m_box->setCheckState(Qt::PartiallyChecked);
    }

private:
    QCheckBox* m_box;
    bool m_on = false;
};

/// One number, or a vector's.
class NumbersEditor final : public ValueEditor {
public:
    explicit NumbersEditor(const Setup& setup) : ValueEditor{setup}
    {
        const int axes = static_cast<int>(setup.type.axes());
        for (int axis = axes == 0 ? PropertyAddress::allAxes : 0; axis < axes; ++axis) {
            NumberField* field = m_fields.emplace_back(add(new NumberField{setup.type, setup.step, axis}));
            if (axis >= 0) field->setAccessibleName(setup.label + ' ' + QChar{"XYZW"[axis]});
            connect(field, &NumberField::refused, &setup.session, &Session::failed);
            connect(field, &NumberField::changed, this, [this, axis](const NumberField::Change& change, Phase phase) {
                emit edited(axis, [&](const Value& old) { return change(old.number().value_or(0)); }, phase);
            });
        }
    }

    void present(const Value& value, unsigned mixed, unsigned overridden) override
    {
        for (std::size_t i = 0; i < m_fields.size(); ++i)
            m_fields[i]->present(value.elements().empty() ? value : Value{value.elements()[i]}, (mixed >> i & 1U) != 0,
                                 (overridden >> i & 1U) != 0);
    }

private:
    std::vector<NumberField*> m_fields;
};

/// A string, or as JSON a value that nothing describes.
class StringEditor final : public ValueEditor {
public:
    explicit StringEditor(const Setup& setup) : ValueEditor{setup}, m_field{add(new TextField)}
    {
        connect(m_field, &TextField::entered, this, [this](const QString& text) {
            const Result<Value> value = isPlain() ? Result<Value>{text.toStdString()} : parseValue(text.toStdString());
            if (this->setup().session.report(value)) replaceWith(value.value());
        });
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_field->present(toQt(isPlain() ? value.as<std::string>() : toJsonText(value)), mixed != 0);
    }

private:
    [[nodiscard]] bool isPlain() const { return setup().type.kind == ValueKind::String; }

    TextField* m_field;
};

class EnumEditor final : public ValueEditor {
public:
    explicit EnumEditor(const Setup& setup) : ValueEditor{setup}, m_box{add(new QComboBox)}
    {
        for (const Choice& choice : setup.type.choices)
            m_box->addItem(toQt(getLabel(choice)), toQt(choice.value));
        m_box->setPlaceholderText("—");
        m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(m_box, &QComboBox::activated, this,
                [this] { replaceWith(m_box->currentData().toString().toStdString()); });
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_box->setCurrentIndex(mixed != 0 ? -1 : m_box->findData(toQt(value.as<std::string>())));
    }

private:
    QComboBox* m_box;
};

class ColorEditor final : public ValueEditor {
public:
    explicit ColorEditor(const Setup& setup)
        : ValueEditor{setup}, m_swatch{add(new QToolButton)}, m_hex{add(new TextField)}
    {
        m_swatch->setIconSize({44, 14});
        connect(m_swatch, &QToolButton::clicked, this, &ColorEditor::choose);
        connect(m_hex, &TextField::entered, this, [this](const QString& text) {
            const QString digits = text.trimmed();
            replaceWith((digits.startsWith('#') ? digits : '#' + digits).toStdString());
        });
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        const auto& color = value.as<glm::vec4>();
        if (const QColor shown = QColor::fromRgbF(color.r, color.g, color.b, color.a);
            std::exchange(m_color, shown) != shown) {
            QPixmap swatch{m_swatch->iconSize() * devicePixelRatioF()};
            swatch.fill(shown);
            m_swatch->setIcon(swatch);
        }
        m_hex->present(m_color.name() + (m_color.alpha() < 255 ? m_color.name(QColor::HexArgb).mid(1, 2) : QString{}),
                       mixed != 0);
    }

private:
    void choose()
    {
        auto* dialog = new QColorDialog{m_color, this};
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QColorDialog::ShowAlphaChannel);
        dialog->setCurrentColor(m_color);
        dialog->setWindowTitle(setup().label);
        const auto show = [this](const QColor& color, Phase phase) {
            replaceWith(glm::round(glm::vec4{color.redF(), color.greenF(), color.blueF(), color.alphaF()} * 1000.0F) /
                            1000.0F,
                        phase);
        };
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [show](const QColor& color) { show(color, Phase::Preview); });
        connect(dialog, &QDialog::finished, this, [show, dialog, start = m_color.rgba()](int accepted) {
            show(dialog->currentColor(),
                 accepted != 0 && dialog->currentColor().rgba() != start ? Phase::Commit : Phase::Cancel);
        });
        dialog->open();
    }

    QToolButton* m_swatch;
    TextField* m_hex;
    QColor m_color;
};

} // namespace

void applyUpdate(Value& value, int axis, const Update& update)
{
    if (axis == PropertyAddress::allAxes) {
        value = update(value);
        return;
    }
    float& element = value.elements()[static_cast<std::size_t>(axis)];
    element = static_cast<float>(update(element).number().value_or(0));
}

ValueEditor::ValueEditor(Setup setup) : m_setup{std::move(setup)}
{
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(3);
}

void ValueEditor::append(QWidget* control)
{
    control->setAccessibleName(m_setup.label);
    layout()->addWidget(control);
}

void ValueEditor::replaceWith(const Value& value, Phase phase)
{
    emit edited(PropertyAddress::allAxes, [&](const Value&) { return value; }, phase);
}

ValueEditor* ValueEditor::create(const Setup& setup)
{
    switch (setup.type.kind) {
    case ValueKind::Bool: return new BoolEditor{setup};
    case ValueKind::String:
    case ValueKind::Any: return new StringEditor{setup};
    case ValueKind::Color: return new ColorEditor{setup};
    case ValueKind::Enum: return new EnumEditor{setup};
    case ValueKind::Reference: return createReferenceEditor(setup);
    case ValueKind::Asset: return createAssetEditor(setup);
    case ValueKind::List: return createListEditor(setup);
    case ValueKind::Struct: return createStructEditor(setup);
    default: return new NumbersEditor{setup};
    }
}

} // namespace diorama
