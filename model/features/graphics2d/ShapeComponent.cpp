#include "model/features/graphics2d/ShapeComponent.h"

#include <numbers>

namespace diorama {

namespace {

float computeOrientation(const glm::vec2& a, const glm::vec2& b, const glm::vec2& c)
{
    return glm::determinant(glm::mat2{b - a, c - a});
}

/// Triangulates the counter-clockwise polygon `ring` by ear clipping.
void addFill(Mesh2D& mesh, std::vector<glm::vec2> ring, const glm::vec4& color)
{
    for (std::size_t i = 0, failedCount = 0; ring.size() >= 3 && failedCount < ring.size(); i %= ring.size()) {
        const glm::vec2 a = ring[(i + ring.size() - 1) % ring.size()];
        const glm::vec2 b = ring[i];
        const glm::vec2 c = ring[(i + 1) % ring.size()];
        const auto isInside = [&](const glm::vec2& p) {
            return p != a && p != b && p != c && computeOrientation(a, b, p) >= 0 && computeOrientation(b, c, p) >= 0 &&
                   computeOrientation(c, a, p) >= 0;
        };
        if (computeOrientation(a, b, c) < 0 ||
            (computeOrientation(a, b, c) > 0 && std::ranges::any_of(ring, isInside))) {
            ++i;
            ++failedCount;
            continue;
        }
        for (const glm::vec2& corner : {a, b, c})
            mesh.vertices.push_back({corner, {}, color});
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        failedCount = 0;
    }
}

void addStroke(Mesh2D& mesh, const std::vector<glm::vec2>& ring, float width, const glm::vec4& color)
{
    const auto getPoint = [&](std::size_t i) { return ring[i % ring.size()]; };
    const auto computeMitre = [&](std::size_t i) {
        const glm::vec2 in = glm::normalize(getPoint(i) - getPoint(i + ring.size() - 1));
        const glm::vec2 out = glm::normalize(getPoint(i + 1) - getPoint(i));
        return glm::vec2{in.y + out.y, -in.x - out.x} / std::max(1 + glm::dot(in, out), 0.125F) * width / 2.0F;
    };
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const std::array quad{getPoint(i) - computeMitre(i), getPoint(i) + computeMitre(i),
                              getPoint(i + 1) + computeMitre(i + 1), getPoint(i + 1) - computeMitre(i + 1)};
        for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
            mesh.vertices.push_back({quad[corner], {}, color});
    }
}

} // namespace

const ComponentType& ShapeComponent::staticType()
{
    using enum ValueKind;
    using S = ShapeComponent;
    using Owner = const PropertyOwner&;
    static constexpr auto getKind = [](Owner owner) { return static_cast<const S&>(owner).kind; };
    const auto usesSize = [](Owner o) { return getKind(o) != Kind::Polygon; };
    static const ComponentType type = defineBuiltin(
        "shape", TranslatableString::tr("Shape"),
        {
            describeMeshInput("kind", TranslatableString::tr("Kind"),
                              {.kind = Enum,
                               .choices = {{"rectangle", TranslatableString::tr("Rectangle")},
                                           {"ellipse", TranslatableString::tr("Ellipse")},
                                           {"polygon", TranslatableString::tr("Polygon")}}},
                              &S::kind),
            describeMeshInput("size", TranslatableString::tr("Size"), {Vec2, 0}, &S::size)
                .withStep(1)
                .withRelevance(usesSize),
            describeMeshInput("anchor", TranslatableString::tr("Anchor"), {Vec2}, &S::anchor).withRelevance(usesSize),
            describeMeshInput("cornerRadius", TranslatableString::tr("Corners"), {Float, 0}, &S::cornerRadius)
                .withStep(0.2)
                .withRelevance([](Owner o) { return getKind(o) == Kind::Rectangle; }),
            describeMeshInput("points", TranslatableString::tr("Points"),
                              {.kind = List, .element = std::make_shared<ValueType>(ValueType{Vec2})}, &S::points)
                .withStep(1)
                .withRelevance([](Owner o) { return getKind(o) == Kind::Polygon; }),
            describeMeshInput("fill", TranslatableString::tr("Fill"), {Color}, &S::fill),
            describeMeshInput("stroke", TranslatableString::tr("Stroke"), {Color}, &S::stroke),
            describeMeshInput("strokeWidth", TranslatableString::tr("Stroke width"), {Float, 0}, &S::strokeWidth)
                .withStep(0.1),
        },
        {.icon = "shape"});
    return type;
}

BoundingBox ShapeComponent::frame() const
{
    if (kind != Kind::Polygon) return computeAnchoredBox(size, anchor);
    BoundingBox box;
    for (const Value& point : points)
        box.add(glm::vec3{point.as<glm::vec2>(), 0});
    return box;
}

std::vector<glm::vec2> ShapeComponent::computeOutline() const
{
    std::vector<glm::vec2> ring;
    if (kind == Kind::Polygon) {
        for (const Value& point : points)
            ring.push_back(point.as<glm::vec2>());
    } else {
        const glm::vec2 radii =
            kind == Kind::Ellipse ? size / 2.0F : glm::vec2{std::min({cornerRadius, size.x / 2, size.y / 2})};
        const int segmentCount = radii == glm::vec2{0} ? 1 : 16;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const glm::vec2 center =
                glm::vec2{frame().center()} +
                (size / 2.0F - radii) * glm::vec2{quadrant % 3 == 0 ? 1 : -1, quadrant < 2 ? 1 : -1};
            for (int segment = 0; segment <= segmentCount; ++segment) {
                const double angle = (quadrant + 1.0 * segment / segmentCount) * std::numbers::pi / 2;
                ring.push_back(center + radii * glm::vec2{std::cos(angle), std::sin(angle)});
            }
        }
    }
    const auto isCoincident = [](const glm::vec2& a, const glm::vec2& b) { return glm::distance(a, b) < 1e-5F; };
    ring.erase(std::ranges::unique(ring, isCoincident).begin(), ring.end());
    if (ring.size() > 1 && isCoincident(ring.front(), ring.back())) ring.pop_back();
    float area = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        area += computeOrientation(ring[0], ring[i - 1], ring[i]);
    if (area < 0) std::ranges::reverse(ring);
    return ring;
}

Mesh2D ShapeComponent::buildMesh() const
{
    Mesh2D result;
    const std::vector<glm::vec2> ring = computeOutline();
    if (fill.a > 0) addFill(result, ring, fill);
    if (strokeWidth > 0 && stroke.a > 0 && ring.size() > 1) addStroke(result, ring, strokeWidth, stroke);
    return result;
}

} // namespace diorama
