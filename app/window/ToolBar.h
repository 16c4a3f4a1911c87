#pragma once

#include "app/window/Actions.h"

#include <QToolBar>

namespace diorama {

/// The tool buttons, and the settings of the active tool.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(Session& session, Actions& actions);

private:
    /// Adds a field that is visible while the active tool has `setting`.
    void addSettingField(const Property& setting);
    void addPivot();

    Session& m_session;
};

} // namespace diorama
