#include "core/edit/timeline_edits.h"

#include "core/base/text.h"
#include "core/edit/rearrange.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"

#include <numeric>
#include <ranges>

namespace skinsmith {

namespace {

/// `order` has the old index of each step. Where the format fixes the steps, their pixels move instead.
Status reorder(Document& document, int index, const QList<int>& order, const QString& text) {
    const Skin& skin = document.skin();
    const Clip before = skin.clips[index];
    const bool listsFrames = formatOf(skin).has(Capability::Catalog) ||
                             (before.role == Clip::Role::Animation &&
                              !whyFixed(document.inspection(), index, Ability::FrameCount));
    if (listsFrames) {
        return rearrange(document, index, Ability::FrameCount, text, [&](Arrangement& /*all*/, Clip& clip) {
            std::ranges::transform(order, clip.steps.begin(), [&](int old) { return before.steps[old]; });
            clip.poster = static_cast<int>(order.indexOf(before.poster));
        });
    }
    // A cell that is played twice, or by a clip that only lists it, would take other steps with it.
    if (before.isDeclared) {
        return Error{*whyFixed(document.inspection(), index, Ability::FrameCount)};
    }
    FrameChanges frames;
    for (int step = 0; step < order.size(); ++step) {
        frames.insert(before.steps[step].frame, skin.frameAt({index, order[step]}).pixels());
    }
    return document.changePixels(text, frames);
}

QList<int> allStepsOf(const Clip& clip) {
    QList<int> indices(clip.stepCount());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Steps runOf(int clip, qsizetype first, qsizetype count) {
    Steps steps{clip, QList<int>(count)};
    std::iota(steps.indices.begin(), steps.indices.end(), static_cast<int>(first));
    return steps;
}

} // namespace

Steps everyStepOf(const Skin& skin, int clip) {
    return {clip, allStepsOf(skin.clips[clip])};
}

Result<Steps> moveSteps(Document& document, const Steps& steps, int before) {
    QList<int> order = allStepsOf(document.skin().clips[steps.clip]);
    order.removeIf([&](int step) { return steps.indices.contains(step); });
    const qsizetype at = std::ranges::lower_bound(order, before) - order.begin();
    const Status moved = reorder(document, steps.clip, order.first(at) + steps.indices + order.sliced(at),
                                 Tr::tr("Move frames"));
    return moved ? Result<Steps>(runOf(steps.clip, at, steps.indices.size())) : moved.error();
}

Status reverseSteps(Document& document, const Steps& steps) {
    QList<int> order = allStepsOf(document.skin().clips[steps.clip]);
    const QList<int> reversed = steps.indices.size() > 1 ? steps.indices : order;
    for (qsizetype index = 0; index < reversed.size(); ++index) {
        order[reversed[index]] = reversed[reversed.size() - 1 - index];
    }
    return reorder(document, steps.clip, order, Tr::tr("Reverse frames"));
}

Result<Steps> insertSteps(Document& document, const Steps& steps, NewSteps kind) {
    const QList<int> sources = kind == NewSteps::Blank ? steps.indices.last(1) : steps.indices;
    const int at = steps.indices.last() + 1;
    const QString text = kind == NewSteps::Linked ? Tr::tr("Link frames") : Tr::tr("Add frames");
    const Status inserted =
        rearrange(document, steps.clip, kind == NewSteps::Linked ? Ability::Links : Ability::FrameCount, text,
                  [&](Arrangement& all, Clip& clip) {
                      for (qsizetype index = 0; index < sources.size(); ++index) {
                          Step step = clip.steps[sources[index]];
                          if (kind != NewSteps::Linked) {
                              step.frame =
                                  kind == NewSteps::Blank
                                      ? all.addFrame(Frame(blankImage(all.frames[step.frame].size())))
                                      : all.addCopyOf(step.frame);
                          }
                          clip.steps.insert(at + index, step);
                      }
                      clip.poster += clip.poster >= at ? static_cast<int>(sources.size()) : 0;
                  });
    return inserted ? Result<Steps>(runOf(steps.clip, at, sources.size())) : inserted.error();
}

Status unlinkSteps(Document& document, const Steps& steps) {
    return rearrange(document, steps.clip, Ability::Links, Tr::tr("Unlink frames"),
                     [&](Arrangement& all, Clip& clip) {
                         for (const int index : steps.indices) {
                             const int frame = clip.steps[index].frame;
                             qsizetype uses = 0;
                             for (const Clip& each : std::as_const(all.clips)) {
                                 uses += std::ranges::count(each.steps, frame, &Step::frame);
                             }
                             clip.steps[index].frame = uses > 1 ? all.addCopyOf(frame) : frame;
                         }
                     });
}

Status removeSteps(Document& document, const Steps& steps) {
    if (const Clip& clip = document.skin().clips[steps.clip];
        steps.indices.size() == clip.stepCount() && clip.role != Clip::Role::Leftovers) {
        return Error{whyFixed(document.inspection(), steps.clip, Ability::FrameCount)
                         .value_or(Tr::tr("A clip needs at least one frame. Remove the clip instead."))};
    }
    return rearrange(document, steps.clip, Ability::FrameCount, Tr::tr("Delete frames"),
                     [&](Arrangement& /*all*/, Clip& clip) {
                         for (const int index : std::views::reverse(steps.indices)) {
                             clip.steps.removeAt(index);
                             clip.poster -= clip.poster > index ? 1 : 0;
                         }
                     });
}

Status setDuration(Document& document, const Steps& steps, double durationMs) {
    const auto [shortest, longest] = durationRangeOf(document.inspection());
    const double duration = std::clamp(durationMs, shortest, longest);
    const bool hasOneRate = whyFixed(document.inspection(), steps.clip, Ability::FrameDurations).has_value();
    return rearrange(document, steps.clip, Ability::FrameRate, Tr::tr("Change the timing"),
                     [&](Arrangement& /*all*/, Clip& clip) {
                         for (const int index : hasOneRate ? allStepsOf(clip) : steps.indices) {
                             clip.steps[index].durationMs = duration;
                         }
                     });
}

std::pair<double, double> durationRangeOf(const Inspection& inspection) {
    constexpr double minuteMs = 60'000;
    return {formatOf(inspection.skin).clipRules(inspection).shortestStepMs, minuteMs};
}

} // namespace skinsmith
