#pragma once

#include "editor/document/SceneRewriter.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Redirects references to a file, or to anything in a directory, that has been moved.
class AssetPathRemapper final : public SceneRewriter {
public:
    /// `from` is a real path. `to` is absolute, and may lead through symbolic links.
    AssetPathRemapper(Path from, Path to) : m_from{std::move(from)}, m_to{std::move(to)}, m_toReference{m_to} {}

    /// Sets the project directory, or else the directory, of the document that is rewritten next. See
    /// `getReferencePath`.
    void setReferenceRoot(const Path& root);
    bool rewriteAsset(AssetRef& ref) override;

private:
    std::unique_ptr<Component> rewriteComponent(const Component& component) override;
    /// The path of `file` relative to `m_from`; nothing if it is not moved.
    [[nodiscard]] std::optional<Path> findRelativePath(const Path& file) const;

    Path m_from;
    Path m_to;
    Path m_referenceRoot;
    Path m_toReference;
    /// Results of `findRelativePath`. They stay valid after the move has broken a symbolic link.
    std::unordered_map<Symbol, std::optional<Path>> m_relativePaths;
};

} // namespace diorama
