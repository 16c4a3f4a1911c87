#pragma once

#include "model/scene/Events.h"
#include "model/scene/System.h"

#include <functional>
#include <map>
#include <memory>

namespace diorama {

/// The gamepads that SDL detects, including hot-plugged ones. There are none if SDL fails to initialize.
class Gamepads final : public System {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads() override;

    /// Passes the events since the last call to `receive`; on the first call, a connection event for each gamepad.
    void poll(const std::function<void(const GamepadEvent&)>& receive);

    /// Sends the events to `scene` in the Input phase.
    void runPhase(Scene& scene, FramePhase phase, float seconds) override;

private:
    std::map<int, std::shared_ptr<void>> m_controllers;
    bool m_initialized = false;
};

} // namespace diorama
