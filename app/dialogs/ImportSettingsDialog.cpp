#include "app/dialogs/ImportSettingsDialog.h"

#include "editor/core/Strings.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/session/Session.h"
#include "editor/widgets/Controls.h"
#include "editor/workspace/ImportSettingsService.h"
#include "editor/workspace/Workspace.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace diorama {
namespace {

std::set<std::string> listMaterialNames(AssetLibrary& assets, const Path& model)
{
    std::set<std::string> names;
    const Result<std::vector<std::string>> meshNames = assets.listMeshNames(model);
    for (const std::string& meshName : meshNames ? meshNames.value() : std::vector<std::string>{})
        for (const Primitive& primitive :
             assets.load(meshAssets, AssetRef::createMeshRef(model, meshName)).value()->primitives)
            names.insert(primitive.materialOrDefault().name);
    return names;
}

} // namespace

void ImportSettingsDialog::openForModel(Session& session, const Path& model, QWidget* parent)
{
    if (const Result<ImportSettings> settings = ImportSettings::readForModel(model); session.report(settings))
        (new ImportSettingsDialog{session, model, settings.value(), parent})->open();
}

ImportSettingsDialog::ImportSettingsDialog(Session& session, const Path& model, ImportSettings settings,
                                           QWidget* parent)
    : QDialog{parent}, m_session{session}, m_settings{std::move(settings)}, m_form{new QFormLayout{new QWidget}}
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import Settings of %1").arg(toQt(model.filename())));
    for (const StructField& field : ImportSettings::getFields())
        addRow(toQt(field.label), field, m_settings.get(field.key),
               [this, &field](const Value& value) { putKey(m_settings.values, field.key, value); });
    std::set<std::string> names = listMaterialNames(session.workspace().assets(), model);
    names.insert_range(std::views::keys(m_settings.materials));
    if (!names.empty()) m_form->addRow(new QLabel{tr("Replace materials")});
    for (const std::string& name : names) {
        const AssetRef file = m_settings.materials.contains(name) ? m_settings.materials.at(name) : AssetRef{};
        addRow(name.empty() ? tr("Unnamed") : toQt(name),
               {"material." + name, {.kind = ValueKind::Asset, .assetKind = AssetKind::Material}}, file,
               [this, name](const Value& value) {
                   m_settings.materials[name] = value.as<AssetRef>();
                   if (value.as<AssetRef>().empty()) m_settings.materials.erase(name);
               });
    }

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Apply | QDialogButtonBox::Cancel};
    const auto save = [this, model] {
        return m_session.report(saveImportSettings(m_session.workspace(), model, m_settings));
    };
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this, save);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, save] {
        if (save()) accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(m_form->parentWidget());
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(scrollArea);
    layout->addWidget(buttons);
    resize(400, std::min(m_form->sizeHint().height() + 70, 600));
}

void ImportSettingsDialog::addRow(const QString& label, const StructField& field, const Value& value,
                                  const std::function<void(const Value&)>& store)
{
    ValueEditor* editor = ValueEditor::create({m_session, field.type, 0.01, label});
    editor->setObjectName(toQt(field.key));
    editor->present(value, 0, 0);
    QLabel* labelWidget = createPlainLabel();
    labelWidget->setText(label);
    m_form->addRow(labelWidget, editor);
    connect(editor, &ValueEditor::edited, this,
            [this, editor, store, type = field.type, committed = value](int axis, const Update& update,
                                                                        Phase phase) mutable {
                Value edited = committed;
                if (phase != Phase::Cancel) applyUpdate(edited, axis, update);
                const Result<Value> accepted = type.accept(edited);
                if (m_session.report(accepted) && phase == Phase::Commit) store(committed = accepted.value());
                editor->present(accepted ? accepted.value() : committed, 0, 0);
            });
}

} // namespace diorama
