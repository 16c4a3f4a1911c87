#pragma once

#include "editor/viewport/Player.h"
#include "editor/workspace/Workspace.h"

#include <QTimer>
#include <QWidget>

namespace diorama {

/// Plays a scene or a level, and restarts it when its files change. If reloading fails, the old scene keeps running.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws an Error if the file cannot be played.
    PlayerWindow(Renderer& renderer, Path file);

    [[nodiscard]] Player& player() { return *m_player; }

private:
    void start();
    void reload();

    Renderer& m_renderer;
    Path m_file;
    FileStamp m_stamp;
    Workspace m_workspace;
    bool m_changed = false;
    std::unique_ptr<Player> m_player;
    QTimer m_pollTimer;
};

} // namespace diorama
