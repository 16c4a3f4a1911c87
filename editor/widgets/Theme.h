#pragma once

#include <QIcon>

namespace diorama {

class Node;
struct ComponentType;

enum class Theme : std::uint8_t { Dark, Light };

/// Sets the application's style, palette and font.
void applyTheme(Theme theme);
[[nodiscard]] Theme currentTheme();

/// Semantic colours, whose values depend on the theme.
enum class ThemeColorRole : std::uint8_t { Accent, Prefab, Added, Warning, Problem, Faint };
[[nodiscard]] QColor getColor(ThemeColorRole role);

/// One of `resources/icons`, in the theme's text colour unless it is given one.
[[nodiscard]] QIcon icon(const QString& name, const QColor& color = {});
/// The icon for the primary role of `node`.
[[nodiscard]] QIcon getIcon(const Node& node);

/// The icon of a project type.
[[nodiscard]] QIcon getIcon(const ComponentType& type);

} // namespace diorama
