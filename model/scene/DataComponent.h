#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// A component whose type is described by data: by a project, or not at all, in which case its keys are unknown keys.
class DataComponent final : public Component {
public:
    /// A type with the given fields, of which only key, type and default need to be filled in.
    [[nodiscard]] static std::shared_ptr<ComponentType> createType(std::string_view name, std::vector<Property> fields);

    DataComponent(std::shared_ptr<const ComponentType> type, ValueList values)
        : m_type{std::move(type)}, m_values(std::move(values))
    {
    }

    [[nodiscard]] const ComponentType& type() const override { return *m_type; }
    [[nodiscard]] std::unique_ptr<Component> clone() const override { return std::make_unique<DataComponent>(*this); }

private:
    std::shared_ptr<const ComponentType> m_type;
    ValueList m_values;
};

} // namespace diorama
