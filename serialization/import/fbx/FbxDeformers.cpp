#include "serialization/import/fbx/FbxDeformers.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <ranges>

namespace diorama {
namespace {

/// Calls `visit` with each valid control point in the `Indexes` of `element`, and its `width` numbers of the array
/// `name`.
template <class Visit>
void forEachControlPoint(const FbxElement& element, std::string_view name, std::size_t width,
                         std::size_t controlPointCount, const Visit& visit)
{
    const std::vector<double> indices = element["Indexes"].readArray();
    const std::vector<double> values = element[name].readArray();
    for (std::size_t i = 0; i < std::min(indices.size(), values.size() / width); ++i)
        if (indices[i] >= 0 && indices[i] < static_cast<double>(controlPointCount))
            visit(static_cast<std::size_t>(indices[i]), &values[i * width]);
}

/// `vertexPercents` is empty, or scales the offset of each control point.
std::vector<glm::vec3> readOffsets(const FbxElement& shape, std::string_view name, std::size_t controlPointCount,
                                   std::span<const double> vertexPercents)
{
    std::vector<glm::vec3> offsets(controlPointCount, glm::vec3{0});
    forEachControlPoint(shape, name, 3, controlPointCount, [&](std::size_t index, const double* values) {
        offsets[index] +=
            glm::vec3{glm::make_vec3(values) * (vertexPercents.empty() ? 1 : vertexPercents[index] / 100)};
    });
    return offsets;
}

void addCluster(FbxDeformers& deformers, const FbxObject& cluster, std::size_t controlPointCount)
{
    const FbxObject* model = cluster.findChild("Model");
    const std::vector<double> matrix = (*cluster.element)["Transform"].readArray();
    if (!model) return;
    const auto found = std::ranges::find(deformers.joints, model, &FbxDeformers::Joint::model);
    const auto joint = static_cast<std::uint32_t>(found - deformers.joints.begin());
    if (found == deformers.joints.end())
        deformers.joints.push_back(
            {model, matrix.size() == 16 ? glm::dmat4{glm::dmat4x3{glm::make_mat4(matrix.data())}} : glm::dmat4{1}});
    deformers.influences.resize(controlPointCount);
    forEachControlPoint(*cluster.element, "Weights", 1, controlPointCount,
                        [&](std::size_t index, const double* weight) {
                            std::vector<FbxDeformers::Influence>& influences = deformers.influences[index];
                            if (*weight <= 0) return;
                            if (influences.empty() || influences.back().joint != joint)
                                influences.push_back({joint, 0});
                            influences.back().weight += static_cast<float>(*weight);
                        });
}

void addChannel(FbxDeformers& deformers, const FbxObject& object, std::size_t controlPointCount)
{
    const std::vector<const FbxObject*> shapes = object.listChildren("Geometry");
    if (shapes.empty()) return;
    std::vector<double>& percents =
        deformers.channels.emplace_back(&object, (*object.element)["FullWeights"].readArray()).fullPercents;
    // Blender stores the weights of a shape key's vertex group there.
    std::vector<double> vertexPercents;
    if (shapes.size() == 1 && percents.size() > 1) {
        vertexPercents.resize(controlPointCount, 100);
        for (const auto [index, percent] : std::views::zip((*shapes.front()->element)["Indexes"].readArray(), percents))
            if (index >= 0 && index < static_cast<double>(controlPointCount))
                vertexPercents[static_cast<std::size_t>(index)] = percent;
    }
    if (percents.size() != shapes.size() || percents.front() <= 0 ||
        std::ranges::adjacent_find(percents, std::greater_equal{}) != percents.end()) {
        percents.clear();
        for (std::size_t count = 1; count <= shapes.size(); ++count)
            percents.push_back(100.0 * static_cast<double>(count) / static_cast<double>(shapes.size()));
    }
    for (const FbxObject* shape : shapes) {
        // Maya prefixes a channel's name with that of its deformer.
        std::string_view name = shape == shapes.back() ? object.name : shape->name;
        for (const FbxObject::Connection& parent : object.parents)
            if (name.starts_with(std::string{parent.object->name} + '.'))
                name.remove_prefix(parent.object->name.size() + 1);
        FbxDeformers::Target& target = deformers.targets.emplace_back(
            std::string{name}, readOffsets(*shape->element, "Vertices", controlPointCount, vertexPercents),
            readOffsets(*shape->element, "Normals", controlPointCount, vertexPercents));
        if (std::ranges::all_of(target.normalOffsets, [](const glm::vec3& offset) { return offset == glm::vec3{0}; }))
            target.normalOffsets = {};
    }
}

} // namespace

FbxDeformers::FbxDeformers(const FbxObject& geometry, std::size_t controlPointCount)
{
    for (const FbxObject* deformer : geometry.listChildren("Deformer")) {
        const std::string_view skinningType = (*deformer->element)["SkinningType"].getString();
        hasDualQuaternionSkin =
            hasDualQuaternionSkin || skinningType == "DualQuaternion" ||
            (skinningType == "Blend" && std::ranges::any_of((*deformer->element)["BlendWeights"].readArray(),
                                                            [](double weight) { return weight > 0; }));
        for (const FbxObject* part : deformer->listChildren("Deformer")) {
            if (part->subtype == "Cluster") addCluster(*this, *part, controlPointCount);
            if (part->subtype == "BlendShapeChannel") addChannel(*this, *part, controlPointCount);
        }
    }
    for (std::vector<Influence>& list : influences)
        std::ranges::stable_sort(list, std::greater{}, &Influence::weight);
    if (std::ranges::all_of(influences, &std::vector<Influence>::empty)) joints.clear();
}

double FbxDeformers::Channel::getRestPercent() const
{
    return object->hasOwnProperty("DeformPercent") ? object->getNumber("DeformPercent")
                                                   : (*object->element)["DeformPercent"].getNumber();
}

void FbxDeformers::Channel::appendWeights(double percent, std::vector<float>& weights) const
{
    const auto upper = static_cast<std::size_t>(
        std::lower_bound(fullPercents.begin(), fullPercents.end() - 1, percent) - fullPercents.begin());
    const double lowerPercent = upper > 0 ? fullPercents[upper - 1] : 0;
    const auto fraction = static_cast<float>((percent - lowerPercent) / (fullPercents[upper] - lowerPercent));
    for (std::size_t index = 0; index < fullPercents.size(); ++index)
        weights.push_back(index == upper ? fraction : (index + 1 == upper ? 1 - fraction : 0));
}

} // namespace diorama
