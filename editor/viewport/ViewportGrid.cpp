#include "editor/viewport/ViewportGrid.h"

#include "editor/viewport/DocumentRenderer.h"

#include <QGridLayout>

namespace diorama {

ViewportGrid::ViewportGrid(Session& session, Renderer& renderer)
    : m_session{session}, m_renderer{renderer}, m_layout{new QGridLayout{this}}
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(2);
    connect(&session, &Session::settingsChanged, this, &ViewportGrid::updateLayout);
    connect(&session, &Session::documentSwitched, this, &ViewportGrid::updateLayout);
    updateLayout();
}

ViewportGrid::~ViewportGrid() = default;

void ViewportGrid::releaseDocument(const Document& document) { m_documentRenderers.erase(&document); }

void ViewportGrid::updateLayout()
{
    const std::size_t viewCount = m_session.settings().viewCount;
    if (m_session.activeView() >= viewCount) m_session.setActiveView(0);
    m_views.resize(std::min(m_views.size(), viewCount));
    for (std::size_t index = m_views.size(); index < viewCount; ++index) {
        Viewport* view =
            m_views.emplace_back(std::make_unique<Viewport>(m_session, m_renderer, m_documentRenderers, index)).get();
        m_layout->addWidget(view, static_cast<int>(index / 2), static_cast<int>(index % 2));
        if (index == 0) continue;
        connect(view, &Viewport::hintChanged, m_views.front().get(), &Viewport::hintChanged);
        connect(view, &Viewport::menuRequested, m_views.front().get(), &Viewport::menuRequested);
        connect(view, &Viewport::openRequested, m_views.front().get(), &Viewport::openRequested);
    }
    // The 2D view is not split.
    for (const std::unique_ptr<Viewport>& view : m_views)
        view->setVisible(view.get() == &getActiveView() || !m_session.findViewedCanvas());
}

} // namespace diorama
