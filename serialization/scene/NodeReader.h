#pragma once

#include "model/scene/ComponentTypes.h"
#include "model/scene/PrefabLink.h"
#include "serialization/io/Files.h"
#include "serialization/json/Json.h"

namespace diorama {

/// One entry of a file's `nodes`.
struct NodeRecord {
    Node::Ptr node;
    NodeId parent; ///< empty if the entry has no `parent`
};

/// Converts the JSON node and component objects of files and scripts to model objects. Throws Errors.
class NodeReader {
public:
    enum class Id : std::uint8_t {
        Required,
        Optional,
        Expanded, ///< a full id, of a node in an expanded tree
    };

    /// Paths are relative to the absolute directory `base`.
    NodeReader(const ComponentTypes& types, Path base)
        : m_types{types}, m_base{std::move(base)}, m_baseSymbol{m_base.generic_string()}
    {
    }

    [[nodiscard]] NodeRecord readNode(Json json, Id id = Id::Required);
    [[nodiscard]] std::unique_ptr<Component> readComponent(Json json);

    /// Preserves the key order in components of undeclared types, so that they round-trip unchanged.
    void keepKeyOrder() { m_keepKeyOrder = true; }

private:
    [[nodiscard]] Result<Value> readValue(Json json, const ValueType& type);
    [[nodiscard]] std::vector<std::unique_ptr<Component>> readComponents(Json json);
    void readOverrides(Json json, Node& instance);
    [[nodiscard]] Value readOverriddenValue(Json json);

    const ComponentTypes& m_types;
    Path m_base;
    Symbol m_baseSymbol;
    bool m_keepKeyOrder = false;
    std::unordered_map<std::string, AssetRef, StringHash, std::equal_to<>> m_assets;
};

/// A node's or a component's id; throws unless it is valid.
[[nodiscard]] std::string_view readId(Json json);

/// Reads an id that may refer to a node inside instances, such as `house/lamp1/bulb`.
[[nodiscard]] std::string_view readFullId(Json json);

} // namespace diorama
