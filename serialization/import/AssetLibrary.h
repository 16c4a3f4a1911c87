#pragma once

#include "model/assets/AssetSource.h"
#include "serialization/import/common/Model.h"

#include <unordered_map>

namespace diorama {

/// Meshes and images from files. Each file is read once, however many nodes and scenes use it.
class AssetLibrary : public AssetSource {
public:
    AssetLibrary();

    /// With the type's loader, or else with the `decodeFile` of its codec in the AssetRegistry.
    [[nodiscard]] Result<AssetPtr> loadAsset(const AssetTypeId& type, const AssetRef& ref) override;
    Result<> exists(const AssetRef& ref) override;
    [[nodiscard]] AlphaMode classifyAlpha(const ImagePtr& image) override;

    /// The mesh keys of the model `file`, which follow `#` in a reference.
    [[nodiscard]] Result<std::vector<std::string>> listMeshNames(const Path& file);

    /// Makes `realFile` load as `edits` while the material has unsaved changes. An empty `edits` restores the file.
    void setUnsavedMaterial(const Path& realFile, std::optional<MaterialOverrides> edits);

    /// Caches `model`, which the caller has already read from `file`.
    void addLoadedModel(const Path& file, const ModelAssets& model, std::span<const Path> externalFiles = {});
    /// The source files of all loaded assets, including those that failed to load.
    [[nodiscard]] std::vector<Path> files() const;
    /// The files that the loaded asset `file` was read from, itself included; empty if it is not loaded.
    [[nodiscard]] std::vector<Path> getSourceFiles(const Path& file) const;
    /// Evicts the assets that changed on disk, so that they are reloaded on demand. Returns their paths.
    std::vector<Path> evictChangedAssets();

protected:
    /// Returns a cached asset.
    using Loader = std::function<Result<AssetPtr>(const AssetRef&)>;
    void setLoader(const AssetTypeId& type, Loader loader) { m_loaders[&type] = std::move(loader); }

private:
    using Decoder = std::function<AssetPtr(std::string bytes, const Path& file)>;

    [[nodiscard]] Result<AssetPtr> loadFile(const AssetTypeId& type, const AssetRef& ref, const Decoder& decode);
    [[nodiscard]] Result<AssetPtr> loadMesh(const AssetRef& ref);
    [[nodiscard]] Result<AssetPtr> loadMaterial(const AssetRef& ref);
    [[nodiscard]] Result<AssetPtr> findMesh(const AssetRef& ref);
    [[nodiscard]] const Result<ModelAssets>& loadModel(const Path& file);

    void trackSourceFiles(const Path& file, std::span<const Path> externalFiles = {});

    std::map<Path, std::map<Path, FileStamp>> m_stamps; ///< by asset path, then by source file
    std::map<Path, Result<ModelAssets>> m_models;
    std::map<const AssetTypeId*, Loader> m_loaders;
    std::map<Path, std::map<const AssetTypeId*, Result<AssetPtr>>> m_decodedFiles;
    std::unordered_map<Symbol, Result<AssetPtr>> m_meshes;
    std::unordered_map<Symbol, Result<AssetPtr>> m_materials;
    std::map<Path, MaterialOverrides> m_unsavedMaterials;
};

} // namespace diorama
