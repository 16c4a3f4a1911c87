#pragma once

#include "editor/panels/outliner/OutlinerModel.h"

namespace diorama {

/// Numbers the outliner's visible rows. It stores entries only for expanded nodes, so its cost is independent of the
/// number of collapsed children.
class OutlinerRows {
public:
    struct Row {
        QModelIndex index;
        int depth = 0;
        bool expanded = false;
    };

    explicit OutlinerRows(const OutlinerModel& model) : m_model{model} {}

    void rebuild();
    [[nodiscard]] int count() const { return m_count; }
    /// The result's index is invalid if `row` is out of range.
    [[nodiscard]] Row at(int row) const;
    /// -1 if `node` has no visible row.
    [[nodiscard]] int getRow(const Node* node) const;

private:
    struct ExpandedChild {
        int siblingIndex;       ///< among its siblings
        int row = 0;            ///< counted from the parent's first child
        int descendantRows = 0; ///< visible rows of its descendants
        const Node* node;
    };

    int countDescendantRows(const QModelIndex& expanded);

    const OutlinerModel& m_model;
    std::unordered_map<const Node*, std::vector<ExpandedChild>> m_expanded;
    int m_count = 0;
};

} // namespace diorama
