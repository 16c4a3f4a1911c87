#pragma once

#include "model/assets/GltfExtensionData.h"
#include "serialization/import/fbx/FbxDocument.h"

namespace diorama {

/// The skin and the blend shapes of an FBX geometry, by control point, in the file's units.
struct FbxDeformers {
    struct Influence {
        std::uint32_t joint; ///< an index into `joints`
        float weight;
    };
    struct Joint {
        const FbxObject* model;
        glm::dmat4 inverseBind; ///< from the space of the mesh's model
    };
    /// A blend shape. It has a morph target for each of its in-between shapes.
    struct Channel {
        const FbxObject* object;
        std::vector<double> fullPercents{}; ///< at which each of its targets applies alone; increasing

        [[nodiscard]] double getRestPercent() const;
        /// Appends the weight of each target.
        void appendWeights(double percent, std::vector<float>& weights) const;
    };
    struct Target {
        std::string name;
        std::vector<glm::vec3> positionOffsets{};
        std::vector<glm::vec3> normalOffsets{}; ///< empty if they are all zero
    };

    FbxDeformers(const FbxObject& geometry, std::size_t controlPointCount);
    [[nodiscard]] bool empty() const { return joints.empty() && targets.empty(); }

    std::vector<Joint> joints;
    std::vector<std::vector<Influence>> influences; ///< the largest weight first
    std::vector<Channel> channels;
    std::vector<Target> targets;
    bool hasDualQuaternionSkin = false;
};

} // namespace diorama
