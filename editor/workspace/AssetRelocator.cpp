#include "editor/workspace/AssetRelocator.h"

#include "editor/workspace/AssetFiles.h"
#include "editor/workspace/AssetPathRemapper.h"
#include "editor/workspace/AssetUsages.h"
#include "editor/workspace/ComponentTypeMigration.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/MoveHistory.h"
#include "model/core/Progress.h"
#include "model/queries/SceneValidation.h"
#include "model/scene/Traversal.h"
#include "model/values/StructValues.h"
#include "serialization/import/ImportSettings.h"
#include "serialization/io/FileTransaction.h"

namespace diorama {
namespace {

Path removeTrailingSeparator(const Path& path) { return path.has_filename() ? path : path.parent_path(); }

using PathVisitor = std::function<void(std::string&)>;

/// Visits the strings that are asset paths in `value`, which is plain JSON data of `type`.
void forEachPath(const ValueType& type, Value& value, const PathVisitor& visit)
{
    if (auto* text = value.getIf<std::string>(); text && type.kind == ValueKind::Asset) visit(*text);
    if (auto* list = value.getIf<ValueList>(); list && type.element)
        for (Value& element : *list)
            forEachPath(*type.element, element, visit);
    if (auto* map = value.getIf<ValueMap>())
        for (auto& [key, member] : *map)
            if (const StructField* field = type.findField(key)) forEachPath(field->type, member, visit);
}

/// Visits the asset paths in the defaults of a field's `declaration` in a project file, and of the fields inside it.
void forEachDefaultPath(const ValueType& type, Value& declaration, const PathVisitor& visit)
{
    if (Value* value = findMember(declaration, "default")) forEachPath(type, *value, visit);
    if (Value* element = findMember(declaration, "of"); element && type.element)
        forEachDefaultPath(*type.element, *element, visit);
    if (!type.fields) return;
    for (const StructField& field : *type.fields)
        if (Value* member = findPath(declaration, {"fields", field.key}))
            forEachDefaultPath(field.type, *member, visit);
}

/// Throws Errors. Nothing changes before `commit`.
class AssetRelocator {
public:
    AssetRelocator(Workspace& workspace, const Path& source, const Path& target, const Path& scopeDirectory)
        : m_workspace{workspace}, m_scopeDirectory{scopeDirectory}, m_scope{workspace, scopeDirectory},
          m_from{getRealPath(source)}, m_to{getRealPath(target)}, m_isMoving{FileStamp::readFromFile(m_from).exists()},
          m_remapper{m_from, std::filesystem::absolute(target)}, m_transaction{scopeDirectory}
    {
        checkPaths(source);
        for (const Document* document : workspace.documents().list())
            if (!document->path().empty()) m_scope.addFile(document->path());
        if (m_isMoving) {
            m_scope.addFile(m_from);
            checkSymbolicLinks();
            addModelDependencies();
        }
        addProjects();
        addDocuments();
        addImportSettings();
        if (m_isMoving) m_transaction.addRename(m_from, m_to);
    }

    std::vector<Path> commit()
    {
        const Progress progressSuppressor;
        std::set<const Document*> outdated;
        for (const Document* document : m_workspace.documents().list()) {
            if (document->hasChangedOnDisk()) outdated.insert(document);
            // Resolves the symbolic links in its paths before the move breaks them.
            walk(document->scene().root(), [&](const Node& node) { std::ignore = m_remapper.affectsNode(node); });
        }
        m_transaction.commit().value();

        for (Document* document : m_workspace.documents().list()) {
            const Path oldPath = document->path();
            const Path newPath = oldPath.empty() ? oldPath : getNewPath(oldPath);
            remapDocument(m_workspace, *document);
            if (newPath != oldPath && !m_workspace.documents().find(newPath))
                m_workspace.documents().rename(*document, newPath);
            if (const auto text = m_texts.find(oldPath); !outdated.contains(document) && text != m_texts.end())
                document->setFileVersion(FileStamp::readFromFile(document->path()), text->second);
        }
        std::ignore = m_workspace.assets().evictChangedAssets();
        reloadProjects(m_workspace);
        m_workspace.publishRewrites();

        m_texts.erase(m_from);
        return std::views::keys(m_texts) |
               std::views::transform([this](const Path& file) { return getNewPath(file); }) |
               std::ranges::to<std::vector>();
    }

private:
    [[noreturn]] static void fail(const Path& file, const std::string& cause)
    {
        throw Error{cause}.at(getDisplayPath(file));
    }

    [[nodiscard]] Path getNewPath(const Path& realFile) const
    {
        return isWithin(realFile, m_from) ? replacePathPrefix(realFile, m_from, m_to) : realFile;
    }

