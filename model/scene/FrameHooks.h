#pragma once

#include "model/scene/Events.h"

namespace diorama {

/// What game code overrides, in a subclass of Node or of Component. Any of these may edit the tree.
class FrameHooks {
public:
    virtual ~FrameHooks() = default;

    virtual void onUpdate(float /*seconds*/) {}
    /// Called after every update, when world matrices and cameras are final.
    virtual void onRenderState(const RenderContext& /*context*/) {}
    virtual void onKeyboardEvent(KeyboardEvent& /*event*/) {}
    virtual void onMouseEvent(MouseEvent& /*event*/) {}
    virtual void onGamepadEvent(GamepadEvent& /*event*/) {}
};

} // namespace diorama
