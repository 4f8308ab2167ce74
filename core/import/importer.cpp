#include "core/import/importer.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/carry/retiming.h"
#include "core/formats/skin_format.h"
#include "core/image/cut_out_check.h"
#include "core/image/keying.h"
#include "core/image/pixels.h"
#include "core/import/import_fitting.h"
#include "core/import/import_remarks.h"
#include "core/import/project_import.h"
#include "core/import/size_matching.h"
#include "core/model/look.h"
#include "core/puppet/missing_clips.h"
#include "core/repair/look_rows.h"

#include <QColor>

namespace skinsmith {

namespace {

class Import {
public:
    Import(const BakedProject& target, const ImportOptions& options)
        : m_target(target), m_options(options), m_repair{target} {}

    Result<Repair> run(const RawArt& given) {
        RawArt mirrored = given;
        const std::optional<QString> missingRun = addMirroredRun(mirrored, m_target.contract);
        const RawArt& art = mirrorsRun() ? mirrored : given;
        QList<RawClip> chosen = art.clips;
        chosen.removeIf([](const RawClip& clip) { return clip.target.isEmpty(); });
        if (const Status named = checkTargets(art, chosen); !named) {
            return named.error();
        }
        const Result<QList<Extracted>> extracted =
            extractAll(chosen, m_options.key,
                       [this](const RawClip& clip) { return expectedPoses(m_target, clip.target); });
        if (!extracted) {
            return extracted.error();
        }
        m_clips = *extracted;
        remarkOnRun(missingRun);
        for (Extracted& clip : m_clips) {
            if (const Status sound = addPoses(clip); !sound) {
                return sound.error();
            }
        }
        restoreLeftRun();
        const Result<Fitting> fitting = fitImport(m_target, m_options, m_clips, m_poseSets, m_repair);
        if (!fitting) {
            return fitting.error();
        }
        QList<ImportedClip> clips;
        QStringList names;
        for (qsizetype index = 0; index < m_clips.size(); ++index) {
            clips.append(importedClipAt(index, *fitting));
            names.append(m_poseSets[index].name);
        }
        m_repair.done.prepend(countsRemark(m_clips, m_poseSets));
        const Status installed = installClips(clips, m_repair);
        if (installed) {
            addInBetweens();
            makeOrOfferMissingClips();
            return Result<Repair>({m_repair.after, withClipsTogether(m_repair.done, names),
                                   withClipsTogether(m_repair.undone, names), m_repair.isLikelyWrong});
        }
        return installed.error();
    }

private:
    bool mirrorsRun() const { return m_options.mirrorsRun || m_options.makesMissing; }

    void addInBetweens() {
        for (const auto& [name, picks] : m_tooShort.asKeyValueRange()) {
            const std::optional<int> clip = m_repair.after.skin.findClip(name);
            const Result<Retimed> result =
                clip ? withoutRepeats(m_repair.after, *clip, picks) : m_repair.after.skin.noSuchClip(name);
            if (!result) {
                m_repair.undone.append(result.error().message);
                continue;
            }
            m_repair.after = withProject(m_repair.after, result->project);
            m_repair.done.append(formatText(Tr::tr("%1: made %2 evenly spaced frames from its %3 poses."),
                                            name, picks.size(), picks.last() + 1));
            if (!result->tooDifferent.isEmpty()) {
                m_repair.undone.append(formatText(
                    Tr::tr("%1: some poses are too different for an in-between, and are held."), name));
            }
        }
    }

    void makeOrOfferMissingClips() {
        const QStringList missing = missingClipsOf(m_repair.after);
        if (missing.isEmpty()) {
            return;
        }
        if (!m_options.makesMissing) {
            m_repair.undone.append(Tr::tr("A puppet can make the clips that are missing. Turn on Make the "
                                          "missing clips (--make-missing)."));
            return;
        }
        if (const Result<Project> whole = withMissingClipsActed(m_repair.after)) {
            m_repair.after = withProject(m_repair.after, *whole);
            m_repair.done.append(formatText(Tr::tr("Made with a puppet: %1."), missing.join(", ")));
        } else {
            m_repair.undone.append(whole.error().message);
        }
    }

