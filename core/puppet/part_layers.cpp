#include "core/puppet/part_layers.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/formats/project/puppet_data.h"
#include "core/image/pixels.h"
#include "core/puppet/expressions.h"
#include "core/puppet/figure.h"
#include "core/puppet/figure_map.h"
#include "core/puppet/part_cutter.h"

#include <QPainter>

namespace skinsmith {
namespace {

/// By their names.
using Drawings = QMap<QString, Cel>;

bool isPartLayer(const Layer& layer) {
    return !layer.bone.isEmpty() && !layer.drawings.isEmpty();
}

/// For each bone, by its name.
QMap<QString, Drawings> drawingsOf(const Puppet& puppet, Texture texture,
                                   const std::function<bool(const Bone&)>& isWanted) {
    const QList<Cel> parts = cutParts(puppet, texture);
    const QList<int> order = partOrderOf(puppet);
    const QList<Drawings> drawn = mapAcrossCores(order, [&](int index) {
        if (puppet.bones[index].isMark()) {
            return isWanted(puppet.bones[index]) ? expressionsOf(puppet, index, texture) : Drawings();
        }
        return parts[index].rect().isEmpty() ? Drawings() : Drawings{{usualDrawing, parts[index]}};
    });
    QMap<QString, Drawings> all;
    for (qsizetype place = 0; place < order.size(); ++place) {
        all.insert(puppet.bones[order[place]].name, drawn[place]);
    }
    return all;
}

/// 0 if it has none.
int partLayerOf(const Project& project, const QString& bone) {
    const auto found = std::ranges::find_if(
        project.layers, [&](const Layer& layer) { return layer.bone == bone && isPartLayer(layer); });
    return found == project.layers.end() ? 0 : found->id;
}

qsizetype placeOfLayer(const Project& project, int id) {
    return std::ranges::find(project.layers, id, &Layer::id) - project.layers.begin();
}

/// Puts a part's layer in `group`, just above that of the part which is drawn before it.
void stackLayer(Project& project, int id, int group) {
    const Puppet& puppet = *project.puppet;
    Layer layer = project.layers.takeAt(placeOfLayer(project, id));
    qsizetype place = placeOfLayer(project, project.layersWithin(group).first());
    for (const int index : partOrderOf(puppet)) {
        if (puppet.bones[index].name == layer.bone) {
            break;
        }
        if (const int below = partLayerOf(project, puppet.bones[index].name);
            below != 0 && project.layer(below)->parent == group) {
            place = placeOfLayer(project, below) + 1;
        }
    }
    // A layer that is clipped to the one below stays with it.
    while (place < project.layers.size() && project.layers[place].isClipped &&
           project.layers[place].parent == group) {
        ++place;
    }
    layer.parent = group;
    project.layers.insert(place, layer);
}

int addPartLayer(Project& project, const QString& bone, const Drawings& drawings, int group) {
    Layer layer{.name = bone, .bone = bone};
    for (const auto& [name, cel] : drawings.asKeyValueRange()) {
        layer.drawings.insert(name, project.addCel(cel));
    }
    const int id = project.addLayer(layer);
    stackLayer(project, id, group);
    for (const int frame : project.frames.keys()) {
        if (project.frames[frame].pose) {
            showDrawing(project, frame, id, usualDrawing);
        }
    }
    return id;
}

int groupOfParts(Project& project) {
    const auto earlier = std::ranges::find_if(project.layers, isPartLayer);
    return earlier != project.layers.end() && earlier->parent != 0
               ? earlier->parent
               : project.addLayer({.name = Tr::tr("Puppet"), .kind = Layer::Kind::Group});
}

void removeLayers(Project& project, const std::function<bool(const Layer&)>& isUnwanted) {
    for (ProjectFrame& frame : project.frames) {
        frame.cels.removeIf([&](const auto& use) { return isUnwanted(*project.layer(use.key())); });
    }
    project.layers.removeIf(isUnwanted);
}

QRgb pixelIn(const Cel& cel, QPoint point) {
    return cel.rect().contains(point) ? pixelOf(cel.image.pixels(), point - cel.corner) : 0;
}

bool looksAlike(const Cel& one, const Cel& other) {
    return one.rect() == other.rect() && looksIdentical(one.image.pixels(), other.image.pixels());
}

/// Changes a project's part layers from the cut of one puppet to that of another.
class PartReplacer {
public:
    PartReplacer(Project& project, const Puppet& puppet)
        : m_project(project),
          m_was(puppetToRig(project)),
          m_now(puppet),
          m_isCut(project.puppet->canBeCutAgain()) {
        const auto differsIn = [](const Puppet& other) {
            return [&other](const Bone& bone) {
                const Bone twin = other.bones.value(other.indexOf(bone.name));
                return twin.box() != bone.box() || twin.role != bone.role;
            };
        };
        // An eye's lids slope by which of the two it is.
        const bool eyesDiffer = m_was.bonesOf(BoneRole::Eye).size() != m_now.bonesOf(BoneRole::Eye).size();
        m_before = drawingsOf(m_was, project.texture,
                              [&](const Bone& bone) { return eyesDiffer || differsIn(m_now)(bone); });
        m_after = drawingsOf(m_now, project.texture,
                             [&](const Bone& bone) { return eyesDiffer || differsIn(m_was)(bone); });
    }

