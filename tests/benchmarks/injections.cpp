#include "tests/benchmarks/injections.h"

#include "core/base/text.h"
#include "core/model/look.h"
#include "core/rules/inspect.h"
#include "tests/support/spoilers.h"

#include <QTransform>

namespace skinsmith::test {
namespace {

const QList<int> standingClips{Idle, Waving, Failed, Waiting, Work, Review};
const QList<int> quietClips{Idle, Waiting, Work, Review};

/// Grown where the cell has room for that, otherwise shrunk.
QImage popped(const Site& site, int percent) {
    const double factor = 1 + (percent / 100.0);
    const bool hasRoom = std::ranges::all_of(site.skin.clips[site.frame.clip].steps, [&](const Step& step) {
        const QRect body = site.skin.frames[step.frame].metrics().solid.bounds;
        return factor * body.height() < body.bottom() && factor * body.width() < site.pixels.width();
    });
    return moved(site.pixels, QSizeF(1, 1) * (hasRoom && site.sign > 0 ? factor : 1 / factor));
}

QList<Injection> motionInjections() {
    QList<Injection> all;
    for (const int aside : {0, 4}) {
        const QString strength = aside == 0 ? "exact" : "4 px aside, 4% smaller";
        const auto copy = [=](const QImage& frame) {
            return moved(frame, QSizeF(1, 1) * (1 - (aside / 100.0)), QPointF(aside, 0));
        };
        const auto add = [&](Rule rule, const QList<int>& clips,
                             const std::function<QImage(const Site&)>& source) {
            all.append({rule, strength, clips, Extent::WholeClip,
                        [=](const Site& site) { return copy(source(site)); }});
        };
        add(rule::motionMirrored, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, site.frame.index).mirrored(true, false); });
        add(rule::motionReversed, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, 7 - site.frame.index).mirrored(true, false); });
        add(rule::motionSameFacing, {RunLeft},
            [](const Site& site) { return site.cell(RunRight, site.frame.index); });
        add(rule::motionDuplicateClip, {Work, Review},
            [](const Site& site) { return site.cell(site.frame.clip - 1, site.frame.index); });
        add(rule::motionHoldPose, {Waving, Failed},
            [](const Site& site) { return site.frame.index > 2 ? site.cell(Idle, 0) : site.pixels; });
    }
    all.append({rule::motionSameFacing, "drawn apart", {RunLeft}, Extent::WholeClip, [](const Site& site) {
                    return site.pixels.mirrored(true, false);
                }});
    for (const int lift : {0, 1}) {
        all.append({rule::motionNoLift,
                    formatText("%1 px", lift),
                    {Jumping},
                    Extent::WholeClip,
                    [=](const Site& site) {
                        const int feet = Frame(site.pixels).metrics().feet.bottom();
                        return moved(site.pixels, {1, 1},
                                     QPointF(0, 200 - feet - (site.frame.index == 2 ? lift : 0)));
                    }});
    }
    for (const int percent : {10, 15, 25}) {
        const auto pop = [=](const Site& site) { return popped(site, percent); };
        all.append(
            {rule::motionScalePop, formatText("a frame by %1%", percent), everyClip, Extent::OneFrame, pop});
        all.append(
            {rule::motionScalePop, formatText("a clip by %1%", percent), everyClip, Extent::WholeClip, pop});
    }
    for (const int pixels : {6, 10, 14}) {
        all.append({rule::motionJitter, formatText("%1 px up", pixels), standingClips, Extent::OneFrame,
                    [=](const Site& site) { return moved(site.pixels, {1, 1}, QPointF(0, -pixels)); }});
        all.append({rule::motionJitter, formatText("%1 px aside", pixels + 4), standingClips,
                    Extent::OneFrame, [=](const Site& site) {
                        return moved(site.pixels, {1, 1}, QPointF(site.sign * (pixels + 4), 0));
                    }});
    }
    for (const int pixels : {2, 4, 6}) {
        all.append({rule::motionLoopSeam, formatText("drifting %1 px a frame", pixels), quietClips,
                    Extent::WholeClip, [=](const Site& site) {
                        return moved(site.pixels, {1, 1},
                                     QPointF(site.sign * pixels * (site.frame.index - 3), 0));
                    }});
    }
    return all;
}

