#pragma once

#include "editor/document/SceneRewriter.h"
#include "model/scene/ComponentTypes.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Converts the components of a project's types to another version of that project.
class ComponentTypeMigration final : public SceneRewriter {
public:
    /// `directory` is that of the document.
    ComponentTypeMigration(std::shared_ptr<const ComponentTypes> types, Path directory)
        : m_types{std::move(types)}, m_directory{std::move(directory)}
    {
    }

private:
    std::unique_ptr<Component> rewriteComponent(const Component& component) override;
    void rewritePropertyPath(std::string& path) override;

    std::shared_ptr<const ComponentTypes> m_types;
    Path m_directory;
};

} // namespace diorama
