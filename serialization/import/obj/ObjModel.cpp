#include "serialization/import/obj/ObjModel.h"

#include "model/core/Parallel.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/math/Color.h"
#include "model/math/Triangulation.h"
#include "serialization/import/common/MeshDeformation.h"
#include "serialization/import/common/ModelIdentity.h"
#include "serialization/import/obj/MtlFile.h"
#include "serialization/import/obj/ObjFile.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

using Corner = ObjFile::Corner;

/// Calls `visit` with each face of `part`, its corners and their positions.
template <class Visit> void forEachFace(const ObjFile& file, ObjFile::Part& part, const Visit& visit)
{
    std::vector<glm::vec3> positions;
    for (std::size_t first = 0; const ObjFile::Face& face : part.faces) {
        const std::span<Corner> corners =
            std::span{part.corners}.subspan(std::exchange(first, first + face.cornerCount), face.cornerCount);
        positions.clear();
        for (const Corner& corner : corners)
            positions.push_back(file.positions[corner.position]);
        visit(face, corners, positions);
    }
}

/// Gives normals to the faces of `object` that lack them, unless it is flat-shaded throughout. Faces of one smoothing
/// group share them, weighted by their angles. Returns the new normals, whose indices follow those of the file.
std::vector<glm::vec3> generateNormals(const ObjFile& file, ObjFile::Object& object)
{
    std::vector<glm::vec3> normals;
    std::unordered_map<std::uint64_t, std::uint32_t> sharedIndices;
    const auto hasNormal = [&](const Corner& corner) {
        return corner.normal != ObjFile::noIndex && file.normals[corner.normal] != glm::vec3{0};
    };
    for (ObjFile::Part& part : object.parts) {
        const bool needsNormals = std::ranges::any_of(part.corners, hasNormal) ||
                                  std::ranges::any_of(part.faces, &ObjFile::Face::smoothingGroup);
        if (part.topology != Topology::Triangles || !needsNormals) {
            for (Corner& corner : part.corners)
                corner.normal = ObjFile::noIndex;
            continue;
        }
        if (std::ranges::all_of(part.corners, hasNormal)) continue;
        forEachFace(
            file, part,
            [&](const ObjFile::Face& face, std::span<Corner> corners, std::span<const glm::vec3> positions) {
                const glm::vec3 faceNormal = normalizeOr(computePolygonNormal(positions) * 1e6, {});
                for (std::size_t i = 0; i < corners.size(); ++i) {
                    if (hasNormal(corners[i])) continue;
                    auto index = static_cast<std::uint32_t>(normals.size());
                    if (face.smoothingGroup != 0)
                        index = sharedIndices
                                    .try_emplace(std::uint64_t{face.smoothingGroup} << 32U | corners[i].position, index)
                                    .first->second;
                    if (index == normals.size()) normals.emplace_back(0);
                    const auto getDirection = [&](std::size_t other) {
                        return normalizeOr(positions[other % positions.size()] - positions[i], {});
                    };
                    normals[index] +=
                        faceNormal *
                        std::acos(std::clamp(glm::dot(getDirection(i + 1), getDirection(i + positions.size() - 1)),
                                             -1.0F, 0.9999F));
                    corners[i].normal = static_cast<std::uint32_t>(file.normals.size()) + index;
                }
            });
    }
    return normals;
}

/// Returns the distinct corners, and replaces the `position` of each of `corners` with its index among them.
std::vector<Corner> mergeCorners(std::vector<Corner>& corners)
{
    const auto [minPosition, maxPosition] = std::ranges::minmax(corners | std::views::transform(&Corner::position));
    // A hash table with chaining. Nearby positions get nearby buckets, which keeps the lookups in the cache.
    std::vector<std::uint32_t> buckets(std::min<std::size_t>(maxPosition - minPosition + 1, corners.size()),
                                       ObjFile::noIndex);
    std::vector<std::uint32_t> nextInBucket;
    std::vector<Corner> distinct;
    for (Corner& corner : corners) {
        constexpr int maxChainLength = 64; // a longer search is quadratic at the pole of a fan
        std::uint32_t& bucket = buckets[(corner.position - minPosition) % buckets.size()];
        std::uint32_t index = bucket;
        for (int length = 0; index != ObjFile::noIndex && distinct[index] != corner; ++length)
            index = length < maxChainLength ? nextInBucket[index] : ObjFile::noIndex;
        if (index == ObjFile::noIndex) {
            index = static_cast<std::uint32_t>(distinct.size());
            nextInBucket.push_back(std::exchange(bucket, index));
            distinct.push_back(corner);
        }
        corner.position = index;
    }
    return distinct;
}

