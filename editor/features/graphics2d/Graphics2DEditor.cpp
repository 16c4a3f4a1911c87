#include "editor/features/graphics2d/Graphics2DEditor.h"

#include "editor/commands/NodeTemplate.h"
#include "editor/features/graphics2d/DrawBatchBuilder2D.h"
#include "editor/features/graphics2d/RectangleTool.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/ToolDescriptor.h"
#include "editor/tools/Visualizers.h"
#include "model/features/graphics2d/BillboardComponent.h"
#include "model/features/graphics2d/ShapeComponent.h"
#include "model/features/graphics2d/SpriteComponent.h"
#include "model/features/graphics2d/TextComponent.h"

#include <QPainter>

namespace diorama {
namespace {

void paintRectangles(QPainter& painter, const ToolContext& context, const Node& node)
{
    painter.setPen({selectionColor, 1.5});
    if (const CanvasComponent* canvas = CanvasComponent::findForNode(node);
        canvas && canvas->isOverlay() && !context.session.findViewedCanvas()) {
        const glm::dvec2 area = context.view.size;
        const View screen{canvas->worldToScreen(area), glm::ortho(0.0, area.x, 0.0, area.y, -1e6, 1e6), area};
        return OverlayPainter{painter, screen, node.worldTransform()}.drawBox(computeRectangle(node));
    }
    const OverlayPainter overlay{painter, context.view, node.worldTransform()};
    overlay.drawBox(computeRectangle(node));
    for (const BillboardComponent& billboard : node.getComponents<BillboardComponent>())
        OverlayPainter{painter, context.view, billboard.computeQuad(context.view.context())}.drawBox(
            {glm::vec3{0}, {1, 1, 0}});
    painter.setPen({getAxisColor(2), 1, Qt::DashLine});
    for (const MaskComponent& mask : node.getComponents<MaskComponent>()) {
        const glm::vec3 corner{mask.rectangle.x, mask.rectangle.y, 0};
        if (mask.kind != MaskComponent::Kind::Node)
            overlay.drawBox({corner, corner + glm::vec3{mask.rectangle.z, mask.rectangle.w, 0}});
    }
}

void configureScreenCanvas(Node& node)
{
    node.setName(TranslatableString::tr("HUD").str());
    addDefaultComponent<CanvasComponent>(node);
}

void configureWorldCanvas(Node& node)
{
    node.setName(TranslatableString::tr("Canvas").str());
    node.setScale(glm::vec3{0.01F});
    CanvasComponent& canvas = *node.addComponent(std::make_unique<CanvasComponent>());
    canvas.space = CanvasComponent::Space::World;
    canvas.size = {400, 200};
}

} // namespace

void registerGraphics2DEditor()
{
    registerRenderExtension<DrawBatchBuilder2D>();
    getVisualizers().selectionPainters.push_back(paintRectangles);
    registerTool({{std::string{canvasToolId}, TranslatableString::tr("Rec&tangle, for 2D").str(), "U", "rectangle"},
                  50,
                  createRectangleTool,
                  {describeGridStep()},
                  ToolDescriptor::Click::Selects});
    registerNodeTemplate({{"createBillboard", TranslatableString::tr("&Billboard").str(), {}, "billboard"},
                          "create/geometry",
                          addDefaultComponent<BillboardComponent>});
    registerNodeTemplate({{"createHud", TranslatableString::tr("Canvas on the &Screen").str(), {}, "canvas"},
                          "create/2d",
                          configureScreenCanvas});
    registerNodeTemplate({{"createCanvas", TranslatableString::tr("Canvas in the &World").str(), {}, "canvas"},
                          "create/2d",
                          configureWorldCanvas,
                          1});
    registerNodeTemplate({{"createSprite", TranslatableString::tr("S&prite").str(), {}, "image"},
                          "create/2d",
                          addDefaultComponent<SpriteComponent>});
    registerNodeTemplate({{"createText", TranslatableString::tr("&Text").str(), {}, "text"},
                          "create/2d",
                          addDefaultComponent<TextComponent>});
    registerNodeTemplate({{"createShape", TranslatableString::tr("S&hape").str(), {}, "shape"},
                          "create/2d",
                          addDefaultComponent<ShapeComponent>});
}

} // namespace diorama