    /// Of art that had a ground to lose.
    void judgeCutOut(const Extracted& clip) {
        if (!clip.key || clip.found.poses.isEmpty() || m_target.skin.isSprite()) {
            return;
        }
        const Frame& first = clip.found.poses.first().frame;
        if (const std::optional<QString> doubt =
                doubtAboutCutOut(first.pixels().copy(first.metrics().solid.bounds))) {
            m_repair.undone.append(clip.raw.target + ": " + *doubt);
            m_repair.isLikelyWrong = true;
        }
    }

    void remarkOnRun(const std::optional<QString>& missing) {
        const std::optional<int> own = missing ? m_target.skin.findClip(*missing) : std::nullopt;
        if (missing && mirrorsRun()) {
            m_repair.done.append(formatText(Tr::tr("%1: made by flipping the other run."), *missing));
        } else if (own && !hasArt(m_target.skin, m_target.skin.clips[*own])) {
            m_repair.undone.append(formatText(
                Tr::tr("%1 is missing. To make it, turn on Flip a run to make the other (--mirror-run)."),
                *missing));
        }
    }

    ImportedClip importedClipAt(qsizetype index, const Fitting& fitting) const {
        const RawClip& raw = m_clips[index].raw;
        const std::optional<ImportTarget> target = importTargetNamed(m_target.contract, raw.target);
        const std::optional<int> firstStep = target ? target->firstStep : std::nullopt;
        ImportedClip clip{.name = firstStep ? target->clip : raw.target,
                          .firstStep = firstStep,

                          .placements = fitting.placements[index],
                          .source = sourceOf(raw),
                          .isRemembered = raw.remembered.has_value()};
        for (const LooseFrame& pose : m_poseSets[index].poses) {
            clip.masters.append(pose.frame.pixels());
        }
        if (raw.stepMs > 0) {
            clip.durationsMs.fill(raw.stepMs, clip.masters.size());
        } else if (!raw.isStrip && raw.picks.isEmpty()) {
            for (const Animation::Picture& picture : raw.pictures) {
                if (picture.durationMs > 0) {
                    clip.durationsMs.append(picture.durationMs);
                }
            }
        }
        return clip;
    }

    ImportSource sourceOf(const RawClip& raw) const {
        ImportSource source =
            raw.remembered.value_or(ImportSource{.name = raw.name,
                                                 .isStrip = raw.isStrip,
                                                 .isReversed = raw.isReversed || raw.target == m_reversed});
        if (!raw.remembered) {
            for (const Animation::Picture& picture : raw.pictures) {
                source.pictures.append(StoredImage(picture.pixels));
                source.durationsMs.append(picture.durationMs);
            }
        }
        source.cuts = raw.cuts;
        source.keptClutter = raw.keptClutter;
        source.gapClicks = raw.gapClicks;
        source.strokes = raw.strokes;
        source.picks = raw.picks;
        source.key = m_options.key;
        if (source.key.kind != KeyChoice::Kind::Named) {
            source.key.colour = 0;
        }
        return source;
    }

