#include "editor/panels/outliner/OutlinerRows.h"

namespace diorama {

void OutlinerRows::rebuild()
{
    m_expanded.clear();
    const std::vector<const Node*> expanded = m_model.listExpandedNodes();
    for (const Node* node : expanded)
        m_expanded.try_emplace(node);
    for (const Node* node : expanded) {
        if (const auto parent = m_expanded.find(node->parent()); parent != m_expanded.end())
            parent->second.push_back({.siblingIndex = m_model.indexOf(node).row(), .node = node});
    }
    m_count = m_model.rowCount() + (m_expanded.empty() ? 0 : countDescendantRows(m_model.index(0, 0)));
}

int OutlinerRows::countDescendantRows(const QModelIndex& expanded)
{
    std::vector<ExpandedChild>& children = m_expanded.at(OutlinerModel::nodeAt(expanded));
    std::ranges::sort(children, {}, &ExpandedChild::siblingIndex);
    int added = 0;
    for (ExpandedChild& child : children) {
        child.row = child.siblingIndex + added;
        child.descendantRows = countDescendantRows(m_model.index(child.siblingIndex, 0, expanded));
        added += child.descendantRows;
    }
    return m_model.rowCount(expanded) + added;
}

OutlinerRows::Row OutlinerRows::at(int row) const
{
    if (row < 0 || row >= m_count) return {};
    Row found{m_model.index(0, 0)};
    // `row` counts from the node found so far.
    for (; row > 0; ++found.depth) {
        const std::vector<ExpandedChild>& children = m_expanded.at(OutlinerModel::nodeAt(found.index));
        const auto after = std::ranges::upper_bound(children, --row, {}, &ExpandedChild::row);
        const ExpandedChild* before = after == children.begin() ? nullptr : &after[-1];
        const bool inside = before && row <= before->row + before->descendantRows;
        const int siblingIndex =
            before ? before->siblingIndex + std::max(row - before->row - before->descendantRows, 0) : row;
        found.index = m_model.index(siblingIndex, 0, found.index);
        row = inside ? row - before->row : 0;
    }
    found.expanded = m_expanded.contains(OutlinerModel::nodeAt(found.index));
    return found;
}

int OutlinerRows::getRow(const Node* node) const
{
    if (!m_model.indexOf(node).isValid()) return -1;
    int row = 0;
    for (; node->parent(); node = node->parent()) {
        const auto siblings = m_expanded.find(node->parent());
        if (siblings == m_expanded.end()) return -1;
        const int siblingIndex = m_model.indexOf(node).row();
        const auto after = std::ranges::lower_bound(siblings->second, siblingIndex, {}, &ExpandedChild::siblingIndex);
        row +=
            1 + siblingIndex +
            (after == siblings->second.begin() ? 0 : after[-1].row + after[-1].descendantRows - after[-1].siblingIndex);
    }
    return row;
}

} // namespace diorama
