#include "editor/workspace/OutputGuard.h"

#include "editor/core/Strings.h"
#include "editor/workspace/AssetUsages.h"
#include "editor/workspace/DocumentLoader.h"
#include "serialization/level/Level.h"

#include <QFile>
#include <QImageReader>

namespace diorama {
namespace {

Result<> checkNotLoaded(Workspace& workspace, const Path& file)
{
    const Path real = getRealPath(file);
    const FileStamp stamp = FileStamp::readFromFile(real);
    const auto isOutput = [&](const Path& input) {
        return input == real || (stamp.exists() && FileStamp::readFromFile(input) == stamp);
    };
    if (std::ranges::none_of(listWatchedFiles(workspace), isOutput)) return {};
    return Error{TranslatableString::tr("is open or is used by this scene, so it cannot be replaced")}.at(
        getDisplayPath(file));
}

/// An export starts with its `asset` object, so the rest of it is not read.
bool isForeignModel(const Path& file)
{
    constexpr qint64 headerSize = 128;
    QFile input{toQt(file)};
    const QByteArray header = input.open(QFile::ReadOnly) ? input.read(headerSize) : QByteArray{};
    if (header.isEmpty()) return false;
    if (hasSuffix(file.native(), ".assets.glb")) return true;
    if (header.contains(R"({"asset":{"version":"2.0","generator":"Diorama")")) return false;
    return header.startsWith("glTF") || header.contains('{');
}

} // namespace

bool isSceneFileName(const Path& file)
{
    const std::string name = file.filename().string();
    return !isModelFile(name) && !isImageFile(name) && !isMaterialFile(name) && !isLevelFile(name) &&
           name != projectFileName;
}

Result<> checkSceneOutput(const Path& file)
{
    if (!isSceneFileName(file) || !isSceneFileName(getRealPath(file)))
        return Error{TranslatableString::tr("a scene's name should end in .scene.json")}.at(getDisplayPath(file));
    if (hasSuffix(file.native(), ".scene.json") || hasSuffix(file.native(), ".prefab.json")) return {};
    const Result<std::string> text = readFile(file);
    if (!text || text->empty() || text->contains("\"diorama-scene\"")) return {};
    return Error{TranslatableString::tr("is not a scene, so it is not replaced by one")}.at(getDisplayPath(file));
}

Result<> checkExportOutput(Workspace& workspace, const Path& file)
{
    if (!isGltfFile(file.native()) && !isLevelFile(file.native()))
        return Error{TranslatableString::tr("the name of an export must end in .glb, .gltf or .level")}.at(
            getDisplayPath(file));
    const Path real = getRealPath(file);
    const bool isLinkToOtherKind = FileStamp::readFromFile(real).exists() && real.extension() != file.extension();
    if (Result<> notLoaded = checkNotLoaded(workspace, file); !notLoaded) return notLoaded;
    if (!isLinkToOtherKind && (!isGltfFile(file.native()) || !isForeignModel(real))) return {};
    return Error{TranslatableString::tr(
                     "is not an earlier export, so it is not replaced; delete it first, or choose another name")}
        .at(getDisplayPath(file));
}

Result<> checkImageOutput(Workspace& workspace, const Path& file)
{
    if (!FileStamp::readFromFile(file).exists() || QImageReader{toQt(file)}.text("Software") == "Diorama") return {};
    return catchError([&] {
        checkNotLoaded(workspace, file).value();
        const Path project = findProjectThroughLinks(file);
        const std::vector<AssetUsage> usages = findAssetUsages(workspace, file, project.parent_path()).value();
        if (!usages.empty())
            throw Error{TranslatableString::tr("is used by %1, so it cannot be replaced")
                            .arg(getDisplayPath(usages.front().file))}
                .at(getDisplayPath(file));
    });
}

} // namespace diorama