Vertices createVertices(const ObjFile& file, ObjFile::Part& part, std::span<const glm::vec3> generatedNormals,
                        float colorRange)
{
    const std::vector<Corner> distinct = mergeCorners(part.corners);
    const auto hasColor = [&](const Corner& corner) {
        return corner.position < file.colors.size() && file.colors[corner.position].r >= 0;
    };
    const bool hasColors = std::ranges::any_of(distinct, hasColor);
    Vertices vertices;
    vertices.topology = part.topology;
    vertices.texCoords.resize(
        std::ranges::any_of(distinct, [](const Corner& corner) { return corner.uv != ObjFile::noIndex; }) ? 1 : 0);
    for (const Corner& corner : distinct) {
        vertices.positions.push_back(file.positions[corner.position]);
        if (corner.normal != ObjFile::noIndex)
            vertices.normals.push_back(normalizeOr(corner.normal < file.normals.size()
                                                       ? file.normals[corner.normal]
                                                       : generatedNormals[corner.normal - file.normals.size()],
                                                   {0, 1, 0}));
        if (!vertices.texCoords.empty())
            vertices.texCoords[0].push_back(corner.uv == ObjFile::noIndex ? glm::vec2{0, 1} : file.uvs[corner.uv]);
        if (hasColors)
            vertices.colors.push_back(hasColor(corner) ? toLinear({file.colors[corner.position] / colorRange, 1})
                                                       : glm::vec4{1});
    }
    std::vector<glm::vec3> polygon;
    std::vector<std::uint32_t> cornerIndices;
    for (std::size_t first = 0; const ObjFile::Face& face : part.faces) {
        const auto corners =
            std::span{part.corners}.subspan(std::exchange(first, first + face.cornerCount), face.cornerCount);
        cornerIndices.clear();
        if (part.topology == Topology::Triangles && corners.size() > 3) {
            polygon.clear();
            for (const Corner& corner : corners)
                polygon.push_back(vertices.positions[corner.position]);
            triangulatePolygon(polygon, cornerIndices);
        } else {
            for (std::uint32_t i = 0; i < face.cornerCount; ++i)
                cornerIndices.insert(cornerIndices.end(),
                                     part.topology == Topology::Lines && i > 0 && i + 1 < face.cornerCount ? 2 : 1, i);
        }
        for (const std::uint32_t index : cornerIndices)
            vertices.indices.push_back(corners[index].position);
    }
    return vertices;
}

/// A file with vertices alone is a point cloud.
void addPointCloud(ObjFile& file, std::string_view name)
{
    const auto count = static_cast<std::uint32_t>(file.positions.size());
    ObjFile::Part& part = file.objects.emplace_back(name).parts.emplace_back(std::string_view{}, Topology::Points);
    part.faces.push_back({count, 0});
    for (std::uint32_t index = 0; index < count; ++index)
        part.corners.push_back({index});
}

/// Version 1 scenes refer to an object, and to its mesh, by the first word of its name.
void addFirstWordAliases(Model& model, const ObjFile& file)
{
    std::map<std::string, NodeId, std::less<>> ids;
    std::map<std::string, std::string, std::less<>> meshKeys;
    for (const auto& [object, node] : std::views::zip(file.objects, model.root->children())) {
        const std::string word{object.name.substr(0, object.name.find_first_of(" \t"))};
        if (object.isGroup || word == object.name) continue;
        ids.emplace(isValidId(word) ? word : createOrdinalId(word, word, 0), node.id());
        if (const auto* mesh = node.component<MeshComponent>()) meshKeys.emplace(word, mesh->source().part());
    }
    if (model.findFormerId)
        model.findFormerId = [ids, findFormerId = model.findFormerId](std::string_view id) {
            return ids.contains(id) ? IdMatch{ids.find(id)->second} : findFormerId(id);
        };
    if (model.findFormerMesh)
        model.findFormerMesh = [meshKeys, findFormerMesh = model.findFormerMesh](std::string_view key) {
            return meshKeys.contains(key) ? meshKeys.find(key)->second : findFormerMesh(key);
        };
}

} // namespace

Model readObjModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver)
{
    const std::string text = readFile(file).value();
    ObjFile obj = ObjFile::parse(text, getDisplayPath(file));
    const std::string fileName = file.filename().string();
    if (obj.positions.empty() && obj.objects.empty())
        throw Error{TranslatableString::tr("has no vertices")}.at(getDisplayPath(file));
    if (obj.objects.empty()) addPointCloud(obj, fileName);

    ModelBuilder builder{file, use,
                         obj.objects | std::views::transform(&ObjFile::Object::name) | std::ranges::to<std::vector>()};
    if (obj.hasFreeFormGeometry)
        builder.addNote(
            TranslatableString::tr("curves and free-form surfaces are left out; convert them to meshes").str());
    const auto library = readMaterialLibraries(obj.libraries, fileResolver, builder);
    std::map<std::string_view, std::size_t> materialIndices;
    std::vector<SourceMaterial> sources;
    for (const ObjFile::Part& part : obj.objects | std::views::transform(&ObjFile::Object::parts) | std::views::join) {
        if (!materialIndices.emplace(part.material, sources.size()).second) continue;
        const auto found = library.find(part.material);
        sources.push_back(found != library.end()
                              ? found->second
                              : createDefaultObjMaterial(part.material.empty() ? "DefaultMaterial" : part.material));
        if (found == library.end() && !library.empty() && !part.material.empty())
            builder.addNote(TranslatableString::tr("no material library defines \"%1\"").arg(part.material));
    }
    const auto materials = convertMaterials(sources, fileResolver, builder);

    const bool hasByteColors = std::ranges::any_of(
        obj.colors, [](const glm::vec3& color) { return std::max({color.r, color.g, color.b}) >= 2; });
    std::vector<std::vector<Primitive>> primitives(obj.objects.size());
    runParallelFor(obj.objects.size(), [&](std::size_t index) {
        const std::vector<glm::vec3> normals = generateNormals(obj, obj.objects[index]);
        for (ObjFile::Part& part : obj.objects[index].parts)
            primitives[index].push_back(
                {std::make_shared<Geometry>(createVertices(obj, part, normals, hasByteColors ? 255 : 1)),
                 materials[materialIndices.at(part.material)]});
    });
    Result<Model> model = catchError([&] {
        for (auto&& [object, objectPrimitives] : std::views::zip(obj.objects, primitives)) {
            Node& node = builder.addNode(builder.root(), 1, object.name, {});
            if (objectPrimitives.empty()) continue;
            builder.addMesh(std::string{object.name}, std::move(objectPrimitives), {});
            builder.attachMesh(node, builder.meshCount() - 1);
        }
        return builder.finish({});
    });
    if (!model) throw model.error().at(getDisplayPath(file));
    addFirstWordAliases(model.value(), obj);
    return std::move(model).value();
}

} // namespace diorama
