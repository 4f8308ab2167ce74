#include "core/model/finding.h"

#include "core/support/text.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

namespace skinsmith {
namespace {

template <typename Predicate>
Severity worstWhere(const Findings& findings, const Predicate& applies) {
    Severity worst = Severity::Off;
    for (const Finding& finding : findings) {
        if (applies(finding)) {
            worst = std::max(worst, finding.severity);
        }
    }
    return worst;
}

} // namespace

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
        return fill(Tr::tr("%1 in %n sheet(s)", nullptr, static_cast<int>(sheets.size())),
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
    const QString where = frames == findings.size() ? fill(framesIn, inClips) : inClips;
    return pixels == 0 ? where : fill(Tr::tr("%1, %Ln pixel(s)", nullptr, pixels), where);
}

QList<FindingGroup> groupFindings(const Findings& findings) {
    QList<FindingGroup> groups;
    for (const Finding& finding : findings) {
        auto group = std::ranges::find_if(groups, [&](const FindingGroup& candidate) {
            return candidate.rule == finding.rule && candidate.severity == finding.severity;
        });
        if (group == groups.end()) {
            group = groups.insert(groups.cend(), {finding.rule, finding.severity});
        }
        group->findings.append(finding);
    }
    std::ranges::sort(groups, [](const FindingGroup& first, const FindingGroup& second) {
        return first.severity != second.severity ? first.severity > second.severity
                                                 : first.rule < second.rule;
    });
    return groups;
}

int countOf(const Findings& findings, Severity severity) {
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::severity));
}

int problemCount(const Findings& findings, Severity severity) {
    return static_cast<int>(std::ranges::count(groupFindings(findings), severity, &FindingGroup::severity));
}

QString tallyText(const Findings& findings) {
    QStringList parts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const int count = countOf(findings, severity); count > 0) {
            parts.append(countText(severity, count));
        }
    }
    return parts.isEmpty() ? Tr::tr("no findings") : parts.join(", ");
}

Severity worstInClip(const Findings& findings, int clip) {
    return worstWhere(findings, [&](const Finding& finding) { return finding.clip == clip; });
}

Severity worstOnFrame(const Findings& findings, int clip, int frame, WholeClip wholeClip) {
    return worstWhere(findings, [&](const Finding& finding) {
        return finding.clip == clip &&
               (finding.frame ? finding.frame == frame : wholeClip == WholeClip::Counts);
    });
}

bool passes(const Findings& findings, Strictness strictness) {
    const Severity failing = strictness == Strictness::WarningsFail ? Severity::Warning : Severity::Error;
    return std::ranges::none_of(findings,
                                [&](const Finding& finding) { return finding.severity >= failing; });
}

} // namespace skinsmith
