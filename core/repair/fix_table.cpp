#include "core/repair/fix_table.h"

#include "core/base/cores.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/edit/cel_edits.h"
#include "core/edit/timeline_edits.h"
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
#include "core/rules/shadow_rule.h"

#include <QDir>
#include <QPainter>

namespace skinsmith {

namespace {

FrameRef frameOf(const Finding& finding) {
    return {*finding.clip, finding.frame.value_or(0)};
}

void clearHiddenColour(FixContext& fix, const Finding& finding) {
    for (const CelUse& use : std::as_const(fix.frameAt(frameOf(finding)).cels)) {
        StoredImage& image = fix.project.cels[use.cel].image;
        image =
            StoredImage(mapPixels(image.pixels(), [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; }));
    }
}

void clearCell(FixContext& fix, const Finding& finding) {
    fix.frameAt(frameOf(finding)).cels.clear();
}

void hardenAlpha(FixContext& fix, const Finding& finding) {
    fix.frameAt(frameOf(finding)).hardensEdges = true;
}

/// The key of each pass that it takes to clean the frame. Nothing if it would still have a fringe, so that a
/// second run finds nothing more to change.
std::optional<QList<QRgb>> keysThatClean(const BakedProject& found, FrameRef ref, QRgb usualKey) {
    QList<QRgb> keys = found.project.frames.value(found.frameIdAt(ref)).fringeKeys;
    for (Frame frame = found.skin.frameAt(ref); keys.size() < limits::fringePasses;) {
        keys.append(fringeKeyOf(frame, found.contract).value_or(usualKey));
        frame = Frame(withoutFringe(frame.pixels(), keys.last()));
        if (!fringeKeyOf(frame, found.contract)) {
            return keys;
        }
    }
    return std::nullopt;
}

/// The rest of its clip has the same halo, if too slightly to be reported, and would flicker if it kept it.
void removeFringe(FixContext& fix, const Finding& finding) {
    const Skin& skin = fix.skin();
    const FrameRef reported = frameOf(finding);
    const auto isDone = [&](FrameRef ref) {
        return fix.mended.contains(fix.found.frameIdAt(ref)) || !skin.wasRead(skin.poolIndexOf(ref));
    };
    if (isDone(reported)) {
        return;
    }
    const auto keysFor = [&, usualKey = *fringeKeyOf(skin.frameAt(reported), fix.found.contract)](
                             FrameRef ref) { return keysThatClean(fix.found, ref, usualKey); };
    if (!keysFor(reported)) {
        fix.undone.append(formatText(Tr::tr("%1: the fringe could not be told from the art, and was left."),
                                     finding.place));
        return;
    }
    QList<FrameRef> refs = fix.request.isChosen ? QList{reported} : fix.stepsOf(reported.clip);
    for (int clip = 0; clip < skin.clipCount() && fix.request.defringesAll; ++clip) {
        if (clip != reported.clip && skin.clips[clip].role == Clip::Role::Animation) {
            refs += fix.stepsOf(clip);
        }
    }
    refs.removeIf(isDone);
    const QList<std::optional<QList<QRgb>>> results = mapAcrossCores(refs, keysFor);
    for (qsizetype index = 0; index < refs.size(); ++index) {
        if (results[index]) {
            fix.frameAt(refs[index]).fringeKeys = *results[index];
        }
    }
}

void restoreOrder(FixContext& fix, const Finding& finding) {
    QList<int> order = everyStepOf(fix.skin(), *finding.clip).indices;
    std::ranges::stable_sort(order, {}, [&](int step) { return finding.counterpart->stepFor(step); });
    reorderSteps(fix.project, fix.found, *finding.clip, order);
}

void eraseSpecks(FixContext& fix, const Finding& finding) {
    const Frame& frame = fix.skin().frameAt(frameOf(finding));
    const QList<Parts::Part>& parts = frame.measured<Parts>().others;
    QList<Speck> specks = specksOf({finding}, fix.skin());
    const qsizetype kept = specks.removeIf([&](const Speck& speck) {
        return fix.request.erases ? !fix.request.erases(speck) : !speck.isSmall();
    });
    QImage erased = blankImage(frame.size());
    for (const Speck& speck : std::as_const(specks)) {
        // With its soft rim, which is too faint to be part of it and too near to be anything else's.
        QPainter painter(&erased);
        for (const QPoint point : std::ranges::find(parts, speck.pixels.bounds, [](const Parts::Part& part) {
                                      return part.pixels.bounds;
                                  })->points()) {
            painter.fillRect(QRect(point - QPoint(1, 1), QSize(3, 3)), Qt::black);
        }
    }
    if (!specks.isEmpty()) {
        eraseInCell(fix.project, fix.found.frameIdAt(frameOf(finding)), erased);
    }
    if (kept > 0 && !fix.request.erases) {
        fix.undone.append(formatText(Tr::tr("%1: kept %n larger piece(s), which may belong to the character.",
                                            nullptr, static_cast<int>(kept)),
                                     finding.place));
    }
}

void eraseGlow(FixContext& fix, const Finding& finding) {
    const FrameRef ref = frameOf(finding);
    eraseInCell(fix.project, fix.found.frameIdAt(ref),
                maskOf(fix.skin().frameAt(ref), *finding.pixels, 0xff000000));
}

/// The shadow and its faint rim, but for where that is the soft edge of the feet.
PixelMask withFaintRim(const QImage& pixels, const PixelMask& shadow) {
    constexpr int rimWidth = 6;
    const PixelMask solid = solidMaskOf(pixels);
    const PixelMask body =
        grownBy({pixels.size(), [&](QPoint point) { return solid[point] && !shadow[point]; }}, 1,
                [&](QPoint /*from*/, QPoint to) { return !shadow[to]; });
    return grownBy(shadow, rimWidth,
                   [&](QPoint /*from*/, QPoint to) { return !body[to] && qAlpha(pixelOf(pixels, to)) > 0; });
}

/// A soft shadow may lie round a solid one, which is found only once the first is gone.
void eraseShadow(FixContext& fix, const Finding& finding) {
    constexpr int mostShadows = 3;
    QImage left = fix.skin().frameAt(frameOf(finding)).pixels().copy();
    QImage erased = blankImage(left.size());
    for (int count = 0; count < mostShadows; ++count) {
        const std::optional<Fault> shadow = checkShadow(Frame(left));
        if (!shadow) {
            break;
        }
        const PixelMask gone = withFaintRim(left, shadow->pixels->marks);
        gone.forEach([&](QPoint point) {
            if (gone[point]) {
                left.setPixel(point, 0);
                erased.setPixel(point, qRgb(0, 0, 0));
            }
        });
    }
    eraseInCell(fix.project, fix.found.frameIdAt(frameOf(finding)), erased);
}

/// Runs are exchanged, and any other clip is flipped in its cells.
void turnRound(FixContext& fix, const Finding& finding) {
    const bool isRun = fix.found.contract.atlas.clipNamed(finding.clipId)->action == "walk-right";
    for (const FrameRef step : finding.frame ? QList{frameOf(finding)} : fix.stepsOf(*finding.clip)) {
        if (fix.mended.contains(fix.found.frameIdAt(step))) {
            continue;
        }
        ProjectFrame& frame = fix.frameAt(step);
        if (isRun) {
            std::swap(frame, fix.frameAt({finding.counterpart->clip, step.index}));
        } else {
            frame.placement = frame.placement.then(Placement::flippedAbout(fix.project.cell.width() / 2.0));
        }
    }
}

BakedProject dropByteOrderMark(const BakedProject& baked, const Finding& finding) {
    return withFiles(baked, {.texts = {{finding.file, baked.files.texts[finding.file].mid(3)}}},
                     baked.project);
}

BakedProject matchExtension(const BakedProject& baked, const Finding& finding) {
    const QString file = QDir::cleanPath(finding.file);
    DecodedImage image = filesOf(baked.skin).images[file];
    image.header.format = *formatByExtension(file);
    return withFiles(baked, {.images = {{file, image}}}, baked.project);
}

BakedProject setVersion(const BakedProject& baked, const Finding& /*finding*/) {
    return withManifest(baked, [&](DataNode& manifest) {
        manifest.set("spriteVersionNumber", dataOf(baked.skin.sheet->fit == SheetFit::Extended ? 2 : 1));
    });
}

BakedProject addRenderMode(const BakedProject& baked, const Finding& /*finding*/) {
    Draft unused;
    const BakedProject added = withManifest(baked, [&](DataNode& manifest) {
        completeHalfBlockKeys(manifest, baked.skin.sheet->pixels.size(), unused);
    });
    // It is an avatar now.
    return added.contract.atlas.takesHalfBlock ? added : withContract(added, usualContractOf(added.skin));
}

/// Frames are chosen, or held, at even steps round the loop.
BakedProject fitToRow(const BakedProject& baked, const Finding& finding) {
    Project project = baked.project;
    ProjectClip& clip = project.clips[*finding.clip];
    const QList<ClipSpec> rows = rowsFor(baked.skin, baked.contract.atlas);
    const auto row = std::ranges::find(rows, finding.clip,
                                       [&](const ClipSpec& spec) { return clipForRow(baked.skin, spec); });
    const QList<Step> old = std::exchange(clip.steps, {});
    for (const double durationMs : row->durationsMs) {
        clip.steps.append({old[clip.steps.size() * old.size() / row->frameCount()].frame, durationMs});
    }
    clip.playback = Playback::Loop;
    clip.poster = std::min(clip.poster, row->frameCount() - 1);
    project.removeUnused();
    return withProject(baked, project);
}

BakedProject addMissingClips(const BakedProject& baked, const Finding& /*finding*/) {
    Project project = baked.project;
    for (const ClipSpec& spec : baked.contract.atlas.clips) {
        if (!clipForRow(baked.skin, spec)) {
            ProjectClip clip{.id = project.nextClipId(), .name = spec.id};
            for (const double durationMs : spec.durationsMs) {
                clip.steps.append({project.addFrame({project.frames.first().placement}), durationMs});
            }
            project.clips.append(clip);
        }
    }
    return withProject(baked, project);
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
        {rule::cleanShadow, QT_TRANSLATE_NOOP("Fix", "Erase the shadow"), false, eraseShadow},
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
