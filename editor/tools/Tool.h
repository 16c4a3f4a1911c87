#pragma once

#include "editor/render/View.h"
#include "editor/session/Session.h"
#include "model/queries/RayCast.h"

#include <QCoreApplication>
#include <QPointF>

class QPainter;

namespace diorama {

/// The mouse and keyboard state over a view of the session's document.
struct ToolContext {
    Session& session;
    View view; ///< in the document's local space
    glm::dvec2 pixel{0};
    Qt::KeyboardModifiers modifiers{};
    bool vertexKey = false;

    [[nodiscard]] Document& document() const { return *session.document(); }
    [[nodiscard]] const Scene& scene() const { return document().scene(); }
    [[nodiscard]] const ToolSettings& settings() const { return session.settings(); }
    /// The root of the displayed subtree: the scene root, or the canvas in the 2D view.
    [[nodiscard]] const Node& viewRoot() const
    {
        return session.findViewedCanvas() ? *session.findViewedCanvas() : scene().root();
    }
    [[nodiscard]] Hit castViewRay(const Ray& viewRay, const NodeFilter& filter) const;
    [[nodiscard]] Ray ray() const { return view.getRayThroughPixel(pixel); }
    [[nodiscard]] bool isModifierHeld(Qt::KeyboardModifier key) const { return modifiers.testFlag(key); }

    // A held modifier key inverts its setting.
    [[nodiscard]] bool snapsToSteps() const { return settings().snap != isModifierHeld(Qt::ControlModifier); }
    [[nodiscard]] bool snapsToSurface() const { return settings().snapToSurface != isModifierHeld(Qt::ShiftModifier); }
    [[nodiscard]] bool snapsToVertex() const { return settings().snapToVertex != vertexKey; }
};

/// One drag, from press to release. Destroying it before `finish` cancels it and rolls back its edits.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    virtual ~Gesture() = default;

    /// Called once the mouse has moved from the press position, and on each key change after that.
    virtual void move(const ToolContext& context) = 0;
    virtual void finish(const ToolContext& /*context*/) {}

    virtual void paint(QPainter& /*painter*/, const ToolContext& /*context*/) const {}
    /// The current values, displayed next to the cursor.
    [[nodiscard]] virtual QString readout() const { return {}; }
    /// The available keys, for the status bar.
    [[nodiscard]] virtual QString hint() const { return tr("Esc: cancel"); }
};

/// Handles the left mouse button. The base class only selects.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    virtual ~Tool() = default;

    /// Returning null starts a selection gesture instead.
    [[nodiscard]] virtual std::unique_ptr<Gesture> press(const ToolContext& /*context*/) { return nullptr; }
    /// Returns whether the tool needs a repaint.
    virtual bool hover(const ToolContext& /*context*/) { return false; }
    /// Whether `handleKey` receives `key` now, instead of any shortcut. Called only while the cursor is over the
    /// viewport.
    [[nodiscard]] virtual bool acceptsKey(const ToolContext& /*context*/, int /*key*/) const { return false; }
    virtual void handleKey(const ToolContext& /*context*/, int /*key*/) {}
    /// The scene, the selection or the settings have changed.
    virtual void refresh() {}

    virtual void paint(QPainter& /*painter*/, const ToolContext& /*context*/) const {}
    [[nodiscard]] virtual QString hint(const ToolContext& context) const;
};

[[nodiscard]] inline QPointF toPoint(const glm::dvec2& pixel) { return {pixel.x, pixel.y}; }
[[nodiscard]] inline glm::dvec2 toPixel(const QPointF& point) { return {point.x(), point.y()}; }
/// Formats `number` in the user's locale, with at most three decimals.
[[nodiscard]] QString formatRounded(double number);

} // namespace diorama
