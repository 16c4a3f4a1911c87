#include "serialization/level/LevelAssets.h"

namespace diorama {

LevelAssetWriter::LevelAssetWriter(AssetSource& source, std::filesystem::path base, std::vector<std::string>& sections)
    : m_source{source}, m_base{std::move(base)}, m_sections{sections}
{
}

LevelAssetWriter::Table& LevelAssetWriter::getTable(const AssetTypeId& type)
{
    const auto found = m_tables.find(&type);
    return found != m_tables.end() ? found->second : m_tables.emplace(&type, Table{JsonWriter{m_base}}).first->second;
}

void LevelAssetWriter::writeEntry(const AssetTypeId& type, const AssetRef& ref, const AssetPtr& asset)
{
    // A codec may add other assets, of this type too, before it has finished its own value.
    JsonWriter value{m_base};
    AssetRegistry::getInstance().findCodec(type)->writeToLevel(*this, value, asset);
    getTable(type).entries.key(ref.relativeTo(m_base)).raw(value.text());
}

void LevelAssetWriter::addAsset(const AssetTypeId& type, const AssetRef& ref)
{
    if (ref.empty() || !getTable(type).visitedRefs.insert(ref.symbol()).second) return;
    if (const Result<AssetPtr> asset = m_source.loadAsset(type, ref)) writeEntry(type, ref, asset.value());
}

AssetRef LevelAssetWriter::addGeneratedMesh(const MeshPtr& mesh)
{
    const auto [entry, isNew] = m_generatedMeshes.try_emplace(mesh);
    if (isNew) {
        entry->second = AssetRef{"builtin:generated-" + std::to_string(m_generatedMeshes.size())};
        writeEntry(meshAssets, entry->second, mesh);
    }
    return entry->second;
}

std::size_t LevelAssetWriter::addImage(const ImagePtr& image)
{
    const auto [entry, isNew] = m_images.try_emplace(image, m_images.size());
    if (!isNew) return entry->second;
    JsonWriter& out =
        m_imageEntries.beginObject().key("mimeType").string(image->mimeType).key("size").floats(glm::vec2{image->size});
    // A game has no decoder with which to classify the alpha channel.
    if (const AlphaMode mode = m_source.classifyAlpha(image); mode != AlphaMode::Opaque)
        out.key("alphaMode").integer(std::to_underlying(mode));
    out.key("bytes").integer(addSection(image->bytes)).key("alpha").integer(addSection(image->alpha)).endObject();
    return entry->second;
}

std::size_t LevelAssetWriter::addGeometry(const std::shared_ptr<const Geometry>& geometry)
{
    const auto [entry, isNew] = m_geometries.try_emplace(geometry, m_geometries.size());
    if (!isNew) return entry->second;
    const Vertices& v = geometry->vertices();
    JsonWriter& out = m_geometryEntries.beginObject().key("topology").integer(static_cast<int>(v.topology));
    out.key("positions")
        .integer(addSection(v.positions))
        .key("normals")
        .integer(addSection(v.normals))
        .key("tangents")
        .integer(addSection(v.tangents));
    out.key("colors")
        .integer(addSection(v.colors))
        .key("indices")
        .integer(addSection(v.indices))
        .key("texCoords")
        .beginArray();
    for (const std::vector<glm::vec2>& set : v.texCoords)
        out.integer(addSection(set));
    out.endArray().endObject();
    return entry->second;
}

void LevelAssetWriter::addText(const TextStyle& style)
{
    if (!m_texts.insert(style).second) return;
    const TextLayoutPtr textLayout = m_source.textLayout(style);
    JsonWriter& out = m_textEntries.beginObject()
                          .key("text")
                          .string(style.text)
                          .key("font")
                          .string(style.font)
                          .key("size")
                          .number(style.size);
    out.key("bold")
        .boolean(style.bold)
        .key("align")
        .integer(static_cast<int>(style.align))
        .key("box")
        .floats(textLayout->size)
        .key("quads")
        .integer(addSection(textLayout->quads));
    if (textLayout->atlas) out.key("atlas").integer(addImage(textLayout->atlas));
    out.endObject();
}

void LevelAssetWriter::writeGlyphSets(JsonWriter& manifest)
{
    std::map<std::pair<std::string, bool>, std::pair<float, std::set<char32_t>>>
        fonts; // the largest size, and characters
    for (const TextStyle& style : m_texts) {
        auto& [size, characters] = fonts[{style.font, style.bold}];
        size = std::max(size, style.size);
        characters.insert_range(decodeUtf8(style.text) |
                                std::views::filter([](char32_t character) { return character > 0xff; }));
    }
    manifest.key("fonts").beginArray();
    for (const auto& [font, usage] : fonts) {
        const std::optional<GlyphSet> set = m_source.createGlyphSet({{}, font.first, usage.first, font.second},
                                                                    std::u32string{std::from_range, usage.second});
        if (!set) continue;
        manifest.beginObject()
            .key("font")
            .string(font.first)
            .key("bold")
            .boolean(font.second)
            .key("size")
            .number(set->size);
        manifest.key("atlas").integer(addImage(set->atlas)).key("glyphs").beginArray();
        std::vector<TextLayout::Quad> quads;
        for (const auto& [character, glyph] : set->glyphs) {
            manifest.beginObject()
                .key("code")
                .integer(std::size_t{character})
                .key("box")
                .floats(glyph.size)
                .key("quadCount")
                .integer(glyph.quads.size())
                .endObject();
            quads.append_range(glyph.quads);
        }
        manifest.endArray().key("quads").integer(addSection(quads)).endObject();
    }
    manifest.endArray();
}

void LevelAssetWriter::writeMembers(JsonWriter& manifest)
{
    writeGlyphSets(manifest);
    for (const AssetCodec& codec : AssetRegistry::getInstance().codecs()) {
        const auto table = m_tables.find(codec.type);
        manifest.key(codec.type->name)
            .beginObject()
            .append(table == m_tables.end() ? "" : table->second.entries.text())
            .endObject();
    }
    manifest.key("texts").beginArray().append(m_textEntries.text()).endArray();
    manifest.key("images").beginArray().append(m_imageEntries.text()).endArray();
    manifest.key("geometries").beginArray().append(m_geometryEntries.text()).endArray();
}

} // namespace diorama
