#include "widgets/review/review_dialogs.h"

#include "core/base/text.h"
#include "core/review/standing.h"
#include "widgets/common/form_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace skinsmith {

namespace {

/// The skin may be read again while a dialog is open, and then what was said is no longer about it.
void askForWords(FormDialog& dialog, const DocumentManager& documents, const QLineEdit* words,
                 const std::function<Status(const QString&)>& keep) {
    bool hasChanged = false;
    QObject watcher;
    QObject::connect(&documents, &DocumentManager::changed, &watcher, [&] { hasChanged = true; });
    dialog.setAttempt([&] {
        return hasChanged ? Error{Tr::tr("The skin has changed meanwhile. Cancel, and look again.")}
                          : keep(words->text());
    });
    dialog.exec();
}

} // namespace

void askForNewNote(ReviewSession& session, const QRect& area, QWidget* parent) {
    const FrameRef frame = session.documents.player().frame();
    FormDialog dialog(Tr::tr("Pin a Note"), printable(session.documents.skin().placeOf(frame)), Tr::tr("Pin"),
                      parent);
    const QLineEdit* words = dialog.addText(Tr::tr("Note"), {});
    dialog.standAside();
    askForWords(dialog, session.documents, words,
                [&](const QString& text) { return session.putNote(frame, area, text); });
}

void askToEditNote(ReviewSession& session, const ReviewNote& note, QWidget* parent) {
    FormDialog dialog(Tr::tr("Edit the Note"), printable(placeOf(note)), Tr::tr("Save"), parent);
    const QLineEdit* words = dialog.addText(Tr::tr("Note"), note.text);
    askForWords(dialog, session.documents, words,
                [&](const QString& text) { return session.putNote({}, {}, text, note); });
}

void askToWaive(ReviewSession& session, const Findings& findings, WaiverReach reach, QWidget* parent) {
    const Finding& first = findings.first();
    const QString where =
        findings.size() == 1 ? first.place : FindingGroup{first.rule, first.severity, findings}.extent();
    FormDialog dialog(Tr::tr("Waive a Warning"),
                      formatText(Tr::tr("%1: %2.\nIt will not fail a strict check, until that art changes."),
                                 titleOf(first.rule), printable(where)),
                      Tr::tr("Waive"), parent);
    const QLineEdit* words = dialog.addText(Tr::tr("Reason"), {});
    askForWords(dialog, session.documents, words,
                [&](const QString& text) { return session.waive(findings, reach, text); });
}

void askWhyClipNeedsChanges(ReviewSession& session, QWidget* parent) {
    const int clip = session.documents.player().frame().clip;
    const Skin& skin = session.documents.skin();
    FormDialog dialog(Tr::tr("Ask for Changes"), printable(skin.clips[clip].name()), Tr::tr("Save"), parent);
    const QLineEdit* words = dialog.addText(Tr::tr("Reason"), currentVerdictOn(skin, clip).reason);
    dialog.standAside();
    askForWords(dialog, session.documents, words, [&](const QString& text) -> Status {
        session.documents.player().selectClip(clip);
        session.decide(Decision::NeedsChanges, text.trimmed());
        return Done{};
    });
}

void askToDecideOnSkin(ReviewSession& session, QWidget* parent) {
    const Skin& skin = session.documents.skin();
    FormDialog dialog(Tr::tr("Decide on the Skin"), Tr::tr("The decision and the comment open the report."),
                      Tr::tr("Save"), parent);
    const QLineEdit* words = dialog.addText(
        Tr::tr("Comment"),
        overallStandingOf(skin) >= Standing::NeedsChanges ? skin.review.overall->comment : QString());
    QComboBox* choice = dialog.addChoice(Tr::tr("Decision"),
                                         {displayName(Standing::NeedsChanges), Tr::tr("Approve every clip")});
    choice->setCurrentIndex(progressOf(skin).standing() == Standing::Approved ? 1 : 0);
    askForWords(dialog, session.documents, words, [&](const QString& text) {
        return session.decideOnSkin(choice->currentIndex() == 1 ? Decision::Approved : Decision::NeedsChanges,
                                    text.trimmed());
    });
}

void askForRevision(QWidget* parent, const std::function<Status(const QString&)>& take) {
    FormDialog dialog(Tr::tr("Compare with Git"), Tr::tr("Name a branch, a tag or a commit."),
                      Tr::tr("Compare"), parent);
    QLineEdit* revision = dialog.addText(Tr::tr("Revision"), "main");
    revision->selectAll();
    dialog.setAttempt([&] { return take(revision->text().trimmed()); });
    dialog.exec();
}

} // namespace skinsmith
