#pragma once

#include "editor/workspace/Workspace.h"

namespace diorama {

/// Loads, expands and opens a scene, a prefab or a model. On failure, or if its Progress is cancelled, nothing changes.
[[nodiscard]] Result<Document*> openDocument(Workspace& workspace, const Path& file);

/// The document of `realFile`, which is read if necessary. It is neither expanded nor opened.
[[nodiscard]] Result<Document*> loadDocument(Workspace& workspace, const Path& realFile);
/// As `loadDocument`, and expands it.
[[nodiscard]] Result<Document*> loadExpandedDocument(Workspace& workspace, const Path& realFile);

/// Parses the text of a scene, or of a material if `realFile` is named as one.
[[nodiscard]] Result<std::unique_ptr<Scene>> parseDocumentText(Workspace& workspace, std::string_view text,
                                                               const Path& realFile,
                                                               std::shared_ptr<const ComponentTypes> types);

/// Replaces the content of `document` with `scene`. Pushes the difference as one undo command on `historyOwner`. If
/// `historyOwner` is null, the root node differs or an edit fails, replaces the Scene object instead. Throws Error if
/// `scene` exceeds a prefab expansion limit.
void replaceDocumentContent(Document& document, std::unique_ptr<Scene> scene, TranslatableString label,
                            Document* historyOwner);

/// Reads the document's file again. For an open document that is an undo step.
Result<> reloadDocument(Document& document);
/// Reloads the projects, assets and unmodified documents that have changed on disk. Returns what could not be read.
std::vector<Error> reloadChangedFiles(Workspace& workspace);
/// Gives each document the component types that its project declares now. Returns the projects that could not be read.
std::vector<Error> reloadProjects(Workspace& workspace);
/// The files that `reloadChangedFiles` examines.
[[nodiscard]] std::vector<Path> listWatchedFiles(Workspace& workspace);

} // namespace diorama
