#include "editor/panels/outliner/OutlinerView.h"

#include "editor/operations/TreeOperations.h"
#include "editor/tools/PlacementGesture.h"
#include "editor/widgets/FileDrops.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "model/scene/Traversal.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <QToolTip>

namespace diorama {

OutlinerView::OutlinerView(Session& session, OutlinerModel& model) : m_session{session}, m_model{model}
{
    setFrameShape(NoFrame);
    setAcceptDrops(true);
    setAccessibleName(tr("Outliner"));
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    const auto repaintRows = [this] { viewport()->update(); };
    connect(&model, &OutlinerModel::modelReset, this, &OutlinerView::invalidateRows);
    connect(&model, &OutlinerModel::layoutChanged, this, repaintRows);
    connect(&model, &OutlinerModel::dataChanged, this, repaintRows);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (!m_selecting) revealNode(m_session.activeNode());
        viewport()->update();
    });
    connect(&m_autoScrollTimer, &QTimer::timeout, this, [this] {
        const int topOverlap = rowHeight() - m_cursor.y();
        const int bottomOverlap = m_cursor.y() - viewport()->height() + rowHeight();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (topOverlap > 0 ? -1 - topOverlap / 12 : 0) +
                                      (bottomOverlap > 0 ? 1 + bottomOverlap / 12 : 0));
        updateDropTarget(m_cursor);
    });
}

const OutlinerRows& OutlinerView::rows() const
{
    if (std::exchange(m_rowsStale, false)) m_rows.rebuild();
    return m_rows;
}

void OutlinerView::invalidateRows()
{
    m_rowsStale = true;
    viewport()->update();
}

void OutlinerView::updateScrollRange()
{
    const int page = viewport()->height() / rowHeight();
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setMaximum(std::max(rows().count() + 1 - page, 0));
}

void OutlinerView::resizeEvent(QResizeEvent* /*event*/) { updateScrollRange(); }

int OutlinerView::rowAt(const QPoint& point) const { return verticalScrollBar()->value() + point.y() / rowHeight(); }

RowLayout OutlinerView::getLayout(int row, int depth) const
{
    return {{0, (row - verticalScrollBar()->value()) * rowHeight(), viewport()->width(), rowHeight()},
            std::max(depth - m_leftLevel, 0)};
}

void OutlinerView::paintEvent(QPaintEvent* /*event*/)
{
    updateScrollRange();
    const int first = verticalScrollBar()->value();
    const int end = std::min(rowAt({0, viewport()->height()}) + 1, rows().count());
    std::vector<OutlinerRows::Row> visibleRows;
    int maxDepth = 0;
    for (int row = first; row < end; ++row)
        maxDepth = std::max(maxDepth, visibleRows.emplace_back(rows().at(row)).depth);
    m_leftLevel = std::max(maxDepth - viewport()->width() / 2 / RowLayout::indent, 0);

    QPainter painter{viewport()};
    for (int number = first; const OutlinerRows::Row& row : visibleRows) {
        const Node& node = *OutlinerModel::nodeAt(row.index);
        const RowLayout layout = getLayout(number++, row.depth);
        paintRow(painter, row, layout,
                 {m_session.document()->selection().contains(node.id()), &node == m_session.activeNode(),
                  !m_dropTarget && layout.bounds.contains(m_cursor)});
    }
    painter.setPen({getColor(ThemeColorRole::Accent), 2});
    if (m_dropTarget) painter.drawRect(m_dropTarget->mark);
}

void OutlinerView::setExpanded(const Node& node, bool expanded, bool recursive)
{
    walk(node, [&](const Node& descendant) {
        if (descendant.childCount() > 0) m_session.document()->setExpanded(descendant.id(), expanded);
        return recursive;
    });
    invalidateRows();
}

void OutlinerView::revealNode(const Node* node)
{
    if (!node) return;
    m_anchor = node->id();
    for (const Node* ancestor = node->parent(); ancestor && ancestor->parent(); ancestor = ancestor->parent())
        if (!m_session.document()->viewState().expanded.contains(ancestor->id())) setExpanded(*ancestor, true);
    const int row = rows().getRow(node);
    updateScrollRange();
    QScrollBar& bar = *verticalScrollBar();
    if (row >= 0) bar.setValue(std::min(std::max(bar.value(), row + 1 - bar.pageStep()), row));
}

NodeIds OutlinerView::getIdsInRange(int first, int last) const
{
    NodeIds ids;
    const int step = last < first ? -1 : 1;
    for (int row = first; row != last + step; row += step)
        if (const Node* node = findNodeIn(row); node && m_model.matches(*node)) ids.push_back(node->id());
    return ids;
}

