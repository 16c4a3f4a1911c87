#include "serialization/export/GltfWriter.h"
#include "model/math/Rotation.h"

#include <cstring>

namespace diorama {
namespace {

void writeUint32(std::string& bytes, std::size_t offset, std::size_t value)
{
    const auto word = static_cast<std::uint32_t>(value);
    std::memcpy(&bytes[offset], &word, sizeof word);
}

std::string encodeBase64(std::string_view bytes)
{
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        unsigned bits = 0;
        for (std::size_t k = i; k < i + 3; ++k)
            bits = bits << 8U | (k < bytes.size() ? static_cast<unsigned char>(bytes[k]) : 0U);
        for (std::size_t k = 0; k < 4; ++k)
            text += i + k <= bytes.size() ? alphabet[bits >> (18 - 6 * k) & 63U] : '=';
    }
    return text;
}

} // namespace

std::size_t GltfWriter::Section::append(std::string_view json)
{
    m_text.raw(json);
    return m_count++;
}

std::size_t GltfWriter::Section::intern(std::string json)
{
    const auto [entry, isNew] = m_indexByText.try_emplace(std::move(json), m_count);
    if (isNew) append(entry->first);
    return entry->second;
}

std::size_t GltfWriter::addLight(std::string json, bool animated)
{
    use("KHR_lights_punctual");
    return animated ? m_lights.append(json) : m_lights.intern(std::move(json));
}

void GltfWriter::addCopyright(std::string_view notice)
{
    for (const auto line : std::views::split(notice, '\n'))
        if (!std::ranges::contains(m_copyrightLines, std::string_view{line}))
            m_copyrightLines.emplace_back(std::string_view{line});
}

void GltfWriter::setScene(std::vector<std::string> nodes, std::string scene)
{
    m_nodes = std::move(nodes);
    m_scene = std::move(scene);
}

std::size_t GltfWriter::addView(std::string_view bytes, int target)
{
    JsonWriter out;
    out.beginObject()
        .key("buffer")
        .integer(0)
        .key("byteOffset")
        .integer(m_binary.size())
        .key("byteLength")
        .integer(bytes.size());
    if (target != 0) out.key("target").integer(target);
    m_binary += bytes;
    m_binary.resize((m_binary.size() + 3) / 4 * 4);
    return m_views.append(out.endObject().text());
}

template <class T>
std::size_t GltfWriter::addAccessor(const std::vector<T>& elements, const BoundingBox* bounds, bool isVertexData)
{
    const std::string_view bytes{reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T)};
    JsonWriter out;
    const int target = std::is_integral_v<T> ? indexTarget : vertexTarget;
    out.beginObject().key("bufferView").integer(addView(bytes, isVertexData ? target : 0));
    out.key("count").integer(elements.size());
    if constexpr (std::is_integral_v<T>)
        out.key("componentType").integer(sizeof(T) == 2 ? 5123 : 5125).key("type").string("SCALAR");
    else
        out.key("componentType").integer(5126).key("type").string("VEC" + std::to_string(T::length()));
    if (bounds) out.key("min").floats(bounds->min).key("max").floats(bounds->max);
    return m_accessors.append(out.endObject().text());
}

void GltfWriter::writeGeometry(JsonWriter& target, const Geometry& geometry)
{
    std::string& members = m_geometries[&geometry];
    if (!members.empty()) {
        target.raw(members);
        return;
    }
    const Vertices& v = geometry.vertices();
    BoundingBox bounds; // glTF requires the bounds to include unused vertices
    for (const glm::vec3& position : v.positions)
        bounds.add(position);

    JsonWriter out;
    out.key("indices").integer(v.positions.size() < UINT16_MAX
                                   ? addAccessor(std::vector<std::uint16_t>(v.indices.begin(), v.indices.end()))
                                   : addAccessor(v.indices));
    if (v.topology != Topology::Triangles) out.key("mode").integer(v.topology == Topology::Points ? 0 : 1);
    out.key("attributes").beginObject().key("POSITION").integer(addAccessor(v.positions, &bounds));
    if (!v.normals.empty()) out.key("NORMAL").integer(addAccessor(v.normals));
    if (!v.tangents.empty()) out.key("TANGENT").integer(addAccessor(v.tangents));
    for (std::size_t set = 0; set < v.texCoords.size(); ++set)
        out.key("TEXCOORD_" + std::to_string(set)).integer(addAccessor(v.texCoords[set]));
    if (!v.colors.empty()) out.key("COLOR_0").integer(addAccessor(v.colors));
    members = out.take();
    target.raw(members);
}

