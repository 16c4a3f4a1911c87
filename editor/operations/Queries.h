#pragma once

#include "editor/document/ViewState.h"
#include "model/queries/RayCast.h"

#include <QString>

namespace diorama {

/// Matches the nodes whose names contain `text`, case-insensitively. `type:door` also matches nodes with a component
/// whose type name starts with `door`.
class NameMatcher {
public:
    explicit NameMatcher(const QString& text);
    [[nodiscard]] bool operator()(const Node& node) const;

private:
    [[nodiscard]] bool containsText(const std::string& name) const;
    QString m_text;
    std::string m_foldedText;
    std::string m_type;
};

/// In tree order.
[[nodiscard]] std::vector<const Node*> findByName(const Scene& scene, const QString& text);

/// The nearest node along the ray that is neither hidden nor locked.
[[nodiscard]] Hit pickNode(const Scene& scene, const ViewState& state, const Ray& ray,
                           const NodeFilter& extraFilter = {});

/// The world position of the node's rotation pivot.
[[nodiscard]] glm::dvec3 getPivot(const Node& node);

/// The names of the layers in use, with how many nodes are on each.
[[nodiscard]] std::map<std::string, std::size_t> countNodesByLayer(const Scene& scene);

} // namespace diorama