    void checkPaths(const Path& source) const
    {
        const DocumentRegistry& documents = m_workspace.documents();
        std::error_code error;
        if (m_isMoving ? FileStamp::readFromFile(m_to).exists() || documents.find(m_to)
                       : documents.find(m_to) && documents.find(m_from))
            fail(m_to, TranslatableString::tr("already exists").str());
        if (m_isMoving && is_symlink(source, error))
            fail(source, TranslatableString::tr("is a symbolic link; move its target instead").str());
        if (!m_isMoving && !FileStamp::readFromFile(m_to).exists())
            fail(m_from, TranslatableString::tr("there is no such file").str());
        if (isWithin(m_scopeDirectory, m_from) || m_from.filename() == projectFileName)
            fail(m_from, TranslatableString::tr("a project is moved as a whole, with a file manager").str());
        if (isWithin(m_to, m_from))
            fail(m_from, TranslatableString::tr("a directory cannot be moved into itself").str());
        if (is_directory(m_isMoving ? m_from : m_to, error)) return;
        if (m_isMoving ? toLowerCase(m_from.extension().string()) != toLowerCase(m_to.extension().string()) ||
                             isMaterialFile(m_from.string()) != isMaterialFile(m_to.string()) ||
                             m_to.filename() == projectFileName
                       : getAssetKind(m_from.string()) != getAssetKind(m_to.string()) && !isModelFile(m_to.string()))
            fail(m_to,
                 TranslatableString::tr("is not named as the same kind of file as %1").arg(m_from.filename().string()));
    }

    /// A relative link in a moved directory must still lead to the same file.
    void checkSymbolicLinks() const
    {
        std::error_code error;
        if (!is_directory(m_from, error)) return;
        for (const Path& link : listDirectory(m_from, {}, HiddenFiles::Included).symbolicLinks) {
            const Path linkTarget = read_symlink(link, error);
            if (isWithin(getRealPath(link.parent_path()), m_from) &&
                getNewPath((link.parent_path() / linkTarget).lexically_normal()) !=
                    (getNewPath(link).parent_path() / linkTarget).lexically_normal())
                fail(link, TranslatableString::tr("is a symbolic link that the move would break").str());
        }
    }

    /// Models are never rewritten. A moved model gets copies of its buffers and textures, which others may use too.
    void addModelDependencies()
    {
        std::set<Path> copies;
        for (const auto& [model, files] : m_scope.readModelDependencies(m_from)) {
            for (const Path& file : files) {
                const Path requiredPath =
                    getRealPath(getNewPath(model).parent_path() / file.lexically_relative(model.parent_path()));
                if (requiredPath == getNewPath(file) || !copies.insert(requiredPath).second) continue;
                if (!isWithin(model, m_from))
                    fail(file, TranslatableString::tr("the model %1 names this file, and models are never changed")
                                   .arg(getDisplayPath(model)));
                std::string bytes = readFile(file).value();
                if (const Result<std::string> existing = readFile(requiredPath); existing && existing.value() == bytes)
                    continue;
                if (FileStamp::readFromFile(requiredPath).exists() || !isInScope(requiredPath))
                    fail(model, TranslatableString::tr("needs %1, which cannot be copied to %2")
                                    .arg(getDisplayPath(file), getDisplayPath(requiredPath)));
                m_transaction.addDirectory(requiredPath.parent_path());
                m_transaction.addWrite(requiredPath, std::move(bytes), {FileStamp{}, file});
            }
        }
    }

    [[nodiscard]] bool isInScope(const Path& realFile) const
    {
        const Project& project = m_workspace.projects().loadOrEmpty(findProject(m_scopeDirectory / projectFileName));
        return isWithin(realFile, m_scopeDirectory) || (!project.file.empty() && project.allowsAsset(realFile));
    }

    /// Rewrites the defaults of `asset` fields and `assetDirectories`.
    void addProjects()
    {
        std::set<Path> files{findProject(m_scopeDirectory / projectFileName)};
        for (const Path& file : m_scope.files())
            if (file.filename() == projectFileName && FileStamp::readFromFile(file).exists())
                files.insert(getRealPath(file));
        files.erase(Path{});
        for (const Path& file : files) {
            const FileStamp stamp = FileStamp::readFromFile(file);
            const Project project = readProject(file).value();
            const Path newFile = getNewPath(file);
            Value source = project.source;
            m_remapper.setReferenceRoot(newFile.parent_path());
            const auto remapPath = [&](std::string& text) {
                if (AssetRef ref{text, project.directory()};
                    !text.empty() && (m_remapper.rewriteAsset(ref) || newFile != file))
                    text = ref.relativeTo(newFile.parent_path());
            };
            if (Value* directories = findMember(source, "assetDirectories"))
                directories->forEach<std::string>(remapPath);
            for (const ComponentType* type : project.types->all())
                for (const Property& field : type->properties)
                    if (Value* declaration = findPath(source, {"components", type->name.str(), "fields", field.key}))
                        forEachDefaultPath(field.type, *declaration, remapPath);
            const std::string text = formatProjectFile(source);
            m_newTypes[file] = parseProject(text, newFile, getDisplayPath(file))->types;
            if (source != project.source) m_transaction.addWrite(file, text, {stamp});
        }
    }

