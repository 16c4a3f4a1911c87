#pragma once

#include "editor/session/Session.h"
#include "editor/workspace/DocumentSaver.h"

#include <QTabBar>

namespace diorama {

/// A tab for each open document. Opening, saving and closing go through here, with their questions and messages.
class Tabs : public QTabBar {
    Q_OBJECT

public:
    explicit Tabs(Session& session);

    void create();
    /// Returns whether it is open now.
    bool open(const Path& file);
    /// Activates the tab of the open `document`, and adds one if needed.
    void show(Document& document);
    /// Asks for a name if `document` has none or `askForName` is set. Returns whether it was saved.
    bool save(Document& document, bool askForName = false);
    /// These ask before discarding unsaved changes, and return false if the user cancels.
    bool close(int index);
    bool prepareToQuit();

    /// Whether saving it would write anything: to its own file, or to that of a prefab or material.
    [[nodiscard]] bool hasUnsavedWork(Document& document) const;
    [[nodiscard]] std::vector<Document*> documents() const;
    void storeViewStates() const;

    [[nodiscard]] static QStringList getRecentFiles();

signals:
    void closing(const diorama::Document& document);

private:
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] Document* documentAt(int index) const;
    [[nodiscard]] bool confirmDiscardChanges(Document& document);
    [[nodiscard]] std::optional<Overwrite> askAboutOutsideChanges(Document& document, const Path& savePath);
    void updateTitles();

    Session& m_session;
    Path m_lastProjectFile; ///< of the last closed tab, for a new scene when no other is open
};

} // namespace diorama
