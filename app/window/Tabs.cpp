#include "app/window/Tabs.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/DocumentSaver.h"
#include "editor/workspace/MergeService.h"

#include <QMessageBox>
#include <QMouseEvent>
#include <QPushButton>
#include <QSettings>

namespace diorama {

namespace {

void addRecentFile(const Path& file)
{
    QStringList files = QSettings{}.value("recentFiles").toStringList();
    files.removeAll(toQt(file));
    files.prepend(toQt(file));
    QSettings{}.setValue("recentFiles", files.mid(0, 12));
}

void storeViewState(const Document& document)
{
    // A failure to store the view state is not reported.
    if (!document.path().empty()) std::ignore = document.viewState().store(document.path());
}

} // namespace

Tabs::Tabs(Session& session) : m_session{session}
{
    setMovable(true);
    setExpanding(false);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (documentAt(index) != m_session.rootDocument()) m_session.setRootDocument(documentAt(index));
    });
    connect(&session.workspace(), &Workspace::published, this, &Tabs::updateTitles);
}

QStringList Tabs::getRecentFiles()
{
    QStringList files = QSettings{}.value("recentFiles").toStringList();
    files.removeIf([](const QString& file) { return !FileStamp::readFromFile(toPath(file)).exists(); });
    return files;
}

Document* Tabs::documentAt(int index) const { return tabData(index).value<Document*>(); }

std::vector<Document*> Tabs::documents() const
{
    std::vector<Document*> all;
    all.reserve(static_cast<std::size_t>(count()));
    for (int index = 0; index < count(); ++index)
        all.push_back(documentAt(index));
    return all;
}

void Tabs::create()
{
    show(m_session.workspace().create(nullptr, m_session.rootDocument() ? m_session.rootDocument()->projectFile()
                                                                        : m_lastProjectFile));
}

bool Tabs::open(const Path& file)
{
    const auto opened = runWithProgressDialog(this, tr("Opening %1…").arg(toQt(file.filename())),
                                              [&] { return openDocument(m_session.workspace(), file); });
    if (opened && *opened)
        show(*opened->value());
    else if (opened)
        showError(this, tr("The file could not be opened."), toQt(opened->error()));
    return opened && *opened;
}

void Tabs::show(Document& document)
{
    const std::vector<Document*> tabDocuments = documents();
    const auto index = static_cast<int>(std::ranges::find(tabDocuments, &document) - tabDocuments.begin());
    if (!document.path().empty()) addRecentFile(document.path());
    if (index == count()) {
        if (!document.path().empty()) document.setViewState(ViewState::load(document.path()));
        const QSignalBlocker signalBlocker{this};
        setTabData(addTab({}), QVariant::fromValue(&document));
        QToolButton* closeButton = createIconButton("close", tr("Close"), [this, &document] {
            const std::vector<Document*> currentDocuments = documents();
            close(static_cast<int>(std::ranges::find(currentDocuments, &document) - currentDocuments.begin()));
        });
        closeButton->setIconSize({11, 11});
        closeButton->setFocusPolicy(Qt::NoFocus);
        setTabButton(index, RightSide, closeButton);
        connect(&document, &Document::statusChanged, closeButton, [this] { updateTitles(); });
    }
    setCurrentIndex(index);
    if (m_session.rootDocument() != &document) m_session.setRootDocument(&document);
    updateTitles();
}

bool Tabs::hasUnsavedWork(Document& document) const
{
    Workspace& workspace = m_session.workspace();
    return std::ranges::any_of(listDocumentsToSave(document), [&](const Document* candidate) {
        return candidate->isModified() && (candidate == &document || !workspace.documents().isOpen(candidate));
    });
}

