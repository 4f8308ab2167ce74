#include "core/edit/document.h"

#include "core/base/background.h"
#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/edit/pixel_patch.h"
#include "core/edit/project_patch.h"
#include "core/files/files.h"
#include "core/formats/project/project_format.h"
#include "core/formats/review_file.h"
#include "core/formats/saving.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/rules/validator.h"

#include <QSet>
#include <QTimer>

namespace skinsmith {

namespace {

std::optional<FrameRef> stepShowing(const Skin& skin, int frame) {
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        const QList<Step>& steps = skin.clips[clip].steps;
        if (const auto found = std::ranges::find(steps, frame, &Step::frame); found != steps.end()) {
            return FrameRef{clip, static_cast<int>(found - steps.begin())};
        }
    }
    return std::nullopt;
}

/// Frames keep what has been measured on them, so those that were cut from the same pixels are used again.
void reuseFrames(Skin& skin, const Skin& old) {
    QHash<const uchar*, const Frame*> byPixels;
    for (const Frame& frame : old.frames) {
        byPixels.insert(frame.pixels().constBits(), &frame);
    }
    for (Frame& frame : skin.frames) {
        const Frame* same = byPixels.value(frame.pixels().constBits());
        frame = same != nullptr && same->size() == frame.size() ? *same : frame;
    }
}

/// Those that still point at the frames that they were about, to show until the skin has been checked again.
Findings stillPlausible(Findings findings, const Skin& old, const Skin& skin) {
    const auto hasMoved = [&](int clip) {
        return clip >= skin.clipCount() || skin.clips[clip].name() != old.clips[clip].name() ||
               skin.clips[clip].stepCount() != old.clips[clip].stepCount() ||
               skin.largestFrameIn(clip) != old.largestFrameIn(clip) ||
               skin.clips[clip].spareCells.size() != old.clips[clip].spareCells.size();
    };
    findings.removeIf([&](const Finding& finding) {
        return (finding.clip && hasMoved(*finding.clip)) ||
               (finding.counterpart && hasMoved(finding.counterpart->clip));
    });
    return findings;
}

} // namespace

Document::Document(Inspection inspection, QString path, QObject* parent)
    : QObject(parent),
      m_inspection(std::move(inspection)),
      m_path(std::move(path)),
      m_saved(filesOf(skin())),
      m_openedReview(skin().review) {
    m_checker.setMaxThreadCount(1);
}

const Project* Document::project() const {
    return projectOf(skin());
}

Status Document::changePixels(const QString& text, const FrameChanges& frames) {
    QList<PixelPatch> patches;
    QList<int> touchedFrames;
    qsizetype bytes = 0;
    QSet<std::pair<QString, std::pair<int, int>>> places;
    for (const auto& [frame, pixels] : frames.asKeyValueRange()) {
        if (pixels.size() != skin().frames[frame].size()) {
            return Error{Tr::tr("The frames are not all one size.")};
        }
        // Two clips may be cut from one strip, and a patch that is applied twice is undone.
        const FramePlace& place = skin().places[frame];
        const std::pair key(place.file, std::pair(place.corner.x(), place.corner.y()));
        const std::optional<PixelPatch> patch =
            places.contains(key) ? std::nullopt : PixelPatch::between(skin(), frame, pixels);
        if (const std::optional<QString> reason = patch ? whyUneditable(skin(), frame) : std::nullopt) {
            return Error{*reason};
        }
        if (patch) {
            places.insert(key);
            patches.append(*patch);
            bytes += patch->bytes();
            touchedFrames.append(frame);
        }
    }
    if (patches.isEmpty()) {
        return Done{};
    }
    const QString counted =
        formatText(Tr::tr("%1 (%n frame(s))", nullptr, static_cast<int>(patches.size())), text);
    push(patches.size() > 1 ? counted : text, bytes,
         [this, patches, touchedFrames, isFirstTime = true](bool /*forward*/) mutable {
             for (const PixelPatch& patch : std::as_const(patches)) {
                 patch.applyTo(m_inspection.skin);
             }
             check();
             finishChange(true);
             if (const std::optional<FrameRef> step = stepShowing(skin(), touchedFrames.first());
                 step && touchedFrames.size() == 1 && !std::exchange(isFirstTime, false)) {
                 emit touched(*step);
             }
         });
    return Done{};
}

Status Document::changeProject(const QString& text, const Project& after) {
    if (const std::optional<QString> excess = whyPastLimits(after)) {
        return Error{*excess};
    }
    if (after != *project()) {
        const ProjectPatch patch(*project(), after);
        push(text, patch.bytes(), [this, patch, first = std::optional(after)](bool forward) mutable {
            const std::optional<Project> given = std::exchange(first, std::nullopt);
            takeProject(given ? *given : patch.appliedTo(*project(), forward), !given);
        });
    }
    return Done{};
}

