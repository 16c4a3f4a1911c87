#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace diorama {

struct Skin {
    std::string name;
    std::size_t serial = 0; ///< unique among the model's skins
    std::vector<glm::mat4> inverseBinds{};
    std::vector<glm::mat4> pose{}; ///< for each joint, from the bind pose to the space of the mesh's node

    bool operator==(const Skin&) const = default;
};

} // namespace diorama
