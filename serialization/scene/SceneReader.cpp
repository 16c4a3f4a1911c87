#include "serialization/scene/SceneReader.h"

#include "model/core/Limits.h"
#include "model/core/Parallel.h"
#include "model/core/Progress.h"
#include "serialization/scene/FileHeader.h"
#include "serialization/scene/NodeLines.h"
#include "serialization/scene/NodeReader.h"

#include <deque>
#include <unordered_set>

namespace diorama {
namespace {

/// Links records into a tree incrementally. A record that precedes its parent is deferred until the parent is added.
class TreeBuilder {
public:
    TreeBuilder(const JsonDocument& document, std::shared_ptr<AssetSource> assets, std::size_t expectedNodeCount = 0)
        : m_document{document}, m_assets{std::move(assets)}, m_expectedNodeCount{expectedNodeCount}
    {
    }

    void add(NodeRecord record, std::size_t offset)
    {
        if (++m_nodeCount > limits::nodes)
            throw m_document.errorAt(offset,
                                     TranslatableString::tr("more nodes than the limit of %1").arg(limits::nodes));
        if (!m_scene) {
            if (!record.parent.empty())
                throw m_document.errorAt(
                    offset, TranslatableString::tr("the first node is the root, which cannot have a parent").str());
            m_scene = std::make_unique<Scene>(std::move(record.node), m_assets);
            m_scene->reserve(m_expectedNodeCount);
            return;
        }
        const std::string_view anchorId = m_expanded ? std::string_view{record.parent} : getInstanceId(record.parent);
        Node* anchor = anchorId.empty() ? &m_scene->root() : m_scene->find(anchorId);
        if (!anchor) {
            std::vector<LocatedRecord>& siblings = m_pendingByParent[NodeId{anchorId}];
            siblings.push_back({std::move(record), offset});
            return;
        }
        Node& added = attach(*anchor, {std::move(record), offset});
        if (!m_pendingByParent.empty()) attachPendingChildren(added);
    }

    /// Treats ids such as `lamp1/bulb` as ordinary node ids.
    void expectExpanded() { m_expanded = true; }

    std::unique_ptr<Scene> finish()
    {
        if (m_pendingByParent.empty()) return std::move(m_scene);
        std::unordered_set<std::string_view> unreachableIds;
        for (const auto& [parent, children] : m_pendingByParent)
            for (const LocatedRecord& child : children)
                unreachableIds.insert(child.node->id());
        const auto& [parent, children] = *std::ranges::min_element(m_pendingByParent, {}, [&](const auto& entry) {
            return std::pair{unreachableIds.contains(entry.first), entry.second.front().offset};
        });
        const TranslatableString cause =
            unreachableIds.contains(parent)
                ? TranslatableString::tr(
                      R"(node "%1" is unreachable from the root: its parent "%2" is in or under a cycle)")
                : TranslatableString::tr(R"(node "%1" has the parent "%2", which is not in the file)");
        throw m_document.errorAt(children.front().offset, cause.arg(children.front().node->id(), parent));
    }

private:
    struct LocatedRecord : NodeRecord {
        std::size_t offset;
    };

    /// `anchor` is the parent, or the instance that will contain the parent after expansion.
    Node& attach(Node& anchor, LocatedRecord record)
    {
        Node* inherited = nullptr;
        if (!m_expanded && getTargetId(record.parent) != rootTarget) {
            if (!anchor.link())
                throw m_document.errorAt(
                    record.offset,
                    TranslatableString::tr(R"(node "%1" has the parent "%2", but "%3" is not an instance)")
                        .arg(record.node->id(), record.parent, anchor.id()));
            inherited = m_scene->find(record.parent);
            if (!inherited) inherited = &addPlaceholderNode(anchor, record.parent);
        }
        Node& parent = inherited ? *inherited : anchor;
        if (m_scene->find(record.node->id()))
            throw m_document.errorAt(record.offset,
                                     TranslatableString::tr("the id \"%1\" is used twice").arg(record.node->id()));
        if (std::exchange(m_checkedParent, &parent) != &parent && parent.depth() >= limits::treeDepth)
            throw m_document.errorAt(
                record.offset,
                TranslatableString::tr("the tree is deeper than the limit of %1 levels").arg(limits::treeDepth));
        return *parent.add(std::move(record.node));
    }

    void attachPendingChildren(Node& first)
    {
        for (std::deque<Node*> parents{&first}; !parents.empty(); parents.pop_front()) {
            if (auto pending = m_pendingByParent.extract(parents.front()->id())) {
                for (LocatedRecord& child : pending.mapped())
                    parents.push_back(&attach(*parents.front(), std::move(child)));
            }
        }
    }