void OutlinerView::selectRow(int row, Qt::KeyboardModifiers modifiers)
{
    const QScopedValueRollback selecting{m_selecting, true};
    Document& document = *m_session.document();
    const Node* node = findNodeIn(row);
    const bool isAdditive = modifiers.testFlag(Qt::ControlModifier);
    if (!node) {
        if (!isAdditive) document.select({});
        return;
    }
    if (const int from = rows().getRow(document.scene().find(m_anchor));
        from >= 0 && modifiers.testFlag(Qt::ShiftModifier))
        return document.select((isAdditive ? document.selection() : Selection{}).withAdded(getIdsInRange(from, row)));
    m_anchor = node->id();
    document.select(isAdditive ? document.selection().withToggled(node->id()) : Selection{{node->id()}});
}

bool OutlinerView::clickButton(int row, const QMouseEvent& event)
{
    const OutlinerRows::Row rowInfo = rows().at(row);
    const Node* node = findNodeIn(row);
    if (!node) return false;
    Document& document = *m_session.document();
    const RowLayout layout = getLayout(row);
    const unsigned marks = rowInfo.index.data(OutlinerModel::MarksRole).toUInt();
    const NodeIds ids = document.selection().contains(node->id()) ? document.selection().ids() : NodeIds{node->id()};
    if (layout.eye.contains(event.pos()))
        document.setViewFlag(&ViewState::hidden, ids, !document.viewState().hidden.contains(node->id()));
    else if (layout.lock.contains(event.pos()))
        document.setViewFlag(&ViewState::locked, ids, !document.viewState().locked.contains(node->id()));
    else if (layout.enter.contains(event.pos()) && (marks & OutlinerModel::Instance))
        m_session.report(m_session.enterPrefabMode(node->id()));
    else if (layout.expander.contains(event.pos()) && node->childCount() > 0)
        setExpanded(*node, !rowInfo.expanded, event.modifiers() != Qt::NoModifier);
    else
        return false;
    return true;
}

void OutlinerView::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos());
    if (!m_session.document() || (event->button() == Qt::LeftButton && clickButton(row, *event))) return;
    const Node* node = findNodeIn(row);
    if (node && node->isPresent() && m_session.hasEyedropper()) return m_session.useEyedropper(node->id());
    const bool hasNoModifiers = event->modifiers() == Qt::NoModifier;
    // A press on a selected node may start dragging the selection, so only the release reduces it to that node.
    if (!node || !hasNoModifiers || !m_session.document()->selection().contains(node->id()))
        selectRow(row, event->modifiers());
    if (node && hasNoModifiers && event->button() == Qt::LeftButton) m_pressPosition = event->pos();
}

void OutlinerView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos());
    if (!findNodeIn(row) || event->modifiers() != Qt::NoModifier || findNodeIn(row) != m_session.activeNode())
        return mousePressEvent(event);
    if (getLayout(row).icon.contains(event->pos()))
        emit framingRequested();
    else if (!clickButton(row, *event))
        rename();
}

void OutlinerView::mouseMoveEvent(QMouseEvent* event)
{
    m_cursor = event->pos();
    if (!event->buttons().testFlag(Qt::LeftButton)) endDrag();
    if (m_pressPosition &&
        (m_dropTarget || (m_cursor - *m_pressPosition).manhattanLength() >= QApplication::startDragDistance()))
        updateDropTarget(m_cursor);
    viewport()->update();
}

void OutlinerView::updateDropTarget(const QPoint& point)
{
    if (!m_session.document()) return;
    if (!m_autoScrollTimer.isActive()) m_autoScrollTimer.start(60);
    const int row = std::max(rowAt(point), 0);
    const Node* node = findNodeIn(row);
    const RowLayout layout = getLayout(std::min(row, rows().count()));
    const auto getLineRect = [&](int y, int indent) {
        return QRect{layout.icon.left() + indent, y, layout.bounds.width(), 0};
    };
    const int quarter = (point.y() - layout.bounds.top()) * 4 / rowHeight();
    if (!node)
        m_dropTarget = {m_session.document()->scene().root().id(), Node::atEnd,
                        getLineRect(layout.bounds.top(), RowLayout::indent)};
    else if (quarter >= 3 && rows().at(row).expanded)
        m_dropTarget = {node->id(), 0, getLineRect(layout.bounds.bottom() + 1, RowLayout::indent)};
    else if (!node->parent() || quarter == 1 || quarter == 2)
        m_dropTarget = {node->id(), Node::atEnd, layout.bounds.adjusted(1, 1, -1, -1)};
    else
        m_dropTarget = {node->parent()->id(), node->index() + (quarter > 0 ? 1 : 0),
                        getLineRect(quarter > 0 ? layout.bounds.bottom() + 1 : layout.bounds.top(), 0)};
    viewport()->update();
}

void OutlinerView::endDrag()
{
    m_pressPosition.reset();
    m_dropTarget.reset();
    m_autoScrollTimer.stop();
    viewport()->update();
}

void OutlinerView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<DropTarget> target = m_dropTarget;
    const bool pressed = m_pressPosition.has_value();
    endDrag();
    if (!pressed || !m_session.document()) return;
    if (!target) return selectRow(rowAt(event->pos()), {});
    const Document& document = *m_session.document();
    if (event->pos().x() < 0 || event->pos().x() > width() || document.selection().contains(target->parent)) return;
    if (m_session.perform(moveBefore(document.scene(), document.selection().ids(), target->parent, target->before)))
        revealNode(m_session.activeNode());
}

