#include "core/edit/timeline_edits.h"

#include "core/base/text.h"

#include <QSet>

#include <numeric>
#include <ranges>

namespace skinsmith {
namespace {

Steps runOf(int clip, qsizetype first, qsizetype count) {
    Steps steps{clip, QList<int>(count)};
    std::iota(steps.indices.begin(), steps.indices.end(), static_cast<int>(first));
    return steps;
}

bool hasTimingOfContract(const BakedProject& now, int clip) {
    const Clip& own = now.skin.clips[clip];
    const ClipSpec* spec = now.contract.atlas.clipNamed(own.id);
    return now.clipRules().hasFixedTiming && spec != nullptr && spec->durationsMs == own.durationsMs();
}

} // namespace

Steps everyStepOf(const Skin& skin, int clip) {
    return runOf(clip, 0, skin.clips[clip].stepCount());
}

void reorderSteps(Project& project, const BakedProject& now, int clip, const QList<int>& order) {
    const ProjectClip before = project.clips[clip];
    ProjectClip& own = project.clips[clip];
    if (!hasTimingOfContract(now, clip)) {
        std::ranges::transform(order, own.steps.begin(), [&](int old) { return before.steps[old]; });
        // The first frame is the poster only for want of a choice.
        if (before.poster != 0) {
            own.poster = static_cast<int>(order.indexOf(before.poster));
        }
        return;
    }
    QSet<int> different;
    for (const Step& step : before.steps) {
        different.insert(step.frame);
    }
    // Frames that stay in their cells keep any animation that lists those cells in step.
    const QMap<int, ProjectFrame> frames = project.frames;
    for (qsizetype step = 0; step < order.size(); ++step) {
        const int moved = before.steps[order[step]].frame;
        if (different.size() == order.size()) {
            project.frames[before.steps[step].frame] = frames[moved];
        } else {
            own.steps[step].frame = moved;
        }
    }
}

StepsEdit moveSteps(const BakedProject& now, const Steps& steps, int before) {
    QList<int> order = everyStepOf(now.skin, steps.clip).indices;
    order.removeIf([&](int step) { return steps.indices.contains(step); });
    const qsizetype at = std::ranges::lower_bound(order, before) - order.begin();
    StepsEdit edit{now.project, runOf(steps.clip, at, steps.indices.size())};
    reorderSteps(edit.project, now, steps.clip, order.first(at) + steps.indices + order.sliced(at));
    return edit;
}

Project reverseSteps(const BakedProject& now, const Steps& steps) {
    QList<int> order = everyStepOf(now.skin, steps.clip).indices;
    const QList<int> reversed = steps.indices.size() > 1 ? steps.indices : order;
    for (qsizetype index = 0; index < reversed.size(); ++index) {
        order[reversed[index]] = reversed[reversed.size() - 1 - index];
    }
    Project project = now.project;
    reorderSteps(project, now, steps.clip, order);
    return project;
}

StepsEdit insertSteps(const BakedProject& now, const Steps& steps, NewSteps kind) {
    const QList<int> sources = kind == NewSteps::Blank ? steps.indices.last(1) : steps.indices;
    const int at = steps.indices.last() + 1;
    Project project = now.project;
    ProjectClip& clip = project.clips[steps.clip];
    for (qsizetype index = 0; index < sources.size(); ++index) {
        Step step = clip.steps[sources[index]];
        if (kind == NewSteps::Blank) {
            step.frame = addBlankFrame(project, step.frame);
        } else if (kind == NewSteps::Copies) {
            step.frame = project.addFrame(project.copyOf(step.frame));
        }
        clip.steps.insert(at + index, step);
    }
    if (clip.poster >= at) {
        clip.poster += static_cast<int>(sources.size());
    }
    return {project, runOf(steps.clip, at, sources.size())};
}

Project unlinkSteps(const BakedProject& now, const Steps& steps) {
    Project project = now.project;
    for (const int index : steps.indices) {
        const int frame = project.clips[steps.clip].steps[index].frame;
        qsizetype uses = 0;
        for (const ProjectClip& each : std::as_const(project.clips)) {
            uses += std::ranges::count(each.steps, frame, &Step::frame);
        }
        if (uses > 1) {
            project.clips[steps.clip].steps[index].frame = project.addFrame(project.copyOf(frame));
        }
    }
    return project;
}

Result<Project> removeSteps(const BakedProject& now, const Steps& steps) {
    Project project = now.project;
    ProjectClip& clip = project.clips[steps.clip];
    if (steps.indices.size() == clip.steps.size() && clip.role != Clip::Role::Leftovers) {
        return Error{Tr::tr("A clip needs at least one frame. Remove the clip instead.")};
    }
    for (const int index : std::views::reverse(steps.indices)) {
        clip.steps.removeAt(index);
        if (clip.poster > index || clip.poster == clip.steps.size()) {
            --clip.poster;
        }
    }
    if (clip.steps.isEmpty()) {
        project.clips.removeAt(steps.clip);
    }
    project.removeUnused();
    return project;
}

Project setDuration(const BakedProject& now, const Steps& steps, double durationMs) {
    const auto [shortest, longest] = durationRangeOf(now);
    const Steps changed = now.clipRules().hasOneRate ? everyStepOf(now.skin, steps.clip) : steps;
    Project project = now.project;
    for (const int index : changed.indices) {
        project.clips[steps.clip].steps[index].durationMs = std::clamp(durationMs, shortest, longest);
    }
    return project;
}

std::pair<double, double> durationRangeOf(const BakedProject& now) {
    constexpr double minuteMs = 60'000;
    return {now.clipRules().shortestStepMs, minuteMs};
}

int addBlankFrame(Project& project, int like) {
    const ProjectFrame neighbour = project.frames.value(like);
    return project.addFrame({.placement = neighbour.placement, .size = neighbour.size});
}

} // namespace skinsmith
