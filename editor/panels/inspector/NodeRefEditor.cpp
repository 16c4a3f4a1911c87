#include "editor/core/Labels.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"

#include <QDropEvent>
#include <QMenu>
#include <QPushButton>

namespace diorama {
namespace {

class ReferenceEditor final : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(ReferenceEditor)

public:
    explicit ReferenceEditor(const Setup& setup) : ValueEditor{setup}, m_button{add(createLinkButton())}
    {
        connect(m_button, &QPushButton::clicked, this, &ReferenceEditor::showNodeSearch);
        QToolButton* eyedropper =
            add(createIconButton("eyedropper", tr("Pick a node in the viewport or the outliner")));
        eyedropper->setAccessibleName(eyedropper->toolTip());
        eyedropper->setObjectName("eyedropper");
        connect(eyedropper, &QToolButton::clicked, this, [this] {
            this->setup().session.setEyedropper([self = QPointer{this}](const NodeId& id) {
                if (self) self->replaceWith(NodeRef{id});
            });
        });
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_button->setText(
            mixed != 0 ? "—" : escapeMnemonics(toQt(formatSummary(value, setup().session.document()->scene()))));
    }

private:
    void showNodeSearch()
    {
        SearchPopup::open(this, tr("Find a node"), [self = QPointer{this}](const QString& text) {
            if (!self || !self->setup().session.document()) return std::vector<SearchPopup::Item>{};
            const auto setReference = [self](const NodeId& id) {
                if (self) self->replaceWith(NodeRef{id});
            };
            std::vector<SearchPopup::Item> items =
                SearchPopup::listNodeItems(self->setup().session.document()->scene().root(), text, setReference);
            if (text.isEmpty())
                items.insert(items.begin(), {icon("close"), tr("None"), {}, [setReference] { setReference({}); }});
            return items;
        });
    }

    QPushButton* m_button;
};

} // namespace

ValueEditor* createReferenceEditor(const ValueEditor::Setup& setup) { return new ReferenceEditor{setup}; }

} // namespace diorama
