#pragma once

#include "editor/panels/outliner/OutlinerRows.h"

#include <QRect>

class QPainter;

namespace diorama {

/// The rectangles of the parts of one row.
struct RowLayout {
    static constexpr int indent = 14;

    /// `level` is the indentation level.
    RowLayout(const QRect& row, int level);

    QRect bounds, expander, icon, text, enter, eye, lock;
};

struct RowStyle {
    bool selected;
    bool active;
    bool hovered;
};

void paintRow(QPainter& painter, const OutlinerRows::Row& row, const RowLayout& layout, RowStyle style);

} // namespace diorama
