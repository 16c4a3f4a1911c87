#include "model/features/behaviors/TweenComponent.h"

#include "model/scene/Node.h"
#include "model/scene/PropertyPath.h"

namespace diorama {

namespace {

Result<Value> acceptNumbers(const Value& value)
{
    static const ValueType numbers{.kind = ValueKind::List,
                                   .element = std::make_shared<ValueType>(ValueType{ValueKind::Float})};
    return numbers.accept(value.number() ? Value{ValueList(1, value)} : value);
}

/// Elements that `list` omits come from `defaults`.
glm::vec4 toElements(const ValueList& list, glm::vec4 defaults)
{
    if (list.size() == 1) return glm::vec4{list.front().as<float>()};
    for (std::size_t i = 0; i < std::min<std::size_t>(list.size(), 4); ++i)
        defaults[static_cast<int>(i)] = list[i].as<float>();
    return defaults;
}

} // namespace

const ComponentType& TweenComponent::staticType()
{
    using enum ValueKind;
    using T = TweenComponent;
    const ValueType numbers{
        .kind = List, .element = std::make_shared<ValueType>(ValueType{Float}), .refine = acceptNumbers};
    static const ComponentType type = defineBehavior(
        "tween", TranslatableString::tr("Tween"),
        {
            describe("property", TranslatableString::tr("Property"), {String}, &T::property).withSavedDefault(),
            describe("from", TranslatableString::tr("From"), numbers, &T::from),
            describe("to", TranslatableString::tr("To"), numbers, &T::to).withSavedDefault(),
            describe("duration", TranslatableString::tr("Duration"), {Float, 1e-3}, &T::duration),
            describe("delay", TranslatableString::tr("Delay"), {Float, 0}, &T::delay),
            describe("ease", TranslatableString::tr("Ease"),
                     {.kind = Enum,
                      .choices = {{"linear", TranslatableString::tr("Linear")},
                                  {"smooth", TranslatableString::tr("Smooth")},
                                  {"in", TranslatableString::tr("In")},
                                  {"out", TranslatableString::tr("Out")}}},
                     &T::ease),
            describe("repeat", TranslatableString::tr("Repeat"),
                     {.kind = Enum,
                      .choices = {{"once", TranslatableString::tr("Once")},
                                  {"loop", TranslatableString::tr("Loop")},
                                  {"pingPong", TranslatableString::tr("Back and forth")}}},
                     &T::repeat),
        });
    return type;
}

Result<> TweenComponent::check() const
{
    const Result<PropertyAddress> address = locateProperty(*owner(), property);
    if (!address) return address.error();
    const Value value = address->getEffectiveValue();
    if (!value.number() && value.elements().empty())
        return Error{TranslatableString::tr("\"%1\" is not a number, a vector or a colour").arg(property)};
    return {};
}

double TweenComponent::computeBlendFactor() const
{
    const double cycles = (m_elapsed - delay) / duration;
    double t = std::min(cycles, 1.0);
    if (repeat == Repeat::Loop) t = std::fmod(cycles, 1);
    if (repeat == Repeat::PingPong) t = 1 - std::abs(1 - std::fmod(cycles, 2));
    const std::array eased{t, t * t * (3 - 2 * t), t * t, t * (2 - t)};
    return eased[static_cast<std::size_t>(ease)];
}

void TweenComponent::onUpdate(float seconds)
{
    const bool finished = repeat == Repeat::Once && m_elapsed >= double{delay} + duration;
    m_elapsed += seconds;
    if (finished || m_elapsed < delay || !check()) return;
    const PropertyAddress address = locateProperty(*owner(), property).value();
    Value value = address.getEffectiveValue();
    if (!m_initial) m_initial = acceptFloats(value, 1, 4, glm::vec4{0}).value();
    const glm::vec4 current = glm::mix(toElements(from, *m_initial), toElements(to, *m_initial), computeBlendFactor());
    const ValueType& type = address.type();
    if (value.number())
        value =
            std::clamp<double>(type.kind == ValueKind::Integer ? std::round(current.x) : current.x, type.min, type.max);
    std::copy_n(&current.x, value.elements().size(), value.elements().begin());
    if (const Result<Value> accepted = address.accept(value)) address.set(*owner(), accepted.value());
}

} // namespace diorama
