#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// Animates a number, a vector or a colour of its node, or one axis of it.
class TweenComponent final : public ComponentOf<TweenComponent> {
public:
    enum class Ease : std::uint8_t { Linear, Smooth, In, Out };
    enum class Repeat : std::uint8_t { Once, Loop, PingPong };

    static const ComponentType& staticType();

    void onUpdate(float seconds) override;
    Result<> check() const override;

    std::string property = "position.y";
    ValueList from;     ///< empty for the value at the start
    ValueList to{1.0F}; ///< a single number applies to all elements
    float duration = 1;
    float delay = 0;
    Ease ease = Ease::Smooth;
    Repeat repeat = Repeat::PingPong;

private:
    [[nodiscard]] double computeBlendFactor() const;

    double m_elapsed = 0;
    std::optional<glm::vec4> m_initial;
};

} // namespace diorama
