#pragma once

#include "editor/document/Transaction.h"
#include "editor/session/Session.h"
#include "editor/widgets/Phase.h"

#include <QAbstractItemModel>
#include <QTimer>

namespace diorama {

/// The new value of a property, or of one axis, for each node's old one.
using Update = std::function<Value(const Value& old)>;

/// The properties that the selected nodes have in common, from their descriptors: a top-level row for the nodes
/// themselves, for each component and for each material file, with a child row for each property. Columns are label and
/// value.
class InspectorModel : public QAbstractItemModel {
    Q_OBJECT

public:
    struct Field {
        std::string path;
        const Property* property;
        Value value{};           ///< in effect on the active node
        unsigned mixed = 0;      ///< a bit for each axis on which the nodes differ; for other values, all or none
        unsigned overridden = 0; ///< the same, for overrides on any of the nodes
        bool isDefault = true;
        bool relevant = true;

        bool operator==(const Field&) const = default;
    };
    struct Section {
        std::string id; ///< the component's; empty for the nodes themselves
        const ComponentType* type = nullptr;
        QString title;
        QPointer<Document> material{}; ///< the document that owns the fields; null for the selection
        bool added = false;            ///< as an override
        std::vector<Field> fields{};

        /// Whether the two have the same rows, whatever their values.
        [[nodiscard]] bool hasSameRows(const Section& other) const;
    };

    explicit InspectorModel(Session& session);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes the JSON text of a value, as the edit role gives it.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    [[nodiscard]] const std::vector<Section>& sections() const { return m_sections; }
    /// Changes a field on every selected node. `axis` is PropertyAddress::whole or an element's index.
    bool edit(const Section& section, const Field& field, int axis, const Update& update, Phase phase);
    /// Resets `fields` to their defaults, in one undo command.
    void reset(const Section& section, std::span<const Field> fields);
    /// Runs the debounced refresh of a large selection now, if one is pending.
    void flush()
    {
        if (m_debounceTimer.isActive()) refresh();
    }

private:
    void refresh();
    void scheduleRefresh();
    [[nodiscard]] const Field* fieldAt(const QModelIndex& index) const;
    bool applyEdits(const Section& section, Phase phase,
                    const std::function<Result<EditBatch>(const Scene&, const NodeIds&)>& createEdits);

    Session& m_session;
    std::vector<Section> m_sections;
    std::optional<Transaction> m_transaction;
    QTimer m_debounceTimer;
};

} // namespace diorama
