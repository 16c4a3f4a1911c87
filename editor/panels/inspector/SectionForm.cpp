#include "editor/panels/inspector/SectionForm.h"

#include "editor/commands/CommandDescriptor.h"
#include "editor/core/Labels.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/panels/prefabs/OverrideMenu.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>

namespace diorama {

SectionForm::SectionForm(Session& session, InspectorModel& model, InspectorModel::Section section)
    : m_session{session}, m_model{model}, m_section{std::move(section)}, m_rows(m_section.fields.size()),
      m_body{new QWidget}, m_grid{new QGridLayout{m_body}}, m_moreButton{new QToolButton}
{
    m_grid->setContentsMargins(10, 5, 2, 5);
    m_grid->setHorizontalSpacing(2);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, 22);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createHeading());
    layout->addWidget(m_body);

    m_moreButton->setText(tr("More"));
    m_moreButton->setIcon(icon("right", getColor(ThemeColorRole::Faint)));
    m_moreButton->setIconSize({10, 10});
    m_moreButton->setObjectName("more");
    m_moreButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_moreButton->setCheckable(true);
    m_grid->addWidget(m_moreButton, static_cast<int>(m_rows.size()), 0);
    m_moreButton->setVisible(std::ranges::any_of(m_section.fields, [](const auto& field) {
        return field.property->visibility == PropertyVisibility::Advanced;
    }));
    connect(m_moreButton, &QToolButton::toggled, this, [this](bool open) {
        m_moreButton->setIcon(icon(open ? "down" : "right", getColor(ThemeColorRole::Faint)));
        present(m_section);
    });
}

QWidget* SectionForm::createHeading()
{
    auto* heading = new QFrame;
    heading->setObjectName("heading");
    auto* line = new QHBoxLayout{heading};
    line->setContentsMargins(2, 1, 2, 1);
    line->setSpacing(3);
    QToolButton* collapseButton = createIconButton("down", tr("Collapse or expand"));
    collapseButton->setIconSize({12, 12});
    connect(collapseButton, &QToolButton::clicked, this, [this, collapseButton] {
        m_body->setVisible(m_body->isHidden());
        collapseButton->setIcon(icon(m_body->isHidden() ? "right" : "down"));
    });
    line->addWidget(collapseButton);
    if (const auto enabled =
            std::ranges::find(m_section.fields, "enabled", [](const auto& field) { return field.property->key; });
        m_section.type && enabled != m_section.fields.end())
        line->addWidget(createEditor(static_cast<std::size_t>(enabled - m_section.fields.begin())));
    if (m_section.type && !m_section.type->builtin) {
        QLabel* badge = createPlainLabel();
        badge->setPixmap(getIcon(*m_section.type).pixmap(15));
        line->addWidget(badge);
        heading->setToolTip(escapeForTooltip(toQt(m_section.type->displayInfo.tooltip)));
    }
    line->addWidget(m_title = createElidedLabel(), 1);
    QToolButton* menu = createIconButton("more", tr("Actions for %1").arg(m_section.title).toHtmlEscaped());
    connect(menu, &QToolButton::clicked, this,
            [this, menu] { showSectionMenu(menu->mapToGlobal(menu->rect().bottomLeft())); });
    line->addWidget(menu);
    return heading;
}

ValueEditor* SectionForm::createEditor(std::size_t field)
{
    const Property& property = *m_section.fields[field].property;
    ValueEditor* editor = m_rows[field].editor =
        ValueEditor::create({m_session, property.type, property.step, toQt(getLabel(property))});
    editor->setToolTip(escapeForTooltip(toQt(property.tooltip)));
    editor->setObjectName(toQt(m_section.fields[field].path));
    connect(editor, &ValueEditor::edited, this, [this, field](int axis, const Update& update, Phase phase) {
        m_rows[field].displayedField.reset(); // so that a control reverts if the edit is rejected
        m_model.edit(m_section, m_section.fields[field], axis, update, phase);
        if (m_session.document()) presentRow(field);
    });
    return editor;
}

void SectionForm::buildRow(std::size_t field)
{
    const Property& property = *m_section.fields[field].property;
    const int line =
        static_cast<int>(field + (property.visibility == PropertyVisibility::Advanced ? m_rows.size() + 1 : 0));
    Row& row = m_rows[field];
    row.label = createElidedLabel(toQt(getLabel(property)));
    row.label->setToolTip(escapeForTooltip(row.label->text() + '\n' + toQt(m_section.fields[field].path) +
                                           (property.tooltip.empty() ? "" : '\n' + toQt(property.tooltip))));
    // A common minimum width aligns the sections; a long label grows up to a maximum.
    QFont bold = font();
    bold.setBold(true);
    const int characterWidth = fontMetrics().horizontalAdvance('n');
    row.label->setFixedSize(std::clamp(QFontMetrics{bold}.horizontalAdvance(row.label->text()) + 4, characterWidth * 12,
                                       characterWidth * 22),
                            fontMetrics().height() + 8);
    row.label->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(row.label, &QWidget::customContextMenuRequested, this,
            [this, field](const QPoint& point) { showFieldMenu(field, m_rows[field].label->mapToGlobal(point)); });
    row.button = createIconButton("reset", {}, [this, field] {
        if (m_section.fields[field].overridden != 0)
            showFieldMenu(field, m_rows[field].button->mapToGlobal(m_rows[field].button->rect().bottomLeft()));
        else
            m_model.reset(m_section, std::vector{m_section.fields[field]});
    });
    row.button->setObjectName(toQt(m_section.fields[field].path + ":reset"));
    row.button->setIconSize({13, 13});
    row.button->setFocusPolicy(Qt::TabFocus);
    m_grid->addWidget(row.label, line, 0, Qt::AlignTop);
    m_grid->addWidget(createEditor(field), line, 1);
    m_grid->addWidget(row.button, line, 2, Qt::AlignTop);
}

