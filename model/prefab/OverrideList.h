#pragma once

#include "model/prefab/OverrideLayers.h"

namespace diorama {

/// One override of an instance, which can be applied or reverted independently.
struct OverrideItem {
    enum class Kind : std::uint8_t { Value, AddedComponent, RemovedComponent, AddedNode, Parent, Order, RemovedNode };

    Kind kind;
    NodeId node;                ///< the target's full id; for an added node, its own
    std::string key{};          ///< a property path or a component's id
    std::string orphanReason{}; ///< why it has no effect; empty if it applies

    /// Whether it sets the name or the frozen transform of the instance root. Applying or reverting all skips these.
    [[nodiscard]] bool isPlacement() const;
    /// Whether it transforms, reparents or removes its node, which does not apply to the root of a prefab.
    [[nodiscard]] bool affectsPlacement() const;
    bool operator==(const OverrideItem&) const = default;
};

/// All overrides of `instance`, by target. A placeholder has no orphans: only its source is reported.
[[nodiscard]] std::vector<OverrideItem> listOverrides(const Node& instance);

/// Overrides `path` with `value` or, unless `path` is overridden already, a member of it: that of `memberKeys`, and
/// below that, if `previous` is set, each that differs from it.
void overrideMembers(NodeOverrides& overrides, const std::string& path, const ValueType& type, const Value& value,
                     std::span<const std::string> memberKeys, const Value* previous);

/// What a cleared part of an overridden list or vector becomes.
enum class ClearedValue : bool { Inherited, Current };

/// Removes `item` from `overrides`, those of `node`, which may be null for an orphan. If `item` is part of an
/// overridden struct, list or vector, the other parts stay overridden.
void clearOverride(NodeOverrides& overrides, const OverrideItem& item, const Node* node = nullptr,
                   ClearedValue clearedValue = ClearedValue::Inherited);

/// The instance that the non-inherited `node` was added to: the one that its parent belongs to, or null.
[[nodiscard]] const Node* findHostInstance(const Node& node);

/// Whether the node's instance overrides `path`, one of its axes, or the vector that it is an axis of.
[[nodiscard]] bool isOverridden(const Node& node, std::string_view path);

} // namespace diorama
