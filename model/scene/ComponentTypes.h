#pragma once

#include "model/scene/Component.h"

#include <map>
#include <mutex>

namespace diorama {

/// The component types that a scene can use: the built-in ones, and those that a project or a game adds.
class ComponentTypes {
public:
    ComponentTypes();

    /// It shadows any type of the same name, built-in or added before.
    void add(std::shared_ptr<const ComponentType> type);
    /// Adds a game's type `T`, which derives from `ComponentOf<T>`.
    template <class T> void add() { add({std::shared_ptr<void>{}, &T::staticType()}); }
    void addTypesFrom(const ComponentTypes& other)
    {
        for (const auto& type : other.m_added)
            add(type);
    }

    /// Removes the built-in types that `other` shadows.
    void removeShadowedTypes(const ComponentTypes& other);
    /// Afterwards every type is a placeholder.
    void clear() { m_listed.clear(); }

    /// Built-in types first, then in the order added.
    [[nodiscard]] const std::vector<const ComponentType*>& all() const { return m_listed; }
    [[nodiscard]] const ComponentType* find(std::string_view name) const;

    /// The type whose current or former name is `name`, or else a placeholder type with no fields, whose components
    /// keep their data as unknown keys.
    [[nodiscard]] const ComponentType& findOrCreatePlaceholderType(std::string_view name) const;

private:
    std::vector<const ComponentType*> m_listed;
    std::vector<std::shared_ptr<const ComponentType>> m_added;
    mutable std::mutex m_placeholdersMutex;
    mutable std::map<std::string, std::shared_ptr<const ComponentType>, std::less<>> m_placeholders;
};

} // namespace diorama
