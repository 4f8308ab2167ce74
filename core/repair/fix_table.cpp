#include "core/repair/fix_table.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/edit/cel_edits.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/atlas/sheet_rules.h"
#include "core/formats/draft.h"
#include "core/formats/pet/pet_draft.h"
#include "core/formats/project/target_rules.h"
#include "core/formats/skin_format.h"
#include "core/image/defringe.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"
#include "core/repair/alignment.h"
#include "core/rules/fringe_rule.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"

#include <QDir>
#include <QPainter>

namespace skinsmith {

namespace {

void clearHiddenColour(Mending& mending, const Finding& finding) {
    const auto cleared = [](const QImage& pixels) {
        return mapPixels(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; });
    };
    mending.changeFrame(finding, [&](const Frame& frame) { return cleared(frame.pixels()); });
    mending.inProject(mending.framesOf(finding).first(), [&](Project& project, int frame) {
        for (const CelUse& use : project.frames.value(frame).cels) {
            project.cels[use.cel].image = StoredImage(cleared(project.cels[use.cel].image.pixels()));
        }
    });
}

void clearCell(Mending& mending, const Finding& finding) {
    mending.changeFrame(finding, [](const Frame& frame) { return blankImage(frame.size()); });
}

void hardenAlpha(Mending& mending, const Finding& finding) {
    mending.changeFrame(finding, [](const Frame& frame) {
        return mapPixels(frame.pixels(),
                         [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha ? pixel | 0xff000000 : 0; });
    });
    mending.inProject(mending.framesOf(finding).first(),
                      [](Project& project, int frame) { project.frames[frame].hardensEdges = true; });
}

/// The rest of its clip has the same halo, if too slightly to be reported, and would flicker if it kept it.
void removeFringe(Mending& mending, const Finding& finding) {
    constexpr int mostPasses = 3;
    const Skin& skin = mending.skin();
    const Contract& contract = mending.inspection.contract;
    const FrameRef reported = mending.framesOf(finding).first();
    const QRgb usualKey = *fringeKeyOf(skin.frameAt(reported), contract);
    const auto keyOf = [&](const Frame& frame) { return fringeKeyOf(frame, contract).value_or(usualKey); };
    // Nothing for a frame that would still have a fringe, so that a second run finds nothing more to change.
    const auto cleaned = [&](FrameRef ref) -> std::optional<QImage> {
        Frame frame = skin.frameAt(ref);
        for (int pass = 0; pass < (mending.project ? 1 : mostPasses); ++pass) {
            frame = Frame(withoutFringe(frame.pixels(), keyOf(frame)));
            if (!fringeKeyOf(frame, contract)) {
                return frame.pixels();
            }
        }
        return std::nullopt;
    };
    if (mending.frames.contains(skin.poolIndexOf(reported))) {
        return;
    }
    if (!cleaned(reported)) {
        mending.undone.append(formatText(
            Tr::tr("%1: the fringe could not be told from the art, and was left."), finding.place));
        return;
    }
    QList<FrameRef> refs = mending.framesOf(finding, !mending.request.isChosen);
    for (int clip = 0; clip < skin.clipCount() && mending.request.defringesAll; ++clip) {
        refs += clip != reported.clip && skin.clips[clip].role == Clip::Role::Animation
                    ? ComparableClips{skin, contract}.stepsOf(clip)
                    : QList<FrameRef>();
    }
    refs.removeIf([&](FrameRef ref) {
        return mending.frames.contains(skin.poolIndexOf(ref)) || !skin.wasRead(skin.poolIndexOf(ref));
    });
    const QList<std::optional<QImage>> results = mapAcrossCores(refs, cleaned);
    for (qsizetype index = 0; index < refs.size(); ++index) {
        if (results[index]) {
            mending.frames.insert(skin.poolIndexOf(refs[index]), *results[index]);
            mending.inProject(refs[index], [&](Project& project, int frame) {
                project.frames[frame].fringeKey = keyOf(skin.frameAt(refs[index]));
            });
        }
    }
}

void restoreOrder(Mending& mending, const Finding& finding) {
    QList<FrameRef> order = mending.framesOf(finding);
    std::ranges::stable_sort(order, {},
                             [&](FrameRef step) { return finding.counterpart->stepFor(step.index); });
    for (int step = 0; step < order.size(); ++step) {
        mending.frames.insert(mending.skin().poolIndexOf({*finding.clip, step}),
                              mending.skin().frameAt(order[step]).pixels());
        mending.inProject(order[step], [&](Project& project, int frame) {
            project.clips[*finding.clip].steps[step].frame = frame;
        });
    }
}

void eraseSpecks(Mending& mending, const Finding& finding) {
    int kept = 0;
    mending.changeFrame(finding, [&](const Frame& frame) {
        QImage pixels = frame.pixels();
        QImage erased = blankImage(frame.size());
        const QList<Parts::Part>& parts = frame.measured<Parts>().others;
        for (const Speck& speck : specksOf({finding}, mending.skin())) {
            if (mending.request.erases ? !mending.request.erases(speck) : !speck.isSmall()) {
                ++kept;
                continue;
            }
            // With its soft rim, which is too faint to be part of it and too near to be anything else's.
            for (const QPoint point :
                 std::ranges::find(parts, speck.pixels.bounds, [](const Parts::Part& part) {
                     return part.pixels.bounds;
                 })->points()) {
                const QRect around = QRect(point - QPoint(1, 1), QSize(3, 3)) & pixels.rect();
                copyPixels(pixels, around.topLeft(), blankImage(around.size()));
                QPainter(&erased).fillRect(around, Qt::black);
            }
        }
        if (pixels != frame.pixels()) {
            mending.inProject(mending.framesOf(finding).first(),
                              [&](Project& project, int id) { eraseInCell(project, id, erased); });
        }
        return pixels;
    });
    if (kept > 0 && !mending.request.erases) {
        mending.undone.append(formatText(
            Tr::tr("%1: kept %n larger piece(s), which may belong to the character.", nullptr, kept),
            finding.place));
    }
}

void eraseGlow(Mending& mending, const Finding& finding) {
    const FrameRef ref = mending.framesOf(finding).first();
    const QImage glow = maskOf(mending.skin().frameAt(ref), *finding.pixels, 0xff000000);
    mending.changeFrame(finding, [&](const Frame& frame) {
        QImage pixels = frame.pixels().copy();
        for (int y = 0; y < pixels.height(); ++y) {
            std::ranges::transform(rowOf(frame.pixels(), y), rowOf(glow, y), writableRowOf(pixels, y).begin(),
                                   [](QRgb pixel, QRgb mark) { return mark == 0 ? pixel : 0; });
        }
        return pixels;
    });
    mending.inProject(ref, [&](Project& project, int id) { eraseInCell(project, id, glow); });
}

/// Runs are exchanged, and any other clip is flipped in its cells.
void turnRound(Mending& mending, const Finding& finding) {
    const Skin& skin = mending.skin();
    const bool isRun = mending.inspection.contract.atlas.clipNamed(finding.clipId)->action == "walk-right";
    for (const FrameRef step : mending.framesOf(finding)) {
        if (isRun) {
            const FrameRef other{finding.counterpart->clip, step.index};
            mending.frames.insert(skin.poolIndexOf(step), skin.frameAt(other).pixels());
            mending.frames.insert(skin.poolIndexOf(other), skin.frameAt(step).pixels());
            mending.inProject(step, [&](Project& project, int /*frame*/) {
                std::swap(project.clips[step.clip].steps[step.index].frame,
                          project.clips[other.clip].steps[other.index].frame);
            });
        } else if (!mending.frames.contains(skin.poolIndexOf(step))) {
            mending.frames.insert(skin.poolIndexOf(step), skin.frameAt(step).pixels().mirrored(true, false));
            mending.inProject(step, [&](Project& project, int frame) {
                project.frames[frame].placement =
                    project.frames[frame].placement.then({1, {1.0 * project.cell.width(), 0}, true});
            });
        }
    }
}

Inspection dropByteOrderMark(const Inspection& inspection, const Finding& finding) {
    return withFiles(inspection,
                     {.texts = {{finding.file, filesOf(inspection.skin).texts[finding.file].mid(3)}}});
}

Inspection matchExtension(const Inspection& inspection, const Finding& finding) {
    const QString file = QDir::cleanPath(finding.file);
    DecodedImage image = filesOf(inspection.skin).images[file];
    image.header.format = *formatByExtension(file);
    return withFiles(inspection, {.images = {{file, image}}});
}

Inspection setVersion(const Inspection& inspection, const Finding& /*finding*/) {
    return withManifest(inspection, [&](DataNode& manifest) {
        manifest.set("spriteVersionNumber", dataOf(inspection.skin.sheet->fit == SheetFit::Extended ? 2 : 1));
    });
}

Inspection addRenderMode(const Inspection& inspection, const Finding& /*finding*/) {
    Draft unused;
    const Inspection added = withManifest(inspection, [&](DataNode& manifest) {
        completeHalfBlockKeys(manifest, inspection.skin.sheet->pixels.size(), unused);
    });
    // It is an avatar now.
    return added.contract.atlas.takesHalfBlock ? added : inspect(added.skin, usualContractOf(added.skin));
}

/// Frames are chosen, or held, at even steps round the loop.
Inspection fitToRow(const Inspection& inspection, const Finding& finding) {
    Project project = *projectOf(inspection.skin);
    ProjectClip& clip = project.clips[*finding.clip];
    const QList<ClipSpec> rows = rowsFor(inspection.skin, inspection.contract.atlas);
    const auto row = std::ranges::find(
        rows, finding.clip, [&](const ClipSpec& spec) { return clipForRow(inspection.skin, spec); });
    const QList<Step> old = std::exchange(clip.steps, {});
    for (const double durationMs : row->durationsMs) {
        clip.steps.append({old[clip.steps.size() * old.size() / row->frameCount()].frame, durationMs});
    }
    clip.playback = Playback::Loop;
    clip.poster = std::min(clip.poster, row->frameCount() - 1);
    project.removeUnused();
    return withProject(inspection, project);
}

Inspection addMissingClips(const Inspection& inspection, const Finding& /*finding*/) {
    Project project = *projectOf(inspection.skin);
    for (const ClipSpec& spec : inspection.contract.atlas.clips) {
        if (!clipForRow(inspection.skin, spec)) {
            ProjectClip clip{.id = project.nextClipId(), .name = spec.id};
            for (const double durationMs : spec.durationsMs) {
                clip.steps.append({project.addFrame({project.frames.first().placement}), durationMs});
            }
            project.clips.append(clip);
        }
    }
    return withProject(inspection, project);
}

} // namespace

