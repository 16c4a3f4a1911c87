#include "model/scene/Component.h"

#include "model/scene/Node.h"
#include "model/scene/Scene.h"

namespace diorama {

ComponentType::ComponentType(std::string_view typeName, TranslatableString typeLabel, std::vector<Property> fields,
                             std::function<std::unique_ptr<Component>()> factory)
    : name{typeName}, label{typeLabel}, properties{std::move(fields)}, create{std::move(factory)}
{
    hasReferences = std::ranges::any_of(
        properties, [](const Property& property) { return property.type.containsKind(ValueKind::Reference); });
    properties.push_back({
        .key = "enabled",
        .label = TranslatableString::tr("Enabled"),
        .type = {ValueKind::Bool},
        .defaultValue = true,
        .get = [](const PropertyOwner& owner) -> Value { return static_cast<const Component&>(owner).enabled(); },
        .set = [](PropertyOwner& owner,
                  const Value& value) { static_cast<Component&>(owner).setEnabled(value.as<bool>()); },
    });
}

void Component::setEnabled(bool enabled)
{
    m_enabled = enabled;
    markChanged();
}

void Component::markChanged()
{
    if (m_owner) m_owner->markChanged(Node::PropertiesChanged);
}

void Component::invalidateBounds()
{
    if (m_owner) m_owner->invalidate(Node::LocalBoundsStale);
}

AssetSource& Component::assets() const
{
    return m_owner && m_owner->scene() ? m_owner->scene()->assets() : *AssetSource::builtins();
}

} // namespace diorama
