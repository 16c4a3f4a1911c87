#pragma once

#include "model/assets/Mesh.h"
#include "model/scene/Component.h"

namespace diorama {

struct Vertex2D {
    glm::vec2 position;
    glm::vec2 uv;    ///< from the image's top left
    glm::vec4 color; ///< sRGB
};

/// Triangles in a node's XY plane, in the order in which they are drawn.
struct Mesh2D {
    std::vector<Vertex2D> vertices; ///< three for each triangle
    ImagePtr image;                 ///< null for a solid colour

    /// `rectangle` and `uv` are left, bottom, right and top.
    void addQuad(const glm::vec4& rectangle, const glm::vec4& uv, const glm::vec4& color);
    /// Calls `visit` with the interpolated vertex of each triangle that contains `point`. A point on a shared edge
    /// belongs to one triangle only.
    void sample(const glm::vec2& point, const std::function<void(const Vertex2D&)>& visit) const;
};

/// A 2D drawable: a sprite, a text or a shape.
class FlatComponent : public Component {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Drawable2D;

    /// `component`, if it is a FlatComponent; else null.
    [[nodiscard]] static const FlatComponent* of(const Component& component);

    /// Immutable: a change to the component creates a new mesh.
    [[nodiscard]] const std::shared_ptr<const Mesh2D>& mesh() const;
    /// The rectangle that its size and anchor define.
    [[nodiscard]] virtual BoundingBox frame() const = 0;
    /// The file of `mesh()->image`, if it has one.
    [[nodiscard]] virtual AssetRef texture() const { return {}; }

    [[nodiscard]] BoundingBox localBounds() const override;
    void cast(const Ray& ray, RayIntersection& nearest) const override;
    void forEachTriangle(const std::function<void(const glm::mat3&)>& visit) const override;

    [[nodiscard]] bool isPointUnmasked(const glm::vec3& point) const override;

    /// Must be called after a data member is modified directly.
    void invalidateMesh();

protected:
    /// Describes a data member whose setter invalidates the mesh.
    template <class Owner, class T>
    static Property describeMeshInput(std::string key, TranslatableString label, ValueType type, T Owner::* member)
    {
        return describe<Owner>(std::move(key), label, std::move(type), member, [member](Owner& owner, const T& value) {
            owner.*member = value;
            owner.invalidateMesh();
        });
    }
    [[nodiscard]] static BoundingBox computeAnchoredBox(const glm::vec2& size, const glm::vec2& anchor)
    {
        return {{-anchor * size, 0}, {(1.0F - anchor) * size, 0}};
    }

    [[nodiscard]] virtual Mesh2D buildMesh() const = 0;
    /// The geometry for hit tests: `mesh()`, unless gaps in it should be hit too.
    [[nodiscard]] virtual std::shared_ptr<const Mesh2D> getHitMesh() const { return mesh(); }
    void onAssetsChanged() override { invalidateMesh(); }

private:
    mutable std::shared_ptr<const Mesh2D> m_mesh;
};

/// Left, bottom, right and top.
[[nodiscard]] inline glm::vec4 getEdges(const BoundingBox& box) { return {box.min.x, box.min.y, box.max.x, box.max.y}; }

} // namespace diorama
