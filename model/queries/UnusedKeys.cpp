#include "model/queries/UnusedKeys.h"

#include "model/core/Spelling.h"

namespace diorama {
namespace {

/// The known key that `key` is a misspelling of; empty if there is none, or if that key is set as well.
std::string_view findIntendedKey(std::string_view key, const PropertyOwner& owner, std::span<const Property> properties,
                                 std::span<const std::string_view> otherKeys)
{
    for (const Property& property : properties)
        if (isMisspelling(key, property.key) && property.isDefault(owner)) return property.key;
    const auto other = std::ranges::find_if(otherKeys, [&](std::string_view name) { return isMisspelling(key, name); });
    return other == otherKeys.end() ? std::string_view{} : *other;
}

} // namespace

UnusedKey describeUnusedStructKey(const ValueType& type, const Value& value, const std::string& key)
{
    std::vector<Property> properties;
    for (const StructField& field : *type.fields)
        properties.push_back(
            {.key = field.key,
             .hasDefaultValue =
                 [&](const PropertyOwner&) { return *findKey(value.as<ValueMap>(), field.key) == field.defaultValue; },
             .formerKeys = field.formerKeys});
    PropertyOwner owner;
    owner.setUnknownKey(key, Value{});
    return findUnusedKeys(owner, properties).front();
}

std::vector<UnusedKey> findUnusedKeys(const PropertyOwner& owner, std::span<const Property> properties,
                                      std::span<const std::string_view> otherKeys)
{
    std::vector<UnusedKey> unusedKeys;
    for (const auto& [key, value] : owner.unknownKeys()) {
        if (const Property* property = findProperty(properties, key)) {
            if (const Result<Value> accepted = property->type.accept(value); !accepted)
                unusedKeys.push_back(
                    {key, Severity::Error, "invalid-value", accepted.error().message(),
                     TranslatableString::tr("set a valid value, or change the field in the project").str()});
        } else if (const Property* renamed = findRenamedProperty(properties, key)) {
            unusedKeys.push_back(
                {key, Severity::Error, "renamed-field",
                 TranslatableString::tr(R"(the value under the renamed key "%2" is ignored because "%1" is also set)")
                     .arg(renamed->key, key),
                 TranslatableString::tr("set the value that is intended, then discard the orphans").str()});

        } else if (const std::string_view intended = findIntendedKey(key, owner, properties, otherKeys);
                   !intended.empty()) {
            unusedKeys.push_back({key, Severity::Error, "misspelled-key",
                                  TranslatableString::tr("the key is unknown; did you mean \"%1\"?").arg(intended),
                                  TranslatableString::tr("correct the key in the file, or discard the orphans").str()});
        } else if (key != "extras") {
            unusedKeys.push_back(
                {key,
                 Severity::Warning,
                 "unknown-key",
                 TranslatableString::tr("the key is unknown; its value is kept but has no effect").str(),
                 {}});
        }
    }
    return unusedKeys;
}

} // namespace diorama
