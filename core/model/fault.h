#pragma once

#include "core/base/read_failure.h"
#include "core/contracts/rule.h"
#include "core/image/pixel_query.h"

namespace skinsmith {

/// What any format's reader may report.
namespace rule {
extern const Rule fileUnreadable;
extern const Rule fileLimit;
extern const Rule manifestSyntax;
extern const Rule manifestBom;
extern const Rule manifestField;
extern const Rule manifestPath;
extern const Rule catalogEntry;
extern const Rule catalogUnlisted;
} // namespace rule

/// The frames that a fault compares its own with.
struct Counterpart {
    int clip = 0;
    /// One for each step of the fault's clip, or one for them all.
    QList<int> steps;
    /// Whether the fault lies in where or how large the body is, so that the other's outline shows it.
    bool isGhost = false;

    int stepFor(int own) const { return steps.value(own, steps.last()); }
};

/// Something that a reader or a rule observed. Only a contract says how much it matters.
struct Fault {
    Rule rule;
    /// What is wrong, by how much, and what to do.
    QString detail;
    /// Relative to the skin's folder.
    QString file;
    int line = 0;
    /// An index into the skin's clips.
    std::optional<int> clip;
    /// A step of that clip, or the column of one of its spare cells.
    std::optional<int> frame;
    QRect rect;
    std::optional<int> count;
    std::optional<PixelQuery> pixels;
    bool isLesserCase = false;

    /// The id of the Flatland3 sheet that it concerns.
    QString sheet;
    /// For a cell's PNG: the sheet's file and the line that names it.
    QString listedIn;
    int listedAt = 0;

    std::optional<Counterpart> counterpart;
    /// How many times the size that it should be the body is.
    std::optional<double> scale;
    /// What would mend it, if moving the frame would; for a fault of a clip, or of the lowest frame of a run
    /// or a jump, moving the clip.
    std::optional<QPoint> move;
    /// About how far the eye sees something out of place, in the cell's pixels.
    std::optional<double> prominence;
};

using Faults = QList<Fault>;

inline Fault faultOf(const ReadFailure& failure, const QString& file) {
    Fault fault{.detail = failure.cause, .file = file, .line = failure.line};
    switch (failure.kind) {
    case ReadFailure::Kind::Unreadable: fault.rule = rule::fileUnreadable; break;
    case ReadFailure::Kind::TooLarge: fault.rule = rule::fileLimit; break;
    case ReadFailure::Kind::Syntax: fault.rule = rule::manifestSyntax; break;
    }
    return fault;
}

} // namespace skinsmith
