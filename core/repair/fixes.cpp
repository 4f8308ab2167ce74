#include "core/repair/fixes.h"

#include "core/base/text.h"
#include "core/image/parts.h"
#include "core/repair/alignment.h"
#include "core/repair/fix_table.h"

namespace skinsmith {

namespace {

bool isWanted(const Finding& finding, const FixRequest& request) {
    return request.isChosen ? request.isChosen(finding) : !finding.waiver;
}

/// Moves and scales frames to mend the errors that `after` has added. Nothing if one of them stays.
std::optional<Repair> withoutAddedErrors(const BakedProject& before, const BakedProject& after) {
    const auto isAdded = [added = addedErrors(before.findings, after.findings)](const Finding& finding) {
        return finding.severity == Severity::Error && std::ranges::any_of(added, [&](const Finding& error) {
                   return error.rule == finding.rule && error.clip == finding.clip;
               });
    };
    const Repair aligned = align(after, {isAdded});
    return addedErrors(before.findings, aligned.after.findings).isEmpty() ? std::optional(aligned)
                                                                          : std::nullopt;
}

void applyAlignment(const FixRequest& request, Repair& repair) {
    const auto isChosen = [&](const Finding& finding) {
        return request.rules.contains(finding.rule) && isWanted(finding, request);
    };
    const Findings before = repair.after.findings;
    const Repair aligned = align(repair.after, {isChosen});
    repair = {aligned.after, repair.done + aligned.done, repair.undone};
    for (const Fix& fix : fixTable()) {
        const auto isOfFix = [&](const Finding& finding) {
            return finding.rule == fix.rule && isChosen(finding);
        };
        const QString title = QCoreApplication::translate("Fix", fix.title);
        if (!fix.aligns() || !request.rules.contains(fix.rule)) {
            continue;
        }
        if (std::ranges::none_of(before, isOfFix)) {
            repair.undone.append(formatText(Tr::tr("%1: %2 finds nothing to mend."), title, idOf(fix.rule)));
        } else if (const auto left = static_cast<int>(std::ranges::count_if(repair.after.findings, isOfFix));
                   left > 0) {
            repair.undone.append(formatText(
                Tr::tr("%1: %n finding(s) could not be mended by scaling and moving.", nullptr, left),
                title));
        }
    }
}

int countChangedFrames(const Skin& before, const Skin& after) {
    QSet<int> changed;
    for (int clip = 0; clip < before.clipCount(); ++clip) {
        for (int index = 0; before.contains({clip, index}); ++index) {
            if (before.frameAt({clip, index}).pixels() != after.frameAt({clip, index}).pixels()) {
                changed.insert(before.poolIndexOf({clip, index}));
            }
        }
    }
    return static_cast<int>(changed.size());
}

void applyFix(const Fix& fix, const FixRequest& request, Repair& repair) {
    const BakedProject before = repair.after;
    Findings chosen = before.findings;
    chosen.removeIf([&](const Finding& finding) {
        return finding.rule != fix.rule || !isMendable(finding, before.skin) || !isWanted(finding, request);
    });
    FixContext context{before, request};
    for (const Finding& finding : std::as_const(chosen)) {
        if (fix.mendWhole != nullptr) {
            repair.after = fix.mendWhole(repair.after, finding);
        } else {
            fix.mendFrames(context, finding);
        }
    }
    int changedFrames = 0;
    if (context.project != before.project) {
        context.project.removeUnused();
        const BakedProject mended = withProject(before, context.project);
        changedFrames = countChangedFrames(before.skin, mended.skin);
        repair.after = changedFrames > 0 ? mended : before;
    }
    repair.undone += context.undone;
    const QString title = QCoreApplication::translate("Fix", fix.title);
    // Mending a file or a clip's length only brings to light what could not be judged before.
    const std::optional<Repair> sound = fix.mendFrames == nullptr || request.mayAddErrors
                                            ? Repair{repair.after}
                                            : withoutAddedErrors(before, repair.after);
    repair.after = sound ? sound->after : before;
    if (!sound) {
        repair.undone.append(
            formatText(Tr::tr("%1: not mended, because mending it would cause another error."), title));
    } else if (changesAnything(before, repair)) {
        repair.done.append(formatText(
            "%1: %2.", title,
            fix.mendWhole != nullptr ? chosen.first().file : Tr::tr("%n cell(s)", nullptr, changedFrames)));
        repair.done += sound->done;
    } else if (chosen.isEmpty() && request.rules.contains(fix.rule)) {
        repair.undone.append(formatText(Tr::tr("%1: %2 finds nothing to mend."), title, idOf(fix.rule)));
    }
}

} // namespace

std::optional<FixOffer> fixFor(const Finding& finding, const Skin& skin) {
    const auto fix = std::ranges::find(fixTable(), finding.rule, &Fix::rule);
    if (fix == fixTable().end() || !isMendable(finding, skin)) {
        return std::nullopt;
    }
    return FixOffer{QCoreApplication::translate("Fix", fix->title), fix->isLossless};
}

QList<Rule> fixableRules() {
    QList<Rule> rules;
    std::ranges::transform(fixTable(), std::back_inserter(rules), &Fix::rule);
    return rules;
}

QList<Speck> specksOf(const Findings& findings, const Skin& skin) {
    QList<Speck> specks;
    for (const Finding& finding : findings) {
        const FrameRef ref{*finding.clip, *finding.frame};
        const Frame& frame = skin.frameAt(ref);
        for (const Parts::Part& part : frame.measured<Parts>().others) {
            if (const Parts::Run& run = part.runs.first(); finding.pixels->marks.at({run.left, run.y})) {
                specks.append({ref, part.pixels});
            }
        }
    }
    return specks;
}

Repair applyFixes(const BakedProject& baked, const FixRequest& request) {
    Repair repair{baked};
    for (const Fix& fix : fixTable()) {
        if (fix.aligns()) {
            if (fix.rule == alignmentRules().first()) {
                applyAlignment(request, repair);
            }
        } else if (request.rules.contains(fix.rule)) {
            applyFix(fix, request, repair);
        } else if (fix.isLossless && request.addsLossless) {
            applyFix(fix, {}, repair);
        }
    }
    return repair;
}

} // namespace skinsmith
