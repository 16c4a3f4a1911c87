#include "serialization/export/GltfAttachments.h"

#include "model/math/Color.h"
#include "serialization/export/GltfWriter.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

namespace {
template <class T> std::string finishWithExtras(JsonWriter& out, const T& component)
{
    if (!component.exportedName.empty()) out.key("name").string(component.exportedName);
    if (const Value* extras = findKey(component.unknownKeys(), "extras")) writeExtras(out, *extras);
    return out.endObject().take();
}
} // namespace

std::string toGltf(const CameraComponent& camera)
{
    const bool isOrthographic = camera.projection == CameraComponent::Projection::Orthographic;
    const char* type = isOrthographic ? "orthographic" : "perspective";
    JsonWriter out;
    out.beginObject().key("type").string(type).key(type).beginObject();
    if (isOrthographic) {
        out.key("xmag")
            .number(camera.height / 2 * (camera.aspect > 0 ? camera.aspect : 1))
            .key("ymag")
            .number(camera.height / 2);
    } else {
        out.key("yfov").number(static_cast<float>(glm::radians(double{camera.fovDegrees})));
        if (camera.aspect > 0) out.key("aspectRatio").number(camera.aspect);
    }
    out.key("znear").number(camera.depthRange().x);
    if (isOrthographic || camera.farPlane > 0) out.key("zfar").number(camera.depthRange().y);
    return finishWithExtras(out.endObject(), camera);
}

std::string toGltf(const LightComponent& light)
{
    constexpr std::array types{"directional", "point", "spot"};
    JsonWriter out;
    out.beginObject().key("type").string(types[static_cast<std::size_t>(light.kind)]);
    out.key("color").floats(glm::vec3{toLinear(light.color)}).key("intensity").number(light.intensity);
    if (light.range > 0 && light.kind != LightComponent::Kind::Directional) out.key("range").number(light.range);
    if (light.kind == LightComponent::Kind::Spot) {
        const glm::dvec2 angles = light.halfAngles();
        out.key("spot")
            .beginObject()
            .key("innerConeAngle")
            .number(angles.x)
            .key("outerConeAngle")
            .number(angles.y)
            .endObject();
    }
    return finishWithExtras(out, light);
}

} // namespace diorama
