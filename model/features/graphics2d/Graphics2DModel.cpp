#include "model/features/graphics2d/Graphics2DModel.h"

#include "model/features/graphics2d/BillboardComponent.h"
#include "model/features/graphics2d/CanvasComponent.h"
#include "model/features/graphics2d/MaskComponent.h"
#include "model/features/graphics2d/ShapeComponent.h"
#include "model/features/graphics2d/SpriteComponent.h"
#include "model/features/graphics2d/TextComponent.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

void registerGraphics2DModel(ModelRegistry& registry)
{
    registry.addComponents<BillboardComponent, CanvasComponent, SpriteComponent, TextComponent, ShapeComponent,
                           MaskComponent>();
}

} // namespace diorama
