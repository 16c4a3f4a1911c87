#include "app/window/ToolBar.h"

#include "editor/tools/ToolDescriptor.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/TextField.h"

#include <QBoxLayout>
#include <QComboBox>

namespace diorama {

ToolBar::ToolBar(Session& session, Actions& actions) : QToolBar{tr("Tools")}, m_session{session}
{
    setObjectName("tools");
    setMovable(false);
    setIconSize({18, 18});
    actions.fill(*this, {"save", "undo", "redo", ""});
    for (const ToolDescriptor& tool : getTools())
        addAction(actions[toQt(tool.action.id)]);
    addSeparator();
    addPivot();
    actions.fill(*this, {"localSpace", "childrenStay", "", "snap"});

    for (std::set<std::string> addedKeys; const ToolDescriptor& tool : getTools())
        for (const Property& setting : tool.settings)
            if (addedKeys.insert(setting.key).second) addSettingField(setting);
    actions.fill(*this, {"snapToVertex", "snapToSurface", "alongNormal", "", "frame", "dropToFloor", "turnRight"});

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    actions.fill(*this,
                 {"play", "pause", "step", "", "flatView", "showGrid", "showIcons", "previewSun", "", "palette"});
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::NoFocus);
}

void ToolBar::addSettingField(const Property& setting)
{
    const QString description = toQt(setting.tooltip);
    auto* field = new NumberField{{ValueKind::Float, setting.type.min, setting.type.max}, setting.step};
    field->setFixedWidth(46);
    field->setAccessibleName(description);
    auto* line = new QHBoxLayout{new QWidget};
    line->parentWidget()->setToolTip(description);
    line->parentWidget()->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    line->setContentsMargins(4, 0, 4, 0);
    line->setSpacing(4);
    line->addWidget(createPlainLabel(toQt(setting.label)));
    line->addWidget(field);
    QAction* action = addWidget(line->parentWidget());

    const auto getValue = [this, setting] { return *setting.get(m_session.settings()).number(); };
    const auto present = [this, action, field, getValue, key = setting.key] {
        action->setVisible(findProperty(getTool(m_session.settings().tool).settings, key) != nullptr);
        field->present(static_cast<float>(getValue()), false);
    };
    connect(&m_session, &Session::settingsChanged, field, present);
    present();
    connect(field, &NumberField::refused, &m_session, &Session::failed);
    field->bind(this, getValue, [this, setting](double number) {
        const Result<Value> value = setting.type.accept(std::clamp(number, setting.type.min, setting.type.max));
        if (!m_session.report(value)) return;
        ToolSettings settings = m_session.settings();
        setting.set(settings, value.value());
        m_session.setSettings(settings);
    });
}

void ToolBar::addPivot()
{
    auto* pivot = new QComboBox;
    pivot->addItems({tr("Active node"), tr("Centre"), tr("Each origin")});
    pivot->setToolTip(tr("The pivot for rotating and scaling the selection"));
    pivot->setAccessibleName(pivot->toolTip());
    pivot->setFocusPolicy(Qt::TabFocus);
    connect(pivot, &QComboBox::activated, this, [this](int index) {
        ToolSettings settings = m_session.settings();
        settings.pivot = static_cast<Pivot>(index);
        m_session.setSettings(settings);
    });
    connect(&m_session, &Session::settingsChanged, pivot,
            [this, pivot] { pivot->setCurrentIndex(static_cast<int>(m_session.settings().pivot)); });
    addWidget(pivot);
}

} // namespace diorama