QList<Injection> meaningInjections() {
    using enum Extent;
    const auto look = [](Rule rule, const QString& strength, const std::function<int(int)>& source) {
        return Injection{rule, strength, {Look}, WholeClip, [=](const Site& site) {
                             return site.cell(Look, source(site.frame.index));
                         }};
    };
    QList<Injection> all{
        {rule::motionWrongFacing,
         "runs exchanged",
         {RunRight},
         BothRuns,
         [](const Site& site) { return site.cell(RunRight + RunLeft - site.frame.clip, site.frame.index); }},
        {rule::motionWrongFacing, "a standing clip flipped", standingClips.mid(1), WholeClip,
         [](const Site& site) { return site.pixels.mirrored(true, false); }},
        {rule::motionNoGait,
         "one pose, bobbing",
         {RunRight, RunLeft},
         WholeClip,
         [](const Site& site) {
             return moved(site.cell(site.frame.clip, 0), {1, 1}, QPointF(0, -1.5 * (site.frame.index % 3)));
         }},
        {rule::motionFootRunning,
         "the run, 4% smaller",
         {Work},
         WholeClip,
         [](const Site& site) {
             return moved(site.cell(site.sign > 0 ? RunRight : RunLeft, site.frame.index * 4 / 3),
                          {0.96, 0.96});
         }},
        look(rule::lookDirection, "shuffled", [](int step) { return (step * step * 2) + (7 * step); }),
        look(rule::lookDirection, "one side twice", [](int step) { return std::min(step, 16 - step); }),
        look(rule::lookDirection, "anticlockwise", [](int step) { return 16 - step; }),
        {rule::lookDirection,
         "one is neutral",
         {Look},
         OneFrame,
         [](const Site& site) { return site.skin.frameAt(neutralPoseOf(site.skin)).pixels(); }},
        {rule::lookContinuity,
         "a row 12% smaller",
         {Look},
         WholeClip,
         [](const Site& site) {
             return site.frame.index < 8 ? moved(site.pixels, {0.88, 0.88}) : site.pixels;
         }},
        {rule::lookContinuity, "a row 14 px aside", {Look}, WholeClip, [](const Site& site) {
             return site.frame.index < 8 ? moved(site.pixels, {1, 1}, QPointF(14 * site.sign, 0))
                                         : site.pixels;
         }}};
    for (const int reach : {4, 10}) {
        all.append({rule::cleanGlow, formatText("%1 px", reach), everyClip, OneFrame,
                    [=](const Site& site) { return withGlow(site.pixels, reach, 0x64ffd040); }});
    }
    for (const int percent : {12, 25}) {
        all.append({rule::cleanSliced, formatText("%1% of the width", percent), everyClip, OneFrame,
                    [=](const Site& site) { return slicedOff(site.pixels, site.sign * percent / 100.0); }});
    }
    return all;
}

QList<Injection> pixelInjections() {
    QList<Injection> all;
    const auto add = [&](Rule rule, const QString& strength, const std::function<QImage(const Site&)>& spoil,
                         Extent extent = Extent::OneFrame) {
        all.append({rule, strength, everyClip, extent, spoil});
    };
    for (const int percent : {10, 20, 30}) {
        const double gain = percent / 100.0;
        add(rule::identityPalette, formatText("a frame %1% darker", percent),
            [=](const Site& site) { return withGain(site.pixels, 1 - gain, 1 - gain, 1 - gain); });
        add(
            rule::identityPalette, formatText("a clip %1% less green", percent),
            [=](const Site& site) { return withGain(site.pixels, 1, 1 - gain, 1); }, Extent::WholeClip);
        add(
            rule::identityPalette, formatText("a clip's hue by %1°", 2 * percent),
            [=](const Site& site) { return withHueTurned(site.pixels, site.sign * 2 * percent); },
            Extent::WholeClip);
    }
    for (const int percent : {50, 75, 100}) {
        add(rule::cleanFringe, formatText("%1% magenta or green", percent), [=](const Site& site) {
            return withFringe(site.pixels, site.sign > 0 ? 0xff00ff : 0x00ff00, percent / 100.0);
        });
    }
    add(rule::cleanFringe, "100% white",
        [](const Site& site) { return withFringe(site.pixels, 0xffffff, 1); });
    for (const int side : {2, 4, 10}) {
        add(rule::cleanDetached, formatText("%1×%1 px", side),
            [=](const Site& site) { return withSpeck(site.pixels, side, {96 + (site.sign * 50), 50}); });
    }
    for (const int percent : {15, 40, 70, 100}) {
        add(rule::cleanShadow, formatText("%1% opaque", percent), [=](const Site& site) {
            return withShadow(site.pixels, qRgba(70, 66, 80, 255 * percent / 100));
        });
    }
    const auto badge = [](QSizeF scale) {
        return [=](const Site& site) {
            return withPatch(site.pixels, sampleBadge(), chestOf(site.pixels), scale, 4 * site.sign);
        };
    };
    add(rule::identityBadge, "missing", [](const Site& site) { return site.pixels.copy(); });
    add(rule::identityBadge, "flipped", badge({-1, 1}));
    add(rule::identityBadge, "75%", badge({0.75, 0.75}));
    add(rule::identityBadge, "130%", badge({1.3, 1.3}));
    return all;
}

} // namespace

QList<Injection> allInjections() {
    return motionInjections() + pixelInjections() + meaningInjections();
}

QImage sampleBadge() {
    static const QImage badge = openSkin(":/samples/thunder-smith")
                                    ->skin.frameAt({Idle, 0})
                                    .pixels()
                                    .copy(92, 134, 21, 26)
                                    .rgbSwapped()
                                    .transformed(QTransform().rotate(90));
    return badge;
}

QPointF chestOf(const QImage& frame) {
    return Frame(frame).metrics().solid.bounds.center() + QPoint(0, 10);
}

} // namespace skinsmith::test
