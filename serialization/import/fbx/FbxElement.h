#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace diorama {

/// A record of a binary or ASCII FBX file. It points into the bytes of the file. Accessors tolerate missing data.
struct FbxElement {
    /// An array is decoded only when it is read.
    struct Array {
        char type; ///< as in binary files, or 'a' for text
        std::string_view bytes;
        std::size_t count = 0;
        bool isCompressed = false;
    };
    using Argument = std::variant<std::int64_t, double, std::string_view, Array>;

    /// Returns the root. Throws an Error for a malformed file.
    [[nodiscard]] static FbxElement parse(std::string_view bytes);

    /// The first child with `childName`; an empty element if there is none.
    [[nodiscard]] const FbxElement& operator[](std::string_view childName) const;
    [[nodiscard]] std::string_view getString(std::size_t index = 0) const;
    [[nodiscard]] std::int64_t getInteger(std::size_t index = 0) const;
    /// `fallback` unless the argument is a finite number.
    [[nodiscard]] double getNumber(std::size_t index = 0, double fallback = 0) const;
    /// Decodes the first argument. Elements that are not finite become 0. Throws if it is damaged.
    [[nodiscard]] std::vector<double> readArray() const;
    /// The bits of each element of an array of floats. ASCII files write them as integers.
    [[nodiscard]] std::vector<std::uint32_t> readFloatBits() const;

    std::string_view name{};
    std::vector<Argument> arguments{};
    std::vector<FbxElement> children{};
};

[[nodiscard]] bool isBinaryFbx(std::string_view bytes);

} // namespace diorama
