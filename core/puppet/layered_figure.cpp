#include "core/puppet/layered_figure.h"

#include "core/bake/bake.h"
#include "core/image/pixels.h"
#include "core/layers/composite.h"
#include "core/puppet/animator.h"
#include "core/puppet/part_cutter.h"

namespace skinsmith {
namespace {

int boneUnder(const Cel& cel, const QList<Cel>& parts) {
    int best = 1;
    double most = 0;
    for (int bone = 0; bone < parts.size(); ++bone) {
        const QRect shared = cel.rect() & parts[bone].rect();
        double area = 0;
        for (int y = shared.top(); y <= shared.bottom(); ++y) {
            for (int x = shared.left(); x <= shared.right(); ++x) {
                area += std::min(qAlpha(cel.image.pixels().pixel(QPoint(x, y) - cel.corner)),
                                 qAlpha(parts[bone].image.pixels().pixel(QPoint(x, y) - parts[bone].corner)));
            }
        }
        // The top of a limb is often drawn behind the body.
        area *= bone == 1 ? 0.5 : 1;
        best = area > most ? bone : best;
        most = std::max(most, area);
    }
    return best;
}

} // namespace

Result<LayeredFigure> figureInFrame(const Project& project, int frame) {
    const ProjectFrame own = project.frames.value(frame);
    const double fineness = std::clamp(1 / own.placement.scale, 1.0, 4.0);
    const Result<CutOut> figure =
        cutOutFigure(renderFrame(project, own, {fineness}, project.cell * fineness), {KeyChoice::Kind::None});
    if (!figure) {
        return figure.error();
    }
    return LayeredFigure{project, own, *figure, Placement{fineness}.then(figure->fromPicture)};
}

void installLayersAsParts(Project& project, const Puppet& puppet, const LayeredFigure& figure) {
    installPuppet(project, puppet);
    const int group = project.layers.last().id;
    const QList<Cel> parts = cutParts(puppet);
    project.layers.removeIf([&](const Layer& layer) {
        return !layer.bone.isEmpty() && !puppet.bones[puppet.indexOf(layer.bone)].isMark();
    });
    project.puppet->drawing = {};

    const Placement toFigure = figure.frame.placement.then(figure.fromCell).snapped();
    // They go above the blank layer, and below the eyes and the mouth.
    qsizetype place = 1;
    QString boneBelow;
    for (const int id : shownLayersOf(figure.project, figure.frame, exportedLayer)) {
        Layer layer = *figure.project.layer(id);
        const CelUse use = figure.frame.cels.value(id);
        const Cel source = figure.project.cels.value(use.cel);
        const Cel cel = Cel::cropped(placed(
            source.image.pixels(), Placement::movedBy(source.corner).then(use.placement).then(toFigure),
            figure.cutOut.pixels.size(), project.texture));
        if (cel.rect().isEmpty()) {
            continue;
        }
        layer.bone = boneBelow =
            layer.isClipped && !boneBelow.isEmpty() ? boneBelow : puppet.bones[boneUnder(cel, parts)].name;
        layer.drawings = {{usualDrawing, project.addCel(cel)}};
        layer.carry.reset();
        project.writableLayer(project.addLayer(layer))->parent = group;
        project.layers.move(project.layers.size() - 1, place++);
    }
    project.removeUnused();
}

} // namespace skinsmith
