#pragma once

#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/io/Files.h"
#include "serialization/json/Json.h"

#include <map>

namespace diorama {

/// An open .gltf or .glb file: its JSON, and the buffers that it refers to. Throws Errors with a location.
class GltfFile {
public:
    GltfFile(Path file, const ExternalFileResolver& fileResolver);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    /// Whether an import preserves the data of `extension`.
    [[nodiscard]] static bool isExtensionSupported(std::string_view extension);

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] Json rootValue() const { return *m_rootValue; }
    /// A top-level array such as "meshes"; empty if it is missing.
    [[nodiscard]] const std::vector<Json>& list(const char* name) const;
    /// The entry of a top-level array that `index` points to.
    [[nodiscard]] Json at(const char* name, Json index) const { return list(name)[index.index(list(name).size())]; }

    /// The bytes of the buffer view that `index` points to, decompressed.
    [[nodiscard]] std::string_view getBufferView(Json index);
    /// Loads a data URI or a relative path. Rejects network URIs and files that the ExternalFileResolver disallows.
    [[nodiscard]] std::string load(Json uri) const;
    [[nodiscard]] static std::string getFileName(Json uri);

private:
    [[nodiscard]] std::string_view splitContainer();
    [[nodiscard]] std::string_view getBufferRange(Json range);

    Path m_path;
    const ExternalFileResolver& m_fileResolver;
    std::string m_bytes;
    std::string_view m_binaryChunk;
    JsonDocument m_document;
    std::optional<Json> m_rootValue;
    mutable std::map<std::string_view, std::vector<Json>> m_lists;
    std::map<std::size_t, std::string> m_buffers;
    std::map<std::size_t, std::string> m_decodedViews;
};

/// `extras.diorama` of an object. Extras can be any kind of value.
[[nodiscard]] Json getDioramaExtras(Json owner);
/// `extras` without the `diorama` key; null if no other key remains.
[[nodiscard]] Value getForeignExtras(Json owner);

} // namespace diorama
