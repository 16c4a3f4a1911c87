#pragma once

#include <glm/glm.hpp>

#include <array>
#include <limits>

namespace diorama {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// An axis-aligned box; empty by default.
struct BoundingBox {
    glm::vec3 min{infinity};
    glm::vec3 max{-infinity};

    [[nodiscard]] bool empty() const { return !(min.x <= max.x); }
    [[nodiscard]] glm::vec3 center() const { return (min + max) * 0.5F; }
    [[nodiscard]] glm::vec3 size() const { return max - min; }

    /// Bit 0 of the index selects `max.x`, bit 1 `max.y` and bit 2 `max.z`.
    [[nodiscard]] std::array<glm::vec3, 8> corners() const
    {
        std::array<glm::vec3, 8> all{};
        for (unsigned i = 0; i < all.size(); ++i)
            all[i] = {i & 1U ? max.x : min.x, i & 2U ? max.y : min.y, i & 4U ? max.z : min.z};
        return all;
    }

    [[nodiscard]] bool intersectsBox(const BoundingBox& other) const
    {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }

    void add(const glm::vec3& point) { add(BoundingBox{point, point}); }
    void add(const BoundingBox& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The bounds of this box after transformation by the affine `matrix`.
    [[nodiscard]] BoundingBox transformed(const glm::mat4& matrix) const
    {
        if (empty()) return {};
        const glm::vec3 c = center();
        const glm::vec3 h = size() * 0.5F;
        const glm::vec4 newCenter = matrix[0] * c.x + matrix[1] * c.y + matrix[2] * c.z + matrix[3];
        const glm::vec4 halfExtents =
            computeAbs(matrix[0]) * h.x + computeAbs(matrix[1]) * h.y + computeAbs(matrix[2]) * h.z;
        return {glm::vec3{newCenter - halfExtents}, glm::vec3{newCenter + halfExtents}};
    }

    bool operator==(const BoundingBox&) const = default;

private:
    // glm::abs compiles to branches, which the transform pass would mispredict.
    static glm::vec4 computeAbs(const glm::vec4& v)
    {
        return {std::abs(v.x), std::abs(v.y), std::abs(v.z), std::abs(v.w)};
    }
};

} // namespace diorama
