#include "editor/render/Outline.h"

#include "editor/core/Colors.h"

#include <QImage>

namespace diorama {

void drawOutline(QImage& image, int width)
{
    constexpr QRgb opaque = 0xff000000U;
    const std::ptrdiff_t columns = image.width();
    const std::ptrdiff_t rows = image.height();
    const std::ptrdiff_t margin = width;
    const std::ptrdiff_t stride = columns + 2 * margin;
    const auto getRow = [&](std::ptrdiff_t y) {
        return std::span{reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(y))),
                         static_cast<std::size_t>(columns)};
    };

    // The selection coverage of each pixel, with a margin so that neighbour lookups need no bounds check.
    std::vector<std::uint8_t> coverage(static_cast<std::size_t>(stride * (rows + 2 * margin)));
    std::uint8_t* const firstPixel = coverage.data() + margin * stride + margin;
    std::vector<bool> isRowNearSelection(static_cast<std::size_t>(rows + 2 * margin));
    for (std::ptrdiff_t y = 0; y < rows; ++y) {
        if (std::ranges::all_of(getRow(y), [](QRgb pixel) { return pixel >= opaque; })) continue;
        std::ranges::transform(getRow(y), firstPixel + y * stride, [](QRgb pixel) { return 255 - qAlpha(pixel); });
        std::fill_n(isRowNearSelection.begin() + y, 2 * margin + 1, true);
    }

    const QRgb color = selectionColor.rgb();
    const std::ptrdiff_t diagonalOffset = (2 * margin + 1) / 3;
    const std::array offsets{margin, margin * stride, diagonalOffset * (stride + 1), diagonalOffset * (stride - 1)};
    for (std::ptrdiff_t y = 0; y < rows; ++y) {
        if (!isRowNearSelection[static_cast<std::size_t>(y + margin)]) continue;
        for (const std::uint8_t* pixelCoverage = firstPixel + y * stride; QRgb& pixel : getRow(y)) {
            int maxCoverage = 0;
            for (const std::ptrdiff_t offset : offsets)
                maxCoverage = std::max({maxCoverage, int{pixelCoverage[offset]}, int{pixelCoverage[-offset]}});
            const int weight = std::max(maxCoverage - *pixelCoverage++, 0);
            const auto mix = [weight](int from, int to) { return from + (to - from) * weight / 255; };
            pixel = weight == 0 ? pixel | opaque
                                : qRgb(mix(qRed(pixel), qRed(color)), mix(qGreen(pixel), qGreen(color)),
                                       mix(qBlue(pixel), qBlue(color)));
        }
    }
}

} // namespace diorama