    Status checkTargets(const RawArt& art, const QList<RawClip>& chosen) {
        QStringList ignored;
        for (const RawClip& clip : art.clips) {
            if (clip.target.isEmpty()) {
                ignored.append(clip.name);
            }
            if (!clip.target.isEmpty() && std::ranges::count(chosen, clip.target, &RawClip::target) > 1) {
                return errorIn(clip.origin,
                               formatText(Tr::tr("More than one source is to become “%1”."), clip.target));
            }
        }
        m_repair.undone = art.remarks;
        if (chosen.isEmpty()) {
            return Error{
                formatText(Tr::tr("None of these is named after a clip of %1: %2. Say which clip each "
                                  "becomes; on the command line, with --clip NAME=ID."),
                           m_target.contract.title(), ignored.join(", "))};
        }
        if (!ignored.isEmpty()) {
            m_repair.done.append(
                formatText(Tr::tr("Ignored, because no clip is left for them: %1."), ignored.join(", ")));
        }
        if (!ignored.filter("look").isEmpty() && m_target.contract.atlas.clipNamed(lookClipId) == nullptr &&
            !m_target.contract.sprites) {
            m_repair.done.append(Tr::tr("Look poses are imported under the contract codex-pet."));
        }
        return Done{};
    }

    /// In the order that they play.
    Result<QList<LooseFrame>> chosenPosesOf(Extracted& clip) {
        QList<LooseFrame> all = clip.found.poses;
        unfoldRows(all, clip.found.rowLengths);
        for (auto row = all.begin();
             const int length : clip.raw.isReversed ? clip.found.rowLengths : QList<int>()) {
            std::reverse(row, row + length);
            row += length;
        }
        const auto count = static_cast<int>(all.size());
        QList<int>& picks = clip.raw.picks;
        const int wanted = expectedPoses(m_target, clip.raw.target).value_or(count);
        if (clip.raw.standingPose && picks == QList{*clip.raw.standingPose} &&
            expectedPoses(m_target, clip.raw.target)) {
            picks.fill(*clip.raw.standingPose, wanted);
        }
        if (m_options.fitsFrames && picks.isEmpty() && wanted != count) {
            for (int step = 0; step < wanted; ++step) {
                picks.append(count > wanted ? qRound(1.0 * step * count / wanted) : step * count / wanted);
            }
            if (count > 1 && count < wanted && m_options.makesInBetweens) {
                m_tooShort.insert(clip.raw.target, picks);
            } else {
                m_repair.done.append(formatText(count > wanted
                                                    ? Tr::tr("%1: chose %2 of its %3 poses, at even steps.")
                                                    : Tr::tr("%1: held its %3 poses to make %2 frames."),
                                                clip.raw.target, wanted, count));
            }
        }
        QList<LooseFrame> chosen;
        for (const int pick : std::as_const(picks)) {
            if (pick >= count) {
                return Error{formatText(Tr::tr("“%1” has no frame %2. Its frames are 0 to %3."),
                                        clip.raw.name, pick, count - 1)};
            }
            chosen.append(all[pick]);
        }
        return picks.isEmpty() ? all : chosen;
    }

