#include "app/studio/review_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/files/files.h"
#include "core/rules/named_rules.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/review/review_dialogs.h"

#include <QAction>

namespace skinsmith {

ReviewCommands::ReviewCommands(Workspace& workspace, const FindingsTree& findings, QWidget* window)
    : QObject(window),
      waive(makeAction(this, "waive", tr("&Waive…"), Glyph::Waived, Qt::SHIFT | Qt::Key_W)),
      unwaive(makeAction(this, "withdraw-waiver", tr("Wit&hdraw the Waiver"), Glyph::Undo)),
      hasNoEmblem(makeAction(this, "character-has-no-emblem", tr("The Character Has No &Emblem"))),
      compareWithFile(makeAction(this, "compare-with-file", tr("Compare with a &File…"))),
      compareWithFolder(makeAction(this, "compare-with-folder", tr("Compare with a F&older…"))),
      compareWithSaved(makeAction(this, "compare-with-what-is-saved", tr("Compare with What Is Save&d"))),
      compareWithGit(makeAction(this, "compare-with-gits-head", tr("Compare with Git’s &HEAD"))),
      compareWithRevision(
          makeAction(this, "compare-with-revision", tr("Compare with a &Branch or Commit…"))) {
    addDecisions(workspace.review, window);
    DocumentManager& documents = workspace.documents;
    waive->setIconText(tr("Waive…"));
    follow(findings, &FindingsTree::choiceChanged, this, [this, &findings] {
        const Findings chosen = findings.chosenFindings();
        waive->setEnabled(!chosen.isEmpty() && isWaivable(chosen.first()) && !chosen.first().waiver);
        unwaive->setEnabled(std::ranges::any_of(
            chosen, [](const Finding& finding) { return finding.waiver || finding.hasStaleWaiver; }));
    });
    connect(waive, &QAction::triggered, this, [&, window] {
        const Findings chosen = findings.chosenFindings();
        // One record for a clip, unless a filter has left some of its findings out.
        const bool leavesNoneOut = std::ranges::all_of(documents.findings(), [&](const Finding& other) {
            return other.rule != chosen.first().rule || other.weight() != Severity::Warning ||
                   std::ranges::count(chosen, other.clip, &Finding::clip) == 0 ||
                   std::ranges::count(chosen, other.place, &Finding::place) > 0;
        });
        askToWaive(workspace.review, chosen,
                   chosen.size() > 1 && leavesNoneOut ? WaiverReach::WholeClips : WaiverReach::EachFrame,
                   window);
    });
    connect(unwaive, &QAction::triggered, this, [&] { workspace.review.unwaive(findings.chosenFindings()); });

    hasNoEmblem->setCheckable(true);
    connect(hasNoEmblem, &QAction::triggered, this, [&](bool on) {
        documents.edit(tr("Say whether there is an emblem"),
                       [&](Project& project) { project.isWithoutEmblem = on; });
    });
    follow(documents, &DocumentManager::rearranged, this, [this, &documents] {
        hasNoEmblem->setChecked(!documents.skin().hasEmblem());
        // A package says so in its manifest.
        hasNoEmblem->setEnabled(documents.hasSkin() && documents.contract().enforces(rule::motionMirrored) &&
                                documents.skin().identity.badge.value_or(Badge::Emblem) == Badge::Emblem);
    });
    connectComparing(workspace, window);
}

void ReviewCommands::addDecisions(ReviewSession& review, QWidget* window) {
    QAction* explain = makeAction(this, "clip-needs-changes-because", tr("The Clip Needs Changes, Beca&use…"),
                                  std::nullopt, Qt::SHIFT | Qt::Key_C);
    QAction* decide =
        makeAction(this, "decide-on-skin", tr("Dec&ide on the Skin…"), std::nullopt, Qt::SHIFT | Qt::Key_D);
    connect(explain, &QAction::triggered, this, [=, &review] { askWhyClipNeedsChanges(review, window); });
    connect(decide, &QAction::triggered, this, [=, &review] { askToDecideOnSkin(review, window); });
    follow(*review.needsChanges, &QAction::enabledChanged, this,
           [=, &review] { explain->setEnabled(review.needsChanges->isEnabled()); });
    follow(*review.approveAll, &QAction::enabledChanged, this,
           [=, &review] { decide->setEnabled(review.approveAll->isEnabled()); });
}

void ReviewCommands::connectComparing(Workspace& workspace, QWidget* window) {
    compareWithRevision->setIconText(tr("A branch or commit…"));
    compareWithFile->setIconText(tr("A file…"));
    compareWithFolder->setIconText(tr("A folder…"));
    compareWithSaved->setIconText(tr("What is saved"));
    compareWithGit->setIconText(tr("Git’s HEAD"));
    const auto withPath = [&workspace](const QString& path) {
        if (!path.isEmpty()) {
            workspace.comparing.compareWithPath(path);
        }
    };
    for (QAction* source : versionSources()) {
        connect(source, &QAction::triggered, this, [&workspace] { workspace.view.set(View::Compare); });
    }
    connect(compareWithFile, &QAction::triggered, this, [=] {
        withPath(
            askFileToOpen(window, FileDialogPurpose::OpenSkin, tr("Choose the Earlier Version"),
                          tr("Skins (*.png *.webp pet.json skin.json avatar.json *.yaml);;All files (*)")));
    });
    connect(compareWithFolder, &QAction::triggered, this, [=] {
        withPath(askFolder(window, FileDialogPurpose::OpenSkin, tr("Choose the Earlier Version")));
    });
    connect(compareWithRevision, &QAction::triggered, this, [&workspace, window] {
        askForRevision(window, [&](const QString& revision) -> Status {
            workspace.comparing.compareWithGit(revision);
            return Done{};
        });
    });
    connect(compareWithSaved, &QAction::triggered, &workspace.comparing, &CompareSession::compareWithSaved);
    connect(compareWithGit, &QAction::triggered, this,
            [&workspace] { workspace.comparing.compareWithGit("HEAD"); });
    follow(workspace.documents, &DocumentManager::rearranged, this, [this, &documents = workspace.documents] {
        for (QAction* source : versionSources()) {
            source->setEnabled(documents.hasSkin() &&
                               ((source != compareWithGit && source != compareWithRevision) ||
                                !isBundled(documents.skin().entryPath)));
        }
    });
}

} // namespace skinsmith
