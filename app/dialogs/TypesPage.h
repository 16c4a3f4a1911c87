#pragma once

#include "app/dialogs/ProjectDraft.h"
#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QTableWidget;

namespace diorama {

/// Edits the component types of a draft: their list, and the appearance and fields of the current one.
class TypesPage : public QWidget {
    Q_OBJECT
public:
    explicit TypesPage(std::vector<TypeDraft>& types);

private:
    [[nodiscard]] TypeDraft* current();
    QLayout* createList();
    QWidget* createForm();
    QLayout* createFieldTable();
    QLineEdit* createText(const char* name, QString TypeDraft::* member);
    void showType();
    void showFields();
    void addFieldRow(int row, FieldDraft& field);
    void updateListItems();

    std::vector<TypeDraft>& m_types;
    QListWidget* m_list;
    QTableWidget* m_fields;
    QComboBox* m_icon;
    QComboBox* m_shape;
    QWidget* m_form = nullptr;
    std::vector<std::pair<QLineEdit*, QString TypeDraft::*>> m_texts;
};

} // namespace diorama
