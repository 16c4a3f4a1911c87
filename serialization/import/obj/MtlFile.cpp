#include "serialization/import/obj/MtlFile.h"

#include "serialization/import/common/TextureSearch.h"
#include "serialization/import/obj/WavefrontReader.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

using Materials = std::map<std::string, SourceMaterial, std::less<>>;

/// Reads up to three numbers. An omitted one keeps its value in `defaults`.
glm::vec3 readVector(WavefrontReader& reader, glm::vec3 defaults)
{
    for (int axis = 0; axis < 3; ++axis)
        if (const std::optional<float> number = reader.readNumber(); number && std::isfinite(*number))
            defaults[axis] = *number;
    return defaults;
}

glm::vec3 readColor(WavefrontReader& reader, const glm::vec3& fallback)
{
    const glm::vec3 color = readVector(reader, glm::vec3{-1});
    if (color.r < 0) return fallback;
    return color.g < 0 ? glm::vec3{color.r} : color;
}

SourceTexture readTexture(WavefrontReader& reader, const Path& directory, float& bumpScale)
{
    SourceTexture texture;
    glm::vec2 scale{1};
    glm::vec2 offset{0};
    constexpr std::array<std::string_view, 7> wordOptions{"-blendu", "-blendv",     "-cc",   "-imfchan",
                                                          "-type",   "-colorspace", "-clamp"};
    constexpr std::array<std::string_view, 7> numberOptions{"-s", "-o", "-bm", "-t", "-mm", "-boost", "-texres"};
    while (std::ranges::contains(wordOptions, reader.peekToken()) ||
           std::ranges::contains(numberOptions, reader.peekToken())) {
        const std::string_view option = reader.readToken();
        if (option == "-s")
            scale = readVector(reader, glm::vec3{1});
        else if (option == "-o")
            offset = readVector(reader, glm::vec3{0});
        else if (option == "-bm")
            bumpScale = readVector(reader, glm::vec3{1}).x;
        else if (std::ranges::contains(numberOptions, option))
            readVector(reader, {});
        else if (reader.readToken() == "on" && option == "-clamp")
            texture.settings.sampler.wrapS = texture.settings.sampler.wrapT = Sampler::clampToEdge;
    }
    texture.setUvTransform(offset, 0, scale);
    std::string_view name = reader.readRest();
    if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    if (!name.empty()) texture.path = (directory / name).string();
    return texture;
}

/// `directory` is that of the library, relative to the model's.
void readLibrary(WavefrontReader reader, const Path& directory, Materials& materials)
{
    using enum SourceMaterial::Slot;
    static const std::map<std::string, SourceMaterial::Slot, std::less<>> slots{
        {"map_kd", BaseColor},  {"norm", Normal},           {"map_kn", Normal},    {"map_norm", Normal},
        {"map_ke", Emissive},   {"map_emissive", Emissive}, {"map_d", Opacity},    {"map_bump", Bump},
        {"bump", Bump},         {"map_pr", Roughness},      {"map_ns", Roughness}, {"map_pm", Metallic},
        {"map_refl", Metallic}, {"map_ao", Occlusion},      {"map_ks", Specular}};
    SourceMaterial unnamed;
    SourceMaterial* source = &unnamed;
    std::set<std::string> seenKeywords;
    std::map<SourceMaterial*, std::string> ambientMaps;
    for (std::string keyword; !(keyword = toLowerCase(reader.readKeyword())).empty();) {
        Material& material = source->values;
        const auto readScalar = [&](float fallback) { return readVector(reader, glm::vec3{fallback}).x; };
        seenKeywords.insert(keyword);
        if (keyword == "newmtl") {
            const std::string_view name = reader.readRest();
            source = &materials.try_emplace(std::string{name}, createDefaultObjMaterial(name)).first->second;
            seenKeywords.clear();
        } else if (keyword == "kd") {
            material.baseColor = {readColor(reader, material.baseColor), material.baseColor.a};
        } else if (keyword == "ke") {
            material.emissive = readColor(reader, material.emissive);
        } else if (keyword == "d") {
            material.baseColor.a = readScalar(1);
        } else if (keyword == "tr" && !seenKeywords.contains("d")) {
            material.baseColor.a = 1 - readScalar(0);
        } else if (keyword == "pm") {
            material.metallic = readScalar(0);
        } else if (keyword == "pr") {
            material.roughness = readScalar(1);
        } else if (keyword == "ns" && !seenKeywords.contains("pr")) {
            material.roughness = 1 - std::sqrt(std::max(readScalar(0), 0.0F) / 1000);
        } else if (const auto slot = slots.find(keyword); slot != slots.end()) {
            float unusedScale = 1;
            if (keyword != "map_ns" || !seenKeywords.contains("map_pr"))
                source->textures[slot->second] =
                    readTexture(reader, directory,
                                slot->second == Bump || slot->second == Normal ? material.normalScale : unusedScale);
        } else if (keyword == "map_ka") {
            float unusedScale = 1;
            ambientMaps[source] = readTexture(reader, directory, unusedScale).path;
        } else if (keyword.starts_with("map_") || keyword == "disp" || keyword == "decal" || keyword == "refl") {
            source->unsupportedMaps.push_back(keyword);
        }
    }
    // Exporters often repeat the colour map as the ambient map.
    for (const auto& [material, path] : ambientMaps)
        if (path != material->textures[BaseColor].path) material->unsupportedMaps.emplace_back("map_ka");
}

/// A statement lists files that are separated by spaces, which a name may contain as well.
std::vector<std::string> splitLibraryNames(std::string_view statement)
{
    std::vector<std::string> names;
    while (!statement.empty()) {
        const std::string lowerCase = toLowerCase(statement);
        const std::size_t length = std::min({lowerCase.find(".mtl "), lowerCase.find(".mtl\t"), statement.size()}) + 4;
        names.emplace_back(statement.substr(0, length));
        statement.remove_prefix(std::min(statement.find_first_not_of(" \t", length), statement.size()));
    }
    return names;
}

} // namespace

SourceMaterial createDefaultObjMaterial(std::string_view name)
{
    SourceMaterial material;
    material.values.name = name;
    material.values.baseColor = {0.6F, 0.6F, 0.6F, 1};
    material.values.metallic = 0;
    return material;
}

Materials readMaterialLibraries(std::span<const std::string_view> statements, const ExternalFileResolver& fileResolver,
                                ModelBuilder& builder)
{
    Materials materials;
    std::set<std::string> visitedNames;
    for (const std::string& name : statements | std::views::transform(splitLibraryNames) | std::views::join) {
        if (!visitedNames.insert(name).second) continue;
        Path file = searchFiles({name}, fileResolver).at(name);
        // A model and its library are often renamed together.
        if (const Path sibling = Path{getRealPath(builder.file())}.replace_extension(".mtl");
            !FileStamp::readFromFile(file).exists() && FileStamp::readFromFile(sibling).exists())
            file = sibling;
        const Result<> read = catchError([&] {
            const Path directory = file.parent_path().lexically_relative(fileResolver.directory());
            readLibrary({fileResolver.read(file).value(), getDisplayPath(file)}, directory == "." ? Path{} : directory,
                        materials);
        });
        if (!read) builder.addNote(read.error().message());
    }
    return materials;
}

} // namespace diorama
