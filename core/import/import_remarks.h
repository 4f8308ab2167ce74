#pragma once

#include "core/import/extraction.h"

namespace skinsmith {

/// What an import says of its clips.

/// Lines of the form "clip: text" that have the same text become one, such as "idle, waving: text".
QStringList withClipsTogether(const QStringList& lines, const QStringList& clips);

/// Their frame counts and their grounds, in one line.
QString countsRemark(const QList<Extracted>& clips, const QList<PoseSet>& poseSets);

/// What was done to it that may not be wanted.
QStringList cleaningRemarksOn(const Extracted& clip);

/// For a character that came out far smaller than its art, with the likely cause.
std::optional<QString> smallnessRemark(const QList<PoseSet>& poseSets, const Fitting& fitting,
                                       const Contract& contract);

} // namespace skinsmith
