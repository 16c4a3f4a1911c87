#pragma once

#include <QFrame>
#include <QIcon>
#include <functional>

class QLineEdit;
class QTreeWidget;

namespace diorama {

class Node;
class Scene;

/// A pop-up that filters a list by the typed text. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    struct Item {
        QIcon icon;
        QString text;
        QString detail;
        std::function<void()> choose;
    };
    using Search = std::function<std::vector<Item>(const QString& text)>;

    /// Opens near the top of the window that contains `parent`.
    static void open(QWidget* parent, const QString& prompt, Search search);

    /// Items for the first nodes in `subtreeRoot` whose name contains `text`, or whose id equals it.
    [[nodiscard]] static std::vector<Item> listNodeItems(const Node& subtreeRoot, const QString& text,
                                                         const std::function<void(const std::string& id)>& choose);

private:
    SearchPopup(QWidget* parent, const QString& prompt, Search search);

    void rebuildList();
    void chooseCurrent();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Search m_search;
    std::vector<Item> m_items;
    QLineEdit* m_field;
    QTreeWidget* m_list;
};

} // namespace diorama
