#pragma once

#include "model/scene/Node.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

enum class Defaults : bool { Omitted, Written };

/// Writes one entry of a file's `nodes`, in canonical key order. An empty `parent` is omitted.
void writeNode(JsonWriter& out, const Node& node, std::string_view parent);

/// As `writeNode`, but writes any node of an expanded tree as a non-prefab node with its effective values.
/// `extraComponents` is the JSON text of additional components, separated by commas.
void writeExpandedNode(JsonWriter& out, const Node& node, std::string_view extraComponents = {});
void writeComponent(JsonWriter& out, const Component& component, Defaults defaults = Defaults::Omitted);

/// Writes `value` in the file format: an opaque colour has three channels. With Defaults::Written, as in exports,
/// structs have all their fields and no element ids.
void writeValue(JsonWriter& out, const Property& property, const Value& value, Defaults defaults = Defaults::Written);

} // namespace diorama
