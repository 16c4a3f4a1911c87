#include "editor/workspace/AssetPathRemapper.h"

namespace diorama {

void AssetPathRemapper::setReferenceRoot(const Path& root)
{
    if (std::exchange(m_referenceRoot, root) != root) m_toReference = getReferencePath(m_to, root);
}

std::optional<Path> AssetPathRemapper::findRelativePath(const Path& file) const
{
    // An ancestor matches if `file` is a symbolic link in a moved directory whose target is elsewhere.
    for (Path ancestor = file; ancestor.has_relative_path(); ancestor = ancestor.parent_path()) {
        if (const Path real = getRealPath(ancestor); isWithin(real, m_from))
            return replacePathPrefix(file, ancestor, real).lexically_relative(m_from);
    }
    return std::nullopt;
}

bool AssetPathRemapper::rewriteAsset(AssetRef& ref)
{
    if (ref.empty() || ref.isBuiltin()) return false;
    const auto [entry, isNew] = m_relativePaths.try_emplace(ref.symbol());
    if (isNew) entry->second = findRelativePath(ref.file());
    if (entry->second) ref = ref.withFile(*entry->second == "." ? m_toReference : m_toReference / *entry->second);
    return entry->second.has_value();
}

std::unique_ptr<Component> AssetPathRemapper::rewriteComponent(const Component& component)
{
    std::unique_ptr<Component> copy;
    const auto getCopy = [&]() -> Component& {
        if (!copy) copy = component.clone();
        return *copy;
    };
    for (const Property& property : component.type().properties) {
        if (!property.type.containsKind(ValueKind::Asset)) continue;
        if (Value value = property.get(component); rewriteValue(value)) property.set(getCopy(), value);
    }
    for (const auto& [key, storedValue] : component.unknownKeys())
        if (Value value = storedValue; rewriteValue(value)) getCopy().setUnknownKey(key, std::move(value));
    return copy;
}

} // namespace diorama
