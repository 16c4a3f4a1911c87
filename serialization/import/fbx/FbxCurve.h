#pragma once

#include "serialization/import/fbx/FbxElement.h"

#include <span>

namespace diorama {

/// An animation curve with constant, linear or cubic segments. Times are in seconds.
class FbxCurve {
public:
    FbxCurve(const FbxElement& element, double ticksPerSecond);

    [[nodiscard]] bool empty() const { return m_keys.empty(); }
    [[nodiscard]] bool isConstant() const;
    /// Holds the first and the last value. The curve must not be empty.
    [[nodiscard]] double evaluate(double time) const;
    /// Appends the time of each key, and one just beside each discontinuity.
    void collectKeyTimes(std::vector<double>& times) const;

private:
    /// Slopes and weights describe the segment that starts at the key.
    struct Key {
        double time;
        double value;
        std::uint32_t flags;
        double startSlope = 0;
        double endSlope = 0;
        double startWeight = 1.0 / 3;
        double endWeight = 1.0 / 3;
    };

    [[nodiscard]] double computeAutoSlope(std::size_t index) const;

    std::vector<Key> m_keys;
};

} // namespace diorama
