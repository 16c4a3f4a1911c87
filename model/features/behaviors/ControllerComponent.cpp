#include "model/features/behaviors/ControllerComponent.h"

#include "model/math/Rotation.h"
#include "model/scene/Node.h"

namespace diorama {

const ComponentType& ControllerComponent::staticType()
{
    using enum ValueKind;
    using C = ControllerComponent;
    static const ComponentType type = defineBehavior(
        "controller", TranslatableString::tr("Controller"),
        {
            describe("speed", TranslatableString::tr("Speed"), {Float, 0}, &C::speed).withStep(0.05),
            describe("turnSpeed", TranslatableString::tr("Turn speed"), {Float, 0}, &C::turnDegreesPerSecond)
                .withStep(1),
            describe("mouseSpeed", TranslatableString::tr("Mouse speed"), {Float, 0}, &C::degreesPerPixel),
        });
    return type;
}

void ControllerComponent::onKeyboardEvent(KeyboardEvent& event)
{
    if (event.pressed)
        m_keys.insert(event.key);
    else
        m_keys.erase(event.key);
}

void ControllerComponent::onMouseEvent(MouseEvent& event)
{
    if (event.kind == MouseEvent::Kind::Move && !m_buttons.empty()) m_dragPixels += event.delta.x;
    if (event.kind != MouseEvent::Kind::Button) return;
    if (event.pressed)
        m_buttons.insert(event.button);
    else
        m_buttons.erase(event.button);
}

void ControllerComponent::onGamepadEvent(GamepadEvent& event)
{
    constexpr float deadZone = 0.15F;
    if (event.kind == GamepadEvent::Kind::Connection) m_sticks.erase(event.gamepad);
    if (event.kind != GamepadEvent::Kind::Axis || event.axis > GamepadEvent::Axis::RightX) return;
    m_sticks.try_emplace(event.gamepad, 0).first->second[static_cast<int>(event.axis)] =
        std::abs(event.value) < deadZone ? 0 : event.value;
}

void ControllerComponent::onUpdate(float seconds)
{
    const auto getKeyAxis = [this](Key positive, Key negative) {
        return static_cast<float>(m_keys.count(positive)) - static_cast<float>(m_keys.count(negative));
    };
    glm::vec3 input{getKeyAxis(Key{'D'}, Key{'A'}), getKeyAxis(Key{'W'}, Key{'S'}) + getKeyAxis(Key::Up, Key::Down),
                    getKeyAxis(Key::Right, Key::Left)};
    for (const auto& [gamepad, sticks] : m_sticks)
        input += sticks;
    const float yawDegrees = std::clamp(input.z, -1.0F, 1.0F) * turnDegreesPerSecond * seconds +
                             std::exchange(m_dragPixels, 0.0F) * degreesPerPixel;
    if (input == glm::vec3{0} && yawDegrees == 0) return;

    Transform transform = owner()->transform();
    transform.rotationDegrees.y = std::remainder(transform.rotationDegrees.y - yawDegrees, 360.0F);
    const glm::vec3 direction{input.x, 0, -input.y};
    transform.position += glm::mat3{createRotationMatrix({0, transform.rotationDegrees.y, 0})} * direction /
                          std::max(glm::length(direction), 1.0F) * speed * seconds;
    owner()->setTransform(transform);
}

} // namespace diorama
