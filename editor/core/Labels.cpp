#include "editor/core/Labels.h"

#include "editor/core/Strings.h"
#include "model/assets/BuiltinMeshes.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Scene.h"
#include "model/values/StructValues.h"
#include "serialization/io/Files.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {
namespace {

std::string getLabelOrFormatKey(TranslatableString label, std::string_view key)
{
    std::string displayText = label.str();
    if (!displayText.empty()) return displayText;
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    for (std::size_t i = 0; i < key.size(); ++i) {
        if (i == 0 && isLower(key[i]))
            displayText += static_cast<char>(key[i] - 'a' + 'A');
        else if (i > 0 && isUpper(key[i]) && isLower(key[i - 1]))
            displayText += {' ', static_cast<char>(key[i] - 'A' + 'a')};
        else
            displayText += key[i] == '_' ? ' ' : key[i];
    }
    return displayText;
}

} // namespace

std::string getDisplayName(const Node& node)
{
    if (!node.name().empty()) return node.name();
    if (node.presence() == Presence::Missing) return std::string{getTargetId(node.id())};
    if (node.link()) return getTitle(node.link()->source.file());
    if (!node.components().empty()) return getLabel(node.components().front().type());
    return (node.parent() ? TranslatableString::tr("Node") : TranslatableString::tr("Scene")).str();
}

std::string getLabel(const Property& property) { return getLabelOrFormatKey(property.label, property.key); }

std::string getLabel(const StructField& field) { return getLabelOrFormatKey(field.label, field.key); }

std::string getLabel(const ComponentType& type) { return getLabelOrFormatKey(type.label, type.name.str()); }

std::string getLabel(const Choice& choice)
{
    const std::string label = choice.label.str();
    return label.empty() ? choice.value : label;
}

std::string getLabel(const AssetRef& asset)
{
    for (const BuiltinMesh& builtin : builtinMeshes())
        if (builtin.ref == asset) return builtin.label.str();
    if (asset.empty()) return TranslatableString::tr("None").str();
    const std::string file = asset.file().filename().string();
    return asset.part().empty() ? file : TranslatableString::tr("%1 in %2").arg(asset.part(), file);
}

std::string formatSummary(const Value& value, const Scene& scene)
{
    if (const auto* asset = value.getIf<AssetRef>()) return getLabel(*asset);
    constexpr std::size_t maxTextLength = 400;
    constexpr std::size_t maxElementCount = 40;
    if (const auto* text = value.getIf<std::string>())
        return text->size() > maxTextLength ? toQt(text->substr(0, maxTextLength)).chopped(1).toStdString() + "…"
                                            : *text;
    if (const auto* flag = value.getIf<bool>())
        return (*flag ? TranslatableString::tr("On") : TranslatableString::tr("Off")).str();
    if (const auto* ref = value.getIf<NodeRef>()) {
        if (ref->id.empty()) return TranslatableString::tr("None").str();
        const Result<const Node*> target = scene.require(ref->id);
        return target ? getDisplayName(*target.value()) : TranslatableString::tr("%1 (missing)").arg(ref->id);
    }
    std::vector<std::string> parts;
    for (const float element : value.elements())
        parts.push_back(toJsonText(element));
    for (std::size_t index = 0; index < std::min(value.getListSize(), maxElementCount); ++index)
        parts.push_back(formatSummary(value.getListElement(index), scene));
    if (value.getListSize() > maxElementCount) parts.emplace_back("…");
    if (const auto* map = value.getIf<ValueMap>()) {
        for (const auto& [key, member] : *map)
            if (key != elementIdKey) parts.push_back(key + ": " + formatSummary(member, scene));
        return '{' + join(parts, ", ") + '}';
    }
    if (!parts.empty()) return join(parts, ", ");
    return value.isNull() ? TranslatableString::tr("Default").str() : toJsonText(value);
}

} // namespace diorama
