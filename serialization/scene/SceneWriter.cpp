#include "serialization/scene/SceneWriter.h"

#include "model/core/Parallel.h"
#include "model/queries/SceneValidation.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Traversal.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/FileHeader.h"
#include "serialization/scene/NodeWriter.h"

namespace diorama {
namespace {

void listSubtree(std::vector<const Node*>& lines, const Node& node);

void listLocalChildren(std::vector<const Node*>& lines, const Node& parent)
{
    for (const Node& child : parent.children())
        if (!child.isInherited()) listSubtree(lines, child);
}

void listSubtree(std::vector<const Node*>& lines, const Node& node)
{
    lines.push_back(&node);
    listLocalChildren(lines, node);
    if (!node.link()) return;

    // Nodes added under inherited nodes are sorted by parent id, so that editing the prefab never changes this file.
    std::vector<const Node*> inheritedParents;
    walk(node, [&](const Node& descendant) {
        if (descendant.isInherited() && !std::ranges::all_of(descendant.children(), &Node::isInherited) &&
            getInstanceId(descendant.id()) == node.id())
            inheritedParents.push_back(&descendant);
    });
    std::ranges::sort(inheritedParents, {}, &Node::id);
    for (const Node* inheritedParent : inheritedParents)
        listLocalChildren(lines, *inheritedParent);
}

} // namespace

std::vector<const Node*> listSavedNodes(const Scene& scene)
{
    std::vector<const Node*> lines;
    listSubtree(lines, scene.root());
    return lines;
}

std::string formatSceneFile(const ValueMap& keys, std::span<const std::string_view> lines)
{
    std::string text = sceneFormat.formatHeader() + ",\n";
    for (const auto& [key, value] : keys) {
        text += toJsonText(key) + ": ";
        std::vector<std::string> conflicts;
        if (key == conflictsKey && value.getIf<ValueList>())
            std::ranges::transform(value.as<ValueList>(), std::back_inserter(conflicts), toJsonText);
        text += (conflicts.empty() ? toJsonText(value) : "[\n" + join(conflicts, ",\n") + "\n]") + ",\n";
    }
    std::size_t size = text.size() + 32;
    for (const std::string_view chunk : lines)
        size += chunk.size();
    text.reserve(size);
    text += "\"nodes\": [\n";
    for (const std::string_view chunk : lines)
        text += chunk;
    text += "\n]\n}\n";
    return text;
}

std::string toJson(const Scene& scene, const JsonWriter& out)
{
    const std::vector<const Node*> lines = listSavedNodes(scene);
    constexpr std::size_t linesPerChunk = 4096;
    std::vector<JsonWriter> chunks((lines.size() + linesPerChunk - 1) / linesPerChunk, out);
    runParallelFor(chunks.size(), [&](std::size_t index) {
        constexpr std::size_t typicalLineBytes = 256;
        JsonWriter chunk = std::move(chunks[index]); // a local avoids false sharing between threads
        chunk.reserve(std::min(linesPerChunk, lines.size()) * typicalLineBytes);
        for (const Node* node : lines | std::views::drop(index * linesPerChunk) | std::views::take(linesPerChunk)) {
            const Node* parent = node->parent();
            writeNode(chunk.append(parent ? ",\n" : ""), *node,
                      parent && parent->parent() ? parent->id() : std::string_view{});
        }
        chunks[index] = std::move(chunk);
    });

    std::vector<std::string_view> texts(chunks.size());
    std::ranges::transform(chunks, texts.begin(), &JsonWriter::text);
    return formatSceneFile(scene.unknownKeys(), texts);
}

Result<> writeScene(const Scene& scene, const Path& file)
{
    return writeFile(file, toJson(scene, JsonWriter{getRealPath(file).parent_path()}));
}

} // namespace diorama
