#include "tests/support/Programs.h"

#include "editor/core/Strings.h"
#include "serialization/io/Files.h"

#include <QJsonDocument>
#include <QProcess>

namespace diorama {

ProcessResult runProgram(const QString& program, const QStringList& arguments, const std::string& input,
                         const QProcessEnvironment& environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    const bool exitedNormally = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exitedNormally ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

ProcessResult runDiorama(const QStringList& arguments, const std::string& input, const QProcessEnvironment& environment)
{
    return runProgram(DIORAMA_PROGRAM, arguments, input, environment);
}

ProcessResult runTool(const QStringList& arguments) { return runProgram(DIORAMA_SOURCE "/tests/tools/run", arguments); }

QJsonObject validateGltf(const QString& file, bool allowWarnings)
{
    const ProcessResult result = runTool({"gltf-facts", "--nodes", file});
    const QJsonObject report = QJsonDocument::fromJson(QByteArray::fromStdString(result.output)).object();
    if (result.status != 0 || report["validator"]["errors"] != 0 ||
        (!allowWarnings && report["validator"]["warnings"] != 0))
        throw Error{result.errors + result.output};
    return report;
}

QJsonObject readGltfJson(const QString& file)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(toPath(file)).value())).object();
}

} // namespace diorama
