#include "app/core/Gamepads.h"

#include "model/scene/Scene.h"

#include <SDL.h>

namespace diorama {

Gamepads::Gamepads()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // the window is Qt's, so to SDL it never has the focus
    m_initialized = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads()
{
    m_controllers.clear();
    if (m_initialized) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll(const std::function<void(const GamepadEvent&)>& receive)
{
    using Kind = GamepadEvent::Kind;
    using Axis = GamepadEvent::Axis;
    for (SDL_Event event; m_initialized && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which);
            const int id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (pad &&
                m_controllers.emplace(id, std::shared_ptr<SDL_GameController>{pad, SDL_GameControllerClose}).second)
                receive({{}, Kind::Connection, id, true});
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_controllers.erase(event.cdevice.which) > 0) {
            receive({{}, Kind::Connection, event.cdevice.which, false});
        } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
                   event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            receive({{},
                     Kind::Button,
                     event.cbutton.which,
                     event.type == SDL_CONTROLLERBUTTONDOWN,
                     static_cast<GamepadEvent::Button>(event.cbutton.button)});
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            const auto axis = static_cast<Axis>(event.caxis.axis);
            const float value = std::max(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
            receive({{},
                     Kind::Axis,
                     event.caxis.which,
                     false,
                     {},
                     axis,
                     axis == Axis::LeftY || axis == Axis::RightY ? -value : value});
        }
    }
}

void Gamepads::runPhase(Scene& scene, FramePhase phase, float /*seconds*/)
{
    if (phase == FramePhase::Input) poll([&](const GamepadEvent& event) { scene.send(event); });
}

} // namespace diorama
