#include "editor/panels/inspector/InspectorModel.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/prefab/OverrideList.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Renderable.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

namespace {

using Field = InspectorModel::Field;
using Section = InspectorModel::Section;
constexpr unsigned allAxes = 15;

unsigned getDifferingAxes(const Value& a, const Value& b)
{
    if (a.elements().empty() || a.elements().size() != b.elements().size()) return a == b ? 0 : allAxes;
    unsigned axes = 0;
    for (std::size_t i = 0; i < a.elements().size(); ++i)
        axes |= a.elements()[i] == b.elements()[i] ? 0U : 1U << i;
    return axes;
}

unsigned getOverriddenAxes(const Node& node, const Field& field)
{
    if (!isOverridden(node, field.path)) return 0;
    unsigned axes = field.property->type.axes() == 0 ? allAxes : 0;
    for (unsigned bit = 1; const std::string_view axis : getAxisNames(*field.property)) {
        if (isOverridden(node, joinPath(field.path, axis))) axes |= bit;
        bit *= 2;
    }
    return axes;
}

/// Merges the values of `node` into `section`. `first` is set for the active node.
void accumulateValues(Section& section, const Node& node, const PropertyOwner& owner, bool first,
                      bool sharesFallbacks = false)
{
    const Node* instance = findOwningInstance(node);
    const NodeOverrides* overrides = instance ? &instance->link()->getOverrides(getTargetId(node.id())) : nullptr;
    section.added = section.added ||
                    (overrides && overrides->findAddedComponentIndex(section.id) < overrides->addedComponents.size());
    for (Field& field : section.fields) {
        const Property& property = *field.property;
        const bool isDefault = property.isDefault(owner);
        const bool sharesDefault = !first && isDefault && field.isDefault && (!property.fallback || sharesFallbacks);
        field.isDefault = field.isDefault && isDefault;
        if (first)
            field.value = property.effectiveValue(owner);
        else if (!sharesDefault && field.mixed != allAxes)
            field.mixed |= getDifferingAxes(field.value, property.effectiveValue(owner));
        field.relevant = field.relevant && (!property.relevant || property.relevant(owner));
        if (overrides && !overrides->values.empty()) field.overridden |= getOverriddenAxes(node, field);
    }
}

void addFields(Section& section, std::span<const Property> properties)
{
    for (const Property& property : properties)
        if (property.visibility != PropertyVisibility::Hidden)
            section.fields.push_back({joinPath(section.id, property.key), &property});
}

/// Empty unless all the nodes have such a component.
std::optional<Section> createSection(const Component& reference, std::span<const Node* const> nodes)
{
    const ComponentType& type = reference.type();
    const auto hasComponent = [&](const Node* node) {
        return node->findComponent(reference.id()) && &node->findComponent(reference.id())->type() == &type;
    };
    if (!std::ranges::all_of(nodes, hasComponent)) return std::nullopt;
    Section section{reference.id(), &type,
                    toQt(type.hasName(reference.id()) ? getLabel(type) : getLabel(type) + " (" + reference.id() + ')')};
    addFields(section, type.properties);
    for (const auto& [key, value] : reference.unknownKeys())
        if (type.isPlaceholder && !key.contains('.') && !findProperty(type.properties, key))
            addFields(section, {&getUnknownKeyProperty(key), 1});
    // Meshes without material overrides fall back to their source's values, which are read once per source.
    std::unordered_set<Symbol> sources;
    for (const Node* node : nodes) {
        const Component& component = *node->findComponent(reference.id());
        bool sharesFallbacks = false;
        forEachDrawItem(component, [&](const DrawItem& item) {
            sharesFallbacks = !item.material && !sources.insert(item.source.symbol()).second;
        });
        accumulateValues(section, *node, component, node == nodes.front(), sharesFallbacks);
    }
    return section;
}

std::optional<Section> createMaterialSection(const Section& mesh, Workspace& workspace)
{
    const auto field =
        std::ranges::find(mesh.fields, AssetKind::Material, [](const Field& f) { return f.property->type.assetKind; });
    if (field == mesh.fields.end() || field->mixed != 0) return std::nullopt;
    const auto& asset = field->value.as<AssetRef>();
    if (!isMaterialFile(asset.str()) || !workspace.assets().load(materialAssets, asset)) return std::nullopt;
    const Result<Document*> file = loadDocument(workspace, getRealPath(asset.file()));
    if (!file) return std::nullopt;
    std::optional<Section> section =
        createSection(*file.value()->material(), std::array{&file.value()->scene().root()});
    if (section) {
        section->fields.pop_back(); // a material cannot be disabled
        section->material = file.value();
        section->title = InspectorModel::tr("%1 (shared)").arg(toQt(getLabel(asset)));
    }
    return section;
}

std::vector<Section> createSections(const Document& document)
{
    std::vector<const Node*> nodes = document.selection().nodes(document.scene());
    if (!document.scene().instances().empty())
        std::erase_if(nodes, [](const Node* node) { return !node->presentInHierarchy(); });
    if (nodes.empty()) return {};
    std::swap(nodes.front(), nodes.back());

    std::vector<Section> sections{{.id = {}, .title = InspectorModel::tr("Node")}};
    addFields(sections.front(), nodeProperties());
    for (const Node* node : nodes)
        accumulateValues(sections.front(), *node, *node, node == nodes.front());
    for (const Component& component : nodes.front()->components()) {
        const std::optional<Section> section = createSection(component, nodes);
        if (!section) continue;
        sections.push_back(*section);
        if (const auto material = createMaterialSection(*section, document.workspace())) sections.push_back(*material);
    }
    return sections;
}

} // namespace

