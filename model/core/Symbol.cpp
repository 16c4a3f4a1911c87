#include "model/core/Symbol.h"

#include <mutex>
#include <unordered_set>

namespace diorama {

Symbol::Symbol(std::string_view text)
{
    if (text.empty()) return;
    static std::mutex mutex;
    static std::unordered_set<std::string, StringHash, std::equal_to<>> table;
    const std::scoped_lock lock{mutex};
    const auto found = table.find(text);
    m_text = found != table.end() ? &*found : &*table.emplace(text).first;
}

const std::string& Symbol::emptyText()
{
    static const std::string text;
    return text;
}

} // namespace diorama
