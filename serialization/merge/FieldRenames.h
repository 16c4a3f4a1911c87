#pragma once

#include "serialization/merge/MergeContext.h"
#include "serialization/merge/NodeTable.h"

#include <set>

namespace diorama {

/// Rewrites the former names of component types and fields in a row, so that two branches use one key for one value.
/// Unlike reading a scene with its project, this keeps values that equal a default, which the branches may disagree on.
class FieldRenames {
public:
    explicit FieldRenames(const MergeContext& context);

    /// A fast test that may give false positives.
    [[nodiscard]] bool mayAffect(const NodeRow& row) const;
    void rewriteRow(NodeRow& row) const;

private:
    [[nodiscard]] std::string getTypeName(const std::string& name) const;
    [[nodiscard]] std::string getFieldName(const std::string& typeName, const std::string& key) const;
    /// Renames the struct fields in `path`, which starts with a field of the type `typeName`, and in its `value`.
    void renameStructFields(const std::string& typeName, std::string& path, Value& value) const;
    void rewriteComponents(ValueMap& owner) const;
    void rewriteOverrides(ValueMap& overrides) const;

    std::vector<std::shared_ptr<const ComponentTypes>> m_projectTypes;
    std::shared_ptr<const ComponentTypes> m_builtins;
    std::set<std::string> m_formerStructKeys;
    std::map<std::string, std::string> m_typeNames;
    std::map<std::pair<std::string, std::string>, std::string> m_fieldNames; ///< by current type name and former key
};

} // namespace diorama
