#include "model/scene/NodeProperties.h"

#include "model/scene/Node.h"

#include <algorithm>

namespace diorama {
namespace {

template <class T>
Property describeTransformPart(std::string key, TranslatableString label, ValueType type, T Transform::* part)
{
    return describe<Node>(
        std::move(key), label, std::move(type), [part](const Node& node) { return node.transform().*part; },
        [part](Node& node, const T& value) {
            Transform transform = node.transform();
            transform.*part = value;
            node.setTransform(transform);
        });
}

Result<Value> acceptSkew(const Value& value)
{
    const Result<glm::vec4> input = acceptFloats(value, 1, 4, glm::vec4{0});
    if (!input) return input.error();
    glm::vec4 skew = input.value();
    const auto* list = value.getIf<ValueList>();
    if (value.number() || (list && list->size() == 1)) skew.y = skew.x;
    if (!isValidSkew(skew))
        return Error{TranslatableString::tr(
            "the skew matrix would be singular; no angle may be 90°, and x and y may not add up to 90°")};
    return skew;
}

Result<Value> acceptMatrix(const Value& value)
{
    static const ValueType floats{.kind = ValueKind::List,
                                  .element = std::make_shared<ValueType>(ValueType{ValueKind::Float})};
    const auto* list = value.getIf<ValueList>();
    if (!list || list->size() != 12) return Error{TranslatableString::tr("expected a list of %1 numbers").arg(12)};
    return floats.accept(value);
}

Value getFrozenWorld(const Node& node)
{
    const std::optional<glm::mat4x3> matrix = node.frozenWorld();
    if (!matrix) return {};
    const float* first = &(*matrix)[0].x;
    return ValueList(first, first + 12);
}

void setFrozenWorld(Node& node, const Value& value)
{
    std::optional<glm::mat4x3> matrix;
    if (const auto* list = value.getIf<ValueList>())
        std::ranges::transform(*list, &matrix.emplace()[0].x, [](const Value& item) { return item.as<float>(); });
    node.setFrozen(!node.transformAutoUpdate(), matrix);
}

} // namespace

std::span<const Property> nodeProperties()
{
    using enum ValueKind;
    constexpr auto advanced = PropertyVisibility::Advanced;
    static const std::vector<Property> properties{
        describe<Node>("name", TranslatableString::tr("Name"), {String}, &Node::name, &Node::setName),
        describeTransformPart("position", TranslatableString::tr("Position"), {Vec3}, &Transform::position),
        describeTransformPart("rotation", TranslatableString::tr("Rotation"), {Vec3}, &Transform::rotationDegrees)
            .withStep(0.5),
        describeTransformPart("scale", TranslatableString::tr("Scale"), {Vec3}, &Transform::scale),
        describeTransformPart("skew", TranslatableString::tr("Skew"), {.kind = Vec4, .refine = acceptSkew},
                              &Transform::skewDegrees)
            .withStep(0.2)
            .withVisibility(advanced),
        describeTransformPart("origin", TranslatableString::tr("Origin"), {Vec3}, &Transform::origin)
            .withVisibility(advanced),
        describe<Node>("up", TranslatableString::tr("Up"), {Vec3}, &Node::up, &Node::setUp).withVisibility(advanced),
        describe<Node>("inherit", TranslatableString::tr("Inherit"),
                       {.kind = Enum,
                        .choices = {{"full", TranslatableString::tr("Whole transform")},
                                    {"position", TranslatableString::tr("Position only")}}},
                       &Node::inherit, &Node::setInherit)
            .withVisibility(advanced),
        describe<Node>("transformAutoUpdate", TranslatableString::tr("Auto update"), {Bool}, &Node::transformAutoUpdate,
                       [](Node& node, bool on) { node.setFrozen(!on, node.frozenWorld()); })
            .withVisibility(advanced),
        describe<Node>("frozenWorld", TranslatableString::tr("Frozen world matrix"),
                       {.kind = List, .optional = true, .refine = acceptMatrix}, getFrozenWorld, setFrozenWorld)
            .withVisibility(PropertyVisibility::Hidden),
        describe<Node>("enabled", TranslatableString::tr("Enabled"), {Bool}, &Node::enabled, &Node::setEnabled),
        describe<Node>("visible", TranslatableString::tr("Visible"), {Bool}, &Node::visible, &Node::setVisible),
        describe<Node>(
            "zIndex", TranslatableString::tr("Z index"), {.kind = Integer, .min = INT32_MIN, .max = INT32_MAX},
            [](const Node& node) { return std::int64_t{node.zIndex()}; },
            [](Node& node, std::int64_t z) { node.setZIndex(static_cast<int>(z)); })
            .withStep(0.1)
            .withVisibility(advanced),
        describe<Node>(
            "layer", TranslatableString::tr("Layer"), {String},
            [](const Node& node) -> const std::string& { return node.layer().str(); },
            [](Node& node, const std::string& name) { node.setLayer(Symbol{name}); }),
        describe<Node>("editorOnly", TranslatableString::tr("Editor only"), {Bool}, &Node::editorOnly,
                       &Node::setEditorOnly)
            .withVisibility(advanced),
    };
    return properties;
}

} // namespace diorama
