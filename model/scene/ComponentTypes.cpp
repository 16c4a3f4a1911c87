#include "model/scene/ComponentTypes.h"

#include "model/core/Spelling.h"
#include "model/scene/DataComponent.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

ComponentTypes::ComponentTypes() : m_listed{getModelRegistry().componentTypes} {}

void ComponentTypes::add(std::shared_ptr<const ComponentType> type)
{
    std::erase_if(m_listed, [&](const ComponentType* existing) { return existing->name == type->name; });
    m_listed.push_back(type.get());
    m_added.push_back(std::move(type));
}

void ComponentTypes::removeShadowedTypes(const ComponentTypes& other)
{
    std::erase_if(m_listed, [&](const ComponentType* type) { return other.find(type->name.str()) != type; });
}

const ComponentType* ComponentTypes::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(m_listed, [&](const ComponentType* type) { return type->name.str() == name; });
    return found == m_listed.end() ? nullptr : *found;
}

const ComponentType& ComponentTypes::findOrCreatePlaceholderType(std::string_view name) const
{
    if (const ComponentType* type = find(name)) return *type;
    for (const auto& type : m_added)
        if (std::ranges::count(type->formerNames, name) > 0) return *type;
    const std::scoped_lock lock{m_placeholdersMutex};
    auto found = m_placeholders.find(name);
    if (found == m_placeholders.end()) {
        const auto type = DataComponent::createType(name, {});
        type->isPlaceholder = true;
        for (const ComponentType* declared : m_listed)
            if (isMisspelling(name, declared->name.str())) type->similarType = declared->name;
        found = m_placeholders.emplace(name, type).first;
    }
    return *found->second;
}

} // namespace diorama