    void replace() {
        m_project.puppet = m_now;
        if (m_isCut) {
            carryPaint();
        } else {
            m_project.puppet->drawing = {};
            changeBonesOfLayers();
        }
        const int group = groupOfParts(m_project);
        for (const Bone& bone : std::as_const(m_was.bones)) {
            replaceDrawings(bone);
        }
        for (const int index : partOrderOf(m_now)) {
            const Bone& bone = m_now.bones[index];
            const int layer = partLayerOf(m_project, bone.name);
            if (layer == 0 && !m_after[bone.name].isEmpty() && (m_isCut || bone.isMark() || bone.isGrown)) {
                addPartLayer(m_project, bone.name, m_after[bone.name], group);
            } else if (layer != 0 && m_isCut &&
                       isBehindBody(m_was, bone.name) != isBehindBody(m_now, bone.name)) {
                stackLayer(m_project, layer, group);
            }
        }
        for (Layer& layer : m_project.layers) {
            while (m_now.indexOf(layer.bone) < 0 && m_was.indexOf(layer.bone) > 0) {
                layer.bone = m_was.bones[m_was.bones[m_was.indexOf(layer.bone)].parent].name;
            }
        }
        m_project.removeUnused();
    }

private:
    static bool isBehindBody(const Puppet& puppet, const QString& bone) {
        const QList<int> order = partOrderOf(puppet);
        return order.indexOf(puppet.indexOf(bone)) < order.indexOf(1);
    }

    /// The bone whose new part shows a point that was on `bone`'s old one.
    QString heirOf(const QString& bone, QPoint point) const {
        const auto covers = [&](const Drawings& drawings) {
            return qAlpha(pixelIn(drawings.value(usualDrawing), point)) > 0;
        };
        const bool stays = m_now.indexOf(bone) >= 0;
        if (stays && (covers(m_after[bone]) || !covers(m_before[bone]))) {
            return bone;
        }
        QString heir = stays ? bone : m_now.bones[1].name;
        for (const int index : partOrderOf(m_now)) {
            heir = covers(m_after[m_now.bones[index].name]) ? m_now.bones[index].name : heir;
        }
        return heir;
    }

    /// What differs from a part as it was cut is paint. It goes onto the parts that are cut again.
    void carryPaint() {
        QMap<QString, QList<std::pair<QPoint, QRgb>>> paint;
        for (const Bone& bone : std::as_const(m_was.bones)) {
            const int layer = bone.isMark() ? 0 : partLayerOf(m_project, bone.name);
            const Cel cut = m_before[bone.name].value(usualDrawing);
            const Cel stored =
                layer == 0 ? cut : m_project.cels.value(m_project.layer(layer)->drawings.value(usualDrawing));
            const QRect area = looksAlike(stored, cut) ? QRect() : stored.rect() | cut.rect();
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x) {
                    if (const QRgb pixel = pixelIn(stored, {x, y});
                        !looksEqual(pixel, pixelIn(cut, {x, y}))) {
                        paint[heirOf(bone.name, {x, y})].append({{x, y}, pixel});
                    }
                }
            }
            if (!bone.isMark()) {
                m_before[bone.name].insert(usualDrawing, stored);
            }
        }
        for (const auto& [bone, dabs] : paint.asKeyValueRange()) {
            const Cel cut = m_after[bone].value(usualDrawing);
            QRect area = cut.rect();
            for (const auto& [point, pixel] : dabs) {
                area |= QRect(point, point);
            }
            QImage pixels = blankImage(area.size());
            copyPixels(pixels, cut.corner - area.topLeft(), cut.image.pixels());
            for (const auto& [point, pixel] : dabs) {
                pixels.setPixel(point - area.topLeft(), pixel);
            }
            m_after[bone].insert(usualDrawing, Cel::cropped(pixels, area.topLeft()));
        }
    }

