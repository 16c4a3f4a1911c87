#include "editor/features/mesh/MeshEditor.h"

#include "editor/commands/NodeTemplate.h"
#include "model/assets/BuiltinMeshes.h"
#include "model/features/mesh/MeshComponent.h"

namespace diorama {

void registerMeshEditor()
{
    for (const BuiltinMesh& builtin : builtinMeshes())
        registerNodeTemplate(
            {{"create." + builtin.mesh->name, builtin.label.str(), {}, "mesh"},
             "create/geometry",
             [&builtin](Node& node) { node.addComponent(std::make_unique<MeshComponent>(builtin.ref)); }});
}

} // namespace diorama
