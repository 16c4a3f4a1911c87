#pragma once

#include "model/values/ValueType.h"
#include "serialization/io/Files.h"

#include <map>

namespace diorama {

inline constexpr std::string_view importSettingsSuffix = ".import.json";

/// The contents of `MODEL.import.json`, which apply to every placement of the model.
struct ImportSettings {
    /// All the settings but `materials`.
    [[nodiscard]] static const std::vector<StructField>& getFields();
    [[nodiscard]] static Path getFile(const Path& model);
    /// The defaults if the model has no such file.
    [[nodiscard]] static Result<ImportSettings> readForModel(const Path& model);

    /// The value of a field, or its default.
    [[nodiscard]] const Value& get(std::string_view key) const;
    /// The text of a file in `directory`.
    [[nodiscard]] std::string format(const Path& directory) const;

    ValueMap values{};                           ///< of fields, and unknown keys
    std::map<std::string, AssetRef> materials{}; ///< a material file for each name of a material that it replaces
};

} // namespace diorama
