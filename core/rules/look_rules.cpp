#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/body_size.h"
#include "core/image/facing.h"
#include "core/image/parts.h"
#include "core/image/sketch.h"
#include "core/model/look.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QLineF>

namespace skinsmith {

namespace {

constexpr int halfTurn = lookPoseCount / 2;
/// Poses that differ by less may differ only in the eyes, whose order is too fine to be sure of.
constexpr double faintStep = 8;

/// The look poses, and how unlike each other they are.
class LookCircle {
public:
    LookCircle(const Skin& skin, int clip) : m_skin(skin), m_clip(clip) {
        for (int one = 0; one < lookPoseCount; ++one) {
            for (int other = 0; other < one; ++other) {
                m_distances[one][other] = m_distances[other][one] = sketchAt(one).distanceTo(sketchAt(other));
            }
        }
        std::iota(m_order.begin(), m_order.end(), 0);
        m_meanStep = lengthOf(m_order) / lookPoseCount;
    }

    Faults checkDirections() const {
        if (between(3, 13) + between(4, 12) + between(5, 11) <= 1.5 * m_meanStep) {
            return {faultAt(12, 4,
                            Tr::tr("It looks like the pose at %1, so the pet never looks to one side. Draw "
                                   "the left and the right each on its own."))};
        }
        if (shortestLength() < 0.72 * lengthOf(m_order)) {
            return {{.detail = Tr::tr("The poses are out of order. They run clockwise from straight up, each "
                                      "a little further round."),
                     .clip = m_clip,
                     .isLesserCase = m_meanStep < faintStep}};
        }
        if (faceAt(3) + faceAt(4) + faceAt(5) - faceAt(11) - faceAt(12) - faceAt(13) < -18) {
            return {faultAt(4, 12,
                            Tr::tr("It seems to look left, and the pose at %1 to look right. The circle runs "
                                   "clockwise, so 90° is your right."))};
        }
        Faults faults;
        const FrameRef neutral = neutralPoseOf(m_skin);
        const double same = 0.08 * m_meanStep;
        for (int step = 0; step < lookPoseCount; ++step) {
            if (sketchAt(step).distanceTo(m_skin.frameAt(neutral).measured<PoseSketch>()) <= same) {
                faults.append(
                    {.detail =
                         Tr::tr("This is the neutral pose. Turn the eyes or the head toward its direction."),
                     .clip = m_clip,
                     .frame = step,
                     .counterpart = besideFrame(neutral)});
            } else if (step >= halfTurn && between(step, step - halfTurn) <= same) {
                faults.append(
                    faultAt(step, step - halfTurn,
                            Tr::tr("It looks like the pose at %1, which is the opposite direction.")));
            }
        }
        return faults;
    }

    Faults checkSteps() const {
        const double usual = medianOf(m_order, [this](int step) { return between(step, step + 1); });
        Faults faults;
        for (int step = 0; step < lookPoseCount; ++step) {
            const int next = (step + 1) % lookPoseCount;
            const double size = sizeByArea(at(step), at(next));
            const double height =
                1.0 * at(step).metrics().solid.bounds.height() / at(next).metrics().solid.bounds.height();
            const double ratio =
                between(step, next) / std::max({between(step - 1, step), between(next, next + 1), 1.0});
            // A body that turns aside is narrower, but no shorter.
            if (std::max(size, 1 / size) > std::sqrt(1.15) && std::log(height) / std::log(size) > 0.6) {
                faults.append(faultAt(step, next,
                                      size > 1 ? Tr::tr("The body is %2% larger than in the next pose, at "
                                                        "%1. Keep one size round the circle.")
                                               : Tr::tr("The body is %2% smaller than in the next pose, at "
                                                        "%1. Keep one size round the circle."),
                                      qRound(100 * std::abs(size - 1))));
                faults.last().counterpart->isGhost = true;
            } else if (shiftAt(step) > 8 &&
                       shiftAt(step) > 1.45 * std::max(shiftAt(step - 1), shiftAt(next))) {
                faults.append(faultAt(
                    step, next, Tr::tr("The body jumps %2 px to the next pose, at %1. Keep it in one place."),
                    qRound(shiftAt(step))));
                faults.last().counterpart->isGhost = true;
            } else if (ratio > 1.45 && between(step, next) > 2.2 * usual) {
                faults.append(faultAt(
                    step, next,
                    Tr::tr("The step to the next pose, at %1, is %2% of the steps beside it. Even them out."),
                    qRound(100 * ratio)));
                faults.last().isLesserCase = true;
            }
        }
        return faults;
    }

private:
    using Order = std::array<int, lookPoseCount>;

