#pragma once

#include "core/formats/flatland/grid_cutter.h"
#include "core/formats/flatland/sprite_sheet.h"
#include "core/model/outcome.h"

namespace skinsmith {

struct SheetRequest {
    /// The catalog's folder, which need not exist; or a game checkout; or the path of the sheet's YAML.
    QString output;
    /// Each of these is worked out when it is not set.
    QString id;
    std::optional<SpriteKind> kind;
    std::optional<int> cellSize;
    QStringList modes;
    bool force = false;
};

/// From a list that a user typed, with commas or spaces.
QStringList modeList(const QString& typed);

/// Where the request's YAML goes.
QString sheetPathFor(const SheetRequest& request);

enum class SheetPurpose { New, Split };

/// What is wrong with its id, kind or modes, before anything is written.
Status checkSheetRequest(const SheetRequest& request, SheetPurpose purpose);

/// Adds a sheet with a blank cell in each mode, and its entry.
Outcome addSheet(const SheetRequest& request);

/// Cuts a strip or a grid into cell PNGs, with its pixels unchanged. Each row is one of the request's modes;
/// with one mode, all rows are. The sheet is added if need be.
Outcome splitIntoSheet(const QString& imagePath, const SheetRequest& request);

/// The art stands on the bottom of the sheet's cells, or of the smallest that hold it.
Outcome addModesToSheet(QList<ModeArt> modes, const SheetRequest& request);

} // namespace skinsmith
