#pragma once

#include <QColor>

namespace diorama {

inline constexpr QColor selectionColor{255, 160, 50};
inline constexpr QColor highlightColor{255, 228, 90};

} // namespace diorama
