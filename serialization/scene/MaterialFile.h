#pragma once

#include "model/scene/MaterialComponent.h"
#include "serialization/io/Files.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

[[nodiscard]] Result<std::unique_ptr<MaterialComponent>> readMaterial(const Path& file);
[[nodiscard]] Result<std::unique_ptr<MaterialComponent>> parseMaterial(std::string_view text, const Path& file);

/// The canonical text of a `*.material.json` file: one value per line.
[[nodiscard]] std::string toJson(const MaterialComponent& material, JsonWriter out);

} // namespace diorama