const QList<Fix>& fixTable() {
    static const QList<Fix> table({
        {rule::manifestBom, QT_TRANSLATE_NOOP("Fix", "Remove the byte-order mark"), true, nullptr,
         dropByteOrderMark},
        {rule::fileFormat, QT_TRANSLATE_NOOP("Fix", "Store it as its extension says"), true, nullptr,
         matchExtension},
        {rule::atlasVersion, QT_TRANSLATE_NOOP("Fix", "Correct the version number"), true, nullptr,
         setVersion},
        {rule::atlasSize, QT_TRANSLATE_NOOP("Fix", "Add the render mode"), true, nullptr, addRenderMode},
        {rule::targetMissingClip, QT_TRANSLATE_NOOP("Fix", "Add the missing clips, blank"), false, nullptr,
         addMissingClips},
        {rule::targetLength, QT_TRANSLATE_NOOP("Fix", "Choose or hold frames to fit the row"), false, nullptr,
         fitToRow},
        {rule::targetTiming, QT_TRANSLATE_NOOP("Fix", "Use the contract’s timing"), false, nullptr, fitToRow},
        {rule::atlasUnusedCell, QT_TRANSLATE_NOOP("Fix", "Clear the unused cells"), false, clearCell},
        {rule::motionReversed, QT_TRANSLATE_NOOP("Fix", "Restore the run’s order"), false, restoreOrder},
        {rule::motionWrongFacing, QT_TRANSLATE_NOOP("Fix", "Turn it the right way"), false, turnRound},
        {rule::cleanGlow, QT_TRANSLATE_NOOP("Fix", "Erase the glow"), false, eraseGlow},
        {rule::cleanFringe, QT_TRANSLATE_NOOP("Fix", "Remove the fringe"), false, removeFringe},
        {rule::cleanDetached, QT_TRANSLATE_NOOP("Fix", "Erase specks"), false, eraseSpecks},
        {rule::avatarSoftAlpha, QT_TRANSLATE_NOOP("Fix", "Make each pixel solid or clear"), false,
         hardenAlpha},
        {rule::motionScalePop, QT_TRANSLATE_NOOP("Fix", "Even out the size")},
        {rule::motionJitter, QT_TRANSLATE_NOOP("Fix", "Keep the feet in one place")},
        {rule::motionNoLift, QT_TRANSLATE_NOOP("Fix", "Give the jump an arc")},
        {rule::geometryBaseline, QT_TRANSLATE_NOOP("Fix", "Snap to the baseline")},
        {rule::geometryAnchor, QT_TRANSLATE_NOOP("Fix", "Move it onto the anchor")},
        {rule::geometrySafeBounds, QT_TRANSLATE_NOOP("Fix", "Fit it inside the safe bounds")},
        {rule::geometryCellEdge, QT_TRANSLATE_NOOP("Fix", "Move it in from the cell’s edge")},
        {rule::geometryHeight, QT_TRANSLATE_NOOP("Fix", "Scale it to the usual height")},
        {rule::pixelHiddenRgb, QT_TRANSLATE_NOOP("Fix", "Clear the hidden RGB"), true, clearHiddenColour},
    });
    return table;
}

