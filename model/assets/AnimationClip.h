#pragma once

#include "model/assets/GltfExtensionData.h"

namespace diorama {

struct Animation {
    struct Channel {
        std::string track; ///< the target node's name; empty if the target is `material`
        std::shared_ptr<const MaterialExtensionData> material;
        /// A glTF target path, or the suffix of an animation pointer. For a node's camera or light it starts with
        /// `camera/` or `light/`.
        std::string path;
        std::string interpolation;
        std::shared_ptr<const AttributeBuffer> times;
        std::shared_ptr<const AttributeBuffer> values;
    };

    std::string name;
    Value extras{};
    std::vector<Channel> channels{};
};

struct Animations {
    std::vector<Animation> all;
};

} // namespace diorama
