#include "core/formats/flatland/grid_cutter.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/flatland/sprite_sheet.h"
#include "core/image/frame.h"
#include "core/image/pixels.h"

namespace skinsmith {

Status checkCellSize(int size) {
    const SpriteRules& rules = *builtInContract(BuiltInContract::Flatland).sprites;
    if (rules.cellSizes.contains(size)) {
        return Status(Done{});
    }
    return Error{formatText(Tr::tr("Cells of %1 px are not a size that the game takes. Choose one of %2."),
                            size, rules.sizesText())};
}

int likelyCellSize(QSize image, qsizetype modes, std::optional<int> usual) {
    const int byRows = std::min(image.width(), image.height() / static_cast<int>(modes));
    const bool fitsUsual =
        usual && checkCellSize(*usual) && image.width() % *usual == 0 && image.height() % *usual == 0;
    if (checkCellSize(byRows) && (modes > 1 || !fitsUsual)) {
        return byRows;
    }
    return fitsUsual ? *usual : SpriteSheet::defaultCellSize;
}

Result<QList<ModeArt>> cutIntoModes(const QImage& image, int side, const QStringList& ids) {
    const int rows = image.height() / side;
    if (image.width() % side != 0 || image.height() % side != 0) {
        return Error{formatText(Tr::tr("The image is %1, which does not divide into cells of %2 px."),
                                image.size(), side)};
    }
    if (ids.size() != 1 && ids.size() != rows) {
        return Error{formatText(
            Tr::tr("It has %n row(s) of %1 px. Name a mode for each, or one for all.", nullptr, rows), side)};
    }
    QList<ModeArt> modes;
    for (int row = 0; row < rows; ++row) {
        if (row < ids.size()) {
            modes.append({ids[row]});
        }
        for (int x = 0; x < image.width(); x += side) {
            modes.last().cells.append(sharedCrop(image, {x, row * side, side, side}));
        }
    }
    for (ModeArt& mode : modes) {
        while (mode.cells.size() > 1 && Frame(mode.cells.last()).metrics().visible.count == 0) {
            mode.cells.removeLast();
        }
    }
    return modes;
}

} // namespace skinsmith