    /// A layer changes bones when the part that it lies on does.
    void changeBonesOfLayers() {
        const auto partsOf = [](const Puppet& puppet, const QMap<QString, Drawings>& drawings) {
            QList<Cel> parts;
            for (const Bone& bone : puppet.bones) {
                parts.append(bone.isGrown ? Cel() : drawings[bone.name].value(usualDrawing));
            }
            return parts;
        };
        const QList<Cel> before = partsOf(m_was, m_before);
        const QList<Cel> after = partsOf(m_now, m_after);
        for (Layer& layer : m_project.layers) {
            const Cel cel = m_project.cels.value(layer.drawings.value(usualDrawing));
            const Bone own = m_was.bones.value(m_was.indexOf(layer.bone));
            const QString heir = m_now.bones[boneUnder(cel, after)].name;
            if (isPartLayer(layer) && !own.isMark() && !own.isGrown &&
                m_was.bones[boneUnder(cel, before)].name == layer.bone) {
                layer.bone = heir;
            }
        }
    }

    /// A drawing that the artist has repainted or added is kept.
    void replaceDrawings(const Bone& bone) {
        const int id = partLayerOf(m_project, bone.name);
        if (id == 0 || (!m_isCut && !bone.isMark() && !bone.isGrown)) {
            return;
        }
        Layer& layer = *m_project.writableLayer(id);
        for (const auto& [name, old] : m_before[bone.name].asKeyValueRange()) {
            const int cel = layer.drawings.value(name);
            const Cel fresh = m_after[bone.name].value(name);
            if (cel == 0 || !looksAlike(m_project.cels[cel], old) || looksAlike(old, fresh)) {
                continue;
            }
            m_project.cels[cel] = fresh;
            if (fresh.rect().isEmpty()) {
                layer.drawings.remove(name);
                for (ProjectFrame& frame : m_project.frames) {
                    frame.cels.removeIf([&](const auto& use) { return use.value().cel == cel; });
                }
            }
        }
        const bool isShown = std::ranges::any_of(
            m_project.frames, [&](const ProjectFrame& frame) { return frame.cels.contains(id); });
        if (layer.drawings.isEmpty() && !isShown) {
            removeLayers(m_project, [=](const Layer& each) { return each.id == id; });
        }
    }

    Project& m_project;
    Puppet m_was;
    const Puppet& m_now;
    bool m_isCut;
    QMap<QString, Drawings> m_before;
    QMap<QString, Drawings> m_after;
};

/// The prop that an arm holds, which is added if there is none.
int propInHand(Puppet& puppet, int arm) {
    const Bone hand = puppet.bones[arm];
    const QString name = hand.name + "-prop";
    if (puppet.indexOf(name) < 0) {
        const QPointF tip = hand.tip - QPointF(0, 0.15 * puppet.height());
        puppet.bones.append({name, BoneRole::Prop, hand.tip, tip, arm, hand.width, Flex::Rigid,
                             (hand.tip + tip) / 2, (hand.tip + tip) / 2});
    }
    return puppet.indexOf(name);
}

} // namespace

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

void showDrawing(Project& project, int frame, int layer, const QString& name) {
    if (const int cel = project.layer(layer)->drawings.value(name); cel != 0) {
        project.frames[frame].cels[layer].cel = cel;
    } else {
        project.frames[frame].cels.remove(layer);
    }
}

QString shownDrawingOf(const Project& project, int frame, int layer) {
    return project.layer(layer)->drawings.key(project.frames.value(frame).cels.value(layer).cel);
}

void installPuppet(Project& project, const Puppet& puppet) {
    const int group = groupOfParts(project);
    removeLayers(project, isPartLayer);
    project.puppet = puppet;
    const QMap<QString, Drawings> drawings =
        drawingsOf(puppet, project.texture, [](const Bone& /*bone*/) { return true; });
    for (const int index : partOrderOf(puppet)) {
        if (const QString& bone = puppet.bones[index].name; !drawings[bone].isEmpty()) {
            addPartLayer(project, bone, drawings[bone], group);
        }
    }
    project.removeUnused();
}

