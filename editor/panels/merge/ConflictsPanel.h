#pragma once

#include "editor/session/Session.h"
#include "serialization/merge/Conflict.h"
#include <QWidget>

class QTreeWidget;

namespace diorama {

/// Lists merge conflicts, for the user to keep ours or theirs.
class ConflictsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ConflictsPanel(Session& session);

signals:
    void countChanged(std::size_t count);
    void framingRequested();

private:
    void rebuildList();
    void resolveSelected(MergeSide side);

    Session& m_session;
    QTreeWidget* m_list;
    ValueList m_listedConflicts;
};

} // namespace diorama
