#include "app/dialogs/ProjectDraft.h"

#include "editor/core/Strings.h"
#include "serialization/scene/TypeDeclarations.h"
#include <QColor>

namespace diorama {

namespace {
ValueMap getMap(const ValueMap& owner, std::string_view key)
{
    const Value* value = findKey(owner, key);
    return value ? value->as<ValueMap>() : ValueMap{};
}

/// The value of `key`: a string verbatim, any other value as JSON.
QString getMemberText(const ValueMap& owner, std::string_view key)
{
    const Value* value = findKey(owner, key);
    if (!value) return {};
    return toQt(value->getIf<std::string>() ? value->as<std::string>() : toJsonText(*value));
}

Value toStringOrNull(const QString& text) { return text.isEmpty() ? Value{} : Value{text.toStdString()}; }

Value toStringListOrNull(const QStringList& texts)
{
    ValueList list;
    for (const QString& text : texts)
        list.emplace_back(text.toStdString());
    return list.empty() ? Value{} : Value{list};
}

QStringList getTexts(const Value* value)
{
    QStringList texts;
    (value ? Value{*value} : Value{}).forEach<std::string>([&](const std::string& text) { texts << toQt(text); });
    return texts;
}

/// Parses `text` as JSON, in which a list needs no brackets and a single number may have a decimal comma. Invalid JSON
/// becomes a string, which the field's type accepts or rejects.
Value parseFieldValue(QString text, const QString& type)
{
    text = type == "string" ? text : text.trimmed();
    if (text.isEmpty() || type == "string" || type == "enum" || type == "asset") return toStringOrNull(text);
    if (type == "number") text.replace(',', '.');
    if ((type.startsWith("vec") || type.startsWith("list")) && !text.startsWith('[')) text = '[' + text + ']';
    const Result<Value> parsed = parseValue(text.toStdString());
    return parsed ? parsed.value() : toStringOrNull(text);
}

FieldDraft createFieldDraft(const std::string& name, const ValueMap& source)
{
    FieldDraft draft{toQt(name), toQt(name), getMemberText(source, "type")};
    ValueMap inner = source;
    while (draft.type.endsWith("list"))
        draft.type += ':' + getMemberText(inner = getMap(inner, "of"), "type");
    draft.defaultValue = getMemberText(source, "default");
    draft.minValue = getMemberText(inner, "min");
    draft.maxValue = getMemberText(inner, "max");
    draft.choices = getTexts(findKey(inner, "values")).join(", ");
    draft.tooltip = getMemberText(source, "tooltip");
    draft.source = source;
    return draft;
}

void recordRename(ValueMap& map, const QString& savedName, const QString& name)
{
    if (savedName.isEmpty() || savedName == name) return;
    QStringList names = getTexts(findKey(map, "renamedFrom")) << savedName;
    names.removeAll(name);
    putKey(map, "renamedFrom", toStringListOrNull(names));
}

void putType(ValueMap& map, const FieldDraft& field, const QStringList& kinds)
{
    putKey(map, "type", toStringOrNull(kinds.front()));
    ValueMap element = getMap(map, "of");
    if (kinds.size() > 1) putType(element, field, kinds.mid(1));
    putKey(map, "of", kinds.size() > 1 ? Value{element} : Value{});
    if (kinds.size() > 1) return;
    putKey(map, "min", parseFieldValue(field.minValue, "number"));
    putKey(map, "max", parseFieldValue(field.maxValue, "number"));
    QStringList choices = field.choices.split(',', Qt::SkipEmptyParts);
    for (QString& choice : choices)
        choice = choice.trimmed();
    if (getTexts(findKey(map, "values")).join(", ") != field.choices)
        putKey(map, "values", toStringListOrNull(choices));
}

/// The type that the field of a helper shape has, and the name and default of a new one.
FieldDraft createShapeField(const QString& shape)
{
    if (shape == "box") return {{}, "size", "vec3", "2, 2, 2", "0"};
    if (shape == "sphere") return {{}, "radius", "number", "1", "0"};
    return {{}, "points", "list:vec3", "[0,0,0], [2,0,0]"};
}

/// The field that `helper.field` names, or else the first with the required type and name prefix.
const FieldDraft* findShapeField(const TypeDraft& type)
{
    const FieldDraft expected = createShapeField(type.shape);
    const QString savedFieldName = getMemberText(getMap(type.source, "helper"), "field");
    const FieldDraft* found = nullptr;
    for (const FieldDraft& field : type.fields) {
        const bool saved = !savedFieldName.isEmpty() && field.savedName == savedFieldName;
        if (field.type == expected.type && (saved || (!found && field.name.startsWith(expected.name)))) found = &field;
    }
    return found;
}

Value serializeTypeDraft(const TypeDraft& type)
{
    ValueMap map = type.source;
    recordRename(map, type.savedName, type.name);
    putKey(map, "tooltip", toStringOrNull(type.tooltip));
    if (type.color != getMemberText(map, "color")) putKey(map, "color", parseFieldValue(type.color, "color"));
    putKey(map, "icon", toStringOrNull(type.icon));

    ValueMap helper = getMap(map, "helper");
    const auto center = std::ranges::find(type.fields, getMemberText(helper, "center"), &FieldDraft::savedName);
    putKey(helper, "shape", toStringOrNull(type.shape));
    putKey(helper, "field",
           toStringOrNull(findShapeField(type) ? findShapeField(type)->name : createShapeField(type.shape).name));
    if (findKey(helper, "center"))
        putKey(helper, "center", center == type.fields.end() ? Value{} : toStringOrNull(center->name));
    putKey(map, "helper", type.shape.isEmpty() ? Value{} : Value{helper});

    ValueMap fields;
    for (const FieldDraft& field : type.fields) {
        ValueMap entry = field.source;
        putType(entry, field, field.type.split(':'));
        putKey(entry, "default", parseFieldValue(field.defaultValue, field.type));
        putKey(entry, "tooltip", toStringOrNull(field.tooltip));
        recordRename(entry, field.savedName, field.name);
        fields.emplace_back(field.name.toStdString(), std::move(entry));
    }
    putKey(map, "fields", std::move(fields));
    return map;
}
} // namespace

void TypeDraft::setShape(const QString& shapeName)
{
    shape = shapeName;
    if (shape.isEmpty() || findShapeField(*this)) return;
    FieldDraft field = createShapeField(shape);
    while (std::ranges::count(fields, field.name, &FieldDraft::name) > 0)
        field.name += '2';
    fields.push_back(field);
}

ProjectDraft ProjectDraft::createFromProject(const Project& project)
{
    ProjectDraft draft;
    draft.source = project.source.as<ValueMap>();
    for (const auto& [name, value] : getMap(draft.source, "components")) {
        const auto& source = value.as<ValueMap>();
        TypeDraft type{toQt(name),
                       toQt(name),
                       getMemberText(source, "tooltip"),
                       getMemberText(source, "color"),
                       getMemberText(source, "icon"),
                       getMemberText(getMap(source, "helper"), "shape"),
                       {},
                       source};
        for (const auto& [key, field] : getMap(source, "fields"))
            type.fields.push_back(createFieldDraft(key, field.as<ValueMap>()));
        draft.types.push_back(std::move(type));
    }
    for (const ExportPreset& preset : project.exports)
        draft.presets.push_back({toQt(preset.name), toQt(preset.file), preset.selection,
                                 getMap(getMap(draft.source, "exports"), preset.name)});
    for (const std::string& argument : project.command)
        draft.command << toQt(argument);
    draft.commandExport = toQt(project.commandExport);
    draft.assetDirectories = getTexts(findKey(draft.source, "assetDirectories"));
    return draft;
}

Result<std::string> ProjectDraft::text(const Path& file) const
{
    ValueMap components;
    for (const TypeDraft& type : types) {
        // One at a time first, so that an error can name its type.
        const ValueMap singleType{components.emplace_back(type.name.toStdString(), serializeTypeDraft(type))};
        if (const Result<Project> parsed =
                parseProject(formatProjectFile(ValueMap{{"components", singleType}}), file, {});
            !parsed)
            return parsed.error().at(type.name.toStdString());
    }
    ValueMap exports;
    for (const PresetDraft& preset : presets) {
        ValueMap entry = preset.source;
        putKey(entry, "file", preset.file.toStdString());
        putKey(entry, "selection", preset.selection ? Value{true} : Value{});
        exports.emplace_back(preset.name.toStdString(), std::move(entry));
    }
    ValueMap run = getMap(source, "run");
    putKey(run, "command", toStringListOrNull(command));
    putKey(run, "export", toStringOrNull(commandExport));

    ValueMap rootValue = source;
    putKey(rootValue, "components", std::move(components));
    putKey(rootValue, "exports", exports.empty() ? Value{} : Value{exports});
    putKey(rootValue, "assetDirectories", toStringListOrNull(assetDirectories));
    putKey(rootValue, "run", run.empty() ? Value{} : Value{run});
    std::string jsonText = formatProjectFile(rootValue);
    const Result<Project> checked = parseProject(jsonText, file, {});
    return checked ? Result<std::string>{std::move(jsonText)} : checked.error();
}

} // namespace diorama
