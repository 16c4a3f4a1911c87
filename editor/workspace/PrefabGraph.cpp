#include "editor/workspace/PrefabGraph.h"

#include "editor/workspace/DocumentLoader.h"
#include "model/core/Limits.h"
#include "model/prefab/Expansion.h"
#include "model/scene/Traversal.h"

#include <deque>

namespace diorama {
namespace {

void expandInstance(Node& instance, const Result<std::shared_ptr<const PrefabSnapshot>>& snapshot,
                    SceneChangeSet& changes)
{
    PrefabLink& link = *instance.link();
    if (snapshot && snapshot.value() == link.snapshot) return;
    std::string problem = snapshot ? std::string{} : snapshot.error().message();
    if (snapshot && instance.depth() + snapshot.value()->height() > limits::treeDepth)
        problem = TranslatableString::tr("the tree would be deeper than the limit of %1 levels").arg(limits::treeDepth);
    if (!problem.empty() && problem == link.problem) return;
    link.problem = problem;
    expandPrefabInstance(instance, problem.empty() ? snapshot.value() : nullptr, changes);
}

/// An edit from the history may restore a reference to an id that a prefab has changed since.
void applyIdRenamesToChanges(Scene& scene, SceneChangeSet& changes)
{
    if (scene.instances().empty() || (!changes.values && changes.added.empty())) return;
    std::vector<Node*> nodes;
    const auto addNode = [&](const Node& node) {
        const auto hasReferences = [](const Component& component) { return component.type().hasReferences; };
        if (!node.isInherited() && node.scene() &&
            (node.link() || std::ranges::any_of(node.components(), hasReferences)))
            nodes.push_back(const_cast<Node*>(&node));
    };
    for (const Node* node : changes.nodes)
        addNode(*node);
    for (const Node* root : changes.added)
        walk(*root, addNode);
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    applyIdRenames(nodes, changes);
}

} // namespace

/// Serves one batch of edits to one document, and looks up each source once.
class PrefabGraph::Resolver final : public PrefabResolver {
public:
    Resolver(PrefabGraph& graph, Document& document) : m_graph{graph}, m_document{document} {}

    Result<TreeSize> loadAndValidatePrefab(const AssetRef& ref) override
    {
        if (const auto cached = m_sizes.find(ref.symbol()); cached != m_sizes.end()) return cached->second;
        return catchError([&] {
            if (!m_graph.loadSource(ref)) return TreeSize{}; // a placeholder
            const Document& source = *m_graph.loadAcyclicSource(m_document.path(), ref.symbol()).value();
            return m_sizes[ref.symbol()] = m_graph.computeExpandedSize(source.scene(), source.path(), m_sizeCache, 1);
        });
    }

