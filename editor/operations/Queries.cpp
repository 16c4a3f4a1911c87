#include "editor/operations/Queries.h"

#include "editor/core/Strings.h"
#include "model/scene/ParallelTraversal.h"
#include "model/scene/Traversal.h"

namespace diorama {

NameMatcher::NameMatcher(const QString& text)
    : m_text{text}, m_foldedText{text.toCaseFolded().toStdString()},
      m_type{text.startsWith("type:") ? text.mid(5).trimmed().toLower().toStdString() : ""}
{
}

bool NameMatcher::operator()(const Node& node) const
{
    const auto isOfType = [this](const Component& component) {
        return toLowerCase(component.type().name.str()).starts_with(m_type);
    };
    return containsText(node.name()) || (!m_type.empty() && std::ranges::any_of(node.components(), isOfType));
}

bool NameMatcher::containsText(const std::string& name) const
{
    // An ASCII name, as nearly all are, needs no conversion.
    const auto foldCase = [](char c) { return static_cast<char>(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c); };
    if (m_foldedText.empty() || !std::ranges::search(name, m_foldedText, {}, foldCase).empty()) return true;
    return std::ranges::any_of(name, [](char c) { return (c & 0x80) != 0; }) &&
           toQt(name).contains(m_text, Qt::CaseInsensitive);
}

std::vector<const Node*> findByName(const Scene& scene, const QString& text)
{
    const NameMatcher matches{text};
    using NodeList = std::vector<const Node*>;
    const auto search = [&](const auto& self, NodeList& results, const Node& node, SubtreeSizeEstimate size) -> void {
        if (!node.isPresent()) return;
        if (matches(node)) results.push_back(&node);
        if (node.childCount() == 0) return;
        if (!size.shouldParallelize(node))
            return node.forEachChild([&, childSize = size.estimatePerChild(node)](const Node& child) {
                self(self, results, child, childSize);
            });
        for (const NodeList& chunk : visitChildrenInParallel<NodeList>(
                 node, [&](NodeList& chunkResults, const Node& child) { self(self, chunkResults, child, {}); }))
            results.insert(results.end(), chunk.begin(), chunk.end());
    };
    NodeList allResults;
    search(search, allResults, scene.root(), SubtreeSizeEstimate{scene.nodeCount()});
    return allResults;
}

Hit pickNode(const Scene& scene, const ViewState& state, const Ray& ray, const NodeFilter& extraFilter)
{
    return castRay(scene, ray,
                   [&](const Node& node) { return state.isPickable(node) && (!extraFilter || extraFilter(node)); });
}

glm::dvec3 getPivot(const Node& node) { return node.worldTransform() * glm::vec4{node.transform().origin, 1}; }

std::map<std::string, std::size_t> countNodesByLayer(const Scene& scene)
{
    std::map<std::string, std::size_t> counts;
    walk(scene.root(), [&](const Node& node) {
        if (node.isPresent() && !node.layer().empty()) ++counts[node.layer().str()];
        return node.isPresent();
    });
    return counts;
}

} // namespace diorama
