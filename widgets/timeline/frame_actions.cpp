#include "widgets/timeline/frame_actions.h"

#include "core/base/text.h"
#include "core/carry/badge.h"
#include "core/edit/clip_edits.h"
#include "widgets/carry/in_between_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/timeline/edit_dialogs.h"

#include <QAction>
#include <QWidget>

namespace skinsmith {

FrameActions::FrameActions(DrawSession& session, QWidget* window)
    : QObject(window),
      insertBlank(makeAction(this, "insert-blank-frame", tr("Insert a &Blank Frame"), Glyph::Add,
                             Qt::ALT | Qt::Key_B)),
      duplicate(makeAction(this, "duplicate", tr("&Duplicate"), Glyph::Duplicate, Qt::ALT | Qt::Key_N)),
      link(makeAction(this, "repeat-as-link", tr("Repeat as a &Link"), Glyph::Link, Qt::ALT | Qt::Key_L)),
      unlink(makeAction(this, "unlink", tr("&Unlink"))),
      remove(makeAction(this, "delete-frames", tr("Dele&te the Frames"), Glyph::Delete,
                        Qt::SHIFT | Qt::Key_Delete)),
      moveEarlier(
          makeAction(this, "move-earlier", tr("Move &Earlier"), std::nullopt, Qt::CTRL | Qt::Key_Comma)),
      moveLater(makeAction(this, "move-later", tr("Move L&ater"), std::nullopt, Qt::CTRL | Qt::Key_Period)),
      reverse(makeAction(this, "reverse", tr("&Reverse"))),
      duration(makeAction(this, "set-duration", tr("Set the Durati&on…"), Glyph::Clock, Qt::Key_P)),
      selectAll(makeAction(this, "select-every-frame", tr("&Select Every Frame"), std::nullopt,
                           Qt::CTRL | Qt::SHIFT | Qt::Key_A)),
      copyFrames(makeAction(this, "copy-frames", tr("Cop&y the Frames"), std::nullopt,
                            Qt::CTRL | Qt::SHIFT | Qt::Key_X)),
      pasteFrames(makeAction(this, "paste-frames", tr("&Paste over the Frames"), std::nullopt,
                             Qt::CTRL | Qt::SHIFT | Qt::Key_V)),
      standOnBaseline(makeAction(this, "stand-on-baseline", tr("Sta&nd on the Baseline"))),
      centreOnAnchor(makeAction(this, "centre-on-anchor", tr("&Centre on the Anchor"))),
      derive(makeAction(this, "derive-from-another-frame", tr("Deri&ve from Another Frame…"))),
      rebuild(makeAction(this, "rebuild-frame", tr("Rebuild from Its Neig&hbours…"))),
      retime(makeAction(this, "retime", tr("Retime…"))),
      addClip(makeAction(this, "add-clip", tr("Add a Clip…"))),
      addVariant(makeAction(this, "add-variant", tr("Add a Variant…"))),
      clipSettings(makeAction(this, "clip-settings", tr("Clip Settings…"), std::nullopt, Qt::Key_F2)),
      removeClip(makeAction(this, "remove-clip", tr("Remove the Clip"))),
      mirrorRun(makeAction(this, "make-left-run-from-right", tr("Make the Left Run from the Right"))),
      details(makeAction(this, "skin-details", tr("Skin D&etails…"))),
      m_session(session),
      m_documents(session.documents),
      m_window(window) {
    for (QAction* action : allActions()) {
        // What is selected must not move on under the command.
        connect(action, &QAction::triggered, this, [this] { m_documents.player().setPlaying(false); });
    }
    connectFrameActions();
    connectClipActions();
    connect(
        &m_documents.player(), &Player::frameChanged, this, [this, shown = std::pair(0, false)]() mutable {
            const Steps steps = m_documents.selectedSteps();
            if (const std::pair now(steps.clip, steps.indices.isEmpty()); std::exchange(shown, now) != now) {
                showAvailability();
            }
        });
    follow(m_documents, &DocumentManager::rearranged, this, [this] { showAvailability(); });
}

QList<QAction*> FrameActions::allActions() const {
    return {insertBlank, duplicate,  link,        unlink,       remove,          selectAll,
            moveEarlier, moveLater,  reverse,     duration,     standOnBaseline, centreOnAnchor,
            derive,      addClip,    addVariant,  clipSettings, removeClip,      mirrorRun,
            details,     copyFrames, pasteFrames, rebuild,      retime};
}

void FrameActions::connectFrameActions() {
    const auto on = [this](QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this,
                [=, this] { run(m_documents.baked(), m_documents.selectedSteps()); });
    };
    on(copyFrames, [this](const BakedProject& now, Steps steps) {
        m_copied = {now.project, {}};
        m_copiedFrom = &m_documents.current();
        if (steps.indices.isEmpty()) {
            steps.indices = {m_documents.player().frame().index};
        }
        for (const int step : std::as_const(steps.indices)) {
            m_copied.frames.append(now.frameIdAt({steps.clip, step}));
        }
        showAvailability();
    });
    connect(pasteFrames, &QAction::triggered, this, &FrameActions::paste);
    on(insertBlank, [this](const BakedProject& now, const Steps& steps) {
        apply(tr("Add frames"), insertSteps(now, steps, NewSteps::Blank));
    });
    on(duplicate, [this](const BakedProject& now, const Steps& steps) {
        apply(tr("Add frames"), insertSteps(now, steps, NewSteps::Copies));
    });
    on(link, [this](const BakedProject& now, const Steps& steps) {
        apply(tr("Link frames"), insertSteps(now, steps, NewSteps::Linked));
    });
    on(unlink, [this](const BakedProject& now, const Steps& steps) {
        m_documents.change(tr("Unlink frames"), unlinkSteps(now, steps));
    });
    on(remove, [this](const BakedProject& now, const Steps& steps) {
        const Skin& skin = m_documents.skin();
        if (m_documents.change(tr("Delete frames"), removeSteps(now, steps)) &&
            steps.clip < skin.clipCount()) {
            m_documents.selectSteps(
                {steps.clip, {std::min(steps.indices.first(), skin.clips[steps.clip].stepCount() - 1)}});
        }
    });
    on(moveEarlier, [this](const BakedProject& now, const Steps& steps) {
        apply(tr("Move frames"), moveSteps(now, steps, steps.indices.first() - 1));
    });
    on(moveLater, [this](const BakedProject& now, const Steps& steps) {
        apply(tr("Move frames"), moveSteps(now, steps, steps.indices.last() + 2));
    });
    on(reverse, [this](const BakedProject& now, const Steps& steps) {
        m_documents.change(tr("Reverse frames"), reverseSteps(now, steps));
    });
    connect(duration, &QAction::triggered, this, [this] { askForDuration(m_documents, m_window); });
    on(selectAll, [this](const BakedProject& now, const Steps& steps) {
        m_documents.selectSteps(everyStepOf(now.skin, steps.clip), steps.indices.value(0));
    });
    connect(standOnBaseline, &QAction::triggered, this,
            [this] { stand(Qt::Vertical, tr("Stand on the baseline")); });
    connect(centreOnAnchor, &QAction::triggered, this,
            [this] { stand(Qt::Horizontal, tr("Centre on the anchor")); });
    connect(derive, &QAction::triggered, this, [this] { askToDerive(m_session, m_window); });
    connect(rebuild, &QAction::triggered, this,
            [this] { InBetweenDialog(m_documents, InBetweenDialog::Purpose::Rebuild, m_window).exec(); });
    connect(retime, &QAction::triggered, this,
            [this] { InBetweenDialog(m_documents, InBetweenDialog::Purpose::Retime, m_window).exec(); });
}

