#pragma once

#include "serialization/json/Json.h"

namespace diorama {

/// The `format` and `version` header of a Diorama JSON file.
struct FileFormat {
    std::string_view name;
    std::size_t version;

    /// The start of the canonical text, through the version, with no trailing comma.
    [[nodiscard]] std::string formatHeader() const
    {
        return "{\n\"format\": \"" + std::string{name} + "\",\n\"version\": " + std::to_string(version);
    }

    /// Throws unless `rootValue` has this format, in this version or an earlier one.
    void check(Json rootValue) const
    {
        if (rootValue.kind() != Json::Kind::Object || rootValue["format"].stringOr({}) != name)
            rootValue.fail(TranslatableString::tr(R"(expected a file with "format": "%1")").arg(name));
        const Json fileVersion = rootValue["version"];
        if (fileVersion.index() == 0) fileVersion.fail(TranslatableString::tr("versions start at 1"));
        if (fileVersion.index() > version)
            fileVersion.fail(TranslatableString::tr(
                                 "the file has version %1, and this Diorama reads up to version %2; update Diorama")
                                 .arg(fileVersion.index(), version));
    }
};

inline constexpr FileFormat sceneFormat{"diorama-scene", 1};
inline constexpr FileFormat materialFormat{"diorama-material", 1};
inline constexpr FileFormat importSettingsFormat{"diorama-import", 1};
inline constexpr FileFormat projectFormat{"diorama-project", 1};

} // namespace diorama
