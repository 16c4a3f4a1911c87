#include "editor/workspace/Recovery.h"

#include "editor/workspace/Journal.h"
#include "serialization/json/Json.h"

namespace diorama {

namespace {
/// Applies the longest valid prefix of `steps` to `initialText`. That is all of them unless the journal is corrupt.
std::string replayValidSteps(std::string_view initialText, std::span<const std::string_view> steps, const Path& file)
{
    if (steps.empty()) return std::string{initialText};
    // Steps patch the text of rows, so no type may rewrite it.
    const auto noTypes = std::make_shared<ComponentTypes>();
    noTypes->clear();
    const NodeTable initialTable = NodeTable::parse(initialText, file, noTypes).value();
    const auto replayFirstSteps = [&](std::size_t count) {
        return catchError([&] {
            NodeTable table = initialTable;
            replaySteps(table, steps.first(count));
            return table.text().value();
        });
    };
    if (Result<std::string> replayedText = replayFirstSteps(steps.size())) return std::move(replayedText).value();
    const auto counts = std::views::iota(std::size_t{1}, steps.size());
    return replayFirstSteps(
               static_cast<std::size_t>(std::ranges::partition_point(
                                            counts, [&](std::size_t count) { return bool{replayFirstSteps(count)}; }) -
                                        counts.begin()))
        .value();
}

std::optional<RecoveryEntry> readJournal(const Path& path)
{
    using Kind = JournalFile::Kind;
    const std::shared_ptr<JournalFile> journal = JournalFile::claim(path).value();
    const std::string bytes = readFile(path).value();
    const std::vector<JournalFile::Record> records = JournalFile::parseRecords(bytes);
    if (records.size() < 2 || records.front().kind != Kind::Header) return std::nullopt;
    JsonDocument document{records.front().payload, {}};
    const Json header = document.parse();
    // Version 2 added the array lines of a step.
    if (header["version"].index() < 1 || header["version"].index() > 2) return std::nullopt;

    RecoveryEntry recovery{journal, path.stem().string(), header["file"].string(), header["project"].string()};
    recovery.time = std::chrono::system_clock::from_time_t(FileStamp::readFromFile(path).metadata[2]);
    std::string_view initialText;
    std::vector<std::string_view> steps;
    for (const auto& [kind, payload] : records) {
        if (kind == Kind::Base) recovery.base = payload;
        if (kind == Kind::Base || kind == Kind::Snapshot) initialText = payload;
        if (kind == Kind::Step) steps.push_back(payload);
    }
    recovery.text = replayValidSteps(initialText, steps, recovery.file);

    const Result<std::string> onDisk = readFile(recovery.file);
    recovery.fileChanged = onDisk && onDisk.value() != recovery.base;
    if (!onDisk || onDisk.value() != recovery.text) return recovery;
    recovery.discard(); // the file already has this content
    return std::nullopt;
}
} // namespace

std::vector<RecoveryEntry> RecoveryEntry::find()
{
    std::vector<RecoveryEntry> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{Journal::directory(), error}; entry != end(entry);
         entry.increment(error)) {
        if (entry->path().extension() != ".journal") continue;
        if (auto recovery = catchError([&] { return readJournal(entry->path()); }); recovery && recovery.value())
            found.push_back(std::move(*recovery.value()));
    }
    std::ranges::sort(found, std::greater{},
                      [](const RecoveryEntry& recovery) { return std::tie(recovery.time, recovery.id); });
    return found;
}

} // namespace diorama
