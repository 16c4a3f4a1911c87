#include "app/window/ScaleNotice.h"

#include "editor/core/Strings.h"
#include "editor/session/Session.h"
#include "editor/widgets/Controls.h"
#include "editor/workspace/ImportSettingsService.h"
#include "editor/workspace/Workspace.h"
#include "model/scene/PrefabLink.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {

ScaleNotice::ScaleNotice(Session& session) : m_text{createElidedLabel()}
{
    setObjectName("notice");
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(m_text, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton{text};
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run] {
            hide();
            run();
        });
        return button;
    };
    m_fixButton = addButton("fixScale", {}, [this, &session] {
        session.report(catchError([&] {
            ImportSettings settings = ImportSettings::readForModel(m_model).value();
            putKey(settings.values, "scale", m_scale);
            saveImportSettings(session.workspace(), m_model, settings).value();
        }));
    });
    m_fixButton->setToolTip(tr("Sets the import scale of the model, for every placement"));
    addButton("importSettings", tr("Import Settings…"), [this] { emit importSettingsRequested(m_model); });
    addButton("keepScale", tr("Keep Its Size"), [] {});
    connect(&session.workspace(), &Workspace::undoStepApplied, this, &ScaleNotice::inspectStep);
    connect(&session, &Session::documentSwitched, this, &QWidget::hide);
    connect(&session.workspace(), &Workspace::published, this, [this] {
        if (isVisible() && FileStamp::readFromFile(ImportSettings::getFile(m_model)).exists()) hide();
    });
    hide();
}

void ScaleNotice::inspectStep(const Document& document, const Edits* inverse)
{
    for (const Edit& edit : inverse ? std::span{*inverse} : std::span<const Edit>{}) {
        const auto* removal = std::get_if<RemoveEdit>(&edit);
        const Node* node = removal && !removal->nodes.empty() ? document.scene().find(removal->nodes.front()) : nullptr;
        if (!node || !node->link() || !m_inspectedModels.insert(node->link()->source.str()).second) continue;
        const std::optional<float> scale = suggestImportScale(*node);
        if (!scale) continue;
        m_model = node->link()->source.file();
        m_scale = *scale;
        m_text->setText((m_scale < 1 ? tr("%1 is far larger than the scene.") : tr("%1 is far smaller than the scene."))
                            .arg(toQt(m_model.filename())));
        m_fixButton->setText(tr("Scale by %1").arg(m_scale));
        show();
    }
}

} // namespace diorama
