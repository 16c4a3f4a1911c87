#pragma once

#include "editor/session/Session.h"
#include "serialization/merge/NodeTable.h"
#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace diorama {

/// Lists how a level differs from another file, and has the outliner and the viewport tint those nodes.
class ComparePanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparePanel(Session& session);

    /// Compares the current level, until it is stopped or another level is shown.
    Result<> compareWith(const Path& file);
    void stop();

signals:
    void comparingChanged(bool comparing);
    void framingRequested();

private:
    void rebuildList();
    void setTintedNodes(IdSet ViewState::* set, IdSet ids);

    Session& m_session;
    QPointer<Document> m_level;
    NodeTable m_other;
    QString m_otherName;
    QLabel* m_heading;
    QListWidget* m_list;
    QTimer m_debounceTimer;
};

} // namespace diorama