void Tabs::updateTitles()
{
    for (int index = 0; index < count(); ++index) {
        Document& document = *documentAt(index);
        const bool hasDuplicateTitle =
            !document.path().empty() && std::ranges::count(documents(), document.title(), &Document::title) > 1;
        const QString directory = hasDuplicateTitle ? toQt(document.directory().filename()) + '/' : QString{};
        const QString text = escapeMnemonics(directory + document.title()) + (hasUnsavedWork(document) ? " •" : "");
        if (text == tabText(index)) continue;
        setTabText(index, text);
        setTabToolTip(index, escapeForTooltip(toQt(document.path())));
        const bool prefab = document.isReadOnly() || hasSuffix(document.path().string(), ".prefab.json");
        setTabIcon(index, prefab ? icon(document.isReadOnly() ? "model" : "prefab", getColor(ThemeColorRole::Prefab))
                                 : icon("scene"));
    }
}

std::optional<Overwrite> Tabs::askAboutOutsideChanges(Document& document, const Path& savePath)
{
    std::vector<Document*> changed;
    QStringList titles;
    Workspace& workspace = m_session.workspace();
    for (Document* candidate : listDocumentsToSave(document)) {
        if (!candidate->hasChangedOnDisk() || !FileStamp::readFromFile(candidate->path()).exists() ||
            (candidate == &document && !savePath.empty() && getRealPath(savePath) != candidate->path()))
            continue;
        changed.push_back(candidate);
        titles << candidate->title();
    }
    if (changed.empty()) return Overwrite::No;
    QStringList answers{tr("Overwrite")};
    if (std::ranges::none_of(changed, &Document::material)) answers << tr("Merge");
    const int answer = ask(
        this, tr("%1 changed on disk after it was read. Saving would overwrite that change.").arg(titles.join(", ")),
        answers);
    if (answer <= 0) return answer == 0 ? std::optional{Overwrite::Yes} : std::nullopt;
    for (Document* candidate : changed)
        if (!m_session.report(
                mergeWithDisk(*candidate, workspace.documents().isOpen(candidate) ? *candidate : document)))
            return std::nullopt;
    return Overwrite::No;
}

bool Tabs::save(Document& document, bool askForName)
{
    Path savePath;
    if (askForName || document.path().empty() || document.isReadOnly()) {
        const QString name = document.path().empty() ? tr("level") : document.title();
        savePath = askForSavePath(this, tr("Save As"), FileKind::Scene, document.getDialogAnchor(),
                                  document.isReadOnly() ? toQt(getTitle(document.path())) : name);
        if (savePath.empty()) return false;
    }
    const std::optional<Overwrite> overwrite = askAboutOutsideChanges(document, savePath);
    if (!overwrite) return false;
    if (const Result<> saved = saveDocument(document, savePath, *overwrite); !saved) {
        showError(this, tr("The scene could not be saved. It is still open, with all your changes."),
                  toQt(saved.error()));
        return false;
    }
    addRecentFile(document.path());
    storeViewState(document);
    return true;
}

bool Tabs::confirmDiscardChanges(Document& document)
{
    m_session.workspace().cancelTransaction();
    if (!hasUnsavedWork(document)) return true;
    show(document);
    QMessageBox box{QMessageBox::Warning,
                    {},
                    tr("Save the changes to %1?").arg(document.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                    this};
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool Tabs::close(int index)
{
    Document* document = documentAt(index);
    if (!document || !confirmDiscardChanges(*document)) return false;
    storeViewState(*document);
    m_lastProjectFile = document->projectFile();
    removeTab(index);
    if (m_session.rootDocument() == document) m_session.setRootDocument(documentAt(currentIndex()));
    emit closing(*document);
    m_session.workspace().close(*document);
    return true;
}

bool Tabs::prepareToQuit()
{
    return std::ranges::all_of(documents(), [this](Document* document) { return confirmDiscardChanges(*document); });
}

void Tabs::storeViewStates() const
{
    for (const Document* document : documents())
        storeViewState(*document);
}

void Tabs::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        close(tabAt(event->pos()));
    else
        QTabBar::mouseReleaseEvent(event);
}

} // namespace diorama
