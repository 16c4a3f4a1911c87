#include "app/window/NoticeBar.h"

#include "editor/widgets/Controls.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentSaver.h"
#include "editor/workspace/MergeService.h"
#include <QPushButton>

namespace diorama {

NoticeBar::NoticeBar(Session& session) : m_session{session}, m_text{createElidedLabel()}
{
    setObjectName("notice");
    auto* line = new QHBoxLayout{this};
    line->setContentsMargins(10, 4, 6, 4);
    line->addWidget(m_text, 1);
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<Result<>(Document&)>& run) {
        auto* button = new QPushButton{text};
        button->setObjectName(name);
        button->setToolTip(tip);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run] {
            if (m_document) m_session.report(run(*m_document));
            refresh();
        });
        return button;
    };
    Workspace& workspace = session.workspace();
    m_merge = add("merge", tr("Merge"), tr("Keep the changes of both. This can be undone"),
                  [this, &workspace](Document& document) {
                      return mergeWithDisk(
                          document, workspace.documents().isOpen(&document) ? document : *m_session.rootDocument());
                  });
    add("reload", tr("Reload from Disk"), tr("Discard your unsaved changes"),
        [&workspace](Document& document) { return reloadDocument(document); });
    add("dismiss", tr("Not Now"), tr("Saving will ask again"), [this](const Document& document) {
        m_dismissed[document.path()] = FileStamp::readFromFile(document.path());
        return Result<>{};
    });
    connect(&session, &Session::documentSwitched, this, &NoticeBar::refresh);
    connect(&session, &Session::statusChanged, this, &NoticeBar::refresh);
    hide();
}

void NoticeBar::refresh()
{
    m_document = nullptr;
    for (Document* document :
         m_session.rootDocument() ? listDocumentsToSave(*m_session.rootDocument()) : std::vector<Document*>{}) {
        const FileStamp stamp = FileStamp::readFromFile(document->path());
        if (document->isModified() && stamp.exists() && document->hasChangedOnDisk() &&
            m_dismissed[document->path()] != stamp)
            m_document = document;
    }
    setVisible(m_document != nullptr);
    if (!m_document) return;
    m_text->setText(tr("%1 has changed on disk, and you have unsaved changes to it.").arg(m_document->title()));
    m_merge->setVisible(!m_document->material());
}

} // namespace diorama
