#include "serialization/export/Export.h"

#include "model/scene/Traversal.h"
#include "serialization/export/GltfScene.h"
#include "serialization/io/FileTransaction.h"

namespace diorama {

namespace {
Node::Ptr clonePresentSubtree(const Node& node)
{
    Node::Ptr copy = node.cloneAs(node.id());
    for (const Node& child : node.children())
        if (child.isPresent()) copy->add(clonePresentSubtree(child));
    return copy;
}

std::string percentEncode(std::string_view name)
{
    std::string uri;
    for (const char c : name) {
        const auto byte = static_cast<unsigned char>(c);
        if (isValidId({&c, 1}) || c == '.')
            uri += c;
        else
            uri += {'%', "0123456789ABCDEF"[byte >> 4U], "0123456789ABCDEF"[byte & 15U]};
    }
    return uri;
}

/// Writes images that have a file name next to a .gltf file. It never overwrites a file: if the name is used by
/// different content, a content hash is added to the name.
class ExternalImageWriter {
public:
    ExternalImageWriter(Path directory, FileTransaction& transaction)
        : m_directory{std::move(directory)}, m_transaction{transaction}
    {
    }

    /// Returns the URI of `image`, or an empty string if it must be embedded.
    std::string addImage(const Image& image)
    {
        if (!isImageFile(image.name) || image.name.starts_with('.') ||
            image.name.find_first_of({"/\\\0", 3}) != std::string::npos)
            return {};
        const Path fileName{image.name};
        for (const std::string& name : {image.name, fileName.stem().string() + '.' + computeFingerprint(image.bytes) +
                                                        fileName.extension().string()}) {
            if (!m_usedNames.insert(toLowerCase(name)).second) continue;
            if (!FileStamp::readFromFile(m_directory / name).exists()) {
                m_transaction.addWrite(m_directory / name, image.bytes, {.expectedStamp = FileStamp{}});
            } else if (const Result<std::string> existing = readFile(m_directory / name);
                       !existing || existing.value() != image.bytes) {
                continue;
            }
            return percentEncode(name);
        }
        return {};
    }

private:
    Path m_directory;
    std::set<std::string> m_usedNames;
    FileTransaction& m_transaction;
};
} // namespace

std::unique_ptr<Scene> createPartialScene(std::span<const Node* const> subtreeRoots,
                                          std::shared_ptr<AssetSource> assets)
{
    const auto cloneWithoutComponents = [](const Node& node) {
        Node::Ptr copy = node.cloneAs(node.id());
        while (!copy->components().empty())
            copy->removeComponent(copy->components().front().id());
        return copy;
    };
    const Node& root = subtreeRoots.front()->scene()->root();
    auto partialScene = std::make_unique<Scene>(
        subtreeRoots.front() == &root ? clonePresentSubtree(root) : cloneWithoutComponents(root), std::move(assets));
    const auto findOrCloneAncestor = [&](const auto& self, const Node& node) -> Node& {
        Node* existing = partialScene->find(node.id());
        return existing ? *existing : *self(self, *node.parent()).add(cloneWithoutComponents(node));
    };
    for (const Node* subtreeRoot : subtreeRoots)
        if (subtreeRoot != &root)
            findOrCloneAncestor(findOrCloneAncestor, *subtreeRoot->parent()).add(clonePresentSubtree(*subtreeRoot));
    return partialScene;
}

Result<ExportNotes> exportScene(const Scene& scene, const Path& file, const Path& base)
{
    if (!isGltfFile(file.string()))
        return Error{TranslatableString::tr("the name of an export must end in .glb, .gltf or .level")}.at(
            getDisplayPath(file));

    return catchError([&] {
        scene.updateTransformHierarchy();
        const bool binary = hasSuffix(file.string(), ".glb");
        FileTransaction transaction;
        ExternalImageWriter images{getRealPath(file).parent_path(), transaction};
        GltfWriter writer;
        if (!binary) writer.setImageUriCallback([&](const Image& image) { return images.addImage(image); });
        ExportNotes notes = writeGltfScene(scene, base, writer);
        const std::vector<std::string> parts = binary ? writer.takeGlb() : writer.takeGltf();
        transaction.addWrite(file, std::vector<std::string_view>{parts.begin(), parts.end()}, {});
        transaction.commit().value();
        return notes;
    });
}

} // namespace diorama
