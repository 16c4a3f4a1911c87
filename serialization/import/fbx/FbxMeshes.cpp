#include "serialization/import/fbx/FbxMeshes.h"

#include "model/core/Parallel.h"
#include "serialization/import/fbx/FbxGeometry.h"
#include "serialization/import/fbx/FbxMaterials.h"

#include <assimp/scene.h>
#include <glm/gtc/matrix_transform.hpp>
#include <ranges>

namespace diorama {
namespace {

class FbxMeshBuilder {
public:
    FbxMeshBuilder(const FbxDocument& document, const aiScene& scene, ModelBuilder& builder)
        : m_document{document}, m_scene{scene}, m_builder{builder}, m_materialReader{document}
    {
    }

    void addMeshes(FbxNodes& nodes, const ExternalFileResolver& fileResolver)
    {
        for (FbxNode& node : nodes) {
            m_nodesByModel.emplace(node.model, &node);
            planMeshes(node);
        }
        const auto materials = convertMaterials(m_materials, fileResolver, m_builder);
        runParallelFor(m_parts.size(), [this](std::size_t index) {
            Part& part = m_parts[index];
            part.primitives = part.geometry->readPrimitives(
                *part.source, glm::scale(part.bakedMatrix, glm::dvec3{m_document.getMetersPerUnit()}));
        });
        // Variants come last and have names of their own, so that they change the key of no other mesh.
        for (const bool isVariant : {false, true})
            for (Placement& placement : m_placements)
                if (placement.isVariant == isVariant) placement.meshIndex = findOrAddMesh(placement, materials);
        for (const Placement& placement : m_placements)
            attachMesh(placement);
    }

private:
    /// The vertices of a part, with a geometric transform that its node does not have.
    struct Part {
        const FbxGeometry* geometry;
        const FbxGeometryPart* source;
        glm::dmat4 bakedMatrix;
        FbxPrimitives primitives{};
    };
    using Signature = std::vector<std::pair<std::size_t, std::size_t>>; ///< indices of parts and their materials
    /// A mesh on a node. The rigid parts of a model make one mesh, and each deformed part another.
    struct Placement {
        FbxNode* node;
        Signature signature{};
        bool isDeformed = false;
        bool isVariant = false;
        std::size_t meshIndex = 0;
    };

    void planMeshes(FbxNode& node)
    {
        std::vector<const aiMesh*> meshes;
        for (const unsigned index : std::span{node.source->mMeshes, node.source->mNumMeshes})
            meshes.push_back(m_scene.mMeshes[index]);
        const std::vector<const FbxObject*> materials = node.model->listChildren("Material");
        const glm::dmat4 bakedMatrix =
            node.frame.geometric == node.frame.transform.geometric ? glm::dmat4{1} : node.frame.transform.geometric;
        Placement rigid{&node};
        std::span<const aiMesh* const> remainingMeshes = meshes;
        for (const FbxObject* object : node.model->listChildren("Geometry")) {
            if (object->subtype != "Mesh" && object->subtype != "Line")
                m_builder.addNote(
                    TranslatableString::tr("curves and free-form surfaces are left out; convert them to meshes").str());
            if (remainingMeshes.empty() && object->subtype == "Mesh")
                m_builder.addNote(
                    TranslatableString::tr("\"%1\" has no polygons, so its vertices and edges are left out")
                        .arg(node.model->name));
            if (remainingMeshes.empty() ||
                (*object->element)[object->subtype == "Line" ? "Points" : "Vertices"].name.empty())
                continue;
            const FbxGeometry& geometry = m_geometries.try_emplace(object, *object, remainingMeshes).first->second;
            remainingMeshes = remainingMeshes.subspan(std::min(geometry.parts().size(), remainingMeshes.size()));
            if (geometry.deformers().hasDualQuaternionSkin)
                m_builder.addNote(TranslatableString::tr("dual quaternion skinning becomes linear skinning").str());
            for (const FbxGeometryPart& part : geometry.parts()) {
                Placement& placement =
                    geometry.deformers().empty() ? rigid : m_placements.emplace_back(&node, Signature{}, true);
                const std::size_t material = findOrAddMaterial(
                    part.materialSlot < materials.size() ? materials[part.materialSlot] : nullptr, geometry);
                placement.signature.emplace_back(findOrAddPart({&geometry, &part, bakedMatrix}), material);
                placement.isVariant =
                    placement.isVariant || m_firstUses.try_emplace(&part, placement.signature.back()).first->second !=
                                               placement.signature.back();
            }
        }
        if (!rigid.signature.empty()) m_placements.push_back(std::move(rigid));
    }

    std::size_t findOrAddPart(Part part)
    {
        std::vector<std::size_t>& indices = m_partIndices[part.source];
        for (const std::size_t index : indices)
            if (m_parts[index].bakedMatrix == part.bakedMatrix) return index;
        m_parts.push_back(std::move(part));
        return indices.emplace_back(m_parts.size() - 1);
    }

