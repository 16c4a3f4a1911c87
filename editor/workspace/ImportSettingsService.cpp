#include "editor/workspace/ImportSettingsService.h"

#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/Workspace.h"
#include "model/queries/Bounds.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Renderable.h"
#include "serialization/io/FileTransaction.h"

namespace diorama {
namespace {

float getLongestSide(const BoundingBox& bounds)
{
    return bounds.empty() ? 0 : std::max({bounds.size().x, bounds.size().y, bounds.size().z});
}

} // namespace

Result<> saveImportSettings(Workspace& workspace, const Path& model, const ImportSettings& settings)
{
    return catchError([&] {
        if (!isModelFile(model.string()))
            throw Error{TranslatableString::tr("expected a .gltf, .glb, .obj or .fbx file")}.at(getDisplayPath(model));
        workspace.assets().exists(AssetRef{model.generic_string()}).value();
        const Path file = ImportSettings::getFile(model);
        writeFile(file, settings.format(file.parent_path())).value();
        if (const std::vector<Error> errors = reloadChangedFiles(workspace); !errors.empty())
            throw Error{errors.front()};
    });
}

std::optional<float> suggestImportScale(const Node& instance)
{
    const PrefabLink* link = instance.link();
    if (!link || !link->snapshot || !isModelFile(link->source.str()) || instance.transform().scale != glm::vec3{1})
        return std::nullopt;
    constexpr float minPlausibleSize = 0.03F;
    constexpr float maxPlausibleSize = 40;
    const float size = getLongestSide(computeVisibleBounds(instance));
    if (size == 0 || (size > minPlausibleSize && size < maxPlausibleSize) ||
        FileStamp::readFromFile(ImportSettings::getFile(link->source.file())).exists())
        return std::nullopt;
    // The largest other object, rather than the extent of the scene, which only tells how far apart things are.
    float otherSize = 0;
    for (const Renderable& renderable : instance.scene()->listInterfaces<Renderable>()) {
        const Node& node = *renderable.owner();
        const Node* owner = findOwningInstance(node);
        if (!owner || owner->link()->source != link->source)
            otherSize =
                std::max(otherSize, getLongestSide(renderable.localBounds().transformed(node.worldTransform())));
    }
    if (size >= maxPlausibleSize ? size < otherSize * 1.5F : otherSize > 0 && otherSize < size * 20)
        return std::nullopt;
    return static_cast<float>(std::pow(10.0, -std::round(std::log10(size))));
}

} // namespace diorama
