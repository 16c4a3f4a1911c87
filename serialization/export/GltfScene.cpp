#include "serialization/export/GltfScene.h"

#include "model/assets/BuiltinMeshes.h"
#include "model/core/Parallel.h"
#include "model/core/Progress.h"
#include "model/math/Rotation.h"
#include "model/scene/Renderable.h"
#include "serialization/export/GltfAttachments.h"
#include "serialization/export/GltfRigs.h"
#include "serialization/export/GltfWriter.h"
#include "serialization/scene/NodeWriter.h"

#include <deque>

namespace diorama {
namespace {

struct Trs {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// glTF forbids shear in a node, so a skewed matrix needs two nodes: `outer`, and a child with the rotation `inner`.
struct Placement {
    Trs outer;
    std::optional<glm::quat> inner{};
};

Trs toUnskewedTrs(const Transform& t)
{
    const glm::vec3 translation = t.origin == glm::vec3{0} ? t.position : glm::vec3{t.matrix()[3]};
    return {translation, glm::quat{glm::quat_cast(createRotationMatrix(t.rotationDegrees))}, t.scale};
}

Placement computePlacement(const glm::dmat4& matrix)
{
    if (const Transform t = Transform{}.withMatrix(matrix); t.skewDegrees == glm::vec4{0} && !isSingular(matrix))
        return {toUnskewedTrs(t)};
    const auto [u, scale, v] = computeSingularValues(matrix);
    return {{glm::vec3{matrix[3]}, glm::quat{glm::quat_cast(u)}, glm::vec3{scale}},
            glm::quat{glm::quat_cast(glm::transpose(v))}};
}

/// Whether the exported subtree has a mesh or a light. Hidden descendants are tested separately.
bool drawsInGltf(const Node& node)
{
    const auto draws = [](const Component& component) {
        if (const auto* renderable = component.findInterface<Renderable>();
            renderable && renderable->material().isFullyClipped())
            return false;
        return component.enabled() &&
               (component.type().role == ComponentRole::Geometry || component.type().role == ComponentRole::Light);
    };
    const auto childDraws = [](const Node& child) {
        return child.isExported() && child.isActiveAndVisible() && drawsInGltf(child);
    };
    return std::ranges::any_of(node.components(), draws) || std::ranges::any_of(node.children(), childDraws);
}

bool inheritsParentTransform(const Node& node) { return node.inherit() == Inherit::Full && node.transformAutoUpdate(); }

/// Lists nodes breadth first, so that siblings have consecutive indices, and then writes them in parallel.
class NodeExporter {
public:
    NodeExporter(const Scene& scene, Path base, GltfWriter& writer)
        : m_scene{scene}, m_base{std::move(base)}, m_writer{writer}, m_rigs{scene, writer}
    {
    }

