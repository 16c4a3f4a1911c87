#include "serialization/import/gltf/GltfAccessors.h"

#include "model/core/Limits.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// The location and storage format of `count` elements of `width` components.
struct Layout {
    Json location; ///< the object with bufferView and byteOffset
    Json componentType;
    std::size_t count;
    std::size_t width;
    bool normalized;
};

template <class Stored, class Out> std::vector<Out> unpackAs(GltfFile& gltf, const Layout& layout, std::size_t outWidth)
{
    const Json viewIndex = layout.location["bufferView"];
    const std::string_view bytes = gltf.getBufferView(viewIndex);
    const std::size_t size = sizeof(Stored) * layout.width;
    const std::size_t stride = std::max(gltf.at("bufferViews", viewIndex)["byteStride"].indexOr(0) % 4096, size);
    const std::size_t offset = layout.location["byteOffset"].indexOr(0);
    const std::size_t end = layout.count == 0 ? 0 : offset + stride * (layout.count - 1) + size;
    if (end > bytes.size())
        layout.location.fail(
            TranslatableString::tr("ends at byte %1, but the buffer view has only %2 bytes").arg(end, bytes.size()));

    std::vector<Out> out(layout.count * outWidth, Out{1});
    for (std::size_t i = 0; i < layout.count; ++i) {
        for (std::size_t k = 0; k < layout.width; ++k) {
            Stored stored{};
            std::memcpy(&stored, &bytes[offset + i * stride + k * sizeof stored], sizeof stored);
            Out& value = out[i * outWidth + k];
            value = static_cast<Out>(stored); // NOLINT(bugprone-signed-char-misuse): these are numbers
            if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Out>) {
                if (layout.normalized)
                    value = std::max(value / static_cast<Out>(std::numeric_limits<Stored>::max()), Out{-1});
            }
        }
    }
    return out;
}

template <class Out> std::vector<Out> unpack(GltfFile& gltf, const Layout& layout, std::size_t outWidth)
{
    const std::size_t type = layout.componentType.index();
    if (type == 5121) return unpackAs<std::uint8_t, Out>(gltf, layout, outWidth);
    if (type == 5123) return unpackAs<std::uint16_t, Out>(gltf, layout, outWidth);
    if (type == 5125) return unpackAs<std::uint32_t, Out>(gltf, layout, outWidth);
    if constexpr (std::is_floating_point_v<Out>) {
        if (type == 5120) return unpackAs<std::int8_t, Out>(gltf, layout, outWidth);
        if (type == 5122) return unpackAs<std::int16_t, Out>(gltf, layout, outWidth);
        if (type == 5126) return unpackAs<float, Out>(gltf, layout, outWidth);
    }
    layout.componentType.fail(TranslatableString::tr("%1 is not a valid type here").arg(type));
}

template <class Out> std::vector<Out> readAccessor(GltfFile& gltf, Json accessor, std::size_t outWidth)
{
    const std::size_t width = getLayout(accessor).width;
    if (width != outWidth && (width != 3 || outWidth != 4))
        accessor["type"].fail(TranslatableString::tr("expected elements of %1 numbers").arg(outWidth));

    // Without a buffer view, only `count` bounds the allocation, so the limit is lower.
    const std::size_t maxBytes = accessor["bufferView"] ? limits::fileBytes : limits::fileBytes / 64;
    const std::size_t count = accessor["count"].index(maxBytes / outWidth / sizeof(Out));
    const Layout dense{accessor, accessor["componentType"], count, width, accessor["normalized"].booleanOr(false)};
    std::vector<Out> out =
        accessor["bufferView"] ? unpack<Out>(gltf, dense, outWidth) : std::vector<Out>(count * outWidth);

    if (const Json sparse = accessor["sparse"]) {
        const std::size_t sparseCount = sparse["count"].index(count + 1);
        const auto sparseIndices = unpack<std::uint32_t>(
            gltf, {sparse["indices"], sparse["indices"]["componentType"], sparseCount, 1, false}, 1);
        const auto values =
            unpack<Out>(gltf, {sparse["values"], dense.componentType, sparseCount, width, dense.normalized}, outWidth);
        for (std::size_t i = 0; i < sparseCount; ++i) {
            if (sparseIndices[i] >= count)
                sparse.fail(
                    TranslatableString::tr("%1 is out of range; it must be less than %2").arg(sparseIndices[i], count));
            std::copy_n(&values[i * outWidth], outWidth, &out[sparseIndices[i] * outWidth]);
        }
    }
    return out;
}

} // namespace

std::vector<float> readAccessorFloats(GltfFile& gltf, Json index, std::size_t width)
{
    return readAccessor<float>(gltf, gltf.at("accessors", index), width);
}

std::vector<std::uint32_t> readAccessorIndices(GltfFile& gltf, Json index)
{
    return readAccessor<std::uint32_t>(gltf, gltf.at("accessors", index), 1);
}

AttributeBuffer getLayout(Json accessor)
{
    using Shape = std::pair<std::string_view, std::size_t>;
    constexpr std::array<Shape, 5> shapes{{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}}};
    const auto* shape = std::ranges::find(shapes, accessor["type"].string(), &Shape::first);
    if (shape == shapes.end())
        accessor["type"].fail(TranslatableString::tr("%1 is not a valid type here").arg(accessor["type"].string()));
    return {shape->second, {}, accessor["componentType"].index() != 5126 && !accessor["normalized"].booleanOr(false)};
}

void requireFinite(Json location, std::span<const float> values)
{
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        location.fail(TranslatableString::tr("contains a number that is not finite"));
}

AttributeBuffer readAccessorStream(GltfFile& gltf, Json index)
{
    AttributeBuffer stream = getLayout(gltf.at("accessors", index));
    stream.values = readAccessorFloats(gltf, index, stream.width);
    requireFinite(index, stream.values);
    return stream;
}

std::vector<glm::mat4> readAccessorMatrices(GltfFile& gltf, Json index)
{
    const std::vector<float> values = readAccessorFloats(gltf, index, 16);
    requireFinite(index, values);
    std::vector<glm::mat4> matrices(values.size() / 16);
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        std::copy_n(&values[16 * i], 16, &matrices[i][0].x);
        matrices[i] = glm::mat4{glm::mat4x3{matrices[i]}};
    }
    return matrices;
}

} // namespace diorama
