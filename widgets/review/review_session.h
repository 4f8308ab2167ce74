#pragma once

#include "core/documents/document_manager.h"
#include "core/review/waivers.h"
#include "widgets/common/observable.h"

class QAction;

namespace skinsmith {

struct ReviewOptions {
    /// Goes into each verdict, note and waiver.
    QString reviewer;
    /// Which of the contract's display widths the board shows. With none, a large picture is beside them.
    std::optional<int> size;
    bool showsTraces = false;

    bool operator==(const ReviewOptions&) const = default;
};

/// Walking the checklist and giving verdicts, for the clip that is selected.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(DocumentManager& reviewed, QObject* parent = nullptr);

    enum class Keys { None, Verdicts, VerdictsAndChecklist };
    /// They work only during a review, so that a slip of an artist's hand gives no verdict.
    void setKeys(Keys keys);

    /// Empty for a clip that takes no verdict.
    QList<ChecklistItem> checklist() const;

    /// On the selected clip; then it goes to the next that needs a verdict.
    void decide(Decision decision, const QString& reason = {});
    Status decideOnSkin(Decision decision, const QString& comment);

    /// Each is one undo step. With no `replaced`, the note is a new one.
    Status putNote(FrameRef frame, const QRect& area, const QString& text,
                   const std::optional<ReviewNote>& replaced = std::nullopt);
    void removeNote(const ReviewNote& note);
    Status waive(const Findings& findings, WaiverReach reach, const QString& reason);
    void unwaive(const Findings& findings);

    DocumentManager& documents;
    Observable<ReviewOptions> options;
    /// The place in the checklist.
    Observable<int> item;
    /// Whether the next click on the frame pins a note.
    Observable<bool> isPinning;

    QAction* const approve;
    QAction* const needsChanges;
    QAction* const clearVerdict;
    QAction* const yes;
    QAction* const no;
    QAction* const nextItem;
    QAction* const previousItem;
    QAction* const pinNote;
    QAction* const traces;
    QAction* const notApplicable;
    QAction* const approveAll;

private:
    int clip() const { return documents.player().frame().clip; }
    bool takesVerdict() const;
    bool keep(const QString& text, ClipVerdict verdict);
    /// Puts the item into that list of the clip's verdict.
    void answer(QStringList ClipVerdict::* list);
    void stepItem(int step);
    /// So that an undo leads back to the clip whose verdict it took.
    void followVerdicts(DocumentManager::Change change);
    void showAvailability();

    Keys m_keys = Keys::None;
    QList<ClipVerdict> m_verdicts;
};

} // namespace skinsmith
