#include "editor/panels/layers/LayersPanel.h"

#include "editor/operations/PropertyOperations.h"
#include "editor/operations/Queries.h"
#include "editor/widgets/SearchPopup.h"
#include "editor/widgets/Theme.h"
#include "model/scene/Traversal.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

namespace {
enum LayerColumn : std::uint8_t { NameColumn, CountColumn, EyeColumn, LockColumn, LayerColumnCount };
}

LayersPanel::LayersPanel(Session& session)
    : m_session{session}, m_list{new QTreeWidget}, m_refresh{this, 100, [this] { rebuildList(); }}
{
    m_list->setColumnCount(LayerColumnCount);
    m_list->setAccessibleName(LayersPanel::tr("Layers"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(24);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* assignButton = new QPushButton{icon("layers"), LayersPanel::tr("Put the Selection on a Layer…")};
    assignButton->setEnabled(false);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_list);
    layout->addWidget(assignButton);
    connect(assignButton, &QPushButton::clicked, this, &LayersPanel::assignLayer);
    connect(m_list, &QTreeWidget::clicked, this, &LayersPanel::handleClick);
    for (const auto signal : {&Session::documentSwitched, &Session::selectionChanged})
        connect(&session, signal, this,
                [this, assignButton] { assignButton->setEnabled(m_session.activeNode() != nullptr); });
    connect(&session, &Session::documentSwitched, &m_refresh, &LazyRefresh::request);
    connect(&session, &Session::viewFlagsChanged, &m_refresh, &LazyRefresh::request);
    connect(&session, &Session::changed, this, [this](const SceneChangeSet& changes) {
        if (changes.structure || !changes.subtrees.empty()) m_refresh.request();
    });
}

void LayersPanel::rebuildList()
{
    m_list->clear();
    if (!m_session.document()) return;
    const ViewState& state = m_session.document()->viewState();
    for (const auto& [name, count] : countNodesByLayer(m_session.document()->scene())) {
        auto* row = new QTreeWidgetItem{m_list, {toQt(name), locale().toString(qulonglong{count})}};
        row->setIcon(NameColumn, icon("layers"));
        row->setForeground(CountColumn, getColor(ThemeColorRole::Faint));
        row->setIcon(EyeColumn,
                     state.hiddenLayers.contains(name) ? icon("hidden") : icon("eye", getColor(ThemeColorRole::Faint)));
        row->setIcon(LockColumn, state.lockedLayers.contains(name) ? icon("lock")
                                                                   : icon("unlocked", getColor(ThemeColorRole::Faint)));
        row->setToolTip(NameColumn, LayersPanel::tr("Click to select all on this layer"));
    }
}

void LayersPanel::handleClick(const QModelIndex& index)
{
    Document* document = m_session.document();
    if (!document) return;
    const std::string name = index.siblingAtColumn(NameColumn).data().toString().toStdString();
    if (index.column() >= EyeColumn) {
        const auto set = index.column() == EyeColumn ? &ViewState::hiddenLayers : &ViewState::lockedLayers;
        return document->setViewFlag(set, {name}, !(document->viewState().*set).contains(name));
    }
    NodeIds ids;
    walk(document->scene().root(), [&](const Node& node) {
        if (node.isPresent() && node.layer().str() == name) ids.push_back(node.id());
        return node.isPresent();
    });
    document->select(Selection{std::move(ids)});
}

void LayersPanel::assignLayer()
{
    SearchPopup::open(
        this, tr("Choose a layer, or type a new name"),
        [this, layers = countNodesByLayer(m_session.document()->scene())](const QString& text) {
            std::vector<SearchPopup::Item> items;
            const auto addItem = [&](const QString& label, const QString& detail, const std::string& name) {
                items.push_back({icon("layers"), label, detail, [this, name] {
                                     if (m_session.document())
                                         m_session.perform(diorama::setProperty(m_session.document()->scene(),
                                                                                m_session.selected(), "layer", name));
                                 }});
            };
            if (!text.isEmpty() && !layers.contains(text.toStdString()))
                addItem(text, tr("New layer"), text.toStdString());
            for (const auto& [name, count] : layers)
                if (toQt(name).contains(text, Qt::CaseInsensitive)) addItem(toQt(name), {}, name);
            if (text.isEmpty()) addItem(tr("No layer"), {}, {});
            return items;
        });
}

} // namespace diorama
