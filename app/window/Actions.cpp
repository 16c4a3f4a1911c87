#include "app/window/Actions.h"

#include "editor/widgets/Theme.h"

#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace diorama {

namespace {
/// Chinese labels have the mnemonic in parentheses, after the text.
QString removeMnemonic(QString text)
{
    static const QRegularExpression mnemonic{R"(\(&.\)|&)"};
    return text.remove(mnemonic);
}
} // namespace

namespace {
constexpr const char* defaultShortcut = "defaultShortcut";
}

Actions::Actions(QWidget& window, Session& session) : m_window{window}, m_session{session}
{
    for (const auto signal :
         {&Session::documentSwitched, &Session::selectionChanged, &Session::settingsChanged, &Session::statusChanged})
        connect(&session, signal, this, &Actions::refresh);
    connect(&session, &Session::changed, this, &Actions::refresh);
    connect(&session, &Session::viewFlagsChanged, this, &Actions::refresh);
}

void Actions::registerAction(QAction* action, const ActionDescriptor& descriptor)
{
    action->setObjectName(descriptor.name);
    action->setText(descriptor.text);
    action->setIconText(removeMnemonic(descriptor.text));
    action->setProperty(defaultShortcut, descriptor.shortcut);
    if (!descriptor.iconName.isEmpty()) action->setIcon(icon(descriptor.iconName));
    loadShortcut(*action);
    m_window.addAction(action);
    m_all << action;
}

QAction* Actions::add(QMenu* menu, const ActionDescriptor& descriptor, Condition enabledIf,
                      const std::function<void()>& run)
{
    auto* action = new QAction{this};
    registerAction(action, descriptor);
    menu->addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        m_session.workspace().cancelTransaction();
        run();
        refresh();
    });
    if (enabledIf)
        m_refreshers.emplace_back([action, condition = std::move(enabledIf)] { action->setEnabled(condition()); });
    return action;
}

QAction* Actions::addToggle(QMenu* menu, const ActionDescriptor& descriptor, Condition enabledIf, Condition isOn,
                            const std::function<void()>& run)
{
    QAction* action = add(menu, descriptor, std::move(enabledIf), run);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    m_refreshers.emplace_back([action, condition = std::move(isOn)] { action->setChecked(condition()); });
    return action;
}

QAction* Actions::operator[](const QString& name) const
{
    return *std::ranges::find(m_all, name, &QAction::objectName);
}

void Actions::fill(QWidget& widget, const QStringList& names) const
{
    for (const QString& name : names) {
        QAction* action = name.isEmpty() ? new QAction{&widget} : (*this)[name];
        action->setSeparator(name.isEmpty()); // A toolbar decides what to show when the action is added.
        widget.addAction(action);
    }
}

QString Actions::getLocation(const QAction& action)
{
    QStringList titles;
    for (const QObject* owner : action.associatedObjects()) {
        for (const auto* menu = qobject_cast<const QMenu*>(owner); menu;
             menu = qobject_cast<const QMenu*>(menu->parent()))
            titles.prepend(removeMnemonic(menu->title()));
        if (!titles.empty()) break;
    }
    return titles.join(" › ");
}

void Actions::loadShortcut(QAction& action)
{
    const QString keys =
        QSettings{}.value("shortcuts/" + action.objectName(), action.property(defaultShortcut)).toString();
    action.setShortcuts(keys.isEmpty() ? QList<QKeySequence>{} : QKeySequence::listFromString(keys));
    action.setToolTip(keys.isEmpty()
                          ? action.iconText()
                          : tr("%1 (%2)").arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

void Actions::setShortcut(QAction& action, const QKeySequence& keys)
{
    for (QAction* other : std::as_const(m_all)) {
        QList<QKeySequence> kept = other->shortcuts();
        if (kept.removeAll(keys) == 0 && other != &action) continue;
        QSettings{}.setValue("shortcuts/" + other->objectName(),
                             other == &action ? keys.toString() : QKeySequence::listToString(kept));
        loadShortcut(*other);
    }
}

void Actions::resetShortcuts()
{
    QSettings{}.remove("shortcuts");
    for (QAction* action : std::as_const(m_all))
        loadShortcut(*action);
}

void Actions::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace diorama
