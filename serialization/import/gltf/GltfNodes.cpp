#include "serialization/import/gltf/GltfNodes.h"

#include "model/core/Limits.h"
#include "model/core/Progress.h"
#include "model/features/camera/CameraComponent.h"
#include "model/features/light/LightComponent.h"
#include "model/math/Color.h"
#include "model/math/Rotation.h"
#include "model/scene/PropertyPath.h"
#include "serialization/import/gltf/GltfAccessors.h"

#include <unordered_map>
#include <unordered_set>

namespace diorama {
namespace {

Transform readGltfTransform(Json json)
{
    if (const Json matrixValue = json["matrix"]) {
        glm::mat4 matrix{1};
        matrixValue.readFloats({&matrix[0].x, 16});
        return Transform{}.withMatrix(matrix);
    }
    return createTransformFromTrs(json["translation"].vectorOr(glm::vec3{0}),
                                  json["rotation"].vectorOr(glm::vec4{0, 0, 0, 1}),
                                  json["scale"].vectorOr(glm::vec3{1}));
}

float toClampedDegrees(double radians, float minDegrees, float maxDegrees)
{
    return std::clamp(roundNoise(glm::degrees(radians), 5e-5), minDegrees, maxDegrees);
}

std::unique_ptr<CameraComponent> readCamera(Json json)
{
    auto camera = std::make_unique<CameraComponent>();
    const bool isOrthographic = json["type"].string() == "orthographic";
    const Json projection = json[isOrthographic ? "orthographic" : "perspective"];
    camera->nearPlane = std::max(projection["znear"].floatOr(camera->nearPlane), 0.0F);
    camera->farPlane = std::max(projection["zfar"].floatOr(0), 0.0F);
    if (isOrthographic) {
        camera->projection = CameraComponent::Projection::Orthographic;
        camera->height = std::clamp(2 * std::abs(projection["ymag"].floatOr(1)), 1e-6F, 1e30F);
        camera->aspect = std::min(2 * std::abs(projection["xmag"].floatOr(0)) / camera->height, 1e30F);
    } else {
        camera->fovDegrees = toClampedDegrees(projection["yfov"].number(), 0.01F, 179.9F);
        camera->aspect = std::max(projection["aspectRatio"].floatOr(0), 0.0F);
    }
    return camera;
}

std::unique_ptr<LightComponent> readLight(Json json)
{
    auto light = std::make_unique<LightComponent>();
    const std::string_view type = json["type"].string();
    if (type == "directional")
        light->kind = LightComponent::Kind::Directional;
    else if (type == "spot")
        light->kind = LightComponent::Kind::Spot;
    else if (type != "point")
        json["type"].fail(TranslatableString::tr("expected one of: %1").arg("directional, point, spot"));
    light->color = toSrgb({json["color"].vectorOr(glm::vec3{1}), 1});
    light->intensity = std::max(json["intensity"].floatOr(1), 0.0F);
    light->range = std::max(json["range"].floatOr(0), 0.0F);
    if (const Json outer = json["spot"]["outerConeAngle"])
        light->coneDegrees = toClampedDegrees(2 * outer.number(), 0.01F, 180);
    light->innerConeDegrees = toClampedDegrees(2.0 * json["spot"]["innerConeAngle"].floatOr(0), 0, 180);
    return light;
}

template <class T> std::unique_ptr<T> addExtras(Json json, std::unique_ptr<T> component)
{
    component->exportedName = json["name"].stringOr({});
    if (Value extras = getForeignExtras(json); !extras.isNull()) component->setUnknownKey("extras", std::move(extras));
    return component;
}

class GltfTreeReader {
public:
    GltfTreeReader(GltfFile& gltf, ModelBuilder& builder)
        : m_gltf{gltf}, m_builder{builder}, m_entries{gltf.list("nodes")}, m_nodes(m_entries.size()),
          m_lights{gltf.rootValue()["extensions"]["KHR_lights_punctual"]["lights"].list()}
    {
    }

    std::vector<Node*> read(Json scene)
    {
        if (Value extras = getForeignExtras(scene); !extras.isNull())
            m_builder.root().setUnknownKey("extras", std::move(extras));
        addChildren(m_builder.root(), scene["nodes"], 1);
        for (const std::size_t index : m_posedNodes)
            attachPosedMesh(*m_nodes[index], m_entries[index]);
        return std::move(m_nodes);
    }

private:
    void addChildren(Node& parent, Json indices, std::size_t depth)
    {
        for (const Json index : indices.items()) {
            const std::size_t nodeIndex = index.index(m_nodes.size());
            if (m_nodes[nodeIndex])
                index.fail(TranslatableString::tr("node %1 has two parents, or is its own ancestor").arg(nodeIndex));
            const Json json = m_entries[nodeIndex];
            m_nodes[nodeIndex] = &createNode(parent, json, depth, json["name"].stringOr({}), readGltfTransform(json));
            addComponents(nodeIndex, depth);
            addChildren(*m_nodes[nodeIndex], json["children"], depth + 1);
        }
    }

