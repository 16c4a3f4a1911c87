#pragma once

#include "serialization/import/common/SourceMaterials.h"
#include "serialization/import/fbx/FbxDocument.h"

namespace diorama {

/// Reads the standard materials, Blender's, Maya's Stingray PBS and Standard Surface, and 3ds Max's physical and PBR
/// ones.
class FbxMaterialReader {
public:
    explicit FbxMaterialReader(const FbxDocument& document);

    /// `material` may be null. `uvSetNames` are those of the geometry that has it. The result borrows from the reader.
    [[nodiscard]] SourceMaterial readMaterial(const FbxObject* material,
                                              std::span<const std::string_view> uvSetNames) const;

private:
    [[nodiscard]] SourceTexture readTexture(const FbxObject& texture,
                                            std::span<const std::string_view> uvSetNames) const;

    const FbxDocument& m_document;
    std::deque<std::string> m_decodedImages;
    std::map<std::string_view, std::string_view> m_embeddedImages; ///< by file name
};

} // namespace diorama
