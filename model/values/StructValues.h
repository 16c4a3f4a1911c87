#pragma once

#include "model/values/ValueType.h"

namespace diorama {

// A struct value is a ValueMap with every declared field. In a list it also has an element id, by which property paths,
// overrides and merges follow it when the list is reordered.

inline constexpr std::string_view elementIdKey = "$id";

/// The path segment of a list element, `@` and its id; empty if it has no id.
[[nodiscard]] std::string getElementKey(const Value& element);
/// Gives each map in `list` that lacks an id, or repeats one, its index as its id. This is deterministic, so a file
/// that was written without ids reads the same on every branch.
void assignIndexIds(ValueList& list);
/// Gives an id to each list element in `value` that has none: that of an equal element of `previous`, else a random
/// one. `value` need not be accepted yet.
void assignElementIds(const ValueType& type, Value& value, const Value& previous, const std::filesystem::path& base);
void removeElementIds(Value& value);
/// Removes the struct fields that have their defaults, at any depth. `type` has accepted `value`.
void removeDefaultFields(const ValueType& type, Value& value);

/// Accepts the valid members of `rejected`, a struct or a list of structs, and gives the others their defaults. The
/// paths and references in `rejected` get their types. Returns nothing if `rejected` has another form.
[[nodiscard]] std::optional<Value> salvageMembers(const ValueType& type, Value& rejected,
                                                  const std::filesystem::path& base);
/// Copies to `rejected` the member of `accepted` at `memberKeys` or, if that is empty, each member that differs from
/// `previous`, which is the salvaged value.
void copyChangedMembers(const ValueType& type, Value& rejected, const Value& previous, const Value& accepted,
                        std::span<const std::string> memberKeys);

/// The field `key` of a map, or the element of a list whose element key is `key`; null if there is none.
[[nodiscard]] Value* findMember(Value& value, std::string_view key);
[[nodiscard]] const Value* findMember(const Value& value, std::string_view key);
/// The type of the member `key` of a struct or of a list of structs; null if there is none.
[[nodiscard]] const ValueType* findMemberType(const ValueType& type, std::string_view key);
/// The keys of the declared fields of a struct, or the element keys of a list of structs; else none.
[[nodiscard]] std::vector<std::string> listMemberKeys(const ValueType& type, const Value& value);

} // namespace diorama
