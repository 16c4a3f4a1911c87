#pragma once

#include "editor/document/Document.h"

namespace diorama {

/// Owns the loaded documents. A file has at most one; it is open if it has a tab or is a command's input.
class DocumentRegistry {
public:
    Document& add(std::unique_ptr<Document> document);
    void remove(std::span<Document* const> documents);
    /// `realFile` replaces the document's path. A document that had that path can no longer be found by it.
    void rename(Document& document, const Path& realFile);
    void setOpen(const Document& document, bool isOpen);

    /// In the order of loading. The result stays valid while documents are added.
    [[nodiscard]] std::vector<Document*> list() const;
    [[nodiscard]] std::size_t size() const { return m_documents.size(); }
    [[nodiscard]] Document* find(const Path& realFile) const;
    [[nodiscard]] Document& getOwner(const Node& node) const;
    [[nodiscard]] bool isOpen(const Document* document) const { return m_open.contains(document); }
    [[nodiscard]] const std::set<const Document*>& openDocuments() const { return m_open; }

private:
    void unregisterPath(const Document& document);

    std::vector<std::unique_ptr<Document>> m_documents;
    std::unordered_map<std::string, Document*> m_byFile;
    std::set<const Document*> m_open;
};

} // namespace diorama
