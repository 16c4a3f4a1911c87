#pragma once

#include "model/core/Result.h"

#include <memory>

class QCoreApplication;

namespace diorama {

class Renderer;

// Where Qt would abort for want of a display or of OpenGL, these end the process with a plain message and status 1.

/// Creates the application object. `count` and `arguments` must outlive it.
[[nodiscard]] std::unique_ptr<QCoreApplication> connectToDisplay(int& count, char** arguments);
[[nodiscard]] Result<std::unique_ptr<Renderer>> startRenderer();

/// For commands that draw nothing.
[[nodiscard]] std::unique_ptr<QCoreApplication> startWithoutDisplay(int& count, char** arguments);

} // namespace diorama
