#include "serialization/import/fbx/FbxAttachments.h"

#include "model/features/camera/CameraComponent.h"
#include "model/features/light/LightComponent.h"
#include "model/math/Color.h"

#include <algorithm>

namespace diorama {
namespace {

/// A new child of `node` whose -Z points along `direction` or, if there is one, at `target`.
Node& addOrientedChild(Node& node, glm::dvec3 direction, glm::dvec3 up, const Node* target, ModelBuilder& builder)
{
    if (const glm::dmat4 world = node.exactWorldTransform(); target && !isSingular(world)) {
        direction = glm::inverse(world) * target->exactWorldTransform()[3];
        up = glm::inverse(world)[1];
    }
    const glm::dmat3 axes = orthonormalized({-direction, up, glm::dvec3{0}});
    return builder.addNode(
        node, node.depth() + 1, {},
        Transform{}.withMatrix(glm::dmat4{glm::dmat3{glm::cross(axes[1], axes[0]), axes[1], axes[0]}}));
}

std::unique_ptr<LightComponent> readLight(const FbxObject& source, ModelBuilder& builder)
{
    const glm::vec3 radiance{
        glm::clamp(source.getVector("Color", 1) * source.getNumber("Intensity", 100) / 100.0, 0.0, 1e30)};
    auto light = std::make_unique<LightComponent>();
    light->intensity = std::max({radiance.r, radiance.g, radiance.b});
    if (light->intensity > 0) light->color = toSrgb({radiance / light->intensity, 1});
    light->setEnabled(source.getNumber("CastLight", 1) != 0);
    const std::int64_t type = source.getInteger("LightType");
    if (type == 1) light->kind = LightComponent::Kind::Directional;
    if (type == 2) {
        light->kind = LightComponent::Kind::Spot;
        light->coneDegrees = std::clamp(source.getFloat("OuterAngle", 45), 0.01F, 180.0F);
        light->innerConeDegrees = std::clamp(source.getFloat("InnerAngle"), 0.0F, light->coneDegrees);
    }
    if (type > 2) builder.addNote(TranslatableString::tr("area and volume lights become point lights").str());
    return light;
}

/// The tangent of half the vertical field of view.
double computeHalfHeight(const FbxObject& source, double aspect, bool isFromBlender)
{
    const auto fromDegrees = [&](const char* key) { return std::tan(glm::radians(source.getNumber(key, 40)) / 2); };
    const glm::dvec2 film{source.getNumber("FilmWidth", 0.816) * source.getNumber("FilmSqueezeRatio", 1),
                          source.getNumber("FilmHeight", 0.612)};
    glm::dvec2 halfSize{fromDegrees("FieldOfViewX"), fromDegrees("FieldOfViewY")};
    const double mode = source.getNumber("ApertureMode", 2);
    constexpr double millimetersPerInch = 25.4;
    if (mode == 1) return fromDegrees("FieldOfView") / aspect;
    if (mode == 2) return fromDegrees("FieldOfView");
    if (mode == 3) halfSize = film * millimetersPerInch / (2 * source.getNumber("FocalLength", 35));
    if (isFromBlender) return halfSize.x / std::max(aspect, 1.0); // the sensor's width spans the longer side
    // How the film fits an image of another aspect ratio: vertical, horizontal, fill or overscan.
    switch (source.getInteger("GateFit")) {
    case 2: return halfSize.x / aspect;
    case 3: return std::min(halfSize.x / aspect, halfSize.y);
    case 4: return std::max(halfSize.x / aspect, halfSize.y);
    default: return halfSize.y;
    }
}

std::unique_ptr<CameraComponent> readCamera(const FbxDocument& document, const FbxObject& source)
{
    auto camera = std::make_unique<CameraComponent>();
    const auto assignIfPositive = [](float& field, double value) {
        if (value > 1e-6 && value < 1e30) field = roundNoise(value, value * 1e-6);
    };
    assignIfPositive(camera->aspect, source.getNumber("AspectWidth") / source.getNumber("AspectHeight", 1));
    const double aspect = camera->aspect > 0 ? camera->aspect : 1;
    assignIfPositive(camera->nearPlane, source.getNumber("NearPlane") * document.getMetersPerUnit());
    assignIfPositive(camera->farPlane, source.getNumber("FarPlane") * document.getMetersPerUnit());
    if (source.getInteger("CameraProjectionType") == 1) {
        camera->projection = CameraComponent::Projection::Orthographic;
        // Blender writes the longer side in metres. For other programs, a zoom of 1 is 30 units.
        const double size =
            source.getNumber("OrthoZoom", 1) * (document.isFromBlender() ? 1 : 30 * document.getMetersPerUnit());
        assignIfPositive(camera->height, size / std::max(aspect, 1.0));
    } else if (const double degrees =
                   glm::degrees(2 * std::atan(computeHalfHeight(source, aspect, document.isFromBlender())));
               degrees > 0.01 && degrees < 179.9) {
        camera->fovDegrees = roundNoise(degrees, 1e-4);
    }
    return camera;
}

} // namespace

void attachFbxAttribute(const FbxDocument& document, const FbxObject& model, Node& node, const Node* target,
                        ModelBuilder& builder)
{
    const FbxObject* attribute = model.findChild("NodeAttribute");
    if (!attribute) return;
    if (attribute->subtype == "Camera") {
        addOrientedChild(node, {1, 0, 0}, {0, 1, 0}, target, builder).addComponent(readCamera(document, *attribute));
    } else if (attribute->subtype == "Light") {
        std::unique_ptr<LightComponent> light = readLight(*attribute, builder);
        Node& owner = light->kind == LightComponent::Kind::Point
                          ? node
                          : addOrientedChild(node, {0, -1, 0}, {0, 0, -1}, target, builder);
        owner.addComponent(std::move(light));
    } else if (attribute->subtype == "LodGroup") {
        builder.addNote(
            TranslatableString::tr("all the levels of detail of a LOD group are shown; hide those that are not needed")
                .str());
    }
}

Value readUserProperties(const FbxObject& model)
{
    ValueMap values;
    for (const FbxElement& property : (*model.element)["Properties70"].children) {
        const std::string_view key = property.getString();
        // The exporters' own bookkeeping has the flag too.
        constexpr std::array<std::string_view, 5> internalKeys{"currentUVSet", "MaxHandle", "lockInfluenceWeights",
                                                               "filmboxTypeID", "mr displacement"};
        if (!property.getString(3).contains('U') || property.arguments.size() < 5 ||
            std::ranges::any_of(internalKeys, [&](std::string_view prefix) { return key.starts_with(prefix); }))
            continue;
        const std::string type = toLowerCase(property.getString(1));
        if (std::holds_alternative<std::string_view>(property.arguments[4]))
            putKey(values, key, std::string{property.getString(4)});
        else if (type == "bool")
            putKey(values, key, property.getNumber(4) != 0);
        else if (type.starts_with("vector") || type.starts_with("color"))
            putKey(values, key, ValueList{property.getNumber(4), property.getNumber(5), property.getNumber(6)});
        else
            putKey(values, key,
                   std::holds_alternative<double>(property.arguments[4]) ? Value{property.getNumber(4)}
                                                                         : Value{property.getInteger(4)});
    }
    return values.empty() ? Value{} : Value{std::move(values)};
}

} // namespace diorama
