#include "core/repair/alignment.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/repair/pose_adjusting.h"
#include "core/rules/named_rules.h"

namespace skinsmith {
namespace {

/// Of the body's height: what a jump rises by where there is room.
constexpr double usualArcShare = 0.16;

struct AlignmentStep {
    FramePlacements placements;
    QStringList done;
};

/// The steps that could be taken from one state of a skin.
class AlignmentPlanner {
public:
    AlignmentPlanner(const BakedProject& baked, Findings chosen, const AlignmentRequest& request)
        : m_baked(baked), m_chosen(std::move(chosen)), m_request(request), m_poses(baked) {}

    /// Does what each finding asks.
    std::optional<AlignmentStep> followAdvice(bool fits) const {
        SkinPoses poses = m_poses;
        evenOutSizes(poses);
        AlignmentStep step;
        double largestScale = 1;
        for (qsizetype index = 0; index < poses.sets.size(); ++index) {
            Findings own = m_chosen;
            own.removeIf([&](const Finding& finding) { return finding.clip != poses.clips[index]; });
            for (const Finding& finding : std::as_const(own)) {
                const bool needsFit = finding.rule == rule::geometryHeight ||
                                      finding.rule == rule::geometryCellEdge ||
                                      (finding.rule == rule::geometrySafeBounds && !finding.move);
                if (needsFit && !fits) {
                    return std::nullopt;
                }
                // A pixel more, since the height is rounded.
                if (finding.rule == rule::geometryHeight) {
                    largestScale = std::max(1.0, 1.007 / *finding.scale);
                }
            }
            followAdviceIn(poses.sets[index], own, fits);
        }
        const std::optional<FramePlacements> placements =
            fits ? fitted(poses, largestScale, step.done) : poses.asAdjusted();
        step.placements = placements.value_or(FramePlacements());
        return placements ? std::optional(step) : std::nullopt;
    }

    std::optional<AlignmentStep> solveJointly() const {
        SkinPoses poses = m_poses;
        AlignmentStep step;
        QList<bool> areCentred;
        for (const PoseSet& set : m_poses.sets) {
            areCentred.append(areCentredInCells(set, cell()));
        }
        evenOutSizes(poses);
        for (qsizetype index = 0; index < poses.sets.size(); ++index) {
            if (poses.sets[index].spec) {
                step.done += placeJointly(poses.sets[index], index, areCentred[index]);
            }
        }
        const std::optional<FramePlacements> placements =
            m_request.mayFit ? fitted(poses, 1, step.done) : poses.asAdjusted();
        step.placements = placements.value_or(FramePlacements());
        return placements ? std::optional(step) : std::nullopt;
    }

private:
    QSize cell() const { return m_baked.contract.atlas.cell; }

    bool has(qsizetype set, const QList<Rule>& rules) const {
        return std::ranges::any_of(m_chosen, [&](const Finding& finding) {
            return finding.clip == m_poses.clips[set] && rules.contains(finding.rule);
        });
    }

    /// Gives what is to be said about that.
    QStringList placeJointly(PoseSet& set, qsizetype index, bool isCentred) const {
        const bool plants = m_request.jointly.contains(rule::motionJitter);
        if (set.spec->grounding == Grounding::EveryFrame) {
            // Look poses are sized together, so that does not move them apart.
            const bool wasResized = set.spec->frameNames.isEmpty() && has(index, {rule::motionScalePop});
            if (plants && (isCentred || wasResized ||
                           has(index, {rule::motionJitter, rule::geometryBaseline, rule::geometryAnchor}))) {
                plantFeet(set);
            }
            return {};
        }
        const bool lifts = set.spec->lands && m_request.jointly.contains(rule::motionNoLift) &&
                           (isCentred || has(index, {rule::motionNoLift}));
        if (isCentred && (set.spec->lands ? lifts : plants)) {
            steadyRun(set);
        }
        if (!lifts) {
            return {};
        }
        addArc(set, usualArcOf(set));
        return {formatText(Tr::tr("%1: gave the jump an arc."), set.name)};
    }

    /// Two rules may ask for the same move, which is made once.
    static void take(QPoint& move, QPoint asked) {
        move = {asked.x() != 0 ? asked.x() : move.x(), asked.y() != 0 ? asked.y() : move.y()};
    }

    static double usualArcOf(const PoseSet& set) {
        // Enough to stay a jump after the skin has been scaled to fit.
        return std::max(2.0 * shortestArc, usualArcShare * medianOf(set.poses, [](const LooseFrame& pose) {
                                               return pose.adjustment.scale *
                                                      pose.frame.metrics().solid.bounds.height();
                                           }));
    }

