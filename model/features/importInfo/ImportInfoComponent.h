#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// On the root of a model that has a copyright notice, or content that was not imported. The `extras` of a glTF file
/// and of its `asset` are in the unknown key `extras`.
struct ImportInfoComponent final : ComponentOf<ImportInfoComponent> {
    static const ComponentType& staticType();
    [[nodiscard]] std::vector<std::string> listWarnings() const override;

    std::string model; ///< the name of the file
    std::string copyright;
    std::vector<std::string> notes;
};

struct ModelRegistry;
void registerImportInfoModel(ModelRegistry& registry);

} // namespace diorama
