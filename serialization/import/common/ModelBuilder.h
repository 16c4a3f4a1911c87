#pragma once

#include "serialization/import/common/Model.h"
#include <set>

namespace diorama {

/// Builds a Model for any source format: assigns ids and keys, and poses meshes. Throws Errors without a location.
class ModelBuilder {
public:
    /// `names` are those of all the nodes that will be added.
    ModelBuilder(Path file, ModelUse use, std::span<const std::string_view> names);

    [[nodiscard]] const Path& file() const { return m_file; }
    [[nodiscard]] ModelUse use() const { return m_use; }
    [[nodiscard]] Node& root() { return *m_model.root; }
    [[nodiscard]] std::size_t meshCount() const { return m_meshes.size(); }
    /// Meshes are indexed in insertion order. A mesh without primitives draws nothing.
    void addMesh(std::string name, std::vector<Primitive> primitives, MeshDeformationData sourceData);
    /// With ModelUse::Import, the node gets `preferredId` if that is valid and unused.
    Node& addNode(Node& parent, std::size_t depth, std::string_view name, const Transform& transform,
                  std::string_view preferredId = {});
    void attachMesh(Node& node, std::size_t mesh);
    /// Multiplies the colour of `mesh`, which is attached to `node`, by the linear `tint`.
    void tintMesh(Node& node, std::size_t mesh, const glm::vec4& tint);
    /// As `attachMesh`, with morph `weights` (the mesh's if empty) and a `skin`, whose pose is computed from `joints`.
    void attachPosedMesh(Node& node, std::size_t mesh, std::vector<float> weights, std::optional<Skin> skin,
                         std::span<Node* const> joints);
    /// The track name that identifies `node` in animations.
    [[nodiscard]] std::string getTrack(const Node& node);
    void addNote(std::string text) { m_notes.insert(std::move(text)); }
    [[nodiscard]] Model finish(Animations animations);

private:
    struct Entry {
        std::string key;
        MeshPtr mesh;
        AssetRef ref;
        std::vector<std::pair<MeshPtr, AssetRef>> poses{};
    };

    /// The node's id while the model is built. `assignStableIds` replaces it where names repeat.
    [[nodiscard]] NodeId createIdFromName(std::string_view name, const NodeId& parent);

    Path m_file;
    ModelUse m_use;
    Model m_model;
    std::vector<Entry> m_meshes;
    std::set<std::string> m_meshKeys;
    std::set<std::string> m_trackKeys;
    std::unordered_map<const Node*, std::string> m_tracks;
    std::set<std::string> m_notes;
    std::size_t m_nodeCount = 1;
    std::size_t m_expectedNodeCount;
    std::unordered_map<std::string_view, std::size_t> m_nameCounts;
    std::unordered_map<std::string, std::size_t> m_ordinals;
    std::unordered_set<NodeId> m_ids{"root"};
};

/// A local transform from glTF's translation, rotation quaternion and scale.
[[nodiscard]] Transform createTransformFromTrs(const glm::vec3& translation, const glm::vec4& rotation,
                                               const glm::vec3& scale);

} // namespace diorama
