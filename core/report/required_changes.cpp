#include "core/report/required_changes.h"

#include "core/base/text.h"
#include "core/contracts/checklist.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/review/standing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace skinsmith {

namespace {

QString shellWord(const QString& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./][A-Za-z0-9_./-]*\z)");
    if (plain.match(text).hasMatch()) {
        return text;
    }
    return (text.startsWith('-') ? "'./" : "'") + printable(text).replace('\'', R"('\'')") + '\'';
}

QString placesOf(const Findings& findings, const Skin& skin) {
    constexpr int mostNamed = 6;
    QStringList places;
    for (const Finding& finding : findings) {
        places.append(finding.clip ? finding.clipId : finding.place);
    }
    places.removeDuplicates();
    if (places.size() > mostNamed && places.size() >= clipsToReview(skin).size() && findings.first().clip) {
        return Tr::tr("every clip");
    }
    return places.mid(0, mostNamed + 2).join(", ") + (places.size() > mostNamed + 2 ? "…" : "");
}

/// What one run of `repair` mends is one change, which comes first.
QList<RequiredChange> changesFor(const Inspection& inspection, Severity weight, const QString& path) {
    const Contract& contract = inspection.contract;
    const QString arguments =
        formatText("%1 --contract %2 -o mended", shellWord(path),
                   shellWord(contract.path.isEmpty() ? contract.id : QFileInfo(contract.path).fileName()));
    QList<RequiredChange> changes;
    QStringList titles;
    Findings mechanical;
    for (const FindingGroup& group : groupFindings(inspection.findings)) {
        const Finding& worst = group.findings.first();
        if (worst.weight() != weight) {
            continue;
        }
        const std::optional<FixOffer> offer = inspection.skin.hasFrames() && !inspection.skin.isWholeCatalog()
                                                  ? fixFor(worst, inspection.skin)
                                                  : std::nullopt;
        if (offer && (offer->isLossless || repairedRules().contains(group.rule))) {
            titles.append(titleOf(group.rule));
            mechanical += group.findings;
        } else {
            changes.append({titleOf(group.rule), placesOf(group.findings, inspection.skin),
                            group.findings.size() > 1 ? formatText(Tr::tr("For example, %1"), worst.message())
                                                      : worst.detail,
                            offer ? formatText("skinsmith-cli fix %1 --rule %2", arguments, idOf(group.rule))
                                  : QString()});
        }
    }
    if (!titles.isEmpty()) {
        changes.prepend({titles.join("; "), placesOf(mechanical, inspection.skin),
                         Tr::tr("Run this, look at the result, and use it in place of the skin."),
                         "skinsmith-cli repair " + arguments});
    }
    return changes;
}

} // namespace

QList<RequiredChange> requiredChangesOf(const Inspection& inspection, const QString& path) {
    const Skin& skin = inspection.skin;
    QList<RequiredChange> changes;
    for (const int clip : clipsToReview(skin)) {
        if (standingOf(skin, clip) != Standing::NeedsChanges) {
            continue;
        }
        QStringList said = QStringList{verdictOn(skin, clip)->reason} + failuresOf(inspection, clip);
        for (const ReviewNote& note : skin.review.notes) {
            if (note.clip == skin.clips[clip].name() && !isStale(note, skin)) {
                said.append(formatText("%1: %2", placeOf(note), note.text.left(300)));
            }
        }
        const QString remedy = said.join(' ').trimmed();
        changes.append({Tr::tr("Asked for by the reviewer"), skin.clips[clip].name(),
                        remedy.isEmpty() ? Tr::tr("No reason was given.") : remedy});
    }
    return changes + changesFor(inspection, Severity::Error, path);
}

QList<RequiredChange> advisedChangesOf(const Inspection& inspection, const QString& path) {
    constexpr int most = 3;
    return changesFor(inspection, Severity::Warning, path).mid(0, most);
}

QStringList failuresOf(const Inspection& inspection, int clip) {
    QStringList failures;
    const ClipVerdict* verdict = verdictOn(inspection.skin, clip);
    const QStringList failed =
        verdict != nullptr ? currentVerdictOn(inspection.skin, clip).failed : QStringList();
    const QList<ChecklistItem>& items = inspection.contract.checklist;
    for (const QString& id : failed) {
        // It may have been answered under another contract.
        const auto item = std::ranges::find(items, id, &ChecklistItem::id);
        const QString words = wordsOf(item != items.end() ? *item : ChecklistItem{id});
        failures.append(formatText(Tr::tr("Fails the check “%1”."), words.isEmpty() ? id : words));
    }
    return failures;
}

} // namespace skinsmith
