#pragma once

#include "serialization/io/Files.h"

#include <QStringList>

namespace diorama {

[[nodiscard]] QStringList listExampleNames();

/// The scene file of the user's copy of the example `name`. Copies missing files and keeps existing ones.
[[nodiscard]] Result<Path> copyExample(const QString& name);

} // namespace diorama
