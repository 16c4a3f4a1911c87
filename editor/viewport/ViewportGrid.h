#pragma once

#include "editor/viewport/Viewport.h"

class QGridLayout;

namespace diorama {

/// One, two or four views of the session's level. The view that was last clicked is the active one, to which menus and
/// shortcuts apply. The first view emits the signals of all.
class ViewportGrid : public QWidget {
    Q_OBJECT

public:
    /// The renderer must outlive it.
    ViewportGrid(Session& session, Renderer& renderer);
    ~ViewportGrid() override;

    [[nodiscard]] Viewport& getActiveView() const { return *m_views[m_session.activeView()]; }
    /// Frees the renderer of `document`.
    void releaseDocument(const Document& document);

private:
    void updateLayout();

    Session& m_session;
    Renderer& m_renderer;
    Viewport::DocumentRenderers m_documentRenderers;
    std::vector<std::unique_ptr<Viewport>> m_views;
    QGridLayout* m_layout;
};

} // namespace diorama
