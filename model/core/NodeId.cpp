#include "model/core/NodeId.h"

#include "model/core/Limits.h"

#include <algorithm>
#include <random>

namespace diorama {

NodeId generateId()
{
    constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    static thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64{seed};
    }();
    NodeId id(10, '0');
    auto bits = random();
    for (char& character : id) {
        character = alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return id;
}

bool isValidId(std::string_view id)
{
    const auto isAllowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    return !id.empty() && id.size() <= limits::idLength && std::ranges::all_of(id, isAllowed);
}

std::string toValidId(std::string_view text, std::string_view suffix)
{
    std::string id{text.substr(0, limits::idLength - suffix.size())};
    std::ranges::replace_if(id, [](char c) { return !isValidId({&c, 1}); }, '_');
    return id.append(suffix);
}

} // namespace diorama
