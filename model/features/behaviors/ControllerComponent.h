#pragma once

#include "model/scene/Component.h"

#include <map>
#include <set>

namespace diorama {

/// Moves its node in its parent's XZ plane, with -Z forward, and rotates it about Y. W, A, S, D and the left stick
/// move; the arrow keys move forward or back and rotate; a mouse drag and the right stick rotate.
class ControllerComponent final : public ComponentOf<ControllerComponent> {
public:
    static const ComponentType& staticType();

    void onUpdate(float seconds) override;
    void onKeyboardEvent(KeyboardEvent& event) override;
    void onMouseEvent(MouseEvent& event) override;
    void onGamepadEvent(GamepadEvent& event) override;

    float speed = 5;
    float turnDegreesPerSecond = 150;
    float degreesPerPixel = 0.25F;

private:
    std::set<Key> m_keys;
    std::set<MouseEvent::Button> m_buttons;
    std::map<int, glm::vec3> m_sticks; ///< by gamepad: right, forward and yaw
    float m_dragPixels = 0;
};

} // namespace diorama