    const JsonDocument& m_document;
    std::shared_ptr<AssetSource> m_assets;
    std::size_t m_expectedNodeCount;
    bool m_expanded = false;
    std::unique_ptr<Scene> m_scene;
    std::unordered_map<NodeId, std::vector<LocatedRecord>> m_pendingByParent;
    const Node* m_checkedParent = nullptr;
    std::size_t m_nodeCount = 0;
};

std::unique_ptr<Scene> finishScene(TreeBuilder& builder, Json rootValue)
{
    std::unique_ptr<Scene> scene = builder.finish();
    if (!scene) rootValue["nodes"].fail(TranslatableString::tr("expected a list with at least the root node"));
    for (const Json member : rootValue.members()) {
        if (member.key() != "format" && member.key() != "version" && member.key() != "nodes")
            scene->setUnknownKey(member.key(), member.toValue());
    }
    return scene;
}

/// Parses `count` chunks in parallel, and links their nodes in order.
void readChunks(TreeBuilder& builder, std::size_t count,
                const std::function<void(std::size_t, std::vector<NodeRecord>&)>& readChunk)
{
    std::vector<std::optional<std::vector<NodeRecord>>> parsedChunks(count);
    std::size_t linkedCount = 0;
    std::mutex linkMutex;
    runParallelFor(count, [&](std::size_t index) {
        Progress::report(static_cast<double>(index) / static_cast<double>(count));
        const Progress suppressedProgress;
        std::vector<NodeRecord> records;
        readChunk(index, records);
        const std::scoped_lock lock{linkMutex};
        for (parsedChunks[index] = std::move(records); linkedCount < count && parsedChunks[linkedCount];
             ++linkedCount) {
            std::vector<NodeRecord> next = *std::exchange(parsedChunks[linkedCount], std::nullopt);
            for (NodeRecord& record : next)
                builder.add(std::move(record), 0);
        }
    });
}

NodeReader createNodeReader(const ReadContext& context, const Path& base)
{
    NodeReader reader{*context.types, context.verbatim ? Path{} : base};
    if (context.verbatim) reader.keepKeyOrder();
    return reader;
}

/// Errors have no location. Returns null if the split in `lines` is invalid.
std::unique_ptr<Scene> readSceneInChunks(const NodeLines& lines, const Path& base, const ReadContext& context)
{
    JsonDocument envelope{lines.envelope, {}};
    const Json rootValue = envelope.parse();
    sceneFormat.check(rootValue);
    if (rootValue["nodes"].offset() != lines.listOffset || lines.lineCount > limits::nodes) return nullptr;

    TreeBuilder builder{envelope, context.assets, lines.lineCount};
    readChunks(builder, lines.chunks.size(), [&](std::size_t index, std::vector<NodeRecord>& records) {
        const std::string text = std::string{R"({"nodes":[)"}.append(lines.chunks[index]).append("]}");
        NodeReader reader = createNodeReader(context, base);
        JsonDocument chunk{text, {}};
        const Json chunkRoot = chunk.parse({"nodes", [&](Json item) { records.push_back(reader.readNode(item)); }});
        if (++chunkRoot.members().begin() != chunkRoot.members().end()) chunkRoot.fail(std::string{});
    });
    return finishScene(builder, rootValue);
}

} // namespace

Result<std::unique_ptr<Scene>> parseScene(std::string_view text, const Path& file, const ReadContext& context)
{
    // If chunked parsing fails, sequential parsing either succeeds or reports the line of the error.
    if (const std::optional<NodeLines> lines = NodeLines::createFromText(text)) {
        if (auto scene =
                catchError([&] { return readSceneInChunks(*lines, getRealPath(file).parent_path(), context); });
            scene && scene.value())
            return scene;
    }
    return catchError([&] {
        JsonDocument document{text, getDisplayPath(file)};
        document.checkItemLimit("nodes", limits::nodes);
        NodeReader reader = createNodeReader(context, getRealPath(file).parent_path());
        TreeBuilder builder{document, context.assets};

        // The version may follow the nodes, and a version error takes precedence over errors in the nodes.
        Result<> nodes;
        const Json rootValue =
            document.parse({"nodes", [&](Json item) {
                                if (nodes)
                                    nodes = catchError([&] { builder.add(reader.readNode(item), item.offset()); });
                            }});
        sceneFormat.check(rootValue);
        nodes.value();
        return finishScene(builder, rootValue);
    });
}

Result<std::unique_ptr<Scene>> readScene(const Path& file, const ReadContext& context)
{
    const Result<std::string> text = readFile(file);
    return text ? parseScene(text.value(), file, context) : text.error();
}

std::unique_ptr<Scene> readExpandedScene(std::span<const std::string_view> chunks, const ReadContext& context)
{
    constexpr std::size_t typicalNodeBytes = 160;
    std::size_t bytes = 0;
    for (const std::string_view chunk : chunks)
        bytes += chunk.size();
    const JsonDocument unnamedDocument{{}, {}};
    TreeBuilder builder{unnamedDocument, context.assets, std::min(bytes / typicalNodeBytes, limits::nodes)};
    builder.expectExpanded();
    readChunks(builder, chunks.size(), [&](std::size_t index, std::vector<NodeRecord>& records) {
        NodeReader reader{*context.types, {}};
        JsonDocument chunk{chunks[index], {}, JsonDocument::Encoding::Cbor};
        chunk.parse({"nodes", [&](Json item) { records.push_back(reader.readNode(item, NodeReader::Id::Expanded)); }});
    });
    std::unique_ptr<Scene> scene = builder.finish();
    if (!scene) throw Error{TranslatableString::tr("expected a list with at least the root node")};
    return scene;
}

} // namespace diorama
