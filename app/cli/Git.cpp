#include "app/cli/Git.h"

#include "editor/core/Strings.h"
#include "serialization/scene/Project.h"

#include <QProcess>

namespace diorama {

Result<std::string> runGit(const Path& directory, const std::vector<std::string>& arguments)
{
    QStringList argumentList{"-C", toQt(directory)};
    for (const std::string& argument : arguments)
        argumentList << toQt(argument);
    QProcess process;
    process.start("git", argumentList);
    if (!process.waitForFinished(-1)) return Error{process.errorString().toStdString()}.at("git");
    if (process.exitCode() != 0)
        return Error{process.readAllStandardError().trimmed().toStdString()}.at(getDisplayPath(directory));
    std::string output = process.readAllStandardOutput().toStdString();
    if (output.ends_with('\n')) output.pop_back();
    return output;
}

std::shared_ptr<const ComponentTypes> findCommittedTypes(const Path& versionFile, const Path& sceneFile)
{
    const Path projectFile = findProject(sceneFile);
    if (projectFile.empty()) return nullptr;
    const Result<std::shared_ptr<const ComponentTypes>> types = catchError([&] {
        const std::string blob =
            runGit(".", {"hash-object", "--path", sceneFile.string(), "--", versionFile.string()}).value();
        const std::string commit =
            runGit(".", {"log", "--all", "--reflog", "-1", "-m", "--no-patch", "--format=%H", "--find-object=" + blob,
                         "--", ":(glob)**/" + sceneFile.filename().string()})
                .value();
        const std::string object = commit.substr(0, commit.find('\n')) + ":./" +
                                   projectFile.lexically_relative(getRealPath(".")).generic_string();
        return parseProject(runGit(".", {"cat-file", "blob", object}).value(), projectFile, {})->types;
    });
    return types ? types.value() : nullptr;
}

} // namespace diorama
