#pragma once

#include "serialization/level/AssetRegistry.h"

#include <map>
#include <set>
#include <unordered_set>

namespace diorama {

/// Collects assets into a level's sections without duplicates, and describes them for its manifest.
class LevelAssetWriter final : public AssetCollector {
public:
    /// Assets are named by their paths relative to `base`.
    LevelAssetWriter(AssetSource& source, std::filesystem::path base, std::vector<std::string>& sections);

    void addAsset(const AssetTypeId& type, const AssetRef& ref) override;
    void addText(const TextStyle& style) override;
    /// Returns the reference by which the level's components name `mesh`.
    [[nodiscard]] AssetRef addGeneratedMesh(const MeshPtr& mesh);

    // For codecs. Each returns an index that LevelAssetReader takes.
    template <class Range> std::size_t addSection(const Range& items)
    {
        m_sections.emplace_back(reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]);
        return m_sections.size() - 1;
    }
    std::size_t addImage(const ImagePtr& image);
    std::size_t addGeometry(const std::shared_ptr<const Geometry>& geometry);

    void writeMembers(JsonWriter& manifest);

private:
    struct Table {
        JsonWriter entries;
        std::unordered_set<Symbol> visitedRefs{};
    };

    Table& getTable(const AssetTypeId& type);
    void writeEntry(const AssetTypeId& type, const AssetRef& ref, const AssetPtr& asset);
    /// For each font, the characters that a game can use: Latin-1, and those of the level's texts.
    void writeGlyphSets(JsonWriter& manifest);

    AssetSource& m_source;
    std::filesystem::path m_base;
    std::vector<std::string>& m_sections;
    std::map<const AssetTypeId*, Table> m_tables;
    JsonWriter m_textEntries, m_imageEntries, m_geometryEntries;
    std::set<TextStyle> m_texts;
    std::map<ImagePtr, std::size_t> m_images;
    std::map<std::shared_ptr<const Geometry>, std::size_t> m_geometries;
    std::map<MeshPtr, AssetRef> m_generatedMeshes;
};

/// Gives codecs the sections, images and geometries of a level. Throws an Error for an index that is out of range.
class LevelAssetReader {
public:
    LevelAssetReader(Json manifest, std::span<const std::string_view> sections);

    [[nodiscard]] std::string_view getSection(Json index) const { return m_sections[index.index(m_sections.size())]; }
    template <class T> [[nodiscard]] std::vector<T> readSection(Json index) const
    {
        std::vector<T> items(getSection(index).size() / sizeof(T));
        getSection(index).copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T));
        return items;
    }
    /// Null if `index` is missing.
    [[nodiscard]] ImagePtr getImage(Json index) const
    {
        return index ? m_images[index.index(m_images.size())] : nullptr;
    }
    [[nodiscard]] std::shared_ptr<const Geometry> getGeometry(Json index) const
    {
        return m_geometries[index.index(m_geometries.size())];
    }
    /// Throws an Error at `location` unless `isValid`.
    static void require(bool isValid, Json location);

private:
    [[nodiscard]] ImagePtr readImage(Json json) const;
    [[nodiscard]] std::shared_ptr<const Geometry> readGeometry(Json json) const;

    std::span<const std::string_view> m_sections;
    std::vector<ImagePtr> m_images;
    std::vector<std::shared_ptr<const Geometry>> m_geometries;
};

/// Reads what a LevelAssetWriter wrote. Throws an Error if it is inconsistent.
[[nodiscard]] std::shared_ptr<AssetSource> readLevelAssets(Json manifest, std::span<const std::string_view> sections);

} // namespace diorama
