#pragma once

#include "model/scene/Node.h"

namespace diorama {

/// The node's name or, for an unnamed node, a name derived from its prefab or its first component.
[[nodiscard]] std::string getDisplayName(const Node& node);

/// The translated label or, for project-defined items, the formatted key: "Max speed" for `maxSpeed`.
[[nodiscard]] std::string getLabel(const Property& property);
[[nodiscard]] std::string getLabel(const StructField& field);
[[nodiscard]] std::string getLabel(const ComponentType& type);
[[nodiscard]] std::string getLabel(const Choice& choice);

/// A built-in mesh's label, or a file's name and part.
[[nodiscard]] std::string getLabel(const AssetRef& asset);

/// A short description of `value`, for lists. Node references are resolved to names in `scene`.
[[nodiscard]] std::string formatSummary(const Value& value, const Scene& scene);

} // namespace diorama
