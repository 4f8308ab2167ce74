#include "widgets/timeline/frame_actions.h"

#include "core/base/text.h"
#include "core/edit/clip_edits.h"
#include "core/edit/frame_edits.h"
#include "core/edit/rearrange.h"
#include "core/formats/skin_format.h"
#include "widgets/common/controls.h"
#include "widgets/layers/project_offer.h"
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
    return {insertBlank, duplicate,    link,       unlink,          remove,         selectAll,  moveEarlier,
            moveLater,   reverse,      duration,   standOnBaseline, centreOnAnchor, derive,     addClip,
            addVariant,  clipSettings, removeClip, mirrorRun,       details,        copyFrames, pasteFrames};
}

void FrameActions::connectFrameActions() {
    const auto on = [this](QAction* action, const auto& run, std::optional<Ability> needed = std::nullopt) {
        connect(action, &QAction::triggered, this, [=, this] {
            if (!needed || ensureAbility(*needed)) {
                run(m_documents.current(), m_documents.selectedSteps());
            }
        });
    };
    on(copyFrames, [this](Document& document, const Steps& /*steps*/) {
        m_copied = {document.skin(), {}};
        m_copiedFrom = &document;
        const Steps steps = m_documents.selectedSteps();
        for (const int step :
             steps.indices.isEmpty() ? QList{m_documents.player().frame().index} : steps.indices) {
            m_copied.frames.append(document.skin().poolIndexOf({steps.clip, step}));
        }
        showAvailability();
    });
    connect(pasteFrames, &QAction::triggered, this, &FrameActions::paste);
    for (const auto& [action, kind] :
         {std::pair(insertBlank, NewSteps::Blank), std::pair(duplicate, NewSteps::Copies),
          std::pair(link, NewSteps::Linked)}) {
        on(
            action,
            [this, kind = kind](Document& document, const Steps& steps) {
                select(insertSteps(document, steps, kind));
            },
            kind == NewSteps::Linked ? Ability::Links : Ability::FrameCount);
    }
    on(unlink,
       [this](Document& document, const Steps& steps) { m_documents.report(unlinkSteps(document, steps)); });
    on(
        remove,
        [this](Document& document, const Steps& steps) {
            if (m_documents.report(removeSteps(document, steps)) &&
                steps.clip < document.skin().clipCount()) {
                select(Steps{
                    steps.clip,
                    {std::min(steps.indices.first(), document.skin().clips[steps.clip].stepCount() - 1)}});
            }
        },
        Ability::FrameCount);
    on(moveEarlier, [this](Document& document, const Steps& steps) {
        select(moveSteps(document, steps, steps.indices.first() - 1));
    });
    on(moveLater, [this](Document& document, const Steps& steps) {
        select(moveSteps(document, steps, steps.indices.last() + 2));
    });
    on(reverse,
       [this](Document& document, const Steps& steps) { m_documents.report(reverseSteps(document, steps)); });
    on(
        duration,
        [this](Document& /*document*/, const Steps& /*steps*/) { askForDuration(m_documents, m_window); },
        Ability::FrameRate);
    on(selectAll, [this](Document& document, const Steps& steps) {
        m_documents.selectSteps(everyStepOf(document.skin(), steps.clip), steps.indices.value(0));
    });
    connect(standOnBaseline, &QAction::triggered, this,
            [this] { stand(Qt::Vertical, tr("Stand on the baseline")); });
    connect(centreOnAnchor, &QAction::triggered, this,
            [this] { stand(Qt::Horizontal, tr("Centre on the anchor")); });
    connect(derive, &QAction::triggered, this, [this] { askToDerive(m_session, m_window); });
}

