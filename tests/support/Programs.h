#pragma once

#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcessEnvironment>

namespace diorama {

struct ProcessResult {
    int status;
    std::string output;
    std::string errors;
};

/// Runs `program` until it exits. The status is -1 after a crash or a timeout.
ProcessResult runProgram(const QString& program, const QStringList& arguments, const std::string& input = {},
                         const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
/// Runs the script in `tests/tools` that the first argument names.
ProcessResult runTool(const QStringList& arguments);
ProcessResult runDiorama(const QStringList& arguments, const std::string& input = {},
                         const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Returns the output of `tests/tools/run gltf-facts --nodes` for `file`. Throws if the Khronos validator reports an
/// error or, unless `allowWarnings` is set, a warning.
QJsonObject validateGltf(const QString& file, bool allowWarnings = false);
/// The JSON of a .gltf file.
QJsonObject readGltfJson(const QString& file);

} // namespace diorama
