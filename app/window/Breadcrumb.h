#pragma once

#include "editor/session/Session.h"

#include <QFrame>

namespace diorama {

/// While a prefab is edited in place: the path from the level to it, with a button that returns to each document.
class Breadcrumb : public QFrame {
    Q_OBJECT

public:
    explicit Breadcrumb(Session& session);

private:
    void rebuild();

    Session& m_session;
};

} // namespace diorama
