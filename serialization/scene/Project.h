#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/io/Files.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

inline constexpr std::string_view projectFileName = "diorama.project.json";

struct ExportPreset {
    std::string name;
    std::string file; ///< relative to the project; `{name}` and `{path}` expand to the scene's name and path
    bool selection = false;
};

/// The contents of a `diorama.project.json`.
struct Project {
    Path file{}; ///< empty for scenes that have no project
    std::shared_ptr<const ComponentTypes> types = std::make_shared<ComponentTypes>(); ///< includes the built-in types
    std::vector<ExportPreset> exports{};
    std::vector<std::string> command{};   ///< starts the game
    std::string commandExport{};          ///< the preset that is exported first
    std::vector<Path> assetDirectories{}; ///< real paths outside the project that an export may read
    Value source = ValueMap{};            ///< the parsed file, for editing and saving

    [[nodiscard]] Path directory() const { return file.parent_path(); }
    /// Whether an export may read `realFile`. Without a project, it may read any file.
    [[nodiscard]] bool allowsAsset(const Path& realFile) const;
    [[nodiscard]] Result<ExportPreset> getPreset(std::string_view name) const;
    [[nodiscard]] Path getTarget(const ExportPreset& preset, const Path& scene) const;
    /// Returns `command` with `{export}`, `{scene}` and `{project}` substituted. Arguments are never split.
    [[nodiscard]] std::vector<std::string> getRunCommand(const Path& scene, const Path& exported) const;
};

/// The nearest project file in the ancestor directories of `file`; empty if there is none.
[[nodiscard]] Path findProject(const Path& file);
/// As `findProject`, but a file accessed through a symbolic link in a project belongs to that project.
[[nodiscard]] Path findProjectThroughLinks(const Path& file);
[[nodiscard]] Result<Project> readProject(const Path& file);
/// Errors are prefixed with `name`, unless it is empty.
[[nodiscard]] Result<Project> parseProject(std::string_view text, const Path& file, std::string name);
/// The text of a project file, with a line for each field.
[[nodiscard]] std::string formatProjectFile(const Value& source);

} // namespace diorama
