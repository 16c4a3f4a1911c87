#pragma once

#include "model/core/Symbol.h"

#include <filesystem>

namespace diorama {

/// Refers to a built-in asset (`builtin:cube`), a file, or one mesh of a model file (`kit/wall.glb#Wall`). In memory a
/// path is absolute, so it is valid in every document; a file stores it relative to its own directory.
class AssetRef {
public:
    AssetRef() = default;
    /// A relative path in `text` is resolved against the absolute directory `base`.
    explicit AssetRef(std::string_view text, const std::filesystem::path& base = {});

    [[nodiscard]] static AssetRef createMeshRef(const std::filesystem::path& model, std::string_view mesh);

    [[nodiscard]] const std::string& str() const { return m_text.str(); }
    [[nodiscard]] Symbol symbol() const { return m_text; }
    [[nodiscard]] bool empty() const { return m_text.empty(); }
    [[nodiscard]] bool isBuiltin() const;
    [[nodiscard]] std::filesystem::path file() const;
    /// What follows the `#` after a model's file name, if anything.
    [[nodiscard]] std::string_view part() const;
    /// The same part of another file.
    [[nodiscard]] AssetRef withFile(const std::filesystem::path& other) const;
    /// The text to store in a file in the absolute directory `base`.
    [[nodiscard]] std::string relativeTo(const std::filesystem::path& base) const;

    bool operator==(const AssetRef&) const = default;

private:
    Symbol m_text;
};

/// Whether `name` has the extension of an importable model format.
[[nodiscard]] bool isModelFile(std::string_view name);
[[nodiscard]] bool isGltfFile(std::string_view name);
[[nodiscard]] bool isMaterialFile(std::string_view name);
[[nodiscard]] bool isImageFile(std::string_view name);
/// Of ASCII letters only.
[[nodiscard]] std::string toLowerCase(std::string_view text);

/// Compares ASCII letters without regard to case; `suffix` is in lower case.
[[nodiscard]] bool hasSuffix(std::string_view name, std::string_view suffix);

} // namespace diorama
