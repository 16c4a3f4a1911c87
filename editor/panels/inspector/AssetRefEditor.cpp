// The editor of asset references.

#include "editor/core/Labels.h"
#include "editor/panels/inspector/ValueEditor.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/FileDrops.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/assets/BuiltinMeshes.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/MaterialFile.h"

#include <QDropEvent>
#include <QMenu>
#include <QPushButton>

namespace diorama {

namespace {

class AssetEditor final : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(AssetEditor)

public:
    explicit AssetEditor(const Setup& setup) : ValueEditor{setup}, m_button{add(createLinkButton())}
    {
        setAcceptDrops(true);
        connect(m_button, &QPushButton::clicked, this, &AssetEditor::showMenu);
    }

    void present(const Value& value, unsigned mixed, unsigned /*overridden*/) override
    {
        m_asset = value.isNull() ? AssetRef{} : value.as<AssetRef>();
        const QString name = value.isNull() ? tr("Default") : toQt(getLabel(m_asset));
        m_button->setText(mixed != 0 ? "—" : escapeMnemonics(name));
        m_button->setToolTip(escapeForTooltip(toQt(m_asset.str())));
    }

private:
    [[nodiscard]] AssetKind kind() const { return setup().type.assetKind; }

    void showMenu()
    {
        auto* menu = new QMenu{this};
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (kind() == AssetKind::Mesh) {
            for (const BuiltinMesh& builtin : builtinMeshes())
                menu->addAction(toQt(builtin.label), this, [this, &builtin] { replaceWith(builtin.ref); });
        } else {
            menu->addAction(tr("None"), this, [this] { replaceWith(AssetRef{}); });
        }
        menu->addSeparator();
        if (kind() == AssetKind::Material)
            menu->addAction(icon("plus"), tr("New Material…"), this, &AssetEditor::createMaterial);
        menu->addAction(icon("folder"), tr("From a File…"), this, [this] {
            constexpr std::array kinds{FileKind::Any, FileKind::Model, FileKind::Image, FileKind::Material,
                                       FileKind::Model};
            if (const auto files = askForFiles(this, setup().label, kinds[static_cast<std::size_t>(kind())],
                                               setup().session.document()->getDialogAnchor());
                !files.empty())
                assignFile(files.front());
        });
        menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
    }

    void createMaterial()
    {
        const Path file = askForSavePath(this, tr("New Material"), FileKind::Material,
                                         setup().session.document()->getDialogAnchor(), tr("material"));
        if (file.empty() || !setup().session.report(writeFile(file, toJson(MaterialComponent{}, JsonWriter{})))) return;
        reloadChangedFiles(setup().session.workspace());
        assignFile(file);
    }

    void assignFile(const Path& file)
    {
        const AssetRef fileRef = setup().session.document()->createAssetRef(file);
        if (kind() != AssetKind::Mesh) return replaceWith(fileRef);
        const Result<std::vector<std::string>> names =
            setup().session.workspace().assets().listMeshNames(fileRef.file());
        if (!setup().session.report(names)) return;
        if (names->size() == 1) return replaceWith(AssetRef::createMeshRef(fileRef.file(), names->front()));
        SearchPopup::open(this, tr("Which mesh?"),
                          [self = QPointer{this}, fileRef, meshNames = names.value()](const QString& text) {
                              std::vector<SearchPopup::Item> items;
                              for (const std::string& name : meshNames) {
                                  const auto choose = [=] {
                                      if (self) self->replaceWith(AssetRef::createMeshRef(fileRef.file(), name));
                                  };
                                  if (toQt(name).contains(text, Qt::CaseInsensitive))
                                      items.push_back({icon("mesh"), toQt(name), {}, choose});
                              }
                              return items;
                          });
    }

    void dragEnterEvent(QDragEnterEvent* event) override
    {
        const std::vector<Path> files = getDroppedFiles(*event->mimeData());
        const std::string name = files.size() == 1 ? files.front().string() : std::string{};
        const std::array acceptedByKind{!name.empty(), isModelFile(name), isImageFile(name), isMaterialFile(name),
                                        isModelFile(name)};
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(acceptedByKind[static_cast<std::size_t>(kind())]);
    }

    void dropEvent(QDropEvent* event) override
    {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        assignFile(getDroppedFiles(*event->mimeData()).front());
    }

    QPushButton* m_button;
    AssetRef m_asset;
};

} // namespace

ValueEditor* createAssetEditor(const ValueEditor::Setup& setup) { return new AssetEditor{setup}; }

QPushButton* createLinkButton()
{
    auto* button = new QPushButton;
    button->setObjectName("link");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace diorama
