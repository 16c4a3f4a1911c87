#include "model/scene/Renderable.h"

namespace diorama {

BoundingBox Renderable::localBounds() const
{
    BoundingBox box;
    forEachDrawItem(
        *this, [&](const DrawItem& item) { box.add(item.instances ? item.instances->bounds() : item.mesh->bounds); });
    return box;
}

void Renderable::cast(const Ray& ray, RayIntersection& nearest) const
{
    forEachDrawItem(*this, [&](const DrawItem& item) {
        const auto castAtMesh = [&](const Ray& localRay, RayIntersection& intersection) {
            for (const Primitive& primitive : item.mesh->primitives)
                primitive.geometry->cast(localRay, intersection);
        };
        if (!item.instances) return castAtMesh(ray, nearest);
        for (const auto& block : item.instances->blocks()) {
            block->hierarchy.cast(ray, nearest.distance, [&](std::size_t leaf) {
                castInSpace(glm::mat4{block->instances[block->leafInstances[leaf]].matrix}, ray, nearest, castAtMesh);
            });
        }
    });
}

void Renderable::forEachTriangle(const std::function<void(const glm::mat3&)>& visit) const
{
    forEachDrawItem(*this, [&](const DrawItem& item) {
        item.forEachInstance([&](const MeshInstance& instance) {
            for (const Primitive& primitive : item.mesh->primitives) {
                const Vertices& vertices = primitive.geometry->vertices();
                const auto getCorner = [&](std::size_t i) {
                    return instance.matrix * glm::vec4{vertices.positions[vertices.indices[i]], 1};
                };
                for (std::size_t i = 0; i < vertices.indices.size() && vertices.topology == Topology::Triangles; i += 3)
                    visit({getCorner(i), getCorner(i + 1), getCorner(i + 2)});
            }
        });
    });
}

void Renderable::forEachTriangleInBox(const BoundingBox& box, const std::function<void(const glm::mat3&)>& visit) const
{
    forEachDrawItem(*this, [&](const DrawItem& item) {
        const auto visitInstance = [&](const MeshInstance& instance) {
            const glm::mat4 matrix{instance.matrix};
            const BoundingBox meshBox = box.transformed(glm::mat4{computeRegularizedInverse(matrix)});
            for (const Primitive& primitive : item.mesh->primitives) {
                primitive.geometry->forEachTriangleInBox(meshBox, [&](const glm::mat3& triangle) {
                    visit(glm::mat3{matrix} * triangle + glm::mat3{matrix[3], matrix[3], matrix[3]});
                });
            }
        };
        if (!item.instances) {
            if (item.mesh->bounds.intersectsBox(box)) visitInstance({});
            return;
        }
        for (const auto& block : item.instances->blocks())
            block->hierarchy.forEachIntersectingItem(
                box, [&](std::size_t leaf) { visitInstance(block->instances[block->leafInstances[leaf]]); });
    });
}

} // namespace diorama