    Node& createNode(Node& parent, Json json, std::size_t depth, std::string_view name, const Transform& transform)
    {
        const Json extras = getDioramaExtras(json);
        const std::string_view exportedId = extras.kind() == Json::Kind::Object ? extras["id"].stringOr({}) : "";
        return *json.runWithErrorLocation(
            [&] { return &m_builder.addNode(parent, depth, name, transform, exportedId); });
    }

    void addComponents(std::size_t nodeIndex, std::size_t depth)
    {
        Node& node = *m_nodes[nodeIndex];
        const Json json = m_entries[nodeIndex];
        const Json extensions = json["extensions"];
        if (const Json mesh = json["mesh"]) {
            const std::size_t index = mesh.index(m_builder.meshCount());
            // An `instancedMesh` is restored from the extras. A linked model keeps a node for each instance to
            // override.
            const bool isRestored = m_builder.use() == ModelUse::Import && getDioramaExtras(json);
            if (const Json instances = extensions["EXT_mesh_gpu_instancing"]["attributes"]; instances && !isRestored)
                addInstances(node, instances, index, depth + 1);
            else if (json["skin"] || json["weights"])
                m_posedNodes.push_back(nodeIndex);
            else
                m_builder.attachMesh(node, index);
        }
        if (const Json index = json["camera"]) {
            const Json camera = m_gltf.at("cameras", index);
            node.addComponent(addExtras(camera, readCamera(camera)));
        }
        if (const Json index = extensions["KHR_lights_punctual"]["light"]) {
            const Json light = m_lights[index.index(m_lights.size())];
            node.addComponent(addExtras(light, readLight(light)));
        }
        node.setVisible(extensions["KHR_node_visibility"]["visible"].booleanOr(true));

        if (Value extras = getForeignExtras(json); !extras.isNull()) node.setUnknownKey("extras", std::move(extras));
    }

    void attachPosedMesh(Node& node, Json json)
    {
        std::vector<float> weights;
        for (const Json weight : json["weights"].items())
            weights.push_back(weight.floatOr(0));
        std::optional<Skin> skin;
        std::vector<Node*> joints;
        if (const Json index = json["skin"]) {
            const Json entry = m_gltf.at("skins", index);
            for (const Json joint : entry["joints"].items()) {
                if (!joints.emplace_back(m_nodes[joint.index(m_nodes.size())]))
                    joint.fail(TranslatableString::tr("node %1 is not in the scene").arg(joint.index()));
            }
            skin = {std::string{entry["name"].stringOr({})}, index.index()};
            if (const Json matrices = entry["inverseBindMatrices"])
                skin->inverseBinds = readAccessorMatrices(m_gltf, matrices);
            skin->inverseBinds.resize(joints.size(), glm::mat4{1});
        }
        json.runWithErrorLocation([&] {
            m_builder.attachPosedMesh(node, json["mesh"].index(), std::move(weights), std::move(skin), joints);
        });
    }

    void addInstances(Node& node, Json attributes, std::size_t mesh, std::size_t depth)
    {
        const auto read = [&]<class Vector>(const char* name, Vector) {
            if (!attributes[name]) return std::vector<Vector>{};
            if (m_gltf.at("accessors", attributes[name])["count"].index() > limits::nodes)
                attributes[name].fail(TranslatableString::tr("more nodes than the limit of %1").arg(limits::nodes));
            return toVectors<Vector>(readAccessorFloats(m_gltf, attributes[name], Vector::length()));
        };
        const auto translations = read("TRANSLATION", glm::vec3{});
        const auto rotations = read("ROTATION", glm::vec4{});
        const auto scales = read("SCALE", glm::vec3{});
        const auto colors = read("_COLOR_0", glm::vec4{});
        for (const Json attribute : attributes.members())
            if (attribute.key().starts_with('_') && attribute.key() != "_COLOR_0")
                m_builder.addNote(TranslatableString::tr("the instance attribute %1 is left out").arg(attribute.key()));
        for (std::size_t i = 0; i < std::max({translations.size(), rotations.size(), scales.size()}); ++i) {
            const Transform transform =
                createTransformFromTrs(i < translations.size() ? translations[i] : glm::vec3{0},
                                       i < rotations.size() ? rotations[i] : glm::vec4{0, 0, 0, 1},
                                       i < scales.size() ? scales[i] : glm::vec3{1});
            Node& instance = createNode(node, attributes, depth, {}, transform);
            m_builder.attachMesh(instance, mesh);
            if (i < colors.size() && colors[i] != glm::vec4{1}) m_builder.tintMesh(instance, mesh, colors[i]);
        }
    }

    GltfFile& m_gltf;
    ModelBuilder& m_builder;
    const std::vector<Json>& m_entries;
    std::vector<Node*> m_nodes;
    std::vector<Json> m_lights;
    std::vector<std::size_t> m_posedNodes; ///< deferred until their joints have been created
};

} // namespace

std::vector<Node*> readGltfNodes(GltfFile& gltf, ModelBuilder& builder)
{
    const Json sceneIndex = gltf.rootValue()["scene"];
    if (!sceneIndex && gltf.list("scenes").empty()) return std::vector<Node*>(gltf.list("nodes").size());
    return GltfTreeReader{gltf, builder}.read(sceneIndex ? gltf.at("scenes", sceneIndex) : gltf.list("scenes").front());
}

} // namespace diorama
