#pragma once

#include "editor/session/Session.h"

#include <QFrame>

namespace diorama {

/// Above the running scene once the edited one has changed: Play runs a copy, which does not show that change.
class PlayNotice : public QFrame {
    Q_OBJECT

public:
    explicit PlayNotice(Session& session);

    /// Hides the notice, and sets whether the next change shows it.
    void setPlaying(bool isPlaying);

signals:
    void restartRequested();

private:
    bool m_isPlaying = false;
};

} // namespace diorama
