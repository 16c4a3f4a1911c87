#pragma once

#include "model/scene/ComponentTypes.h"
#include "model/scene/Scene.h"
#include "serialization/io/Files.h"

namespace diorama {

/// An exported level: its scene, its embedded assets, and the prefabs that it can spawn. It reads no other file. Asset
/// references are paths relative to the source scene, and are used only as names.
class Level {
public:
    /// Components of a type in `gameTypes` are created as that type; other project types keep their values as data.
    [[nodiscard]] static Result<Level> load(const Path& file, const ComponentTypes& gameTypes = {});
    [[nodiscard]] static Result<Level> fromBytes(std::string_view bytes, const ComponentTypes& gameTypes = {});

    [[nodiscard]] Scene& scene() const { return *m_scene; }
    /// Transfers ownership of the scene, leaving this level without one.
    [[nodiscard]] std::unique_ptr<Scene> takeScene() { return std::move(m_scene); }

    /// Adds to `parent` a copy of a prefab or model that a component refers to. Its root gets a new id, which prefixes
    /// the ids of its descendants, as in an instance.
    [[nodiscard]] Result<Node*> spawn(const AssetRef& prefab, Node& parent) const;

private:
    std::unique_ptr<Scene> m_scene;
    std::unordered_map<Symbol, std::unique_ptr<Scene>> m_prefabs;
};

[[nodiscard]] inline bool isLevelFile(std::string_view name) { return hasSuffix(name, ".level"); }

} // namespace diorama