    std::vector<std::string> run()
    {
        m_scene.waitForGenerators();
        m_entries.reserve(m_scene.nodeCount());
        if (m_scene.root().isExported()) addSceneRoot(m_scene.root());
        for (std::size_t next = 0; next < m_entries.size(); ++next)
            listNode(next);
        m_rigs.finish();

        constexpr std::size_t nodesPerChunk = 4096;
        std::vector<std::string> chunks((m_entries.size() + nodesPerChunk - 1) / nodesPerChunk);
        runParallelFor(chunks.size(), [&](std::size_t chunk) {
            Progress::report(static_cast<double>(chunk) / static_cast<double>(chunks.size()));
            JsonWriter out{m_base};
            out.reserve(std::min(nodesPerChunk, m_entries.size()) * 320);
            for (const Entry& entry :
                 m_entries | std::views::drop(chunk * nodesPerChunk) | std::views::take(nodesPerChunk))
                write(out, entry);
            chunks[chunk] = out.append(chunk + 1 < chunks.size() ? "," : "").take();
        });

        JsonWriter scene;
        scene.beginObject(); // with the root's name, Godot would rename the root
        if (!m_sceneRoots.text().empty()) scene.key("nodes").beginArray().raw(m_sceneRoots.text()).endArray();
        if (const Value* extras = findKey(m_scene.root().unknownKeys(), "extras")) writeExtras(scene, *extras);
        m_writer.setScene(std::move(chunks), scene.endObject().take());

        std::vector<std::string> notes;
        if (!m_unsupportedTypes.empty())
            notes.push_back(
                TranslatableString::tr("glTF cannot draw these components, so they are stored only in extras: %1")
                    .arg(join(std::vector(m_unsupportedTypes.begin(), m_unsupportedTypes.end()), ", ")));
        if (m_writer.isRequired("KHR_node_visibility"))
            notes.push_back(
                TranslatableString::tr("hidden nodes require KHR_node_visibility in the loader; turn on Editor Only to "
                                       "leave them out instead")
                    .str());
        if (m_writer.isRequired("EXT_mesh_gpu_instancing"))
            notes.push_back(
                TranslatableString::tr("instanced meshes require EXT_mesh_gpu_instancing in the loader").str());
        if (m_hasSkinsWithoutJoints)
            notes.push_back(
                TranslatableString::tr("a skinned mesh that lacks its joints is written as it is posed").str());
        return notes;
    }

private:
    enum class Role : std::uint8_t {
        Child,
        SceneRoot, ///< a scene root, written with its world matrix
        Inner,     ///< the child of the two glTF nodes of a skewed node
        Overflow,  ///< has an additional mesh, light or camera, since a glTF node allows only one of each
    };

    /// Rarely used data, stored outside Entry.
    struct Attachments {
        std::optional<std::size_t> camera, light, skin;
        std::string instances;
    };

    struct Entry {
        const Node* node;
        Role role;
        const Component* component = nullptr; ///< for Role::Overflow
        std::size_t itemIndex = 0;            ///< for Role::Overflow: index among the draw items of `component`
        const Mesh* sourceMesh = nullptr;     ///< the source of `mesh`
        bool hasInnerNode = false;
        std::size_t firstChild = 0;
        std::size_t childCount = 0;
        std::optional<std::size_t> mesh{};
        Attachments* attachments = nullptr;
    };

    void addSceneRoot(const Node& node)
    {
        m_sceneRoots.integer(m_entries.size());
        m_entries.push_back({&node, Role::SceneRoot});
    }

    static bool hasSimpleTransform(const Node& node)
    {
        return inheritsParentTransform(node) && node.transform().skewDegrees == glm::vec4{0};
    }

    static Placement getNodePlacement(const Node& node)
    {
        if (hasSimpleTransform(node)) return {toUnskewedTrs(node.transform())};
        if (inheritsParentTransform(node)) return computePlacement(node.transform().matrix());
        const glm::dmat4 world = node.exactWorldTransform();
        return computePlacement(needsWorldPlacement(node) ? world
                                                          : glm::inverse(node.parent()->exactWorldTransform()) * world);
    }

    /// No local matrix under a singular parent can produce an independent world matrix.
    static bool needsWorldPlacement(const Node& node)
    {
        return !node.parent() || (!inheritsParentTransform(node) && isSingular(node.parent()->exactWorldTransform()));
    }

    void listNode(std::size_t index)
    {
        Entry entry = m_entries[index];
        const Node& node = *entry.node;
        const bool isTarget = entry.role != Role::Overflow && m_rigs.isTarget(node);
        if (isTarget && entry.role != Role::Inner) m_rigs.getNodeIndices(node).outer = index;
        entry.firstChild = m_entries.size();
        entry.hasInnerNode = entry.role <= Role::SceneRoot && !hasSimpleTransform(node) && getNodePlacement(node).inner;

        std::vector<const Node*> subtreeRoots;
        if (entry.role == Role::Overflow) {
            attachOverflow(entry);
        } else if (entry.hasInnerNode) {
            m_entries.push_back({&node, Role::Inner});
        } else {
            node.forEachChild([&](const Node& child) {
                if (!child.isExported()) return;
                if (needsWorldPlacement(child))
                    subtreeRoots.push_back(&child);
                else
                    m_entries.push_back({&child, Role::Child});
            });
            for (const Component& component : node.components()) {
                if (!component.enabled()) continue;
                std::size_t itemIndex = 0;
                forEachDrawItem(component, [&](const DrawItem& item) {
                    if (!attachMesh(item, entry)) m_entries.push_back({&node, Role::Overflow, &component, itemIndex});
                    ++itemIndex;
                });
                if (!attach(component, entry)) m_entries.push_back({&node, Role::Overflow, &component});
            }
            if (!node.isActiveAndVisible()) {
                m_writer.use("KHR_node_visibility");
                if (!m_writer.isRequired("KHR_node_visibility") && drawsInGltf(node))
                    m_writer.require("KHR_node_visibility");
            }
            if (isTarget) registerRigNode(entry, index);
        }
        entry.childCount = m_entries.size() - entry.firstChild;
        m_entries[index] = entry;
        for (const Node* subtreeRoot : subtreeRoots)
            addSceneRoot(*subtreeRoot);
    }