void FrameActions::connectClipActions() {
    for (const auto& [action, purpose] :
         {std::pair(addClip, ClipPurpose::Add), std::pair(addVariant, ClipPurpose::AddVariant),
          std::pair(clipSettings, ClipPurpose::Change)}) {
        connect(action, &QAction::triggered, this, [this, purpose = purpose] {
            if (purpose == ClipPurpose::Change ||
                ensureAbility(purpose == ClipPurpose::Add ? Ability::Clips : Ability::Variants)) {
                askAboutClip(m_documents, purpose, m_window);
            }
        });
    }
    connect(removeClip, &QAction::triggered, this, [this] {
        m_documents.report(skinsmith::removeClip(m_documents.current(), m_documents.player().frame().clip));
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
    const auto fixed = [&](Ability ability) { return whyFixed(inspection, frame.clip, ability); };
    const std::optional<QString> isSpare = reasonUnless(!m_documents.selectedSteps().indices.isEmpty(),
                                                        tr("This cell is not one of the clip’s frames."));
    // What a project could do stays enabled, and offers to make one.
    const auto beyondProject = [&](Ability ability) {
        return canBecomeProject(m_documents) ? std::nullopt : fixed(ability);
    };
    const auto forSteps = [&](Ability ability) { return isSpare ? isSpare : beyondProject(ability); };
    for (QAction* action : {insertBlank, duplicate, remove}) {
        setUnavailable(action, forSteps(Ability::FrameCount));
    }
    setUnavailable(link, forSteps(Ability::Links));
    setUnavailable(unlink, isSpare ? isSpare : fixed(Ability::Links));
    setUnavailable(copyFrames, std::nullopt);
    setUnavailable(pasteFrames,
                   isSpare ? isSpare
                           : reasonUnless(!m_copied.frames.isEmpty(), tr("No frames have been copied.")));
    for (QAction* action : {moveEarlier, moveLater, reverse, selectAll}) {
        setUnavailable(action, isSpare);
    }
    setUnavailable(duration, forSteps(Ability::FrameRate));
    for (QAction* action : {standOnBaseline, centreOnAnchor}) {
        setUnavailable(action, reasonUnless(inspection.anchorOf(frame).has_value(),
                                            tr("The contract gives these frames no anchor.")));
    }
    setUnavailable(derive,
                   reasonUnless(inspection.skin.frames.size() > 1, tr("The skin has no other frame.")));
    setUnavailable(addClip, beyondProject(Ability::Clips));
    setUnavailable(removeClip, fixed(Ability::Clips));
    setUnavailable(
        clipSettings,
        fixed(formatOf(inspection.skin).has(Capability::Actions) ? Ability::Clips : Ability::FrameRate));
    setUnavailable(addVariant, beyondProject(Ability::Variants));
    setUnavailable(mirrorRun,
                   reasonUnless(runClipsOf(inspection.skin).has_value(),
                                tr("The skin needs a clip that runs right and one that runs left.")));
    setUnavailable(details, fixed(detailsAbilityOf(inspection.skin)));
}

void FrameActions::select(const Result<Steps>& steps) {
    if (steps) {
        m_documents.selectSteps(*steps);
    } else {
        m_documents.report(steps.error());
    }
}

void FrameActions::stand(Qt::Orientation direction, const QString& text) {
    const Shifted shifted = standFrames(m_documents.inspection(), m_session.targets(), direction);
    if (m_session.commit(text, shifted)) {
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
    const Result<FrameEdit> edit = skinsmith::pasteFrames(skin, targets, m_copied);
    if (!edit) {
        m_documents.report(edit.error());
    } else if (m_session.commit(tr("Paste frames"), *edit) && targets.size() < m_copied.frames.size()) {
        m_session.setNotice(tr("There was no room for the last %n copied frame(s).", nullptr,
                               static_cast<int>(m_copied.frames.size() - targets.size())));
    }
}

bool FrameActions::ensureAbility(Ability ability) {
    const std::optional<QString> reason =
        whyFixed(m_documents.inspection(), m_documents.player().frame().clip, ability);
    return !reason || ensureProject(m_documents, *reason, m_window);
}

void FrameActions::makeLeftRun() {
    const Result<MirroredRun> run = skinsmith::mirrorRun(m_documents.skin());
    if (!m_documents.report(run ? Status(Done{}) : run.error()) ||
        !m_session.commit(tr("Make the left run"), *run)) {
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
