#pragma once

#include "serialization/import/fbx/FbxElement.h"

#include <deque>
#include <glm/glm.hpp>
#include <map>
#include <string>

namespace diorama {

/// An entry of `Objects`, with its properties and connections.
struct FbxObject {
    struct Connection {
        const FbxObject* object;
        std::string_view property; ///< of the parent; empty for a connection to the object as a whole
    };

    /// The object's entry for the property `key`, else its template's, else an empty element. The value starts at
    /// argument 4.
    [[nodiscard]] const FbxElement& findProperty(std::string_view key) const;
    [[nodiscard]] bool hasProperty(std::string_view key) const { return !findProperty(key).name.empty(); }
    [[nodiscard]] bool hasOwnProperty(std::string_view key) const { return properties.contains(key); }
    [[nodiscard]] double getNumber(std::string_view key, double fallback = 0) const;
    [[nodiscard]] float getFloat(std::string_view key, double fallback = 0) const;
    [[nodiscard]] std::int64_t getInteger(std::string_view key) const { return findProperty(key).getInteger(4); }
    /// A single number stands for all three elements.
    [[nodiscard]] glm::dvec3 getVector(std::string_view key, double fallback = 0) const;
    /// The children of `childType` that are connected to `property`, in the order of the file.
    [[nodiscard]] std::vector<const FbxObject*> listChildren(std::string_view childType,
                                                             std::string_view property = {}) const;
    /// The first of `listChildren`, or null.
    [[nodiscard]] const FbxObject* findChild(std::string_view childType, std::string_view property = {}) const;

    const FbxElement* element;
    std::string_view type{};    ///< such as Model
    std::string_view subtype{}; ///< such as LimbNode
    std::string_view name{};
    std::map<std::string_view, const FbxElement*> properties{};
    const FbxObject* propertyTemplate = nullptr;
    std::vector<Connection> children{};
    std::vector<Connection> parents{};
};

/// The object graph of an FBX file.
class FbxDocument {
public:
    /// `bytes` must outlive the document. Throws an Error for a malformed file.
    explicit FbxDocument(std::string_view bytes);
    FbxDocument(const FbxDocument&) = delete;
    FbxDocument& operator=(const FbxDocument&) = delete;

    /// The parent of the top-level models.
    [[nodiscard]] const FbxObject& root() const { return m_objects.front(); }
    [[nodiscard]] const FbxObject& settings() const { return m_settings; }
    [[nodiscard]] std::vector<const FbxObject*> listObjects(std::string_view type) const;
    [[nodiscard]] bool isBinary() const { return m_isBinary; }
    [[nodiscard]] bool isFromBlender() const;
    [[nodiscard]] double getMetersPerUnit() const;
    [[nodiscard]] double getFrameRate() const;
    [[nodiscard]] double getTicksPerSecond() const;
    /// From the axes that the file declares to Diorama's.
    [[nodiscard]] glm::dmat4 getAxisConversion() const;

private:
    FbxElement m_rootElement;
    bool m_isBinary;
    FbxObject m_settings;
    std::map<std::string, FbxObject, std::less<>> m_templates; ///< by `TYPE`, and by `TYPE/CLASS`
    std::deque<FbxObject> m_objects;
};

} // namespace diorama
