#include "editor/workspace/DocumentSaver.h"

#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/UntitledImports.h"
#include "model/queries/SceneValidation.h"
#include "serialization/io/FileTransaction.h"

namespace diorama {
namespace {

/// Returns the text of `document` as `file`. Adds to `transaction` a copy, beside `file`, of each of `untitledImports`
/// that the text uses.
std::string serializeDocument(const Document& document, const Path& file, std::span<const Path> untitledImports,
                              std::set<Path>& copies, FileTransaction& transaction)
{
    const Path directory = file.parent_path();
    JsonWriter out{directory};
    for (const Path& asset : untitledImports)
        out.redirect(asset, directory / asset.filename());
    std::string text = document.text(std::move(out));
    for (const Path& asset : untitledImports) {
        const Path copy = directory / asset.filename();
        if (mentionsFileName(text, asset) && !FileStamp::readFromFile(copy).exists() && copies.insert(copy).second)
            transaction.addWrite(copy, readFile(asset).value(), {});
    }
    return text;
}

/// The values in conflicts have no types, so their paths could not be rewritten for another directory.
bool hasPathsInConflicts(const Document& document)
{
    bool found = false;
    for (Value conflict : getConflicts(document.scene())) {
        conflict.forEach<std::string>([&](const std::string& text) {
            std::error_code error;
            found = found || is_regular_file(AssetRef{text, document.directory()}.file(), error);
        });
    }
    return found;
}

/// If a refactoring was saved and then undone, other scenes may have been saved with its ids in between.
void recordUndoneRenames(Document& document)
{
    Scene& scene = document.editableScene();
    const TargetRenames current = readTargetRenames(scene);
    TargetRenames reversed;
    for (const auto& [former, target] : readTargetRenames(document.savedFileKeys()))
        if (!current.contains(former) && scene.find(former)) reversed[target] = former;
    scene.copyUnknownKeys(addTargetRenames(scene, reversed));
}

void checkSaveTarget(Document& document, const Path& file)
{
    Workspace& workspace = document.workspace();
    const auto createError = [&](TranslatableString cause) { return Error{cause}.at(getDisplayPath(file)); };
    if (file.empty()) throw Error{TranslatableString::tr("the scene has no file yet; name one")};
    if (isModelFile(file.string()))
        throw createError(TranslatableString::tr("a scene is saved as .scene.json; export it to get a model"));
    if (file == document.path()) return;
    checkSceneOutput(file).value();
    const Document* replaced = workspace.documents().find(file);
    if (replaced && (workspace.documents().isOpen(replaced) || !workspace.prefabs().findChain(document, file).empty()))
        throw createError(TranslatableString::tr("is open or is used by this scene, so it cannot be replaced"));
    std::ignore = workspace.projects().load(findProject(file)).value();
    if (file.parent_path() != document.directory() && hasPathsInConflicts(document))
        throw createError(
            TranslatableString::tr("resolve the merge conflicts first, or save in the scene's current directory"));
}

} // namespace

std::vector<Document*> listDocumentsToSave(Document& document)
{
    Workspace& workspace = document.workspace();
    std::vector<Document*> modified = workspace.documents().list();
    std::erase_if(modified, [&](const Document* other) { return other == &document || !other->isModified(); });

    std::vector<Document*> result;
    for (Document* other : modified | std::views::reverse) {
        const auto isChangedBy = [other](const auto& isHistory) {
            return std::ranges::any_of(other->foreignSteps().byHistory(), [&](const auto& entry) {
                return !entry.second.empty() && isHistory(entry.first);
            });
        };
        // Its history may have changed a prefab whose last instance has been deleted since. Changes that no open
        // history accounts for are saved with the next document.
        const bool isAssociated = isChangedBy([&](const Document* history) { return history == &document; }) ||
                                  (!isChangedBy([](const Document* history) { return history != nullptr; }) &&
                                   !workspace.prefabs().isUsed(*other));
        if (workspace.prefabs().dependsOn(document, *other) ||
            (isAssociated && !workspace.documents().isOpen(other) && other->fileStamp().exists()))
            result.push_back(other);
    }
    result.push_back(&document);
    return result;
}

Result<> saveDocument(Document& document, const Path& newFile, Overwrite overwrite)
{
    Workspace& workspace = document.workspace();
    workspace.cancelTransaction();
    return catchError([&] {
        const Path file = newFile.empty() ? document.path() : getRealPath(newFile);
        const bool isRenamed = file != document.path();
        checkSaveTarget(document, file);

        const std::vector<Document*> documents = listDocumentsToSave(document);
        const auto getTarget = [&](const Document* saved) { return saved == &document ? file : saved->path(); };
        std::vector<Path> untitledImports = workspace.assets().files();
        std::erase_if(untitledImports, std::not_fn(isUntitledImport));
        FileTransaction transaction{findProject(file).parent_path()};
        std::set<Path> copies;
        std::vector<std::string> texts;
        for (Document* saved : documents) {
            recordUndoneRenames(*saved);
            texts.push_back(serializeDocument(*saved, getTarget(saved), untitledImports, copies, transaction));
        }
        for (const auto& [saved, text] : std::views::zip(documents, texts)) {
            const bool checksStamp = overwrite == Overwrite::No && getTarget(saved) == saved->path();
            if (saved != &document) transaction.addDirectory(saved->directory());
            transaction.addWrite(getTarget(saved), std::vector<std::string_view>{text},
                                 {checksStamp ? std::optional{saved->fileStamp()} : std::nullopt});
        }
        transaction.commit().value();

        Document* replaced = isRenamed ? workspace.documents().find(file) : nullptr;
        if (isRenamed) workspace.documents().rename(document, file);
        for (auto&& [saved, text] : std::views::zip(documents, texts))
            saved->markSaved(transaction.getCommittedStamp(saved->path()), std::move(text));
        if (replaced) workspace.destroyDocuments({&replaced, 1});
        if (isRenamed) {
            workspace.prefabs().relinkSources();
            reloadProjects(workspace);
        }
        workspace.publish();
    });
}

} // namespace diorama
