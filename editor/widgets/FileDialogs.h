#pragma once

#include "serialization/io/Files.h"

#include <QString>

class QWidget;

namespace diorama {

enum class FileKind : std::uint8_t { Any, Scene, Prefab, Model, Placeable, Image, Material, Export };

// A dialog starts in the last directory used for `kind`, or else in that of `anchorFile`, which may be empty. Each
// returns an empty result if it is cancelled.

[[nodiscard]] std::vector<Path> askForFiles(QWidget* parent, const QString& title, FileKind kind,
                                            const Path& anchorFile);

/// Appends the suffix of `kind` to a name without one, before asking whether to replace a file.
[[nodiscard]] Path askForSavePath(QWidget* parent, const QString& title, FileKind kind, const Path& anchorFile,
                                  const QString& name);

/// The directory need not exist. Returns a canonical path.
[[nodiscard]] Path askForDirectory(QWidget* parent, const QString& title, const QString& prompt,
                                   const QString& suggestion);

/// Shows a message box that never interprets its text as markup.
void showError(QWidget* parent, const QString& heading, const QString& detail);

/// Shows a plain-text `question`. Returns the index in `answers`, or -1 for Cancel, which is the default.
[[nodiscard]] int ask(QWidget* parent, const QString& question, const QStringList& answers);

} // namespace diorama
