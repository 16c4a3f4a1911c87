#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/io/Files.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"
#include <array>

namespace diorama {

// Serialization of project-declared component types, in project files and levels.

using FieldKind = std::pair<std::string_view, ValueKind>;
inline constexpr std::array<FieldKind, 12> fieldKinds{{{"bool", ValueKind::Bool},
                                                       {"integer", ValueKind::Integer},
                                                       {"number", ValueKind::Number},
                                                       {"string", ValueKind::String},
                                                       {"vec2", ValueKind::Vec2},
                                                       {"vec3", ValueKind::Vec3},
                                                       {"color", ValueKind::Color},
                                                       {"enum", ValueKind::Enum},
                                                       {"node", ValueKind::Reference},
                                                       {"asset", ValueKind::Asset},
                                                       {"list", ValueKind::List},
                                                       {"struct", ValueKind::Struct}}};

inline constexpr std::array<std::string_view, 3> helperShapes{"box", "sphere", "path"};
inline constexpr std::array<std::string_view, 14> typeIcons{"bolt",   "camera", "door",  "eye",   "flag",
                                                            "heart",  "key",    "light", "lock",  "path",
                                                            "person", "sound",  "star",  "target"};

/// One member of a project's `components`, whose paths are relative to `directory`. Throws Errors.
[[nodiscard]] std::shared_ptr<const ComponentType> readComponentType(Json json, const Path& directory);
/// Writes only the fields of `type`, which is all that a game needs.
void writeComponentType(JsonWriter& out, const ComponentType& type);

} // namespace diorama
