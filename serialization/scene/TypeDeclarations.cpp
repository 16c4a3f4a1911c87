#include "serialization/scene/TypeDeclarations.h"

#include "model/scene/DataComponent.h"
#include "model/scene/NodeProperties.h"
#include "serialization/scene/NodeReader.h"

namespace diorama {
namespace {

void writeFieldType(JsonWriter& out, const ValueType& type)
{
    out.key("type").string(std::ranges::find(fieldKinds, type.kind, &FieldKind::second)->first);
    if (std::isfinite(type.min)) out.key("min").number(type.min);
    if (std::isfinite(type.max)) out.key("max").number(type.max);
    if (type.element) {
        writeFieldType(out.key("of").beginObject(), *type.element);
        out.endObject();
    }
    if (type.fields) {
        out.key("fields").beginObject();
        for (const StructField& field : *type.fields) {
            writeFieldType(out.key(field.key).beginObject(), field.type);
            out.key("default").value(field.defaultValue).endObject();
        }
        out.endObject();
    }
    if (type.choices.empty()) return;
    out.key("values").beginArray();
    for (const Choice& choice : type.choices)
        out.string(choice.value);
    out.endArray();
}

ValueKind readFieldKind(Json json)
{
    std::vector<std::string> names;
    for (const auto& [name, kind] : fieldKinds) {
        if (name == json.string()) return kind;
        names.emplace_back(name);
    }
    json.fail(TranslatableString::tr("expected one of: %1").arg(join(names, ", ")));
}

StructField readStructField(Json json, const Path& directory, std::size_t depth);

ValueType readFieldType(Json json, const Path& directory, std::size_t depth)
{
    if (depth > limits::valueDepth)
        json.fail(TranslatableString::tr("types are nested deeper than the limit of %1").arg(limits::valueDepth));
    ValueType type{readFieldKind(json["type"])};
    if (type.kind == ValueKind::Struct) {
        std::vector<StructField> fields;
        for (const Json member : json["fields"].members()) {
            if (member.key().empty() || member.key().contains('.') || member.key().starts_with('@') ||
                member.key().starts_with('$'))
                member.fail(TranslatableString::tr(
                    "the name of a struct's field cannot be empty, contain a dot, or start with @ or $"));
            fields.push_back(readStructField(member, directory, depth + 1));
        }
        return ValueType::createStruct(std::move(fields));
    }
    if (const Json min = json["min"]) type.min = min.number();
    if (const Json max = json["max"]) type.max = max.number();
    if (type.kind == ValueKind::Integer) {
        type.min = std::ceil(type.min);
        type.max = std::floor(type.max);
    }
    constexpr double maxMagnitude = 1e18; // a field defaults to its nearer bound, which must fit every numeric type
    if (const double maxValue = std::min(type.max, maxMagnitude); type.min > maxValue)
        json["min"].fail(TranslatableString::tr("%1 is above the maximum of %2").arg(type.min, maxValue));
    if (type.max < -maxMagnitude)
        json["max"].fail(TranslatableString::tr("%1 is below the minimum of %2").arg(type.max, -maxMagnitude));
    if (type.kind == ValueKind::List)
        type.element = std::make_shared<ValueType>(readFieldType(json["of"], directory, depth + 1));
    if (type.kind == ValueKind::Enum) {
        for (const Json value : json["values"].items())
            type.choices.push_back({std::string{value.string()}});
        if (type.choices.empty()) json["values"].fail(TranslatableString::tr("an enum needs at least one value"));
    }
    return type;
}

std::vector<std::string> readFormerNames(Json owner)
{
    const Json renamedFrom = owner["renamedFrom"];
    std::vector<std::string> names;
    for (const Json name : renamedFrom.kind() == Json::Kind::String ? std::vector{renamedFrom} : renamedFrom.list())
        names.emplace_back(name.string());
    return names;
}

std::size_t readEnumIndex(Json json, std::span<const std::string_view> names)
{
    const auto found = std::ranges::find(names, json.string());
    if (found == names.end())
        json.fail(TranslatableString::tr("expected one of: %1")
                      .arg(join(std::vector<std::string>{names.begin(), names.end()}, ", ")));
    return static_cast<std::size_t>(found - names.begin());
}

ComponentDisplayInfo readDisplayInfo(Json json, std::span<const Property> fields)
{
    ComponentDisplayInfo displayInfo{.tooltip = std::string{json["tooltip"].stringOr({})}};
    if (const Json color = json["color"])
        displayInfo.color = color.check(ValueType{ValueKind::Color}.accept(color.toValue())).as<glm::vec4>();
    if (const Json icon = json["icon"]) displayInfo.icon = typeIcons[readEnumIndex(icon, typeIcons)];
    const Json helper = json["helper"];
    if (!helper) return displayInfo;

    const auto getField = [&](Json name, ValueKind kind, const char* typeName) {
        const Property* field = findProperty(fields, name.string());
        if (!field || field->type.kind != kind || (field->type.element && field->type.element->kind != ValueKind::Vec3))
            name.fail(TranslatableString::tr("expected the name of a field of the type %1").arg(typeName));
        return field->key;
    };
    const std::size_t shape = readEnumIndex(helper["shape"], helperShapes);
    constexpr std::array<std::pair<ValueKind, const char*>, 3> kinds{
        {{ValueKind::Vec3, "vec3"}, {ValueKind::Number, "number"}, {ValueKind::List, "list<vec3>"}}};
    displayInfo.shape = static_cast<ComponentDisplayInfo::Shape>(shape + 1);
    displayInfo.shapeField = getField(helper["field"], kinds[shape].first, kinds[shape].second);
    if (helper["center"]) displayInfo.centerField = getField(helper["center"], ValueKind::Vec3, "vec3");
    return displayInfo;
}

/// Makes the members of `value` the defaults of the fields of the struct `type`, so that an omitted field has one
/// meaning.
void setFieldDefaults(ValueType& type, const Value& value)
{
    if (!type.fields) return;
    std::vector<StructField> fields = *type.fields;
    for (StructField& field : fields) {
        field.defaultValue = *findKey(value.as<ValueMap>(), field.key);
        setFieldDefaults(field.type, field.defaultValue);
    }
    type = ValueType::createStruct(std::move(fields));
}

StructField readStructField(Json json, const Path& directory, std::size_t depth)
{
    StructField field{.key = std::string{json.key()},
                      .type = readFieldType(json, directory, depth),
                      .tooltip = std::string{json["tooltip"].stringOr({})},
                      .formerKeys = readFormerNames(json)};
    const Json declared = json["default"];
    field.defaultValue =
        declared ? declared.check(field.type.accept(declared.toValue(), directory)) : field.type.createDefault();
    setFieldDefaults(field.type, field.defaultValue);
    return field;
}

Property readField(Json json, const Path& directory)
{
    const std::string key{json.key()};
    if (key.empty() || key.contains('.') || key == "type" || key == "id" || key == "enabled")
        json.fail(TranslatableString::tr("a field's name cannot be empty, contain a dot, or be type, id or enabled"));
    StructField field = readStructField(json, directory, 0);
    Property property{.key = key,
                      .type = std::move(field.type),
                      .defaultValue = std::move(field.defaultValue),
                      .tooltip = std::move(field.tooltip),
                      .formerKeys = std::move(field.formerKeys)};
    if (property.type.kind == ValueKind::Integer) property.step = 0.1;
    return property;
}

} // namespace

std::shared_ptr<const ComponentType> readComponentType(Json json, const Path& directory)
{
    std::vector<Property> fields;
    for (const Json field : json["fields"].members())
        fields.push_back(readField(field, directory));
    const std::shared_ptr<ComponentType> type = DataComponent::createType(json.key(), std::move(fields));
    type->displayInfo = readDisplayInfo(json, type->properties);
    type->formerNames = readFormerNames(json);
    return type;
}

void writeComponentType(JsonWriter& out, const ComponentType& type)
{
    out.beginObject().key("fields").beginObject();
    for (const Property& field : type.properties) {
        // A generator is only data in a level, and its values are kept without declarations.
        if (field.key == "enabled" || type.isGenerator) continue;
        writeFieldType(out.key(field.key).beginObject(), field.type);
        out.key("default").value(field.defaultValue).endObject();
    }
    out.endObject().endObject();
}

} // namespace diorama