void FrameActions::connectClipActions() {
    for (const auto& [action, purpose] :
         {std::pair(addClip, ClipPurpose::Add), std::pair(addVariant, ClipPurpose::AddVariant),
          std::pair(clipSettings, ClipPurpose::Change)}) {
        connect(action, &QAction::triggered, this,
                [this, purpose = purpose] { askAboutClip(m_documents, purpose, m_window); });
    }
    connect(removeClip, &QAction::triggered, this, [this] {
        m_documents.change(tr("Remove the clip"),
                           skinsmith::removeClip(m_documents.baked(), m_documents.player().frame().clip));
    });
    connect(mirrorRun, &QAction::triggered, this, &FrameActions::makeLeftRun);
    connect(details, &QAction::triggered, this, [this] { askForDetails(m_documents, m_window); });
}

void FrameActions::showAvailability() {
    const Inspection& inspection = m_documents.inspection();
    const FrameRef frame = m_documents.player().frame();
    if (!inspection.skin.contains(frame)) {
        for (QAction* action : allActions()) {
            setUnavailable(action, tr("No skin is open."));
        }
        return;
    }
    const auto reasonUnless = [](bool applies, const QString& reason) {
        return applies ? std::nullopt : std::optional(reason);
    };

    const std::optional<QString> isSpare = reasonUnless(!m_documents.selectedSteps().indices.isEmpty(),
                                                        tr("This cell is not one of the clip’s frames."));
    for (QAction* action : {copyFrames, addClip, addVariant, removeClip, clipSettings, details}) {
        setUnavailable(action, std::nullopt);
    }
    setUnavailable(pasteFrames,
                   isSpare ? isSpare
                           : reasonUnless(!m_copied.frames.isEmpty(), tr("No frames have been copied.")));
    for (QAction* action : {insertBlank, duplicate, remove, link, unlink, duration, moveEarlier, moveLater,
                            reverse, selectAll, rebuild, retime}) {
        setUnavailable(action, isSpare);
    }

    for (QAction* action : {standOnBaseline, centreOnAnchor}) {
        setUnavailable(action, reasonUnless(inspection.anchorOf(frame).has_value(),
                                            tr("The contract gives these frames no anchor.")));
    }
    setUnavailable(derive,
                   reasonUnless(inspection.skin.frames.size() > 1, tr("The skin has no other frame.")));

    setUnavailable(mirrorRun,
                   reasonUnless(runClipsOf(inspection.skin).has_value(),
                                tr("The skin needs a clip that runs right and one that runs left.")));
}

