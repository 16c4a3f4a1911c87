#include "model/values/TypedArray.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace diorama {

TypedArray::TypedArray(std::size_t width, std::span<const float> floats) : m_width{width}
{
    std::vector<Chunk> chunks;
    appendFloats(chunks, floats);
    setChunks(std::move(chunks));
}

void TypedArray::appendChunk(std::vector<Chunk>& chunks, std::shared_ptr<const std::vector<float>> floats) const
{
    const std::size_t end = (chunks.empty() ? 0 : chunks.back().end) + floats->size() / m_width;
    chunks.push_back({std::move(floats), end});
}

void TypedArray::appendFloats(std::vector<Chunk>& chunks, std::span<const float> floats) const
{
    for (const auto part : floats | std::views::chunk(maxChunkSize * m_width))
        appendChunk(chunks, std::make_shared<std::vector<float>>(std::from_range, part));
}

void TypedArray::setChunks(std::vector<Chunk> chunks)
{
    m_chunks = chunks.empty() ? nullptr : std::make_shared<std::vector<Chunk>>(std::move(chunks));
}

std::size_t TypedArray::findChunk(std::size_t index) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(*m_chunks, index, {}, &Chunk::end) - m_chunks->begin());
}

std::span<const float> TypedArray::operator[](std::size_t index) const
{
    const std::size_t chunk = findChunk(index);
    return getChunkFloats(chunk).subspan((index - getChunkStart(chunk)) * m_width, m_width);
}

void TypedArray::copyFloats(std::size_t start, std::size_t end, std::vector<float>& output) const
{
    while (start < end) {
        const std::size_t chunk = findChunk(start);
        const std::size_t count = std::min(end, getChunkStart(chunk + 1)) - start;
        output.append_range(getChunkFloats(chunk).subspan((start - getChunkStart(chunk)) * m_width, count * m_width));
        start += count;
    }
}

TypedArray TypedArray::slice(std::size_t start, std::size_t count) const
{
    std::vector<Chunk> chunks;
    for (const std::size_t end = std::min(start + count, size()); start < end;) {
        const std::size_t chunk = findChunk(start);
        const std::size_t partEnd = std::min(end, getChunkStart(chunk + 1));
        if (start == getChunkStart(chunk) && partEnd == getChunkStart(chunk + 1)) {
            appendChunk(chunks, (*m_chunks)[chunk].floats);
        } else {
            std::vector<float> floats;
            copyFloats(start, partEnd, floats);
            appendFloats(chunks, floats);
        }
        start = partEnd;
    }
    TypedArray result{m_width, {}};
    result.setChunks(std::move(chunks));
    return result;
}

void TypedArray::replaceRange(std::size_t start, std::size_t removeCount, const TypedArray& inserted)
{
    if (empty()) {
        *this = inserted;
        return;
    }
    if (removeCount == 0 && inserted.empty()) return;
    const std::size_t firstChunk = findChunk(std::min(start, size() - 1));
    const std::size_t lastChunk = removeCount == 0 ? firstChunk : findChunk(start + removeCount - 1);
    std::vector<float> floats;
    copyFloats(getChunkStart(firstChunk), start, floats);
    inserted.copyFloats(0, inserted.size(), floats);
    copyFloats(start + removeCount, getChunkStart(lastChunk + 1), floats);

    std::vector<Chunk> chunks{std::from_range, std::span{*m_chunks}.first(firstChunk)};
    appendFloats(chunks, floats);
    for (const Chunk& chunk : std::span{*m_chunks}.subspan(lastChunk + 1))
        appendChunk(chunks, chunk.floats);
    setChunks(std::move(chunks));
}

std::vector<TypedArray::RangeEdit> TypedArray::findEditsSince(const TypedArray& previous) const
{
    std::vector<RangeEdit> edits;
    std::size_t start = 0;
    std::size_t previousStart = 0;
    const auto addGap = [&](std::size_t end, std::size_t previousEnd) {
        const auto isEqual = [&](std::size_t index, std::size_t previousIndex) {
            return std::ranges::equal((*this)[index], previous[previousIndex]);
        };
        for (; start < end && previousStart < previousEnd && isEqual(start, previousStart); ++start)
            ++previousStart;
        for (; start < end && previousStart < previousEnd && isEqual(end - 1, previousEnd - 1); --end)
            --previousEnd;
        if (start < end || previousStart < previousEnd)
            edits.push_back({start, previousEnd - previousStart, end - start});
    };
    std::unordered_map<const float*, std::size_t> previousChunkStarts;
    for (std::size_t chunk = 0; chunk < previous.chunkCount(); ++chunk)
        previousChunkStarts.emplace(previous.getChunkFloats(chunk).data(), previous.getChunkStart(chunk));
    for (std::size_t chunk = 0; chunk < chunkCount(); ++chunk) {
        const auto shared = previousChunkStarts.find(getChunkFloats(chunk).data());
        if (shared == previousChunkStarts.end() || shared->second < previousStart) continue;
        addGap(getChunkStart(chunk), shared->second);
        start = getChunkStart(chunk + 1);
        previousStart = shared->second + start - getChunkStart(chunk);
    }
    addGap(size(), previous.size());
    return edits;
}

TypedArray TypedArray::shareChunksWith(TypedArray previous) const
{
    for (const RangeEdit& edit : findEditsSince(previous))
        previous.replaceRange(edit.start, edit.removeCount, slice(edit.start, edit.insertCount));
    return previous;
}

bool TypedArray::operator==(const TypedArray& other) const
{
    if (size() != other.size()) return false;
    if (m_chunks == other.m_chunks) return true;
    if (chunkCount() == 1 && other.chunkCount() == 1)
        return getChunkFloats(0).data() == other.getChunkFloats(0).data() ||
               std::ranges::equal(getChunkFloats(0), other.getChunkFloats(0));
    return findEditsSince(other).empty();
}

} // namespace diorama
