#pragma once

#include "app/window/Actions.h"

#include <QDialog>

namespace diorama {

/// Lists every action, to rebind its shortcut. Changes apply immediately.
class ShortcutDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutDialog(Actions& actions, QWidget* parent);
};

} // namespace diorama
