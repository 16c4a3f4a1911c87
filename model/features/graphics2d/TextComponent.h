#pragma once

#include "model/assets/TextLayout.h"
#include "model/features/graphics2d/FlatComponent.h"

namespace diorama {

/// Lines of text. Hit tests use their bounding rectangle.
struct TextComponent final : ComponentOf<TextComponent, FlatComponent> {
    static const ComponentType& staticType();

    [[nodiscard]] TextStyle style() const { return {text, font, size, bold, align}; }
    [[nodiscard]] BoundingBox frame() const override;
    Result<> check() const override;
    void collectAssets(AssetCollector& collector) const override;
    [[nodiscard]] std::vector<std::string> listWarnings() const override;

    std::string text = "Text";
    std::string font;
    float size = 32;
    bool bold = false;
    TextStyle::Align align = TextStyle::Align::Left;
    glm::vec2 anchor{0.5F};
    glm::vec4 color{1};

private:
    [[nodiscard]] Mesh2D buildMesh() const override;
    [[nodiscard]] std::shared_ptr<const Mesh2D> getHitMesh() const override;
};

} // namespace diorama
