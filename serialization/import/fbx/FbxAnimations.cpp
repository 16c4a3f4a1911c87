#include "serialization/import/fbx/FbxAnimations.h"

#include "model/core/Parallel.h"
#include "model/math/Rotation.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <ranges>

namespace diorama {
namespace {

struct SampledChannel {
    const Node* node;
    const char* path;
    AttributeBuffer times;
    AttributeBuffer values;
};

class TakeSampler {
public:
    TakeSampler(const FbxTake& take, double metersPerUnit) : m_take{take}, m_metersPerUnit{metersPerUnit} {}

    std::vector<SampledChannel> sampleNodes(const FbxNodes& nodes)
    {
        for (const FbxNode& node : nodes) {
            if (node.isAnimated) sampleTransform(node);
            for (const auto& [morphedNode, channels] : node.morphedNodes)
                sampleWeights(*morphedNode, channels);
        }
        return std::move(m_channels);
    }

private:
    void sampleTransform(const FbxNode& node)
    {
        const FbxFrame& frame = node.frame;
        const auto parentScales = m_scales.find(node.parent);
        const bool followsParent =
            parentScales != m_scales.end() && frame.transform.inheritance != FbxTransform::Inheritance::Matrix;
        if (!followsParent && !m_take.animatesTransform(*node.model)) return;
        const auto translations =
            m_take.sampleProperty(*node.model, "Lcl Translation", frame.transform.translation / m_metersPerUnit);
        const auto rotations = m_take.sampleProperty(*node.model, "Lcl Rotation", frame.transform.rotation);
        const auto scales = m_take.sampleProperty(*node.model, "Lcl Scaling", frame.transform.scale);
        std::vector<FbxTransform::InheritedScales> ownScales;
        std::vector<glm::dmat4> matrices;
        std::vector<glm::dmat4> helperMatrices;
        FbxTransform transform = frame.transform;
        for (std::size_t index = 0; index < scales.size(); ++index) {
            std::tie(transform.translation, transform.rotation, transform.scale) =
                std::tuple{translations[index] * m_metersPerUnit, rotations[index], scales[index]};
            const FbxTransform::InheritedScales restScales =
                node.parent ? node.parent->frame.restPose.scales : FbxTransform::InheritedScales{};
            const FbxTransform::Pose pose =
                transform.evaluate(followsParent ? parentScales->second[index] : restScales);
            ownScales.push_back(pose.scales);
            if (node.helper) helperMatrices.push_back(frame.getOuterMatrix(pose));
            matrices.push_back(node.helper ? frame.getInnerMatrix(pose)
                                           : frame.getOuterMatrix(pose) * frame.getInnerMatrix(pose));
        }
        m_scales[&node] = std::move(ownScales);
        if (node.helper) addTransformChannels(*node.helper, helperMatrices, {});
        addTransformChannels(*node.node, matrices, scales);
    }

    /// The signs of `scaleHints`, if there are any, tell which axes mirror.
    void addTransformChannels(const Node& node, std::span<const glm::dmat4> matrices,
                              std::span<const glm::dvec3> scaleHints)
    {
        std::vector<float> translations;
        std::vector<float> rotations;
        std::vector<float> scales;
        glm::quat previous{1, 0, 0, 0};
        for (std::size_t index = 0; index < matrices.size(); ++index) {
            const glm::dmat3 linear{matrices[index]};
            glm::dvec3 signs = getSigns(scaleHints.empty() ? node.transform().scale : glm::vec3{scaleHints[index]});
            if (glm::determinant(linear) * signs.x * signs.y * signs.z < 0) signs.x = -signs.x;
            const glm::vec3 scale{signs *
                                  glm::dvec3{glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])}};
            glm::dmat3 axes = orthonormalized({linear[0] * signs.x, linear[1] * signs.y, linear[2] * signs.z});
            if (glm::determinant(axes) < 0) axes[scale.x == 0 ? 0 : (scale.y == 0 ? 1 : 2)] *= -1;
            const glm::quat rotation =
                scale == glm::vec3{0} ? previous : glm::quat{glm::normalize(glm::quat_cast(axes))};
            previous = glm::dot(rotation, previous) < 0 ? -rotation : rotation;
            const glm::vec3 translation{matrices[index][3]};
            translations.insert(translations.end(), {translation.x, translation.y, translation.z});
            rotations.insert(rotations.end(), {previous.x, previous.y, previous.z, previous.w});
            scales.insert(scales.end(), {scale.x, scale.y, scale.z});
        }
        addChannel(node, "translation", translations, 3);
        addChannel(node, "rotation", rotations, 4);
        addChannel(node, "scale", scales, 3);
    }