    /// The lowest line that a standing clip usually stands on.
    std::optional<int> ground() const {
        std::optional<int> lowest;
        for (const PoseSet& set : m_poses.sets) {
            if (set.spec && set.spec->grounding == Grounding::EveryFrame) {
                lowest = std::max(lowest.value_or(0), qRound(medianOf(set.poses, [](const LooseFrame& pose) {
                                      return pose.corner.y() + pose.frame.metrics().feet.bottom() + 1;
                                  })));
            }
        }
        return lowest;
    }

    void followAdviceIn(PoseSet& set, const Findings& findings, bool fits) const {
        QList<QPoint> ownMoves(set.poses.size());
        QPoint clipMove;
        for (const Finding& finding : findings) {
            const bool isOfClip = !finding.frame || (finding.rule == rule::geometryBaseline &&
                                                     set.spec->grounding == Grounding::LowestFrame);
            if (finding.move && !(fits && finding.rule == rule::geometrySafeBounds)) {
                take(isOfClip ? clipMove : ownMoves[*finding.frame], *finding.move);
            }
        }
        int headroom = cell().height();
        for (qsizetype index = 0; index < set.poses.size(); ++index) {
            LooseFrame& pose = set.poses[index];
            pose.adjustment = pose.adjustment.then(Placement::movedBy(clipMove + ownMoves[index]));
            headroom = std::min(headroom, pose.corner.y() + pose.frame.metrics().visible.bounds.top() -
                                              roomForArt(m_baked.contract).top());
        }
        if (std::ranges::count(findings, rule::motionNoLift, &Finding::rule) > 0) {
            addArc(set,
                   fits ? usualArcOf(set) : std::clamp<double>(headroom - 2, shortestArc, usualArcOf(set)));
        }
    }

    void evenOutSizes(SkinPoses& poses) const {
        for (const Finding& finding : m_chosen) {
            if (finding.rule != rule::motionScalePop) {
                continue;
            }
            const qsizetype set = poses.clips.indexOf(*finding.clip);
            for (qsizetype index = 0; index < poses.frames[set].size(); ++index) {
                if (!finding.frame ||
                    poses.frames[set][index] == m_baked.skin.poolIndexOf({*finding.clip, *finding.frame})) {
                    resizePose(poses.sets[set], index, 1 / *finding.scale);
                }
            }
        }
    }

    FramePlacements fitted(SkinPoses& poses, double largestScale, QStringList& done) const {
        // If idle was the one that was too large, the others grow to its size where they can.
        const double restingFactor =
            medianOf(poses.sets.first().poses, [](const LooseFrame& pose) { return pose.adjustment.scale; });
        const double largest = std::max(largestScale, 1 / restingFactor);
        const QStringList spared =
            makeSprawlGiveWay(poses.sets, *m_request.height, largest, m_request.trade, m_baked.contract);
        const FramePlacements placements = poses.fitted(largest, ground(), done);
        done += spared;
        return placements;
    }

    const BakedProject& m_baked;
    Findings m_chosen;
    const AlignmentRequest& m_request;
    SkinPoses m_poses;
};

class Aligner {
public:
    Aligner(const BakedProject& source, const AlignmentRequest& request)
        : m_source(source), m_request(request) {}

    Repair run() const {
        constexpr int mostRounds = 8;
        Repair repair{m_source};
        BakedProject current = m_source;
        FramePlacements placements;
        QStringList done;
        for (int round = 0; round < mostRounds; ++round) {
            const auto step = bestStep(current, round == 0);
            if (!step) {
                break;
            }
            placements = combined(placements, step->first.placements);
            if (done.isEmpty()) {
                done = step->first.done;
            }
            // Each step is tried on the last one's pixels, as a second run would try it. What is kept comes
            // from the source's.
            current = round == 0 ? step->second : placedFromOriginal(placements);
            if (addedErrors(m_source.findings, current.findings).isEmpty()) {
                repair = {current, accountOf(placements) + done};
            }
        }
        return repair;
    }

private:
    BakedProject placedFromOriginal(FramePlacements placements) const {
        for (PosePlacement& each : placements) {
            each.placement = each.placement.snapped();
        }
        return withPlacements(m_source, placements);
    }

    /// With any error that an earlier step's rounding has added.
    Findings chosenOf(const BakedProject& baked) const {
        Findings chosen = baked.findings;
        chosen.removeIf([&](const Finding& finding) {
            return !canAlign(finding, baked.skin) || !m_request.isChosen(finding);
        });
        for (const Finding& error : addedErrors(m_source.findings, baked.findings)) {
            if (canAlign(error, baked.skin) && !m_request.isChosen(error)) {
                chosen += Findings{error};
            }
        }
        return chosen;
    }