void Document::takeProject(const Project& changed, bool isUndoOrRedo) {
    const Skin old = skin();
    takeSkin(withProject(old, changed));
    const Project& before = *projectOf(old);
    const bool onlyPixels = before.clips == changed.clips && before.identity == changed.identity &&
                            before.contract == changed.contract && before.mouth == changed.mouth &&
                            before.badgeMark == changed.badgeMark &&
                            before.isWithoutEmblem == changed.isWithoutEmblem &&
                            before.exports == changed.exports;
    finishChange(onlyPixels);
    QList<int> repainted;
    for (int frame = 0; frame < skin().frames.size() && onlyPixels && isUndoOrRedo; ++frame) {
        if (skin().frames[frame].pixels().cacheKey() != old.frames[frame].pixels().cacheKey()) {
            repainted.append(frame);
        }
    }
    if (const std::optional<FrameRef> step =
            repainted.size() == 1 ? stepShowing(skin(), repainted.first()) : std::nullopt) {
        emit touched(*step);
    }
}

void Document::changeFiles(const QString& text, const SkinFiles& files,
                           const std::optional<Contract>& contract) {
    const SkinFiles now = filesOf(skin());
    const SkinFiles added = files.differingFrom(now);
    const bool changesContract = contract && contract->reference() != m_inspection.contract.reference();
    if (added.isEmpty() && !changesContract) {
        return;
    }
    // Only what changes is held, with the images that the skin stops using.
    const SkinFiles removed = now.differingFrom(filesOf(rereadSkin(skin(), files)));
    push(text, removed.bytesBeyond(added),
         [=, this, chosenBefore = chosenContract, before = m_inspection.contract](bool forward) {
             if (changesContract) {
                 chosenContract = forward ? contract : chosenBefore;
                 m_inspection.contract = forward ? *contract : before;
             }
             takeFiles(forward ? added : removed);
         });
}

Status Document::changeReview(const QString& text, const Review& review) {
    const Review before = skin().review;
    const Review after = sorted(review);
    if (after == before) {
        return Done{};
    }
    // A verdict that could not be kept must not look as if it had been.
    if (Status written =
            isBundled(skin().entryPath) ? Done{} : skinsmith::changeReview(skin().entryPath, before, after);
        !written) {
        return written;
    }
    push(text, 0, [this, before, after, isFirstTime = true](bool forward) mutable {
        const Review& from = forward ? before : after;
        const Review& to = forward ? after : before;
        m_inspection.skin.review = rebased(skin().review, from, to);
        finishMarking([&] {
            return std::exchange(isFirstTime, false) ? Done{}
                                                     : skinsmith::changeReview(skin().entryPath, from, to);
        });
    });
    return Done{};
}

void Document::markEmblem(bool hasOne) {
    const QString text = Tr::tr("Say whether there is an emblem");
    if (markProject(text, [=](Project& marked) { marked.isWithoutEmblem = !hasOne; })) {
        return;
    }
    push(text, 0, [this, hasOne, old = skin().isWithoutEmblem](bool forward) {
        m_inspection.skin.isWithoutEmblem = forward ? !hasOne : old;
        finishMarking([this] { return rememberEmblem(skin().entryPath, !skin().isWithoutEmblem); });
    });
}

void Document::markMouth(const std::optional<QRect>& mouth) {
    const QString text = Tr::tr("Mark the mouth");
    if (markProject(text, [&](Project& marked) { marked.mouth = mouth; })) {
        return;
    }
    push(text, 0, [this, mouth, old = skin().mouth](bool forward) {
        m_inspection.skin.mouth = forward ? mouth : old;
        finishMarking([this] { return rememberMouth(skin().entryPath, skin().mouth); });
    });
}

void Document::markBadge(const std::optional<BadgeMark>& badge) {
    const QString text = Tr::tr("Mark the badge");
    if (markProject(text, [&](Project& marked) { marked.badgeMark = badge; })) {
        return;
    }
    push(text, 0, [this, badge, old = skin().badgeMark](bool forward) {
        m_inspection.skin.badgeMark = forward ? badge : old;
        finishMarking([this] { return rememberBadge(skin().entryPath, skin().badgeMark); });
    });
}

bool Document::markProject(const QString& text, const std::function<void(Project&)>& change) {
    if (project() == nullptr) {
        return false;
    }
    Project marked = *project();
    change(marked);
    return static_cast<bool>(changeProject(text, marked));
}

void Document::finishMarking(const std::function<Status()>& write) {
    checkNow();
    finishChange();
    if (const Status written = isBundled(skin().entryPath) ? Done{} : write(); !written) {
        emit failed(written.error().message);
    }
}

void Document::setContract(const Contract& contract) {
    m_inspection = inspect(skin(), contract);
    ++m_revision;
    finishChange();
}

void Document::noteLostFiles() {
    m_hasLostFiles = true;
    finishChange();
}

QStringList Document::changedOnDisk(const Skin& disk) const {
    const SkinFiles files = filesOf(disk);
    QStringList names = files.differingFrom(m_saved).names() + m_saved.differingFrom(files).names();
    names.removeDuplicates();
    return names;
}

