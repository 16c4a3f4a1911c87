#pragma once

#include "model/assets/AssetSource.h"
#include "serialization/io/Files.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

#include <deque>

namespace diorama {

class LevelAssetReader;
class LevelAssetWriter;

/// Reads one asset type from its file and stores it in a level. Each function throws an Error for invalid input.
struct AssetCodec {
    const AssetTypeId* type;
    /// Writes one JSON value for `asset`, which points to the type's `T`.
    std::function<void(LevelAssetWriter& level, JsonWriter& out, const AssetPtr& asset)> writeToLevel;
    std::function<AssetPtr(const LevelAssetReader& level, Json value)> readFromLevel;
    /// In lower case. A level contains each such file that an `asset` field names.
    std::vector<std::string> fileSuffixes{};
    /// Empty for an asset type that needs an importer, for which AssetLibrary has a loader.
    std::function<AssetPtr(std::string bytes, const Path& file)> decodeFile{};
};

/// The codecs of all asset types that levels store.
class AssetRegistry {
public:
    /// Has the codecs of meshes, materials and images. Add to it only before any scene or level is loaded.
    [[nodiscard]] static AssetRegistry& getInstance();

    void addCodec(AssetCodec codec) { m_codecs.push_back(std::move(codec)); }
    [[nodiscard]] const std::deque<AssetCodec>& codecs() const { return m_codecs; }
    [[nodiscard]] const AssetCodec* findCodec(const AssetTypeId& type) const;
    [[nodiscard]] const AssetCodec* findCodecForFile(std::string_view name) const;

private:
    std::deque<AssetCodec> m_codecs;
};

} // namespace diorama
