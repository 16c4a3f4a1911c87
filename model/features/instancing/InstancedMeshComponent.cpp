#include "model/features/instancing/InstancedMeshComponent.h"

#include "model/scene/ModelRegistry.h"

namespace diorama {
namespace {

Property describeInstanceArray(std::string key, TranslatableString label, ValueKind elementKind,
                               const Value& elementDefault, TypedArray InstanceArrays::* array)
{
    Property property = describe<InstancedMeshComponent>(
        std::move(key), label, ValueType::createTypedArray(elementKind),
        [array](const InstancedMeshComponent& component) { return component.instances().*array; },
        [array](InstancedMeshComponent& component, const TypedArray& value) {
            InstanceArrays arrays = component.instances();
            arrays.*array = value;
            component.setInstances(std::move(arrays));
        });
    property.mergePolicy = {"positions", elementDefault};
    return std::move(property).withVisibility(PropertyVisibility::Advanced);
}

} // namespace

const ComponentType& InstancedMeshComponent::staticType()
{
    static const ComponentType type = [] {
        using enum ValueKind;
        std::vector<Property> properties = meshProperties();
        properties.append_range(std::array{
            describeInstanceArray("positions", TranslatableString::tr("Positions"), Vec3, glm::vec3{0},
                                  &InstanceArrays::positions),
            describeInstanceArray("rotations", TranslatableString::tr("Rotations"), Vec3, glm::vec3{0},
                                  &InstanceArrays::rotationsDegrees),
            describeInstanceArray("scales", TranslatableString::tr("Scales"), Vec3, glm::vec3{1},
                                  &InstanceArrays::scales),
            describeInstanceArray("colors", TranslatableString::tr("Colours"), Color, glm::vec4{1},
                                  &InstanceArrays::colors),
        });
        return defineBuiltin("instancedMesh", TranslatableString::tr("Instanced mesh"), std::move(properties),
                             {.icon = "scatter"});
    }();
    return type;
}

void InstancedMeshComponent::setInstances(InstanceArrays arrays)
{
    m_arrays = std::move(arrays);
    m_indexedMesh.reset();
    m_placements.reset();
    invalidateBounds();
}

const InstanceSet& InstancedMeshComponent::getInstanceSet() const
{
    if (std::exchange(m_indexedMesh, mesh()) != mesh())
        m_instanceSet = std::make_shared<InstanceSet>(m_arrays, mesh()->bounds, m_instanceSet.get());
    return *m_instanceSet;
}

std::span<const MeshInstance> InstancedMeshComponent::placements() const
{
    if (!m_placements) {
        auto placements = std::make_shared<std::vector<MeshInstance>>();
        for (const auto& block : getInstanceSet().blocks())
            placements->append_range(block->instances);
        m_placements = std::move(placements);
    }
    return *m_placements;
}

void InstancedMeshComponent::collectDrawItems(DrawItemSink& sink) const
{
    sink.addDrawItem({mesh(), source(), findMaterialOverrides(), &getInstanceSet(), castsShadows()});
}

void registerInstancingModel(ModelRegistry& registry) { registry.addComponents<InstancedMeshComponent>(); }

} // namespace diorama
