#include "app/window/Examples.h"

#include "editor/core/Strings.h"
#include "serialization/io/FileTransaction.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace diorama {

QStringList listExampleNames() { return QDir{":/examples"}.entryList(QDir::Dirs); }

Result<Path> copyExample(const QString& name)
{
    return catchError([&] {
        if (!listExampleNames().contains(name))
            throw Error{TranslatableString::tr("there is no example \"%1\"; expected one of: %2")
                            .arg(name.toStdString(), listExampleNames().join(", ").toStdString())};
        const QDir source{":/examples/" + name};
        const QDir target{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/diorama/examples/" +
                          name};
        for (QDirIterator files{source.path(), QDir::Files, QDirIterator::Subdirectories}; files.hasNext();) {
            QFile file{files.next()};
            const QFileInfo copy{target.filePath(source.relativeFilePath(file.fileName()))};
            if (copy.exists() || !file.open(QFile::ReadOnly)) continue;
            target.mkpath(copy.path());
            writeFile(toPath(copy.filePath()), file.readAll().toStdString()).value();
        }
        return toPath(target.filePath(name + ".scene.json"));
    });
}

} // namespace diorama
