#include "model/scene/InstanceSet.h"

#include "model/math/Color.h"

#include <tuple>
#include <unordered_map>

namespace diorama {
namespace {

std::shared_ptr<const InstanceSet::Block> createBlock(InstanceArrays arrays, const BoundingBox& meshBounds)
{
    auto block = std::make_shared<InstanceSet::Block>(std::move(arrays));
    std::vector<BoundingBox> boxes;
    for (std::size_t index = 0; index < block->arrays.size(); ++index) {
        const Transform transform = block->arrays.getTransform(index);
        const glm::mat4 matrix{transform.matrix()};
        const TypedArray& colors = block->arrays.colors;
        block->instances.push_back(
            {glm::mat4x3{matrix}, index < colors.size() ? toLinear(colors.getOr(index, glm::vec4{1})) : glm::vec4{1}});
        block->positionBounds.add(transform.position);
        boxes.push_back(meshBounds.transformed(matrix));
    }
    std::tie(block->hierarchy, block->leafInstances) = BoundingVolumeHierarchy::buildInSpatialOrder(boxes);
    return block;
}

} // namespace

Transform InstanceArrays::getTransform(std::size_t index) const
{
    return {.position = positions.getOr(index, glm::vec3{0}),
            .rotationDegrees = rotationsDegrees.getOr(index, glm::vec3{0}),
            .scale = scales.getOr(index, glm::vec3{1})};
}

InstanceArrays InstanceArrays::slice(std::size_t start, std::size_t count) const
{
    return {positions.slice(start, count), rotationsDegrees.slice(start, count), scales.slice(start, count),
            colors.slice(start, count)};
}

void InstanceArrays::appendTransforms(std::span<const Transform> transforms)
{
    if (transforms.empty()) return;
    const std::size_t count = size();
    const auto appendColumn = [&](TypedArray& array, glm::vec3 Transform::* part) {
        const std::size_t keptCount = std::min(array.size(), count);
        std::vector<glm::vec3> elements(count - keptCount, Transform{}.*part);
        for (const Transform& transform : transforms)
            elements.push_back(transform.*part);
        array.replaceRange(keptCount, array.size() - keptCount, TypedArray{elements});
    };
    appendColumn(positions, &Transform::position);
    appendColumn(rotationsDegrees, &Transform::rotationDegrees);
    appendColumn(scales, &Transform::scale);
}

void InstanceArrays::removeRange(std::size_t start, std::size_t count)
{
    for (TypedArray* array : {&positions, &rotationsDegrees, &scales, &colors})
        if (start < array->size()) array->replaceRange(start, std::min(count, array->size() - start), {});
}

InstanceSet::InstanceSet(InstanceArrays arrays, const BoundingBox& meshBounds, const InstanceSet* previous)
    : m_arrays{std::move(arrays)}, m_meshBounds{meshBounds}
{
    std::unordered_map<const float*, std::shared_ptr<const Block>> reusable;
    if (previous && previous->m_meshBounds.min == meshBounds.min && previous->m_meshBounds.max == meshBounds.max) {
        for (const auto& block : previous->m_blocks)
            reusable.emplace(block->arrays.positions.getChunkFloats(0).data(), block);
    }
    const TypedArray& positions = m_arrays.positions;
    for (std::size_t chunk = 0; chunk < positions.chunkCount(); ++chunk) {
        const std::size_t start = positions.getChunkStart(chunk);
        InstanceArrays part = m_arrays.slice(start, positions.getChunkStart(chunk + 1) - start);
        const auto found = reusable.find(positions.getChunkFloats(chunk).data());
        const bool isUnchanged = found != reusable.end() && found->second->arrays == part;
        m_blocks.push_back(isUnchanged ? found->second : createBlock(std::move(part), meshBounds));
        m_bounds.add(m_blocks.back()->hierarchy.bounds());
    }
}

} // namespace diorama
