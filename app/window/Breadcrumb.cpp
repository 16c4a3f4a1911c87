#include "app/window/Breadcrumb.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>

namespace diorama {

Breadcrumb::Breadcrumb(Session& session) : m_session{session}
{
    setObjectName("breadcrumb");
    (new QHBoxLayout{this})->setContentsMargins(4, 2, 10, 2);
    layout()->setSpacing(0);
    connect(&session, &Session::documentSwitched, this, &Breadcrumb::rebuild);
    hide();
}

void Breadcrumb::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const std::vector<Session::PrefabEditContext>& contexts = m_session.prefabEditContexts();
    setVisible(!contexts.empty());
    if (contexts.empty()) return;
    for (std::size_t depth = 0; depth <= contexts.size(); ++depth) {
        const Document& document = depth == 0 ? *m_session.rootDocument() : *contexts[depth - 1].prefab;
        if (depth > 0) layout()->addWidget(createPlainLabel(" › "));
        QToolButton* button = createIconButton(depth == 0 ? "scene" : "prefab",
                                               depth < contexts.size() ? tr("Go back to here") : QString{},
                                               [this, depth] { m_session.exitPrefabMode(depth); });
        button->setText(escapeMnemonics(document.path().empty() ? document.title() : toQt(getTitle(document.path()))));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout()->addWidget(button);
    }
    QLabel* note = createElidedLabel(tr("Changes apply to every instance, and are saved with the scene"));
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    layout()->addWidget(note);
}

} // namespace diorama
