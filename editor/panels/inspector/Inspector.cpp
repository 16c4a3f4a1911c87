#include "editor/panels/inspector/Inspector.h"

#include "editor/core/Labels.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/panels/inspector/SectionForm.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"
#include "model/prefab/OverrideLayers.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace diorama {

Inspector::Inspector(Session& session)
    : m_session{session}, m_model{session}, m_stack{new QVBoxLayout},
      m_addButton{new QPushButton{icon("plus"), tr("Add Component")}}
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(290);
    auto* page = new QVBoxLayout{new QWidget};
    page->setContentsMargins(0, 0, 0, 8);
    page->setSpacing(0);
    page->addWidget(createSummary());
    page->addLayout(m_stack);
    page->addSpacing(8);
    page->addWidget(m_addButton, 0, Qt::AlignHCenter);
    page->addStretch();
    setWidget(page->parentWidget());

    connect(m_addButton, &QPushButton::clicked, this, &Inspector::showComponentMenu);
    connect(&m_model, &InspectorModel::modelReset, this, &Inspector::arrangeForms);
    connect(&m_model, &InspectorModel::dataChanged, this, [this](const QModelIndex& first) {
        const auto section = static_cast<std::size_t>(first.parent().row());
        m_visibleForms[section]->present(m_model.sections()[section]);
        if (section == 0) presentSummary();
    });
    connect(&session, &Session::selectionChanged, this, &Inspector::presentSummary);
    arrangeForms();
}

Inspector::~Inspector()
{
    // A field that loses the focus during destruction would signal the destroyed model.
    for (const SectionForm* form : m_forms)
        for (ValueEditor* editor : form->findChildren<ValueEditor*>())
            editor->disconnect(form);
}

QWidget* Inspector::createSummary()
{
    m_summary = createElidedLabel();
    m_summary->setObjectName("faint");
    m_editButton = createIconButton("enter", tr("Edit the prefab in place"), [this] {
        m_session.report(m_session.enterPrefabMode(m_session.activeNode()->id()));
    });
    m_openButton = createIconButton("open", tr("Open the prefab in a tab"), [this] {
        emit openRequested(findNearestLink(*m_session.activeNode())->source.file());
    });
    auto* line = new QHBoxLayout{new QWidget};
    line->setContentsMargins(10, 2, 2, 2);
    line->setSpacing(0);
    line->addStrut(26);
    line->addWidget(m_summary, 1);
    line->addWidget(m_editButton);
    line->addWidget(m_openButton);
    return line->parentWidget();
}

void Inspector::presentSummary()
{
    const Node* node = m_session.activeNode();
    const std::size_t count = node ? m_session.document()->selection().size() : 0;
    const PrefabLink* link = count == 1 ? findNearestLink(*node) : nullptr;
    QString text = node ? tr("Id: %1").arg(toQt(node->id())) : tr("Select a node to see its properties");
    if (node && node->isInherited())
        text = tr("Inherited from %1").arg(toQt(getLabel(findOwningInstance(*node)->link()->source)));
    if (link) text = link->snapshot ? tr("An instance of %1").arg(toQt(getLabel(link->source))) : toQt(link->problem);
    if (node && !node->presentInHierarchy()) text = tr("Not part of this instance; see Overrides");
    if (count > 1) text = tr("%L1 nodes").arg(count);
    m_summary->setText(text);
    m_summary->setToolTip(escapeForTooltip(text));
    for (QToolButton* button : {m_editButton, m_openButton})
        button->setVisible(link && link->snapshot && !isModelFile(link->source.str()));
}

void Inspector::arrangeForms()
{
    const std::vector<SectionForm*> previousForms = std::exchange(m_visibleForms, {});
    for (const InspectorModel::Section& section : m_model.sections()) {
        auto form = std::ranges::find_if(m_forms, [&](SectionForm* cachedForm) {
            return cachedForm->section().hasSameRows(section) &&
                   std::ranges::find(m_visibleForms, cachedForm) == m_visibleForms.end();
        });
        if (form == m_forms.end()) form = m_forms.insert(form, new SectionForm{m_session, m_model, section});
        if (m_stack->indexOf(*form) != std::ssize(m_visibleForms))
            m_stack->insertWidget(static_cast<int>(m_visibleForms.size()), *form);
        m_visibleForms.push_back(*form);
        (*form)->present(section);
        (*form)->show();
    }
    for (SectionForm* form : previousForms) {
        if (std::ranges::find(m_visibleForms, form) != m_visibleForms.end()) continue;
        form->hide();
        // Only built-in descriptors are guaranteed to outlive the document.
        if (const InspectorModel::Section& section = form->section();
            section.material || (section.type && !section.type->builtin)) {
            for (ValueEditor* editor : form->findChildren<ValueEditor*>())
                editor->disconnect(form);
            m_stack->removeWidget(form);
            std::erase(m_forms, form);
            form->deleteLater();
        }
    }
    m_addButton->setVisible(!m_visibleForms.empty());
    presentSummary();
}

void Inspector::showComponentMenu()
{
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (bool builtin = true; const ComponentType* type : m_session.document()->types().all()) {
        if (type->imported) continue;
        if (!type->builtin && std::exchange(builtin, false)) menu->addSeparator();
        QAction* action =
            menu->addAction(type->builtin ? QIcon{} : getIcon(*type), escapeMnemonics(toQt(getLabel(*type))), this,
                            [this, name = type->name] {
                                const Document* document = m_session.document();
                                if (document)
                                    m_session.perform(addComponent(
                                        document->scene(), m_session.selected(),
                                        *document->types().findOrCreatePlaceholderType(name.str()).create()));
                            });
        action->setToolTip(escapeForTooltip(toQt(type->displayInfo.tooltip)));
    }
    menu->addSeparator();
    menu->addAction(icon("project"), tr("Edit the Project's Types…"), this, &Inspector::typesRequested);
    menu->popup(m_addButton->mapToGlobal(m_addButton->rect().bottomLeft()));
}

} // namespace diorama
