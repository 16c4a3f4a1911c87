#include "serialization/merge/TableMerge.h"

#include "model/scene/ModelRegistry.h"
#include "model/scene/Node.h"
#include "model/scene/PropertyPath.h"
#include "serialization/json/Json.h"
#include "serialization/merge/SequenceMerge.h"

#include <unordered_set>

namespace diorama {
namespace {

/// One version of a table. Cells are JSON text.
struct TableVersion {
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> rowIds; ///< see `assignRowIds` and `matchEditedRows`
    std::unordered_map<std::string_view, std::size_t> indexById;

    void indexRows()
    {
        indexById.clear();
        for (const std::string& id : rowIds)
            indexById.emplace(id, indexById.size());
    }
    [[nodiscard]] const std::vector<std::string>* findRow(std::string_view id) const
    {
        const auto found = indexById.find(id);
        return found == indexById.end() ? nullptr : &rows[found->second];
    }
};

/// `columns.front()` is the key column.
TableVersion readTable(const ValueMap& map, std::string_view prefix, std::span<const Property* const> columns)
{
    TableVersion table;
    for (const Property* column : columns) {
        const Value* list = findKey(map, joinPath(prefix, column->key));
        const std::size_t size = list ? list->getListSize() : 0;
        if (column == columns.front()) table.rows.resize(size);
        const std::string defaultCell = toJsonText(column->mergePolicy.defaultCell);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].push_back(row < size ? toJsonText(list->getListElement(row)) : defaultCell);
    }
    return table;
}

/// A row's id is its key cell or, where a version has that key twice, all its cells and their occurrence number.
void assignRowIds(std::array<TableVersion, 3>& tables)
{
    std::unordered_set<std::string_view> repeatedKeys;
    for (const TableVersion& table : tables) {
        std::unordered_set<std::string_view> keys;
        for (const std::vector<std::string>& row : table.rows)
            if (!keys.insert(row.front()).second) repeatedKeys.insert(row.front());
    }
    for (TableVersion& table : tables) {
        std::unordered_map<std::string, std::size_t> occurrences;
        for (const std::vector<std::string>& row : table.rows) {
            std::string& id = table.rowIds.emplace_back(row.front());
            if (!repeatedKeys.contains(id)) continue;
            id = join(row, " ");
            id += '#' + std::to_string(occurrences[id]++);
        }
        table.indexRows();
    }
}

/// Where `side` has as many new rows between two kept ones as `base` has removed rows, it has edited them. At the end,
/// where new rows are appended, a row counts as edited only if it has kept its key cell or all its other cells.
void matchEditedRows(const TableVersion& base, TableVersion& side)
{
    std::vector<std::string> ids = side.rowIds;
    std::size_t baseStart = 0;
    for (std::size_t start = 0, end = 0; end <= ids.size(); ++end) {
        const auto kept = end < ids.size() ? base.indexById.find(side.rowIds[end]) : base.indexById.end();
        if (end < ids.size() && kept == base.indexById.end()) continue;
        const std::size_t baseEnd = end < ids.size() ? kept->second : base.rows.size();
        for (std::size_t offset = 0; baseEnd - baseStart == end - start && start + offset < end; ++offset) {
            const std::vector<std::string>& row = side.rows[start + offset];
            const std::vector<std::string>& baseRow = base.rows[baseStart + offset];
            const bool isEdit = end < ids.size() || row.front() == baseRow.front() ||
                                std::ranges::equal(row | std::views::drop(1), baseRow | std::views::drop(1));
            if (isEdit && !side.findRow(base.rowIds[baseStart + offset]))
                ids[start + offset] = base.rowIds[baseStart + offset];
        }
        start = end + 1;
        baseStart = baseEnd + 1;
    }
    side.rowIds = std::move(ids);
    side.indexRows();
}

/// Returns the columns as JSON text, or nothing for a conflict.
std::optional<std::vector<JsonWriter>> mergeRows(const TableVersion& base, const TableVersion& ours,
                                                 const TableVersion& theirs, std::size_t columnCount)
{
    bool hasConflict = false;
    const auto isKept = [&](std::string_view id) {
        const auto* original = base.findRow(id);
        const auto* ourRow = ours.findRow(id);
        const auto* theirRow = theirs.findRow(id);
        if (!original || (ourRow && theirRow)) return true;
        if (const auto* remaining = ourRow ? ourRow : theirRow) hasConflict = hasConflict || *remaining != *original;
        return false;
    };
    const auto listIds = [](const TableVersion& table) { return IdList{std::from_range, table.rowIds}; };
    std::ranges::for_each(base.rowIds, isKept);
    std::vector<JsonWriter> columns(columnCount);
    for (const std::string_view id : mergeOrder(listIds(base), listIds(ours), listIds(theirs), isKept)) {
        const auto* original = base.findRow(id);
        const auto& ourRow = *(ours.findRow(id) ? ours : theirs).findRow(id);
        const auto& theirRow = *(theirs.findRow(id) ? theirs : ours).findRow(id);
        for (std::size_t column = 0; column < columnCount; ++column) {
            const bool takesTheirs = original && ourRow[column] == (*original)[column];
            const bool takesOurs =
                ourRow[column] == theirRow[column] || (original && theirRow[column] == (*original)[column]);
            hasConflict = hasConflict || (!takesOurs && !takesTheirs);
            columns[column].raw(takesOurs ? ourRow[column] : theirRow[column]);
        }
    }
    return hasConflict ? std::nullopt : std::optional{std::move(columns)};
}

/// `prefix` is empty for a component, and its id for overrides of it. `inherited` is then the prefab's component, or
/// null.
bool mergeTable(std::array<ValueMap, 3>& maps, std::string_view prefix, std::vector<const Property*> columns,
                const Component* inherited)
{
    const auto findColumn = [&](std::size_t side, const Property* column) {
        return findKey(maps[side], joinPath(prefix, column->key));
    };
    const auto isSameIn = [&](std::size_t first, std::size_t second) {
        return std::ranges::all_of(columns, [&](const Property* column) {
            return isSame(findColumn(first, column), findColumn(second, column));
        });
    };
    if (isSameIn(0, 1) || isSameIn(0, 2) || isSameIn(1, 2)) return true;
    const auto countVersions = [&](const Property* column) {
        return std::ranges::count_if(std::array{0UZ, 1UZ, 2UZ},
                                     [&](std::size_t side) { return findColumn(side, column); });
    };
    // While no side overrides the key column, rows keep their indices, and the other lists merge as whole values.
    if (!prefix.empty() && countVersions(columns.front()) == 0) return true;
    std::erase_if(columns,
                  [&](const Property* column) { return column != columns.front() && countVersions(column) == 0; });
    std::array<TableVersion, 3> tables;
    for (std::size_t side = 0; side < tables.size(); ++side) {
        for (const Property* column : columns) {
            if (prefix.empty() || findColumn(side, column)) continue;
            if (!inherited) return false;
            putKey(maps[side], joinPath(prefix, column->key), parseValue(toJsonText(column->get(*inherited))).value());
        }
        tables[side] = readTable(maps[side], prefix, columns);
        // Cells past the last row belong to no row, and would be lost.
        for (const Property* column : columns)
            if (const Value* list = findColumn(side, column); list && list->getListSize() > tables[side].rows.size())
                return false;
    }
    assignRowIds(tables);
    matchEditedRows(tables[0], tables[1]);
    matchEditedRows(tables[0], tables[2]);
    const auto merged = mergeRows(tables[0], tables[1], tables[2], columns.size());
    if (!merged) return false;
    for (const auto& [column, text] : std::views::zip(columns, *merged)) {
        const Value list = parseValue('[' + text.text() + ']').value();
        for (ValueMap& map : maps)
            putKey(map, joinPath(prefix, column->key), list);
    }
    return true;
}

bool mergeTypeTables(std::array<ValueMap, 3>& versions, const ComponentType& type, std::string_view prefix,
                     const Component* inherited)
{
    return std::ranges::all_of(type.properties, [&](const Property& keyColumn) {
        if (keyColumn.mergePolicy.keyColumn != keyColumn.key) return true;
        std::vector<const Property*> columns{&keyColumn};
        for (const Property& column : type.properties)
            if (&column != &keyColumn && column.mergePolicy.keyColumn == keyColumn.key) columns.push_back(&column);
        return mergeTable(versions, prefix, columns, inherited);
    });
}

} // namespace

