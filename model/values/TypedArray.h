#pragma once

#include <glm/glm.hpp>
#include <memory>
#include <span>
#include <vector>

namespace diorama {

/// An array of elements of `width` floats each, stored in immutable chunks that copies share. A copy costs O(1), and an
/// edit allocates only the chunks that it touches, so an undo history of arrays grows with what changed.
class TypedArray {
public:
    static constexpr std::size_t maxChunkSize = 512; ///< in elements

    /// Replaces `removeCount` elements at `start` by `insertCount` others.
    struct RangeEdit {
        std::size_t start;
        std::size_t removeCount;
        std::size_t insertCount;
    };

    TypedArray() = default;
    /// `floats.size()` is a multiple of `width`.
    TypedArray(std::size_t width, std::span<const float> floats);
    template <int length>
    explicit TypedArray(const std::vector<glm::vec<length, float>>& elements)
        : TypedArray{length, {reinterpret_cast<const float*>(elements.data()), elements.size() * length}}
    {
    }

    [[nodiscard]] std::size_t size() const { return m_chunks ? m_chunks->back().end : 0; }
    [[nodiscard]] bool empty() const { return !m_chunks; }
    /// Unspecified for an empty array.
    [[nodiscard]] std::size_t width() const { return m_width; }
    /// O(log(chunk count)).
    [[nodiscard]] std::span<const float> operator[](std::size_t index) const;
    /// The element at `index`, or `fallback` past the end.
    template <int length>
    [[nodiscard]] glm::vec<length, float> getOr(std::size_t index, glm::vec<length, float> fallback) const
    {
        if (index < size()) std::copy_n((*this)[index].begin(), length, &fallback[0]);
        return fallback;
    }

    [[nodiscard]] std::size_t chunkCount() const { return m_chunks ? m_chunks->size() : 0; }
    [[nodiscard]] std::size_t getChunkStart(std::size_t chunk) const
    {
        return chunk == 0 ? 0 : (*m_chunks)[chunk - 1].end;
    }
    /// The address of the floats identifies the chunk for as long as an array references it.
    [[nodiscard]] std::span<const float> getChunkFloats(std::size_t chunk) const { return *(*m_chunks)[chunk].floats; }

    /// The elements in [start, start + count) that exist. Whole chunks are shared.
    [[nodiscard]] TypedArray slice(std::size_t start, std::size_t count) const;
    /// Requires `start + removeCount <= size()`, and that `inserted` has this width unless either array is empty.
    void replaceRange(std::size_t start, std::size_t removeCount, const TypedArray& inserted);
    void append(const TypedArray& elements) { replaceRange(size(), 0, elements); }

    /// The edits that turn `previous` into this array when applied in order. Each inserts the elements that this array
    /// has at its `start`. Shared chunks are skipped without reading them.
    [[nodiscard]] std::vector<RangeEdit> findEditsSince(const TypedArray& previous) const;
    /// An equal array that shares the chunks of `previous` in the prefix and the suffix that the two have in common.
    [[nodiscard]] TypedArray shareChunksWith(TypedArray previous) const;

    bool operator==(const TypedArray& other) const;

private:
    struct Chunk {
        std::shared_ptr<const std::vector<float>> floats; ///< never empty
        std::size_t end;                                  ///< the index after its last element
    };

    [[nodiscard]] std::size_t findChunk(std::size_t index) const;
    void copyFloats(std::size_t start, std::size_t end, std::vector<float>& output) const;
    void appendChunk(std::vector<Chunk>& chunks, std::shared_ptr<const std::vector<float>> floats) const;
    void appendFloats(std::vector<Chunk>& chunks, std::span<const float> floats) const;
    void setChunks(std::vector<Chunk> chunks);

    std::shared_ptr<const std::vector<Chunk>> m_chunks; ///< null for an empty array
    std::size_t m_width = 1;
};

} // namespace diorama