void SectionForm::presentRow(std::size_t field)
{
    const InspectorModel::Field& current = m_section.fields[field];
    Row& row = m_rows[field];
    // An advanced field is visible without More if it is overridden, has the focus, or is a non-default value other
    // than a list.
    const bool forcesVisible = current.overridden != 0 ||
                               (!current.isDefault && current.property->type.kind != ValueKind::List) ||
                               (row.editor && row.editor->isAncestorOf(focusWidget()) && focusWidget()->hasFocus());
    const bool visible = current.relevant && (current.property->visibility == PropertyVisibility::Normal ||
                                              m_moreButton->isChecked() || forcesVisible);
    if (!row.editor && visible) buildRow(field);
    if (!row.editor) return;
    if (row.label) {
        row.label->setVisible(visible);
        row.editor->setVisible(visible);
        row.button->setVisible(visible && (current.overridden != 0 || (!current.isDefault && current.path != "name" &&
                                                                       !current.property->savedAtDefault)));
    }
    const bool wasOverridden = row.displayedField && row.displayedField->overridden != 0;
    const bool isNew = !row.displayedField;
    if (!visible || (std::exchange(row.displayedField, current) == current &&
                     !current.property->type.containsKind(ValueKind::Reference)))
        return;
    row.editor->present(current.value, current.mixed, current.overridden);
    if (!row.label || (!isNew && wasOverridden == (current.overridden != 0))) return;
    QFont bold = font();
    bold.setBold(current.overridden != 0);
    row.label->setFont(bold);
    row.button->setIcon(current.overridden != 0 ? icon("prefab", getColor(ThemeColorRole::Prefab))
                                                : icon("reset", getColor(ThemeColorRole::Faint)));
    row.button->setToolTip(current.overridden != 0 ? tr("Overridden: revert or apply") : tr("Reset to the default"));
    row.button->setAccessibleName(row.button->toolTip());
    update();
}

void SectionForm::present(const InspectorModel::Section& section)
{
    m_section = section;
    m_title->setText(section.added ? tr("%1 (added)").arg(section.title) : section.title);
    for (std::size_t field = 0; field < m_rows.size(); ++field)
        presentRow(field);
}

void SectionForm::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    for (std::size_t field = 0; field < m_rows.size(); ++field) {
        const ValueEditor* editor = m_rows[field].editor;
        if (editor && editor->isVisible() && m_section.fields[field].overridden != 0)
            painter.fillRect(1, editor->mapTo(this, QPoint{}).y(), 3, editor->height(),
                             getColor(ThemeColorRole::Accent));
    }
}

void SectionForm::addOverrideActionsFor(QMenu& menu, const std::string& path)
{
    const Scene& scene = m_session.document()->scene();
    NodeIds ids = m_session.selected();
    std::erase_if(ids, [&](const NodeId& id) { return !scene.require(id) || !findOwningInstance(*scene.find(id)); });
    if (const auto items = selectOverrides(scene, ids, path); items && !m_section.material)
        addOverrideActions(menu, m_session, items.value());
}

void SectionForm::showFieldMenu(std::size_t field, const QPoint& globalPosition)
{
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addOverrideActionsFor(*menu, m_section.fields[field].path);
    menu->addAction(tr("Reset to the Default"), this,
                    [this, field] { m_model.reset(m_section, std::vector{m_section.fields[field]}); })
        ->setEnabled(!m_section.fields[field].isDefault);
    menu->popup(globalPosition);
}

void SectionForm::showSectionMenu(const QPoint& globalPosition)
{
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addOverrideActionsFor(*menu, m_section.id);
    for (const CommandDescriptor& command : getCommands()) {
        for (const CommandMenuEntry& entry : command.menuEntries) {
            if (!m_section.type || entry.componentType != m_section.type) continue;
            menu->addAction(icon(toQt(entry.action.icon)), toQt(entry.action.label), this, [this, &command, &entry] {
                CommandHost host;
                Document& document = *m_session.document();
                m_session.report(
                    executeCommand(command, createMenuArguments(command, entry, document), document, host));
            });
        }
    }
    menu->addAction(icon("reset"), tr("Reset All"), this,
                    [this] { m_model.reset(m_section, std::vector{m_section.fields}); });
    if (m_section.type && !m_section.material) {
        menu->addAction(icon("delete"), tr("Remove Component"), this, [this] {
            m_session.perform(removeComponent(m_session.document()->scene(), m_session.selected(), m_section.id));
        });
    }
    menu->popup(globalPosition);
}

} // namespace diorama
