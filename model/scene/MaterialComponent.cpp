#include "model/scene/MaterialComponent.h"

#include "model/assets/BuiltinMeshes.h"
#include "model/math/Color.h"
#include "model/scene/Scene.h"

namespace diorama {

namespace {

template <class T>
Property describeMaterialOverride(const char* key, TranslatableString label, ValueType type,
                                  std::optional<T> MaterialOverrides::* field, Value (*fallback)(const PropertyOwner&))
{
    type.optional = true;
    const std::vector<Choice> choices = type.choices;
    return {.key = key,
            .label = label,
            .type = std::move(type),
            .get =
                [=](const PropertyOwner& owner) {
                    const std::optional<T>& value =
                        static_cast<const MaterialOverrideComponent&>(owner).material().*field;
                    if constexpr (std::is_enum_v<T>)
                        return value ? Value{choices[std::to_underlying(*value)].value} : Value{};
                    else
                        return value ? Value{*value} : Value{};
                },
            .set =
                [=](PropertyOwner& owner, const Value& value) {
                    auto& component = static_cast<MaterialOverrideComponent&>(owner);
                    MaterialOverrides overrides = component.material();
                    if (value.isNull())
                        overrides.*field = std::nullopt;
                    else if constexpr (std::is_enum_v<T>)
                        overrides.*field = static_cast<T>(
                            std::ranges::find(choices, value.as<std::string>(), &Choice::value) - choices.begin());
                    else
                        overrides.*field = value.as<T>();
                    component.setMaterial(overrides);
                },
            .hasDefaultValue =
                [field](const PropertyOwner& owner) {
                    return !(static_cast<const MaterialOverrideComponent&>(owner).material().*field);
                },
            .fallback = fallback,
            .step = 0.005};
}

} // namespace

const MaterialOverrides& MaterialOverrideComponent::material() const
{
    static const MaterialOverrides none;
    return m_material ? *m_material : none;
}

void MaterialOverrideComponent::setMaterial(const MaterialOverrides& overrides)
{
    m_material = overrides == MaterialOverrides{} ? nullptr : std::make_shared<MaterialOverrides>(overrides);
    markChanged();
}

std::vector<Property> MaterialOverrideComponent::materialProperties()
{
    using enum ValueKind;
    using Owner = const PropertyOwner&;
    static constexpr auto getOverrides = [](Owner owner) {
        const auto& component = static_cast<const MaterialOverrideComponent&>(owner);
        return component.material().resolved(component.assets());
    };
    static constexpr auto getBaseMaterial = [](Owner owner) -> const Material& {
        return static_cast<const MaterialOverrideComponent&>(owner).baseMaterial();
    };
    const ValueType image{.kind = Asset, .assetKind = AssetKind::Image};
    return {
        describeMaterialOverride("color", TranslatableString::tr("Colour"), {Color}, &MaterialOverrides::color,
                                 [](Owner o) -> Value {
                                     return getOverrides(o).color.value_or(
                                         getOverrides(o).texture ? glm::vec4{1} : toSrgb(getBaseMaterial(o).baseColor));
                                 }),
        describeMaterialOverride("texture", TranslatableString::tr("Texture"), image, &MaterialOverrides::texture,
                                 nullptr),
        describeMaterialOverride("normalMap", TranslatableString::tr("Normal map"), image,
                                 &MaterialOverrides::normalMap, nullptr)
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride("tiling", TranslatableString::tr("Tiling"), {Vec2}, &MaterialOverrides::tiling,
                                 [](Owner o) -> Value { return getOverrides(o).tiling.value_or(glm::vec2{1}); })
            .withStep(0.02)
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride(
            "metallic", TranslatableString::tr("Metallic"), {Float, 0, 1}, &MaterialOverrides::metallic,
            [](Owner o) -> Value { return getOverrides(o).metallic.value_or(getBaseMaterial(o).metallic); }),
        describeMaterialOverride(
            "roughness", TranslatableString::tr("Roughness"), {Float, 0, 1}, &MaterialOverrides::roughness,
            [](Owner o) -> Value { return getOverrides(o).roughness.value_or(getBaseMaterial(o).roughness); }),
        describeMaterialOverride("emissive", TranslatableString::tr("Emission"), {Color}, &MaterialOverrides::emissive,
                                 [](Owner o) -> Value {
                                     return getOverrides(o).emissive.value_or(toSrgb({getBaseMaterial(o).emissive, 1}));
                                 }),
        describeMaterialOverride(
            "doubleSided", TranslatableString::tr("Double-sided"), {Bool}, &MaterialOverrides::doubleSided,
            [](Owner o) -> Value { return getOverrides(o).doubleSided.value_or(getBaseMaterial(o).doubleSided); })
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride(
            "unlit", TranslatableString::tr("Unlit"), {Bool}, &MaterialOverrides::unlit,
            [](Owner o) -> Value { return getOverrides(o).unlit.value_or(getBaseMaterial(o).unlit); })
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride("alphaMode", TranslatableString::tr("Alpha mode"),
                                 {.kind = Enum,
                                  .choices = {{"auto", TranslatableString::tr("Auto")},
                                              {"opaque", TranslatableString::tr("Opaque")},
                                              {"mask", TranslatableString::tr("Alpha clip")},
                                              {"blend", TranslatableString::tr("Alpha blend")}}},
                                 &MaterialOverrides::alphaMode,
                                 [](Owner o) -> Value {
                                     constexpr std::array names{"auto", "opaque", "mask", "blend"};
                                     const AlphaMode inherited = getBaseMaterial(o).alphaMode;
                                     const std::size_t inheritedIndex =
                                         inherited == AlphaMode::Opaque ? 0 : std::to_underlying(inherited) + 1U;
                                     const std::optional<MaterialOverrides::Alpha> mode = getOverrides(o).alphaMode;
                                     return std::string{names[mode ? std::to_underlying(*mode) : inheritedIndex]};
                                 })
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride(
            "alphaCutoff", TranslatableString::tr("Alpha cutoff"), {Float, 0, 1}, &MaterialOverrides::alphaCutoff,
            [](Owner o) -> Value { return getOverrides(o).alphaCutoff.value_or(getBaseMaterial(o).alphaCutoff); })
            .withVisibility(PropertyVisibility::Advanced),
        describeMaterialOverride(
            "filter", TranslatableString::tr("Filter"),
            {.kind = Enum,
             .choices = {{"linear", TranslatableString::tr("Linear")}, {"nearest", TranslatableString::tr("Nearest")}}},
            &MaterialOverrides::filter,
            [](Owner o) -> Value {
                const std::optional<MaterialOverrides::Filter> filter = getOverrides(o).filter;
                const bool isNearest =
                    filter ? filter == MaterialOverrides::Filter::Nearest
                           : getBaseMaterial(o).maps[Material::BaseColorMap].sampler.magFilter == Sampler::nearest;
                return std::string{isNearest ? "nearest" : "linear"};
            })
            .withVisibility(PropertyVisibility::Advanced),
    };
}

const ComponentType& MaterialComponent::staticType()
{
    static const ComponentType type =
        defineBuiltin("material", TranslatableString::tr("Material"), materialProperties());
    return type;
}

std::vector<Property> MaterialOverrideComponent::materialAssetProperties()
{
    std::vector<Property> properties = materialProperties();
    properties.insert(properties.begin(),
                      describe<MaterialComponent, MaterialOverrideComponent>(
                          "material", TranslatableString::tr("Material"),
                          {.kind = ValueKind::Asset, .assetKind = AssetKind::Material},
                          [](const MaterialOverrideComponent& component) { return component.material().asset; },
                          [](MaterialOverrideComponent& component, AssetRef asset) {
                              MaterialOverrides overrides = component.material();
                              overrides.asset = asset;
                              component.setMaterial(overrides);
                          }));
    return properties;
}

const Material& MaterialOverrideComponent::baseMaterial() const
{
    return builtinMeshes().front().mesh->primitives.front().materialOrDefault();
}

} // namespace diorama
