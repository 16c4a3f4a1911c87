#pragma once

#include "app/window/Actions.h"
#include "app/window/Tabs.h"

class QVBoxLayout;

namespace diorama {

/// Displayed while no document is open: start actions, recent files and examples.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Actions& actions, Tabs& tabs);

private:
    void showEvent(QShowEvent* event) override;
    void addCard(QVBoxLayout* column, const QString& iconName, const QString& text, const std::function<void()>& run);

    Actions& m_actions;
    Tabs& m_tabs;
    QWidget* m_contents = nullptr;
};

} // namespace diorama
