#include "serialization/level/LevelAssets.h"

#include "model/core/Limits.h"

namespace diorama {

namespace {

GlyphSet readGlyphSet(const LevelAssetReader& level, Json json)
{
    GlyphSet set{{}, json["size"].floatOr(0), level.getImage(json["atlas"])};
    LevelAssetReader::require(set.atlas && set.size > 0, json);
    const auto quads = level.readSection<TextLayout::Quad>(json["quads"]);
    for (std::span remaining{quads}; const Json glyph : json["glyphs"].items()) {
        const std::size_t count = glyph["quadCount"].index(remaining.size() + 1);
        set.glyphs[static_cast<char32_t>(glyph["code"].index())] = {
            glyph["box"].vectorOr(glm::vec2{0}), {std::from_range, remaining.first(count)}, set.atlas};
        remaining = remaining.subspan(count);
    }
    return set;
}

class StoredAssets final : public AssetSource {
public:
    StoredAssets(Json manifest, const LevelAssetReader& level)
    {
        for (const AssetCodec& codec : AssetRegistry::getInstance().codecs()) {
            const std::string tableName{codec.type->name};
            for (const Json entry : manifest[tableName.c_str()].members())
                m_assets[codec.type][AssetRef{entry.key()}.symbol()] = codec.readFromLevel(level, entry);
        }
        for (const Json text : manifest["texts"].items()) {
            const TextStyle style{std::string{text["text"].string()}, std::string{text["font"].string()},
                                  text["size"].floatOr(0), text["bold"].boolean(),
                                  static_cast<TextStyle::Align>(text["align"].index(3))};
            m_texts[style] = std::make_shared<TextLayout>(TextLayout{text["box"].vectorOr(glm::vec2{0}),
                                                                     level.readSection<TextLayout::Quad>(text["quads"]),
                                                                     level.getImage(text["atlas"])});
        }
        for (const Json font : manifest["fonts"].items())
            m_fonts[{std::string{font["font"].string()}, font["bold"].boolean()}] = readGlyphSet(level, font);
    }

    Result<AssetPtr> loadAsset(const AssetTypeId& type, const AssetRef& ref) override
    {
        if (const auto table = m_assets.find(&type); table != m_assets.end()) {
            if (const auto found = table->second.find(ref.symbol()); found != table->second.end()) return found->second;
        }
        if (ref.isBuiltin()) return AssetSource::loadAsset(type, ref);
        return Error{TranslatableString::tr("\"%1\" is not in the level").arg(ref.str())};
    }

    TextLayoutPtr textLayout(const TextStyle& style) override
    {
        if (m_texts.contains(style)) return m_texts.at(style);
        // If only the size differs, as during a tween, the stored layout is scaled.
        for (auto set = m_texts.lower_bound({style.text, style.font, 0});
             set != m_texts.end() && set->first.text == style.text; ++set) {
            if (set->first != TextStyle{style.text, style.font, set->first.size, style.bold, style.align}) continue;
            auto scaled = std::make_shared<TextLayout>(*set->second);
            const float factor = style.size / set->first.size;
            scaled->size *= factor;
            for (TextLayout::Quad& quad : scaled->quads)
                quad.rectangle *= factor;
            return scaled;
        }
        // A font or a weight that no text of the level has is replaced by another.
        if (m_fonts.empty()) return AssetSource::textLayout(style);
        const auto font = m_fonts.find({style.font, style.bold});
        return std::make_shared<TextLayout>((font != m_fonts.end() ? font : m_fonts.begin())->second.layOutText(style));
    }

private:
    std::map<const AssetTypeId*, std::unordered_map<Symbol, AssetPtr>> m_assets;
    std::map<TextStyle, TextLayoutPtr> m_texts;
    std::map<std::pair<std::string, bool>, GlyphSet> m_fonts;
};

} // namespace

LevelAssetReader::LevelAssetReader(Json manifest, std::span<const std::string_view> sections) : m_sections{sections}
{
    for (const Json image : manifest["images"].items())
        m_images.push_back(readImage(image));
    for (const Json geometry : manifest["geometries"].items())
        m_geometries.push_back(readGeometry(geometry));
}

void LevelAssetReader::require(bool isValid, Json location)
{
    if (!isValid) location.fail(TranslatableString::tr("the level is truncated or corrupt; export it again"));
}

ImagePtr LevelAssetReader::readImage(Json json) const
{
    const glm::ivec2 size{glm::clamp(json["size"].vectorOr(glm::vec2{1}), 1.0F, float{limits::imageSide})};
    Image image{std::string{json["mimeType"].string()}, std::string{getSection(json["bytes"])}, size,
                std::string{getSection(json["alpha"])}};
    if (const Json mode = json["alphaMode"]) image.alphaMode = static_cast<AlphaMode>(mode.index(3));
    require(image.alpha.empty() || std::cmp_equal(image.alpha.size(), size.x * size.y), json);
    return std::make_shared<Image>(std::move(image));
}

std::shared_ptr<const Geometry> LevelAssetReader::readGeometry(Json json) const
{
    Vertices v{static_cast<Topology>(json["topology"].index(3)),
               readSection<glm::vec3>(json["positions"]),
               readSection<glm::vec3>(json["normals"]),
               readSection<glm::vec4>(json["tangents"]),
               {},
               readSection<glm::vec4>(json["colors"]),
               readSection<std::uint32_t>(json["indices"])};
    const auto hasValidSize = [&](const auto& attribute) {
        return attribute.empty() || attribute.size() == v.positions.size();
    };
    for (const Json set : json["texCoords"].items())
        require(v.texCoords.emplace_back(readSection<glm::vec2>(set)).size() == v.positions.size(), set);
    require(hasValidSize(v.normals) && hasValidSize(v.tangents) && hasValidSize(v.colors) && !v.indices.empty() &&
                std::ranges::max(v.indices) < v.positions.size() &&
                v.indices.size() % (static_cast<std::size_t>(v.topology) + 1) == 0,
            json);
    return std::make_shared<Geometry>(std::move(v));
}

std::shared_ptr<AssetSource> readLevelAssets(Json manifest, std::span<const std::string_view> sections)
{
    return std::make_shared<StoredAssets>(manifest, LevelAssetReader{manifest, sections});
}

} // namespace diorama
