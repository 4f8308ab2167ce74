#pragma once

#include "core/bake/baked_project.h"

namespace skinsmith {

/// Changes to a clip's steps. Each gives the project as it would then be.

/// Some of one clip's steps, in order.
struct Steps {
    int clip = 0;
    QList<int> indices;

    bool operator==(const Steps&) const = default;
};

struct StepsEdit {
    Project project;
    /// Those that were moved or added, where they are now.
    Steps steps;
};

Steps everyStepOf(const Skin& skin, int clip);

/// `order` has the old index of each step. Where the contract fixes the timing, only the pictures move.
void reorderSteps(Project& project, const BakedProject& now, int clip, const QList<int>& order);
/// To stand before the step that is now at `before`.
StepsEdit moveSteps(const BakedProject& now, const Steps& steps, int before);
Project reverseSteps(const BakedProject& now, const Steps& steps);

enum class NewSteps { Blank, Copies, Linked };

/// After the last of them.
StepsEdit insertSteps(const BakedProject& now, const Steps& steps, NewSteps kind);
/// Gives each a frame of its own.
Project unlinkSteps(const BakedProject& now, const Steps& steps);
Result<Project> removeSteps(const BakedProject& now, const Steps& steps);

/// Where a clip has one rate, this is all of its steps' duration.
Project setDuration(const BakedProject& now, const Steps& steps, double durationMs);

/// The durations that the format can hold.
std::pair<double, double> durationRangeOf(const BakedProject& now);

/// An empty frame at the resolution of that one.
int addBlankFrame(Project& project, int like);

} // namespace skinsmith
