#include "serialization/scene/Project.h"

#include "serialization/scene/FileHeader.h"
#include "serialization/scene/TypeDeclarations.h"

namespace diorama {

namespace {
/// Uses a single pass, so placeholders inside the substituted `values` are not expanded.
std::string substitutePlaceholders(std::string_view pattern,
                                   std::initializer_list<std::pair<std::string_view, std::string>> values)
{
    std::string text;
    while (!pattern.empty()) {
        const auto* found =
            std::ranges::find_if(values, [&](const auto& entry) { return pattern.starts_with(entry.first); });
        text += found == values.end() ? pattern.substr(0, 1) : found->second;
        pattern.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
    return text;
}

std::shared_ptr<const ComponentTypes> readTypes(Json components, const Path& directory)
{
    auto types = std::make_shared<ComponentTypes>();
    for (const Json component : components.members()) {
        if (!isValidId(component.key()))
            component.fail(TranslatableString::tr("a type's name is 1 to 64 of A-Z, a-z, 0-9, _ and -"));

        types->add(readComponentType(component, directory));
    }
    return types;
}

void writeIndented(JsonWriter& out, const Value& value, std::size_t depth, bool isMultiline)
{
    const auto* map = value.getIf<ValueMap>();
    if (!map || map->empty() || !isMultiline) {
        out.append(toJsonText(value));
        return;
    }
    for (const char* separator = "{\n"; const auto& [key, member] : *map) {
        out.append(std::exchange(separator, ",\n"))
            .append(std::string(2 * depth + 2, ' '))
            .append(toJsonText(key))
            .append(": ");
        writeIndented(out, member, depth + 1,
                      depth == 0 || key == "fields" ||
                          (depth == 1 && member.getIf<ValueMap>() && findKey(member.as<ValueMap>(), "fields")));
    }
    out.append("\n").append(std::string(2 * depth, ' ')).append("}");
}
} // namespace

Result<ExportPreset> Project::getPreset(std::string_view name) const
{
    if (const auto found = std::ranges::find(exports, name, &ExportPreset::name); found != exports.end()) return *found;
    return Error{TranslatableString::tr("the project has no export preset \"%1\"").arg(name)};
}

bool Project::allowsAsset(const Path& realFile) const
{
    const auto containsFile = [&](const Path& root) { return isWithin(realFile, root); };
    return file.empty() || containsFile(directory()) || std::ranges::any_of(assetDirectories, containsFile);
}

Path Project::getTarget(const ExportPreset& preset, const Path& scene) const
{
    const std::string name = scene.empty() ? "untitled" : getTitle(scene);
    const Path subdirectory = scene.empty() ? Path{} : scene.parent_path().lexically_relative(directory());
    const std::string path = (subdirectory / name).lexically_normal().generic_string();
    return getRealPath(directory() / substitutePlaceholders(preset.file, {{"{name}", name}, {"{path}", path}}));
}

std::vector<std::string> Project::getRunCommand(const Path& scene, const Path& exported) const
{
    std::vector<std::string> arguments = command;
    for (std::string& argument : arguments)
        argument = substitutePlaceholders(
            argument,
            {{"{export}", exported.string()}, {"{scene}", scene.string()}, {"{project}", file.parent_path().string()}});
    return arguments;
}

Path findProject(const Path& file)
{
    for (Path directory = getRealPath(file); directory.has_relative_path();) {
        directory = directory.parent_path();
        std::error_code error;
        if (Path project = directory / projectFileName; std::filesystem::exists(project, error)) return project;
    }
    return {};
}

Path findProjectThroughLinks(const Path& file)
{
    std::error_code error;
    Path project = findProject(file);
    for (Path directory = std::filesystem::absolute(file, error).lexically_normal().parent_path();
         project.empty() && directory.has_relative_path(); directory = directory.parent_path())
        project = findProject(getRealPath(directory) / projectFileName);
    return project;
}

Result<Project> readProject(const Path& file)
{
    const Result<std::string> text = readFile(file);
    return text ? parseProject(text.value(), file, getDisplayPath(file)) : text.error();
}

Result<Project> parseProject(std::string_view text, const Path& file, std::string name)
{
    return catchError([&] {
        JsonDocument document{text, std::move(name)};
        const Json rootValue = document.parse();
        projectFormat.check(rootValue);
        Project project{.file = file,
                        .types = readTypes(rootValue["components"], file.parent_path()),
                        .source = rootValue.toValue()};
        for (const Json preset : rootValue["exports"].members()) {
            const std::string_view target = preset["file"].string();
            if (!isGltfFile(target) && !hasSuffix(target, ".level"))
                preset["file"].fail(TranslatableString::tr("the name of an export must end in .glb, .gltf or .level"));
            project.exports.push_back(
                {std::string{preset.key()}, std::string{target}, preset["selection"].booleanOr(false)});
        }
        for (const Json directory : rootValue["assetDirectories"].items()) {
            if (directory.string().empty()) directory.fail(TranslatableString::tr("expected a path"));
            const Path real = getRealPath(project.directory() / directory.string());
            project.assetDirectories.push_back(real.has_filename() ? real : real.parent_path());
        }
        for (const Json argument : rootValue["run"]["command"].items())
            project.command.emplace_back(argument.string());
        if (const Json preset = rootValue["run"]["export"])
            project.commandExport = preset.check(project.getPreset(preset.string())).name;
        return project;
    });
}

std::string formatProjectFile(const Value& source)
{
    ValueMap members = source.as<ValueMap>();
    if (!findKey(members, "format"))
        members.insert(members.begin(), {{"format", std::string{projectFormat.name}},
                                         {"version", static_cast<std::int64_t>(projectFormat.version)}});
    JsonWriter out;
    writeIndented(out, members, 0, true);
    return out.append("\n").take();
}

} // namespace diorama
