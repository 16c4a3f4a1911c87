#include "serialization/level/AssetRegistry.h"

#include "serialization/level/CoreAssetCodecs.h"

namespace diorama {

AssetRegistry& AssetRegistry::getInstance()
{
    static AssetRegistry instance = [] {
        AssetRegistry registry;
        registerCoreAssetCodecs(registry);
        return registry;
    }();
    return instance;
}

const AssetCodec* AssetRegistry::findCodec(const AssetTypeId& type) const
{
    const auto found = std::ranges::find(m_codecs, &type, &AssetCodec::type);
    return found == m_codecs.end() ? nullptr : &*found;
}

const AssetCodec* AssetRegistry::findCodecForFile(std::string_view name) const
{
    const auto found = std::ranges::find_if(m_codecs, [&](const AssetCodec& codec) {
        return std::ranges::any_of(codec.fileSuffixes,
                                   [&](const std::string& suffix) { return hasSuffix(name, suffix); });
    });
    return found == m_codecs.end() ? nullptr : &*found;
}

} // namespace diorama
