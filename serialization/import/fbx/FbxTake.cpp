#include "serialization/import/fbx/FbxTake.h"

#include "model/core/Result.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

constexpr std::array<std::string_view, 3> transformProperties{"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};

} // namespace

FbxTake::FbxTake(const FbxDocument& document, const FbxObject& stack) : m_name{stack.name}
{
    for (const auto& [index, layer] : std::views::enumerate(stack.listChildren("AnimationLayer")))
        if (layer->getNumber("Mute") == 0) addLayer(document, *layer, index == 0);
    if (m_times.empty()) return;
    double start = stack.getNumber("LocalStart") / document.getTicksPerSecond();
    double stop = stack.getNumber("LocalStop") / document.getTicksPerSecond();
    if (stop <= start) std::tie(start, stop) = std::pair{std::ranges::min(m_times), std::ranges::max(m_times)};
    constexpr std::size_t maxFrameCount = 1'000'000;
    const double frameRate = document.getFrameRate();
    if ((stop - start) * frameRate > maxFrameCount)
        throw Error{TranslatableString::tr("the animation \"%1\" is longer than the limit of %2 frames")
                        .arg(m_name, maxFrameCount)};
    std::erase_if(m_times, [&](double time) { return time < start || time > stop; });
    for (int frame = 0; frame < (stop - start) * frameRate; ++frame)
        m_times.push_back(start + frame / frameRate);
    m_times.push_back(stop);
    std::ranges::sort(m_times);
    // Of times that a float cannot tell apart, the last is kept, which is at or after a step.
    std::ranges::reverse(m_times);
    const auto isSameTime = [&](double later, double earlier) {
        return later - earlier < std::max(2e-5, (later - start) * 1e-6);
    };
    m_times.erase(std::ranges::unique(m_times, isSameTime).begin(), m_times.end());
    std::ranges::reverse(m_times);
}

void FbxTake::addLayer(const FbxDocument& document, const FbxObject& layer, bool isBase)
{
    for (const FbxObject* curveNode : layer.listChildren("AnimationCurveNode")) {
        LayerCurves curves{.weight = isBase ? 1 : layer.getNumber("Weight", 100) / 100,
                           .isAdditive = !isBase && layer.getInteger("BlendMode") == 0};
        for (const auto& [object, channel] : curveNode->children) {
            FbxCurve curve{*object->element, document.getTicksPerSecond()};
            if (curve.empty()) continue;
            curve.collectKeyTimes(m_times);
            curves.axes[channel == "d|Y" ? 1 : (channel == "d|Z" ? 2 : 0)] = std::move(curve);
        }
        for (const auto& [object, property] : curveNode->parents)
            if (!property.empty() && (curves.axes[0] || curves.axes[1] || curves.axes[2]))
                m_curves[{object, property}].push_back(curves);
        // Curves mostly share their times.
        if (m_times.size() < 100'000) continue;
        std::ranges::sort(m_times);
        m_times.erase(std::ranges::unique(m_times).begin(), m_times.end());
    }
}

bool FbxTake::animatesTransform(const FbxObject& model) const
{
    return std::ranges::any_of(transformProperties,
                               [&](std::string_view property) { return animatesProperty(model, property); });
}

std::vector<glm::dvec3> FbxTake::sampleProperty(const FbxObject& object, std::string_view property,
                                                const glm::dvec3& restValue) const
{
    std::vector<glm::dvec3> values(m_times.size(), restValue);
    const auto found = m_curves.find({&object, property});
    if (found == m_curves.end()) return values;
    for (const LayerCurves& layer : found->second) {
        for (int axis = 0; const std::optional<FbxCurve>& curve : layer.axes) {
            for (std::size_t index = 0; curve && index < values.size(); ++index) {
                double& value = values[index][axis];
                const double sample = curve->evaluate(m_times[index]);
                const double sum = property == "Lcl Scaling" ? value * sample : value + sample;
                value = std::lerp(value, layer.isAdditive ? sum : sample, layer.weight);
            }
            ++axis;
        }
    }
    return values;
}

std::set<std::string> FbxTake::listOtherProperties() const
{
    std::set<std::string> properties;
    const auto changes = [](const std::optional<FbxCurve>& curve) { return curve && !curve->isConstant(); };
    for (const auto& [target, layers] : m_curves) {
        const bool isSupported = target.first->type == "Model"
                                     ? std::ranges::contains(transformProperties, target.second)
                                     : target.second == "DeformPercent" ||
                                           target.first->type == "Geometry"; // which repeats its blend shapes' curves
        if (!isSupported &&
            std::ranges::any_of(layers | std::views::transform(&LayerCurves::axes) | std::views::join, changes))
            properties.emplace(target.second);
    }
    return properties;
}

} // namespace diorama
