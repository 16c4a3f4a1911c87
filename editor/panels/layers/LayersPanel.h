#pragma once

#include "editor/session/Session.h"
#include "editor/widgets/Controls.h"

class QTreeWidget;

namespace diorama {

/// Lists the layers, to hide, lock and select their nodes. A layer exists while a node uses its name.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Session& session);

private:
    void rebuildList();
    void handleClick(const QModelIndex& index);
    void assignLayer();

    Session& m_session;
    QTreeWidget* m_list;
    LazyRefresh m_refresh;
};

} // namespace diorama
