#pragma once

#include "model/scene/ComponentTypes.h"
#include "model/scene/Scene.h"
#include "serialization/io/Files.h"

namespace diorama {

/// The types, assets and options for parsing a scene.
struct ReadContext {
    std::shared_ptr<const ComponentTypes> types = std::make_shared<ComponentTypes>();
    std::shared_ptr<AssetSource> assets = AssetSource::builtins();
    bool verbatim = false; ///< paths stay relative, and undeclared components keep the order of their keys
};

/// Parses a scene or a prefab node by node, leaving its instances unexpanded. `file` is named in errors, and its
/// directory is the base of relative paths.
[[nodiscard]] Result<std::unique_ptr<Scene>> parseScene(std::string_view text, const Path& file,
                                                        const ReadContext& context = {});

[[nodiscard]] Result<std::unique_ptr<Scene>> readScene(const Path& file, const ReadContext& context = {});

/// Reads a level's tree from CBOR `chunks`, each of which contains part of `nodes`. Throws Errors.
[[nodiscard]] std::unique_ptr<Scene> readExpandedScene(std::span<const std::string_view> chunks,
                                                       const ReadContext& context);

} // namespace diorama
