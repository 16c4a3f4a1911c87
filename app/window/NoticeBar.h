#pragma once

#include "editor/session/Session.h"
#include <QFrame>

class QLabel;

namespace diorama {

/// Above the viewport while a file with unsaved changes has also changed on disk: offers to merge the two.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    explicit NoticeBar(Session& session);

    void refresh();

private:
    Session& m_session;
    QLabel* m_text;
    QWidget* m_merge;
    QPointer<Document> m_document;
    std::map<Path, FileStamp> m_dismissed;
};

} // namespace diorama
