#include "serialization/import/gltf/DracoPrimitive.h"

#include <draco/compression/decode.h>

namespace diorama {

DracoPrimitive::DracoPrimitive(GltfFile& gltf, Json extension) : m_extension{extension}
{
    const std::string_view bytes = gltf.getBufferView(extension["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder{}.DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) extension.fail(TranslatableString::tr("the compressed data is damaged"));
    m_mesh = std::move(decoded).value();
}

DracoPrimitive::~DracoPrimitive() = default;

std::vector<float> DracoPrimitive::readFloats(const char* attribute, Json accessor, std::size_t width) const
{
    const Json id = m_extension["attributes"][attribute];
    const draco::PointAttribute* data =
        m_mesh->GetAttributeByUniqueId(static_cast<std::uint32_t>(id.index(UINT32_MAX)));
    if (!data || static_cast<std::size_t>(data->num_components()) > width)
        id.fail(TranslatableString::tr("the compressed data is damaged"));

    // Draco divides by the type's range only where its own flag is set; glTF keeps that flag on the accessor.
    float range = 1;
    if (!data->normalized() && accessor["normalized"].booleanOr(false)) {
        constexpr std::array ranges{127.0F, 255.0F, 32767.0F, 65535.0F};
        if (const std::size_t type = accessor["componentType"].index() - 5120; type < ranges.size())
            range = ranges[type];
    }
    std::vector<float> out(m_mesh->num_points() * width, range);
    for (draco::PointIndex point{0}; point < m_mesh->num_points(); ++point)
        data->ConvertValue(data->mapped_index(point), &out[point.value() * width]);
    for (float& value : out)
        value /= range;
    return out;
}

std::vector<std::uint32_t> DracoPrimitive::readTriangles() const
{
    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face{0}; face < m_mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : m_mesh->face(face))
            indices.push_back(corner.value());
    return indices;
}

} // namespace diorama
