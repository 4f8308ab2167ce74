#pragma once

#include "core/edit/document.h"

namespace skinsmith {

/// Changes to a clip's steps. Each is one undo step, or an error that says why not.

/// Some of one clip's steps, in order.
struct Steps {
    int clip = 0;
    QList<int> indices;

    bool operator==(const Steps&) const = default;
};

Steps everyStepOf(const Skin& skin, int clip);

/// To stand before the step that is now at `before`. Gives where they are then.
Result<Steps> moveSteps(Document& document, const Steps& steps, int before);
Status reverseSteps(Document& document, const Steps& steps);

enum class NewSteps { Blank, Copies, Linked };

/// After the last of them. Gives the new ones.
Result<Steps> insertSteps(Document& document, const Steps& steps, NewSteps kind);
/// Gives each a frame of its own.
Status unlinkSteps(Document& document, const Steps& steps);
Status removeSteps(Document& document, const Steps& steps);

/// Where a clip has one rate, this is all of its steps' duration.
Status setDuration(Document& document, const Steps& steps, double durationMs);

/// The durations that the format can hold.
std::pair<double, double> durationRangeOf(const Inspection& inspection);

} // namespace skinsmith
