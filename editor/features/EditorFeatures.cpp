#include "editor/features/EditorFeatures.h"

#include "editor/commands/CoreCommands.h"
#include "editor/features/camera/CameraEditor.h"
#include "editor/features/collider/ColliderEditor.h"
#include "editor/features/environment/EnvironmentEditor.h"
#include "editor/features/graphics2d/Graphics2DEditor.h"
#include "editor/features/instancing/InstancingEditor.h"
#include "editor/features/light/LightEditor.h"
#include "editor/features/mesh/MeshEditor.h"
#include "editor/tools/ToolDescriptor.h"

namespace diorama {

void registerEditorFeatures()
{
    registerNodeCommands();
    registerTransformCommands();
    registerPrefabCommands();
    registerDocumentCommands();
    registerCoreTools();

    registerMeshEditor();
    registerInstancingEditor();
    registerGraphics2DEditor();
    registerLightEditor();
    registerCameraEditor();
    registerEnvironmentEditor();
    registerColliderEditor();
}

} // namespace diorama
