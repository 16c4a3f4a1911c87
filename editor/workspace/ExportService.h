#pragma once

#include "editor/document/Document.h"
#include "model/queries/Diagnostic.h"

namespace diorama {

struct ExportRequest {
    Path file{};          ///< ends in .glb, .gltf or .level; empty to use `preset`
    std::string preset{}; ///< of the document's project
    NodeIds nodes{};      ///< the subtrees to export to `file`; empty for the whole scene
    bool force = false;   ///< exports in spite of errors, except for files outside the project
};

/// A validated export that has not been written. It is valid until the document changes.
struct ExportPlan {
    Path file;
    bool createsDirectory;
    std::vector<const Node*> subtreeRoots;
    std::vector<Diagnostic> errors;
    std::vector<Diagnostic> warnings;

    [[nodiscard]] bool readsOutsideProject() const;
};

struct ExportReport {
    Path file;
    std::vector<std::string> notes; ///< warnings, forced errors, and what the format cannot represent
};

/// Fails if the output file or the nodes are invalid. Errors in the scene are listed in the plan.
[[nodiscard]] Result<ExportPlan> planExport(const Document& document, const ExportRequest& request);
/// Fails, with a line for each error and its remedy, unless the plan has none or `force` overrides them.
Result<ExportReport> writeExport(const Document& document, const ExportPlan& plan, bool force);
/// Calls `planExport`, then `writeExport`.
Result<ExportReport> exportDocument(const Document& document, const ExportRequest& request);

} // namespace diorama
