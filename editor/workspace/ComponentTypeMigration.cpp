#include "editor/workspace/ComponentTypeMigration.h"

#include "model/scene/PropertyPath.h"
#include "serialization/scene/NodeReader.h"
#include "serialization/scene/NodeWriter.h"

namespace diorama {

std::unique_ptr<Component> ComponentTypeMigration::rewriteComponent(const Component& component)
{
    const ComponentType* currentType = m_types->find(component.type().name.str());
    if (component.type().builtin && (!currentType || currentType == &component.type())) return nullptr;
    // A round trip through JSON gives the same result as opening the file now.
    JsonWriter out{m_directory};
    writeComponent(out, component);
    JsonDocument document{out.text(), {}};
    Result<std::unique_ptr<Component>> migrated =
        catchError([&] { return NodeReader{*m_types, m_directory}.readComponent(document.parse()); });
    return migrated ? std::move(migrated).value() : nullptr;
}

void ComponentTypeMigration::rewritePropertyPath(std::string& path)
{
    const std::size_t dot = path.find('.');
    if (dot == std::string::npos) return;
    const std::string componentId = path.substr(0, dot);
    path = joinPath(componentId, applyPropertyRename(m_types->findOrCreatePlaceholderType(componentId).properties,
                                                     path.substr(dot + 1)));
}

} // namespace diorama
