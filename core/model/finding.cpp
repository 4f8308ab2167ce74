#include "core/model/finding.h"

#include "core/base/text.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace skinsmith {
namespace {

template <typename Predicate>
Severity worstWhere(const Findings& findings, const Predicate& applies) {
    Severity worst = Severity::Off;
    for (const Finding& finding : findings) {
        if (applies(finding)) {
            worst = std::max(worst, finding.weight());
        }
    }
    return worst;
}

/// What is wrong with a file comes before anything that is wrong in it.
double prominenceOf(const Finding& finding) {
    constexpr double plainlyVisible = 8;
    return finding.prominence.value_or(finding.clip ? plainlyVisible
                                                    : std::numeric_limits<double>::infinity());
}

bool areOneProblem(const Finding& one, const Finding& other) {
    return one.rule == other.rule && one.weight() == other.weight();
}

Findings firstOfEachProblem(const Findings& findings) {
    Findings firsts;
    for (const Finding& finding : findings) {
        if (std::ranges::none_of(firsts,
                                 [&](const Finding& first) { return areOneProblem(first, finding); })) {
            firsts.append(finding);
        }
    }
    return firsts;
}

} // namespace

QString Finding::fullDetail() const {
    if (!waiver) {
        return hasStaleWaiver ? formatText(Tr::tr("%1 It was waived, but has changed since."), detail)
                              : detail;
    }
    if (waiver->stamp.by.isEmpty()) {
        return formatText(Tr::tr("%1 Waived: %2"), detail, waiver->reason);
    }
    return formatText(Tr::tr("%1 Waived by %2: %3"), detail, waiver->stamp.by, waiver->reason);
}

QString FindingGroup::extent() const {
    int frames = 0;
    int pixels = 0;
    QSet<int> clips;
    QSet<QString> sheets;
    for (const Finding& finding : findings) {
        frames += finding.frame ? 1 : 0;
        pixels += finding.count.value_or(0);
        sheets.insert(finding.sheet);
        if (finding.clip) {
            clips.insert(*finding.clip);
        }
    }
    sheets.remove({});
    if (sheets.size() > 1) {
        return formatText(Tr::tr("%1 in %n sheet(s)", nullptr, static_cast<int>(sheets.size())),
                          Tr::tr("%n finding(s)", nullptr, static_cast<int>(findings.size())));
    }
    if (clips.isEmpty()) {
        return Tr::tr("%n finding(s)", nullptr, static_cast<int>(findings.size()));
    }
    const QString inClips = clips.size() == 1 ? findings.first().clipId
                                              : Tr::tr("%n clip(s)", nullptr, static_cast<int>(clips.size()));
    const bool countsCells = std::ranges::any_of(findings, &Finding::isOnSpareCell);
    const QString framesIn = countsCells ? Tr::tr("%n cell(s) in %1", nullptr, frames)
                                         : Tr::tr("%n frame(s) in %1", nullptr, frames);
    const QString where = frames == findings.size() ? formatText(framesIn, inClips) : inClips;
    return pixels == 0 ? where : formatText(Tr::tr("%1, %Ln pixel(s)", nullptr, pixels), where);
}

double FindingGroup::visibility() const {
    constexpr int usualClipLength = 6;
    double frames = 0;
    for (const Finding& finding : findings) {
        frames += finding.frame ? 1 : usualClipLength;
    }
    return prominenceOf(findings.first()) * std::sqrt(frames);
}

QList<FindingGroup> groupFindings(const Findings& findings) {
    QList<FindingGroup> groups;
    for (const Finding& finding : findings) {
        auto group = std::ranges::find_if(groups, [&](const FindingGroup& candidate) {
            return areOneProblem(candidate.findings.first(), finding);
        });
        if (group == groups.end()) {
            group = groups.insert(groups.cend(), {finding.rule, finding.severity});
        }
        group->findings.append(finding);
    }
    for (FindingGroup& group : groups) {
        std::ranges::stable_sort(group.findings, std::greater(), prominenceOf);
    }
    std::ranges::sort(groups, {}, [](const FindingGroup& group) {
        return std::tuple(-static_cast<int>(group.findings.first().weight()), -group.visibility(),
                          group.rule);
    });
    return groups;
}

int countOf(const Findings& findings, Severity severity) {
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::weight));
}

int problemCount(const Findings& findings, Severity severity) {
    return countOf(firstOfEachProblem(findings), severity);
}

QString tallyText(const Findings& findings) {
    QStringList parts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const int count = countOf(findings, severity); count > 0) {
            parts.append(countText(severity, count));
        }
    }
    if (const int waived = countOf(findings, Severity::Off); waived > 0) {
        parts.append(formatText(Tr::tr("%1 waived"), waived));
    }
    return parts.isEmpty() ? Tr::tr("no findings") : parts.join(", ");
}

QString problemTally(const Findings& findings) {
    return tallyText(firstOfEachProblem(findings));
}

Severity worstOf(const Findings& findings) {
    return worstWhere(findings, [](const Finding& /*finding*/) { return true; });
}

Severity worstInClip(const Findings& findings, int clip) {
    return worstWhere(findings,
                      [&](const Finding& finding) { return !finding.isStillToDraw && finding.clip == clip; });
}

Severity worstOnFrame(const Findings& findings, int clip, int frame, WholeClip wholeClip) {
    return worstWhere(findings, [&](const Finding& finding) {
        return !finding.isStillToDraw && finding.clip == clip &&
               (finding.frame ? finding.frame == frame : wholeClip == WholeClip::Counts);
    });
}

Findings withoutWaivers(Findings findings) {
    for (Finding& finding : findings) {
        finding.waiver.reset();
        finding.hasStaleWaiver = false;
    }
    return findings;
}

bool passes(const Findings& findings, Strictness strictness) {
    const Severity failing = strictness == Strictness::WarningsFail ? Severity::Warning : Severity::Error;
    return worstOf(findings) < failing;
}

const Finding* nextToDraw(const Findings& findings) {

    const auto next = std::ranges::find_if(findings, &Finding::isStillToDraw);
    return next == findings.end() ? nullptr : &*next;
}

} // namespace skinsmith
