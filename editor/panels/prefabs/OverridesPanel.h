#pragma once

#include "editor/session/Session.h"
#include "editor/widgets/Controls.h"
#include "model/prefab/OverrideList.h"

class QPushButton;
class QTreeWidget;

namespace diorama {

/// Lists the overrides of the active node's instance with their old and new values, to apply or revert individually or
/// together.
class OverridesPanel : public QWidget {
    Q_OBJECT

public:
    explicit OverridesPanel(Session& session);

private:
    void rebuildList();
    void addRow(const OverrideItem& item);
    void showMenu(const std::vector<OverrideItem>& items, const QPoint& globalPosition);

    Session& m_session;
    QLabel* m_heading;
    QPushButton* m_applyAllButton;
    QTreeWidget* m_list;
    std::vector<OverrideItem> m_items;
    LazyRefresh m_refresh;
};

} // namespace diorama
