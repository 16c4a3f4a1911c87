#include "editor/widgets/SearchPopup.h"

#include "editor/core/Labels.h"
#include "editor/core/Strings.h"
#include "editor/operations/Queries.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"
#include "model/scene/Traversal.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

namespace diorama {

void SearchPopup::open(QWidget* parent, const QString& prompt, Search search)
{
    const QWidget* window = parent->window();
    auto* popup = new SearchPopup{parent->window(), prompt, std::move(search)};
    popup->resize(std::min(560, window->width()), std::min(400, window->height()));
    popup->move(window->mapToGlobal(QPoint{(window->width() - popup->width()) / 2, 80}));
    popup->show();
    popup->m_field->setFocus();
}

SearchPopup::SearchPopup(QWidget* parent, const QString& prompt, Search search)
    : QFrame{parent, Qt::Popup}, m_search{std::move(search)}, m_field{createSearchField(prompt)},
      m_list{new QTreeWidget}
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("chooser");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &SearchPopup::rebuildList);
    connect(m_field, &QLineEdit::returnPressed, this, &SearchPopup::chooseCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &SearchPopup::chooseCurrent);
    rebuildList();
}

void SearchPopup::rebuildList()
{
    m_items = m_search(m_field->text().trimmed());
    m_list->clear();
    for (const Item& item : m_items) {
        auto* row = new QTreeWidgetItem{m_list, {item.text, item.detail}};
        row->setIcon(0, item.icon.isNull() ? icon("blank") : item.icon);
        row->setForeground(1, getColor(ThemeColorRole::Faint));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void SearchPopup::chooseCurrent()
{
    if (!m_list->currentItem()) return;
    const auto choose = m_items[static_cast<std::size_t>(m_list->currentIndex().row())].choose;
    close();
    choose();
}

bool SearchPopup::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isNavigationKey =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return isNavigationKey && QApplication::sendEvent(m_list, event);
}

std::vector<SearchPopup::Item> SearchPopup::listNodeItems(const Node& subtreeRoot, const QString& text,
                                                          const std::function<void(const std::string&)>& choose)
{
    constexpr std::size_t maxCount = 100;
    const NameMatcher matches{text};
    const std::string id = text.toStdString();
    std::vector<Item> items;
    walk(subtreeRoot, [&](const Node& node) {
        if (!node.isPresent() || items.size() == maxCount) return false;
        if (matches(node) || node.id() == id)
            items.push_back({getIcon(node), toQt(getDisplayName(node)),
                             node.parent() ? tr("in %1").arg(toQt(getDisplayName(*node.parent()))) : QString{},
                             [choose, chosen = node.id()] { choose(chosen); }});
        return true;
    });
    return items;
}

} // namespace diorama
