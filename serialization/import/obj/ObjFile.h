#pragma once

#include "model/assets/Geometry.h"

#include <set>
#include <string>

namespace diorama {

/// The statements of an OBJ file. Names point into its text.
struct ObjFile {
    static constexpr std::uint32_t noIndex = UINT32_MAX;

    struct Corner {
        std::uint32_t position;
        std::uint32_t uv = noIndex;
        std::uint32_t normal = noIndex;

        bool operator==(const Corner&) const = default;
    };
    struct Face {
        std::uint32_t cornerCount;
        std::uint32_t smoothingGroup; ///< 0 for a flat face
    };
    /// The faces, lines or points of an object that have one material.
    struct Part {
        std::string_view material;
        Topology topology;
        std::vector<Face> faces{};
        std::vector<Corner> corners{};
    };
    struct Object {
        std::string_view name;
        bool isGroup = false;
        std::vector<Part> parts{};
    };

    /// Throws an Error that names `fileName` and a line.
    [[nodiscard]] static ObjFile parse(std::string_view text, const std::string& fileName);

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> colors; ///< sRGB. Negative or absent for a position without a colour
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    std::vector<Object> objects;
    std::vector<std::string_view> libraries; ///< the arguments of each `mtllib`
    bool hasFreeFormGeometry = false;
};

} // namespace diorama
