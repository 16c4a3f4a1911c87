#pragma once

namespace diorama {

class AssetRegistry;

/// Meshes, materials, images and alpha channels.
void registerCoreAssetCodecs(AssetRegistry& registry);

} // namespace diorama
