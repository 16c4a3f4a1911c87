#include "serialization/import/common/MeshDeformation.h"

namespace diorama {

namespace {
/// The pairs of JOINTS_n and WEIGHTS_n.
template <class S> auto getInfluences(S& attributes)
{
    std::vector<std::pair<decltype(&attributes.begin()->second), decltype(&attributes.begin()->second)>> sets;
    for (;;) {
        const auto joints = attributes.find("JOINTS_" + std::to_string(sets.size()));
        const auto weights = attributes.find("WEIGHTS_" + std::to_string(sets.size()));
        if (joints == attributes.end() || weights == attributes.end()) return sets;
        sets.emplace_back(&joints->second, &weights->second);
    }
}

template <class Vector>
void applyMorphTarget(std::vector<Vector>& values, const AttributeBufferMap& target, std::string_view name,
                      float weight)
{
    const auto found = target.find(name);
    if (found == target.end() || weight == 0) return;
    const AttributeBuffer& deltas = found->second;
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t k = 0; k < std::min<std::size_t>(deltas.width, Vector::length()); ++k)
            values[i][static_cast<int>(k)] += weight * deltas.values[i * deltas.width + k];
    }
}

void applySkin(Vertices& vertices, const AttributeBufferMap& attributes, const Skin& skin)
{
    const auto sets = getInfluences(attributes);
    for (std::size_t i = 0; i < vertices.positions.size(); ++i) {
        glm::mat4 matrix{0};
        for (const auto& [joints, weights] : sets) {
            for (std::size_t k = 4 * i; k < 4 * i + 4; ++k) {
                const float joint = joints->values[k];
                if (joint < 0 || joint >= static_cast<float>(skin.pose.size()))
                    throw Error{
                        TranslatableString::tr("a vertex refers to joint %1, but the joint count of its skin is %2")
                            .arg(joint, skin.pose.size())};
                matrix += skin.pose[static_cast<std::size_t>(joint)] * weights->values[k];
            }
        }
        vertices.positions[i] = matrix * glm::vec4{vertices.positions[i], 1};
        if (!vertices.normals.empty())
            vertices.normals[i] = glm::transpose(glm::inverse(glm::mat3{matrix})) * vertices.normals[i];
        if (!vertices.tangents.empty())
            vertices.tangents[i] = {glm::mat3{matrix} * glm::vec3{vertices.tangents[i]}, vertices.tangents[i].w};
    }
}

std::shared_ptr<const Geometry> createPosedGeometry(const BindPoseGeometry& bindPose, const MeshDeformationData& pose)
{
    if (!pose.skin && std::ranges::all_of(pose.weights, [](float weight) { return weight == 0; }))
        return bindPose.geometry;
    Vertices vertices = bindPose.geometry->vertices();
    for (std::size_t i = 0; i < std::min(bindPose.targets.size(), pose.weights.size()); ++i) {
        applyMorphTarget(vertices.positions, bindPose.targets[i], "POSITION", pose.weights[i]);
        applyMorphTarget(vertices.normals, bindPose.targets[i], "NORMAL", pose.weights[i]);
        applyMorphTarget(vertices.tangents, bindPose.targets[i], "TANGENT", pose.weights[i]);
    }
    if (pose.skin) applySkin(vertices, bindPose.attributes, *pose.skin);
    for (glm::vec3& normal : vertices.normals)
        normal = normalizeOr(normal, {0, 1, 0});
    for (glm::vec4& tangent : vertices.tangents)
        tangent = {normalizeOr(tangent, {1, 0, 0}), tangent.w};
    if (!std::ranges::all_of(vertices.positions, [](const glm::vec3& p) { return std::isfinite(p.x + p.y + p.z); }))
        throw Error{TranslatableString::tr("contains a number that is not finite")};
    return std::make_shared<Geometry>(std::move(vertices));
}
} // namespace

glm::vec3 normalizeOr(const glm::vec3& vector, const glm::vec3& fallback)
{
    const float length = glm::length(vector);
    if (std::abs(length - 1) < 1e-4F) return vector;
    return length > 1e-12F && std::isfinite(length) ? vector / length : fallback;
}

void normalizeWeights(AttributeBufferMap& attributes)
{
    const auto sets = getInfluences(attributes);
    for (std::size_t first = 0; !sets.empty() && first < sets.front().second->values.size(); first += 4) {
        double sum = 0;
        for (const auto& [joints, weights] : sets) {
            for (float& weight : std::span{weights->values}.subspan(first, 4))
                sum += weight = std::max(weight, 0.0F);
        }
        if (sum == 0) sum = sets.front().second->values[first] = 1;
        for (const auto& [joints, weights] : sets) {
            for (float& weight : std::span{weights->values}.subspan(first, 4))
                weight = static_cast<float>(weight / sum);
        }
    }
}

MeshPtr createPosedMesh(const Mesh& mesh, MeshDeformationData sourceData)
{
    std::vector<Primitive> primitives = mesh.primitives;
    std::size_t targets = 0;
    for (const Primitive& primitive : primitives) {
        if (!primitive.sourceData || getInfluences(primitive.sourceData->bindPose->attributes).empty())
            sourceData.skin.reset();
        if (primitive.sourceData) targets = primitive.sourceData->bindPose->targets.size();
    }
    sourceData.weights.resize(targets);
    for (Primitive& primitive : primitives)
        if (primitive.sourceData) primitive.geometry = createPosedGeometry(*primitive.sourceData->bindPose, sourceData);
    return std::make_shared<Mesh>(
        mesh.name, std::move(primitives),
        sourceData == MeshDeformationData{} ? nullptr : std::make_shared<MeshDeformationData>(std::move(sourceData)));
}

} // namespace diorama
