#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace diorama {

class Node;

/// Finds nodes by id. An open-addressing hash table, because `std::unordered_map` allocates per node and the runtime
/// depends on no container library.
class IdIndex {
public:
    [[nodiscard]] Node* find(std::string_view id) const;
    /// One result for each id. Several times as fast as repeated `find` calls, because it prefetches.
    [[nodiscard]] std::vector<Node*> findAll(std::span<const std::string_view> ids) const;
    [[nodiscard]] std::size_t size() const { return m_size; }
    void insert(Node& node);
    void erase(const Node& node);
    void reserve(std::size_t count);

private:
    struct Entry {
        std::size_t hash = 0;
        Node* node = nullptr;
    };

    [[nodiscard]] std::size_t wrapIndex(std::size_t position) const { return position & (m_entries.size() - 1); }
    void insertEntry(const Entry& entry);
    [[nodiscard]] Node* find(std::string_view id, std::size_t hash) const;

    std::vector<Entry> m_entries{8}; ///< the size is a power of two, and the load factor at most 0.5
    std::size_t m_size = 0;
};

} // namespace diorama
