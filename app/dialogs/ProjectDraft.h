#pragma once

#include "serialization/scene/Project.h"
#include <QStringList>

namespace diorama {

// The editable state of the project dialog. Each part keeps its `source`, so that keys that the dialog does not show
// stay in the file.

struct FieldDraft {
    QString savedName; ///< empty for a new one
    QString name;
    QString type = "number"; ///< `list:node` for a list of nodes
    QString defaultValue{}, minValue{}, maxValue{}, choices{}, tooltip{};
    ValueMap source{};
};

struct TypeDraft {
    QString savedName;
    QString name;
    QString tooltip{}, color{}, icon{}, shape{};
    std::vector<FieldDraft> fields{};
    ValueMap source{};

    /// Sets the helper's shape, and adds a field for its size unless there is one.
    void setShape(const QString& shapeName);
};

struct PresetDraft {
    QString name;
    QString file;
    bool selection = false;
    ValueMap source{};
};

struct ProjectDraft {
    [[nodiscard]] static ProjectDraft createFromProject(const Project& project);
    /// The JSON text for `file`, or the validation error. Renamed types and fields list their old names.
    [[nodiscard]] Result<std::string> text(const Path& file) const;

    std::vector<TypeDraft> types;
    std::vector<PresetDraft> presets;
    QStringList command;
    QString commandExport;
    QStringList assetDirectories;
    ValueMap source;
};

} // namespace diorama
