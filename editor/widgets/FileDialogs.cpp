#include "editor/widgets/FileDialogs.h"

#include "editor/core/Strings.h"
#include "editor/widgets/Controls.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QTreeView>

namespace diorama {

namespace {

class FileKinds {
    Q_DECLARE_TR_FUNCTIONS(FileKinds)

public:
    /// Returns the filter name and the suffixes. The first suffix is the default.
    static std::pair<QString, QStringList> describe(FileKind kind)
    {
        switch (kind) {
        case FileKind::Scene: return {tr("Scenes and prefabs"), {".scene.json", ".prefab.json"}};
        case FileKind::Prefab: return {tr("Prefabs"), {".prefab.json"}};
        case FileKind::Model: return {tr("Models"), {".glb", ".gltf", ".obj", ".fbx"}};
        case FileKind::Export: return {tr("glTF, or a level for the runtime"), {".glb", ".gltf", ".level"}};
        case FileKind::Placeable: return {tr("Prefabs and models"), {".prefab.json", ".glb", ".gltf", ".obj", ".fbx"}};
        case FileKind::Image: return {tr("Images"), {".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp"}};
        case FileKind::Material: return {tr("Materials"), {".material.json"}};
        case FileKind::Any: break;
        }
        return {tr("All files"), {""}};
    }

    static QString createNameFilter(FileKind kind)
    {
        const auto [name, suffixes] = describe(kind);
        return name + " (*" + suffixes.join(" *") + ");;" + tr("All files") + " (*)";
    }

    static QStringList runDialog(QWidget* parent, const QString& title, const QString& start, FileKind kind,
                                 QFileDialog::AcceptMode mode)
    {
        QFileDialog dialog{parent, title, start, createNameFilter(kind)};
        dialog.setAcceptMode(mode);
        dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFiles : QFileDialog::AnyFile);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.resize(860, 500);
        if (auto* details = dialog.findChild<QTreeView*>()) { // only in Qt's non-native dialog
            details->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
            details->clearSelection(); // the selected suggestion would override a typed name
        }
        return dialog.exec() == 0 ? QStringList{} : dialog.selectedFiles();
    }

    static QString& getStartDirectory(FileKind kind, const Path& anchorFile)
    {
        static std::map<std::pair<FileKind, Path>, QString> lastDirectories;
        return lastDirectories.try_emplace({kind, anchorFile.parent_path()}, toQt(anchorFile.parent_path()))
            .first->second;
    }

    static bool confirmReplacing(QWidget* parent, const QString& file)
    {
        return ask(parent, tr("%1 already exists. Replace it?").arg(QFileInfo{file}.fileName()), {tr("Replace")}) == 0;
    }
};

} // namespace

std::vector<Path> askForFiles(QWidget* parent, const QString& title, FileKind kind, const Path& anchorFile)
{
    QString& directory = FileKinds::getStartDirectory(kind, anchorFile);
    std::vector<Path> files;
    for (const QString& file : FileKinds::runDialog(parent, title, directory, kind, QFileDialog::AcceptOpen))
        files.push_back(toPath(file));
    if (!files.empty()) directory = toQt(files.front().parent_path());
    return files;
}

Path askForSavePath(QWidget* parent, const QString& title, FileKind kind, const Path& anchorFile, const QString& name)
{
    QString& directory = FileKinds::getStartDirectory(kind, anchorFile);
    const QStringList suffixes = FileKinds::describe(kind).second;
    const auto appendSuffix = [&](const QString& file) {
        const bool hasKnownSuffix = std::ranges::any_of(
            suffixes, [&](const QString& suffix) { return file.endsWith(suffix, Qt::CaseInsensitive); });
        return hasKnownSuffix || (kind == FileKind::Scene && file.endsWith(".json")) ? file : file + suffixes.front();
    };
    for (QString file = QDir{directory}.filePath(appendSuffix(QString{name}.replace('/', '-')));;) {
        const QString selectedFile = FileKinds::runDialog(parent, title, file, kind, QFileDialog::AcceptSave).value(0);
        if (selectedFile.isEmpty()) return {};
        file = appendSuffix(selectedFile);
        directory = QFileInfo{file}.path();
        // Creating a prefab never overwrites a file: it fails with an error.
        if (kind == FileKind::Prefab || !QFileInfo::exists(file) || FileKinds::confirmReplacing(parent, file))
            return toPath(file);
    }
}

Path askForDirectory(QWidget* parent, const QString& title, const QString& prompt, const QString& suggestion)
{
    QDialog dialog{parent};
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(480);
    auto* field = new QLineEdit{suggestion};
    field->setObjectName("fileNameEdit");
    QLabel* label = createPlainLabel(prompt);
    label->setBuddy(field);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* grid = new QGridLayout{&dialog};
    grid->addWidget(label, 0, 0, 1, 2);
    grid->addWidget(field, 1, 0);
    grid->addWidget(createIconButton("folder", FileKinds::tr("Browse"),
                                     [&] {
                                         if (const QString chosen =
                                                 QFileDialog::getExistingDirectory(&dialog, title, field->text());
                                             !chosen.isEmpty())
                                             field->setText(chosen);
                                     }),
                    1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    field->selectAll();
    if (dialog.exec() == 0 || field->text().isEmpty()) return {};
    return getRealPath(
        toPath(QDir::home().absoluteFilePath(field->text().mid(field->text().startsWith("~/") ? 2 : 0))));
}

void showError(QWidget* parent, const QString& heading, const QString& detail)
{
    QMessageBox box{QMessageBox::Critical, {}, heading + "\n\n" + detail, QMessageBox::Ok, parent};
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int ask(QWidget* parent, const QString& question, const QStringList& answers)
{
    QMessageBox box{QMessageBox::Warning, {}, question, QMessageBox::Cancel, parent};
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

} // namespace diorama
