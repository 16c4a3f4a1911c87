#include "editor/widgets/Theme.h"

#include "editor/core/Strings.h"
#include "editor/tools/Volume.h"
#include "model/prefab/OverrideLayers.h"
#include "model/scene/Node.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace diorama {

namespace {

QByteArray readResource(const QString& name)
{
    QFile file{name};
    file.open(QFile::ReadOnly);
    return file.readAll();
}

/// Draws an SVG file whose `currentColor` follows the palette.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : m_name{std::move(name)}, m_color{color} {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon{m_name, m_color}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (size.isEmpty()) return {};
        QColor color = m_color.isValid() ? m_color : QApplication::palette().color(QPalette::Text);
        if (mode == QIcon::Disabled) color = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap tinted;
        if (QPixmapCache::find(key, &tinted)) return tinted;
        tinted = QPixmap{size};
        tinted.fill(Qt::transparent);
        QPainter painter{&tinted};
        QSvgRenderer{readResource(":/icons/" + m_name + ".svg").replace("currentColor", color.name().toLatin1())}
            .render(&painter);
        painter.end();
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

private:
    QString m_name;
    QColor m_color;
};

/// Fusion, with flat check boxes and our own icons.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle{"Fusion"} {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox) return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isChecked = !option->state.testFlag(State_Off);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus)
                            ? option->palette.color(QPalette::Text)
                            : getColor(isChecked ? ThemeColorRole::Accent : ThemeColorRole::Faint));
        painter->setBrush(isChecked ? getColor(ThemeColorRole::Accent) : option->palette.color(QPalette::Base));
        painter->drawRoundedRect(QRectF{option->rect}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (isChecked)
            icon(option->state.testFlag(State_On) ? "check" : "minus", Qt::white).paint(painter, option->rect);
        painter->restore();
    }

    [[nodiscard]] QIcon standardIcon(StandardPixmap standardPixmap, const QStyleOption* option,
                                     const QWidget* widget) const override
    {
        switch (standardPixmap) {
        case SP_LineEditClearButton:
        case SP_DockWidgetCloseButton:
        case SP_TitleBarCloseButton: return icon("close", getColor(ThemeColorRole::Faint));
        case SP_DirIcon:
        case SP_DirOpenIcon: return icon("folder", getColor(ThemeColorRole::Warning));
        case SP_MessageBoxWarning:
        case SP_MessageBoxQuestion: return icon("warning", getColor(ThemeColorRole::Warning));
        case SP_MessageBoxCritical: return icon("warning", getColor(ThemeColorRole::Problem));
        case SP_ToolBarHorizontalExtensionButton: return icon("more");
        default: return QProxyStyle::standardIcon(standardPixmap, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText ||
            hint == SH_ComboBox_AllowWheelScrolling)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, extra);
    }
};

bool isDark() { return QApplication::palette().color(QPalette::Window).lightness() < 128; }

} // namespace

void applyTheme(Theme theme)
{
    const auto selectColor = [&](QRgb dark, QRgb light) { return QColor{theme == Theme::Dark ? dark : light}; };
    const QColor panel = selectColor(0x27292f, 0xf1f2f5);
    const QColor field = selectColor(0x1b1d21, 0xffffff);
    const QColor raised = selectColor(0x363941, 0xdfe2e8);
    const QColor text = selectColor(0xdde0e6, 0x20232a);
    QPalette palette{text,
                     raised,
                     selectColor(0x454953, 0xffffff),
                     selectColor(0x151619, 0xc3c7d0),
                     selectColor(0x454953, 0xc3c7d0),
                     text,
                     Qt::white,
                     field,
                     panel};
    palette.setColor(QPalette::Highlight, selectColor(0x34558b, 0xbdd5fb));
    palette.setColor(QPalette::HighlightedText, selectColor(0xffffff, 0x10131a));
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, field);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::PlaceholderText, selectColor(0x8b909c, 0x6f7582));
    palette.setColor(QPalette::Link, selectColor(0x4c8df6, 0x2668d9));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, selectColor(0x666b76, 0xa2a7b2));

    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new FlatStyle);
        if (QFontDatabase::hasFamily("Inter")) QApplication::setFont({"Inter", 9});
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(readResource(":/style.qss"));
}

Theme currentTheme() { return isDark() ? Theme::Dark : Theme::Light; }

QColor getColor(ThemeColorRole role)
{
    switch (role) {
    case ThemeColorRole::Accent: return QApplication::palette().color(QPalette::Link);
    case ThemeColorRole::Faint: return QApplication::palette().color(QPalette::PlaceholderText);
    case ThemeColorRole::Prefab: return isDark() ? 0x7db9ff : 0x1760c4;
    case ThemeColorRole::Added: return isDark() ? 0x7fd68a : 0x1d8533;
    case ThemeColorRole::Warning: return isDark() ? 0xf2c55c : 0xb07800;
    case ThemeColorRole::Problem: break;
    }
    return isDark() ? 0xff7b7b : 0xc92a2a;
}

QIcon icon(const QString& name, const QColor& color) { return QIcon{new TintedIcon{name, color}}; }

QIcon getIcon(const Node& node)
{
    const PrefabLink* link = findNearestLink(node);
    if (node.presence() == Presence::Missing || (link && !link->snapshot))
        return icon("warning", getColor(ThemeColorRole::Problem));
    for (const Component& component : node.components())
        if (!component.type().builtin && !component.type().displayInfo.icon.empty()) return getIcon(component.type());
    if (link) return icon(isModelFile(link->source.str()) ? "model" : "prefab", getColor(ThemeColorRole::Prefab));
    if (node.scene() && !node.parent()) return icon("scene");
    const Component* primary = nullptr;
    for (const Component& component : node.components())
        if (!component.getIconName().empty() && (!primary || component.type().role < primary->type().role))
            primary = &component;
    if (primary) {
        const ComponentType& type = primary->type();
        const bool isColored = type.displayInfo.color && *type.displayInfo.color != glm::vec4{1};
        return icon(toQt(primary->getIconName()), isColored ? getColor(type).darker(isDark() ? 100 : 170) : QColor{});
    }
    return icon(node.childCount() > 0 ? "folder" : "node", getColor(ThemeColorRole::Faint));
}

QIcon getIcon(const ComponentType& type)
{
    return icon(type.displayInfo.icon.empty() ? "dot" : toQt(type.displayInfo.icon),
                isDark() ? getColor(type) : getColor(type).darker(150));
}

} // namespace diorama