void OutlinerView::dropFiles(QDropEvent& event)
{
    const std::vector<Path> files = getDroppedFiles(*event.mimeData());
    if (files.empty() || !m_session.document()) return;
    event.setDropAction(Qt::CopyAction);
    event.accept();
    m_cursor = event.position().toPoint();
    updateDropTarget(m_cursor);
    if (event.type() != QEvent::Drop || !m_dropTarget) return;
    const DropTarget target = *m_dropTarget;
    endDrag();
    const Scene& scene = m_session.document()->scene();
    if (!isMaterialOrTextureFile(files.front()))
        m_session.perform(catchError([&] {
            return addNodes(scene, createInstances(*m_session.document(), files).value(), target.parent, target.before)
                .value();
        }));
    else if (const Node* node = findNodeIn(rowAt(m_cursor)))
        m_session.perform(assignMaterial(*m_session.document(), {&node->id(), 1}, files.front()));
}

bool OutlinerView::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: dropFiles(static_cast<QDropEvent&>(*event)); return true;
    case QEvent::DragLeave: endDrag(); [[fallthrough]];
    case QEvent::Leave:
        m_cursor = {-1, -1};
        viewport()->update();
        return true;
    case QEvent::ToolTip: {
        const auto& help = static_cast<QHelpEvent&>(*event);
        const RowLayout layout = getLayout(rowAt(help.pos()));
        const QModelIndex index = rows().at(rowAt(help.pos())).index;
        QString text = index.data(Qt::ToolTipRole).toString();
        if (layout.eye.contains(help.pos())) text = tr("Hide or show in the editor");
        if (layout.lock.contains(help.pos())) text = tr("Lock against clicks and gizmos");
        if (layout.enter.contains(help.pos()) &&
            (index.data(OutlinerModel::MarksRole).toUInt() & OutlinerModel::Instance))
            text = tr("Edit the prefab in place");
        QToolTip::showText(help.globalPos(), index.isValid() ? text : QString{}, this);
        return true;
    }
    default: return QAbstractScrollArea::viewportEvent(event);
    }
}

bool OutlinerView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride) return QAbstractScrollArea::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    event->setAccepted(m_dropTarget || key == Qt::Key_Home || key == Qt::Key_End);
    return true;
}

void OutlinerView::keyPressEvent(QKeyEvent* event)
{
    if (m_dropTarget) {
        if (event->key() == Qt::Key_Escape) endDrag();
        return;
    }
    if (rows().count() == 0) return;
    const Node* node = m_session.activeNode();
    int row = rows().getRow(node);
    const bool isExpandable = node && node->parent() && node->childCount() > 0 && !m_model.isFiltered();
    switch (event->key()) {
    case Qt::Key_Up: --row; break;
    case Qt::Key_Down: ++row; break;
    case Qt::Key_PageUp: row -= verticalScrollBar()->pageStep(); break;
    case Qt::Key_PageDown: row += verticalScrollBar()->pageStep(); break;
    case Qt::Key_Home: row = 0; break;
    case Qt::Key_End: row = rows().count(); break;
    case Qt::Key_Right:
        if (isExpandable) setExpanded(*node, true, event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    case Qt::Key_Left:
        if (isExpandable && rows().at(row).expanded)
            return setExpanded(*node, false, event->modifiers().testFlag(Qt::ShiftModifier));
        row = node ? rows().getRow(node->parent()) : 0;
        break;
    default: return event->ignore();
    }
    selectRow(std::clamp(row, 0, rows().count() - 1), event->modifiers() & Qt::ShiftModifier);
    const QScopedValueRollback anchor{m_anchor};
    revealNode(m_session.activeNode());
}

void OutlinerView::contextMenuEvent(QContextMenuEvent* event) { emit menuRequested(event->globalPos()); }

void OutlinerView::rename()
{
    const Node* node = m_session.activeNode();
    revealNode(node);
    const int row = rows().getRow(node);
    if (row < 0 || !m_model.flags(rows().at(row).index).testFlag(Qt::ItemIsEditable)) return;
    auto* editor = new TextField{viewport()};
    editor->present(toQt(node->name()), false);
    editor->setGeometry(getLayout(row).text.adjusted(-4, -1, 0, 1));
    editor->show();
    editor->setFocus(Qt::TabFocusReason);
    connect(editor, &TextField::entered, this, [this, scene = node->scene(), id = node->id()](const QString& name) {
        if (m_session.document() && &m_session.document()->scene() == scene)
            m_model.setData(m_model.indexOf(scene->find(id)), name, Qt::EditRole);
    });
    connect(editor, &TextField::left, this, [this, editor] {
        editor->deleteLater();
        editor->hide();
        if (!QApplication::focusWidget()) setFocus();
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, editor, &QWidget::clearFocus);
    connect(&m_session, &Session::documentSwitched, editor, &QWidget::clearFocus);
}

} // namespace diorama
