#include "editor/workspace/DocumentRegistry.h"

namespace diorama {

Document& DocumentRegistry::add(std::unique_ptr<Document> document)
{
    if (!document->path().empty()) m_byFile[document->path().native()] = document.get();
    return *m_documents.emplace_back(std::move(document));
}

void DocumentRegistry::unregisterPath(const Document& document)
{
    if (find(document.path()) == &document) m_byFile.erase(document.path().native());
}

void DocumentRegistry::remove(std::span<Document* const> documents)
{
    const std::unordered_set<const Document*> removed{documents.begin(), documents.end()};
    // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
    for (const Document* document : removed) {
        unregisterPath(*document);
        m_open.erase(document);
    }
    // The list must be consistent when a destructor emits `destroyed`.
    const auto tail =
        std::ranges::stable_partition(m_documents, [&](const auto& owned) { return !removed.contains(owned.get()); });
    const auto destroyed = tail | std::views::as_rvalue | std::ranges::to<std::vector>();
    m_documents.erase(tail.begin(), tail.end());
}

void DocumentRegistry::rename(Document& document, const Path& realFile)
{
    unregisterPath(document);
    m_byFile[realFile.native()] = &document;
    document.setPath(realFile);
}

void DocumentRegistry::setOpen(const Document& document, bool isOpen)
{
    if (isOpen)
        m_open.insert(&document);
    else
        m_open.erase(&document);
}

std::vector<Document*> DocumentRegistry::list() const
{
    return m_documents | std::views::transform(&std::unique_ptr<Document>::get) | std::ranges::to<std::vector>();
}

Document* DocumentRegistry::find(const Path& realFile) const
{
    const auto found = m_byFile.find(realFile.native());
    return found == m_byFile.end() ? nullptr : found->second;
}

Document& DocumentRegistry::getOwner(const Node& node) const
{
    return **std::ranges::find(m_documents, node.scene(), [](const auto& document) { return &document->scene(); });
}

} // namespace diorama
