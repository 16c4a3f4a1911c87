#include "app/window/StartPage.h"

#include "app/window/Examples.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/Theme.h"

#include <QGridLayout>
#include <QPushButton>

namespace diorama {

StartPage::StartPage(Actions& actions, Tabs& tabs) : m_actions{actions}, m_tabs{tabs} { new QGridLayout{this}; }

void StartPage::addCard(QVBoxLayout* column, const QString& iconName, const QString& text,
                        const std::function<void()>& run)
{
    auto* card =
        new QPushButton{icon(iconName), "  " + escapeMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, 330))};
    card->setObjectName("card");
    card->setMinimumWidth(240);
    connect(card, &QPushButton::clicked, this, run);
    column->addWidget(card);
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    if (m_contents) m_contents->deleteLater();
    m_contents = new QWidget;
    auto* grid = new QGridLayout{m_contents};
    grid->setHorizontalSpacing(32);
    const auto addText = [](QBoxLayout* column, const QString& text, const char* style) {
        QLabel* label = createPlainLabel(text);
        label->setObjectName(style);
        column->addSpacing(10);
        column->addWidget(label);
    };
    auto* heading = new QHBoxLayout;
    QLabel* logo = createPlainLabel();
    logo->setPixmap(icon("diorama").pixmap(56));
    heading->addWidget(logo);
    addText(heading, "Diorama", "title");
    heading->addStretch();
    grid->addLayout(heading, 0, 0, 1, 2);

    auto* startColumn = new QVBoxLayout;
    addText(startColumn, tr("Start"), "caption");
    addCard(startColumn, "new", tr("New scene"), [this] { m_actions["new"]->trigger(); });
    addCard(startColumn, "project", tr("New project…"), [this] { m_actions["newProject"]->trigger(); });
    addCard(startColumn, "folder", tr("Open a scene or a prefab…"), [this] { m_actions["open"]->trigger(); });
    addText(startColumn, tr("Examples"), "caption");
    for (const QString& name : listExampleNames()) {
        addCard(startColumn, "scene", name.front().toUpper() + name.mid(1).replace('-', ' '), [this, name] {
            const Result<Path> file = copyExample(name);
            if (file)
                m_tabs.open(file.value());
            else
                showError(this, tr("The example could not be copied."), toQt(file.error()));
        });
    }
    auto* recentColumn = new QVBoxLayout;
    addText(recentColumn, tr("Recent"), "caption");
    for (const QString& name : Tabs::getRecentFiles().mid(0, 8)) {
        const Path file = toPath(name);
        addCard(recentColumn, name.endsWith(".prefab.json") ? "prefab" : "scene",
                tr("%1  ·  %2").arg(toQt(getTitle(file)), toQt(file.parent_path())),
                [this, file] { m_tabs.open(file); });
    }
    if (Tabs::getRecentFiles().empty())
        addText(recentColumn, tr("The scenes that you open will be listed here."), "faint");
    for (int columnIndex = 0; QVBoxLayout* column : {startColumn, recentColumn}) {
        column->addStretch();
        grid->addLayout(column, 1, columnIndex++);
    }
    static_cast<QGridLayout*>(layout())->addWidget(m_contents, 0, 0, Qt::AlignCenter);
}

} // namespace diorama