    static int weightOf(const Findings& findings) {
        return (1000 * countOf(findings, Severity::Error)) + (10 * countOf(findings, Severity::Warning)) +
               countOf(findings, Severity::Note) + countOf(findings, Severity::Off);
    }

    std::optional<std::pair<AlignmentStep, BakedProject>> bestStep(const BakedProject& current,
                                                                   bool isFirst) const {
        const Findings chosen = chosenOf(current);
        if (chosen.isEmpty()) {
            return std::nullopt;
        }
        const AlignmentPlanner planner(current, chosen, m_request);
        const bool isJoint = !m_request.jointly.isEmpty();
        QList<std::function<std::optional<AlignmentStep>()>> plans;
        for (const bool fits : m_request.mayFit ? QList{false, true} : QList{false}) {
            plans.append([=, &planner] { return planner.followAdvice(fits); });
        }
        if (isJoint) {
            plans.insert(isFirst ? 0 : plans.size(), [&planner] { return planner.solveJointly(); });
        }
        for (const auto& plan : std::as_const(plans)) {
            if (const std::optional<AlignmentStep> step = plan()) {
                const BakedProject after = isFirst ? placedFromOriginal(step->placements)
                                                   : withPlacements(current, step->placements);
                if (addedErrors(current.findings, after.findings).isEmpty() &&
                    weightOf(chosenOf(after)) < weightOf(chosen) && !nudgesOutOfStep(current, after, *step)) {
                    return std::pair(*step, after);
                }
            }
        }
        return std::nullopt;
    }

    /// Pushing single frames inside the bounds can make their feet slide, where fitting the whole skin would
    /// not.
    bool nudgesOutOfStep(const BakedProject& before, const BakedProject& after,
                         const AlignmentStep& step) const {
        const auto countIn = [](const Findings& findings, Rule rule) {
            return std::ranges::count(findings, rule, &Finding::rule);
        };
        return m_request.mayFit && step.done.isEmpty() &&
               countIn(chosenOf(before), rule::geometrySafeBounds) > 0 &&
               countIn(after.findings, rule::motionJitter) > countIn(before.findings, rule::motionJitter);
    }

    static QStringList accountOf(const FramePlacements& placements) {
        const QList<PosePlacement> all = placements.values();
        const auto scaleOf = [](const PosePlacement& each) { return qRound(100 * each.placement.scale); };
        const auto [least, most] = std::ranges::minmax(all, {}, scaleOf);
        const auto count = static_cast<int>(all.size());
        if (scaleOf(least) == scaleOf(most)) {
            return {scaleOf(most) == 100
                        ? Tr::tr("Moved %n frame(s).", nullptr, count)
                        : formatText(Tr::tr("Placed %n frame(s) at %1%.", nullptr, count), scaleOf(most))};
        }
        return {formatText(Tr::tr("Evened out the size: placed %n frame(s) at %1% to %2%.", nullptr, count),
                           scaleOf(least), scaleOf(most))};
    }

    const BakedProject& m_source;
    const AlignmentRequest& m_request;
};

} // namespace

QList<Rule> alignmentRules() {
    return {rule::motionScalePop, rule::motionJitter,       rule::motionNoLift,     rule::geometryBaseline,
            rule::geometryAnchor, rule::geometrySafeBounds, rule::geometryCellEdge, rule::geometryHeight};
}

bool canAlign(const Finding& finding, const Skin& skin) {
    return finding.clip && alignmentRules().contains(finding.rule) && !skin.isSprite() && !skin.isStill() &&
           !skin.isHalfBlock() && (!skin.sheet || skin.sheet->fit != SheetFit::Declared) &&
           !skin.clips[*finding.clip].isDeclared && (finding.rule != rule::geometryHeight || finding.scale);
}

Repair align(const BakedProject& baked, const AlignmentRequest& request) {
    if (baked.skin.frameSize != baked.contract.atlas.cell) {
        return {baked};
    }
    AlignmentRequest whole = request;
    if (!whole.height) {
        whole.height = heightToKeep(baked);
    }
    return Aligner(baked, whole).run();
}

Findings addedErrors(const Findings& before, const Findings& after) {
    const auto countLike = [](const Findings& findings, const Finding& like) {
        return std::ranges::count_if(findings, [&](const Finding& finding) {
            return finding.severity == Severity::Error && finding.rule == like.rule &&
                   finding.clip == like.clip;
        });
    };
    Findings added = after;
    added.removeIf([&](const Finding& finding) {
        return finding.severity != Severity::Error || countLike(after, finding) <= countLike(before, finding);
    });
    return added;
}

} // namespace skinsmith
