#include "model/values/ValueType.h"

#include "model/values/StructValues.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

Result<float> toFloat(double number)
{
    constexpr double roundsToInfinity = 0x1.ffffffp127;
    if (!(std::abs(number) < roundsToInfinity))
        return Error{TranslatableString::tr("%1 does not fit a 32-bit float").arg(number)};
    return static_cast<float>(number) + 0.0F; // never -0
}

Result<> checkRange(const ValueType& type, double number)
{
    // A float is compared with the float nearest to the limit, so that typing the limit is allowed.
    const auto roundLimit = [&](double bound) {
        return type.kind == ValueKind::Number || type.kind == ValueKind::Integer ? bound : static_cast<float>(bound);
    };
    if (number < roundLimit(type.min))
        return Error{TranslatableString::tr("%1 is below the minimum of %2").arg(number, type.min)};
    if (number > roundLimit(type.max))
        return Error{TranslatableString::tr("%1 is above the maximum of %2").arg(number, type.max)};
    return {};
}

Value acceptNumber(const ValueType& type, const Value& value)
{
    const std::optional<double> input = value.number();
    if (!input || !std::isfinite(*input)) throw Error{TranslatableString::tr("expected a number")};
    const double number = type.kind == ValueKind::Float ? toFloat(*input).value() : *input;
    checkRange(type, number).value();
    if (type.kind == ValueKind::Float) return static_cast<float>(number);
    if (type.kind == ValueKind::Number) return number + 0.0;
    if (value.getIf<std::int64_t>()) return value;
    if (number != std::floor(number) || std::abs(number) > 0x1p53)
        throw Error{TranslatableString::tr("expected an integer")};
    return static_cast<std::int64_t>(number);
}

Value acceptVector(const ValueType& type, const Value& value)
{
    const glm::vec4 v = acceptFloats(value, type.axes(), type.axes(), glm::vec4{0}).value();
    for (int i = 0; std::cmp_less(i, type.axes()); ++i)
        checkRange(type, v[i]).value();
    if (type.kind == ValueKind::Vec2) return glm::vec2{v};
    if (type.kind == ValueKind::Vec3) return glm::vec3{v};
    return v;
}

Value acceptColor(const Value& value)
{
    if (const auto* text = value.getIf<std::string>()) {
        const std::string digits = text->size() == 7 ? *text + "ff" : *text;
        const char* end = digits.data() + digits.size();
        std::uint32_t bits = 0;
        if (digits.size() != 9 || digits[0] != '#' || std::from_chars(digits.data() + 1, end, bits, 16).ptr != end)
            throw Error{TranslatableString::tr("expected a colour such as [1, 0.5, 0] or \"#ff8000\"")};
        return glm::vec4{glm::uvec4{bits >> 24U, bits >> 16U, bits >> 8U, bits} & 255U} / 255.0F;
    }
    const glm::vec4 color = acceptFloats(value, 3, 4, glm::vec4{1}).value();
    if (color != glm::clamp(color, 0.0F, 1.0F))
        throw Error{TranslatableString::tr("a colour's channels must be in the range 0 to 1")};
    return color;
}

Value acceptChoice(const ValueType& type, Value value)
{
    const auto* text = value.getIf<std::string>();
    if (text && std::ranges::find(type.choices, *text, &Choice::value) != type.choices.end()) return value;
    std::vector<std::string> names(type.choices.size());
    std::ranges::transform(type.choices, names.begin(), &Choice::value);
    throw Error{TranslatableString::tr("expected one of: %1").arg(join(names, ", "))};
}

template <class T> Value requireType(Value value, TranslatableString expectation)
{
    if (!value.getIf<T>()) throw Error{expectation};
    return value;
}

Value convertValue(const ValueType& type, Value value, const std::filesystem::path& base);

/// The result has the element id, then the declared fields in order, then any unknown keys.
Value acceptStruct(const ValueType& type, Value value, const std::filesystem::path& base)
{
    auto* input = value.getIf<ValueMap>();
    if (!input) throw Error{TranslatableString::tr("expected an object")};
    ValueMap output;
    const auto extract = [&](std::string_view key) -> std::optional<Value> {
        const auto found = std::ranges::find(*input, key, &ValueMap::value_type::first);
        if (found == input->end()) return std::nullopt;
        Value member = std::move(found->second);
        input->erase(found);
        return member;
    };
    if (std::optional<Value> id = extract(elementIdKey)) output.emplace_back(elementIdKey, std::move(*id));
    for (const StructField& field : *type.fields) {
        std::optional<Value> member = extract(field.key);
        for (const std::string& formerKey : field.formerKeys)
            if (!member && type.findField(formerKey) == &field) member = extract(formerKey);
        Result<Value> accepted = member ? field.type.accept(std::move(*member), base) : field.defaultValue;
        if (!accepted) throw accepted.error().at(field.key);
        output.emplace_back(field.key, std::move(accepted).value());
    }
    output.append_range(std::views::as_rvalue(*input));
    return output;
}

Value acceptList(const ValueType& type, Value value, const std::filesystem::path& base)
{
    if (const auto* array = value.getIf<TypedArray>()) {
        if (type.isTypedArray && (array->empty() || array->width() == type.element->axes())) return value;
        value = value.toList();
    }
    auto* list = value.getIf<ValueList>();
    if (!list) throw Error{TranslatableString::tr("expected a list")};
    for (Value& element : *list)
        element = convertValue(*type.element, std::move(element), base);
    if (type.element->kind == ValueKind::Struct) assignIndexIds(*list);
    if (!type.isTypedArray) return value;
    std::vector<float> floats;
    for (const Value& element : *list)
        floats.append_range(element.elements());
    return TypedArray{type.element->axes(), floats};
}

