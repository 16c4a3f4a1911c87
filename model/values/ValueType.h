#pragma once

#include "model/core/Result.h"
#include "model/values/Value.h"

#include <limits>
#include <memory>

namespace diorama {

enum class ValueKind : std::uint8_t {
    Bool,
    Integer, ///< int64_t
    Float,   ///< float, as built-in properties use
    Number,  ///< double, as a project's fields use
    String,
    Vec2,
    Vec3,
    Vec4,
    Color,     ///< vec4: sRGB and alpha
    Enum,      ///< string
    Reference, ///< NodeRef
    Asset,     ///< AssetRef
    List,      ///< ValueList, or TypedArray
    Struct,    ///< ValueMap; see StructValues.h
    Any,       ///< untyped JSON data
};

enum class AssetKind : std::uint8_t { Any, Mesh, Image, Material, Animations, Prefab };
/// `declaredKind`, or for a field that takes any file the kind that the name of `ref` implies. Any if only a game reads
/// it.
[[nodiscard]] AssetKind inferAssetKind(const AssetRef& ref, AssetKind declaredKind);

struct Choice {
    std::string value;
    TranslatableString label{}; ///< empty where the value is its own label
};

struct StructField;

/// The values that a property accepts.
struct ValueType {
    ValueKind kind = ValueKind::Bool;
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool optional = false; ///< null is a value too
    std::vector<Choice> choices{};
    AssetKind assetKind = AssetKind::Any;
    std::shared_ptr<const ValueType> element{};               ///< of a list
    Result<Value> (*refine)(const Value&) = nullptr;          ///< replaces the kind's own conversion
    std::shared_ptr<const std::vector<StructField>> fields{}; ///< of a struct
    bool isTypedArray = false;                                ///< a list that is stored as a TypedArray

    [[nodiscard]] static ValueType createList(ValueType elementType);
    /// For bulk data. `elementKind` is a vector or a colour.
    [[nodiscard]] static ValueType createTypedArray(ValueKind elementKind);
    [[nodiscard]] static ValueType createStruct(std::vector<StructField> structFields);
    /// The field that has or once had `key`; null if there is none.
    [[nodiscard]] const StructField* findField(std::string_view key) const;

    /// Converts `value`, typed or as plain JSON data, to this type. A path in a string is relative to `base`.
    [[nodiscard]] Result<Value> accept(Value value, const std::filesystem::path& base = {}) const;

    /// Zero, empty, white or the first choice, clamped to the range.
    [[nodiscard]] Value createDefault() const;

    /// 2 to 4 for vectors and colours, else 0.
    [[nodiscard]] std::size_t axes() const;
    /// Whether this type, or an element or a field of it at any depth, has the kind `searchedKind`.
    [[nodiscard]] bool containsKind(ValueKind searchedKind) const;
};

struct StructField {
    std::string key;
    ValueType type{};
    Value defaultValue{};
    TranslatableString label{}; ///< empty where the key is its own label
    std::string tooltip{};
    std::vector<std::string> formerKeys{};
};

/// Reads `minCount` to `maxCount` floats from a vector, a list or one number. Omitted elements come from `defaults`.
[[nodiscard]] Result<glm::vec4> acceptFloats(const Value& value, std::size_t minCount, std::size_t maxCount,
                                             glm::vec4 defaults);

} // namespace diorama
