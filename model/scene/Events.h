#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace diorama {

struct Event {
    bool handled = false; ///< setting it stops propagation to other handlers
};

/// A letter, a digit or another printable key is its upper-case character: `Key{'W'}`.
enum class Key : std::uint16_t {
    None = 0,
    Tab = '\t',
    Enter = '\n',
    Escape = 27,
    Space = ' ',
    Left = 256,
    Up,
    Right,
    Down,
    Shift,
    Control,
    Alt
};

struct KeyboardEvent : Event {
    Key key = Key::None;
    bool pressed = true;
};

struct MouseEvent : Event {
    enum class Kind : std::uint8_t { Move, Button, Wheel };
    enum class Button : std::uint8_t { Left, Right, Middle };

    Kind kind = Kind::Move;
    glm::vec2 position{0}; ///< in pixels from the view's bottom left
    glm::vec2 delta{0};    ///< pixels moved, or notches of the wheel
    Button button = Button::Left;
    bool pressed = false;
};

struct GamepadEvent : Event {
    enum class Kind : std::uint8_t { Connection, Button, Axis };
    enum class Button : std::uint8_t {
        A,
        B,
        X,
        Y,
        Back,
        Guide,
        Start,
        LeftStick,
        RightStick,
        LeftShoulder,
        RightShoulder,
        Up,
        Down,
        Left,
        Right
    };
    enum class Axis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

    Kind kind = Kind::Connection;
    int gamepad = 0;
    bool on = false; ///< connected, or pressed
    Button button = Button::A;
    Axis axis = Axis::LeftX;
    float value = 0; ///< from -1 to 1, with right and up positive
};

/// The view parameters of the frame that is about to be rendered.
struct RenderContext {
    glm::vec2 size{1280, 720}; ///< in pixels
    glm::mat4 view{1};
    glm::mat4 projection{1};
};

} // namespace diorama
