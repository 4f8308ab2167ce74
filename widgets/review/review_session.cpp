#include "widgets/review/review_session.h"

#include "core/base/text.h"
#include "core/review/seen.h"
#include "core/review/standing.h"
#include "widgets/common/bindings.h"
#include "widgets/common/controls.h"

#include <QAction>

namespace skinsmith {

ReviewSession::ReviewSession(DocumentManager& reviewed, QObject* parent)
    : QObject(parent),
      documents(reviewed),
      approve(makeAction(this, "approve-clip", tr("&Approve the Clip"), Glyph::Approved, Qt::Key_A)),
      needsChanges(makeAction(this, "clip-needs-changes", tr("The Clip Needs &Changes"), Glyph::NeedsChanges,
                              Qt::Key_C)),
      clearVerdict(
          makeAction(this, "clear-verdict", tr("C&lear the Verdict"), Glyph::Unreviewed, Qt::Key_Backspace)),
      yes(makeAction(this, "answer-yes", tr("Answer &Yes"), Glyph::Passed, Qt::Key_Y)),
      no(makeAction(this, "answer-no", tr("Answer &No"), Glyph::Close, Qt::Key_N)),
      nextItem(makeAction(this, "next-checklist-item", tr("Ne&xt Checklist Item"), std::nullopt, Qt::Key_J)),
      previousItem(makeAction(this, "previous-checklist-item", tr("Pre&vious Checklist Item"), std::nullopt,
                              Qt::Key_K)),
      pinNote(makeAction(this, "pin-note", tr("&Pin a Note"), Glyph::Comment, Qt::Key_T)),
      traces(bindToggle(makeAction(this, "traces", tr("&Traces"), Glyph::Traces, Qt::Key_F4), options,
                        [](auto& now) -> auto& { return now.showsTraces; })),
      notApplicable(makeAction(this, "answer-not-applicable", tr("Answer Does Not Apply"), Glyph::Waived,
                               Qt::SHIFT | Qt::Key_Y)),
      approveAll(makeAction(this, "approve-all-clips", tr("Approve &Every Clip"), Glyph::Approved,
                            Qt::SHIFT | Qt::Key_A)) {
    notApplicable->setIconText(tr("N/A"));
    connect(notApplicable, &QAction::triggered, this, [this] { answer(&ClipVerdict::notApplicable); });
    connect(approveAll, &QAction::triggered, this,
            [this] { documents.report(decideOnSkin(Decision::Approved, {})); });
    approve->setIconText(tr("Approve (A)"));
    needsChanges->setIconText(tr("Needs changes (C)"));
    yes->setIconText(tr("Yes (Y)"));
    no->setIconText(tr("No (N)"));
    pinNote->setIconText(tr("Note (T)"));
    for (QAction* action : {approve, needsChanges, yes, no, pinNote}) {
        action->setAutoRepeat(false);
    }

    connect(approve, &QAction::triggered, this, [this] { decide(Decision::Approved); });
    connect(needsChanges, &QAction::triggered, this, [this] { decide(Decision::NeedsChanges); });
    connect(clearVerdict, &QAction::triggered, this, [this] {
        keep(tr("Clear the verdict on %1"), {.clip = documents.skin().clips[clip()].name()});
        item.set(0);
    });
    connect(yes, &QAction::triggered, this, [this] { answer(&ClipVerdict::passed); });
    connect(no, &QAction::triggered, this, [this] { answer(&ClipVerdict::failed); });
    connect(nextItem, &QAction::triggered, this, [this] { stepItem(1); });
    connect(previousItem, &QAction::triggered, this, [this] { stepItem(-1); });
    connect(&documents.player(), &Player::frameChanged, this, [this, last = 0]() mutable {
        if (std::exchange(last, clip()) != clip()) {
            item.set(0);
            showAvailability();
        }
    });
    connect(&documents, &DocumentManager::rearranged, this, [this](DocumentManager::Change change) {
        followVerdicts(change);
        if (change == DocumentManager::Change::Opened || item.value() >= checklist().size()) {
            item.set(0);
            isPinning.set(false);
        }
        showAvailability();
    });
    showAvailability();
}

void ReviewSession::setKeys(Keys keys) {
    m_keys = keys;
    showAvailability();
}

QList<ChecklistItem> ReviewSession::checklist() const {
    return takesVerdict() ? checklistFor(documents.contract(), documents.skin().clips[clip()])
                          : QList<ChecklistItem>();
}

Status ReviewSession::putNote(FrameRef frame, const QRect& area, const QString& text,
                              const std::optional<ReviewNote>& replaced) {
    const Skin& skin = documents.skin();
    if (text.trimmed().isEmpty()) {
        return Error{tr("The note is empty.")};
    }
    if (!replaced && !skin.contains(frame)) {
        return Error{tr("That frame is gone.")};
    }
    // New words say nothing of whether the frame was looked at again.
    ReviewNote note = replaced ? *replaced
                               : ReviewNote{skin.clips[frame.clip].name(),
                                            frame.index,
                                            area,
                                            {},
                                            {hashOfFrame(skin.frameAt(frame)), options.value().reviewer}};
    note.text = text.trimmed();
    Review review = skin.review;
    review.notes.removeIf([&](const ReviewNote& old) { return old == replaced || old == note; });
    review.notes.append(note);
    return documents.current().changeReview(replaced ? tr("Edit a note") : tr("Pin a note"), review);
}

void ReviewSession::removeNote(const ReviewNote& note) {
    Review review = documents.skin().review;
    review.notes.removeOne(note);
    documents.report(documents.current().changeReview(tr("Delete a note"), review));
}

Status ReviewSession::waive(const Findings& findings, WaiverReach reach, const QString& reason) {
    if (reason.trimmed().isEmpty()) {
        return Error{tr("A waiver needs a reason.")};
    }
    return documents.current().changeReview(
        tr("Waive"),
        withWaived(documents.skin(), findings, reach, reason.trimmed(), options.value().reviewer));
}

void ReviewSession::unwaive(const Findings& findings) {
    documents.report(
        documents.current().changeReview(tr("Withdraw a waiver"), withUnwaived(documents.skin(), findings)));
}

bool ReviewSession::takesVerdict() const {
    return clipsToReview(documents.skin()).contains(clip());
}

bool ReviewSession::keep(const QString& text, ClipVerdict verdict) {
    verdict.stamp.by = options.value().reviewer;
    return documents.report(documents.current().changeReview(formatText(text, printable(verdict.clip)),
                                                             withVerdict(documents.skin(), verdict)));
}

Status ReviewSession::decideOnSkin(Decision decision, const QString& comment) {
    return documents.current().changeReview(
        tr("Decide on the skin"), withOverall(documents.skin(), decision, comment, options.value().reviewer));
}

void ReviewSession::decide(Decision decision, const QString& reason) {
    ClipVerdict verdict = currentVerdictOn(documents.skin(), clip());
    verdict.decision = decision;
    if (!reason.isEmpty() || decision != Decision::NeedsChanges) {
        verdict.reason = reason;
    }
    if (decision == Decision::Approved) {
        verdict.failed.clear();
    }
    if (!keep(decision == Decision::Approved ? tr("Approve %1") : tr("Ask for changes to %1"), verdict)) {
        return;
    }
    QList<int> clips = clipsToReview(documents.skin());
    std::ranges::rotate(clips, std::ranges::find(clips, clip()));
    const auto next = std::ranges::find_if(
        clips, [this](int other) { return standingOf(documents.skin(), other) <= Standing::Unreviewed; });
    if (next != clips.end()) {
        documents.player().selectClip(*next);
    }
}

void ReviewSession::answer(QStringList ClipVerdict::* list) {
    const QString id = checklist().at(item.value()).id;
    ClipVerdict verdict = currentVerdictOn(documents.skin(), clip());
    verdict.passed.removeAll(id);
    verdict.failed.removeAll(id);
    verdict.notApplicable.removeAll(id);
    (verdict.*list).append(id);
    if (list == &ClipVerdict::failed && verdict.decision == Decision::Approved) {
        verdict.decision.reset();
    }
    if (keep(tr("Answer for %1"), verdict)) {
        stepItem(1);
    }
}

void ReviewSession::stepItem(int step) {
    item.set(std::clamp(item.value() + step, 0, static_cast<int>(checklist().size()) - 1));
}

void ReviewSession::followVerdicts(DocumentManager::Change change) {
    const QList<ClipVerdict>& now = documents.skin().review.verdicts;
    const QList<ClipVerdict> before = std::exchange(m_verdicts, now);
    if (change != DocumentManager::Change::Opened) {
        for (const ClipVerdict& verdict : before + now) {
            const std::optional<int> changed = before.contains(verdict) && now.contains(verdict)
                                                   ? std::nullopt
                                                   : documents.skin().findClip(verdict.clip);
            if (changed && *changed != clip()) {
                documents.player().selectClip(*changed);
            }
        }
    }
}

void ReviewSession::showAvailability() {
    const bool canDecide = m_keys != Keys::None && takesVerdict();
    approve->setEnabled(canDecide);
    approveAll->setEnabled(m_keys != Keys::None && !clipsToReview(documents.skin()).isEmpty());
    needsChanges->setEnabled(canDecide);
    clearVerdict->setEnabled(canDecide && verdictOn(documents.skin(), clip()) != nullptr);
    for (QAction* action : {yes, no, notApplicable, nextItem, previousItem}) {
        action->setEnabled(canDecide && m_keys == Keys::VerdictsAndChecklist && !checklist().isEmpty());
    }
    pinNote->setEnabled(documents.hasSkin());
}

} // namespace skinsmith
