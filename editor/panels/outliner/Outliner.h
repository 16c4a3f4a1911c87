#pragma once

#include "editor/panels/outliner/OutlinerView.h"

class QLineEdit;

namespace diorama {

/// The outliner's panel: a filter above the tree.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Session& session);

    [[nodiscard]] OutlinerModel& model() { return m_model; }
    [[nodiscard]] OutlinerView& view() { return m_view; }
    [[nodiscard]] QLineEdit& filter() { return *m_filter; }
    [[nodiscard]] QSize sizeHint() const override { return {250, 420}; }

signals:
    void addRequested(const QPoint& globalPosition);

private:
    OutlinerModel m_model;
    OutlinerView m_view;
    QLineEdit* m_filter;
};

} // namespace diorama