void GltfWriter::writeBindPoseGeometry(JsonWriter& out, const BindPoseGeometry& bindPose, bool skinned)
{
    writeGeometry(out, *bindPose.geometry);
    for (const auto& [name, stream] : bindPose.attributes) {
        const bool joints = name.starts_with("JOINTS_");
        if (skinned || (!joints && !name.starts_with("WEIGHTS_")))
            out.key(name).integer(addStream(stream, joints ? StreamUse::Joints : StreamUse::Attribute));
    }
    out.endObject();
    if (bindPose.targets.empty()) return;
    out.key("targets").beginArray();
    for (const AttributeBufferMap& target : bindPose.targets) {
        out.beginObject();
        for (const auto& [name, stream] : target)
            out.key(name).integer(addStream(stream, name == "POSITION" ? StreamUse::Positions : StreamUse::Attribute));
        out.endObject();
    }
    out.endArray();
}

std::size_t GltfWriter::addMesh(const Mesh& mesh, const MaterialOverrides& edits, AssetSource& assets, Joints joints)
{
    static const MeshDeformationData emptyData;
    const MeshDeformationData& sourceData = mesh.sourceData ? *mesh.sourceData : emptyData;
    addCopyright(mesh.copyright);
    const bool bakesPose = sourceData.skin && joints == Joints::Absent;
    JsonWriter out;
    out.beginObject();
    if (!mesh.name.empty()) out.key("name").string(mesh.name);
    out.key("primitives").beginArray();
    for (const Primitive& primitive : mesh.primitives) {
        out.beginObject();
        if (primitive.sourceData && !bakesPose) {
            writeBindPoseGeometry(out, *primitive.sourceData->bindPose, sourceData.skin.has_value());
        } else {
            writeGeometry(out, *primitive.geometry);
            out.endObject();
        }
        if (primitive.material || edits != MaterialOverrides{})
            out.key("material")
                .integer(
                    addMaterial(edits.applyTo(primitive.materialOrDefault(), assets), primitive.geometry->vertices()));
        if (primitive.sourceData) {
            writeVariants(out, *primitive.sourceData);
            writeExtras(out, primitive.sourceData->extras);
        }
        out.endObject();
    }
    out.endArray();
    if (!bakesPose && !sourceData.weights.empty()) out.key("weights").floats(sourceData.weights);

    JsonWriter dioramaExtras;
    if (const auto& skin = sourceData.skin; skin && m_purpose == Purpose::Assets) {
        dioramaExtras.beginObject()
            .key("skin")
            .beginObject()
            .key("name")
            .string(skin->name)
            .key("serial")
            .integer(skin->serial);
        dioramaExtras.key("inverseBindMatrices")
            .integer(addMatrices(skin->inverseBinds))
            .key("pose")
            .integer(addMatrices(skin->pose))
            .endObject()
            .endObject();
    }
    writeExtras(out, sourceData.extras, dioramaExtras.text());
    return m_meshes.intern(out.endObject().take());
}

std::string GltfWriter::addInstances(const InstanceSet& instances)
{
    auto& [cachedArrays, cachedText] = m_instancings[instances.arrays().positions.getChunkFloats(0).data()];
    if (std::exchange(cachedArrays, instances.arrays()) == instances.arrays()) return cachedText;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec4> rotations;
    std::vector<glm::vec3> scales;
    std::vector<glm::vec4> colors;
    for (const auto& block : instances.blocks()) {
        for (std::size_t index = 0; index < block->instances.size(); ++index) {
            const Transform transform = block->arrays.getTransform(index);
            const glm::dquat rotation = glm::quat_cast(createRotationMatrix(transform.rotationDegrees));
            positions.push_back(transform.position);
            rotations.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
            scales.push_back(transform.scale);
            colors.push_back(block->instances[index].tint);
        }
    }
    JsonWriter out;
    const auto writeAttribute = [&](const char* name, const auto& elements) {
        out.key(name).integer(addAccessor(elements, nullptr, false));
    };
    out.beginObject().key("attributes").beginObject();
    writeAttribute("TRANSLATION", positions);
    writeAttribute("ROTATION", rotations);
    writeAttribute("SCALE", scales);
    if (!instances.arrays().colors.empty()) writeAttribute("_COLOR_0", colors);
    return cachedText = out.endObject().endObject().take();
}

