#include "serialization/import/AssetLibrary.h"
#include "serialization/import/ModelReader.h"
#include "serialization/import/common/Images.h"
#include "serialization/import/common/Pixels.h"
#include "serialization/level/AssetRegistry.h"
#include "serialization/scene/MaterialFile.h"

namespace diorama {

AssetLibrary::AssetLibrary()
{
    setLoader(meshAssets, [this](const AssetRef& ref) { return loadMesh(ref); });
    setLoader(materialAssets, [this](const AssetRef& ref) { return loadMaterial(ref); });
    setLoader(animationAssets, [this](const AssetRef& ref) {
        return catchError([&]() -> AssetPtr { return ref.empty() ? nullptr : loadModel(ref.file())->animations; });
    });
    setLoader(imageAssets, [this](const AssetRef& ref) {
        return loadFile(imageAssets, ref, [](std::string bytes, const Path& file) -> AssetPtr {
            return createImageFromAnyFormat(std::move(bytes), file.filename().string()).value();
        });
    });
}

Result<AssetPtr> AssetLibrary::loadAsset(const AssetTypeId& type, const AssetRef& ref)
{
    if (const auto loader = m_loaders.find(&type); loader != m_loaders.end()) return loader->second(ref);
    const AssetCodec* codec = AssetRegistry::getInstance().findCodec(type);
    return codec && codec->decodeFile ? loadFile(type, ref, codec->decodeFile) : AssetSource::loadAsset(type, ref);
}

Result<AssetPtr> AssetLibrary::loadMesh(const AssetRef& ref)
{
    auto cached = m_meshes.find(ref.symbol());
    if (cached == m_meshes.end()) cached = m_meshes.emplace(ref.symbol(), findMesh(ref)).first;
    return cached->second;
}

const Result<ModelAssets>& AssetLibrary::loadModel(const Path& file)
{
    auto model = m_models.find(file);
    if (model == m_models.end()) {
        std::vector<Path> externalFiles;
        Result<Model> read = readModel(file, ModelUse::Assets, {.externalFiles = &externalFiles});
        model = m_models.emplace(file, read ? Result<ModelAssets>{ModelAssets{read.value()}} : read.error()).first;
        trackSourceFiles(file, externalFiles);
    }
    return model->second;
}

Result<std::vector<std::string>> AssetLibrary::listMeshNames(const Path& file)
{
    return catchError([&] {
        const auto names = std::views::keys(loadModel(file)->meshes);
        return std::vector<std::string>{names.begin(), names.end()};
    });
}

Result<AssetPtr> AssetLibrary::findMesh(const AssetRef& ref)
{
    if (ref.empty() || ref.isBuiltin()) return AssetSource::loadAsset(meshAssets, ref);
    const Path file = ref.file();
    const Result<ModelAssets>& model = loadModel(file);
    if (!model) return model.error();
    const ModelMeshes& meshes = model->meshes;
    if (ref.part().empty() && meshes.size() == 1) return meshes.begin()->second;
    if (const auto found = meshes.find(ref.part()); found != meshes.end()) return found->second;
    if (const auto renamed = model->findFormerMesh ? meshes.find(model->findFormerMesh(ref.part())) : meshes.end();
        renamed != meshes.end())
        return renamed->second;
    const std::string cause = ref.part().empty()
                                  ? TranslatableString::tr("has %1 meshes; name one after a #").arg(meshes.size())
                                  : TranslatableString::tr("has no mesh \"%1\"").arg(ref.part());
    return Error{cause}.at(getDisplayPath(file));
}

Result<AssetPtr> AssetLibrary::loadFile(const AssetTypeId& type, const AssetRef& ref, const Decoder& decode)
{
    if (ref.empty() || ref.isBuiltin()) return AssetSource::loadAsset(type, ref);
    const Path file = ref.file();
    auto& assets = m_decodedFiles[file];
    if (const auto cached = assets.find(&type); cached != assets.end()) return cached->second;
    trackSourceFiles(file);
    Result<std::string> bytes = readFile(file);
    if (!bytes) return assets.emplace(&type, bytes.error()).first->second;
    const Result<AssetPtr> asset = catchError([&] { return decode(std::move(bytes).value(), file); });
    return assets.emplace(&type, asset ? asset : asset.error().at(getDisplayPath(file))).first->second;
}

Result<AssetPtr> AssetLibrary::loadMaterial(const AssetRef& ref)
{
    if (const auto cached = m_materials.find(ref.symbol()); cached != m_materials.end()) return cached->second;
    const Path file = getRealPath(ref.file());
    trackSourceFiles(file);
    const Result<AssetPtr> material = catchError([&]() -> AssetPtr {
        const auto unsaved = m_unsavedMaterials.find(file);
        return std::make_shared<MaterialOverrides>(
            unsaved != m_unsavedMaterials.end() ? unsaved->second : readMaterial(file).value()->material());
    });
    return m_materials.emplace(ref.symbol(), material).first->second;
}

void AssetLibrary::setUnsavedMaterial(const Path& realFile, std::optional<MaterialOverrides> edits)
{
    if (edits)
        m_unsavedMaterials[realFile] = *edits;
    else
        m_unsavedMaterials.erase(realFile);
    m_materials.clear();
}

AlphaMode AssetLibrary::classifyAlpha(const ImagePtr& image) { return classifyImageAlpha(image); }

Result<> AssetLibrary::exists(const AssetRef& ref)
{
    std::error_code error;
    if (ref.empty() || ref.isBuiltin() || std::filesystem::exists(ref.file(), error)) return {};
    return Error{TranslatableString::tr("there is no such file")}.at(getDisplayPath(ref.file()));
}

void AssetLibrary::addLoadedModel(const Path& file, const ModelAssets& model, std::span<const Path> externalFiles)
{
    if (const auto cached = m_models.find(file); cached != m_models.end() && !cached->second) {
        m_models.erase(cached);
        m_meshes.clear();
    }
    if (m_models.emplace(file, model).second) trackSourceFiles(file, externalFiles);
}

void AssetLibrary::trackSourceFiles(const Path& file, std::span<const Path> externalFiles)
{
    auto& stamps = m_stamps[file] = {{file, FileStamp::readFromFile(file)}};
    for (const Path& other : externalFiles)
        stamps[other] = FileStamp::readFromFile(other);
}

std::vector<Path> AssetLibrary::files() const
{
    std::vector<Path> paths;
    for (const auto& [asset, stamps] : m_stamps)
        std::ranges::copy(std::views::keys(stamps), std::back_inserter(paths));
    return paths;
}

std::vector<Path> AssetLibrary::getSourceFiles(const Path& file) const
{
    const auto found = m_stamps.find(file);
    return found == m_stamps.end() ? std::vector<Path>{}
                                   : std::views::keys(found->second) | std::ranges::to<std::vector>();
}

std::vector<Path> AssetLibrary::evictChangedAssets()
{
    std::vector<Path> changed;
    for (const auto& [asset, stamps] : m_stamps)
        if (std::ranges::any_of(stamps,
                                [](const auto& entry) { return FileStamp::readFromFile(entry.first) != entry.second; }))
            changed.push_back(asset);
    for (const Path& asset : changed) {
        m_stamps.erase(asset);
        m_decodedFiles.erase(asset);
        m_models.erase(asset);
        m_materials.clear();
        m_meshes.clear();
    }
    return changed;
}

} // namespace diorama
