#include "core/import/installing.h"

#include "core/base/text.h"
#include "core/edit/rearrange.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"
#include "core/import/project_import.h"

#include <numeric>

namespace skinsmith {

namespace {

Status installInRows(const QList<ImportedClip>& clips, Repair& repair) {
    const Skin& skin = repair.after.skin;
    FrameChanges frames;
    QStringList retimed;
    for (const ImportedClip& clip : clips) {
        const std::optional<int> row = skin.findClip(clip.name);
        if (!row) {
            return skin.noSuchClip(clip.name);
        }
        const int room = clip.firstStep ? repair.after.contract.atlas.columns : skin.clips[*row].stepCount();
        if (clip.cells.size() > room) {
            return Error{
                (QStringList{formatText(
                     Tr::tr("“%1” has %2 frames, and its row holds %3. Turn on Fit every clip to its row "
                            "(--fit-frames), or import into a .skinsmith project, which keeps them all."),
                     clip.name, clip.cells.size(), room)} +
                 repair.undone.filter(clip.name + ": "))
                    .join(' ')};
        }
        for (int step = 0; step < room; ++step) {
            frames.insert(skin.poolIndexOf({*row, clip.firstStep.value_or(0) + step}),
                          clip.cells.value(step, blankImage(skin.frameSize)));
        }
        if (clip.cells.size() < room) {
            repair.undone.append(
                formatText(Tr::tr("%1: %n cell(s) left empty. To hold frames longer and fill the row, turn "
                                  "on Fit every clip to its row (--fit-frames).",
                                  nullptr, room - static_cast<int>(clip.cells.size())),
                           clip.name));
        }
        retimed += clip.durationsMs.isEmpty() || clip.durationsMs == skin.clips[*row].durationsMs()
                       ? QStringList()
                       : QStringList{clip.name};
    }
    if (!retimed.isEmpty()) {
        repair.undone.append(
            formatText(Tr::tr("An atlas’s timing is fixed, so the durations of these were not kept: %1."),
                       retimed.join(", ")));
    }
    repair.after = withFrames(repair.after, frames);
    return Done{};
}

Status installInArrangement(const QList<ImportedClip>& clips, Repair& repair) {
    const Inspection target = repair.after;
    const Skin& skin = target.skin;
    Arrangement arrangement(skin);
    const bool hasActions = formatOf(skin).has(Capability::Actions);
    for (const ImportedClip& clip : clips) {
        const ClipSpec* spec = hasActions ? target.contract.atlas.clipNamed(clip.name) : nullptr;
        const QString id = spec != nullptr ? spec->action : clip.name;
        if (const int most = target.contract.atlas.longestStrip(); hasActions && clip.cells.size() > most) {
            return Error{formatText(
                Tr::tr(
                    "“%1” has %2 frames, and a package’s strip holds at most %3. Turn on Fit every clip to "
                    "its row (--fit-frames), or import into a .skinsmith project, which keeps them all."),
                clip.name, clip.cells.size(), most)};
        }
        QList<Step> steps;
        for (const double durationMs : durationsFor(clip, spec)) {
            steps.append({arrangement.addFrame(Frame(clip.cells[steps.size()])), durationMs});
        }
        const qsizetype index =
            std::ranges::find(arrangement.clips, id, &Clip::id) - arrangement.clips.begin();
        if (index == arrangement.clips.size()) {
            arrangement.clips.append({{.id = id, .variant = hasActions ? "v01" : ""}});
        }
        Clip& installed = arrangement.clips[index];
        const EvenSteps even = hasActions ? EvenSteps{steps} : atOneRate(steps);
        installed.steps = even.steps;
        if (even.wasRounded) {
            repair.undone.append(formatText(
                Tr::tr("%1: this format has one rate, so its durations were rounded to steps of %2 ms."), id,
                even.steps.first().durationMs));
        }
        installed.poster = std::min(installed.poster, installed.stepCount() - 1);
    }
    const Result<SkinFiles> files = formatOf(skin).pack(target, arrangement);
    if (!files) {
        return errorIn(skin.entryPath, files.error().message);
    }
    repair.after = withFiles(target, *files);
    return Done{};
}

} // namespace

Status installClips(const QList<ImportedClip>& clips, Repair& repair) {
    const Skin skin = repair.after.skin;
    if (projectOf(skin) != nullptr) {
        installInProject(clips, repair);
        const std::optional<QString> excess = whyPastLimits(*projectOf(repair.after.skin));
        return excess ? Status(Error{*excess}) : Done{};
    }
    if (const std::optional<QString> reason = whyFixed(repair.after, 0, Ability::Clips)) {
        return skin.sheet && skin.sheet->fit != SheetFit::Declared ? installInRows(clips, repair)
                                                                   : errorIn(skin.entryPath, *reason);
    }
    return installInArrangement(clips, repair);
}

QList<double> durationsFor(const ImportedClip& clip, const ClipSpec* spec) {
    constexpr double usualMs = 125;
    if (clip.durationsMs.size() == clip.cells.size()) {
        return clip.durationsMs;
    }
    return spec != nullptr && spec->frameCount() == clip.cells.size()
               ? spec->durationsMs
               : QList<double>(clip.cells.size(), usualMs);
}

} // namespace skinsmith
