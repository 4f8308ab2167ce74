#include "core/edit/document.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/edit/pixel_patch.h"
#include "core/files/files.h"
#include "core/formats/review_file.h"
#include "core/formats/saving.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/rules/validator.h"

#include <QSet>

namespace skinsmith {

namespace {

class UndoStep final : public QUndoCommand {
public:
    UndoStep(const QString& text, std::function<void(bool)> apply)
        : QUndoCommand(text), m_apply(std::move(apply)) {}

    void redo() override { m_apply(true); }
    void undo() override { m_apply(false); }

private:
    std::function<void(bool)> m_apply;
};

std::optional<FrameRef> stepShowing(const Skin& skin, int frame) {
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        const QList<Step>& steps = skin.clips[clip].steps;
        if (const auto found = std::ranges::find(steps, frame, &Step::frame); found != steps.end()) {
            return FrameRef{clip, static_cast<int>(found - steps.begin())};
        }
    }
    return std::nullopt;
}

} // namespace

Document::Document(Inspection inspection, QString path, QObject* parent)
    : QObject(parent),
      m_inspection(std::move(inspection)),
      m_path(std::move(path)),
      m_saved(filesOf(skin())) {}

Status Document::changePixels(const QString& text, const FrameChanges& frames) {
    QList<PixelPatch> patches;
    QList<int> touchedFrames;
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
            touchedFrames.append(frame);
        }
    }
    if (patches.isEmpty()) {
        return Done{};
    }
    const QString counted =
        formatText(Tr::tr("%1 (%n frame(s))", nullptr, static_cast<int>(patches.size())), text);
    push(patches.size() > 1 ? counted : text,
         [this, patches, touchedFrames, isFirstTime = true](bool /*forward*/) mutable {
             for (const PixelPatch& patch : std::as_const(patches)) {
                 patch.applyTo(m_inspection.skin);
             }
             m_inspection.findings = validate(skin(), m_inspection.contract);
             finishChange(true);
             if (const std::optional<FrameRef> step = stepShowing(skin(), touchedFrames.first());
                 step && touchedFrames.size() == 1 && !std::exchange(isFirstTime, false)) {
                 emit touched(*step);
             }
         });
    return Done{};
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
    push(text, [=, this, chosenBefore = chosenContract, before = m_inspection.contract](bool forward) {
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
    push(text, [this, before, after, isFirstTime = true](bool forward) mutable {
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
    push(Tr::tr("Say whether there is an emblem"),
         [this, hasOne, old = skin().isWithoutEmblem](bool forward) {
             m_inspection.skin.isWithoutEmblem = forward ? !hasOne : old;
             finishMarking([this] { return rememberEmblem(skin().entryPath, !skin().isWithoutEmblem); });
         });
}

void Document::markMouth(const std::optional<QRect>& mouth) {
    push(Tr::tr("Mark the mouth"), [this, mouth, old = skin().mouth](bool forward) {
        m_inspection.skin.mouth = forward ? mouth : old;
        finishMarking([this] { return rememberMouth(skin().entryPath, skin().mouth); });
    });
}

void Document::markBadge(const std::optional<BadgeMark>& badge) {
    push(Tr::tr("Mark the badge"), [this, badge, old = skin().badgeMark](bool forward) {
        m_inspection.skin.badgeMark = forward ? badge : old;
        finishMarking([this] { return rememberBadge(skin().entryPath, skin().badgeMark); });
    });
}

void Document::finishMarking(const std::function<Status()>& write) {
    m_inspection.findings = validate(skin(), m_inspection.contract);
    finishChange();
    if (const Status written = isBundled(skin().entryPath) ? Done{} : write(); !written) {
        emit failed(written.error().message);
    }
}

void Document::setContract(const Contract& contract) {
    m_inspection = inspect(skin(), contract);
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
    if (keep == Keep::Disk || (unsaved.isEmpty() && missingFilesOf(skin()).isEmpty())) {
        m_inspection = disk;
        m_saved = filesOf(disk.skin);
    } else {
        const Skin& base = disk.skin.folder() == skin().folder() ? disk.skin : skin();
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
    push(Tr::tr("Reload"), [this, added, removed, isFirstTime = true](bool forward) mutable {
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

void Document::push(const QString& text, const std::function<void(bool)>& apply) {
    m_history.push(std::make_unique<UndoStep>(text, apply).release());
}

void Document::takeFiles(const SkinFiles& changes) {
    m_inspection = inspect(rereadSkin(skin(), filesOf(skin()).overlaidWith(changes)), m_inspection.contract);
    finishChange();
}

void Document::finishChange(bool onlyPixels) {
    m_hasChanges = !unsavedFiles().isEmpty();
    emit changed(onlyPixels);
    emit stateChanged();
}

} // namespace skinsmith
