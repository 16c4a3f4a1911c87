#include "editor/features/instancing/Scatter.h"

#include "editor/core/Labels.h"
#include "editor/operations/Arrays.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "editor/operations/TreeOperations.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/prefab/OverrideLayers.h"

#include <numbers>

namespace diorama {

namespace {

EditBatch setInstances(const Node& node, const InstanceArrays& instances, TranslatableString label)
{
    InstancedMeshComponent updated;
    updated.setInstances(instances);
    const auto& current = *node.component<InstancedMeshComponent>();
    EditBuilder edits{*node.scene()};
    for (const Property& property : updated.type().properties) {
        if (property.type.isTypedArray && property.get(updated) != property.get(current))
            edits.set(node, joinPath(current.id(), property.key), property.get(updated));
    }
    return edits.finish(label.arg(getDisplayName(node)));
}

} // namespace

Scatterer::Scatterer(const Document& document, const Node& pattern, const ScatterSettings& settings)
    : m_document{document}, m_pattern{pattern}, m_settings{settings}, m_random{settings.seed},
      m_patternWorld{pattern.worldTransform()}
{
    if (const auto* instanced = pattern.component<InstancedMeshComponent>()) {
        for (const auto& block : instanced->getInstanceSet().blocks())
            m_pendingBlocks.emplace_back(block->positionBounds.transformed(m_patternWorld), block);
        m_random.seed(settings.seed + 0x9E3779B9U * static_cast<std::uint32_t>(instanced->instances().size()));
    } else if (pattern.parent()) {
        for (const Node& sibling : pattern.parent()->children())
            if (isPatternCopy(sibling)) std::ignore = tryOccupy(getPivot(sibling));
    }
    m_random.discard(m_occupied.size()); // otherwise a second stroke would repeat the first
}

bool Scatterer::isPatternCopy(const Node& node) const
{
    if (node.parent() != m_pattern.parent() || node.name() != m_pattern.name() || !node.isPresent()) return false;
    const auto getSource = [](const Node& candidate) {
        if (const PrefabLink* link = findNearestLink(candidate)) return link->source;
        const auto* mesh = candidate.component<MeshComponent>();
        return mesh ? mesh->source() : AssetRef{};
    };
    return getSource(node) == getSource(m_pattern);
}

bool Scatterer::isTargetSurface(const Node& node) const
{
    return m_document.viewState().isDrawn(node) && !isPatternCopy(node);
}

double Scatterer::generateRandom() { return static_cast<double>(m_random()) / 0x1p32; }

std::array<int, 3> Scatterer::getCell(const glm::vec3& point) const
{
    const glm::ivec3 cell{glm::clamp(glm::floor(point / m_settings.spacing), -1e9F, 1e9F)};
    return {cell.x, cell.y, cell.z};
}

void Scatterer::occupyInstancesNear(const glm::vec3& point)
{
    const BoundingBox neighborhood{point - m_settings.spacing, point + m_settings.spacing};
    std::erase_if(m_pendingBlocks, [&](const auto& entry) {
        if (!entry.first.intersectsBox(neighborhood)) return false;
        for (std::size_t index = 0; index < entry.second->arrays.size(); ++index) {
            const glm::vec3 position =
                m_patternWorld * glm::vec4{entry.second->arrays.positions.getOr(index, glm::vec3{0}), 1};
            if (!glm::any(glm::isnan(position))) m_occupied[getCell(position)].push_back(position);
        }
        return true;
    });
}

bool Scatterer::tryOccupy(const glm::vec3& point)
{
    if (glm::any(glm::isnan(point / m_settings.spacing))) return false;
    occupyInstancesNear(point);
    const auto [x, y, z] = getCell(point);
    const auto isClose = [&](const glm::vec3& other) { return glm::distance(other, point) < m_settings.spacing; };
    for (int i = 0; i < 27; ++i) {
        const auto found = m_occupied.find({x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1});
        if (found != m_occupied.end() && std::ranges::any_of(found->second, isClose)) return false;
    }
    m_occupied[{x, y, z}].push_back(point);
    return true;
}

Result<EditBatch> Scatterer::scatterInstances(const glm::vec3& center, const glm::vec3& normal, std::size_t count)
{
    const glm::dvec3 up{0, 1, 0};
    const glm::dmat3 plane = computeRotationBetween(up, normal);
    std::vector<glm::dmat4> placements;
    for (std::size_t attempt = 0; attempt < count * 20 && placements.size() < count; ++attempt) {
        const double distance = m_settings.radius * std::sqrt(generateRandom());
        const double azimuth = 2 * std::numbers::pi * generateRandom();
        const double angle = std::round((generateRandom() - 0.5) * m_settings.randomYawDegrees);
        const double size = std::round(std::lerp(m_settings.size.x, m_settings.size.y, generateRandom()) * 100) / 100;
        const glm::vec3 onPlane =
            center + glm::vec3{plane * glm::dvec3{std::cos(azimuth), 0, std::sin(azimuth)} * distance};
        const Ray ray{onPlane + normal * m_settings.radius, -normal};
        const Hit hit = castRay(m_document.scene(), ray, [this](const Node& node) { return isTargetSurface(node); });
        const glm::vec3 point = hit ? ray.at(hit.distance) : onPlane;
        if (!(size > 0) || !tryOccupy(point)) continue;
        const glm::dmat3 alignment =
            hit && m_settings.alignToNormal ? computeRotationBetween(up, hit.normal) : glm::dmat3{1};
        placements.push_back(createTranslation(glm::round(glm::dvec3{point} * 1e4) / 1e4) *
                             glm::dmat4{alignment * createRotation(up, angle) * size});
    }
    if (m_pattern.component<InstancedMeshComponent>()) return catchError([&] { return addInstances(placements); });
    for (glm::dmat4& placement : placements)
        placement *= createTranslation(-getPivot(m_pattern));
    return copyTransformed(m_document.scene(), {&m_pattern.id(), 1}, placements, TranslatableString::tr("Scatter %1"));
}

EditBatch Scatterer::addInstances(std::span<const glm::dmat4> placements) const
{
    InstanceArrays instances = m_pattern.component<InstancedMeshComponent>()->instances();
    const glm::dmat4 toLocal = computeRegularizedInverse(m_pattern.exactWorldTransform());
    std::vector<Transform> transforms;
    for (const glm::dmat4& placement : placements) {
        Transform& transform = transforms.emplace_back(Transform{}.withMatrix(toLocal * placement));
        for (glm::vec3* part : {&transform.position, &transform.rotationDegrees, &transform.scale})
            *part = ValueType{ValueKind::Vec3}.accept(*part)->as<glm::vec3>(); // rejects an overflow
    }
    instances.appendTransforms(transforms);
    return setInstances(m_pattern, instances, TranslatableString::tr("Scatter %1"));
}

Result<EditBatch> Scatterer::erase(const glm::vec3& center) const
{
    const auto isWithin = [&](const glm::vec3& point) { return glm::distance(point, center) <= m_settings.radius; };
    if (const auto* instanced = m_pattern.component<InstancedMeshComponent>()) {
        InstanceArrays kept = instanced->instances();
        const glm::mat4 world = m_pattern.worldTransform();
        const BoundingBox brush{center - m_settings.radius, center + m_settings.radius};
        // From the end, so that the remaining indices stay valid.
        for (std::size_t start = kept.size();
             const auto& block : instanced->getInstanceSet().blocks() | std::views::reverse) {
            start -= block->arrays.size();
            if (!block->positionBounds.transformed(world).intersectsBox(brush)) continue;
            for (std::size_t index = block->arrays.size(); index-- > 0;)
                if (isWithin(world * glm::vec4{block->arrays.positions.getOr(index, glm::vec3{0}), 1}))
                    kept.removeRange(start + index, 1);
        }
        if (kept.size() == instanced->instances().size()) return EditBatch{};
        return catchError([&] { return setInstances(m_pattern, kept, TranslatableString::tr("Erase from %1")); });
    }
    NodeIds removedIds;
    if (!m_pattern.parent()) return EditBatch{};
    for (const Node& sibling : m_pattern.parent()->children())
        if (&sibling != &m_pattern && isPatternCopy(sibling) && isWithin(getPivot(sibling)))
            removedIds.push_back(sibling.id());
    return removeNodes(m_document.scene(), removedIds);
}

} // namespace diorama
