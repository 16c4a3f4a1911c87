#include "editor/panels/assets/AssetBrowser.h"

#include "editor/tools/PlacementGesture.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDrops.h"
#include "editor/widgets/Theme.h"
#include "serialization/scene/Project.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QFileDialog>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace diorama {

namespace {

/// A thumbnail with its kind in a corner and its name below. All tiles have the same size, so a thumbnail is requested
/// only when its tile is visible.
class AssetTile final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {96, 80 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setBrush(option.palette.color(selected ? QPalette::Highlight : QPalette::Button));
        painter->setOpacity(selected || option.state.testFlag(QStyle::State_MouseOver) ? 1 : 0.45);
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        painter->drawRoundedRect(tile, 5, 5);
        painter->setOpacity(1);

        constexpr std::array kinds{"model", "prefab", "scene", "material", "image"};
        const auto kind = static_cast<std::size_t>(index.data(AssetList::KindRole).toInt());
        const QIcon badge = icon(kinds[kind], getColor(kind == 1 ? ThemeColorRole::Prefab : ThemeColorRole::Faint));
        const QRect imageRect{tile.center().x() - 35, tile.top() + 2, 72, 72};
        const auto thumbnail = index.data(Qt::DecorationRole).value<QIcon>();
        if (thumbnail.isNull())
            badge.paint(painter, imageRect.adjusted(20, 20, -20, -20));
        else
            thumbnail.paint(painter, imageRect);
        if (!thumbnail.isNull()) badge.paint(painter, {tile.left() + 4, tile.top() + 4, 13, 13});
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(tile.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, tile.width() - 4));
        painter->restore();
    }
};

/// Drags without a pixmap, which would cover the preview in the viewport.
class AssetView final : public QListView {
    void startDrag(Qt::DropActions /*actions*/) override
    {
        auto* drag = new QDrag{this};
        drag->setMimeData(model()->mimeData(selectedIndexes()));
        drag->exec(Qt::CopyAction);
    }
};

} // namespace

AssetBrowser::AssetBrowser(Session& session)
    : m_session{session}, m_view{new AssetView}, m_directoryLabel{createElidedLabel()}
{
    m_kindFilter.setSourceModel(&m_list);
    m_kindFilter.setFilterRole(AssetList::KindRole);
    m_searchFilter.setSourceModel(&m_kindFilter);
    m_searchFilter.setFilterRole(AssetList::RelativePathRole);
    m_searchFilter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setModel(&m_searchFilter);
    m_view->setItemDelegate(new AssetTile{this});
    m_view->setAccessibleName(tr("Assets"));
    m_view->setFlow(QListView::LeftToRight);
    m_view->setWrapping(true);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setMouseTracking(true);
    m_view->setDragDropMode(QListView::DragOnly);
    m_view->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QListView::activated, this, &AssetBrowser::activate);
    connect(m_view, &QWidget::customContextMenuRequested, this, &AssetBrowser::showMenu);

    QLineEdit* search = createSearchField(tr("Search assets"));
    search->setMaximumWidth(240);
    connect(search, &QLineEdit::textChanged, &m_searchFilter, &QSortFilterProxyModel::setFilterFixedString);
    auto* kinds = new QComboBox;
    kinds->setAccessibleName(tr("Kind of asset"));
    kinds->addItems({tr("All kinds"), tr("Models"), tr("Prefabs"), tr("Scenes"), tr("Materials"), tr("Textures")});
    connect(kinds, &QComboBox::currentIndexChanged, this,
            [this](int row) { m_kindFilter.setFilterFixedString(row == 0 ? QString{} : QString::number(row - 1)); });
    m_directoryLabel->setObjectName("faint");
    m_directoryLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 5, 6, 0);
    bar->addWidget(search, 1);
    bar->addWidget(kinds);
    bar->addWidget(m_directoryLabel, 1);
    bar->addWidget(createIconButton("folder", tr("Show another directory; cancel for the scene's directory"), [this] {
        m_directoryOverride =
            toPath(QFileDialog::getExistingDirectory(this, tr("Show Assets From"), toQt(m_list.directory())));
        synchronizeWithDocument();
    }));
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(&session, &Session::documentSwitched, this, &AssetBrowser::synchronizeWithDocument);
    connect(&session, &Session::statusChanged, this, &AssetBrowser::synchronizeWithDocument);
    synchronizeWithDocument();
}

void AssetBrowser::synchronizeWithDocument()
{
    const Path file = m_session.rootDocument() ? m_session.rootDocument()->path() : Path{};
    const Path project = m_session.rootDocument() ? m_session.rootDocument()->projectFile() : Path{};
    // A prefab in a subdirectory, or an untitled scene, keeps the current directory.
    Path directory = (project.empty() ? file : project).parent_path();
    if (project.empty() && (file.empty() || (!m_list.directory().empty() && hasSuffix(file.string(), ".prefab.json") &&
                                             isWithin(file, m_list.directory()))))
        directory = m_list.directory();
    m_list.setDirectory(m_directoryOverride.empty() ? directory : getRealPath(m_directoryOverride));
    m_directoryLabel->setText(m_list.directory().empty() ? tr("Save the scene, or choose a directory")
                                                         : toQt(m_list.directory().filename()));
    m_directoryLabel->setToolTip(escapeForTooltip(toQt(m_list.directory())));
}

void AssetBrowser::activate(const QModelIndex& index)
{
    const Path file = toPath(index.data(AssetList::PathRole).toString());
    if (isModelFile(file.string()))
        emit placeRequested(file);
    else if (!isMaterialOrTextureFile(file))
        emit openRequested(file);
    else if (m_session.document())
        m_session.perform(assignMaterial(*m_session.document(), m_session.selected(), file));
}

void AssetBrowser::showMenu(const QPoint& point)
{
    const QPersistentModelIndex index = m_view->indexAt(point);
    if (!index.isValid() || !m_session.document()) return;
    const Path file = toPath(index.data(AssetList::PathRole).toString());
    const bool selected = m_session.activeNode() != nullptr;
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isMaterialOrTextureFile(file)) {
        menu->addAction(tr("Put on the Selection"), this, [this, index] { activate(index); })->setEnabled(selected);
    } else {
        menu->addAction(icon("plus"), tr("Place in the Scene"), this, [this, file] { emit placeRequested(file); });
        menu->addAction(tr("Replace the Selection"), this, [this, file] { emit replaceRequested(file); })
            ->setEnabled(selected);
        menu->addAction(icon("open"), tr("Open in a Tab"), this, [this, file] { emit openRequested(file); });
    }
    if (isModelFile(file.string()))
        menu->addAction(tr("Import Settings…"), this, [this, file] { emit importSettingsRequested(file); });
    menu->addSeparator();
    menu->addAction(icon("search"), tr("Find Usages"), this, [this, file] { emit usagesRequested(file); });
    menu->addAction(icon("folder"), tr("Rename or Move…"), this, [this, file] { emit moveRequested(file); });
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

} // namespace diorama