    static int wrapped(int step) { return (step + lookPoseCount) % lookPoseCount; }
    const Frame& at(int step) const { return m_skin.frameAt({m_clip, wrapped(step)}); }
    const Sketch& sketchAt(int step) const { return at(step).measured<PoseSketch>(); }
    double faceAt(int step) const { return at(step).measured<Facing>().face; }
    double between(int one, int other) const { return m_distances[wrapped(one)][wrapped(other)]; }
    double shiftAt(int step) const {
        return QLineF(at(step).measured<Parts>().bodyCentre, at(step + 1).measured<Parts>().bodyCentre)
            .length();
    }

    double lengthOf(const Order& order) const {
        double length = 0;
        for (int step = 0; step < lookPoseCount; ++step) {
            length += between(order[step], order[wrapped(step + 1)]);
        }
        return length;
    }

    /// Of the smoothest circle that turning stretches of this one round can give.
    double shortestLength() const {
        Order order = m_order;
        for (bool hasImproved = true; std::exchange(hasImproved, false);) {
            for (int first = 1; first < lookPoseCount; ++first) {
                for (int last = first + 1; last < lookPoseCount; ++last) {
                    const int before = order[first - 1];
                    const int after = order[wrapped(last + 1)];
                    if (between(before, order[last]) + between(order[first], after) + 1e-6 <
                        between(before, order[first]) + between(order[last], after)) {
                        std::reverse(order.begin() + first, order.begin() + last + 1);
                        hasImproved = true;
                    }
                }
            }
        }
        return lengthOf(order);
    }

    /// `pattern` takes the other pose's direction, and then the `values`.
    template <typename... Values>
    Fault faultAt(int step, int other, const QString& pattern, const Values&... values) const {
        return {.detail = formatText(pattern, m_skin.clips[m_clip].stepNames[other], values...),
                .clip = m_clip,
                .frame = step,
                .counterpart = besideFrame({m_clip, other})};
    }

    const Skin& m_skin;
    int m_clip;
    std::array<std::array<double, lookPoseCount>, lookPoseCount> m_distances{};
    Order m_order{};
    double m_meanStep = 0;
};

template <Faults (LookCircle::*Check)() const>
Faults checkLook(const ComparableClips& compared) {
    const std::optional<int> clip = lookClipOf(compared.skin);
    const auto isSolid = [&](FrameRef step) { return compared.skin.frameAt(step).metrics().solid.count > 0; };
    if (clip && compared.clips.contains(*clip) && std::ranges::all_of(compared.stepsOf(*clip), isSolid)) {
        return (LookCircle(compared.skin, *clip).*Check)();
    }
    return Faults();
}

} // namespace

const Rule rule::lookDirection =
    registerRule({.order = 484,
                  .id = "look.direction",
                  .title = QT_TRANSLATE_NOOP("Rule", "Looks the wrong way"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The look poses are out of order, opposite directions look alike, or one is "
                              "the neutral pose. Less severe: they seem out of order, but hardly differ."),
                  .lesserCase = Severity::Note},
                 {.clips = checkLook<&LookCircle::checkDirections>});

const Rule rule::lookContinuity =
    registerRule({.order = 486,
                  .id = "look.continuity",
                  .title = QT_TRANSLATE_NOOP("Rule", "Look poses jump"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "The size or the place jumps between two neighbouring "
                                                       "look directions. Less severe: only the pose does."),
                  .lesserCase = Severity::Note},
                 {.clips = checkLook<&LookCircle::checkSteps>});

} // namespace skinsmith
