#include "serialization/import/gltf/GltfFile.h"

#include "model/core/Limits.h"
#include "serialization/import/common/Base64.h"
#include "serialization/scene/Project.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace diorama {
namespace {

std::string percentDecode(std::string_view uri)
{
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned byte = 0;
        const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
        path += escape ? static_cast<char>(byte) : uri[i];
        if (escape) i += 2;
    }
    return path;
}

std::string decodeMeshopt(Json compression, std::string_view compressed)
{
    const std::size_t stride = compression["byteStride"].index(257);
    const std::size_t count = compression["count"].index(limits::fileBytes / std::max<std::size_t>(stride, 1));
    const std::string_view mode = compression["mode"].string();
    const std::string_view filter = compression["filter"].stringOr("NONE");
    const auto* source = reinterpret_cast<const unsigned char*>(compressed.data());
    const bool indexSized = stride == 2 || stride == 4;

    std::string bytes(count * stride, '\0');
    int status = -1;
    if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0)
        status = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, compressed.size());
    else if (mode == "TRIANGLES" && indexSized && count % 3 == 0)
        status = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, compressed.size());
    else if (mode == "INDICES" && indexSized)
        status = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, compressed.size());

    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride > 0 && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter != "NONE")
        status = -1;
    if (status != 0)
        compression.fail(
            TranslatableString::tr("the compressed data is damaged, or is in a version that Diorama does not support"));
    return bytes;
}

} // namespace

GltfFile::GltfFile(Path file, const ExternalFileResolver& fileResolver)
    : m_path{std::move(file)}, m_fileResolver{fileResolver}, m_bytes{readFile(m_path).value()},
      m_document{splitContainer(), getDisplayPath(m_path)}
{
    m_document.checkItemLimit("nodes", limits::nodes);
    m_rootValue = m_document.parse();
    const Json version = rootValue()["asset"]["version"];
    if (!version.string().starts_with("2."))
        version.fail(TranslatableString::tr("only glTF 2 can be read, and this is glTF %1").arg(version.string()));
    if (const Json minVersion = rootValue()["asset"]["minVersion"]; minVersion.stringOr("2.0") != "2.0")
        minVersion.fail(
            TranslatableString::tr("the file needs glTF %1, and Diorama reads glTF 2.0").arg(minVersion.string()));
    for (const Json required : rootValue()["extensionsRequired"].items()) {
        if (!isExtensionSupported(required.string()))
            required.fail(
                TranslatableString::tr("the file cannot be decoded without %1, which Diorama does not support")
                    .arg(required.string()));
    }
}

bool GltfFile::isExtensionSupported(std::string_view extension)
{
    constexpr std::array supported{"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_draco_mesh_compression",
                                   "EXT_texture_webp",        "KHR_animation_pointer",   "KHR_lights_punctual",
                                   "KHR_mesh_quantization",   "KHR_meshopt_compression", "KHR_node_visibility",
                                   "KHR_texture_transform"};
    return std::ranges::find(supported, extension) != supported.end() || extension.contains("_materials_");
}

std::string_view GltfFile::splitContainer()
{
    if (!m_bytes.starts_with("glTF")) return m_bytes;
    const auto readUint32 = [this](std::size_t offset) -> std::size_t {
        std::uint32_t value = 0;
        if (offset + 4 > m_bytes.size())
            throw Error{TranslatableString::tr("the file is truncated at byte %1").arg(m_bytes.size())}.at(
                getDisplayPath(m_path));
        std::memcpy(&value, &m_bytes[offset], 4);
        return value;
    };
    if (readUint32(4) != 2)
        throw Error{TranslatableString::tr("only glTF 2 can be read, and this is glTF %1").arg(readUint32(4))}.at(
            getDisplayPath(m_path));
    std::string_view json;
    for (std::size_t at = 12; at < readUint32(8); at += 8 + readUint32(at)) {
        readUint32(at + 4 + readUint32(at)); // throws if the chunk is truncated
        const std::string_view type = std::string_view{m_bytes}.substr(at + 4, 4);
        const std::string_view chunk = std::string_view{m_bytes}.substr(at + 8, readUint32(at));
        if (type == "JSON" && json.empty())
            json = chunk;
        else if (type.starts_with("BIN") && m_binaryChunk.empty())
            m_binaryChunk = chunk;
    }
    return json;
}

const std::vector<Json>& GltfFile::list(const char* name) const
{
    const auto found = m_lists.find(name);
    return found != m_lists.end() ? found->second : m_lists.emplace(name, rootValue()[name].list()).first->second;
}

std::string_view GltfFile::getBufferRange(Json range)
{
    std::string_view buffer = m_binaryChunk;
    if (const Json uri = at("buffers", range["buffer"])["uri"]) {
        const std::size_t index = range["buffer"].index();
        if (!m_buffers.contains(index)) m_buffers.emplace(index, load(uri));
        buffer = m_buffers[index];
    }
    const std::size_t offset = range["byteOffset"].indexOr(0);
    const std::size_t length = range["byteLength"].index();
    if (offset + length > buffer.size())
        range.fail(TranslatableString::tr("ends at byte %1, but the buffer has only %2 bytes")
                       .arg(offset + length, buffer.size()));
    return buffer.substr(offset, length);
}

std::string_view GltfFile::getBufferView(Json index)
{
    const Json entry = at("bufferViews", index);
    const Json extensions = entry["extensions"];
    const Json compression =
        extensions[extensions["KHR_meshopt_compression"] ? "KHR_meshopt_compression" : "EXT_meshopt_compression"];
    if (!compression) return getBufferRange(entry);
    if (!m_decodedViews.contains(index.index())) {
        Result<std::string> decoded =
            catchError([&] { return decodeMeshopt(compression, getBufferRange(compression)); });
        // The view itself may have an uncompressed copy.
        const bool hasFallback =
            at("buffers", entry["buffer"])["uri"] || (entry["buffer"].index() == 0 && !m_binaryChunk.empty());
        if (!decoded && hasFallback) return getBufferRange(entry);
        m_decodedViews.emplace(index.index(), std::move(decoded).value());
    }
    return m_decodedViews[index.index()];
}

std::string GltfFile::load(Json uri) const
{
    const std::string_view text = uri.string();
    if (text.starts_with("data:")) return uri.check(decodeBase64(text.substr(text.find(',') + 1)));
    if (text.contains("://"))
        uri.fail(TranslatableString::tr("\"%1\" is not a file; nothing is fetched from a network").arg(text));

    return uri.check(m_fileResolver.read(percentDecode(text)));
}

std::string GltfFile::getFileName(Json uri) { return Path{percentDecode(uri.string())}.filename().string(); }

Json getDioramaExtras(Json owner)
{
    return owner["extras"].kind() == Json::Kind::Object ? owner["extras"]["diorama"] : owner["diorama"];
}

Value getForeignExtras(Json owner)
{
    Value value = owner["extras"].valueOrNull();
    auto* map = value.getIf<ValueMap>();
    if (map) std::erase_if(*map, [](const auto& entry) { return entry.first == "diorama"; });
    return map && map->empty() ? Value{} : value;
}

} // namespace diorama
