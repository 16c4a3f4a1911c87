#pragma once

#include "serialization/import/fbx/FbxCurve.h"
#include "serialization/import/fbx/FbxDocument.h"

#include <optional>
#include <set>
#include <unordered_map>

namespace diorama {

/// The curves of an animation stack, and the times at which to sample them.
class FbxTake {
public:
    /// Throws an Error if it is too long.
    FbxTake(const FbxDocument& document, const FbxObject& stack);

    [[nodiscard]] std::string_view name() const { return m_name; }
    /// Each key and each frame, in order.
    [[nodiscard]] const std::vector<double>& times() const { return m_times; }
    [[nodiscard]] bool animatesProperty(const FbxObject& object, std::string_view property) const
    {
        return m_curves.contains({&object, property});
    }
    [[nodiscard]] bool animatesTransform(const FbxObject& model) const;
    /// The value at each of `times`. A scalar is in `x`.
    [[nodiscard]] std::vector<glm::dvec3> sampleProperty(const FbxObject& object, std::string_view property,
                                                         const glm::dvec3& restValue) const;
    /// The properties that change, apart from transforms and blend shape weights.
    [[nodiscard]] std::set<std::string> listOtherProperties() const;

private:
    /// A property's curves in one layer.
    struct LayerCurves {
        std::array<std::optional<FbxCurve>, 3> axes{};
        double weight = 1;
        bool isAdditive = false;
    };

    void addLayer(const FbxDocument& document, const FbxObject& layer, bool isBase);

    std::string_view m_name;
    std::map<std::pair<const FbxObject*, std::string_view>, std::vector<LayerCurves>> m_curves;
    std::vector<double> m_times;
};

} // namespace diorama
