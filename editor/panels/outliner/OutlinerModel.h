#pragma once

#include "editor/session/Session.h"

#include <QAbstractItemModel>

namespace diorama {

/// The tree of the session's document, with its root as the only top-level row. The document stores the selection and
/// the expanded state, so any structural change is signalled as one reset.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { IdRole = Qt::UserRole, MarksRole };
    enum Mark : std::uint16_t {
        Hidden = 1,
        Locked = 2,
        Dimmed = 4,   ///< it or an ancestor is not drawn, or it is only an ancestor of a filter match
        Instance = 8, ///< of a prefab that can be edited
        Inherited = 16,
        Added = 32,   ///< to an instance
        Removed = 64, ///< from an instance
        Overridden = 128,
        New = 256, ///< since the file that the level is compared with
        Different = 512,
    };

    explicit OutlinerModel(Session& session);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    [[nodiscard]] static const Node* nodeAt(const QModelIndex& index)
    {
        return static_cast<const Node*>(index.constInternalPointer());
    }
    /// Invalid for null, and for a node that the filter excludes.
    [[nodiscard]] QModelIndex indexOf(const Node* node) const;

    /// Keeps only the nodes whose names contain `text`, and their ancestors.
    void setFilter(const QString& text);
    [[nodiscard]] bool isFiltered() const { return !m_filter.isEmpty(); }
    /// False for a node that is listed only as an ancestor of a match.
    [[nodiscard]] bool matches(const Node& node) const;
    /// The expanded nodes, unordered. With a filter, all listed parents.
    [[nodiscard]] std::vector<const Node*> listExpandedNodes() const;

private:
    void reset();
    void applyChanges(const SceneChangeSet& changes);
    [[nodiscard]] unsigned getMarks(const Node& node) const;
    [[nodiscard]] QString getTooltip(const Node& node) const;

    Session& m_session;
    const Node* m_root = nullptr;
    QString m_filter;
    std::unordered_map<const Node*, std::vector<const Node*>> m_filtered; ///< children, by parent
};

} // namespace diorama
