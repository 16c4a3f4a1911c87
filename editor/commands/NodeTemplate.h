#pragma once

#include "editor/commands/ActionInfo.h"
#include "model/scene/Node.h"

#include <deque>

namespace diorama {

/// An entry of the Create menu. The node is placed by its primary role: a 2D drawable goes into a canvas, a canvas is
/// then shown in the 2D view, and any other node rests on the surface under the cursor.
struct NodeTemplate {
    ActionInfo action;
    std::string section; ///< "create/geometry", "create/2d", "create/lighting" or "create/other"
    /// Adds components to a node that is named after the action.
    std::function<void(Node&)> configureNode;
    float height = 0; ///< above the surface, in metres
};

template <class T> void addDefaultComponent(Node& node) { node.addComponent(std::make_unique<T>()); }

[[nodiscard]] inline std::deque<NodeTemplate>& getNodeTemplates()
{
    static std::deque<NodeTemplate> templates;
    return templates;
}

inline void registerNodeTemplate(NodeTemplate nodeTemplate) { getNodeTemplates().push_back(std::move(nodeTemplate)); }

} // namespace diorama
