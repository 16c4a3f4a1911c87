#include "editor/widgets/FileDrops.h"

#include "editor/core/Strings.h"
#include "model/assets/MaterialOverrides.h"

#include <QMimeData>
#include <QUrl>

namespace diorama {

std::vector<Path> getDroppedFiles(const QMimeData& data)
{
    std::vector<Path> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) files.push_back(toPath(url.toLocalFile()));
    return files;
}

bool isMaterialOrTextureFile(const Path& file) { return isImageFile(file.string()) || isMaterialFile(file.string()); }

} // namespace diorama
