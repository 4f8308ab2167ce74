#include "app/studio/gallery_batches.h"

#include "app/studio/file_dialogs.h"
#include "app/studio/progress.h"
#include "core/formats/review_file.h"
#include "core/repair/full_repair.h"
#include "core/repair/many_skins.h"
#include "core/review/waivers.h"
#include "core/rules/catalog_inspection.h"
#include "widgets/common/form_dialog.h"
#include "widgets/packaging/outcome_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace skinsmith {

namespace {

/// `work` says in a line what came of one skin.
void workThrough(Workspace& workspace, QWidget* window, const QString& title,
                 const QList<Gallery::Entry>& entries,
                 const std::function<Outcome(const Gallery::Entry&)>& work) {
    const auto each = [=](QPromise<Outcome>& promise) {
        promise.setProgressRange(0, static_cast<int>(entries.size()) + 1);
        for (int index = 0; index < entries.size() && !promise.isCanceled(); ++index) {
            promise.addResult(work(entries[index]));
            promise.setProgressValue(index + 1);
        }
    };
    runWithProgress<Outcome>(window, title, each, [=, &workspace](const QFuture<Outcome>& future) {
        for (const Gallery::Entry& entry : entries) {
            workspace.gallery.refresh(entry.location.entry);
        }
        if (future.isCanceled()) {
            emit workspace.succeeded(Tr::tr("Cancelled. The skins before that one are done."));
            return;
        }
        Outcome all;
        int done = 0;
        for (const Outcome& outcome : future.results()) {
            if (outcome.kind != Outcome::Kind::Done) {
                all.kind = Outcome::Kind::ErrorsFound;
            }
            all.details.append(outcome.summary);
            done += outcome.didWork() ? 1 : 0;
        }
        all.summary = formatText(Tr::tr("Done for %1 of %2."), done, entries.size());
        (new OutcomeDialog(title, all, window))->show();
    });
}

Outcome waiveIn(const Gallery::Entry& entry, const std::optional<Contract>& contract, Rule rule,
                const QString& reason, const QString& by) {
    const Inspection inspection = inspectOneOfMany(entry.location, contract);
    Findings findings = inspection.findings;
    findings.removeIf([=](const Finding& finding) {
        return finding.rule != rule || finding.weight() != Severity::Warning;
    });
    if (entry.location.isCatalog()) {
        return Outcome::notWritten(
            errorIn(entry.label, Tr::tr("This is a whole catalog. Open it, and waive there.")));
    }
    const Skin& skin = inspection.skin;
    const Status written =
        findings.isEmpty() ? Done{}
                           : changeReview(skin.entryPath, skin.review,
                                          withWaived(skin, findings, WaiverReach::WholeClips, reason, by));
    return written ? Outcome{.summary = entry.label + ": " + formatText(Tr::tr("%1 waived"), findings.size())}
                   : Outcome::notWritten(written.error());
}

} // namespace

void askToRepairMany(Workspace& workspace, QWidget* window, const QList<Gallery::Entry>& entries) {
    const QString folder =
        askFolder(window, FileDialogPurpose::Export, Tr::tr("Choose a Folder for the Repaired Skins"));
    if (folder.isEmpty()) {
        return;
    }
    workThrough(workspace, window, Tr::tr("Repair the Selected Skins"), entries,
                [folder, contract = workspace.gallery.contract(),
                 names = std::make_shared<UniqueNames>()](const Gallery::Entry& entry) {
                    return repairAt(
                               entry.location, contract,
                               [](const BakedProject& before) { return repairSkin(before); },
                               placeAmongMany(entry.location, folder, *names), false)
                        .outcome;
                });
}

void askToWaiveInMany(Workspace& workspace, QWidget* window, const QList<Gallery::Entry>& entries) {
    QMap<Rule, int> counts;
    for (const Gallery::Entry& entry : entries) {
        if (entry.summary) {
            for (const Rule rule : entry.summary->warnedRules) {
                ++counts[rule];
            }
        }
    }
    if (counts.isEmpty()) {
        emit workspace.failed(Tr::tr("The selected skins have no warning to waive."));
        return;
    }
    QStringList titles;
    for (const auto& [rule, count] : counts.asKeyValueRange()) {
        titles.append(formatText("%1 (%2)", titleOf(rule), count));
    }
    const QString title = Tr::tr("Waive a Warning");
    FormDialog dialog(title,
                      Tr::tr("It is waived in each selected skin that has it, until that art changes."),
                      Tr::tr("Waive"), window);
    const QComboBox* choice = dialog.addChoice(Tr::tr("Warning"), titles);
    const QLineEdit* words = dialog.addText(Tr::tr("Reason"), {});
    dialog.setAttempt([=] {
        return words->text().trimmed().isEmpty() ? Error{Tr::tr("A waiver needs a reason.")} : Status(Done{});
    });
    if (dialog.exec() == QDialog::Accepted) {
        workThrough(workspace, window, title, entries,
                    [contract = workspace.gallery.contract(),
                     rule = std::next(counts.cbegin(), choice->currentIndex()).key(),
                     reason = words->text().trimmed(), by = workspace.review.options.value().reviewer](
                        const Gallery::Entry& entry) { return waiveIn(entry, contract, rule, reason, by); });
    }
}

} // namespace skinsmith
