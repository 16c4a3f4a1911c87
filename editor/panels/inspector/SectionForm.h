#pragma once

#include "editor/panels/inspector/ValueEditor.h"

class QGridLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace diorama {

/// The heading and the fields of one of the inspector's sections.
class SectionForm : public QWidget {
    Q_OBJECT

public:
    SectionForm(Session& session, InspectorModel& model, InspectorModel::Section section);

    [[nodiscard]] const InspectorModel::Section& section() const { return m_section; }
    /// Displays the values of `section`, which must have the same rows.
    void present(const InspectorModel::Section& section);

private:
    struct Row {
        QLabel* label = nullptr;       ///< null for a field in the heading
        ValueEditor* editor = nullptr; ///< created when the row first becomes visible
        QToolButton* button = nullptr;
        std::optional<InspectorModel::Field> displayedField;
    };

    void paintEvent(QPaintEvent* event) override;
    QWidget* createHeading();
    ValueEditor* createEditor(std::size_t field);
    void buildRow(std::size_t field);
    void presentRow(std::size_t field);
    void showFieldMenu(std::size_t field, const QPoint& globalPosition);
    void showSectionMenu(const QPoint& globalPosition);
    void addOverrideActionsFor(QMenu& menu, const std::string& path);

    Session& m_session;
    InspectorModel& m_model;
    InspectorModel::Section m_section;
    std::vector<Row> m_rows;
    QWidget* m_body;
    QGridLayout* m_grid;
    QLabel* m_title = nullptr;
    QToolButton* m_moreButton;
};

} // namespace diorama