std::size_t GltfWriter::addTexture(const Texture& texture)
{
    const auto [image, isNew] = m_imageIndices.try_emplace(texture.image.get());
    JsonWriter out;
    if (isNew) {
        const Image& file = *texture.image;
        out.beginObject().key("mimeType").string(file.mimeType);
        if (const std::string uri = m_getImageUri ? m_getImageUri(file) : ""; !uri.empty())
            out.key("uri").string(uri);
        else
            out.key("bufferView").integer(addView(file.bytes, 0));
        if (!file.name.empty()) out.key("name").string(file.name);
        image->second = m_images.append(out.endObject().take());
    }
    const Sampler& sampler = texture.sampler;
    out.beginObject().key("wrapS").integer(sampler.wrapS).key("wrapT").integer(sampler.wrapT);
    if (sampler.magFilter != 0) out.key("magFilter").integer(sampler.magFilter);
    if (sampler.minFilter != 0) out.key("minFilter").integer(sampler.minFilter);
    const std::size_t samplerIndex = m_samplers.intern(out.endObject().take());
    out.beginObject().key("sampler").integer(samplerIndex);
    if (texture.image->mimeType == "image/webp")
        out.key("extensions")
            .beginObject()
            .key(require("EXT_texture_webp"))
            .beginObject()
            .key("source")
            .integer(image->second)
            .endObject()
            .endObject();
    else
        out.key("source").integer(image->second);
    return m_textures.intern(out.endObject().take());
}

std::vector<std::string> GltfWriter::takeJson(std::string_view bufferUri)
{
    JsonWriter out;
    out.beginObject().key("asset").beginObject().key("version").string("2.0").key("generator").string("Diorama");
    if (!m_copyrightLines.empty()) out.key("copyright").string(join(m_copyrightLines, "\n"));
    out.endObject();
    const auto writeSection = [&out](std::string_view name, std::string_view entries) {
        if (!entries.empty()) out.key(name).beginArray().raw(entries).endArray();
    };
    const auto writeNestedSection = [&](std::string_view key, std::string_view name, const Section& entries) {
        if (entries.text().empty()) return;
        out.key(key).beginObject();
        writeSection(name, entries.text());
        out.endObject();
    };
    JsonWriter list;
    for (const std::string& extension : m_extensions)
        list.string(extension);
    writeSection("extensionsUsed", list.take());
    for (const std::string& extension : m_requiredExtensions)
        list.string(extension);
    writeSection("extensionsRequired", list.take());
    if (!m_lights.text().empty() || !m_variants.text().empty()) {
        out.key("extensions").beginObject();
        writeNestedSection("KHR_lights_punctual", "lights", m_lights);
        writeNestedSection("KHR_materials_variants", "variants", m_variants);
        out.endObject();
    }
    if (m_purpose == Purpose::Export) {
        writeSection("animations", m_animations.text());
    } else if (!m_animations.text().empty()) {
        out.key("extras").beginObject();
        writeNestedSection("diorama", "animations", m_animations);
        out.endObject();
    }
    if (!m_scene.empty()) out.key("scene").integer(0);
    writeSection("scenes", m_scene);
    writeSection("skins", m_skins.text());
    writeSection("cameras", m_cameras.text());
    writeSection("meshes", m_meshes.text());
    writeSection("materials", m_materials.text());
    writeSection("textures", m_textures.text());
    writeSection("samplers", m_samplers.text());
    writeSection("images", m_images.text());
    writeSection("accessors", m_accessors.text());
    writeSection("bufferViews", m_views.text());
    if (!m_binary.empty()) {
        list.beginObject().key("byteLength").integer(m_binary.size());
        if (!bufferUri.empty()) list.key("uri").string(bufferUri);
        writeSection("buffers", list.endObject().text());
    }
    if (m_nodes.empty()) return {out.endObject().take()};
    m_nodes.insert(m_nodes.begin(), out.key("nodes").beginArray().take());
    m_nodes.emplace_back("]}");
    return std::move(m_nodes);
}

std::vector<std::string> GltfWriter::takeGlb()
{
    std::vector<std::string> parts = takeJson({});
    std::size_t size = 0;
    for (const std::string& part : parts)
        size += part.size();
    size += parts.emplace_back((4 - size % 4) % 4, ' ').size();

    std::string header = "glTF............JSON";
    writeUint32(header, 4, 2);
    writeUint32(header, 8, header.size() + size + (m_binary.empty() ? 0 : 8 + m_binary.size()));
    writeUint32(header, 12, size);
    parts.insert(parts.begin(), header);
    if (m_binary.empty()) return parts;
    writeUint32(parts.emplace_back("....BIN\0", 8), 0, m_binary.size());
    parts.push_back(std::move(m_binary));
    return parts;
}

std::vector<std::string> GltfWriter::takeGltf()
{
    std::vector<std::string> parts = takeJson("data:application/octet-stream;base64," + encodeBase64(m_binary));
    parts.emplace_back("\n");
    return parts;
}

} // namespace diorama
