#include "model/scene/DataComponent.h"

namespace diorama {

std::shared_ptr<ComponentType> DataComponent::createType(std::string_view name, std::vector<Property> fields)
{
    ValueList defaults;
    for (Property& field : fields) {
        const std::size_t slot = defaults.size();
        defaults.push_back(field.defaultValue);
        field.get = [slot](const PropertyOwner& owner) {
            return static_cast<const DataComponent&>(owner).m_values[slot];
        };
        field.set = [slot](PropertyOwner& owner, const Value& value) {
            static_cast<DataComponent&>(owner).m_values[slot] = value;
        };
    }
    auto type = std::make_shared<ComponentType>(name, TranslatableString{}, std::move(fields), nullptr);
    type->passive = true;
    type->create = [self = std::weak_ptr{type}, defaults] {
        return std::make_unique<DataComponent>(self.lock(), defaults);
    };
    return type;
}

} // namespace diorama
