#include "editor/panels/outliner/OutlinerPainting.h"

#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QPainter>

namespace diorama {

RowLayout::RowLayout(const QRect& row, int level) : bounds{row}
{
    constexpr int button = 20;
    const auto cell = [&](int left, int width) { return QRect{left, row.top(), width, row.height()}; };
    expander = cell(row.left() + 2 + level * indent, 16);
    icon = cell(expander.right() + 1, button);
    lock = cell(row.right() - button - 2, button);
    eye = cell(lock.left() - button, button);
    enter = cell(eye.left() - button, button);
    text = cell(icon.right() + 4, eye.left() - icon.right() - 4);
}

void paintRow(QPainter& painter, const OutlinerRows::Row& row, const RowLayout& layout, RowStyle style)
{
    using Marks = OutlinerModel;
    const QPalette palette = QApplication::palette();
    const unsigned marks = row.index.data(Marks::MarksRole).toUInt();
    const auto paintIcon = [&](const QIcon& iconShape, const QRect& cell, int side) {
        iconShape.paint(&painter, {cell.center() - QPoint{side / 2 - 1, side / 2 - 1}, QSize{side, side}});
    };
    if (style.selected || style.hovered)
        painter.fillRect(layout.bounds, palette.color(style.selected ? QPalette::Highlight : QPalette::Button));
    if (marks & (Marks::New | Marks::Different)) {
        QColor tint = getColor(marks & Marks::New ? ThemeColorRole::Added : ThemeColorRole::Warning);
        tint.setAlpha(60);
        painter.fillRect(layout.bounds, tint);
    }
    if (style.active)
        painter.fillRect(layout.bounds.adjusted(0, 0, 2 - layout.bounds.width(), 0), getColor(ThemeColorRole::Accent));

    const QColor faint = getColor(ThemeColorRole::Faint);
    if (row.depth > 0 && row.index.model()->hasChildren(row.index))
        paintIcon(icon(row.expanded ? "down" : "right", faint), layout.expander, 12);
    if (style.hovered || (marks & Marks::Hidden))
        paintIcon(marks & Marks::Hidden ? icon("hidden") : icon("eye", faint), layout.eye, 14);
    if (style.hovered || (marks & Marks::Locked))
        paintIcon(marks & Marks::Locked ? icon("lock") : icon("unlocked", faint), layout.lock, 14);
    QRect text = layout.text;
    if (style.hovered && (marks & Marks::Instance)) {
        paintIcon(icon("enter", getColor(ThemeColorRole::Prefab)), layout.enter, 14);
        text.setRight(layout.enter.left());
    }

    painter.save();
    if (marks & Marks::Dimmed) painter.setOpacity(0.45);
    paintIcon(row.index.data(Qt::DecorationRole).value<QIcon>(), layout.icon, 16);
    QFont font = painter.font();
    font.setItalic((marks & Marks::Inherited) != 0);
    font.setStrikeOut((marks & Marks::Removed) != 0);
    painter.setFont(font);
    painter.setPen(marks & (Marks::Instance | Marks::Inherited)
                       ? getColor(ThemeColorRole::Prefab)
                       : palette.color(style.selected ? QPalette::HighlightedText : QPalette::Text));
    const QString name =
        painter.fontMetrics().elidedText(row.index.data().toString().left(400), Qt::ElideRight, text.width() - 14);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine, name);
    QRect badge{text.left() + painter.fontMetrics().horizontalAdvance(name) + 3, text.top(), 12, text.height()};
    painter.restore();

    const auto paintBadge = [&](Marks::Mark mark, const char* iconShape, ThemeColorRole role) {
        if (!(marks & mark)) return;
        paintIcon(icon(iconShape, getColor(role)), badge, 12);
        badge.translate(12, 0);
    };
    paintBadge(Marks::Added, "plus", ThemeColorRole::Added);
    paintBadge(Marks::Removed, "minus", ThemeColorRole::Problem);
    paintBadge(Marks::Overridden, "dot", ThemeColorRole::Accent);
}

} // namespace diorama
