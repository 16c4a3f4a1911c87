#pragma once

#include "editor/panels/inspector/InspectorModel.h"

#include <QScrollArea>

class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace diorama {

class SectionForm;

/// A form over an InspectorModel. It caches its SectionForms, so that a new selection creates no new widgets.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Session& session);
    ~Inspector() override;

    [[nodiscard]] InspectorModel& model() { return m_model; }
    [[nodiscard]] QSize sizeHint() const override { return {330, 600}; }

signals:
    void typesRequested();
    void openRequested(const diorama::Path& file);

private:
    QWidget* createSummary();
    void arrangeForms();
    void presentSummary();
    void showComponentMenu();

    Session& m_session;
    InspectorModel m_model;
    QVBoxLayout* m_stack;
    QLabel* m_summary = nullptr;
    QToolButton* m_editButton = nullptr;
    QToolButton* m_openButton = nullptr;
    QPushButton* m_addButton;
    std::vector<SectionForm*> m_forms;
    std::vector<SectionForm*> m_visibleForms; ///< one for each section
};

} // namespace diorama