    void expandPrefabInstance(Node& instance, SceneChangeSet& changes) override
    {
        const Symbol ref = instance.link()->source.symbol();
        auto cached = m_blueprints.find(ref);
        if (cached == m_blueprints.end())
            cached = m_blueprints.emplace(ref, m_graph.getSnapshotForUser(m_document, ref)).first;
        expandInstance(instance, cached->second, changes);
    }

private:
    PrefabGraph& m_graph;
    Document& m_document;
    SizeCache m_sizeCache;
    std::unordered_map<Symbol, TreeSize> m_sizes;
    std::unordered_map<Symbol, SnapshotResult> m_blueprints;
};

Result<Edits> PrefabGraph::apply(Document& document, Edits& edits, EditCoordinator::Invariants invariants)
{
    Scene& scene = document.editableScene();
    Resolver resolver{*this, document};
    SceneChangeSet changes;
    const auto listViolations = [&] {
        std::vector<Error> errors;
        if (invariants == EditCoordinator::Invariants::Ignored) return errors;
        for (const Component* component :
             scene.listComponents([](const ComponentType& type) { return type.hasInvariant; }))
            if (const Result<> invariant = component->checkInvariant(); !invariant) errors.push_back(invariant.error());
        return errors;
    };
    const std::size_t previousViolationCount = listViolations().size();
    Result<Edits> inverse = applyEdits(scene, edits, resolver, changes);
    if (const std::vector<Error> violations = listViolations(); inverse && violations.size() > previousViolationCount) {
        discardEdits(applyEdits(scene, inverse.value(), resolver, changes).value(), changes);
        inverse = violations.back();
    }
    applyIdRenamesToChanges(scene, changes);
    if (!isUsed(document)) m_states[&document].snapshot = nullptr;
    recordChanges(document, std::move(changes));
    updateDependents(document);
    return inverse;
}

Result<std::shared_ptr<PrefabSnapshot>> PrefabGraph::createSnapshot(const Document& prefab)
{
    State& state = m_states[&prefab];
    TargetRenames renames = readTargetRenames(prefab.scene());
    TargetRenames undone;
    for (const auto& [former, target] : state.seenRenames)
        if (const auto current = renames.find(former); current == renames.end() || current->second != target)
            undone[target] = former;
    for (const auto& [former, target] : renames)
        state.seenRenames[former] = target;
    renames.merge(undone);
    Result<std::shared_ptr<PrefabSnapshot>> snapshot =
        PrefabSnapshot::create(prefab.scene(), {std::move(renames), state.findFormerId});
    return snapshot ? snapshot : snapshot.error().at(getDisplayPath(prefab.path()));
}

void PrefabGraph::recordChanges(Document& document, SceneChangeSet changes)
{
    State& state = m_states[&document];
    if (!changes.empty() && (!state.snapshot || state.snapshot.value())) {
        const Result<std::shared_ptr<PrefabSnapshot>> next = createSnapshot(document);
        if (next && state.snapshot) next.value()->recordChangesSince(*state.snapshot.value(), changes);
        state.snapshot = next ? SnapshotResult{next.value()} : next.error();
    }
    document.pendingChanges().append(std::move(changes));
}

void PrefabGraph::updateInstances(Document& document)
{
    State& state = m_states[&document];
    const bool isFullUpdate = !std::exchange(state.isExpanded, true);
    if (!isFullUpdate && state.staleSources.empty()) return;
    const std::unordered_set<Symbol> staleSources = std::exchange(state.staleSources, {});
    SceneChangeSet changes;
    const auto& instances = document.scene().instances();
    const auto expandInstances = [&](Symbol ref) {
        const auto group = instances.find(ref);
        if (group == instances.end()) return;
        const SnapshotResult snapshot = getSnapshotForUser(document, ref);
        for (Node* instance : group->second)
            expandInstance(*instance, snapshot, changes);
    };
    if (isFullUpdate)
        std::ranges::for_each(std::views::keys(instances), expandInstances);
    else
        std::ranges::for_each(staleSources, expandInstances);
    if (isFullUpdate || changes.structure) applyIdRenames(document.editableScene(), changes);
    recordChanges(document, std::move(changes));
}

std::vector<std::pair<Document*, Symbol>> PrefabGraph::listUsers(const Document& source)
{
    std::vector<std::pair<Document*, Symbol>> users;
    for (const auto& [user, refs] : m_states[&source].users) {
        // A destroyed user has no state, and another document may have its address.
        for (const Symbol ref : refs)
            if (m_states.contains(user) && user->scene().instances().contains(ref)) users.emplace_back(user, ref);
    }
    return users;
}

void PrefabGraph::updateDependents(const Document& source)
{
    if (m_states[&source].users.empty()) return;
    std::vector<Document*> dependents;
    std::unordered_set<const Document*> visited;
    for (std::size_t next = 0; next <= dependents.size(); ++next) {
        for (const auto& [user, ref] : listUsers(next == 0 ? source : *dependents[next - 1])) {
            m_states[user].staleSources.insert(ref);
            if (visited.insert(user).second) dependents.push_back(user);
        }
    }
    for (Document* dependent : dependents)
        updateInstances(*dependent);
}

void PrefabGraph::updateAllDocuments()
{
    for (State& state : std::views::values(m_states))
        state.isExpanded = false;
    for (Document* document : m_workspace.documents().list())
        updateInstances(*document);
}

void PrefabGraph::resetDocument(const Document& document, FormerIdLookup findFormerId)
{
    State& state = m_states[&document];
    state.snapshot = nullptr;
    state.isExpanded = false;
    state.findFormerId = std::move(findFormerId);
}

void PrefabGraph::expandDocument(Document& document)
{
    // Placeholders for a file that could not be loaded are not among its users.
    if (m_failures.erase(document.path()) > 0) return updateAllDocuments();
    updateInstances(document);
    updateDependents(document);
}

bool PrefabGraph::isExpanded(const Document& document) const
{
    const auto found = m_states.find(&document);
    return found != m_states.end() && found->second.isExpanded;
}

void PrefabGraph::removeDocument(const Document& document) { m_states.erase(&document); }

void PrefabGraph::rebuildAllInstances()
{
    for (State& state : std::views::values(m_states))
        state.snapshot = nullptr;
    m_failures.clear();
    relinkSources();
}

void PrefabGraph::relinkSources()
{
    m_sources.clear();
    m_realFiles.clear();
    std::erase_if(m_failures, [](const auto& entry) {
        return isModelFile(entry.first.string()) || FileStamp::readFromFile(entry.first) != entry.second.stamp;
    });
    for (const Document* document : m_workspace.documents().list()) {
        // A source that has reappeared may be too large. It then stays a placeholder, as a malformed one does.
        for (const Symbol ref : std::views::keys(document->scene().instances())) {
            const std::size_t documentCount = m_workspace.documents().size();
            if (!loadSource(ref) || m_workspace.documents().size() == documentCount) continue;
            if (const Result<> withinLimits = checkExpansionLimits(document->scene(), document->path());
                !withinLimits) {
                m_failures.emplace(m_realFiles.at(ref),
                                   Failure{withinLimits.error(), FileStamp::readFromFile(m_realFiles.at(ref))});
                m_sources.clear();
            }
        }
    }
    m_workspace.destroyUnusedDocuments();
    for (State& state : std::views::values(m_states))
        state.users.clear();
    updateAllDocuments();
}

PrefabGraph::SnapshotResult PrefabGraph::getSnapshot(Document& prefab)
{
    updateInstances(prefab);
    State& state = m_states[&prefab];
    if (state.snapshot && !state.snapshot.value()) {
        const Result<std::shared_ptr<PrefabSnapshot>> created = createSnapshot(prefab);
        state.snapshot = created ? SnapshotResult{created.value()} : created.error();
    }
    return state.snapshot;
}

PrefabGraph::SnapshotResult PrefabGraph::getSnapshotForUser(Document& user, Symbol ref)
{
    // The edge is recorded even on a cycle, so that the user is updated when the cycle is broken.
    if (const Result<Document*> source = loadSource(ref)) m_states[source.value()].users[&user].insert(ref);
    m_states.try_emplace(&user);
    const Result<Document*> source = loadAcyclicSource(user.path(), ref);
    return source ? getSnapshot(*source.value()) : source.error();
}

std::shared_ptr<const PrefabSnapshot> PrefabGraph::findSnapshot(const AssetRef& ref)
{
    const Result<Document*> prefab = loadExpandedSource(ref);
    const SnapshotResult snapshot = prefab ? getSnapshot(*prefab.value()) : prefab.error();
    return snapshot ? snapshot.value() : nullptr;
}

Result<Document*> PrefabGraph::loadSource(Symbol ref)
{
    if (const auto cached = m_sources.find(ref); cached != m_sources.end() && cached->second)
        return cached->second.data();
    const auto [entry, isNew] = m_realFiles.try_emplace(ref);
    if (isNew) entry->second = getRealPath(ref.str());
    const Path& file = entry->second;
    if (const auto failure = m_failures.find(file); failure != m_failures.end()) return failure->second.error;
    Result<Document*> loaded = loadDocument(m_workspace, file);
    if (loaded)
        m_sources[ref] = loaded.value();
    else
        m_failures.emplace(file, Failure{loaded.error(), FileStamp::readFromFile(file)});
    return loaded;
}

Result<Document*> PrefabGraph::loadExpandedSource(const AssetRef& ref)
{
    const Result<Document*> source = loadSource(ref);
    return source ? loadExpandedDocument(m_workspace, source.value()->path()) : source;
}

Result<Document*> PrefabGraph::loadAcyclicSource(const Path& userFile, Symbol ref)
{
    Result<Document*> source = loadSource(ref);
    const std::vector<Path> cycle =
        source && !userFile.empty() ? findChain(*source.value(), userFile) : std::vector<Path>{};
    if (cycle.empty()) return source;
    std::vector<std::string> names{getDisplayPath(userFile)};
    std::ranges::transform(cycle, std::back_inserter(names), getDisplayPath);
    return Error{TranslatableString::tr("a prefab cannot hold itself; this is a cycle: %1").arg(join(names, " → "))};
}

std::vector<Path> PrefabGraph::findChain(const Document& from, const Path& to)
{
    if (from.scene().instances().empty() && from.path().native() != to.native()) return {};
    std::unordered_map<const Document*, const Document*> predecessors{{&from, nullptr}};
    for (std::deque<const Document*> queue{&from}; !queue.empty(); queue.pop_front()) {
        if (queue.front()->path().native() == to.native()) {
            std::vector<Path> files;
            for (const Document* step = queue.front(); step; step = predecessors[step])
                files.insert(files.begin(), step->path());
            return files;
        }
        for (const Symbol ref : std::views::keys(queue.front()->scene().instances()))
            if (const Result<Document*> next = loadSource(ref);
                next && predecessors.emplace(next.value(), queue.front()).second)
                queue.push_back(next.value());
    }
    return {};
}

std::vector<Document*> PrefabGraph::listSources(const Document& document)
{
    std::vector<Document*> sources;
    std::unordered_set<const Document*> visited{&document};
    for (std::size_t next = 0; next <= sources.size(); ++next) {
        for (const Symbol ref : std::views::keys((next == 0 ? document : *sources[next - 1]).scene().instances()))
            if (const Result<Document*> source = loadSource(ref); source && visited.insert(source.value()).second)
                sources.push_back(source.value());
    }
    return sources;
}

bool PrefabGraph::dependsOn(const Document& user, const Document& source)
{
    std::unordered_set<const Document*> visited;
    for (std::deque<const Document*> queue{&source}; !queue.empty(); queue.pop_front()) {
        for (const Document* dependent : listUsers(*queue.front()) | std::views::keys) {
            if (dependent == &user) return true;
            if (visited.insert(dependent).second) queue.push_back(dependent);
        }
    }
    return false;
}

bool PrefabGraph::isUsed(const Document& document) { return !listUsers(document).empty(); }

std::map<Path, FileStamp> PrefabGraph::getFailedFiles() const
{
    std::map<Path, FileStamp> files;
    for (const auto& [file, failure] : m_failures)
        files.emplace(file, failure.stamp);
    return files;
}

Result<> PrefabGraph::checkExpansionLimits(const Scene& scene, const Path& file)
{
    SizeCache cache;
    return catchError([&] {
        if (!scene.instances().empty()) std::ignore = computeExpandedSize(scene, file, cache, 0);
    });
}

PrefabGraph::ExpandedSize PrefabGraph::computeExpandedSize(const Scene& scene, const Path& file, SizeCache& cache,
                                                           std::size_t nestingDepth)
{
    const auto checkLimit = [&](std::size_t actual, std::size_t limit, TranslatableString message) {
        if (actual > limit) throw Error{message.arg(limit)}.at(getDisplayPath(file));
    };
    const TranslatableString nestingMessage = TranslatableString::tr("prefabs are nested past the limit of %1 levels");
    checkLimit(nestingDepth, limits::prefabDepth, nestingMessage);
    std::unordered_map<Symbol, ExpandedSize> sourceSizes;
    for (const Symbol ref : std::views::keys(scene.instances())) {
        const Result<Document*> source = loadAcyclicSource(file, ref);
        if (!source) continue;
        const Document* prefab = source.value();
        if (!cache.contains(prefab))
            cache[prefab] = computeExpandedSize(prefab->scene(), prefab->path(), cache, nestingDepth + 1);
        sourceSizes[ref] = cache[prefab];
    }

    ExpandedSize size{{0, 0}};
    const auto addNode = [&](this const auto& self, const Node& node, std::size_t depth) -> void {
        const auto source = node.link() ? sourceSizes.find(node.link()->source.symbol()) : sourceSizes.end();
        const ExpandedSize nodeSize = source == sourceSizes.end() ? ExpandedSize{} : source->second;
        if (!node.isInherited()) size.nodes += nodeSize.nodes;
        size.height = std::max(size.height, depth + nodeSize.height);
        if (source != sourceSizes.end()) size.nestingDepth = std::max(size.nestingDepth, nodeSize.nestingDepth + 1);
        for (const Node& child : node.children())
            self(child, depth + 1);
    };
    addNode(scene.root(), 0);
    checkLimit(nestingDepth + size.nestingDepth, limits::prefabDepth, nestingMessage);
    checkLimit(size.nodes, limits::nodes,
               TranslatableString::tr("its prefabs expand to more nodes than the limit of %1"));
    checkLimit(size.height, limits::treeDepth,
               TranslatableString::tr("the tree is deeper than the limit of %1 levels"));
    return size;
}

} // namespace diorama