    /// The settings follow their model, and their paths follow the materials.
    void addImportSettings()
    {
        std::set<Path> models = m_scope.listModelsWithSettings();
        // The settings may have been left behind by a move in a file manager.
        if (FileStamp::readFromFile(ImportSettings::getFile(m_from)).exists() && !models.contains(m_to))
            models.insert(m_from);
        for (const Path& model : models) {
            const Path file = ImportSettings::getFile(model);
            const FileStamp stamp = FileStamp::readFromFile(file);
            ImportSettings settings = ImportSettings::readForModel(model).value();
            const std::string oldText = settings.format(model.parent_path());
            m_remapper.setReferenceRoot(m_scopeDirectory);
            for (AssetRef& material : std::views::values(settings.materials))
                m_remapper.rewriteAsset(material);
            if (std::string text = settings.format(getNewPath(model).parent_path()); text != oldText)
                m_transaction.addWrite(file, std::move(text), {stamp});
            if (model != m_from) continue;
            const Path newFile = ImportSettings::getFile(m_to);
            if (FileStamp::readFromFile(newFile).exists())
                fail(newFile, TranslatableString::tr("already exists").str());
            m_transaction.addRename(file, newFile);
        }
    }

    /// Files are rewritten from their content on disk, so that no unsaved change gets into them.
    void addDocuments()
    {
        Workspace closedFiles;
        std::vector<Document*> documents;
        for (const Path& file : m_scope.findCandidateDocuments(m_from)) {
            documents.push_back(loadExpandedDocument(closedFiles, file).value());
            if (!getConflicts(documents.back()->scene()).empty())
                fail(file, TranslatableString::tr("a merge conflict is unresolved; keep ours or theirs").str());
        }
        for (Document* document : documents) {
            const Path& file = document->path();
            if (!remapDocument(closedFiles, *document) && getNewPath(file) == file) continue;
            // A value that equals the old default equals the new one afterwards, and is left out again.
            if (const auto types = m_newTypes.find(document->projectFile()); types != m_newTypes.end()) {
                ComponentTypeMigration migration{types->second, document->directory()};
                closedFiles.rewriteDocument(*document, migration);
            }
            const std::string& text = m_texts[file] = document->text(JsonWriter{getNewPath(file).parent_path()});
            m_transaction.addWrite(file, std::vector<std::string_view>{text}, {document->fileStamp()});
        }
    }

    /// Returns whether a path in the document changed.
    bool remapDocument(Workspace& workspace, Document& document)
    {
        const Path newDirectory =
            document.path().empty() ? document.directory() : getNewPath(document.path()).parent_path();
        if (m_isMoving && newDirectory != document.directory() && !document.material() && !document.isReadOnly())
            appendFileMove(document.editableScene(), {m_from, m_to}, newDirectory);
        const Path& projectFile = document.projectFile();
        m_remapper.setReferenceRoot(projectFile.empty() ? newDirectory : getNewPath(projectFile).parent_path());
        return workspace.rewriteDocument(document, m_remapper);
    }

    Workspace& m_workspace;
    Path m_scopeDirectory;
    UsageScope m_scope;
    Path m_from;
    Path m_to;
    bool m_isMoving; ///< false if the file is at m_to already
    AssetPathRemapper m_remapper;
    FileTransaction m_transaction;
    std::map<Path, std::shared_ptr<const ComponentTypes>> m_newTypes; ///< by the project's old path
    std::map<Path, std::string> m_texts;                              ///< by the document's old path
};

} // namespace

Result<std::vector<Path>> moveAsset(Workspace& workspace, const Path& source, const Path& target,
                                    const Path& scopeDirectory)
{
    workspace.cancelTransaction();
    return catchError([&] {
        return AssetRelocator{workspace, removeTrailingSeparator(source), removeTrailingSeparator(target),
                              scopeDirectory}
            .commit();
    });
}

} // namespace diorama
