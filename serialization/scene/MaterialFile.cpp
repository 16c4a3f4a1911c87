#include "serialization/scene/MaterialFile.h"

#include "serialization/scene/FileHeader.h"
#include "serialization/scene/NodeWriter.h"

namespace diorama {

Result<std::unique_ptr<MaterialComponent>> readMaterial(const Path& file)
{
    const Result<std::string> text = readFile(file);
    return text ? parseMaterial(text.value(), file) : text.error();
}

Result<std::unique_ptr<MaterialComponent>> parseMaterial(std::string_view text, const Path& file)
{
    return catchError([&] {
        JsonDocument document{text, getDisplayPath(file)};
        const Json rootValue = document.parse();
        materialFormat.check(rootValue);
        auto material = std::make_unique<MaterialComponent>();
        for (const Json member : rootValue.members()) {
            if (const Property* property = findProperty(material->type().properties, member.key()))
                property->set(*material,
                              member.check(property->type.accept(member.toValue(), getRealPath(file).parent_path())));
            else if (member.key() != "format" && member.key() != "version")
                material->setUnknownKey(member.key(), member.toValue());
        }
        return material;
    });
}

std::string toJson(const MaterialComponent& material, JsonWriter out)
{
    out.append(materialFormat.formatHeader());
    for (const Property& property : material.type().properties) {
        if (const Value value = property.get(material); value != property.defaultValue)
            writeValue(out.append(",\n").key(property.key), property, value);
    }
    for (const auto& [key, value] : material.unknownKeys())
        out.append(",\n").key(key).value(value);
    return out.append("\n}\n").take();
}

} // namespace diorama
