#pragma once

#include "model/core/NodeId.h"
#include "model/values/AssetRef.h"
#include "model/values/TypedArray.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace diorama {

class Value;

/// A reference to a node; an empty id refers to none.
struct NodeRef {
    NodeId id;
    bool operator==(const NodeRef&) const = default;
};

/// A number with more digits than a double can represent, kept as it was written.
struct LongNumber {
    std::string digits;
    double approximation = 0;
    bool operator==(const LongNumber&) const = default;
};

using ValueList = std::vector<Value>;
using ValueMap = std::vector<std::pair<std::string, Value>>; ///< keeps its order
using ValueVariant = std::variant<std::monostate, bool, std::int64_t, float, double, glm::vec2, glm::vec3, glm::vec4,
                                  AssetRef, std::string, NodeRef, LongNumber, ValueList, ValueMap, TypedArray>;

/// The value of any property, or any JSON data. Null by default.
class Value : public ValueVariant {
public:
    using ValueVariant::ValueVariant;

    [[nodiscard]] bool isNull() const { return index() == 0; }
    template <class T> [[nodiscard]] const T* getIf() const { return std::get_if<T>(this); }
    template <class T> [[nodiscard]] T* getIf() { return std::get_if<T>(this); }
    template <class T> [[nodiscard]] const T& as() const { return std::get<T>(*this); }

    /// Any kind of number, as a double.
    [[nodiscard]] std::optional<double> number() const;
    /// The elements of a vector; empty for other values.
    [[nodiscard]] std::span<const float> elements() const;
    [[nodiscard]] std::span<float> elements();

    /// Of a ValueList or a TypedArray; 0 for other values.
    [[nodiscard]] std::size_t getListSize() const;
    [[nodiscard]] Value getListElement(std::size_t index) const;
    [[nodiscard]] ValueList toList() const;

    /// Calls `visit(T&)` on each T in this value, inside lists and maps too.
    template <class T, class Visit> void forEach(const Visit& visit)
    {
        if (T* item = getIf<T>()) {
            visit(*item);
        } else if (auto* list = getIf<ValueList>()) {
            for (Value& element : *list)
                element.forEach<T>(visit);
        } else if (auto* map = getIf<ValueMap>()) {
            for (auto& entry : *map)
                entry.second.forEach<T>(visit);
        }
    }

    bool operator==(const Value& other) const;
};

[[nodiscard]] const Value* findKey(const ValueMap& map, std::string_view key);

/// The value at the path `keys` through nested maps, or null.
[[nodiscard]] Value* findPath(Value& value, const std::vector<std::string>& keys);
/// Converts each string in `value` to an AssetRef relative to `base`, if the conversion round-trips.
void convertTextToAssets(Value& value, const std::filesystem::path& base);
/// The inverse of `convertTextToAssets`.
void convertAssetsToText(Value& value, const std::filesystem::path& base);
/// Replaces the member `key`, or appends it if it is new. A null `value` erases it.
void putKey(ValueMap& map, std::string_view key, Value value);

} // namespace diorama
