#include "serialization/import/ImportSettings.h"

#include "serialization/json/JsonWriter.h"
#include "serialization/scene/FileHeader.h"

#include <algorithm>

namespace diorama {

const std::vector<StructField>& ImportSettings::getFields()
{
    const auto createEnum = [](std::string key, TranslatableString label, std::vector<Choice> choices) {
        const std::string first = choices.front().value;
        return StructField{std::move(key), {.kind = ValueKind::Enum, .choices = std::move(choices)}, first, label};
    };
    static const std::vector<StructField> fields{
        {"scale", {ValueKind::Float, 1e-6, 1e6}, 1.0F, TranslatableString::tr("Scale")},
        createEnum("upAxis", TranslatableString::tr("Up axis"),
                   {{"y", TranslatableString::tr("As authored")},
                    {"z", TranslatableString::tr("Z")},
                    {"x", TranslatableString::tr("X")}}),
        createEnum("pivot", TranslatableString::tr("Pivot"),
                   {{"authored", TranslatableString::tr("As authored")},
                    {"center", TranslatableString::tr("Centre")},
                    {"bottomCenter", TranslatableString::tr("Bottom centre")}}),
        createEnum("collider", TranslatableString::tr("Collider"),
                   {{"none", TranslatableString::tr("None")},
                    {"box", TranslatableString::tr("Box")},
                    {"mesh", TranslatableString::tr("Mesh")}}),
    };
    return fields;
}

Path ImportSettings::getFile(const Path& model) { return getRealPath(model).concat(importSettingsSuffix); }

Result<ImportSettings> ImportSettings::readForModel(const Path& model)
{
    const Path file = getFile(model);
    if (!FileStamp::readFromFile(file).exists()) return ImportSettings{};
    return catchError([&] {
        const std::string text = readFile(file).value();
        JsonDocument document{text, getDisplayPath(file)};
        const Json rootValue = document.parse();
        importSettingsFormat.check(rootValue);
        ImportSettings settings;
        for (const Json member : rootValue.members()) {
            if (const auto field = std::ranges::find(getFields(), member.key(), &StructField::key);
                field != getFields().end())
                putKey(settings.values, member.key(), member.check(field->type.accept(member.toValue())));
            else if (member.key() != "format" && member.key() != "version" && member.key() != "materials")
                putKey(settings.values, member.key(), member.toValue());
        }
        for (const Json material : rootValue["materials"].members())
            if (!material.string().empty())
                settings.materials[std::string{material.key()}] = AssetRef{material.string(), file.parent_path()};
        return settings;
    });
}

const Value& ImportSettings::get(std::string_view key) const
{
    const Value* value = findKey(values, key);
    return value ? *value : std::ranges::find(getFields(), key, &StructField::key)->defaultValue;
}

std::string ImportSettings::format(const Path& directory) const
{
    JsonWriter out{directory};
    out.append(importSettingsFormat.formatHeader());
    for (const StructField& field : getFields())
        if (get(field.key) != field.defaultValue) out.append(",\n").key(field.key).value(get(field.key));
    for (const auto& [key, value] : values)
        if (!std::ranges::contains(getFields(), key, &StructField::key)) out.append(",\n").key(key).value(value);
    if (!materials.empty()) out.append(",\n").key("materials").value(ValueMap{materials.begin(), materials.end()});
    return out.append("\n}\n").take();
}

} // namespace diorama
