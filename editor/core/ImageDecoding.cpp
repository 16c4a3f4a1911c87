#include "editor/core/ImageDecoding.h"

#include <QImageReader>
#include <mutex>

namespace diorama {

QImage decodeImage(const Image& image)
{
    // Images are limited to limits::imageSide when they are read, which exceeds Qt's default allocation limit.
    static std::once_flag configured;
    std::call_once(configured, [] { QImageReader::setAllocationLimit(0); });
    return QImage::fromData(QByteArrayView{image.bytes.data(), std::ssize(image.bytes)});
}

} // namespace diorama
