#include "model/features/rig/RigComponents.h"

#include "model/scene/Fields.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

namespace {
template <class Owner, class T> Property describeRigList(std::string key, TranslatableString label, T Owner::* member)
{
    Property property = field(std::move(key), member).withVisibility(PropertyVisibility::Advanced);
    property.label = label;
    return property;
}

ComponentType markImported(ComponentType type)
{
    type.imported = true;
    return type;
}
} // namespace

const ComponentType& SkinComponent::staticType()
{
    static const ComponentType type = markImported(
        defineBuiltin("skin", TranslatableString::tr("Skin"),
                      {describeRigList("joints", TranslatableString::tr("Joints"), &SkinComponent::joints)}));
    return type;
}

const ComponentType& AnimationComponent::staticType()
{
    static const ComponentType type = markImported(defineBuiltin(
        "animations", TranslatableString::tr("Animations"),
        {describe("source", TranslatableString::tr("Source"),
                  {.kind = ValueKind::Asset, .assetKind = AssetKind::Animations}, &AnimationComponent::source),
         describeRigList("tracks", TranslatableString::tr("Tracks"), &AnimationComponent::tracks),
         describeRigList("targets", TranslatableString::tr("Targets"), &AnimationComponent::targets)}));
    return type;
}

void registerRigModel(ModelRegistry& registry) { registry.addComponents<SkinComponent, AnimationComponent>(); }

} // namespace diorama
