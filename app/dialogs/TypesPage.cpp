#include "app/dialogs/TypesPage.h"

#include "editor/core/Strings.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"
#include "serialization/scene/TypeDeclarations.h"
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

namespace diorama {

namespace {
template <class Drafts> QString findUnusedName(const Drafts& drafts, const QString& stem)
{
    QString name = stem;
    for (int number = 2; std::ranges::count(drafts, name, &Drafts::value_type::name) > 0; ++number)
        name = stem + QString::number(number);
    return name;
}
} // namespace

TypesPage::TypesPage(std::vector<TypeDraft>& types)
    : m_types{types}, m_list{new QListWidget}, m_fields{new QTableWidget{0, 8}}, m_icon{new QComboBox},
      m_shape{new QComboBox}
{
    auto* layout = new QHBoxLayout{this};
    layout->addLayout(createList());
    layout->addWidget(m_form = createForm(), 1);
    for (std::size_t count = types.size(); count > 0; --count)
        m_list->addItem(QString{});
    m_list->setCurrentRow(0);
    showType();
}

TypeDraft* TypesPage::current()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_types.size() ? &m_types[row] : nullptr;
}

QLayout* TypesPage::createList()
{
    m_list->setAccessibleName(tr("Component types"));
    m_list->setFixedWidth(170);
    connect(m_list, &QListWidget::currentRowChanged, this, &TypesPage::showType);
    auto* add = new QPushButton{icon("plus"), tr("Add a &Type")};
    add->setObjectName("addType");
    connect(add, &QPushButton::clicked, this, [this] {
        constexpr std::array<std::pair<const char*, const char*>, 6> defaultStyles{{{"#6ed7eb", "flag"},
                                                                                    {"#f0b450", "star"},
                                                                                    {"#8cdc78", "target"},
                                                                                    {"#f082b4", "heart"},
                                                                                    {"#b49cff", "bolt"},
                                                                                    {"#ff8c69", "eye"}}};
        const auto& [color, shape] = defaultStyles[m_types.size() % defaultStyles.size()];
        m_types.push_back({.savedName = {}, .name = findUnusedName(m_types, "type"), .color = color, .icon = shape});
        m_list->addItem(QString{});
        m_list->setCurrentRow(m_list->count() - 1);
        m_texts.front().first->setFocus();
        m_texts.front().first->selectAll();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add, 1);
    buttons->addWidget(createIconButton("delete", tr("Remove this type. Scenes keep their values"), [this] {
        if (!current()) return;
        m_types.erase(m_types.begin() + m_list->currentRow());
        delete m_list->currentItem();
        showType();
    }));
    auto* column = new QVBoxLayout;
    column->addWidget(m_list);
    column->addLayout(buttons);
    return column;
}

QLineEdit* TypesPage::createText(const char* name, QString TypeDraft::* member)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    m_texts.emplace_back(field, member);
    connect(field, &QLineEdit::textEdited, this, [this, member](const QString& text) {
        current()->*member = text;
        updateListItems();
    });
    return field;
}

QWidget* TypesPage::createForm()
{
    auto* form = new QFormLayout{new QWidget};
    form->setContentsMargins(6, 0, 0, 0);
    form->addRow(tr("&Name"), createText("typeName", &TypeDraft::name));
    form->addRow(tr("Toolt&ip"), createText("typeTooltip", &TypeDraft::tooltip));

    QLineEdit* color = createText("typeColor", &TypeDraft::color);
    color->setAccessibleName(tr("Colour"));
    m_icon->setAccessibleName(tr("Icon"));
    m_icon->addItem(tr("No icon"), QString{});
    const std::array<QString, typeIcons.size()> labels{
        tr("Bolt"),  tr("Camera"),  tr("Door"), tr("Eye"),    tr("Flag"),  tr("Heart"), tr("Door key"),
        tr("Light"), tr("Padlock"), tr("Path"), tr("Person"), tr("Sound"), tr("Star"),  tr("Target")};
    for (std::size_t i = 0; i < labels.size(); ++i)
        m_icon->addItem(icon(toQt(typeIcons[i])), labels[i], toQt(typeIcons[i]));
    connect(m_icon, &QComboBox::activated, this, [this] {
        current()->icon = m_icon->currentData().toString();
        updateListItems();
    });
    m_shape->setObjectName("typeShape");
    m_shape->setAccessibleName(tr("Helper shape"));
    m_shape->addItem(tr("No helper shape"), QString{});
    for (std::size_t i = 0; const QString& label : {tr("Box"), tr("Sphere"), tr("Path")})
        m_shape->addItem(label, toQt(helperShapes[i++]));
    connect(m_shape, &QComboBox::activated, this, [this] {
        current()->setShape(m_shape->currentData().toString());
        showFields();
    });
    auto* appearanceRow = new QHBoxLayout;
    appearanceRow->addWidget(color, 1);
    appearanceRow->addWidget(createIconButton("material", tr("Choose a colour"), [this] {
        if (const QColor chosen = QColorDialog::getColor(QColor{current()->color}, this); chosen.isValid())
            current()->color = chosen.name();
        showType();
    }));
    appearanceRow->addWidget(m_icon, 1);
    appearanceRow->addWidget(m_shape, 1);
    form->addRow(tr("Appearance"), appearanceRow);
    form->addRow(createFieldTable());
    return form->parentWidget();
}

