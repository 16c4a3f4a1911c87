#pragma once

#include "model/assets/MaterialOverrides.h"
#include "model/scene/Component.h"

namespace diorama {

/// A component that has material overrides.
class MaterialOverrideComponent : public Component {
public:
    [[nodiscard]] const MaterialOverrides& material() const;
    [[nodiscard]] bool hasMaterialOverrides() const { return m_material != nullptr; }
    void setMaterial(const MaterialOverrides& overrides);

    /// One optional property for each of the overrides but `asset`.
    [[nodiscard]] static std::vector<Property> materialProperties();
    /// The `material` file, then `materialProperties`.
    [[nodiscard]] static std::vector<Property> materialAssetProperties();

protected:
    /// The material that the overrides apply to.
    [[nodiscard]] virtual const Material& baseMaterial() const;

private:
    std::shared_ptr<const MaterialOverrides> m_material; ///< null for none, as on most meshes; shared by copies
};

/// The contents of a material file. It is edited as the one component of a document, and no scene can add it.
class MaterialComponent final : public ComponentOf<MaterialComponent, MaterialOverrideComponent> {
public:
    static const ComponentType& staticType();
};

} // namespace diorama