bool Section::hasSameRows(const Section& other) const
{
    return id == other.id && type == other.type && material == other.material &&
           std::ranges::equal(fields, other.fields, {}, &Field::property, &Field::property);
}

InspectorModel::InspectorModel(Session& session) : m_session{session}
{
    m_debounceTimer.setSingleShot(true);
    connect(&m_debounceTimer, &QTimer::timeout, this, &InspectorModel::refresh);
    connect(&session, &Session::documentSwitched, this, [this] {
        beginResetModel();
        m_sections.clear(); // their descriptors may have been destroyed
        endResetModel();
        scheduleRefresh();
    });
    connect(&session, &Session::selectionChanged, this, &InspectorModel::scheduleRefresh);
    connect(&session, &Session::changed, this, &InspectorModel::scheduleRefresh);
    refresh();
}

void InspectorModel::scheduleRefresh()
{
    constexpr std::size_t maxImmediateCount = 1000;
    if (m_session.document() && m_session.document()->selection().size() > maxImmediateCount)
        m_debounceTimer.start(60);
    else
        refresh();
}

void InspectorModel::refresh()
{
    m_debounceTimer.stop();
    std::vector<Section> sections =
        m_session.document() ? createSections(*m_session.document()) : std::vector<Section>{};
    if (!std::ranges::equal(sections, m_sections, &Section::hasSameRows)) {
        beginResetModel();
        m_sections = std::move(sections);
        endResetModel();
        return;
    }
    m_sections = std::move(sections);
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex sectionIndex = index(row, 0);
        emit dataChanged(index(0, 1, sectionIndex), index(rowCount(sectionIndex) - 1, 1, sectionIndex));
    }
}

bool InspectorModel::applyEdits(const Section& section, Phase phase,
                                const std::function<Result<EditBatch>(const Scene&, const NodeIds&)>& createEdits)
{
    if (phase == Phase::Cancel || !m_session.document()) {
        if (m_transaction) m_transaction->cancel();
        return true;
    }
    if (!m_transaction || !m_transaction->isOpen()) m_transaction.emplace(*m_session.document());
    Document& target = section.material ? *section.material : *m_session.document();
    NodeIds ids = section.material ? NodeIds{target.scene().root().id()} : m_session.selected();
    if (!target.scene().instances().empty())
        std::erase_if(ids, [&](const NodeId& id) { return !target.scene().require(id); });
    // `section` and whatever `createEdits` borrows from it are stale from here on.
    const bool succeeded =
        m_session.report(m_transaction->preview(target, [&](const Scene& scene) { return createEdits(scene, ids); }));
    if (phase == Phase::Commit) m_transaction->commit();
    return succeeded;
}

bool InspectorModel::edit(const Section& section, const Field& field, int axis, const Update& update, Phase phase)
{
    const std::string path = axis == PropertyAddress::allAxes
                                 ? field.path
                                 : joinPath(field.path, getAxisNames(*field.property)[static_cast<std::size_t>(axis)]);
    return applyEdits(section, phase, [&](const Scene& scene, const NodeIds& ids) {
        return updateProperty(scene, ids, path, update, m_session.document()->directory());
    });
}

void InspectorModel::reset(const Section& section, std::span<const Field> fields)
{
    applyEdits(section, Phase::Commit, [&](const Scene& scene, const NodeIds& ids) -> Result<EditBatch> {
        if (fields.size() == 1)
            return diorama::setProperty(scene, ids, fields.front().path, fields.front().property->defaultValue);
        return catchError([&] {
            EditBuilder edits{scene};
            for (const Node* node : resolveNodes(scene, ids)) {
                for (const Field& field : fields)
                    if (!field.isDefault && field.path != "name" && field.path != "transformAutoUpdate")
                        edits.set(*node, field.path, field.property->defaultValue);
            }
            return edits.finish(tr("Reset %1").arg(section.title).toStdString());
        });
    });
}

QModelIndex InspectorModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex{};
}

QModelIndex InspectorModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex{}
                                   : createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
}

int InspectorModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid()) return static_cast<int>(m_sections.size());
    return parent.internalId() == 0 && parent.column() == 0
               ? static_cast<int>(m_sections[static_cast<std::size_t>(parent.row())].fields.size())
               : 0;
}

const Field* InspectorModel::fieldAt(const QModelIndex& index) const
{
    return index.internalId() == 0 ? nullptr
                                   : &m_sections[index.internalId() - 1].fields[static_cast<std::size_t>(index.row())];
}

QVariant InspectorModel::data(const QModelIndex& index, int role) const
{
    const Field* field = fieldAt(index);
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) return {};
    if (index.column() == 0)
        return field ? toQt(getLabel(*field->property)) : m_sections[static_cast<std::size_t>(index.row())].title;
    if (!field || !m_session.document()) return {};
    if (role == Qt::EditRole) return toQt(toJsonText(field->value));
    return field->mixed != 0 ? tr("Mixed") : toQt(formatSummary(field->value, m_session.document()->scene()));
}

Qt::ItemFlags InspectorModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index) |
           (fieldAt(index) && index.column() == 1 ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool InspectorModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
    const Result<Value> parsed = parseValue(value.toString().toStdString());
    return m_session.report(parsed) &&
           edit(
               m_sections[index.internalId() - 1], *fieldAt(index), PropertyAddress::allAxes,
               [&](const Value&) { return parsed.value(); }, Phase::Commit);
}

} // namespace diorama
