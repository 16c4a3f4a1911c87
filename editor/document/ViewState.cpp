#include "editor/document/ViewState.h"

#include "editor/core/Strings.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"

#include <QDir>

namespace diorama {
namespace {

constexpr std::array idSets{std::pair{"hidden", &ViewState::hidden}, std::pair{"locked", &ViewState::locked},
                            std::pair{"expanded", &ViewState::expanded},
                            std::pair{"hiddenLayers", &ViewState::hiddenLayers},
                            std::pair{"lockedLayers", &ViewState::lockedLayers}};

std::optional<EditorCamera> readCamera(Json json)
{
    if (!json || json.isNull()) return std::nullopt;
    const EditorCamera defaults;
    return EditorCamera{json["target"].vectorOr(defaults.target), json["angles"].vectorOr(defaults.angles),
                        json["distance"].floatOr(defaults.distance), json["orthographic"].booleanOr(false)};
}

void writeCamera(JsonWriter& out, const std::optional<EditorCamera>& camera)
{
    out.value(camera ? Value{ValueMap{{"target", camera->target},
                                      {"angles", camera->angles},
                                      {"distance", camera->distance},
                                      {"orthographic", camera->orthographic}}}
                     : Value{});
}

Path getStateFile(const Path& scene)
{
    return getStateDirectory("views") / (computeFingerprint(scene.string(), 16) + ".json");
}

} // namespace

Path getStateDirectory(std::string_view name)
{
    const QString stateHome = qEnvironmentVariable("XDG_STATE_HOME");
    const Path stateRoot = toPath(stateHome.isEmpty() ? QDir::homePath() + "/.local/state" : stateHome) / "diorama";
    std::error_code error; // a failure is reported when a file in the directory is written
    std::filesystem::create_directories(stateRoot / name, error);
    std::filesystem::permissions(stateRoot, std::filesystem::perms::owner_all, error);
    return getRealPath(stateRoot / name);
}

ViewState ViewState::load(const Path& scene)
{
    Result<ViewState> stored = catchError([&] {
        const std::string text = readFile(getStateFile(scene)).value();
        JsonDocument document{text, {}};
        const Json rootValue = document.parse();
        ViewState state;
        for (const auto& [key, set] : idSets)
            for (const Json id : rootValue[key].items())
                (state.*set).emplace(id.string());
        state.camera = readCamera(rootValue["camera"]);
        for (const auto& [other, json] :
             std::views::zip(state.inactiveCameras | std::views::drop(1), rootValue["otherCameras"].list()))
            other = readCamera(json);
        for (const auto& [bookmark, json] : std::views::zip(state.bookmarks, rootValue["bookmarks"].list()))
            bookmark = readCamera(json);
        return state;
    });
    return stored ? std::move(stored).value() : ViewState{};
}

Result<> ViewState::store(const Path& scene) const
{
    JsonWriter out;
    out.beginObject();
    for (const auto& [key, set] : idSets) {
        out.key(key).beginArray();
        for (const NodeId& id : this->*set)
            out.string(id);
        out.endArray();
    }
    writeCamera(out.key("camera"), getViewCamera(0));
    out.key("otherCameras").beginArray();
    for (std::size_t index = 1; index < maxViewCount; ++index)
        writeCamera(out, getViewCamera(index));
    out.endArray();
    out.key("bookmarks").beginArray();
    for (const std::optional<EditorCamera>& bookmark : bookmarks)
        writeCamera(out, bookmark);
    out.endArray();
    return writeFile(getStateFile(scene), out.endObject().text());
}

} // namespace diorama