    void registerRigNode(const Entry& entry, std::size_t index)
    {
        GltfRigs::NodeIndices& indices = m_rigs.getNodeIndices(*entry.node);
        indices.inner = index;
        if (entry.attachments)
            std::tie(indices.camera, indices.light) = std::tie(entry.attachments->camera, entry.attachments->light);
        const auto* sourceData = entry.mesh ? entry.sourceMesh->sourceData.get() : nullptr;
        if (sourceData && (!sourceData->skin || (entry.attachments && entry.attachments->skin)))
            indices.morphTargets = sourceData->weights.size();
    }

    Attachments& getAttachments(Entry& entry)
    {
        if (!entry.attachments) entry.attachments = &m_attachments.emplace_back();
        return *entry.attachments;
    }

    void attachOverflow(Entry& entry)
    {
        std::size_t itemIndex = 0;
        forEachDrawItem(*entry.component, [&](const DrawItem& item) {
            if (itemIndex++ == entry.itemIndex) attachMesh(item, entry);
        });
        attach(*entry.component, entry);
    }

    /// False if the entry has a mesh already.
    bool attachMesh(const DrawItem& item, Entry& entry)
    {
        if ((item.instances && item.instances->blocks().empty()) || item.mesh == placeholderMesh()) return true;
        if (entry.mesh) return false;
        const Mesh& mesh = *item.mesh;
        entry.sourceMesh = &mesh;
        if (item.instances) {
            m_writer.require("EXT_mesh_gpu_instancing");
            getAttachments(entry).instances = m_writer.addInstances(*item.instances);
        } else if (mesh.sourceData && mesh.sourceData->skin) {
            getAttachments(entry).skin = m_rigs.addSkin(*entry.node, mesh);
            m_hasSkinsWithoutJoints = m_hasSkinsWithoutJoints || !entry.attachments->skin;
        }
        const Joints joints = entry.attachments && entry.attachments->skin ? Joints::Present : Joints::Absent;
        const auto [index, isNew] = m_meshes.try_emplace({&mesh, item.material, joints});
        if (isNew)
            index->second =
                m_writer.addMesh(mesh, item.material ? *item.material : MaterialOverrides{}, m_scene.assets(), joints);
        entry.mesh = index->second;
        return true;
    }

    /// Handles all components except meshes. Returns false if `component` needs an occupied slot.
    bool attach(const Component& component, Entry& entry)
    {
        if (component.type().role == ComponentRole::Geometry) return true;

        const auto fillSlot = [](std::optional<std::size_t>& slot, const auto& create) {
            if (slot) return false;
            slot = create();
            return true;
        };
        if (const auto* light = component.as<LightComponent>())
            return fillSlot(getAttachments(entry).light,
                            [&] { return m_writer.addLight(toGltf(*light), m_rigs.isTarget(*entry.node)); });
        if (const auto* camera = component.as<CameraComponent>())
            return fillSlot(getAttachments(entry).camera,
                            [&] { return m_writer.addCamera(toGltf(*camera), m_rigs.isTarget(*entry.node)); });
        if (const auto* animations = component.as<AnimationComponent>()) m_rigs.add(*animations);

        if (component.type().role != ComponentRole::Data || component.type().changesImage)
            m_unsupportedTypes.insert(component.type().name.str());
        return true;
    }

