#include "core/report/required_changes.h"

#include "core/base/text.h"
#include "core/contracts/checklist.h"
#include "core/formats/repository.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/repair/many_skins.h"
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

/// What one run of `repair` mends is one change, which stands where its most visible part would.
QList<RequiredChange> changesFor(const Inspection& inspection, Severity weight) {
    QList<RequiredChange> changes;
    QStringList titles;
    Findings mechanical;
    qsizetype place = 0;
    for (const FindingGroup& group : groupFindings(inspection.findings)) {
        const Finding& worst = group.findings.first();
        if (worst.weight() != weight) {
            continue;
        }
        const std::optional<FixOffer> offer = inspection.skin.hasFrames() && !inspection.skin.isWholeCatalog()
                                                  ? fixFor(worst, inspection.skin)
                                                  : std::nullopt;
        if (offer && (offer->isLossless || repairedRules().contains(group.rule))) {
            if (titles.isEmpty()) {
                place = changes.size();
            }
            titles.append(titleOf(group.rule));
            mechanical += group.findings;
        } else {
            const QString advice = group.findings.size() > 1
                                       ? formatText(Tr::tr("For example, %1"), worst.message())
                                       : worst.detail;
            changes.append({titleOf(group.rule), placesOf(group.findings, inspection.skin),
                            offer ? advice + ' ' + Tr::tr("The command below does this.") : advice,
                            offer ? QList{group.rule} : QList<Rule>(), offer.has_value()});
        }
    }
    if (!titles.isEmpty()) {
        changes.insert(place, {titles.join("; "),
                               placesOf(mechanical, inspection.skin),
                               Tr::tr("The command below does this."),
                               {},
                               true});
    }
    return changes;
}

} // namespace

QList<RequiredChange> requiredChangesOf(const Inspection& inspection) {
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
    return changes + changesFor(inspection, Severity::Error);
}

QList<RequiredChange> advisedChangesOf(const Inspection& inspection) {
    constexpr int most = 3;
    return changesFor(inspection, Severity::Warning).mid(0, most);
}

QString commandFor(const QList<RequiredChange>& changes, const Inspection& inspection, const QString& path) {
    if (std::ranges::none_of(changes, &RequiredChange::isMechanical)) {
        return {};
    }
    const Contract& contract = inspection.contract;
    QStringList words{"skinsmith-cli", "repair", shellWord(path), "--contract",
                      shellWord(contract.path.isEmpty() ? contract.id : publicPathOf(contract.path))};
    for (const RequiredChange& change : changes) {
        for (const Rule rule : change.added) {
            words << "--also" << idOf(rule);
        }
    }
    UniqueNames names;
    return words.join(' ') + " -o " +
           shellWord(placeAmongMany({.path = path, .entry = inspection.skin.entryPath}, "mended", names));
}

QString publicPathOf(const QString& path) {
    if (QDir::isRelativePath(path)) {
        return path;
    }
    const std::optional<QDir> root = repositoryRootOf(path);
    if (root) {
        return root->relativeFilePath(path);
    }
    const QString fromHere = QDir::current().relativeFilePath(path);
    return fromHere.startsWith("../") || QDir::current().isRoot() ? QDir(path).dirName() : fromHere;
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
