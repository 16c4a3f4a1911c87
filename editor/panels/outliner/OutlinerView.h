#pragma once

#include "editor/panels/outliner/OutlinerPainting.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace diorama {

/// Draws the rows of an OutlinerModel that are in view, and nothing else. QTreeView keeps an item and a selection
/// range for every row, which costs seconds on wide trees.
class OutlinerView : public QAbstractScrollArea {
    Q_OBJECT

public:
    OutlinerView(Session& session, OutlinerModel& model);

    [[nodiscard]] const OutlinerRows& rows() const;
    /// In the coordinates of `viewport()`.
    [[nodiscard]] RowLayout getLayout(int row) const { return getLayout(row, rows().at(row).depth); }
    [[nodiscard]] RowLayout getLayout(int row, int depth) const;

    /// Starts editing the active node's name.
    void rename();
    /// Expands or collapses `node` and, if `recursive` is set, its descendants.
    void setExpanded(const Node& node, bool expanded, bool recursive = false);
    /// The ids of the nodes in the rows `first` to `last` that match the filter.
    [[nodiscard]] NodeIds getIdsInRange(int first, int last) const;

signals:
    void menuRequested(const QPoint& globalPosition);
    void framingRequested();

private:
    /// The insertion point of dragged nodes or files.
    struct DropTarget {
        NodeId parent;
        std::size_t before;
        QRect mark;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool event(QEvent* event) override;

    void invalidateRows();
    void updateScrollRange();
    void revealNode(const Node* node);
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 8; }
    [[nodiscard]] int rowAt(const QPoint& point) const;
    [[nodiscard]] const Node* findNodeIn(int row) const { return OutlinerModel::nodeAt(rows().at(row).index); }
    bool clickButton(int row, const QMouseEvent& event);
    void selectRow(int row, Qt::KeyboardModifiers modifiers);
    void updateDropTarget(const QPoint& point);
    void endDrag();
    void dropFiles(QDropEvent& event);

    Session& m_session;
    OutlinerModel& m_model;
    mutable OutlinerRows m_rows{m_model};
    mutable bool m_rowsStale = true;
    int m_leftLevel = 0; ///< the depth that is drawn at the left edge, so that deep rows stay in view
    NodeId m_anchor;     ///< of a range
    QPoint m_cursor{-1, -1};
    std::optional<QPoint> m_pressPosition;
    std::optional<DropTarget> m_dropTarget;
    bool m_selecting = false;
    QTimer m_autoScrollTimer;
};

} // namespace diorama
