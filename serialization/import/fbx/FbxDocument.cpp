#include "serialization/import/fbx/FbxDocument.h"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

namespace diorama {
namespace {

FbxObject createObject(const FbxElement& element)
{
    FbxObject object{&element, element.name, element.getString(2)};
    // Binary files have `NAME\0\1CLASS`, and ASCII files `CLASS::NAME`.
    const std::string_view name = element.getString(1);
    object.name = name.contains('\0') || !name.contains("::") ? name.substr(0, name.find('\0'))
                                                              : name.substr(name.find("::") + 2);
    for (const FbxElement& property : element["Properties70"].children)
        object.properties[property.getString()] = &property;
    return object;
}

} // namespace

const FbxElement& FbxObject::findProperty(std::string_view key) const
{
    static const FbxElement missing;
    if (const auto found = properties.find(key); found != properties.end()) return *found->second;
    return propertyTemplate ? propertyTemplate->findProperty(key) : missing;
}

double FbxObject::getNumber(std::string_view key, double fallback) const
{
    return findProperty(key).getNumber(4, fallback);
}

float FbxObject::getFloat(std::string_view key, double fallback) const
{
    return static_cast<float>(std::clamp(getNumber(key, fallback), -1e30, 1e30));
}

glm::dvec3 FbxObject::getVector(std::string_view key, double fallback) const
{
    const FbxElement& property = findProperty(key);
    const double first = property.getNumber(4, fallback);
    return {first, property.getNumber(5, first), property.getNumber(6, first)};
}

std::vector<const FbxObject*> FbxObject::listChildren(std::string_view childType, std::string_view property) const
{
    std::vector<const FbxObject*> objects;
    for (const Connection& child : children)
        if (child.object->type == childType && child.property == property) objects.push_back(child.object);
    return objects;
}

const FbxObject* FbxObject::findChild(std::string_view childType, std::string_view property) const
{
    const std::vector<const FbxObject*> objects = listChildren(childType, property);
    return objects.empty() ? nullptr : objects.front();
}

FbxDocument::FbxDocument(std::string_view bytes)
    : m_rootElement{FbxElement::parse(bytes)}, m_isBinary{isBinaryFbx(bytes)},
      m_settings{createObject(m_rootElement["GlobalSettings"])}
{
    for (const FbxElement& definition : m_rootElement["Definitions"].children) {
        for (const FbxElement& entry : definition.children) {
            if (entry.name != "PropertyTemplate") continue;
            m_templates.emplace(definition.getString(), createObject(entry));
            m_templates.emplace(std::string{definition.getString()}.append("/").append(entry.getString()),
                                createObject(entry));
        }
    }
    std::unordered_map<std::int64_t, FbxObject*> objectsById{{0, &m_objects.emplace_back(&m_rootElement)}};
    for (const FbxElement& element : m_rootElement["Objects"].children) {
        FbxObject& object = m_objects.emplace_back(createObject(element));
        if (element.getInteger() != 0) objectsById[element.getInteger()] = &object;
        const std::string key = object.type == "NodeAttribute" ? "NodeAttribute/Fbx" + std::string{object.subtype}
                                                               : std::string{object.type};
        if (const auto found = m_templates.find(key); found != m_templates.end())
            object.propertyTemplate = &found->second;
    }
    for (const FbxElement& connection : m_rootElement["Connections"].children) {
        const auto child = objectsById.find(connection.getInteger(1));
        const auto parent = objectsById.find(connection.getInteger(2));
        if (child == objectsById.end() || parent == objectsById.end()) continue;
        parent->second->children.push_back({child->second, connection.getString(3)});
        child->second->parents.push_back({parent->second, connection.getString(3)});
    }
}

std::vector<const FbxObject*> FbxDocument::listObjects(std::string_view type) const
{
    std::vector<const FbxObject*> objects;
    for (const FbxObject& object : m_objects)
        if (object.type == type) objects.push_back(&object);
    return objects;
}

bool FbxDocument::isFromBlender() const
{
    return m_rootElement["FBXHeaderExtension"]["Creator"].getString().contains("Blender");
}

double FbxDocument::getMetersPerUnit() const { return m_settings.getNumber("UnitScaleFactor", 1) / 100; }

double FbxDocument::getFrameRate() const
{
    constexpr std::array rates{30.0,  120.0, 100.0, 60.0,   50.0,   48.0, 30.0, 30.0, 29.97,
                               29.97, 25.0,  24.0,  1000.0, 23.976, 0.0,  96.0, 72.0, 59.94};
    const auto mode = static_cast<std::size_t>(m_settings.getInteger("TimeMode"));
    const double rate = mode < rates.size() && rates[mode] > 0 ? rates[mode] : m_settings.getNumber("CustomFrameRate");
    return rate > 0 ? std::min(rate, 120.0) : 30;
}

double FbxDocument::getTicksPerSecond() const
{
    const FbxElement& header = m_rootElement["FBXHeaderExtension"];
    const FbxElement& definition = header["OtherFlags"]["TCDefinition"];
    const bool hasCoarseTicks = header["FBXHeaderVersion"].getInteger() >= 1004 && definition.getNumber(0, 127) != 127;
    return hasCoarseTicks ? 141'120'000 : 46'186'158'000;
}

glm::dmat4 FbxDocument::getAxisConversion() const
{
    glm::dmat3 rows{0};
    for (int row = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = static_cast<int>(std::clamp(m_settings.getNumber(name, row), 0.0, 2.0));
        rows[row++][axis] = m_settings.getNumber(name + "Sign", 1) < 0 ? -1 : 1;
    }
    return glm::determinant(rows) == 0 ? glm::dmat4{1} : glm::dmat4{glm::transpose(rows)};
}

} // namespace diorama
