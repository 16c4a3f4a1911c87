#pragma once

#include "model/values/AssetRef.h"

#include <memory>
#include <string_view>

namespace diorama {

/// Identifies a kind of asset by its address. `name` is its table in a level.
struct AssetTypeId {
    std::string_view name;
};

/// A kind of asset that loads as a `T`.
template <class T> struct AssetType : AssetTypeId {};

/// Points to the `T` of an `AssetType<T>`.
using AssetPtr = std::shared_ptr<const void>;

struct Animations;
struct Image;
struct MaterialOverrides;
struct Mesh;

inline constexpr AssetType<Mesh> meshAssets{{"meshes"}};
inline constexpr AssetType<MaterialOverrides> materialAssets{{"materials"}};
inline constexpr AssetType<Image> imageAssets{{"imageFiles"}};
/// The decoded alpha channel of an image file.
inline constexpr AssetType<Image> alphaAssets{{"alphas"}};
/// The animations of a model file; null if it has none. Only an export needs them.
inline constexpr AssetType<Animations> animationAssets{{"animations"}};

} // namespace diorama
