#include "editor/tools/Volume.h"

#include "editor/tools/Visualizers.h"

namespace diorama {

std::optional<Volume> Volume::findForComponent(const Component& component)
{
    const auto& providers = getVisualizers().volumeProviders;
    if (const auto provider = providers.find(&component.type()); provider != providers.end())
        return provider->second(component);
    const ComponentDisplayInfo& displayInfo = component.type().displayInfo;
    if (displayInfo.shape == ComponentDisplayInfo::Shape::None) return std::nullopt;
    const auto getValue = [&](const std::string& key) {
        return findProperty(component.type().properties, key)->get(component);
    };
    const Value size = getValue(displayInfo.shapeField);
    Volume volume{&component, Kind::Points, {}, {}, displayInfo.shapeField, displayInfo.centerField};
    if (displayInfo.shape == ComponentDisplayInfo::Shape::Points) {
        for (const Value& point : size.as<ValueList>())
            volume.points.push_back(point.as<glm::vec3>());
        return volume;
    }
    volume.kind = displayInfo.shape == ComponentDisplayInfo::Shape::Box ? Kind::Box : Kind::Sphere;
    const glm::vec3 halfExtent =
        glm::abs(size.number() ? glm::vec3{static_cast<float>(*size.number())} : size.as<glm::vec3>() / 2.0F);
    const glm::vec3 center =
        displayInfo.centerField.empty() ? glm::vec3{0} : getValue(displayInfo.centerField).as<glm::vec3>();
    volume.bounds = {center - halfExtent, center + halfExtent};
    return volume;
}

void Volume::draw(const OverlayPainter& overlay) const
{
    const double radius = bounds.size().x / 2;
    if (kind == Kind::Box) overlay.drawBox(bounds);
    if (kind == Kind::Sphere) overlay.drawSphere(bounds.center(), radius);
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i > 0) overlay.drawArrow(points[i - 1], points[i]);
        overlay.drawDot(points[i], 2.5);
    }
    if (kind != Kind::Capsule) return;
    const glm::dmat3 axes{radius};
    const glm::dvec3 halfExtent{0, bounds.size().y / 2 - radius, 0};
    for (const double side : {1.0, -1.0}) {
        const glm::dvec3 cap = glm::dvec3{bounds.center()} + halfExtent * side;
        overlay.drawArc(cap, axes[0], axes[2]);
        for (const glm::dvec3& radialAxis : {axes[0], axes[2]}) {
            overlay.drawArc(cap, radialAxis, axes[1] * side, 180);
            overlay.drawLine(cap + radialAxis * side, cap + radialAxis * side - halfExtent * side * 2.0);
        }
    }
}

QColor getColor(const ComponentType& type)
{
    if (const auto& color = type.displayInfo.color) return QColor::fromRgbF(color->r, color->g, color->b);
    return QColor{110, 215, 235};
}

} // namespace diorama
