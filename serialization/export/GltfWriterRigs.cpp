#include "serialization/export/GltfWriter.h"

#include <cfloat>

// GltfWriter's animations, and the accessors for animations and skins.

namespace diorama {

std::size_t GltfWriter::addStream(const AttributeBuffer& stream, StreamUse use)
{
    const auto [entry, isNew] = m_streams.try_emplace({&stream, use});
    if (!isNew) return entry->second;

    const auto addBufferView = [&]<class T>(const std::vector<T>& numbers) {
        return addView({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)},
                       use <= StreamUse::Joints ? vertexTarget : 0);
    };
    const std::vector<float>& values = stream.values;
    JsonWriter out;
    out.beginObject().key("bufferView");
    if (use == StreamUse::Joints)
        out.integer(addBufferView(std::vector<std::uint16_t>(values.begin(), values.end())))
            .key("componentType")
            .integer(5123);
    else if (use == StreamUse::Keys && stream.isInteger &&
             std::ranges::all_of(values, [](float value) { return value == 0 || value == 1; }))
        out.integer(addBufferView(std::vector<std::uint8_t>(values.begin(), values.end())))
            .key("componentType")
            .integer(5121);
    else
        out.integer(addBufferView(values)).key("componentType").integer(5126);
    out.key("count").integer(stream.count()).key("type");
    if (stream.width == 1)
        out.string("SCALAR");
    else
        out.string(stream.width == 16 ? "MAT4" : "VEC" + std::to_string(stream.width));

    if (use == StreamUse::Positions || use == StreamUse::Times) {
        std::vector<float> minValues(stream.width, FLT_MAX);
        std::vector<float> maxValues(stream.width, -FLT_MAX);
        for (std::size_t i = 0; i < values.size(); ++i) {
            minValues[i % stream.width] = std::min(minValues[i % stream.width], values[i]);
            maxValues[i % stream.width] = std::max(maxValues[i % stream.width], values[i]);
        }
        out.key("min").floats(minValues).key("max").floats(maxValues);
    }
    return entry->second = m_accessors.append(out.endObject().text());
}

std::size_t GltfWriter::addMatrices(std::span<const glm::mat4> matrices)
{
    const float* first = &matrices.front()[0].x;
    const auto [entry, isNew] = m_matrices.try_emplace({first, first + 16 * matrices.size()});
    if (isNew) entry->second = {16, entry->first};
    return addStream(entry->second, StreamUse::Keys);
}

std::string GltfWriter::formatAnimation(const Animation& animation, std::string_view owner,
                                        const ChannelTargets& getTargets)
{
    JsonWriter channels;
    Section samplers;
    std::set<std::string> writtenTargets;
    for (const Animation::Channel& channel : animation.channels) {
        for (const std::string& target : getTargets(channel)) {
            if (!writtenTargets.insert(target).second) continue;
            JsonWriter sampler;
            sampler.beginObject().key("input").integer(addStream(*channel.times, StreamUse::Times));
            sampler.key("output")
                .integer(addStream(*channel.values, StreamUse::Keys))
                .key("interpolation")
                .string(channel.interpolation);
            channels.beginObject()
                .key("sampler")
                .integer(samplers.intern(sampler.endObject().take()))
                .key("target")
                .raw(target)
                .endObject();
        }
    }
    if (writtenTargets.empty()) return {};
    JsonWriter out;
    out.beginObject();
    if (!animation.name.empty()) out.key("name").string(animation.name);
    out.key("channels")
        .beginArray()
        .raw(channels.text())
        .endArray()
        .key("samplers")
        .beginArray()
        .raw(samplers.text())
        .endArray();
    writeExtras(out, animation.extras,
                owner.empty() ? "" : JsonWriter{}.beginObject().key("id").string(owner).endObject().take());
    return out.endObject().take();
}

void GltfWriter::addAnimation(const Animation& animation, std::string_view owner, const ChannelTargets& getTargets)
{
    if (const std::string json = formatAnimation(animation, owner, getTargets); !json.empty())
        m_animations.append(json);
}

void GltfWriter::storeAnimations(const Animations& animations)
{
    for (const Animation& animation : animations.all) {
        addAnimation(animation, {}, [this](const Animation::Channel& channel) {
            std::vector<std::string> targets;
            const auto add = [&](const char* key, const Value& value) {
                targets.push_back(JsonWriter{}
                                      .beginObject()
                                      .key(key)
                                      .value(value)
                                      .key("path")
                                      .string(channel.path)
                                      .endObject()
                                      .take());
            };
            if (!channel.track.empty()) add("track", channel.track);
            for (const std::size_t material : getMaterialIndices(channel.material.get()))
                add("material", static_cast<std::int64_t>(material));
            return targets;
        });
    }
}

void writeExtras(JsonWriter& out, const Value& extras, std::string_view dioramaExtras)
{
    if (dioramaExtras.empty()) {
        if (!extras.isNull()) out.key("extras").value(extras);
        return;
    }
    out.key("extras").beginObject().key("diorama").raw(dioramaExtras);
    writeForeignExtras(out, extras);
    out.endObject();
}

void writeForeignExtras(JsonWriter& out, const Value& extras)
{
    if (const auto* map = extras.getIf<ValueMap>()) {
        for (const auto& [key, value] : *map)
            if (key != "diorama") out.key(key).value(value);
    } else if (!extras.isNull()) {
        out.key("value").value(extras);
    }
}

} // namespace diorama
