#pragma once

#include "app/core/Console.h"
#include "model/core/Result.h"
#include "serialization/io/Files.h"

#include <map>
#include <vector>

namespace diorama {

enum class Status : std::uint8_t { Success, Refused, BadUsage };

/// For arguments that are malformed, whatever the files contain.
[[nodiscard]] inline Error createUsageError(const std::string& cause) { return Error{cause, ErrorCode::Usage}; }

struct Arguments {
    std::vector<Path> files;
    std::map<std::string, std::string, std::less<>> options; ///< by long name

    [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
    /// Throws a usage error if the option was not given.
    [[nodiscard]] const std::string& value(std::string_view option) const;
};

/// Throws unless `file` has a JSON suffix, and does not exist or `--force` allows replacing it.
void checkNewScene(const Path& file, const Arguments& arguments, bool isMaterial = false);

// Each throws an Error on failure.
Status runNew(const Arguments& arguments);
Status runImport(const Arguments& arguments);
Status runEdit(const Arguments& arguments);
Status runDump(const Arguments& arguments);
Status runCheck(const Arguments& arguments);
Status runExport(const Arguments& arguments);
Status runDiff(const Arguments& arguments);
Status runMerge(const Arguments& arguments);
Status runGitSetup(const Arguments& arguments);
Status runRecover(const Arguments& arguments);
Status runHelp(const Arguments& arguments);
Status runMove(const Arguments& arguments);
Status runUsages(const Arguments& arguments);
Status runSchema(const Arguments& arguments);
// These need a display.
Status runRender(const Arguments& arguments);
Status runPlay(const Arguments& arguments);
Status runEditor(const Arguments& arguments);

} // namespace diorama
