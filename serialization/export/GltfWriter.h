#pragma once

#include "model/assets/AnimationClip.h"
#include "model/assets/AssetSource.h"
#include "model/scene/InstanceSet.h"
#include "serialization/json/JsonWriter.h"

#include <map>
#include <set>

namespace diorama {

/// Whether the joints of a skinned mesh are exported. Without them, its pose is baked into the vertices.
enum class Joints : bool { Absent, Present };

/// Collects the parts of a glTF file as JSON text and one binary buffer, deduplicating shared data.
class GltfWriter {
public:
    /// Builds a top-level array.
    class Section {
    public:
        /// The index of the entry with this text, which is appended if it is new.
        std::size_t intern(std::string json);
        std::size_t append(std::string_view json);
        [[nodiscard]] const std::string& text() const { return m_text.text(); }

    private:
        JsonWriter m_text;
        std::size_t m_count = 0;
        std::unordered_map<std::string, std::size_t> m_indexByText;
    };

    /// An asset file has no nodes, so it keeps skins and animations in `extras`.
    enum class Purpose : bool { Export, Assets };
    /// Returns the `target` of each glTF channel that a model's channel is exported to.
    using ChannelTargets = std::function<std::vector<std::string>(const Animation::Channel&)>;

    explicit GltfWriter(Purpose purpose = Purpose::Export) : m_purpose{purpose} {}

    /// `getUri` returns an image's URI, or an empty string to embed the image.
    void setImageUriCallback(std::function<std::string(const Image&)> getUri) { m_getImageUri = std::move(getUri); }
    /// Returns the mesh's index. The mesh and its images must outlive the writer.
    std::size_t addMesh(const Mesh& mesh, const MaterialOverrides& edits, AssetSource& assets, Joints joints);
    /// Returns the value of a node's EXT_mesh_gpu_instancing. `instances` must not be empty.
    [[nodiscard]] std::string addInstances(const InstanceSet& instances);
    /// An `animated` camera or light is not shared with other nodes.
    std::size_t addCamera(std::string json, bool animated)
    {
        return animated ? m_cameras.append(json) : m_cameras.intern(std::move(json));
    }
    std::size_t addLight(std::string json, bool animated);
    /// Returns an accessor's index. `matrices` must not be empty.
    std::size_t addMatrices(std::span<const glm::mat4> matrices);
    void addSkin(std::string_view json) { m_skins.append(json); }
    /// `owner` is the id of the node that it plays on.
    void addAnimation(const Animation& animation, std::string_view owner, const ChannelTargets& getTargets);
    /// For an asset file, after its meshes.
    void storeAnimations(const Animations& animations);
    /// The indices of the glTF materials written for the animated `material`.
    [[nodiscard]] const std::set<std::size_t>& getMaterialIndices(const MaterialExtensionData* material)
    {
        return m_animatedMaterials[material];
    }
    /// Adds each line of `notice` to the file's copyright, once.
    void addCopyright(std::string_view notice);

    /// Lists an extension as used, and returns its name.
    const std::string& use(const std::string& extension) { return *m_extensions.insert(extension).first; }
    /// Also lists it as required, because a loader that ignored it would draw the scene wrongly.
    const std::string& require(const std::string& extension)
    {
        return use(*m_requiredExtensions.insert(extension).first);
    }
    [[nodiscard]] bool isRequired(const std::string& extension) const
    {
        return m_requiredExtensions.contains(extension);
    }
    /// The entries of `nodes`, separated by commas, and the entry of `scenes`.
    void setScene(std::vector<std::string> nodes, std::string scene);

    // Each returns the file in parts. The writer cannot be used afterwards.
    [[nodiscard]] std::vector<std::string> takeGlb();
    /// With its buffer embedded.
    [[nodiscard]] std::vector<std::string> takeGltf();

private:
    static constexpr int vertexTarget = 34962;
    static constexpr int indexTarget = 34963;
    enum class StreamUse : std::uint8_t { Attribute, Positions, Joints, Times, Keys };

    std::size_t addStream(const AttributeBuffer& stream, StreamUse use);
    [[nodiscard]] std::string formatAnimation(const Animation& animation, std::string_view owner,
                                              const ChannelTargets& getTargets);
    void writeExtensionValue(JsonWriter& out, const Value& value, std::string_view key, const Material& material,
                             const Vertices& vertices);
    void writeTextureInfo(JsonWriter& out, const Texture& texture, bool animated);
    void writeVariants(JsonWriter& out, const PrimitiveSourceData& sourceData);
    void writeBindPoseGeometry(JsonWriter& out, const BindPoseGeometry& bindPose, bool skinned);
    std::size_t addView(std::string_view bytes, int target);
    template <class T>
    std::size_t addAccessor(const std::vector<T>& elements, const BoundingBox* bounds = nullptr,
                            bool isVertexData = true);
    /// Leaves the `attributes` object open, so that the caller can add members.
    void writeGeometry(JsonWriter& out, const Geometry& geometry);
    std::size_t addMaterial(const Material& material, const Vertices& vertices);
    std::size_t addTexture(const Texture& texture);
    void writeMap(JsonWriter& out, const Material& material, Material::Map slot, const Vertices& vertices);
    [[nodiscard]] std::vector<std::string> takeJson(std::string_view bufferUri);

    Purpose m_purpose;
    std::function<std::string(const Image&)> m_getImageUri;

    std::string m_binary;
    std::vector<std::string> m_nodes;
    std::string m_scene;
    Section m_meshes, m_materials, m_textures, m_samplers, m_images, m_accessors, m_views, m_cameras, m_lights, m_skins,
        m_animations, m_variants;
    std::map<std::pair<const AttributeBuffer*, StreamUse>, std::size_t> m_streams;
    std::map<std::vector<float>, AttributeBuffer> m_matrices;
    std::map<const MaterialExtensionData*, std::set<std::size_t>> m_animatedMaterials;
    std::map<std::pair<const MaterialExtensionData*, std::string>, std::size_t> m_animatedTexts;
    std::vector<std::string> m_copyrightLines;
    std::set<std::string> m_extensions;
    std::set<std::string> m_requiredExtensions;
    std::unordered_map<const Geometry*, std::string> m_geometries;
    /// By the address of the first chunk of positions, which the instances of a prefab share.
    std::unordered_map<const float*, std::pair<InstanceArrays, std::string>> m_instancings;
    std::unordered_map<const Image*, std::size_t> m_imageIndices;
};

/// Writes `extras`, unless there are none. `dioramaExtras` is the JSON text of `extras.diorama`, or empty.
void writeExtras(JsonWriter& out, const Value& extras, std::string_view dioramaExtras = {});
/// Writes `extras` as additional members of an open `extras` object, next to `diorama`.
void writeForeignExtras(JsonWriter& out, const Value& extras);

} // namespace diorama
