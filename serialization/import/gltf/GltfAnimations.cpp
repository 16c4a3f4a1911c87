#include "serialization/import/gltf/GltfAnimations.h"

#include "serialization/import/gltf/GltfAccessors.h"
#include <charconv>

namespace diorama {

namespace {
class AnimationReader {
public:
    AnimationReader(GltfFile& gltf, std::span<Node* const> nodes, const GltfMaterials& materials, ModelBuilder& builder)
        : m_gltf{gltf}, m_nodes{nodes}, m_materials{materials}, m_builder{builder}
    {
    }

    Animation read(Json json)
    {
        Animation animation{std::string{json["name"].stringOr({})}, json["extras"].valueOrNull()};
        const std::vector<Json> samplers = json["samplers"].list();
        for (const Json channel : json["channels"].items()) {
            const Json sampler = samplers[channel["sampler"].index(samplers.size())];
            m_channel = {{},
                         nullptr,
                         {},
                         std::string{sampler["interpolation"].stringOr("LINEAR")},
                         readStream(sampler["input"]),
                         readStream(sampler["output"])};
            if (m_channel.times->width != 1 || m_channel.times->values.empty() || m_channel.values->values.empty())
                sampler.fail(TranslatableString::tr("expected a list of times and a list of values"));
            const std::size_t keyCount = m_channel.times->count() * (m_channel.interpolation == "CUBICSPLINE" ? 3 : 1);
            if (m_channel.values->count() % keyCount != 0)
                sampler.fail(TranslatableString::tr("has %1 values, which do not fit its %2 times")
                                 .arg(m_channel.values->count(), m_channel.times->count()));
            const std::size_t previousCount = animation.channels.size();
            addChannelsForTarget(channel["target"], animation.channels);
            if (animation.channels.size() == previousCount)
                m_builder.addNote(
                    TranslatableString::tr("the animation of what is not in the scene is left out").str());
        }
        return animation;
    }

private:
    using Channels = std::vector<Animation::Channel>;

    std::shared_ptr<const AttributeBuffer> readStream(Json index)
    {
        std::shared_ptr<const AttributeBuffer>& cached = m_streams[index.index()];
        if (!cached) cached = std::make_shared<AttributeBuffer>(readAccessorStream(m_gltf, index));
        return cached;
    }

    void add(Channels& channels, std::string track, std::string path)
    {
        Animation::Channel& added = channels.emplace_back(m_channel);
        added.track = std::move(track);
        added.path = std::move(path);
    }

    void addForNode(Channels& channels, std::size_t node, std::string path)
    {
        if (node < m_nodes.size() && m_nodes[node]) add(channels, m_builder.getTrack(*m_nodes[node]), std::move(path));
    }

    void addForMaterial(Channels& channels, std::size_t material, std::string path)
    {
        if (material >= m_materials.size()) return;
        std::shared_ptr<const MaterialExtensionData>& sourceData = m_materials[material]->sourceData;
        if (!sourceData || !sourceData->animated) {
            auto animatedData = sourceData ? std::make_shared<MaterialExtensionData>(*sourceData)
                                           : std::make_shared<MaterialExtensionData>();
            animatedData->animated = true;
            sourceData = animatedData;
        }
        m_channel.material = sourceData;
        add(channels, {}, std::move(path));
    }

    /// A `target` with a `track` or a `material` occurs only in Diorama's asset files.
    void addChannelsForTarget(Json target, Channels& channels)
    {
        const std::string path{target["path"].string()};
        if (target["track"]) return add(channels, std::string{target["track"].string()}, path);
        if (target["material"]) return addForMaterial(channels, target["material"].index(), path);
        if (target["node"]) return addForNode(channels, target["node"].index(m_nodes.size()), path);

        const std::string_view pointer = target["extensions"]["KHR_animation_pointer"]["pointer"].stringOr({});
        std::size_t index = 0;
        std::string subpath;
        const auto matchPointerPrefix = [&](std::string_view list) {
            if (!pointer.starts_with(list)) return false;
            const char* last = pointer.data() + pointer.size();
            const char* slash = std::from_chars(pointer.data() + list.size(), last, index).ptr;
            subpath.assign(std::min(slash + 1, last), last);
            return !subpath.empty();
        };
        const auto addForReferencingNodes = [&](const std::string& prefix, const auto& getReference) {
            for (std::size_t node = 0; node < m_nodes.size(); ++node)
                if (getReference(m_gltf.list("nodes")[node]).indexOr(SIZE_MAX) == index)
                    addForNode(channels, node, prefix + subpath);
        };
        if (matchPointerPrefix("/nodes/"))
            addForNode(channels, index, subpath);
        else if (matchPointerPrefix("/materials/"))
            addForMaterial(channels, index, subpath);
        else if (matchPointerPrefix("/meshes/"))
            addForReferencingNodes("", [](Json node) { return node["mesh"]; });
        else if (matchPointerPrefix("/cameras/"))
            addForReferencingNodes("camera/", [](Json node) { return node["camera"]; });
        else if (matchPointerPrefix("/extensions/KHR_lights_punctual/lights/"))
            addForReferencingNodes("light/",
                                   [](Json node) { return node["extensions"]["KHR_lights_punctual"]["light"]; });
    }

    GltfFile& m_gltf;
    std::span<Node* const> m_nodes;
    const GltfMaterials& m_materials;
    ModelBuilder& m_builder;
    Animation::Channel m_channel;
    std::map<std::size_t, std::shared_ptr<const AttributeBuffer>> m_streams;
};
} // namespace

Animations readGltfAnimations(GltfFile& gltf, std::span<Node* const> nodes, const GltfMaterials& materials,
                              ModelBuilder& builder)
{
    AnimationReader reader{gltf, nodes, materials, builder};
    Animations animations;
    for (const Json list : {gltf.rootValue()["animations"], getDioramaExtras(gltf.rootValue())["animations"]})
        for (const Json animation : list.items())
            animations.all.push_back(reader.read(animation));
    return animations;
}

} // namespace diorama