bool containsTable(const ValueMap& map)
{
    static const auto columnKeys = [] {
        std::set<std::string, std::less<>> keys;
        for (const ComponentType* type : getModelRegistry().componentTypes)
            for (const Property& property : type->properties)
                if (!property.mergePolicy.keyColumn.empty()) keys.insert(property.key);
        return keys;
    }();
    return std::ranges::any_of(std::views::keys(map),
                               [](std::string_view key) { return columnKeys.contains(key.substr(key.find('.') + 1)); });
}

bool mergeComponentTables(std::array<ValueMap, 3>& versions, const ComponentType& type)
{
    return mergeTypeTables(versions, type, {}, nullptr);
}

bool mergeOverrideTables(std::array<ValueMap, 3>& versions, const Node* prefabNode, const ComponentTypes& builtins)
{
    std::set<std::string> componentIds;
    for (const std::string& path : versions | std::views::join | std::views::keys)
        if (path.contains('.')) componentIds.insert(path.substr(0, path.find('.')));
    return std::ranges::all_of(componentIds, [&](const std::string& id) {
        const Component* inherited = prefabNode ? prefabNode->componentById(id) : nullptr;
        const ComponentType* type = inherited ? &inherited->type() : builtins.find(guessTypeName(id));
        return !type || mergeTypeTables(versions, *type, id, inherited);
    });
}

} // namespace diorama