    Status addPoses(Extracted& clip) {
        const QString& name = clip.raw.target;
        const std::optional<ImportTarget> target = importTargetNamed(m_target.contract, name);
        const ClipSpec* spec = target ? &target->spec : nullptr;
        const std::optional<int> expected = expectedPoses(m_target, name);
        const auto count = static_cast<int>(clip.found.poses.size());
        const bool isOpaque = !clip.key && !hasTransparency(clip.raw.pictures.first().pixels);
        if (count == 0 || (isOpaque && clip.raw.isStrip)) {
            return errorIn(clip.raw.origin,
                           count == 0 ? Tr::tr("Nothing is left of it once its background is removed.")
                                      : Tr::tr("Its background is neither transparent nor one colour, so no "
                                               "pose can be found. Name the key colour."));
        }
        if (clip.key && !clip.hasGround) {
            return errorIn(
                clip.raw.origin,
                formatText(
                    Tr::tr("Its background is not %1. Name another key colour, or let Skinsmith detect it."),
                    QColor(*clip.key).name()));
        }
        const Result<QList<LooseFrame>> poses = chosenPosesOf(clip);
        if (!poses) {
            return poses.error();
        }
        PoseSet poseSet{name, *poses, spec != nullptr ? std::optional(*spec) : std::nullopt};
        m_repair.done += cleaningRemarksOn(clip);
        judgeCutOut(clip);
        m_repair.undone.removeIf([this](const QString& line) { return m_repair.done.contains(line); });
        if (expected && poses->size() != *expected && (!clip.found.cuts.isEmpty() || !m_target.skin.sheet)) {
            QStringList cuts;
            std::ranges::transform(clip.found.cuts, std::back_inserter(cuts),
                                   [](int x) { return toText(x); });
            m_repair.undone.append(
                formatText(Tr::tr("%1: found %n pose(s), and its row takes %2.", nullptr,
                                  static_cast<int>(poses->size())),
                           name, *expected) +
                (cuts.isEmpty()
                     ? QString()
                     : ' ' + formatText(Tr::tr("If that is wrong, move the cuts, which are at %1."),
                                        cuts.join(','))));
        }
        if (spec == nullptr && formatOf(m_target.skin).has(Capability::Actions)) {
            m_repair.undone.append(
                formatText(Tr::tr("“%1” is not a clip of %2. It was added as an action of its own."), name,
                           m_target.contract.title()));
        }
        if (clip.raw.isStrip) {
            stackPoses(poseSet.poses, spec == nullptr || spec->grounding == Grounding::EveryFrame);
        }

        m_poseSets.append(poseSet);
        return Done{};
    }

    void restoreLeftRun() {
        const auto runOf = [this](const char* action) {
            return std::ranges::find_if(m_poseSets,
                                        [=](const PoseSet& poseSet) {
                                            return poseSet.spec &&
                                                   poseSet.spec->action == QLatin1String(action);
                                        }) -
                   m_poseSets.begin();
        };
        const qsizetype left = runOf("walk-left");
        const qsizetype right = runOf("walk-right");
        if (std::max(left, right) < m_poseSets.size() && m_clips[left].raw.isStrip &&
            m_clips[left].raw.picks.isEmpty() && !m_clips[left].raw.isReversed &&
            isWholeStripMirrored(m_poseSets[left].poses, m_poseSets[right].poses)) {
            std::ranges::reverse(m_poseSets[left].poses);
            m_reversed = m_poseSets[left].name;
            m_repair.done.append(formatText(Tr::tr("%1 is the whole of %2 mirrored, and would have played "
                                                   "backwards. Its order was restored."),
                                            m_poseSets[left].name, m_poseSets[right].name));
        }
    }

    const BakedProject& m_target;
    const ImportOptions& m_options;
    Repair m_repair;

    /// The picks of each clip that is to get in-betweens.
    QMap<QString, QList<int>> m_tooShort;
    /// The clip whose order was restored.
    QString m_reversed;
    /// These two lists have the same order.
    QList<Extracted> m_clips;
    QList<PoseSet> m_poseSets;
};

} // namespace

Result<Repair> importInto(const BakedProject& skin, const RawArt& art, const ImportOptions& options) {
    if (!skin.skin.isCutIntoCells()) {
        return errorIn(skin.skin.entryPath,
                       Tr::tr("It is not cut into frames, so nothing can be imported into it."));
    }
    const bool bringsLook = std::ranges::any_of(art.clips, [&](const RawClip& clip) {
        return importTargetNamed(skin.contract, clip.target).value_or(ImportTarget()).clip ==
               QLatin1String(lookClipId);
    });
    const Result<BakedProject> target =
        bringsLook && !formatOf(skin.skin).has(Capability::Actions) ? withLookRows(skin) : skin;
    return target ? Import(*target, options).run(art) : target.error();
}

std::optional<int> expectedPoses(const BakedProject& skin, const QString& target) {
    const std::optional<ImportTarget> known =
        skin.fitsGeometry({}) ? importTargetNamed(skin.contract, target) : std::nullopt;
    return known ? std::optional(known->spec.frameCount()) : std::nullopt;
}

} // namespace skinsmith
