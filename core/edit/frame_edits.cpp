#include "core/edit/frame_edits.h"

#include "core/base/text.h"
#include "core/edit/floating.h"
#include "core/formats/project/project_format.h"
#include "core/rules/badge_search.h"

namespace skinsmith {

namespace {

FrameEdit startEdit(const Skin& skin) {
    return {{}, projectOf(skin) != nullptr ? std::optional(*projectOf(skin)) : std::nullopt};
}

/// The layers are linked and flipped. Where there is a badge, a layer over them has it the right way round.
void mirrorInProject(Project& project, int source, int target, const std::optional<QRect>& badge) {
    ProjectFrame frame = project.frames.value(source);

    frame.placement = frame.placement.then(Placement::flippedAbout(project.cell.width() / 2.0));
    frame.tuckedInto.reset();
    frame.importedPose.reset();
    project.frames.insert(target, frame);
    if (badge) {
        const QString name = Tr::tr("Badge, turned back");
        const auto found = std::ranges::find(project.layers, name, &Layer::name);
        const int layer = found != project.layers.end() && found->kind == Layer::Kind::Paint
                              ? found->id
                              : project.addLayer({.name = name});
        const QRect box = project.frames.value(source).placement.inverted().mapRect(*badge);
        const QImage original = flattened(project, frame, box, exportedLayer);
        QImage patch = original.mirrored(true, false);
        for (int y = 0; y < patch.height(); ++y) {
            std::ranges::transform(rowOf(patch, y), rowOf(original, y), writableRowOf(patch, y).begin(),
                                   [](QRgb turned, QRgb under) {
                                       return std::min(qAlpha(turned), qAlpha(under)) >= solidAlpha ? turned
                                                                                                    : 0;
                                   });
        }
        if (const Cel cel = Cel::cropped(patch, box.topLeft()); !cel.rect().isEmpty()) {
            const int id = project.addCel(cel);
            project.frames[target].cels.insert(layer, {id});
        }
    }
    project.removeUnused();
}

void addShifted(Shifted& shifted, int target, const QImage& source, QPoint offset) {
    const Floating::Placed placed =
        Floating::lifted(source, std::nullopt)
            .placed(QTransform::fromTranslate(offset.x(), offset.y()), Floating::Sampling::Nearest, {});
    shifted.frames.insert(target, placed.pixels);
    if (shifted.project) {
        placeFrames(*shifted.project, {shifted.project->frameIdAt(target)}, Placement::movedBy(offset));
    }
    shifted.lost += placed.lost;
}

/// Only where both are solid, so that the outline stays the mirrored one.
void turnBack(QImage& mirrored, const QImage& original, const QRect& badge) {
    const int left = mirrored.width() - 1 - badge.right();
    for (int y = badge.top(); y <= badge.bottom(); ++y) {
        for (int x = 0; x < badge.width(); ++x) {
            QRgb& pixel = writableRowOf(mirrored, y)[left + x];
            const QRgb unflipped = rowOf(original, y)[badge.x() + x];
            pixel = std::min(qAlpha(pixel), qAlpha(unflipped)) >= solidAlpha ? unflipped : pixel;
        }
    }
}

} // namespace

Status applyEdit(Document& document, const QString& text, const FrameEdit& edit) {
    return edit.project ? document.changeProject(text, *edit.project)
                        : document.changePixels(text, edit.frames);
}

Result<FrameEdit> pasteFrames(const Skin& skin, const QList<int>& targets, const CopiedFrames& copied) {
    FrameEdit edit = startEdit(skin);
    for (qsizetype index = 0; index < targets.size(); ++index) {
        const int source = copied.frames[index % copied.frames.size()];
        const QImage& pixels = copied.skin.frames[source].pixels();
        if (pixels.size() != skin.frames[targets[index]].size()) {
            return Error{formatText(Tr::tr("The copied frames are %1, and these are %2."), pixels.size(),
                                    skin.frames[targets[index]].size())};
        }
        edit.frames.insert(targets[index], pixels);
        if (const Project* from = projectOf(copied.skin); edit.project && from != nullptr) {
            copyFrameInto(*edit.project, edit.project->frameIdAt(targets[index]), *from,
                          from->frameIdAt(source), copied.origin);
        } else if (edit.project) {
            Project flat{.cell = pixels.size(),
                         .layers = {{.id = 1, .name = formatText(Tr::tr("Layer %1"), 1)}}};
            setLayerPixels(flat, flat.addFrame({}), 1, pixels);
            copyFrameInto(*edit.project, edit.project->frameIdAt(targets[index]), flat, 1,
                          FrameSource::OtherProject);
        }
    }
    return edit;
}

Shifted deriveFrames(const Skin& skin, const QList<int>& targets, int source, QPoint offset) {
    Shifted shifted{startEdit(skin)};
    for (const int target : targets) {
        if (const Project* project = projectOf(skin)) {
            copyFrameInto(*shifted.project, project->frameIdAt(target), *project, project->frameIdAt(source),
                          FrameSource::SameProject);
        }
        addShifted(shifted, target, skin.frames[source].pixels(), offset);
    }
    return shifted;
}

Shifted standFrames(const Inspection& inspection, const QList<FrameRef>& frames, Qt::Orientation direction) {
    Shifted shifted{startEdit(inspection.skin)};
    for (const FrameRef ref : frames) {
        const Frame& frame = inspection.skin.frameAt(ref);
        const std::optional<QPointF> anchor = inspection.anchorOf(ref);
        const std::optional<QPointF> contact = frame.metrics().contactPoint();
        if (anchor && contact) {
            const QPointF away = *anchor - *contact;
            const QPoint offset = direction == Qt::Vertical ? QPoint(0, qRound(away.y()))
                                                            : QPoint(static_cast<int>(away.x()), 0);
            if (!offset.isNull()) {
                addShifted(shifted, inspection.skin.poolIndexOf(ref), frame.pixels(), offset);
            }
        }
    }
    return shifted;
}

std::optional<std::pair<int, int>> runClipsOf(const Skin& skin) {
    const std::optional<int> right = skin.findClip("walk-right");
    const std::optional<int> left = skin.findClip("walk-left");
    return right && left ? std::optional(std::pair(*right, *left)) : std::nullopt;
}

Result<MirroredRun> mirrorRun(const Skin& skin) {
    const auto clips = runClipsOf(skin);
    if (!clips) {
        return Error{Tr::tr("The skin needs a clip that runs right and one that runs left.")};
    }
    const Clip& right = skin.clips[clips->first];
    const Clip& left = skin.clips[clips->second];
    if (right.stepCount() != left.stepCount()) {
        return Error{
            formatText(Tr::tr("“%1” has %2 frames and “%3” has %4. Give them the same number first."),
                       right.name(), right.stepCount(), left.name(), left.stepCount())};
    }
    const QImage badge = markedBadgeOf(skin);
    MirroredRun run{startEdit(skin)};
    for (int step = 0; step < right.stepCount(); ++step) {
        const Frame& frame = skin.frames[right.steps[step].frame];
        QImage mirrored = frame.pixels().mirrored(true, false);
        const std::optional<BadgeMatch> found = badge.isNull() ? std::nullopt : findBadge(frame, badge);
        if (run.project) {
            mirrorInProject(*run.project, run.project->frameIdAt(right.steps[step].frame),
                            run.project->frameIdAt(left.steps[step].frame),
                            found ? std::optional(found->area) : std::nullopt);
        }
        if (found) {
            turnBack(mirrored, frame.pixels(), found->area);
        } else if (!badge.isNull()) {
            run.withoutBadge.append(step);
        }
        run.frames.insert(left.steps[step].frame, mirrored);
    }
    return run;
}

} // namespace skinsmith
