#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/Controls.h"
#include "model/scene/PropertyPath.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace diorama {

namespace {

/// A row for each item, a page at a time.
class ListEditor final : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(ListEditor)

public:
    explicit ListEditor(const Setup& setup)
        : ValueEditor{setup}, m_rows{new QVBoxLayout{add(new QWidget)}}, m_count{createElidedLabel()},
          m_page{new QSpinBox}
    {
        m_rows->setContentsMargins({});
        m_rows->setSpacing(2);
        m_page->setMinimum(1);
        m_page->setPrefix(tr("Page "));
        connect(m_page, &QSpinBox::valueChanged, this, &ListEditor::showPage);
        auto* header = new QHBoxLayout;
        header->addWidget(m_count, 1);
        header->addWidget(m_page);
        header->addWidget(createIconButton("plus", tr("Add an item"), [this] {
            editList([this](ValueList& list) { list.push_back(this->setup().type.element->createDefault()); });
        }));
        m_rows->addLayout(header);
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_list = mixed != 0 ? Value{} : value;
        m_count->setText(mixed != 0 ? "—" : tr("Items: %L1").arg(m_list.getListSize()));
        m_page->setMaximum(
            static_cast<int>((std::max<std::size_t>(m_list.getListSize(), 1) + pageSize - 1) / pageSize));
        m_page->setVisible(m_list.getListSize() > pageSize);
        showPage();
    }

private:
    static constexpr std::size_t pageSize = 10;

    [[nodiscard]] std::size_t getPageStart() const { return static_cast<std::size_t>(m_page->value() - 1) * pageSize; }

    void editList(const std::function<void(ValueList&)>& edit, Phase phase = Phase::Commit)
    {
        emit edited(
            PropertyAddress::allAxes,
            [&](const Value& old) {
                ValueList list = old.toList();
                edit(list);
                return list;
            },
            phase);
    }

    void showPage()
    {
        while (m_editors.size() < std::min(pageSize, m_list.getListSize()))
            addRow(m_editors.size());
        for (std::size_t row = 0; row < m_editors.size(); ++row) {
            m_editors[row]->parentWidget()->setVisible(getPageStart() + row < m_list.getListSize());
            if (getPageStart() + row < m_list.getListSize())
                m_editors[row]->present(m_list.getListElement(getPageStart() + row), 0, 0);
        }
    }

    void addRow(std::size_t row)
    {
        ValueEditor* editor =
            m_editors.emplace_back(create({setup().session, *setup().type.element, setup().step, setup().label}));
        connect(editor, &ValueEditor::edited, this, [this, row](int axis, const Update& update, Phase phase) {
            editList(
                [&](ValueList& list) {
                    if (getPageStart() + row < list.size()) applyUpdate(list[getPageStart() + row], axis, update);
                },
                phase);
        });
        auto* line = new QHBoxLayout{new QWidget};
        line->setContentsMargins({});
        line->setSpacing(0);
        line->addWidget(editor, 1);
        line->addWidget(createIconButton("minus", tr("Remove this item"), [this, row] {
            editList([&](ValueList& list) {
                if (getPageStart() + row < list.size())
                    list.erase(list.begin() + static_cast<std::ptrdiff_t>(getPageStart() + row));
            });
        }));
        m_rows->addWidget(line->parentWidget());
    }

    QVBoxLayout* m_rows;
    QLabel* m_count;
    QSpinBox* m_page;
    std::vector<ValueEditor*> m_editors;
    Value m_list;
};

} // namespace

ValueEditor* createListEditor(const ValueEditor::Setup& setup) { return new ListEditor{setup}; }

} // namespace diorama
