#include "app/menus/Menus.h"
#include "editor/operations/DropToFloor.h"
#include "editor/operations/PlacementOperations.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "editor/tools/Gizmo.h"
#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

Result<EditBatch> rotateSelection(const Session& session, double degrees)
{
    const std::optional<Gizmo> gizmo = Gizmo::createForSession(session);
    if (!gizmo) return EditBatch{};
    const bool usesOwnPivots = session.settings().pivot == Pivot::Origins;
    const Node* canvas = session.findViewedCanvas();
    const glm::dvec3 axis =
        canvas ? orthonormalized(glm::dmat3{canvas->exactWorldTransform()})[2] : glm::dvec3{0, 1, 0};
    return transformNodes(
        session.document()->scene(), getIds(getMovableNodes(*session.document())),
        [&](const Node& node) {
            return applyAroundPivot(usesOwnPivots ? getPivot(node) : gizmo->center, createRotation(axis, degrees));
        },
        TranslatableString::tr("Rotate %1"));
}

void addAlignActions(MainWindow& window, QMenu* menu)
{
    QMenu* alignMenu = menu->addMenu(Menus::tr("&Align to the Active Node"));
    for (const char* section : {"arrange/alignX", "arrange/alignY", "arrange/alignZ"}) {
        addCommandSection(window, alignMenu, section);
        alignMenu->addSeparator();
    }
    addCommandSection(window, menu->addMenu(Menus::tr("D&istribute")), "arrange/distribute");
}

} // namespace

void addArrangeMenu(MainWindow& window, QMenu* menu)
{
    Actions& actions = window.commands();
    Session& session = window.session();
    const Actions::Condition hasSelection = actions.hasSelected();
    addCommandSection(window, menu, "arrange/place");
    actions.add(menu, {"turnRight", Menus::tr("Turn &Right by 90°"), "]", "quarter"}, hasSelection,
                [&session] { session.perform(rotateSelection(session, -90)); });
    actions.add(menu, {"turnLeft", Menus::tr("Turn &Left by 90°"), "["}, hasSelection,
                [&session] { session.perform(rotateSelection(session, 90)); });
    actions.add(menu, {"snapToGrid", Menus::tr("Move onto the &Grid"), "Ctrl+End", "grid"}, hasSelection,
                bindToSelection(session, [&session](const Scene& scene, auto nodes) {
                    const double step = session.settings().gridStep;
                    return transformNodes(
                        scene, nodes,
                        [step](const Node& node) {
                            return createTranslation(glm::round(getPivot(node) / step) * step - getPivot(node));
                        },
                        TranslatableString::tr("Move %1"));
                }));
    menu->addSeparator();
    addAlignActions(window, menu);
    addCommandSection(window, menu, "arrange/rotate");
    menu->addSeparator();
    addCommandSection(window, menu, "arrange/generate");
}

} // namespace diorama