    std::size_t findOrAddMaterial(const FbxObject* material, const FbxGeometry& geometry)
    {
        const auto [entry, isNew] =
            m_materialIndices.try_emplace({material, geometry.uvSetNames()}, m_materials.size());
        if (isNew) m_materials.push_back(m_materialReader.readMaterial(material, geometry.uvSetNames()));
        return entry->second;
    }

    std::size_t findOrAddMesh(const Placement& placement, std::span<const std::shared_ptr<const Material>> materials)
    {
        const auto [entry, isNew] = m_meshIndices.try_emplace(placement.signature, m_builder.meshCount());
        if (!isNew) return entry->second;
        std::vector<Primitive> primitives;
        for (const auto& [part, material] : placement.signature)
            for (const auto& bindPose : m_parts[part].primitives.bindPoses)
                primitives.push_back(
                    {bindPose->geometry, materials[material],
                     placement.isDeformed ? std::make_shared<PrimitiveSourceData>(bindPose) : nullptr});
        const Part& first = m_parts[placement.signature.front().first];
        const FbxDeformers& deformers = first.geometry->deformers();
        MeshDeformationData deformation;
        for (const FbxDeformers::Channel& channel : deformers.channels)
            channel.appendWeights(channel.getRestPercent(), deformation.weights);
        if (!deformers.targets.empty())
            deformation.extras = ValueMap{
                {"targetNames",
                 ValueList{std::from_range, deformers.targets | std::views::transform(&FbxDeformers::Target::name)}}};
        m_builder.addMesh(first.source->mesh->mName.C_Str() +
                              (placement.isVariant ? '@' + placement.node->node->name() : ""),
                          std::move(primitives), std::move(deformation));
        return entry->second;
    }

    void attachMesh(const Placement& placement)
    {
        FbxNode& owner = *placement.node;
        if (!placement.isDeformed) return m_builder.attachMesh(*owner.node, placement.meshIndex);
        Node& node = owner.source->mNumMeshes == 1 ? *owner.node
                                                   : m_builder.addNode(*owner.node, owner.node->depth() + 1, {}, {});
        const Part& part = m_parts[placement.signature.front().first];
        const FbxDeformers& deformers = part.geometry->deformers();
        if (!deformers.channels.empty()) owner.morphedNodes.emplace_back(&node, deformers.channels);
        Skin skin{part.source->mesh->mName.C_Str(), placement.meshIndex};
        std::vector<Node*> joints;
        for (const std::uint32_t index : part.primitives.joints) {
            const auto joint = index < deformers.joints.size() ? m_nodesByModel.find(deformers.joints[index].model)
                                                               : m_nodesByModel.end();
            if (joint == m_nodesByModel.end()) {
                // glTF needs a distinct node for each joint.
                joints.push_back(
                    &m_builder.addNode(*owner.node, owner.node->depth() + 1, owner.node->name() + " unweighted", {}));
                skin.inverseBinds.emplace_back(1);
                continue;
            }
            glm::dmat4 inverseBind = deformers.joints[index].inverseBind;
            inverseBind[3] *= glm::dvec4{glm::dvec3{m_document.getMetersPerUnit()}, 1};
            joints.push_back(joint->second->node);
            skin.inverseBinds.emplace_back(glm::inverse(joint->second->frame.geometric) * inverseBind *
                                           owner.frame.geometric);
        }
        m_builder.attachPosedMesh(node, placement.meshIndex, {},
                                  joints.empty() ? std::nullopt : std::optional{std::move(skin)}, joints);
    }

    const FbxDocument& m_document;
    const aiScene& m_scene;
    ModelBuilder& m_builder;
    FbxMaterialReader m_materialReader;
    std::unordered_map<const FbxObject*, const FbxNode*> m_nodesByModel;
    std::unordered_map<const FbxObject*, FbxGeometry> m_geometries;
    std::vector<Part> m_parts;
    std::unordered_map<const FbxGeometryPart*, std::vector<std::size_t>> m_partIndices;
    std::unordered_map<const FbxGeometryPart*, std::pair<std::size_t, std::size_t>> m_firstUses;
    std::vector<SourceMaterial> m_materials;
    std::map<std::pair<const FbxObject*, std::vector<std::string_view>>, std::size_t> m_materialIndices;
    std::deque<Placement> m_placements;
    std::map<Signature, std::size_t> m_meshIndices;
};

} // namespace

void addFbxMeshes(const FbxDocument& document, const aiScene& scene, FbxNodes& nodes,
                  const ExternalFileResolver& fileResolver, ModelBuilder& builder)
{
    FbxMeshBuilder{document, scene, builder}.addMeshes(nodes, fileResolver);
}

} // namespace diorama
