#include "editor/panels/outliner/Outliner.h"

#include "editor/widgets/Controls.h"

#include <QGridLayout>

namespace diorama {

Outliner::Outliner(Session& session)
    : m_model{session}, m_view{session, m_model}, m_filter{createSearchField(tr("Filter by name, or type:light"))}
{
    QToolButton* add = createIconButton("plus", tr("Add a node"));
    connect(add, &QToolButton::clicked, this,
            [this, add] { emit addRequested(add->mapToGlobal(add->rect().bottomLeft())); });
    connect(m_filter, &QLineEdit::textChanged, &m_model, &OutlinerModel::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, &m_view, qOverload<>(&QWidget::setFocus));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 0);
    bar->addWidget(m_filter);
    bar->addWidget(add);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(&m_view);
}

} // namespace diorama
