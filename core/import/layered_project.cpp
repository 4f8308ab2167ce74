#include "core/import/layered_project.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/formats/project/project_draft.h"
#include "core/image/pixels.h"
#include "core/import/raw_art.h"

#include <QFileInfo>

#include <cmath>

namespace skinsmith {

namespace {

Project projectOfMerged(const LayeredArt& art) {
    Project project{.cell = art.project.cell};
    const int layer = project.addLayer({.name = Tr::tr("Merged")});
    for (const Animation::Picture& picture : art.merged.frames) {
        const Cel cel = Cel::cropped(
            mapPixels(picture.pixels, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; }));
        project.addFrame(cel.rect().isEmpty() ? ProjectFrame()
                                              : ProjectFrame{.cels = {{layer, {project.addCel(cel)}}}});
    }
    return project;
}

/// A tag gets the contract's name for it, if there is one. Frames that no tag plays are kept too.
QList<ProjectClip> clipsOfTags(const TaggedFrames& merged, const QString& name, const Contract& contract) {
    constexpr double stillMs = 250;
    QList<ProjectClip> clips;
    QList<bool> isPlayed(merged.frames.size());
    const auto add = [&](const QString& wanted, const QList<int>& frames) {
        ProjectClip clip{.id = static_cast<int>(clips.size()) + 1,
                         .name = wanted.isEmpty() ? "clip" : wanted};
        while (std::ranges::count(clips, clip.name, &ProjectClip::name) > 0) {
            clip.name += '-' + toText(clip.id);
        }
        for (const int frame : frames) {
            isPlayed[frame] = true;
            clip.steps.append(
                {frame + 1, merged.frames[frame].durationMs > 0 ? merged.frames[frame].durationMs : stillMs});
        }
        clips.append(clip);
    };
    RawArt named{clipsOf(merged, name, name)};
    chooseTargets(named, contract);
    // One clip past the limit is enough to have the project refused.
    for (qsizetype index = 0; index < std::min<qsizetype>(merged.tags.size(), limits::projectClips + 1);
         ++index) {
        const RawClip& clip = named.clips[index];
        add(clip.target.isEmpty() ? safeFileName(clip.name).toLower() : clip.target,
            merged.tags[index].played());
    }
    QList<int> unplayed;
    for (int frame = 0; frame < isPlayed.size(); ++frame) {
        if (!isPlayed[frame]) {
            unplayed.append(frame);
        }
    }
    if (!unplayed.isEmpty()) {
        add(merged.tags.isEmpty() ? named.clips.first().target : "untagged", unplayed);
    }
    return clips;
}

/// It stands on the bottom of the cell. Only pixel art is enlarged, and by a whole factor.
Placement canvasInCell(QSize canvas, QSize cell, Texture texture) {
    const double fit = std::min(1.0 * cell.width() / canvas.width(), 1.0 * cell.height() / canvas.height());
    const double whole = texture == Texture::PixelArt ? std::floor(fit) : 1;
    const double scale =
        std::clamp<double>(fit < 1 ? fit : whole, 1.0 / limits::placementScale, limits::placementScale);
    return {scale, QPointF(bottomCentreOffset(canvas * scale, cell))};
}

/// Where in a picture a pose was cut out, pixel for pixel.
class PoseLocator {
public:
    PoseLocator(const QImage& pose, const QImage& picture) : m_pose(pose), m_picture(picture) {}

    std::optional<QPoint> find() {
        const std::span<const QRgb> top = rowOf(m_pose, 0);
        const auto mark = std::ranges::max_element(top, {}, [](QRgb pixel) { return qAlpha(pixel); });
        for (int y = 0; y + m_pose.height() <= m_picture.height(); ++y) {
            const std::span<const QRgb> row = rowOf(m_picture, y).subspan(mark - top.begin());
            for (int x = 0; x + m_pose.width() <= m_picture.width() && m_budget > 0; ++x) {
                if (looksEqual(row[x], *mark) && liesAt({x, y})) {
                    return QPoint(x, y);
                }
            }
        }
        return std::nullopt;
    }

private:
    bool liesAt(QPoint corner) {
        const auto isSame = [this](QRgb one, QRgb other) {
            --m_budget;
            return one == other || std::max(qAlpha(one), qAlpha(other)) < dustAlpha;
        };
        for (int y = 0; y < m_pose.height(); ++y) {
            if (!std::ranges::equal(rowOf(m_pose, y),
                                    rowOf(m_picture, corner.y() + y).subspan(corner.x(), m_pose.width()),
                                    isSame)) {
                return false;
            }
        }
        return true;
    }

    const QImage& m_pose;
    const QImage& m_picture;
    /// Wide areas of one colour nearly match in very many places.
    qint64 m_budget = 4 * limits::imagePixels;
};

/// Finds each imported pose in the file's merged pictures, and takes the same part of each layer.
class LayerRestorer {
public:
    LayerRestorer(const Project& imported, const LayeredArt& art)
        : m_imported(imported), m_art(art), m_result(imported) {
        m_result.layers = art.project.layers;
        m_result.cels = art.project.cels;
        for (const Animation::Picture& picture : art.merged.frames) {
            m_contents.append(Cel::cropped(
                mapPixels(picture.pixels, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; })));
        }
    }

