#pragma once

#include <cstdint>

namespace diorama {

class Scene;

/// `Scene::update` runs these in order. FixedUpdate runs zero or more times, with `fixedStepSeconds`.
enum class FramePhase : std::uint8_t { Input, FixedUpdate, Update, Animation, LateUpdate };

inline constexpr float fixedStepSeconds = 1.0F / 60;

/// Per-frame work on a whole scene, such as polling devices or stepping physics. Within a phase, the scene's FrameHooks
/// run first, and then its systems in the order in which they were added.
class System {
public:
    virtual ~System() = default;
    virtual void runPhase(Scene& scene, FramePhase phase, float seconds) = 0;
};

} // namespace diorama
