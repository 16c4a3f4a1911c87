#include "serialization/merge/RemovedTargets.h"

#include "model/core/Limits.h"
#include "model/scene/PrefabLink.h"

namespace diorama {
namespace {

const ValueMap& getMemberMap(const ValueMap& owner, std::string_view key)
{
    static const ValueMap empty;
    const Value* member = findKey(owner, key);
    return member && member->getIf<ValueMap>() ? member->as<ValueMap>() : empty;
}

const Value* findOverride(const ValueMap& instance, std::string_view target, std::string_view key)
{
    return findKey(getMemberMap(getMemberMap(instance, "overrides"), target), key);
}

} // namespace

std::vector<std::string> findConflictingRemovals(const InstanceVersions& versions,
                                                 const std::set<std::string>& editedParents,
                                                 const MergeContext& context)
{
    std::set<std::string> removed;
    for (const std::string& target : std::views::keys(getMemberMap(versions.remover, "overrides"))) {
        if (findOverride(versions.remover, target, "removed") && !findOverride(versions.editor, target, "removed") &&
            !findOverride(versions.base, target, "removed"))
            removed.insert(target);
    }
    const Value* source = findKey(versions.editor, "prefab");
    if (removed.empty() || !source) return {};

    const auto findParent = [&](const std::string& target) -> std::optional<std::string> {
        const Value* baseParent = findOverride(versions.base, target, "parent");
        const Value* parent = findOverride(versions.editor, target, "parent");
        if (isSame(parent, baseParent)) parent = findOverride(versions.remover, target, "parent");
        if (parent) return std::string{getTargetId(parent->as<std::string>())};
        if (context.findParentTarget) return context.findParentTarget(source->as<std::string>(), target);
        return target.contains('/') ? target.substr(0, target.rfind('/')) : std::string{rootTarget};
    };
    std::set<std::string> conflicting;
    const auto visitAncestors = [&](std::optional<std::string> target) {
        for (std::size_t depth = 0; target && *target != rootTarget && depth < limits::treeDepth; ++depth) {
            if (removed.contains(*target)) conflicting.insert(*target);
            target = findParent(*target);
        }
        return target.has_value();
    };

    for (const std::string& parent : editedParents)
        if (!visitAncestors(parent)) return {removed.begin(), removed.end()};
    for (const auto& [target, overrides] : getMemberMap(versions.editor, "overrides")) {
        const auto isSameIn = [&](const ValueMap& version) {
            return isSame(&overrides, findKey(getMemberMap(version, "overrides"), target));
        };
        if (target != rootTarget && !isSameIn(versions.base) && !isSameIn(versions.remover) &&
            !findOverride(versions.editor, target, "removed"))
            visitAncestors(findParent(target));
    }
    return {conflicting.begin(), conflicting.end()};
}

} // namespace diorama