    std::optional<Project> restored() {
        for (ProjectClip& clip : m_result.clips) {
            const QList<int> hints = framesOfTag(clip.source ? clip.source->name : QString());
            for (qsizetype step = 0; step < clip.steps.size(); ++step) {
                if (!restoreFrame(clip.steps[step].frame, hints.value(step, static_cast<int>(step)))) {
                    return std::nullopt;
                }
            }
            // Importing it again would lay the merged pictures under the layers.
            clip.source.reset();
        }
        m_result.removeUnused();
        return whyPastLimits(m_result) ? std::nullopt : std::optional(m_result);
    }

private:
    QList<int> framesOfTag(const QString& name) const {
        const auto tag = std::ranges::find(m_art.merged.tags, name, &TaggedFrames::Tag::name);
        return tag == m_art.merged.tags.end() ? QList<int>() : tag->played();
    }

    /// Frames that look alike may differ in their hidden layers, so the likeliest is tried first.
    bool restoreFrame(int id, int likeliest) {
        const ProjectFrame before = m_imported.frames.value(id);
        if (before.cels.isEmpty()) {
            return true;
        }
        const CelUse use = before.cels.first();
        const Cel pose = m_imported.cels.value(use.cel);
        for (int tried = 0; tried < m_contents.size(); ++tried) {
            const int frame = (likeliest + tried) % static_cast<int>(m_contents.size());
            const Cel& content = m_contents.at(frame);
            const bool mayHoldIt = m_contents.size() == 1 || content.rect().size() == pose.rect().size();
            if (const std::optional<QPoint> found =
                    mayHoldIt ? PoseLocator(pose.image.pixels(), content.image.pixels()).find()
                              : std::nullopt) {
                const QRect area(content.corner + *found, pose.rect().size());
                m_result.frames[id].cels =
                    celsIn(frame, area, Placement::movedBy(pose.corner - area.topLeft()).then(use.placement));
                return true;
            }
        }
        return false;
    }

    QMap<int, CelUse> celsIn(int frame, const QRect& area, const Placement& placement) {
        const QRect canvas({}, m_art.project.cell);
        const bool isWhole = area == m_contents.at(frame).rect();
        const QMap<int, CelUse> own = m_art.project.frames.value(frame + 1).cels;
        QMap<int, CelUse> cels;
        for (const auto& [layer, use] : own.asKeyValueRange()) {
            const Cel cel = m_art.project.cels.value(use.cel);
            // What lies off the canvas never showed, and must not show now.
            const QRect kept = cel.rect() & (isWhole ? canvas : area);
            if (kept == cel.rect()) {
                cels.insert(layer, {use.cel, placement});
            } else if (!kept.isEmpty()) {
                const Cel part =
                    Cel::cropped(cel.image.pixels().copy(kept.translated(-cel.corner)), kept.topLeft());
                cels.insert(part.rect().isEmpty()
                                ? QMap<int, CelUse>()
                                : QMap<int, CelUse>{{layer, {m_result.addCel(part), placement}}});
            }
        }
        return cels;
    }

    const Project& m_imported;
    const LayeredArt& m_art;
    Project m_result;
    /// Each merged picture, cropped to its art.
    QList<Cel> m_contents;
};

} // namespace

Result<LayeredProject> readLayeredProject(const QString& path, const std::optional<Contract>& contract) {
    const Result<LayeredArt> art = readLayeredArt(path);
    if (!art) {
        return art.error();
    }
    const QSize canvas = art->project.cell;
    const Contract target = contract && !contract->sprites
                                ? *contract
                                : builtInContract(canvas == halfBlockSize ? BuiltInContract::Clanker
                                                                          : BuiltInContract::SmolForge);
    const QString name = QFileInfo(path).completeBaseName();
    Project base = blankProject(target, {safeFileName(name).toLower(), name});
    QList<Frame> pictures;
    for (const Animation::Picture& picture : art->merged.frames) {
        pictures.append(Frame(picture.pixels));
    }
    base.texture = textureOf(pictures);
    base.clips = clipsOfTags(art->merged, name, target);
    const auto placedInBase = [&](const Project& drawn) {
        Project project = base;
        project.layers = drawn.layers;
        project.cels = drawn.cels;
        project.frames = drawn.frames;
        for (ProjectFrame& frame : project.frames) {
            frame.placement = canvasInCell(canvas, base.cell, base.texture);
        }
        return project;
    };
    const LayeredProject opened{
        art->project.layers.isEmpty() ? std::nullopt : std::optional(placedInBase(art->project)),
        placedInBase(projectOfMerged(*art)), art->losses, art->looksTheSame, art->merged.remarks};
    const std::optional<QString> excess = whyPastLimits(opened.merged);
    return excess ? Result<LayeredProject>(errorIn(path, *excess)) : opened;
}

void restoreLayers(Repair& imported, const QString& path) {
    const Result<LayeredArt> art = readLayeredFigure(path);
    if (!art || (art->project.layers.isEmpty() && art->losses.isEmpty())) {
        return;
    }
    const std::optional<Project> layered =
        art->looksTheSame ? LayerRestorer(imported.after.project, *art).restored() : std::nullopt;
    if (layered) {
        imported.after = withProject(imported.after, *layered);
        imported.done.append(
            Tr::tr("Kept its %n layer(s).", nullptr, static_cast<int>(layered->layers.size())));
    } else if (art->looksTheSame) {
        imported.undone.append(Tr::tr("Its layers were merged, because the import changed the picture. Open "
                                      "the file in the studio to keep them."));
        return;
    } else {
        imported.undone.append(
            Tr::tr("Its merged picture was used, because its layers cannot be kept as they look."));
    }
    imported.undone += art->losses;
    imported.undone.removeDuplicates();
}

} // namespace skinsmith