    void sampleWeights(const Node& node, std::span<const FbxDeformers::Channel> channels)
    {
        if (std::ranges::none_of(channels, [this](const auto& channel) {
                return m_take.animatesProperty(*channel.object, "DeformPercent");
            }))
            return;
        std::vector<std::vector<glm::dvec3>> percents;
        for (const FbxDeformers::Channel& channel : channels)
            percents.push_back(
                m_take.sampleProperty(*channel.object, "DeformPercent", glm::dvec3{channel.getRestPercent()}));
        std::vector<float> weights;
        for (std::size_t index = 0; index < m_take.times().size(); ++index)
            for (const auto& [channel, samples] : std::views::zip(channels, percents))
                channel.appendWeights(samples[index].x, weights);
        addChannel(node, "weights", weights, 1);
    }

    /// Leaves out each sample that equals both the last one kept and the next one.
    void addChannel(const Node& node, const char* path, std::span<const float> samples, std::size_t width)
    {
        if (!std::ranges::all_of(samples, [](float value) { return std::isfinite(value); }))
            throw Error{TranslatableString::tr("contains a number that is not finite")};
        const std::vector<double>& times = m_take.times();
        const std::size_t stride = samples.size() / times.size();
        SampledChannel& channel = m_channels.emplace_back(&node, path, AttributeBuffer{}, AttributeBuffer{width});
        const auto equalsLastKey = [&](std::size_t index) {
            return std::ranges::equal(
                samples.subspan(index * stride, stride), std::span{channel.values.values}.last(stride),
                [](float a, float b) { return std::abs(a - b) <= 1e-6F * std::max(std::abs(a), 0.1F); });
        };
        for (std::size_t index = 0; index < times.size(); ++index) {
            if (index > 0 && index + 1 < times.size() && equalsLastKey(index) && equalsLastKey(index + 1)) continue;
            channel.times.values.push_back(static_cast<float>(times[index] - times.front()));
            channel.values.values.append_range(samples.subspan(index * stride, stride));
        }
    }

    const FbxTake& m_take;
    double m_metersPerUnit;
    std::unordered_map<const FbxNode*, std::vector<FbxTransform::InheritedScales>> m_scales;
    std::vector<SampledChannel> m_channels;
};

} // namespace

Animations sampleFbxAnimations(const FbxDocument& document, std::span<const FbxTake> takes, const FbxNodes& nodes,
                               ModelBuilder& builder)
{
    std::vector<std::vector<SampledChannel>> samples(takes.size());
    runParallelFor(takes.size(), [&](std::size_t index) {
        samples[index] = TakeSampler{takes[index], document.getMetersPerUnit()}.sampleNodes(nodes);
    });
    Animations animations;
    for (auto&& [take, channels] : std::views::zip(takes, samples)) {
        for (const std::string& property : take.listOtherProperties())
            builder.addNote(TranslatableString::tr("the animation of \"%1\" is left out").arg(property));
        Animation& animation = animations.all.emplace_back(std::string{take.name()});
        for (SampledChannel& channel : channels)
            animation.channels.push_back({builder.getTrack(*channel.node), nullptr, channel.path, "LINEAR",
                                          std::make_shared<AttributeBuffer>(std::move(channel.times)),
                                          std::make_shared<AttributeBuffer>(std::move(channel.values))});
    }
    return animations;
}

} // namespace diorama