    static void write(JsonWriter& out, const Entry& entry)
    {
        const Node& node = *entry.node;
        const bool hasNodeContents = entry.role != Role::Overflow && !entry.hasInnerNode;
        out.beginObject();
        if (entry.role != Role::Overflow) {
            const Placement placement = getNodePlacement(node);
            writeTrs(out, entry.role == Role::Inner ? Trs{.rotation = *placement.inner} : placement.outer);
        }
        if (hasNodeContents && !node.name().empty()) out.key("name").string(node.name());
        if (entry.childCount > 0) {
            out.key("children").beginArray();
            for (std::size_t child = 0; child < entry.childCount; ++child)
                out.integer(entry.firstChild + child);
            out.endArray();
        }
        if (entry.mesh) out.key("mesh").integer(*entry.mesh);
        if (const bool hidden = hasNodeContents && !node.isActiveAndVisible(); entry.attachments || hidden)
            writeAttachments(out, entry.attachments ? *entry.attachments : Attachments{}, hidden);
        if (hasNodeContents) writeNodeExtras(out, node);
        out.endObject();
    }

    static void writeTrs(JsonWriter& out, const Trs& trs)
    {
        const glm::vec4 q{trs.rotation.x, trs.rotation.y, trs.rotation.z, trs.rotation.w};
        if (trs.translation != glm::vec3{0}) out.key("translation").floats(trs.translation);
        if (glm::vec3{q} != glm::vec3{0}) out.key("rotation").floats(q);
        if (trs.scale != glm::vec3{1}) out.key("scale").floats(trs.scale);
    }

    static void writeAttachments(JsonWriter& out, const Attachments& slots, bool hidden)
    {
        if (slots.camera) out.key("camera").integer(*slots.camera);
        if (slots.skin) out.key("skin").integer(*slots.skin);
        if (!slots.light && slots.instances.empty() && !hidden) return;
        out.key("extensions").beginObject();
        if (!slots.instances.empty()) out.key("EXT_mesh_gpu_instancing").raw(slots.instances);
        if (slots.light) out.key("KHR_lights_punctual").beginObject().key("light").integer(*slots.light).endObject();
        if (hidden) out.key("KHR_node_visibility").raw(R"({"visible":false})");
        out.endObject();
    }

    static void writeNodeExtras(JsonWriter& out, const Node& node)
    {
        out.raw(R"("extras":{"diorama":{"id":)").string(node.id());
        if (!node.enabled()) out.key("enabled").boolean(false);
        if (!node.visible()) out.key("visible").boolean(false);
        if (!node.layer().empty()) out.key("layer").string(node.layer().str());
        if (node.zIndex() != 0) out.key("zIndex").integer(node.zIndex());
        out.key("components").beginArray();
        // Defaults are omitted for meshes, lights and cameras, which glTF describes, and written for other types.
        for (const Component& component : node.components()) {
            const ComponentRole role = component.type().role;
            const bool isGltfConcept =
                !component.type().isGenerator &&
                (role == ComponentRole::Geometry || role == ComponentRole::Camera || role == ComponentRole::Light);
            writeComponent(out, component, isGltfConcept ? Defaults::Omitted : Defaults::Written);
        }
        out.endArray().endObject();
        if (const Value* extras = findKey(node.unknownKeys(), "extras")) writeForeignExtras(out, *extras);
        out.endObject();
    }

    const Scene& m_scene;
    Path m_base;
    GltfWriter& m_writer;
    GltfRigs m_rigs;
    JsonWriter m_sceneRoots;
    std::vector<Entry> m_entries;
    std::deque<Attachments> m_attachments;
    std::map<std::tuple<const Mesh*, const MaterialOverrides*, Joints>, std::size_t> m_meshes;
    std::set<std::string> m_unsupportedTypes;
    bool m_hasSkinsWithoutJoints = false;
};

} // namespace

std::vector<std::string> writeGltfScene(const Scene& scene, const Path& base, GltfWriter& writer)
{
    return NodeExporter{scene, base, writer}.run();
}

} // namespace diorama
