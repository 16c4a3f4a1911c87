#pragma once

#include <map>
#include <string>
#include <vector>

namespace diorama {

/// Elements of `width` numbers each.
struct AttributeBuffer {
    std::size_t width = 1;
    std::vector<float> values{};
    bool isInteger = false; ///< the values are integers, not normalized to their type's range

    [[nodiscard]] std::size_t count() const { return values.size() / width; }
};

/// Keyed by glTF attribute name.
using AttributeBufferMap = std::map<std::string, AttributeBuffer, std::less<>>;

} // namespace diorama
