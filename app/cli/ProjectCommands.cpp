// The commands that operate on all files of a project.
#include "app/cli/Command.h"
#include "editor/workspace/AssetRelocator.h"
#include "editor/workspace/AssetUsages.h"
#include "editor/workspace/Workspace.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/Schemas.h"
#include <iostream>

namespace diorama {

namespace {
/// The project of `file`: the one around it, or that of the working directory if its `assetDirectories` contain the
/// file.
Path findOwningProject(const Path& file)
{
    if (Path project = findProjectThroughLinks(file.has_filename() ? file : file.parent_path()); !project.empty())
        return project;
    const Result<Project> current = readProject(findProject(projectFileName));
    return current && current->allowsAsset(getRealPath(file)) ? current->file : Path{};
}

/// The project's directory or, with no project, the working directory.
Path findScopeDirectory(const Path& file)
{
    const Path project = findOwningProject(file);
    return project.empty() ? getRealPath(".") : project.parent_path();
}
} // namespace

Status runMove(const Arguments& arguments)
{
    const Path& source = arguments.files.front();
    const Path from = source.has_filename() ? source : source.parent_path();
    const Path& target = arguments.files.back();
    const Path scope = findScopeDirectory(from);
    if (findOwningProject(from).empty() && !isWithin(getReferencePath(from, scope), scope))
        throw Error{TranslatableString::tr(
                        "has no project, so run this in a directory that contains it and all files that reference it")}
            .at(getDisplayPath(from));
    recoverFileTransactions(scope);
    // A directory is moved into an existing one, unless it has already been renamed to that.
    std::error_code error;
    const bool isRenamedDirectory = !FileStamp::readFromFile(from).exists() && !from.has_extension() &&
                                    !FileStamp::readFromFile(target / from.filename()).exists();
    const bool isIntoDirectory = (is_directory(target, error) || !target.has_filename()) && !isRenamedDirectory;
    Workspace workspace;
    for (const Path& file :
         moveAsset(workspace, from, isIntoDirectory ? target / from.filename() : target, scope).value())
        std::cout << getDisplayPath(file) << '\n';
    return Status::Success;
}

Status runUsages(const Arguments& arguments)
{
    const Path& asset = arguments.files.front();
    Workspace workspace;
    for (const AssetUsage& usage : findAssetUsages(workspace, asset, findScopeDirectory(asset)).value()) {
        const Value node = usage.node.empty() ? Value{} : Value{usage.node};
        std::cout << toJsonText(ValueMap{{"file", getDisplayPath(usage.file)}, {"node", node}, {"name", usage.name}})
                  << '\n';
    }
    return Status::Success;
}

Status runSchema(const Arguments& arguments)
{
    const Path& kind = arguments.files.front();
    const Project project =
        arguments.has("project") ? readProject(getRealPath(arguments.value("project"))).value() : Project{};
    if (kind == "scene")
        std::cout << generateSceneSchema(*project.types);
    else if (kind == "material")
        std::cout << generateMaterialSchema();
    else if (kind == "project")
        std::cout << generateProjectSchema();
    else
        throw createUsageError(TranslatableString::tr("expected one of: %1").arg("scene, material, project"));
    return Status::Success;
}

} // namespace diorama