Puppet puppetToRig(const Project& project) {
    Puppet puppet = *project.puppet;
    QList<std::pair<int, Cel>> parts;
    QRect bounds(0, 0, 1, 1);
    for (const Layer& layer : project.layers) {
        const int bone = puppet.indexOf(layer.bone);
        if (bone >= 0 && layer.drawings.contains(usualDrawing) && !puppet.bones[bone].isGrown) {
            parts.append({bone, project.cels.value(layer.drawings[usualDrawing])});
            bounds |= parts.last().second.rect();
        }
    }
    if (!puppet.canBeCutAgain()) {
        QImage drawing = blankImage({bounds.right() + 4, bounds.bottom() + 4});
        QPainter painter(&drawing);
        for (const auto& [bone, cel] : std::as_const(parts)) {
            painter.drawImage(cel.corner, cel.image.pixels());
        }
        painter.end();
        puppet.drawing = StoredImage(drawing);
    }
    parts.removeIf([&](const auto& part) {
        const Bone& bone = puppet.bones[part.first];
        return !bone.isLimb() || (project.puppet->canBeCutAgain() && !bone.region.isEmpty());
    });
    if (parts.isEmpty()) {
        return puppet;
    }
    const FigureMap map(puppet.drawing.pixels());
    QMap<int, PixelMask> regions;
    for (const auto& [bone, cel] : std::as_const(parts)) {
        const PixelMask cells = cellsOf(cel, map);
        const PixelMask others = regions.value(bone);
        regions.insert(bone, {cells.size(), [&](QPoint cell) { return cells[cell] || others.at(cell); }});
    }
    for (const auto& [bone, cells] : regions.asKeyValueRange()) {
        puppet.bones[bone].region = map.regionOf(cells);
    }
    return puppet;
}

void replaceParts(Project& project, const Puppet& puppet) {
    PartReplacer(project, puppet).replace();
}

Status importDrawing(Project& project, int bone, int clip, const QString& name, const QImage& picture) {
    Puppet& puppet = *project.puppet;
    const bool keepsPlace =
        picture.size() == puppetToRig(project).drawing.pixels().size() && hasTransparency(picture);
    const Result<CutOut> figure = keepsPlace ? CutOut{picture} : cutOutFigure(picture);
    if (!figure) {
        return figure.error();
    }
    if (puppet.bones[bone].role == BoneRole::Arm && !keepsPlace) {
        if (puppet.bones.size() >= mostBones) {
            return Error{formatText(Tr::tr("A puppet can have at most %1 bones."), mostBones)};
        }
        bone = propInHand(puppet, bone);
    }
    const Bone own = puppet.bones[bone];
    int layer = partLayerOf(project, own.name);
    QRectF box =
        layer == 0 ? QRect() : project.cels.value(project.layer(layer)->drawings.value(usualDrawing)).rect();
    if (box.isEmpty()) {
        box = own.isMark() ? own.box()
                           : QRectF(own.joint - QPointF(own.length(), 1.5 * own.length()),
                                    QSizeF(2, 2) * own.length());
    }
    const QSize size = figure->pixels.size();
    const double scale = std::min(box.width() / size.width(), box.height() / size.height());
    const QSize fitted = (size * scale).expandedTo({1, 1});
    const Cel cel = keepsPlace ? Cel::cropped(picture)
                               : Cel::cropped(placed(figure->pixels, {scale}, fitted, project.texture),
                                              (box.center() - QRectF({}, fitted).center()).toPoint());
    QString unused = name;
    for (int number = 2;
         unused == usualDrawing || (layer != 0 && project.layer(layer)->drawings.contains(unused));
         ++number) {
        unused = formatText("%1-%2", name, number);
    }
    if (layer == 0) {
        layer = addPartLayer(project, own.name, {{unused, cel}}, groupOfParts(project));
    } else {
        const int id = project.addCel(cel);
        project.writableLayer(layer)->drawings.insert(unused, id);
    }
    for (const Step& step : project.clips[clip].steps) {
        if (project.frames[step.frame].pose) {
            showDrawing(project, step.frame, layer, unused);
        }
    }
    return Done{};
}

} // namespace skinsmith
