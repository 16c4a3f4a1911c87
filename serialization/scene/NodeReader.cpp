#include "serialization/scene/NodeReader.h"

#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"
#include "model/values/StructValues.h"

namespace diorama {

std::string_view readId(Json json)
{
    if (!isValidId(json.string()))
        json.fail(TranslatableString::tr("\"%1\" is not a valid id; use 1 to 64 of A-Z, a-z, 0-9, _ and -")
                      .arg(json.string().substr(0, 80)));
    return json.string();
}

std::string_view readFullId(Json json)
{
    const auto isValidPart = [](auto part) { return isValidId({part.begin(), part.end()}); };
    const std::string_view id = json.string();
    return !id.empty() && std::ranges::all_of(std::views::split(id, '/'), isValidPart) ? id : readId(json);
}

NodeRecord NodeReader::readNode(Json json, Id id)
{
    const Json idValue = json["id"];
    NodeRecord record{Node::create({.id = idValue || id != Id::Optional
                                              ? NodeId{id == Id::Expanded ? readFullId(idValue) : readId(idValue)}
                                              : NodeId{}}),
                      {}};
    Node& node = *record.node;
    if (const Json source = json["prefab"]) {
        if (source.string().empty()) source.fail(TranslatableString::tr("expected a path"));
        const AssetRef ref = readValue(source, {ValueKind::Asset})->as<AssetRef>();
        node.setLink(std::make_unique<PrefabLink>(PrefabLink{.source = ref, .base = m_baseSymbol}));
    }
    // For an instance, every property except the transform overrides the prefab's root.
    const auto getRootOverrides = [&]() -> NodeOverrides& { return node.link()->overrides[std::string{rootTarget}]; };

    for (const Json member : json.members()) {
        const std::string_view key = member.key();
        if (const Property* property = findProperty(nodeProperties(), key)) {
            Value value = member.check(readValue(member, property->type));
            if (node.link() && !isTransformPath(key))
                getRootOverrides().values[property->key] = std::move(value);
            else
                property->set(node, value);
        } else if (key == "parent") {
            if (!member.isNull()) record.parent = readFullId(member);
        } else if (key == "components") {
            for (std::unique_ptr<Component>& component : readComponents(member)) {
                if (node.link())
                    getRootOverrides().addedComponents.push_back(std::move(component));
                else
                    node.addComponent(std::move(component));
            }
        } else if (key != "id" && key != "prefab" && !(key == "overrides" && node.link())) {
            node.setUnknownKey(key, member.toValue());
        }
    }
    if (node.link()) readOverrides(json["overrides"], node);
    return record;
}

std::vector<std::unique_ptr<Component>> NodeReader::readComponents(Json json)
{
    std::vector<std::unique_ptr<Component>> components;
    for (const Json item : json.items()) {
        std::unique_ptr<Component> component = readComponent(item);
        if (std::ranges::find(components, component->id(), &Component::id) != components.end())
            item.fail(TranslatableString::tr(R"(two components have the id "%1"; give one a unique "id")")
                          .arg(component->id()));
        components.push_back(std::move(component));
    }
    return components;
}

void NodeReader::readOverrides(Json json, Node& instance)
{
    for (const Json target : json.members()) {
        const bool isRoot = target.key() == rootTarget;
        NodeOverrides& overrides = instance.link()->overrides[std::string{target.key()}];
        for (const Json member : target.members()) {
            const std::string_view key = member.key();
            if (key == "components") {
                std::ranges::move(readComponents(member), std::back_inserter(overrides.addedComponents));
            } else if (key == "removedComponents") {
                for (const Json item : member.items())
                    overrides.removedComponents.emplace(item.string());
            } else if (key == "children") {
                for (const Json item : member.items())
                    overrides.children.emplace_back(readFullId(item));
            } else if (key == "parent" && !isRoot) {
                overrides.parent = readFullId(member);
            } else if (key == "modelPivot") {
                overrides.usesModelPivot = member.boolean();
            } else if (key == "removed" && !isRoot) {
                overrides.removed = member.boolean();
            } else if (isRoot && isTransformPath(key)) {
                member.check(setProperty(instance, key, member.toValue()));
            } else {
                overrides.values[std::string{key}] = readOverriddenValue(member);
            }
        }
    }
    std::erase_if(instance.link()->overrides, [](const auto& entry) { return entry.second.empty(); });
}

Value NodeReader::readOverriddenValue(Json json)
{
    // Expansion assigns each value its type. An orphaned override is never expanded, but its paths and references still
    // need their types. They are inferred from the component id, which is nearly always the type name.
    const std::string_view path = json.key();
    const std::size_t dot = path.find('.');
    const ComponentType* type = dot == std::string_view::npos ? nullptr : m_types.find(path.substr(0, dot));
    if (const Property* property = type ? nullptr : findProperty(nodeProperties(), path))
        return json.check(readValue(json, property->type));
    if (const ValueType* valueType = type ? findPathType(type->properties, path.substr(dot + 1)) : nullptr;
        valueType && (valueType->containsKind(ValueKind::Asset) || valueType->containsKind(ValueKind::Reference))) {
        if (Result<Value> typed = readValue(json, *valueType)) return std::move(typed).value();
    }
    Value value = json.toValue();
    if (!value.getIf<std::string>() && !value.getIf<ValueList>()) return value;
    // With a custom id, the type is unknown until expansion, which converts a path back to a string if necessary.
    const auto hasAssetField = [&](const ComponentType* candidate) {
        const Property* field = findProperty(candidate->properties, path.substr(dot + 1));
        if (!field) field = findRenamedProperty(candidate->properties, path.substr(dot + 1));
        return field && field->type.containsKind(ValueKind::Asset);
    };
    if (type ? hasAssetField(type) : dot != std::string_view::npos && std::ranges::any_of(m_types.all(), hasAssetField))
        convertTextToAssets(value, m_base);
    return value;
}

std::unique_ptr<Component> NodeReader::readComponent(Json json)
{
    const Json typeName = json["type"];
    if (typeName.string().empty()) typeName.fail(TranslatableString::tr("a component's type cannot be empty"));
    const ComponentType& type = m_types.findOrCreatePlaceholderType(typeName.string());
    std::unique_ptr<Component> component = type.create();
    // Overrides refer to a component by id, so the id is preserved when its type is renamed.
    if (type.name.str() != typeName.string()) component->setId(toValidId(typeName.string()));
    ValueMap verbatim;
    for (const Json member : json.members()) {
        const std::string_view key = member.key();
        if (key == "type") continue;
        if (key == "id") {
            component->setId(readId(member));
            continue;
        }
        if (type.isPlaceholder && m_keepKeyOrder) {
            verbatim.emplace_back(key, member.toValue());
            continue;
        }
        const Property* property = findProperty(type.properties, key);
        if (const Property* renamed = property ? nullptr : findRenamedProperty(type.properties, key);
            renamed && !json[renamed->key.c_str()])
            property = renamed;
        Result<Value> value = property ? readValue(member, property->type) : Value{};
        // A project's fields may have changed since the file was saved: an invalid value is kept as an unknown key.
        if (property && (value || type.builtin)) {
            property->set(*component, member.check(std::move(value)));
            continue;
        }
        Value unusedValue = member.toValue();
        if (std::optional<Value> validPart =
                property ? salvageMembers(property->type, unusedValue, m_base) : std::nullopt)
            property->set(*component, *validPart);
        else if (property && property->type.containsKind(ValueKind::Asset))
            convertTextToAssets(unusedValue, m_base);
        component->setUnknownKey(property ? property->key : key, std::move(unusedValue));
    }
    if (!verbatim.empty()) component->setUnknownKeys(std::move(verbatim));
    return component;
}

Result<Value> NodeReader::readValue(Json json, const ValueType& type)
{
    // Large files consist mostly of vectors and repeated paths; these two fast paths avoid an allocation.
    if (type.kind == ValueKind::Vec3 && std::isinf(type.min) && std::isinf(type.max)) {
        if (Result<Value> vector = catchError([&] { return Value{json.vectorOr(glm::vec3{0})}; })) return vector;
    }
    if (type.kind == ValueKind::Asset && json.kind() == Json::Kind::String) {
        auto cached = m_assets.find(json.string());
        if (cached == m_assets.end()) cached = m_assets.emplace(json.string(), AssetRef{json.string(), m_base}).first;
        return cached->second;
    }
    return type.accept(json.toValue(), m_base);
}

} // namespace diorama
