#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>
#include <functional>

namespace diorama {

/// A label that never interprets `text` as markup.
[[nodiscard]] QLabel* createPlainLabel(const QString& text = {});
/// A plain-text label that elides text wider than itself.
[[nodiscard]] QLabel* createElidedLabel(const QString& text = {});
[[nodiscard]] QToolButton* createIconButton(const QString& iconName, const QString& description,
                                            const std::function<void()>& onClick = {});
[[nodiscard]] QLineEdit* createSearchField(const QString& placeholder);

/// Calls `refresh` `delayMs` after the last request, and only while `panel` is visible.
class LazyRefresh : public QObject {
public:
    LazyRefresh(QWidget* panel, int delayMs, std::function<void()> refresh);

    void request();
    /// Refreshes now if a request is pending.
    void flush();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget* m_panel;
    std::function<void()> m_refresh;
    QTimer m_timer;
    bool m_isPending = true;
};

} // namespace diorama
