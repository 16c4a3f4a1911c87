#include "app/window/PlayNotice.h"

#include "editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {

PlayNotice::PlayNotice(Session& session)
{
    setObjectName("notice");
    QLabel* label = createElidedLabel();
    label->setText(
        tr("You have edited the scene. The edit is kept after Play, but the running copy does not show it."));
    auto* restart = new QPushButton{tr("Restart")};
    restart->setObjectName("restartPlay");
    restart->setFocusPolicy(Qt::NoFocus);
    connect(restart, &QPushButton::clicked, this, &PlayNotice::restartRequested);
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(label, 1);
    layout->addWidget(restart);
    connect(&session.workspace(), &Workspace::undoStepApplied, this, [this] { setVisible(m_isPlaying); });
    hide();
}

void PlayNotice::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    hide();
}

} // namespace diorama
