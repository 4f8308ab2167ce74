#include "core/formats/atlas/sheet_fit.h"

#include "core/image/pixels.h"

#include <cmath>

namespace skinsmith {
namespace {

qint64 solidPixelsInRow(const QImage& sheet, int y) {
    return std::ranges::count_if(rowOf(sheet, y), [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha; });
}

/// In a grid of poses the lines between rows are much emptier than the lines through them.
bool hasGutters(const QImage& sheet, int rows) {
    qint64 between = 0;
    qint64 through = 0;
    for (int row = 0; row < rows; ++row) {
        between += solidPixelsInRow(sheet, sheet.height() * row / rows);
        through += solidPixelsInRow(sheet, sheet.height() * ((3 * row) + 2) / (3 * rows));
    }
    return between * 4 < through;
}

bool looksScaled(const QImage& sheet, const AtlasLayout& layout, int rows) {
    constexpr double proportionTolerance = 0.01;
    constexpr int smallestCell = 8;
    const double across = static_cast<double>(sheet.width()) / (layout.cell.width() * layout.columns);
    const double down = static_cast<double>(sheet.height()) / (layout.cell.height() * rows);
    return std::abs((across / down) - 1) < proportionTolerance &&
           sheet.width() >= smallestCell * layout.columns && sheet.height() >= smallestCell * rows &&
           (hasGutters(sheet, rows) || !hasTransparency(sheet));
}

int bandsOfArt(const QImage& sheet) {
    int bands = 0;
    bool inBand = false;
    for (int y = 0; y < sheet.height(); ++y) {
        const bool hasArt = solidPixelsInRow(sheet, y) > 0;
        bands += hasArt && !inBand ? 1 : 0;
        inBand = hasArt;
    }
    return bands;
}

/// Rows of art that would fit in an atlas, on a canvas that is larger than one or nearly its size.
bool looksPadded(const QImage& sheet, const AtlasLayout& layout) {
    const QSize atlas = layout.size();
    if (sheet.width() < atlas.width() - layout.cell.width() ||
        sheet.height() < atlas.height() - layout.cell.height()) {
        return false;
    }
    const QSize art = Frame(sheet).metrics().solid.bounds.size();
    return art.width() <= atlas.width() && art.height() <= layout.extendedSize().height() &&
           bandsOfArt(sheet) * 2 > layout.rowCount();
}

} // namespace

SheetMatch matchSheet(const QImage& sheet, const AtlasLayout& layout) {
    if (sheet.size() == layout.size()) {
        return {SheetFit::Exact, layout.rowCount()};
    }
    if (sheet.size() == layout.extendedSize()) {
        return {SheetFit::Extended, layout.extendedRowCount()};
    }
    // One side that is right means that the other was padded or cropped, not that both were scaled.
    const bool keepsASide =
        sheet.width() == layout.size().width() || sheet.height() == layout.size().height();
    for (const int rows : {layout.rowCount(), layout.extendedRowCount()}) {
        if (!keepsASide && looksScaled(sheet, layout, rows)) {
            return {SheetFit::Scaled, rows};
        }
    }
    return {looksPadded(sheet, layout) ? SheetFit::Padded : SheetFit::Unrelated};
}

} // namespace skinsmith
