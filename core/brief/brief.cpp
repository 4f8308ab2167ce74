#include "core/brief/brief.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/contracts/checklist.h"
#include "core/formats/flatland/state_resolver.h"
#include "core/formats/pet/pet_manifest.h"
#include "core/model/look.h"
#include "core/playback/state_wheel.h"
#include "core/report/markup.h"
#include "core/review/standing.h"
#include "core/rules/named_rules.h"

#include <QRegularExpression>

namespace skinsmith {

namespace {

QString heading(const QString& title) {
    return "\n## " + title + '\n';
}

QString bullets(const QStringList& lines) {
    return "- " + lines.join("\n- ");
}

QString behaviourOf(const QString& name) {
    static const QMap<QString, const char*> behaviours{
        {"idle", QT_TRANSLATE_NOOP(
                     "Brief", "At rest: a breath, a blink or a slight sway. No two frames are the same.")},
        {"walk-right",
         QT_TRANSLATE_NOOP("Brief", "Runs toward the right and faces that way. The feet take turns.")},
        {"walk-left",
         QT_TRANSLATE_NOOP(
             "Brief",
             "Runs toward the left and faces that way. Draw it anew, or flip each frame in its place; "
             "flipping the whole strip plays it backwards. An emblem must still read the right way round.")},
        {"wave", QT_TRANSLATE_NOOP("Brief",
                                   "Raises a hand or paw in greeting and lowers it again. No motion marks.")},
        {"celebrate",
         QT_TRANSLATE_NOOP(
             "Brief",
             "Crouches, leaps, peaks, falls and lands where it started. The feet plainly leave the ground.")},
        {"fail",
         QT_TRANSLATE_NOOP("Brief",
                           "Sags at a setback, and begins to recover. It may slump, but does not shrink.")},
        {"wait", QT_TRANSLATE_NOOP("Brief", "Looks to the viewer for an answer, more alert than at rest.")},
        {"work",
         QT_TRANSLATE_NOOP("Brief", "Busy at a task where it stands. This is not running on its feet.")},
        {"review",
         QT_TRANSLATE_NOOP("Brief", "Looks something over closely, with a lean or a tilt of the head.")},
        {"planning", QT_TRANSLATE_NOOP("Brief", "Thinks ahead, with its eyes turned up or aside.")},
        {"talking",
         QT_TRANSLATE_NOOP("Brief",
                           "The first resting frame, with only the mouth changed: shut, half open, open.")}};
    return behaviours.contains(name) ? QCoreApplication::translate("Brief", behaviours[name])
                                     : formatText(Tr::tr("Acts out “%1”."), name);
}

QStringList lookBrief() {
    return {
        heading(formatText(Tr::tr("%1: exactly %n frame(s)", nullptr, lookPoseCount), QString(lookClipId))),
        bullets({Tr::tr("These are still poses that follow the pointer. The first looks straight up, and "
                        "each next one 22.5° further clockwise, so the fifth looks to your right."),
                 Tr::tr("Turn the eyes and the head, and lean a little. Each pose differs from the resting "
                        "one, and keeps its size and its feet."),
                 Tr::tr("Draw the first eight as look-row-9.png and the others as look-row-10.png, or all of "
                        "them as look.png.")})};
}

QStringList modelSheetBrief(const BriefRequest& request) {
    QStringList poses;
    for (const ClipSpec& spec : request.contract.atlas.clips) {
        poses << formatText("%1. %2: %3", poses.size() + 1, request.nameOf(spec),
                            behaviourOf(spec.action).section(QRegularExpression("(?<=[.。]) ?"), 0, 0));
    }
    return {
        heading(Tr::tr("The model sheet")),
        bullets({Tr::tr("Draw one picture with %n still pose(s), in rows of three, apart from each other and "
                        "at one size.",
                        nullptr, static_cast<int>(poses.size())),
                 Tr::tr("Each pose is the height of its action: the widest stride, the top of the leap, the "
                        "deepest slump."),
                 Tr::tr("In the first, the arms and legs stand clear of the body, and the eyes are open."),
                 Tr::tr("Leave out shadows, floors, sparkles, speed lines, numbers and captions.")}),
        '\n' + poses.join('\n')};
}

QStringList atlasBrief(const BriefRequest& request) {
    const Contract& contract = request.contract;
    const Geometry& geometry = contract.geometry;
    QStringList character{
        Tr::tr("First draw one whole figure at rest, turned three-quarters toward the right. Every frame is "
               "this same character, in the same colours and at the same size."),
        Tr::tr("Give it a bold outline and large shapes. Any emblem is on its chest."),
        Tr::tr("Use a transparent background, or one flat colour that the character has nowhere, such as "
               "magenta #FF00FF.")};
    QStringList frame{formatText(Tr::tr("A frame ends up %1 px."), contract.atlas.cell)};
    if (contract.enforces(rule::geometrySafeBounds)) {
        const QRect& safe = geometry.safeBounds;
        frame << formatText(Tr::tr("All art stays within x %1–%2 and y %3–%4."), safe.left(),
                            safe.right() - 1, safe.top(), safe.bottom() - 1);
    }
    if (contract.enforces(rule::geometryBaseline)) {
        frame << formatText(
            Tr::tr("The feet stand on y = %1, centred on x = %2. At rest the figure is %3–%4 px tall."),
            geometry.anchor.y(), geometry.anchor.x(), geometry.height.low, geometry.height.high);
    }
    frame << Tr::tr(
                 "Draw each row as one image, with its poses from left to right, apart from each other and "
                 "on one ground line. It may be larger than the frames: importing scales it.")
          << Tr::tr(
                 "Leave out shadows, floors, sparkles, speed lines, frame numbers and the guide’s own lines.")
          << Tr::tr("An action reference board, if one comes with this, shows another character acting each "
                    "row. Follow its poses, and nothing of its looks.");
    if (request.isModelSheet) {
        return QStringList{heading(Tr::tr("The character")), bullets(character)} + modelSheetBrief(request);
    }
    QStringList parts{heading(Tr::tr("The character")), bullets(character), heading(Tr::tr("Frames")),
                      bullets(frame)};
    for (const ClipSpec& spec : request.clips()) {
        if (spec.id == QLatin1String(lookClipId)) {
            parts << lookBrief();
        } else {
            const QString name = request.nameOf(spec);
            parts << heading(formatText(Tr::tr("%1: exactly %n frame(s)", nullptr, spec.frameCount()), name))
                  << behaviourOf(spec.action) + ' ' +
                         (spec.grounding == Grounding::EveryFrame
                              ? Tr::tr("The feet stay in one place.") + ' '
                              : QString()) +
                         formatText(
                             Tr::tr("It loops in %1 ms, so the last frame leads back to the first. Name the "
                                    "image %2.png."),
                             std::accumulate(spec.durationsMs.begin(), spec.durationsMs.end(), 0.0), name);
        }
    }
    return parts;
}

QStringList avatarBrief(const BriefRequest& request) {
    const Thresholds& thresholds = request.contract.thresholds;
    QStringList parts{
        heading(Tr::tr("The layout")),
        bullets({formatText(Tr::tr("Pixel art of %1×%2 px a frame, with all frames side by side in "
                                   "one row of a PNG, and at most %3 of them."),
                            halfBlockSize.width(), halfBlockSize.height(), FrameGrid::mostFrames),
                 Tr::tr("Each pixel is solid or clear. A terminal draws two pixels to a "
                        "character, so use few colours and a large face."),
                 Tr::tr("It must read on both a dark and a light terminal."),
                 formatText(Tr::tr("Talking changes at most %1 pixels, within %2."), thresholds.mouthPixels,
                            thresholds.mouthSize)})};
    static const QMap<AgentState, QString> actions{
        {AgentState::Running, "work"}, {AgentState::Waiting, "wait"}, {AgentState::Failed, "fail"}};
    for (const auto& [state, name] : agentStateNames) {
        if (request.clip.isEmpty() || request.clip == QLatin1String(name)) {
            const QString tiers =
                formatText(Tr::tr("It may also be drawn more and more tired, as %1."),
                           listNames(tierNames).replace(",", formatText("-%1,", QString(name))) + '-' + name);
            parts << heading(name)
                  << behaviourOf(actions.value(state, name)) + (hasTiers(state) ? ' ' + tiers : QString());
        }
    }
    return parts;
}

QString adviceFor(SpriteKind kind) {
    switch (kind) {
    case SpriteKind::Terrain:
        return Tr::tr("An even texture that fills the cell and wraps on all four sides, with no feature in "
                      "the middle.");
    case SpriteKind::Resource:
        return Tr::tr("Something to gather: whole, being worked, and used up, each in the same spot.");
    case SpriteKind::Container:
        return Tr::tr("Something that holds items, with an outline that tells it from the ground.");
    case SpriteKind::Npc:
        return Tr::tr("One creature that faces the front in every mode, at one size. Its wind-up must read "
                      "as danger at a glance.");
    case SpriteKind::Item: return Tr::tr("One object, as large as the margin allows.");
    case SpriteKind::Building:
        return Tr::tr("A roof or a wall as seen from above, which meets its neighbours at the cell’s edges.");
    case SpriteKind::Other: break;
    }
    return Tr::tr("Anything else that is drawn on the map.");
}

QString adviceForMode(SpriteKind kind, const QString& mode) {
    static const QMap<QString, const char*> advice{
        {"npc/idle", QT_TRANSLATE_NOOP("Brief", "at ease, with a breath or a blink")},
        {"npc/alert", QT_TRANSLATE_NOOP("Brief", "it has noticed something, and stands taller")},
        {"npc/chase", QT_TRANSLATE_NOOP("Brief", "it leans in and its feet bob, with no turn to the side")},
        {"npc/combat", QT_TRANSLATE_NOOP("Brief", "it strikes")},
        {"npc/telegraph",
         QT_TRANSLATE_NOOP("Brief", "the wind-up before a strike, bright and plainly dangerous")},
        {"resource/idle", QT_TRANSLATE_NOOP("Brief", "whole, and worth gathering")},
        {"resource/harvest",
         QT_TRANSLATE_NOOP("Brief", "two or three frames of a blow landing, with chips flying")},
        {"resource/depleted", QT_TRANSLATE_NOOP("Brief", "what is left, duller and broken")}};
    const char* text = advice.value(nameOf(kind, spriteKindNames) + '/' + mode);
    return text != nullptr ? mode + ": " + QCoreApplication::translate("Brief", text) + '.' : QString();
}

QStringList kindBrief(const BriefRequest& request, SpriteKind kind) {
    const QStringList modes = request.modesOf(kind);
    const SpriteSheet example{.id = nameOf(kind, spriteKindNames) + ".name", .kind = kind};
    QStringList lines{adviceFor(kind), formatText(Tr::tr("Draw these modes: %1."), modes.join(", "))};
    for (const QString& mode : modes) {
        lines << adviceForMode(kind, mode);
    }
    lines.removeAll(QString());
    if (isCutOut(kind)) {
        lines << Tr::tr("The background is transparent. It stands at the bottom centre, with a margin at the "
                        "top and the sides.");
    }
    if (const QStringList states = statesOf({.kind = kind}, nullptr); !states.isEmpty()) {
        lines << formatText(
            Tr::tr("The game may ask for these states; one without a mode of its own borrows another: %1."),
            states.join(", "));
    }
    lines << formatText(Tr::tr("A sheet `%1.yaml` starts with the frame `%2`."), example.id,
                        example.cellPathFor(modes.first(), 0));
    return {heading(nameOf(kind, spriteKindNames)), bullets(lines)};
}

QStringList spritesBrief(const BriefRequest& request) {
    QStringList parts{
        heading(Tr::tr("Style")),
        bullets({Tr::tr("Pixel art in a soft fantasy style, with muted colours and shapes that read when "
                        "small. An outline, if there is one, is 1 px."),
                 Tr::tr("Everything is seen from above and at one scale, never isometric or from the side."),
                 Tr::tr("The light comes from the north-west, which is the top left."),
                 Tr::tr("Leave out text, borders, photographic detail and banded gradients.")}),
        heading(Tr::tr("Cells")),
        bullets(
            {formatText(Tr::tr("Each frame is a square PNG of its own, of %1 px; usually %2."),
                        request.contract.sprites->sizesText(), SpriteSheet::defaultCellSize),
             Tr::tr("What is clear has true alpha, with no key colour, halo or box of shadow."),
             Tr::tr("A mode has one to four frames, all of one size. The last leads back to the first.")}),
        heading(Tr::tr("Files")),
        bullets({Tr::tr("Name each frame `cells/FOLDER/NAME_MODE_FRAME.png`, in lower case, counting frames "
                        "from 0. Do not join them into one image."),
                 Tr::tr("List the modes and their frames in the sheet’s YAML, with the default mode first, "
                        "and add the sheet to `manifest.yaml`."),
                 Tr::tr("Give the `tile_id` and `sprite_modes` that an item or NPC would use it by.")})};
    for (const auto& [kind, name] : spriteKindNames) {
        if (request.kind.value_or(kind) == kind) {
            parts += kindBrief(request, kind);
        }
    }
    return parts;
}

QStringList reviewerChecksOf(const BriefRequest& request) {
    const Contract& contract = request.contract;
    QStringList checks;
    for (const ChecklistItem& item :
         request.clip.isEmpty() ? contract.checklist : checklistFor(contract, {.id = request.clip})) {
        if (item.clips == QStringList{lookClipId} &&
            std::ranges::count(request.clips(), QString(lookClipId), &ClipSpec::id) == 0) {
            continue;
        }
        checks.append(item.clips.isEmpty() || !request.clip.isEmpty()
                          ? wordsOf(item)
                          : formatText("%1 (%2)", wordsOf(item), item.clips.join(", ")));
    }
    return checks;
}

QStringList retryBrief(const Inspection& earlier, const QString& clip) {
    Findings findings = earlier.findings;
    findings.removeIf([&](const Finding& finding) {
        return finding.weight() < Severity::Warning || !finding.clip ||
               (!clip.isEmpty() && !earlier.skin.clips[*finding.clip].answersTo(clip));
    });
    QStringList lines;
    for (const FindingGroup& group : groupFindings(findings)) {
        lines.append(formatText(Tr::tr("%1 (%2). For one, %3"), titleOf(group.rule),
                                markdownText(group.extent()),
                                markdownText(group.findings.first().message())));
    }
    for (const ReviewNote& note : earlier.skin.review.notes) {
        if (const std::optional<int> noted = earlier.skin.findClip(note.clip);
            clip.isEmpty() || (noted && earlier.skin.clips[*noted].answersTo(clip))) {
            lines.append(formatText(Tr::tr("A reviewer on %1 frame %2: %3"), markdownText(note.clip),
                                    note.frame, markdownText(note.text)));
        }
    }
    return {heading(Tr::tr("What was wrong with the last try")),
            lines.isEmpty() ? Tr::tr("The rules found nothing.") : bullets(lines)};
}

} // namespace

QList<ClipSpec> BriefRequest::clips() const {
    const ClipSpec* only = contract.atlas.clipNamed(clip);
    if (only != nullptr) {
        return QList{*only};
    }
    return isVersion2 ? contract.atlas.acceptedClips() : contract.atlas.clips;
}

QStringList BriefRequest::modesOf(SpriteKind spriteKind) const {
    if (!clip.isEmpty()) {
        return {clip};
    }
    // Only idle is needed, but these five are what the game's own fighters have.
    return spriteKind == SpriteKind::Npc ? QStringList{"idle", "alert", "chase", "combat", "telegraph"}
                                         : usualModesOf(spriteKind, {});
}

Medium BriefRequest::medium() const {
    if (format->contract().sprites) {
        return Medium::Map;
    }
    return format->contract().atlas.takesHalfBlock ? Medium::HalfBlocks : Medium::Cells;
}

Result<QString> briefOf(const BriefRequest& request) {
    const Contract& contract = request.contract;
    const bool isSprites = request.medium() == Medium::Map;
    const bool isAvatar = request.medium() == Medium::HalfBlocks;
    const ClipSpec* spec = isSprites || isAvatar ? nullptr : contract.atlas.clipNamed(request.clip);
    if (isSprites != contract.sprites.has_value() || (request.kind && !isSprites)) {
        return Error{Tr::tr("A kind, and a contract for sprites, go with the format flatland and no other.")};
    }
    if (!request.clip.isEmpty() && !isSprites &&
        (isAvatar ? !valueNamed(request.clip, agentStateNames) : spec == nullptr)) {
        QStringList names;
        std::ranges::transform(contract.atlas.acceptedClips(), std::back_inserter(names), &ClipSpec::id);
        return Error{formatText(Tr::tr("There is no clip “%1”. The clips are: %2."), request.clip,
                                isAvatar ? listNames(agentStateNames) : names.join(", "))};
    }

    if (request.isModelSheet && (isSprites || isAvatar || !request.clip.isEmpty())) {
        return Error{Tr::tr("A model sheet is for all the clips of a skin or a pet.")};
    }

    QStringList parts{"# " + formatText(Tr::tr("Brief: %1"), translatedName(contract.name))};
    if (isSprites || isAvatar) {
        parts << (isSprites ? spritesBrief(request) : avatarBrief(request));
    } else {
        parts << atlasBrief(request);
    }
    if (const QStringList checks = reviewerChecksOf(request); !checks.isEmpty()) {
        parts << heading(Tr::tr("What a reviewer will check")) << bullets(checks);
    }
    return (parts + (request.earlier ? retryBrief(*request.earlier, request.clip) : QStringList()))
               .join('\n') +
           '\n';
}

} // namespace skinsmith