void FrameActions::apply(const QString& text, const StepsEdit& edit) {
    if (m_documents.change(text, edit.project)) {
        m_documents.selectSteps(edit.steps);
    }
}

void FrameActions::stand(Qt::Orientation direction, const QString& text) {
    const Shifted shifted = standFrames(m_documents.baked(), m_session.targets(), direction);
    if (m_session.commit(text, shifted.project)) {
        m_session.warnOfLoss(shifted.lost);
    }
}

void FrameActions::paste() {
    const Skin& skin = m_documents.skin();
    Steps steps = m_documents.selectedSteps();
    if (steps.indices.size() == 1) {
        steps.indices =
            everyStepOf(skin, steps.clip).indices.mid(steps.indices.first(), m_copied.frames.size());
    }
    QList<int> targets;
    for (const int step : std::as_const(steps.indices)) {
        targets.append(skin.poolIndexOf({steps.clip, step}));
    }
    m_copied.origin =
        m_copiedFrom == &m_documents.current() ? FrameSource::SameProject : FrameSource::OtherProject;
    if (m_session.commit(tr("Paste frames"),
                         skinsmith::pasteFrames(m_documents.baked(), targets, m_copied)) &&
        targets.size() < m_copied.frames.size()) {
        m_session.setNotice(tr("There was no room for the last %n copied frame(s).", nullptr,
                               static_cast<int>(m_copied.frames.size() - targets.size())));
    }
}

void FrameActions::makeLeftRun() {
    const Result<MirroredRun> run = skinsmith::mirrorRun(m_documents.baked());
    if (!m_documents.report(run ? Status(Done{}) : run.error()) ||
        !m_session.commit(tr("Make the left run"), run->project)) {
        return;
    }
    m_documents.player().selectFrame({runClipsOf(m_documents.skin())->second, 0});
    QStringList steps;
    std::ranges::transform(run->withoutBadge, std::back_inserter(steps),
                           [](int step) { return toText(step); });
    if (!steps.isEmpty()) {
        m_session.setNotice(
            formatText(tr("The badge was not found, and so is flipped, in frames: %1."), steps.join(", ")));
    } else if (const Skin& skin = m_documents.skin(); !skin.badgeMark && skin.hasEmblem()) {
        m_session.setNotice(tr("No badge is marked, so any emblem now reads backwards."));
    }
}

} // namespace skinsmith
