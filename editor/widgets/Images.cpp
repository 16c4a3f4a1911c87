#include "editor/widgets/Images.h"

#include "model/values/AssetRef.h"
#include "serialization/io/FileTransaction.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>

namespace diorama {

Result<> writePng(const Path& file, const QImage& image)
{
    if (!hasSuffix(file.string(), ".png"))
        return Error{TranslatableString::tr("the image file name must end in .png")}.at(getDisplayPath(file));
    QBuffer buffer;
    QImageWriter writer{&buffer, "png"};
    writer.setQuality(70);
    writer.setText("Software", "Diorama"); // checkImageOutput allows overwriting files with this tag
    if (!writer.write(image))
        return Error{TranslatableString::tr("there is not enough memory")}.at(getDisplayPath(file));
    return writeFile(file, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace diorama