bool isMendable(const Finding& finding, const Skin& skin) {
    if (alignmentRules().contains(finding.rule)) {
        return canAlign(finding, skin);
    }
    const SkinFiles files =
        finding.clip && !formatOf(skin).has(Capability::Catalog) ? SkinFiles() : filesOf(skin);
    const bool hasSoundManifest = formatOf(skin).has(Capability::NamedSheet) &&
                                  std::ranges::count(skin.faults, rule::manifestSyntax, &Fault::rule) == 0;
    const std::optional<ImageFormat> named = formatByExtension(finding.file);
    const ImageHeader header = files.images.value(QDir::cleanPath(finding.file)).header;
    if (finding.rule == rule::manifestBom) {
        return files.texts.value(finding.file).startsWith("\xef\xbb\xbf");
    }
    if (finding.rule == rule::fileFormat) {
        return header.width > 0 && !header.animated && named != header.format &&
               (named == ImageFormat::Png || (named == ImageFormat::WebP && !skin.isSprite()));
    }
    if (finding.rule == rule::atlasVersion) {
        return hasSoundManifest && !finding.isLesserCase;
    }
    if (finding.rule == rule::atlasSize) {
        return hasSoundManifest && manifestDataOf(skin).member("renderMode") == nullptr &&
               header.height == halfBlockSize.height() && header.width % halfBlockSize.width() == 0;
    }
    if (finding.rule == rule::motionWrongFacing) {
        // Two runs can change places only frame for frame.
        const Clip& other = skin.clips[finding.counterpart->clip];
        return !other.answersTo("walk-left") || other.stepCount() == skin.clips[*finding.clip].stepCount();
    }
    if (finding.rule == rule::targetLength || finding.rule == rule::targetTiming) {
        return !finding.isLesserCase;
    }
    return finding.clip.has_value() || finding.rule == rule::targetMissingClip;
}

} // namespace skinsmith
