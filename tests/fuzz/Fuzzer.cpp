// libFuzzer's entry points. DIORAMA_READER names the reader; `run.py` sets it.
#include "editor/features/EditorFeatures.h"
#include "tests/fuzz/Readers.h"
#include <QGuiApplication>
#include <array>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes the names
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

/// Most byte mutations only break the JSON syntax, so two in three replace a number with an edge-case value.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    constexpr std::array edgeCaseValues{"0",     "1",     "2",          "3",    "4",    "6",    "-1",    "90",
                                        "255",   "65535", "5121",       "5123", "5125", "5126", "1e-38", "3e38",
                                        "-3e38", "1e300", "4294967296", "null", "[]",   "{}",   "true",  "\"\""};
    std::minstd_rand random{seed};
    std::string text{data, size};
    const std::size_t start = text.find_first_of("-0123456789", text.find_first_of(":,[", random() % (size + 1)));
    if (random() % 3 == 0 || start == std::string::npos || !text.starts_with('{'))
        return LLVMFuzzerMutate(data, size, maxSize);
    text.replace(start, text.find_first_not_of("-+.e0123456789", start) - start,
                 edgeCaseValues[random() % edgeCaseValues.size()]);
    return text.copy(data, maxSize);
}
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static int argc = 0;
    static const auto* const application = [] {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        diorama::registerEditorFeatures();
        return new QGuiApplication{argc, nullptr};
    }();
    static const std::string reader = qgetenv("DIORAMA_READER").toStdString();
    diorama::feedReader(reader, {data, size});
    return application ? 0 : -1;
}
// NOLINTEND(readability-identifier-naming)
