#pragma once

#include "editor/document/Document.h"
#include "model/scene/Events.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace diorama {

class RenderScene;
class Renderer;

/// An independent copy of the scene of `document`, with the same values and no prefab links.
[[nodiscard]] std::unique_ptr<Scene> cloneForPlay(const Document& document, bool withEditorOnly = false);

/// Runs a scene and shows it through its first camera, sending it the keys and the mouse.
class Player : public QWidget {
    Q_OBJECT

public:
    static constexpr float stepSeconds = 1.0F / 60;

    /// `fallback` is for a scene with no camera; if it is empty too, the view frames the scene.
    Player(Renderer& renderer, std::unique_ptr<Scene> scene, const std::optional<EditorCamera>& fallback = {});
    ~Player() override;

    [[nodiscard]] Scene& scene() { return *m_scene; }
    [[nodiscard]] bool isPaused() const { return !m_frameTimer.isActive(); }
    void setPaused(bool paused);
    /// Pauses, and runs one frame.
    void step();

signals:

    void escapePressed();

private:
    void advance(float seconds);
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void sendKey(Key key, bool pressed);
    void sendMouse(const QEvent& event);

    std::unique_ptr<Scene> m_scene;
    EditorCamera m_fallbackCamera;
    std::unique_ptr<RenderScene> m_renderScene;
    QTimer m_frameTimer;
    QElapsedTimer m_frameClock;
    std::set<Key> m_heldKeys;
    std::optional<glm::vec2> m_mousePosition;
    double m_fullFrameMs = 0;
};

} // namespace diorama
