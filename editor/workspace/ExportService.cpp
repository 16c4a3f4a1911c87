#include "editor/workspace/ExportService.h"

#include "editor/workspace/DocumentValidation.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/Workspace.h"
#include "model/scene/Traversal.h"
#include "serialization/export/Export.h"
#include "serialization/export/LevelWriter.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/level/Level.h"

namespace diorama {
namespace {

Error createNotWrittenError(const Path& file, const Error& cause)
{
    return cause.at(TranslatableString::tr("%1 was not written").arg(getDisplayPath(file)));
}

std::vector<std::string> describeDiagnostics(std::span<const Diagnostic> diagnostics)
{
    return diagnostics | std::views::transform(&Diagnostic::describeWithRemedy) | std::ranges::to<std::vector>();
}

ExportNotes writeLevel(const Document& document, const Scene& scene, const Path& file)
{
    const Result<std::string> level = toLevel(scene, document.directory(), [&](const AssetRef& ref) {
        return catchError([&] { return &document.workspace().prefabs().loadExpandedSource(ref).value()->scene(); });
    });
    if (!level) throw createNotWrittenError(file, level.error());
    writeFile(file, level.value()).value();
    return {};
}

} // namespace

bool ExportPlan::readsOutsideProject() const
{
    return std::ranges::contains(errors, outsideProjectCode, &Diagnostic::code);
}

Result<ExportPlan> planExport(const Document& document, const ExportRequest& request)
{
    return catchError([&] {
        ExportPlan plan{request.file, request.file.empty(), {}, {}, {}};
        NodeIds nodes = request.nodes;
        if (request.file.empty()) {
            const Project project = document.workspace().projects().load(document.projectFile()).value();
            const ExportPreset preset = project.getPreset(request.preset).value();
            if (preset.selection && document.selection().empty())
                throw Error{TranslatableString::tr("the preset exports the selection, and nothing is selected")};
            if (preset.selection) nodes = document.selection().ids();
            checkPresetOutput(project, preset, document.path(), listProjectScenes(project)).value();
            plan.file = project.getTarget(preset, document.path());
        }
        for (const NodeId& id : nodes) {
            const Result<const Node*> node = document.scene().require(id);
            if (!node) throw createNotWrittenError(plan.file, node.error());
            plan.subtreeRoots.push_back(node.value());
        }
        plan.subtreeRoots = getSubtreeRoots(std::move(plan.subtreeRoots));
        for (Diagnostic& diagnostic : validateDocument(document, plan.subtreeRoots)) {
            if (!diagnostic.isExported) continue;
            if (diagnostic.blocksExport())
                plan.errors.push_back(std::move(diagnostic));
            else
                plan.warnings.push_back(std::move(diagnostic));
        }
        // Validation has loaded every input.
        checkExportOutput(document.workspace(), plan.file).value();
        return plan;
    });
}

Result<ExportReport> writeExport(const Document& document, const ExportPlan& plan, bool force)
{
    std::vector<std::string> notes = describeDiagnostics(plan.errors);
    if (plan.readsOutsideProject() || (!notes.empty() && !force)) {
        if (!plan.readsOutsideProject())
            notes.push_back(TranslatableString::tr("--force exports the scene as it is").str());
        return createNotWrittenError(plan.file, Error{join(notes, "\n")});
    }
    notes.append_range(describeDiagnostics(plan.warnings));
    return catchError([&] {
        const std::unique_ptr<Scene> partialScene =
            plan.subtreeRoots.empty() ? nullptr
                                      : createPartialScene(plan.subtreeRoots, document.workspace().sharedAssets());
        const Scene& scene = partialScene ? *partialScene : document.scene();
        std::error_code error; // reported when the file is written
        if (plan.createsDirectory) std::filesystem::create_directories(plan.file.parent_path(), error);
        notes.append_range(isLevelFile(plan.file.string())
                               ? writeLevel(document, scene, plan.file)
                               : exportScene(scene, plan.file, document.directory()).value());
        return ExportReport{plan.file, std::move(notes)};
    });
}

Result<ExportReport> exportDocument(const Document& document, const ExportRequest& request)
{
    const Result<ExportPlan> plan = planExport(document, request);
    return plan ? writeExport(document, plan.value(), request.force) : plan.error();
}

} // namespace diorama
