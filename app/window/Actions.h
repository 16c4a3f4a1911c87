#pragma once

#include "editor/commands/ActionInfo.h"
#include "editor/session/Session.h"

#include <QAction>

class QMenu;

namespace diorama {

/// Every action of the window, by a stable name. Menus, the toolbar, the command palette and the shortcut dialog all
/// use it.
class Actions : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    struct ActionDescriptor {
        QString name;
        QString text;
        QString shortcut{}; ///< the default, in Qt's portable format; "; " separates alternatives
        QString iconName{};

        [[nodiscard]] static ActionDescriptor createFromInfo(const ActionInfo& info)
        {
            return {toQt(info.id), toQt(info.label), toQt(info.shortcut), toQt(info.icon)};
        }
    };

    Actions(QWidget& window, Session& session);

    /// With no condition, it is always enabled.
    QAction* add(QMenu* menu, const ActionDescriptor& descriptor, Condition enabledIf,
                 const std::function<void()>& run);
    /// Adds an action that is checked while `isOn` returns true.
    QAction* addToggle(QMenu* menu, const ActionDescriptor& descriptor, Condition enabledIf, Condition isOn,
                       const std::function<void()>& run);
    /// Registers an existing `action`.
    void registerAction(QAction* action, const ActionDescriptor& descriptor);

    [[nodiscard]] QAction* operator[](const QString& name) const;
    [[nodiscard]] const QList<QAction*>& all() const { return m_all; }
    /// Adds the named actions; an empty name is a separator.
    void fill(QWidget& widget, const QStringList& names) const;
    /// "Edit › Align" for an action in that menu.
    [[nodiscard]] static QString getLocation(const QAction& action);

    /// Stores `keys` as the shortcut of `action`, and removes it from any other action.
    void setShortcut(QAction& action, const QKeySequence& keys);
    void resetShortcuts();
    void refresh();

    [[nodiscard]] Condition hasDocument() const
    {
        return [this] { return m_session.document() != nullptr; };
    }
    [[nodiscard]] Condition hasSelected(std::size_t minCount = 1) const
    {
        return
            [this, minCount] { return m_session.document() && m_session.document()->selection().size() >= minCount; };
    }

private:
    void loadShortcut(QAction& action);

    QWidget& m_window;
    Session& m_session;
    QList<QAction*> m_all;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace diorama
