#include "serialization/scene/Dump.h"

#include "model/scene/PropertyPath.h"
#include "model/scene/Traversal.h"
#include "serialization/scene/NodeWriter.h"

#include <ostream>

namespace diorama {

void dumpScene(const Scene& scene, const Path& base, std::ostream& stream)
{
    scene.updateTransformHierarchy();
    JsonWriter out{base};
    walk(scene.root(), [&](const Node& node) {
        if (!node.isPresent()) return false;
        out.beginObject().key("id").string(node.id());
        out.key("parent").value(NodeRef{node.parent() ? node.parent()->id() : NodeId{}});
        out.key("name").string(node.name());
        out.key("world").floats({&node.cachedWorldTransform()[0].x, 16});
        out.key("properties").beginObject();
        forEachProperty(node, [&](std::string_view component, const Property& property, const PropertyOwner& owner) {
            if (!findKey(owner.unknownKeys(), property.key))
                writeValue(out.key(joinPath(component, property.key)), property, property.get(owner));
        });
        for (const Component& component : node.components())
            for (const auto& [key, value] : component.unknownKeys())
                out.key(joinPath(component.id(), key)).value(value);
        out.endObject().endObject().append("\n");
        if (out.text().size() > 60'000) stream << out.take();
        return true;
    });
    stream << out.take();
}

} // namespace diorama
