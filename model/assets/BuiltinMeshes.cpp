#include "model/assets/BuiltinMeshes.h"

#include "model/math/Color.h"
#include "model/math/Rotation.h"

namespace diorama {
namespace {

/// A point of a profile that is revolved about Y: (radius, height), and its normal in the same plane.
struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal;
};
using Profile = std::vector<ProfilePoint>;

/// Each profile runs from top to bottom and is shaded smoothly; edges between profiles are sharp.
Vertices revolveProfiles(std::initializer_list<Profile> profiles)
{
    constexpr std::uint32_t segmentCount = 32;
    Vertices v;
    v.texCoords.resize(1);
    for (const Profile& profile : profiles) {
        for (std::size_t ring = 0; ring < profile.size(); ++ring) {
            const auto& [position, normal] = profile[ring];
            const auto first = static_cast<std::uint32_t>(v.positions.size());
            for (std::uint32_t segment = 0; segment <= segmentCount; ++segment) {
                const glm::mat3 rotation{createRotationMatrix({0, 360.0 * segment / segmentCount, 0})};
                v.positions.push_back(rotation * glm::vec3{0, position.y, position.x});
                v.normals.push_back(rotation * glm::normalize(glm::vec3{0, normal.y, normal.x}));
                v.texCoords[0].emplace_back(1.0 * segment / segmentCount,
                                            static_cast<double>(ring) / static_cast<double>(profile.size() - 1));
                if (ring == 0 || segment == segmentCount) continue;
                const std::uint32_t lowerIndex = first + segment;
                const std::uint32_t upperIndex = lowerIndex - segmentCount - 1;
                if (position.x > 0) v.indices.insert(v.indices.end(), {upperIndex, lowerIndex, lowerIndex + 1});
                if (profile[ring - 1].position.x > 0)
                    v.indices.insert(v.indices.end(), {upperIndex, lowerIndex + 1, upperIndex + 1});
            }
        }
    }
    return v;
}

/// Two quarter circles of radius 0.5, separated along Y by `gap`.
Profile createRoundProfile(float gap)
{
    constexpr int ringCount = 16;
    Profile profile;
    for (int ring = 0; ring <= ringCount; ++ring) {
        const glm::vec3 direction{createRotationMatrix({180.0 * ring / ringCount, 0, 0})[1]};
        const glm::vec2 normal{direction.z, direction.y};
        if (ring <= ringCount / 2) profile.push_back({normal * 0.5F + glm::vec2{0, gap / 2}, normal});
        if (ring > ringCount / 2 || (ring == ringCount / 2 && gap > 0))
            profile.push_back({normal * 0.5F - glm::vec2{0, gap / 2}, normal});
    }
    return profile;
}

/// Unit squares that face +Z at `distance`, one for each of `rotations`, in degrees.
Vertices createSquares(std::initializer_list<glm::dvec3> rotations, float distance)
{
    Vertices v;
    v.texCoords.resize(1);
    for (const glm::dvec3& angles : rotations) {
        const glm::mat3 rotation{createRotationMatrix(angles)};
        const auto first = static_cast<std::uint32_t>(v.positions.size());
        for (const glm::vec2 uv : {glm::vec2{0, 1}, {1, 1}, {1, 0}, {0, 0}}) {
            v.positions.push_back(rotation * glm::vec3{uv.x - 0.5F, 0.5F - uv.y, distance});
            v.normals.push_back(rotation[2]);
            v.texCoords[0].push_back(uv);
        }
        v.indices.insert(v.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return v;
}

Vertices createCube()
{
    return createSquares({{0, 0, 0}, {0, 90, 0}, {0, 180, 0}, {0, 270, 0}, {-90, 0, 0}, {90, 0, 0}}, 0.5F);
}

MeshPtr createColoredMesh(const std::string& name, Vertices vertices, const glm::vec4& color)
{
    auto material = std::make_shared<Material>();
    material->baseColor = toLinear(color);
    material->metallic = 0;
    material->roughness = 0.6F;
    return std::make_shared<Mesh>(name,
                                  std::vector<Primitive>{{std::make_shared<Geometry>(std::move(vertices)), material}});
}

BuiltinMesh createBuiltinMesh(const std::string& name, TranslatableString label, Vertices vertices)
{
    return {AssetRef{"builtin:" + name}, label, createColoredMesh(name, std::move(vertices), {0.8F, 0.8F, 0.8F, 1})};
}

} // namespace

std::span<const BuiltinMesh> builtinMeshes()
{
    static const Profile topCap{{{0, 0.5F}, {0, 1}}, {{0.5F, 0.5F}, {0, 1}}};
    static const Profile cylinderSide{{{0.5F, 0.5F}, {1, 0}}, {{0.5F, -0.5F}, {1, 0}}};
    static const Profile coneSide{{{0, 0.5F}, {2, 1}}, {{0.5F, -0.5F}, {2, 1}}};
    static const Profile bottomCap{{{0.5F, -0.5F}, {0, -1}}, {{0, -0.5F}, {0, -1}}};
    static const std::array meshes{
        createBuiltinMesh("cube", TranslatableString::tr("Cube"), createCube()),
        createBuiltinMesh("sphere", TranslatableString::tr("Sphere"), revolveProfiles({createRoundProfile(0)})),
        createBuiltinMesh("cylinder", TranslatableString::tr("Cylinder"),
                          revolveProfiles({topCap, cylinderSide, bottomCap})),
        createBuiltinMesh("cone", TranslatableString::tr("Cone"), revolveProfiles({coneSide, bottomCap})),
        createBuiltinMesh("plane", TranslatableString::tr("Plane"), createSquares({{-90, 0, 0}}, 0)),
        createBuiltinMesh("capsule", TranslatableString::tr("Capsule"), revolveProfiles({createRoundProfile(1)})),
    };
    return meshes;
}

const MeshPtr& placeholderMesh()
{
    static const MeshPtr mesh = createColoredMesh("missing", createCube(), {1, 0, 1, 1});
    return mesh;
}

} // namespace diorama
