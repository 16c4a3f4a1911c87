#include "model/features/graphics2d/FlatComponent.h"

#include "model/features/graphics2d/MaskComponent.h"

namespace diorama {

void Mesh2D::addQuad(const glm::vec4& rectangle, const glm::vec4& uv, const glm::vec4& color)
{
    for (const auto& [x, y] : {std::pair{0, 1}, {2, 1}, {2, 3}, {0, 1}, {2, 3}, {0, 3}})
        vertices.push_back({{rectangle[x], rectangle[y]}, {uv[x], uv[y]}, color});
}

void Mesh2D::sample(const glm::vec2& point, const std::function<void(const Vertex2D&)>& visit) const
{
    const glm::dvec2 offsetPoint = glm::dvec2{point} + glm::dvec2{1.3e-7, 0.7e-7};
    for (std::size_t first = 0; first < vertices.size(); first += 3) {
        const std::span corners{&vertices[first], 3};
        const auto computeArea = [&](std::size_t a, std::size_t b) {
            return glm::determinant(glm::dmat2{glm::dvec2{corners[a].position} - offsetPoint,
                                               glm::dvec2{corners[b].position} - offsetPoint});
        };
        const glm::dvec3 areas{computeArea(1, 2), computeArea(2, 0), computeArea(0, 1)};
        const glm::vec3 weights{areas / (areas.x + areas.y + areas.z)};
        if (!glm::all(glm::greaterThan(weights, glm::vec3{0}))) continue;
        visit({point, corners[0].uv * weights.x + corners[1].uv * weights.y + corners[2].uv * weights.z,
               corners[0].color});
    }
}

const FlatComponent* FlatComponent::of(const Component& component) { return component.findInterface<FlatComponent>(); }

bool FlatComponent::isPointUnmasked(const glm::vec3& point) const
{
    return MaskComponent::isDrawingUnmasked(*owner(), point);
}

const std::shared_ptr<const Mesh2D>& FlatComponent::mesh() const
{
    if (!m_mesh) m_mesh = std::make_shared<Mesh2D>(buildMesh());
    return m_mesh;
}

void FlatComponent::invalidateMesh()
{
    m_mesh.reset();
    invalidateBounds();
}

BoundingBox FlatComponent::localBounds() const
{
    BoundingBox box;
    for (const std::shared_ptr<const Mesh2D> shape = getHitMesh(); const Vertex2D& vertex : shape->vertices)
        box.add(glm::vec3{vertex.position, 0});
    return box;
}

void FlatComponent::cast(const Ray& ray, RayIntersection& nearest) const
{
    const float distance = -ray.origin.z / ray.direction.z;
    if (distance >= 0 && distance < nearest.distance)
        getHitMesh()->sample(ray.at(distance), [&](const Vertex2D&) { nearest = {distance, {0, 0, 1}}; });
}

void FlatComponent::forEachTriangle(const std::function<void(const glm::mat3&)>& visit) const
{
    const std::shared_ptr<const Mesh2D> shape = getHitMesh();
    const auto getCorner = [&](std::size_t i) { return glm::vec3{shape->vertices[i].position, 0}; };
    for (std::size_t first = 0; first < shape->vertices.size(); first += 3)
        visit({getCorner(first), getCorner(first + 1), getCorner(first + 2)});
}

} // namespace diorama
