#include "model/values/AssetRef.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view builtinPrefix = "builtin:";

std::size_t getFilePathLength(std::string_view text)
{
    const std::size_t separator = text.rfind('#');
    const bool hasPart = separator != std::string_view::npos && isModelFile(text.substr(0, separator)) &&
                         text.find('/', separator) == std::string_view::npos;
    return hasPart ? separator : text.size();
}

} // namespace

AssetRef::AssetRef(std::string_view text, const std::filesystem::path& base)
    : m_text{text.empty() || text.starts_with(builtinPrefix)
                 ? Symbol{text}
                 : Symbol{(base / text).lexically_normal().generic_string()}}
{
}

AssetRef AssetRef::createMeshRef(const std::filesystem::path& model, std::string_view mesh)
{
    return AssetRef{model.generic_string() + '#' + std::string{mesh}};
}

bool AssetRef::isBuiltin() const { return str().starts_with(builtinPrefix); }

std::filesystem::path AssetRef::file() const { return str().substr(0, getFilePathLength(str())); }

std::string_view AssetRef::part() const
{
    return std::string_view{str()}.substr(std::min(getFilePathLength(str()) + 1, str().size()));
}

AssetRef AssetRef::withFile(const std::filesystem::path& other) const
{
    return part().empty() ? AssetRef{other.generic_string()} : createMeshRef(other, part());
}

std::string AssetRef::relativeTo(const std::filesystem::path& base) const
{
    if (empty() || isBuiltin() || base.empty()) return str();
    const std::string relative = std::filesystem::path{str()}.lexically_relative(base).generic_string();
    return relative.empty() ? str() : relative;
}

bool isMaterialFile(std::string_view name) { return hasSuffix(name, ".material.json"); }

bool isImageFile(std::string_view name)
{
    return hasSuffix(name, ".png") || hasSuffix(name, ".jpg") || hasSuffix(name, ".jpeg") || hasSuffix(name, ".webp") ||
           hasSuffix(name, ".tga") || hasSuffix(name, ".bmp");
}

bool isGltfFile(std::string_view name) { return hasSuffix(name, ".glb") || hasSuffix(name, ".gltf"); }

bool isModelFile(std::string_view name)
{
    return isGltfFile(name) || hasSuffix(name, ".obj") || hasSuffix(name, ".fbx");
}

std::string toLowerCase(std::string_view text)
{
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    return lower;
}

bool hasSuffix(std::string_view name, std::string_view suffix)
{
    return name.size() >= suffix.size() && toLowerCase(name.substr(name.size() - suffix.size())) == suffix;
}

} // namespace diorama
