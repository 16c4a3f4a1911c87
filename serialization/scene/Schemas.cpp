#include "serialization/scene/Schemas.h"

#include "model/scene/MaterialComponent.h"
#include "model/scene/NodeProperties.h"
#include "serialization/scene/FileHeader.h"
#include "serialization/scene/TypeDeclarations.h"
#include <nlohmann/json.hpp>

namespace diorama {

namespace {
using Schema = nlohmann::ordered_json;

Schema createTypeSchema(const char* name) { return {{"type", name}}; }
Schema createListSchema(Schema items) { return {{"type", "array"}, {"items", std::move(items)}}; }
Schema createMapSchema(Schema values) { return {{"type", "object"}, {"additionalProperties", std::move(values)}}; }
Schema createUnionSchema(Schema first, Schema second)
{
    return {{"anyOf", Schema::array({std::move(first), std::move(second)})}};
}
Schema createReferenceSchema(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Schema createPatternSchema(const char* pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

Schema createObjectSchema(Schema properties, const std::vector<std::string>& required = {})
{
    Schema schema{{"type", "object"}, {"properties", std::move(properties)}};
    if (!required.empty()) schema["required"] = required;
    return schema;
}

Schema createNumbersSchema(Schema number, std::size_t minCount, std::size_t maxCount)
{
    Schema schema = createListSchema(std::move(number));
    schema.update({{"minItems", minCount}, {"maxItems", maxCount}});
    return schema;
}

Schema createSchema(const ValueType& type)
{
    Schema number = createTypeSchema(type.kind == ValueKind::Integer ? "integer" : "number");
    if (std::isfinite(type.min)) number["minimum"] = type.min;
    if (std::isfinite(type.max)) number["maximum"] = type.max;
    if (type.refine) return createUnionSchema(number, createListSchema(number));
    switch (type.kind) {
    case ValueKind::Bool: return createTypeSchema("boolean");
    case ValueKind::String: return createTypeSchema("string");
    case ValueKind::Reference:
    case ValueKind::Asset: return createUnionSchema(createTypeSchema("string"), createTypeSchema("null"));
    case ValueKind::List: return createListSchema(createSchema(*type.element));
    case ValueKind::Struct: {
        Schema fields = Schema::object();
        for (const StructField& field : *type.fields)
            fields[field.key] = createSchema(field.type);
        return createObjectSchema(std::move(fields));
    }
    case ValueKind::Color:
        return createUnionSchema(createNumbersSchema({{"type", "number"}, {"minimum", 0}, {"maximum", 1}}, 3, 4),
                                 createPatternSchema("^#([0-9a-fA-F]{2}){3,4}$"));
    case ValueKind::Enum: {
        Schema choices = Schema::array();
        for (const Choice& choice : type.choices)
            choices.push_back(choice.value);
        return {{"enum", choices}};
    }
    default: return type.axes() > 0 ? createNumbersSchema(number, type.axes(), type.axes()) : number;
    }
}

Schema createSchemas(std::span<const Property> properties)
{
    Schema schemas = Schema::object();
    for (const Property& property : properties) {
        Schema& schema = schemas[property.key] =
            property.type.optional ? createUnionSchema(createSchema(property.type), createTypeSchema("null"))
                                   : createSchema(property.type);
        if (!property.tooltip.empty()) schema["description"] = property.tooltip;
        // A project's default path is absolute in memory, so it is not portable.
        if (!property.defaultValue.isNull() && !property.type.containsKind(ValueKind::Asset))
            schema["default"] = Schema::parse(toJsonText(property.defaultValue));
    }
    return schemas;
}

std::string formatFileSchema(const FileFormat& format, const Schema& members, std::vector<std::string> required,
                             Schema definitions = {})
{
    Schema properties{{"format", {{"const", format.name}}},
                      {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", format.version}}}};
    properties.update(members);
    required.insert(required.begin(), {"format", "version"});
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", format.name}};
    schema.update(createObjectSchema(properties, required));
    if (!definitions.is_null()) schema["definitions"] = std::move(definitions);

    // One line per definition keeps the schema short and its diffs readable.
    std::string text;
    const auto write = [&](const auto& self, const Schema& object, bool isRoot) -> void {
        for (const char* separator = "{\n"; const auto& [key, value] : object.items()) {
            text += std::exchange(separator, ",\n") + std::string(isRoot ? 2 : 4, ' ') + Schema(key).dump() + ": ";
            if (isRoot && value.is_object())
                self(self, value, false);
            else
                text += value.dump();
        }
        text += isRoot ? "\n}\n" : "\n  }";
    };
    write(write, schema, true);
    return text;
}
} // namespace

std::string generateSceneSchema(const ComponentTypes& types)
{
    const Schema id = createPatternSchema("^[A-Za-z0-9_-]{1,64}$");
    const Schema fullId = createPatternSchema("^[A-Za-z0-9_-]{1,64}(/[A-Za-z0-9_-]{1,64})*$");
    const Schema components = createListSchema(createReferenceSchema("component"));
    Schema node{{"id", id},
                {"parent", createUnionSchema(fullId, createTypeSchema("null"))},
                {"prefab", createTypeSchema("string")}};
    node.update(createSchemas(nodeProperties()));
    node.update({{"components", components}, {"overrides", createMapSchema(createReferenceSchema("overrides"))}});

    Schema definitions{
        {"node", createObjectSchema(node, {"id"})},
        {"overrides", createObjectSchema({{"removed", createTypeSchema("boolean")},
                                          {"parent", fullId},
                                          {"children", createListSchema(fullId)},
                                          {"modelPivot", createTypeSchema("boolean")},
                                          {"components", components},
                                          {"removedComponents", createListSchema(createTypeSchema("string"))}})},
        {"component", createObjectSchema({{"type", createTypeSchema("string")}, {"id", id}}, {"type"})}};
    for (const ComponentType* type : types.all()) {
        const std::string name = "component." + type->name.str();
        definitions["component"]["allOf"].push_back(
            {{"if", createObjectSchema({{"type", {{"const", type->name.str()}}}})},
             {"then", createReferenceSchema(name)}});
        definitions[name] = createObjectSchema(createSchemas(type->properties));
    }
    Schema nodes = createListSchema(createReferenceSchema("node"));
    nodes["minItems"] = 1;
    return formatFileSchema(
        sceneFormat,
        {{"conflicts", createListSchema(createTypeSchema("object"))},
         {"renamedIds", createMapSchema(createTypeSchema("string"))},
         {"moves", createListSchema(createObjectSchema(
                       {{"from", createTypeSchema("string")}, {"to", createTypeSchema("string")}}, {"from", "to"}))},
         {"nodes", nodes}},
        {"nodes"}, definitions);
}

std::string generateMaterialSchema()
{
    return formatFileSchema(materialFormat, createSchemas(MaterialComponent::staticType().properties), {});
}

std::string generateProjectSchema()
{
    Schema kinds = Schema::array();
    for (const auto& [name, kind] : fieldKinds)
        kinds.push_back(name);
    const Schema text = createTypeSchema("string");
    const Schema names = createUnionSchema(text, createListSchema(text));
    const Schema field = createObjectSchema({{"type", {{"enum", kinds}}},
                                             {"default", true},
                                             {"min", createTypeSchema("number")},
                                             {"max", createTypeSchema("number")},
                                             {"values", createListSchema(text)},
                                             {"of", createReferenceSchema("field")},
                                             {"fields", createMapSchema(createReferenceSchema("field"))},
                                             {"tooltip", text},
                                             {"renamedFrom", names}},
                                            {"type"});
    const Schema helper = createObjectSchema({{"shape", {{"enum", helperShapes}}}, {"field", text}, {"center", text}},
                                             {"shape", "field"});
    const Schema type = createObjectSchema({{"fields", createMapSchema(createReferenceSchema("field"))},
                                            {"tooltip", text},
                                            {"color", createSchema({ValueKind::Color})},
                                            {"icon", {{"enum", typeIcons}}},
                                            {"helper", helper},
                                            {"renamedFrom", names}});
    const Schema preset = createObjectSchema({{"file", text}, {"selection", createTypeSchema("boolean")}}, {"file"});
    return formatFileSchema(projectFormat,
                            {{"components", createMapSchema(createReferenceSchema("type"))},
                             {"exports", createMapSchema(preset)},
                             {"assetDirectories", createListSchema(text)},
                             {"run", createObjectSchema({{"command", createListSchema(text)}, {"export", text}})}},
                            {}, {{"type", type}, {"field", field}});
}

} // namespace diorama
