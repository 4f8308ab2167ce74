#pragma once

#include "core/import/raw_art.h"

/// Telling from its pictures which way a source faces.
namespace skinsmith {

/// If the rows are one character seen from its four sides, as in RPG Maker and LPC, gives each its view and a
/// name that says so.
void nameFourViews(QList<RawClip>& rows, const QString& sheet);
/// The rows of such a sheet. Empty for any other picture.
QList<RawClip> fourViewsOf(const RawClip& sheet);
/// The same for the walk of an LPC sheet that has every action in one picture.
QList<RawClip> walkOfWholeLpcSheet(RawClip sheet);

/// Marks each walk or run whose name has no side, and which plainly faces left.
void seeWhichWayRunsGo(RawArt& art);

} // namespace skinsmith