Value convertValue(const ValueType& type, Value value, const std::filesystem::path& base)
{
    if (type.optional && value.isNull()) return value;
    if (type.refine) return type.refine(value).value();
    const auto* text = value.getIf<std::string>();
    switch (type.kind) {
    case ValueKind::Bool: return requireType<bool>(std::move(value), TranslatableString::tr("expected true or false"));
    case ValueKind::Integer:
    case ValueKind::Float:
    case ValueKind::Number: return acceptNumber(type, value);
    case ValueKind::String:
        return requireType<std::string>(std::move(value), TranslatableString::tr("expected a string"));
    case ValueKind::Vec2:
    case ValueKind::Vec3:
    case ValueKind::Vec4: return acceptVector(type, value);
    case ValueKind::Color: return acceptColor(value);
    case ValueKind::Enum: return acceptChoice(type, std::move(value));
    case ValueKind::Reference:
        if (text || value.isNull()) return NodeRef{text ? *text : NodeId{}};
        return requireType<NodeRef>(std::move(value), TranslatableString::tr("expected a node's id or null"));
    case ValueKind::Asset:
        if (text || value.isNull()) return text ? AssetRef{*text, base} : AssetRef{};
        return requireType<AssetRef>(std::move(value), TranslatableString::tr("expected a path"));
    case ValueKind::Struct: return acceptStruct(type, std::move(value), base);
    case ValueKind::List: return acceptList(type, std::move(value), base);
    case ValueKind::Any: break;
    }
    return value;
}

} // namespace

AssetKind inferAssetKind(const AssetRef& ref, AssetKind declaredKind)
{
    const std::string& name = ref.str();
    if (declaredKind != AssetKind::Any) return declaredKind;
    if (!ref.part().empty()) return AssetKind::Mesh;
    if (isMaterialFile(name)) return AssetKind::Material;
    if (isImageFile(name)) return AssetKind::Image;
    return isModelFile(name) || hasSuffix(name, ".prefab.json") ? AssetKind::Prefab : AssetKind::Any;
}

Result<glm::vec4> acceptFloats(const Value& value, std::size_t minCount, std::size_t maxCount, glm::vec4 defaults)
{
    const auto* list = value.getIf<ValueList>();
    const std::span<const float> elements = value.elements();
    const std::size_t count = list ? list->size() : std::max(elements.size(), std::size_t{1});
    const auto createCountError = [&] {
        return Error{minCount == maxCount
                         ? TranslatableString::tr("expected a list of %1 numbers").arg(minCount)
                         : TranslatableString::tr("expected a list of %1 to %2 numbers").arg(minCount, maxCount)};
    };
    if (count < minCount || count > maxCount) return createCountError();
    for (std::size_t i = 0; i < count; ++i) {
        const std::optional<double> number = elements.empty() ? (list ? (*list)[i] : value).number() : elements[i];
        if (!number) return createCountError();
        const Result<float> element = toFloat(*number);
        if (!element) return element.error();
        defaults[static_cast<int>(i)] = element.value();
    }
    return defaults;
}

Result<Value> ValueType::accept(Value value, const std::filesystem::path& base) const
{
    return catchError([&] { return convertValue(*this, std::move(value), base); });
}

Value ValueType::createDefault() const
{
    const double zero = std::clamp(0.0, min, max);
    switch (kind) {
    case ValueKind::Bool: return false;
    case ValueKind::Integer: return static_cast<std::int64_t>(zero);
    case ValueKind::Float: return static_cast<float>(zero);
    case ValueKind::Number: return zero;
    case ValueKind::String: return std::string{};
    case ValueKind::Vec2: return glm::vec2{static_cast<float>(zero)};
    case ValueKind::Vec3: return glm::vec3{static_cast<float>(zero)};
    case ValueKind::Vec4: return glm::vec4{static_cast<float>(zero)};
    case ValueKind::Color: return glm::vec4{1};
    case ValueKind::Enum: return choices.front().value;
    case ValueKind::Reference: return NodeRef{};
    case ValueKind::Asset: return AssetRef{};
    case ValueKind::Any: return {};
    case ValueKind::Struct: return acceptStruct(*this, ValueMap{}, {});
    case ValueKind::List: break;
    }
    return isTypedArray ? Value{TypedArray{}} : Value{ValueList{}};
}

ValueType ValueType::createList(ValueType elementType)
{
    return {.kind = ValueKind::List, .element = std::make_shared<ValueType>(std::move(elementType))};
}

ValueType ValueType::createTypedArray(ValueKind elementKind)
{
    ValueType type = createList({elementKind});
    type.isTypedArray = true;
    return type;
}

ValueType ValueType::createStruct(std::vector<StructField> structFields)
{
    return {.kind = ValueKind::Struct, .fields = std::make_shared<std::vector<StructField>>(std::move(structFields))};
}

const StructField* ValueType::findField(std::string_view key) const
{
    if (!fields) return nullptr;
    auto found = std::ranges::find(*fields, key, &StructField::key);
    if (found == fields->end())
        found = std::ranges::find_if(
            *fields, [&](const StructField& field) { return std::ranges::contains(field.formerKeys, key); });
    return found == fields->end() ? nullptr : &*found;
}

bool ValueType::containsKind(ValueKind searchedKind) const
{
    const auto fieldContains = [&](const StructField& field) { return field.type.containsKind(searchedKind); };
    return kind == searchedKind || (element && element->containsKind(searchedKind)) ||
           (fields && std::ranges::any_of(*fields, fieldContains));
}

std::size_t ValueType::axes() const
{
    switch (kind) {
    case ValueKind::Vec2: return 2;
    case ValueKind::Vec3: return 3;
    case ValueKind::Vec4:
    case ValueKind::Color: return 4;
    default: return 0;
    }
}

} // namespace diorama
