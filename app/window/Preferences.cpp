#include "app/window/Preferences.h"

#include "editor/tools/ToolDescriptor.h"

#include <QSettings>

namespace diorama {

namespace {

constexpr std::array<std::pair<const char*, bool ToolSettings::*>, 10> storedFlags{
    {{"tools/localSpace", &ToolSettings::localSpace},
     {"tools/localScale", &ToolSettings::localScale},
     {"tools/snap", &ToolSettings::snap},
     {"tools/grid", &ToolSettings::grid},
     {"tools/icons", &ToolSettings::icons},
     {"tools/hud", &ToolSettings::hud},
     {"tools/triggers", &ToolSettings::triggers},
     {"tools/colliders", &ToolSettings::colliders},
     {"tools/previewSun", &ToolSettings::previewSun},
     {"tools/statistics", &ToolSettings::statistics}}};

auto listToolSettings() { return getTools() | std::views::transform(&ToolDescriptor::settings) | std::views::join; }

} // namespace

ToolSettings loadToolSettings()
{
    const QSettings file;
    ToolSettings settings;
    for (const auto& [key, flag] : storedFlags)
        settings.*flag = file.value(key, settings.*flag).toBool();
    for (const Property& setting : listToolSettings()) {
        const QVariant stored = file.value(toQt("tools/" + setting.key));
        if (const Result<Value> value = setting.type.accept(stored.toDouble()); value && stored.isValid())
            setting.set(settings, value.value());
    }
    settings.viewCount =
        std::bit_floor(std::clamp<std::size_t>(file.value("tools/viewCount").toUInt(), 1, ViewState::maxViewCount));
    return settings;
}

void storeToolSettings(const ToolSettings& settings)
{
    QSettings file;
    for (const auto& [key, flag] : storedFlags)
        file.setValue(key, settings.*flag);
    file.setValue("tools/viewCount", qulonglong{settings.viewCount});
    for (const Property& setting : listToolSettings())
        file.setValue(toQt("tools/" + setting.key), *setting.get(settings).number());
}

Theme loadTheme() { return QSettings{}.value("theme") == "light" ? Theme::Light : Theme::Dark; }

void storeTheme(Theme theme) { QSettings{}.setValue("theme", theme == Theme::Light ? "light" : "dark"); }

} // namespace diorama
