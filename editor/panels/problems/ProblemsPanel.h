#pragma once

#include "editor/session/Session.h"
#include "serialization/io/Files.h"

#include <QListWidget>
#include <QTimer>

namespace diorama {

/// Lists the diagnostics of `diorama check`. A click selects and frames the node.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

signals:
    void countChanged(std::size_t count);
    void framingRequested();
    void relinkRequested(const diorama::Path& missing);

private:
    void rebuildList();

    Session& m_session;
    QTimer m_debounceTimer;
};

} // namespace diorama
