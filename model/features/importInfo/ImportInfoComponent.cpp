#include "model/features/importInfo/ImportInfoComponent.h"

#include "model/scene/Fields.h"
#include "model/scene/ModelRegistry.h"

namespace diorama {

const ComponentType& ImportInfoComponent::staticType()
{
    static const ComponentType type = [] {
        Property notes = field("notes", &ImportInfoComponent::notes);
        notes.label = TranslatableString::tr("Notes");
        ComponentType result = defineBuiltin(
            "importInfo", TranslatableString::tr("Import Info"),
            {describe("model", TranslatableString::tr("Model"), {ValueKind::String}, &ImportInfoComponent::model),
             describe("copyright", TranslatableString::tr("Copyright"), {ValueKind::String},
                      &ImportInfoComponent::copyright),
             notes});
        result.imported = true;
        return result;
    }();
    return type;
}

std::vector<std::string> ImportInfoComponent::listWarnings() const
{
    return {std::from_range,
            notes | std::views::transform([this](const std::string& note) { return model + ": " + note; })};
}

void registerImportInfoModel(ModelRegistry& registry) { registry.addComponents<ImportInfoComponent>(); }

} // namespace diorama
