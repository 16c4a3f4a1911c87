#include "editor/workspace/UntitledImports.h"

#include "editor/workspace/Journal.h"
#include "serialization/json/JsonWriter.h"

#include <fcntl.h>
#include <sys/file.h>

namespace diorama {
namespace {

constexpr std::string_view untitledImportsName = "untitled-imports";

void deleteUnusedImports()
{
    std::error_code error;
    std::vector<Path> unused;
    for (const auto& entry : std::filesystem::directory_iterator{getStateDirectory(untitledImportsName), error})
        if (hasSuffix(entry.path().native(), ".assets.glb")) unused.push_back(entry.path());
    if (unused.empty()) return;
    for (const auto& entry : std::filesystem::directory_iterator{Journal::directory(), error}) {
        const Result<std::string> journal = readFile(entry.path());
        std::erase_if(unused, [&](const Path& file) { return !journal || mentionsFileName(journal.value(), file); });
    }
    for (const Path& file : error ? std::vector<Path>{} : unused)
        std::filesystem::remove(file, error);
}

} // namespace

Path getImportDirectory(const Document& document)
{
    return document.path().empty() ? getStateDirectory(untitledImportsName) : document.directory();
}

bool isUntitledImport(const Path& file) { return file.parent_path().filename() == untitledImportsName; }

bool mentionsFileName(std::string_view text, const Path& file)
{
    const std::string quoted = toJsonText(file.filename().string());
    return text.contains(std::string_view{quoted}.substr(1, quoted.size() - 2));
}

UntitledImportsLock::UntitledImportsLock()
    : m_lockFile{::open((getStateDirectory(untitledImportsName) / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)}
{
    if (::flock(m_lockFile.get(), LOCK_EX | LOCK_NB) == 0) deleteUnusedImports();
    ::flock(m_lockFile.get(), LOCK_SH);
}

UntitledImportsLock::~UntitledImportsLock()
{
    if (::flock(m_lockFile.get(), LOCK_EX | LOCK_NB) == 0) deleteUnusedImports();
}

} // namespace diorama