QLayout* TypesPage::createFieldTable()
{
    m_fields->setAccessibleName(tr("Fields"));
    m_fields->setHorizontalHeaderLabels(
        {tr("Field"), tr("Type"), tr("Default"), tr("Min"), tr("Max"), tr("Choices"), tr("Tooltip"), {}});
    m_fields->verticalHeader()->hide();
    m_fields->setShowGrid(false);
    m_fields->setSelectionMode(QTableWidget::NoSelection);
    m_fields->setTabKeyNavigation(false);
    for (int column = 0; const int width : {110, 140, 100, 60, 60, 110, 100, 26})
        m_fields->setColumnWidth(column++, width);
    m_fields->horizontalHeader()->setSectionResizeMode(6, QHeaderView::Stretch);

    auto* add = new QPushButton{icon("plus"), tr("Add a &Field")};
    add->setObjectName("addField");
    connect(add, &QPushButton::clicked, this, [this] {
        current()->fields.push_back({{}, findUnusedName(current()->fields, "field")});
        showFields();
        auto* name = static_cast<QLineEdit*>(m_fields->cellWidget(m_fields->rowCount() - 1, 0));
        name->setFocus();
        name->selectAll();
    });
    auto* column = new QVBoxLayout;
    column->addWidget(m_fields, 1);
    column->addWidget(add, 0, Qt::AlignLeft);
    return column;
}

void TypesPage::addFieldRow(int row, FieldDraft& field)
{
    const auto setCell = [&](int column, QWidget* widget) {
        if (widget->accessibleName().isEmpty())
            widget->setAccessibleName(m_fields->horizontalHeaderItem(column)->text());
        m_fields->setCellWidget(row, column, widget);
    };
    const auto addText = [&](int column, QString& text) {
        auto* editor = new QLineEdit{text};
        editor->setCursorPosition(0);
        connect(editor, &QLineEdit::textEdited, this, [&text](const QString& typed) { text = typed; });
        setCell(column, editor);
        return editor;
    };
    addText(0, field.name);
    auto* kinds = new QComboBox;
    const QStringList labels{tr("Bool"),      tr("Integer"), tr("Number"), tr("Text"), tr("2D vector"),
                             tr("3D vector"), tr("Colour"),  tr("Enum"),   tr("Node"), tr("File")};
    for (const bool list : {false, true}) {
        for (std::size_t i = 0; const QString& label : labels)
            kinds->addItem(list ? tr("List: %1").arg(label) : label,
                           (list ? "list:" : "") + toQt(fieldKinds[i++].first));
    }
    if (kinds->findData(field.type) < 0) kinds->addItem(field.type, field.type);
    kinds->setCurrentIndex(kinds->findData(field.type));
    setCell(1, kinds);
    addText(2, field.defaultValue);
    const std::array range{addText(3, field.minValue), addText(4, field.maxValue)};
    QLineEdit* choices = addText(5, field.choices);
    addText(6, field.tooltip);
    const auto updateKind = [&field, kinds, range, choices] {
        field.type = kinds->currentData().toString();
        const QString kind = field.type.section(':', -1);
        for (QLineEdit* limit : range)
            limit->setEnabled(kind == "number" || kind == "integer" || kind.startsWith("vec"));
        choices->setEnabled(kind == "enum");
        choices->setPlaceholderText(kind == "enum" ? "a, b, c" : "");
    };
    connect(kinds, &QComboBox::currentIndexChanged, this, updateKind);
    updateKind();
    setCell(7, createIconButton("minus", tr("Remove this field. Scenes keep their values"), [this, row] {
                current()->fields.erase(current()->fields.begin() + row);
                showFields();
            }));
}

void TypesPage::showFields()
{
    // The editors point into the fields, which may have moved.
    for (QWidget* editor : m_fields->viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        editor->disconnect(this);
    m_fields->setRowCount(0);
    if (!current()) return;
    m_fields->setRowCount(static_cast<int>(current()->fields.size()));
    for (int row = 0; FieldDraft& field : current()->fields)
        addFieldRow(row++, field);
}

void TypesPage::showType()
{
    const TypeDraft type = current() ? *current() : TypeDraft{};
    if (m_form) m_form->setEnabled(current() != nullptr);
    for (const auto& [field, member] : m_texts)
        field->setText(type.*member);
    m_icon->setCurrentIndex(std::max(m_icon->findData(type.icon), 0));
    m_shape->setCurrentIndex(std::max(m_shape->findData(type.shape), 0));
    showFields();
    updateListItems();
}

void TypesPage::updateListItems()
{
    for (int row = 0; row < std::min<int>(m_list->count(), static_cast<int>(m_types.size())); ++row) {
        const TypeDraft& type = m_types[static_cast<std::size_t>(row)];
        m_list->item(row)->setText(type.name);
        m_list->item(row)->setIcon(icon(type.icon.isEmpty() ? "dot" : type.icon, QColor{type.color}));
    }
}

} // namespace diorama
