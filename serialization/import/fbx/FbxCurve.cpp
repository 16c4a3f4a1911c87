#include "serialization/import/fbx/FbxCurve.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

enum KeyFlag : std::uint32_t {
    Constant = 0x2,
    Linear = 0x4,
    Cubic = 0x8,
    AutoTangent = 0x100,
    HoldsNextValue = 0x100, ///< with Constant
    TcbTangent = 0x200,
    UserTangent = 0x400,
    BrokenTangent = 0x800,
    ClampedTangent = 0x1000,
    TimeIndependent = 0x2000,
    ProgressiveClamp = 0x4000,
    WeightedStart = 0x1000000,
    WeightedEnd = 0x2000000,
};

double evaluateBezier(double first, double second, double third, double fourth, double t)
{
    const double s = 1 - t;
    return s * s * s * first + 3 * s * s * t * second + 3 * s * t * t * third + t * t * t * fourth;
}

} // namespace

FbxCurve::FbxCurve(const FbxElement& element, double ticksPerSecond)
{
    const std::vector<double> flags = element["KeyAttrFlags"].readArray();
    const std::vector<double> runLengths = element["KeyAttrRefCount"].readArray();
    const std::vector<std::uint32_t> data = element["KeyAttrDataFloat"].readFloatBits();
    // Each attribute applies to a run of keys.
    std::size_t attribute = 0;
    double runLength = 0;
    for (const auto [ticks, value] :
         std::views::zip(element["KeyTime"].readArray(), element["KeyValueFloat"].readArray())) {
        Key key{ticks / ticksPerSecond, value,
                attribute < flags.size() ? static_cast<std::uint32_t>(
                                               static_cast<std::int64_t>(std::clamp(flags[attribute], -0x1p31, 0x1p32)))
                                         : Linear};
        if (const std::size_t first = attribute * 4; first + 4 <= data.size()) {
            const auto readSlope = [&](std::size_t index) {
                return std::isfinite(std::bit_cast<float>(data[index])) ? std::bit_cast<float>(data[index]) : 0;
            };
            key.startSlope = readSlope(first);
            key.endSlope = readSlope(first + 1);
            if (key.flags & WeightedStart) key.startWeight = std::min((data[first + 2] & 0xffffU) / 9999.0, 1.0);
            if (key.flags & WeightedEnd) key.endWeight = std::min((data[first + 2] >> 16U) / 9999.0, 1.0);
        }
        if (m_keys.empty() || key.time > m_keys.back().time) m_keys.push_back(key);
        if (attribute < runLengths.size() && ++runLength >= runLengths[attribute]) {
            ++attribute;
            runLength = 0;
        }
    }
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        const std::uint32_t keyFlags = m_keys[index].flags;
        if (!(keyFlags & Cubic) || !(keyFlags & (AutoTangent | TcbTangent)) ||
            (keyFlags & (UserTangent | BrokenTangent)))
            continue;
        m_keys[index].startSlope = computeAutoSlope(index);
        if (index > 0) m_keys[index - 1].endSlope = m_keys[index].startSlope;
    }
}

double FbxCurve::computeAutoSlope(std::size_t index) const
{
    const Key& key = m_keys[index];
    const Key& previous = m_keys[index - (index > 0 ? 1 : 0)];
    const Key& next = m_keys[std::min(index + 1, m_keys.size() - 1)];
    const auto getSlope = [](const Key& from, const Key& to) {
        return &from == &to ? 0 : (to.value - from.value) / (to.time - from.time);
    };
    const double before = getSlope(previous, key);
    const double after = getSlope(key, next);
    const double slope = getSlope(previous, next);
    if (key.flags & ProgressiveClamp) // no overshoot
        return before * after <= 0
                   ? 0
                   : std::copysign(std::min({std::abs(slope), 3 * std::abs(before), 3 * std::abs(after)}), slope);
    const bool hasFlatSide = (&previous != &key && before == 0) || (&next != &key && after == 0);
    return (key.flags & ClampedTangent) && hasFlatSide ? 0 : slope;
}

bool FbxCurve::isConstant() const
{
    return std::ranges::all_of(m_keys, [this](const Key& key) { return key.value == m_keys.front().value; });
}

double FbxCurve::evaluate(double time) const
{
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    if (next == m_keys.begin()) return next->value;
    const Key& key = next[-1];
    if (next == m_keys.end() || time == key.time) return key.value;
    if (key.flags & Constant) return key.flags & HoldsNextValue ? next->value : key.value;
    const double duration = next->time - key.time;
    double t = (time - key.time) / duration;
    if (!(key.flags & Cubic)) return std::lerp(key.value, next->value, t);
    if (key.flags & (WeightedStart | WeightedEnd)) {
        const double fraction = std::exchange(t, 0.5);
        for (int bit = 2; bit < 32; ++bit)
            t += std::ldexp(evaluateBezier(0, key.startWeight, 1 - key.endWeight, 1, t) < fraction ? 1 : -1, -bit);
    }
    return evaluateBezier(key.value, key.value + key.startSlope * key.startWeight * duration,
                          next->value - key.endSlope * key.endWeight * duration, next->value, t);
}

void FbxCurve::collectKeyTimes(std::vector<double>& times) const
{
    constexpr double stepSeconds = 0.001;
    times.append_range(m_keys | std::views::transform(&Key::time));
    for (const auto& [key, next] : m_keys | std::views::pairwise)
        if ((key.flags & Constant) && key.value != next.value)
            times.push_back(key.flags & HoldsNextValue ? key.time + stepSeconds : next.time - stepSeconds);
}

} // namespace diorama
