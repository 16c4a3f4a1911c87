#pragma once

#include "editor/tools/Tool.h"

#include <QPolygonF>

namespace diorama {

struct Handle {
    enum class Kind : std::uint8_t {
        Free,  ///< moves in the view plane or over surfaces, rotates as a trackball, scales uniformly
        Plane, ///< of the two axes other than `axis`
        Axis,
        Screen, ///< the ring that rotates about the view direction
    };

    Kind kind;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// The handles of the move, rotate or scale tool, at a constant screen size.
struct Gizmo {
    static constexpr double radius = 92; ///< in pixels

    GizmoMode mode;
    glm::dvec3 center;
    glm::dmat3 axes; ///< of unit length; orthogonal only in Rotate mode

    /// For the session's selection and settings; empty with nothing to transform.
    [[nodiscard]] static std::optional<Gizmo> createForSession(const Session& session);
    /// The local or world axes of `node`, as `settings` selects.
    [[nodiscard]] static glm::dmat3 getAxes(const Node& node, const ToolSettings& settings);

    [[nodiscard]] std::optional<Handle> findHandleAt(const View& view, const glm::dvec2& pixel) const;
    /// If `highlightedOnly` is set, only the `highlighted` handle is painted.
    void paint(QPainter& painter, const View& view, std::optional<Handle> highlighted,
               bool highlightedOnly = false) const;
    /// A pixel that hits `handle`; empty while it is edge-on to the view.
    [[nodiscard]] std::optional<glm::dvec2> getHandlePosition(const View& view, Handle handle) const;
};

/// The selected nodes that tools may move: those that are present and not locked. The active one is last.
[[nodiscard]] std::vector<const Node*> getMovableNodes(const Document& document);

} // namespace diorama