void Document::refresh(const Inspection& disk, Keep keep) {
    const SkinFiles before = filesOf(skin());
    const QStringList unsaved = unsavedFiles().names();
    ++m_revision;
    if (keep == Keep::Disk || (unsaved.isEmpty() && missingFilesOf(skin()).isEmpty())) {
        m_inspection = disk;
        m_saved = filesOf(disk.skin);
    } else {
        const Skin& base = disk.skin.folder() == skin().folder() && project() == nullptr ? disk.skin : skin();
        m_inspection = inspect(rereadSkin(base, mergedWithDisk(base, before, unsaved)), disk.contract);
        // What the disk's skin no longer names is as it was last read, if the kept skin still has it.
        const QStringList kept = filesOf(skin()).names();
        const auto isDropped = [&](const auto& file) { return !kept.contains(file.key()); };
        m_saved.texts.removeIf(isDropped);
        m_saved.images.removeIf(isDropped);
        m_saved = m_saved.overlaidWith(filesOf(disk.skin));
    }
    m_hasLostFiles = !missingFilesOf(skin()).isEmpty();
    const SkinFiles after = filesOf(skin());
    const SkinFiles added = after.differingFrom(before);
    const SkinFiles removed = before.differingFrom(after);
    if (added.isEmpty() && removed.isEmpty()) {
        finishChange();
        return;
    }
    push(Tr::tr("Reload"), removed.bytesBeyond(added),
         [this, added, removed, isFirstTime = true](bool forward) mutable {
             if (std::exchange(isFirstTime, false)) {
                 finishChange();
             } else {
                 takeFiles(forward ? added : removed);
             }
         });
}

void Document::moveTo(const QString& path, const Inspection& disk) {
    m_path = path;
    m_inspection = disk;
    ++m_revision;
    m_saved = filesOf(skin());
    m_hasLostFiles = false;
    finishChange();
}

void Document::save(Overwrite may, const std::function<void(const Outcome&)>& done) {
    m_isSaving = true;
    emit stateChanged();
    runInBackground(
        this, [may, skin = skin(), saved = m_saved] { return saveChanges(skin, saved, may); },
        [this, done, written = filesOf(skin())](const Outcome& outcome) {
            m_isSaving = false;
            if (outcome.didWork()) {
                m_saved = written;
                m_hasLostFiles = false;
            }
            finishChange();
            done(outcome);
        });
}

void Document::push(const QString& text, qsizetype bytes, const std::function<void(bool)>& apply) {
    m_history.add(text, bytes + (selection ? selection->bits().size() / 8 : 0),
                  [this, step = apply, other = selection, isFirstTime = true](bool forward) mutable {
                      if (std::exchange(isFirstTime, false)) {
                          step(forward);
                          return;
                      }
                      const std::optional<PixelMask> wanted = std::exchange(other, selection);
                      step(forward);
                      selection = wanted;
                      emit selectionRestored();
                  });
}

void Document::takeFiles(const SkinFiles& changes) {
    takeSkin(rereadSkin(skin(), filesOf(skin()).overlaidWith(changes)));
    finishChange();
}

void Document::takeSkin(const Skin& uncut) {
    if (projectOf(uncut) != nullptr && !chosenContract &&
        (project() == nullptr || project()->contract != projectOf(uncut)->contract)) {
        m_inspection.contract = usualContractOf(uncut);
    }
    Skin fresh = formatOf(uncut).cut(uncut, m_inspection.contract);
    reuseFrames(fresh, skin());
    m_inspection.findings = stillPlausible(m_inspection.findings, skin(), fresh);
    m_inspection.skin = fresh;
    check();
}

void Document::check() {
    if (!m_checksInBackground) {
        checkNow();
        return;
    }
    // The window shows the edit first, with both cores to itself.
    constexpr int delayMs = 30;
    ++m_revision;
    if (!std::exchange(m_isChecking, true)) {
        QTimer::singleShot(delayMs, this, &Document::startChecking);
    }
}

void Document::checkNow() {
    ++m_revision;
    m_inspection.findings = validate(skin(), m_inspection.contract);
}

void Document::startChecking() {
    runOn(
        &m_checker, this,
        [skin = skin(), contract = m_inspection.contract] {
            staysOnOneCore() = true;
            lowerThreadPriority();
            return validate(skin, contract);
        },
        [this, revision = m_revision](const Findings& findings) {
            m_isChecking = false;
            if (revision != m_revision) {
                check();
                return;
            }
            m_inspection.findings = findings;
            emit checked();
        });
}

void Document::finishChange(bool onlyPixels) {
    m_hasChanges =
        !unsavedFiles().isEmpty() || (isBundled(skin().entryPath) && skin().review != m_openedReview);
    emit changed(onlyPixels);
    emit stateChanged();
}

} // namespace skinsmith
