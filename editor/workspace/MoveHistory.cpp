#include "editor/workspace/MoveHistory.h"

namespace diorama {
namespace {

ValueList getMoveEntries(const ValueMap& fileKeys)
{
    const Value* stored = findKey(fileKeys, movesKey);
    return stored && stored->getIf<ValueList>() ? stored->as<ValueList>() : ValueList{};
}

} // namespace

void appendFileMove(PropertyOwner& fileKeys, const FileMove& move, const Path& newDirectory)
{
    ValueList entries = getMoveEntries(fileKeys.unknownKeys());
    entries.emplace_back(ValueMap{{"from", move.from.lexically_relative(newDirectory).generic_string()},
                                  {"to", move.to.lexically_relative(newDirectory).generic_string()}});
    fileKeys.setUnknownKey(movesKey, std::move(entries));
}

std::size_t countFileMoves(const ValueMap& fileKeys) { return getMoveEntries(fileKeys).size(); }

MoveSequence readFileMoves(const ValueMap& fileKeys, const Path& directory, std::size_t skippedCount)
{
    MoveSequence sequence{directory, {}};
    for (Value& entry : getMoveEntries(fileKeys) | std::views::drop(skippedCount) | std::views::reverse) {
        const auto readPath = [&](const char* key) {
            const Value* text = findPath(entry, {key});
            if (!text || !text->getIf<std::string>()) return sequence.firstDirectory;
            const Path path = (sequence.firstDirectory / text->as<std::string>()).lexically_normal();
            return path.has_filename() ? path : path.parent_path();
        };
        const FileMove move{readPath("from"), readPath("to")};
        sequence.moves.insert(sequence.moves.begin(), move);
        sequence.firstDirectory = isWithin(sequence.firstDirectory, move.to)
                                      ? replacePathPrefix(sequence.firstDirectory, move.to, move.from)
                                      : move.from.parent_path();
    }
    return sequence;
}

} // namespace diorama
