// Measures where a carried mark lands, how close a rebuilt frame comes, and how long both take.
// Usage: carry-benchmark FOLDER_OF_PETS…

#include "core/bake/bake.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "core/carry/retiming.h"
#include "core/edit/layer_edits.h"
#include "core/formats/skin_finder.h"
#include "core/image/mesh_warp.h"
#include "core/image/pixels.h"
#include "core/match/colour_set.h"
#include "core/rules/inspect.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLineF>
#include <QTextStream>
#include <numbers>

namespace skinsmith {
namespace {

constexpr double hitDistance = 4;

/// A compact patch of one colour, such as an eye or a clip. Its colour finds it in any frame, with no
/// matcher.
struct Patch {
    QPointF centre;
    int area = 0;
};

/// From left to right. There are none if the colour is also found in anything large or thin.
QList<Patch> patchesOf(const Frame& frame, QRgb colour) {
    constexpr int sameGap = 30;
    constexpr int leastArea = 16;
    constexpr int longestSide = 30;
    const QImage& pixels = frame.pixels();
    const PixelMask mask(pixels.size(),
                         [&](QPoint point) { return visibleGap(pixelOf(pixels, point), colour) < sameGap; });
    QList<Patch> patches;
    int inPatches = 0;
    for (const Parts::Part& piece : piecesOf(mask)) {
        const QRect box = piece.pixels.bounds;
        if (piece.pixels.count < leastArea) {
            continue;
        }
        if (std::max(box.width(), box.height()) > longestSide ||
            5 * piece.pixels.count < 2 * box.width() * box.height()) {
            return {};
        }
        QPointF sum;
        for (const QPoint point : piece.points()) {
            sum += point + QPointF(0.5, 0.5);
        }
        patches.append({sum / piece.pixels.count, piece.pixels.count});
        inPatches += piece.pixels.count;
    }
    std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.centre.x(); });
    return patches.size() <= 2 && 3 * inPatches >= 2 * areaOf(mask) ? patches : QList<Patch>();
}

QList<QRgb> landmarkColoursOf(const Frame& frame) {
    constexpr int mostColours = 3;
    constexpr double leastDistance = 10;
    QMap<QRgb, int> uses;
    solidMaskOf(frame.pixels()).forEach([&](QPoint point) {
        ++uses[(pixelOf(frame.pixels(), point) & 0xf0f0f0f0) | 0x0f080808];
    });
    QList<QRgb> colours;
    QList<Patch> taken;
    for (const auto& [colour, count] : uses.asKeyValueRange()) {
        const QList<Patch> patches =
            count >= 4 && qAlpha(colour) == 255 ? patchesOf(frame, colour) : QList<Patch>();
        const auto isNear = [&](const Patch& other) {
            return QLineF(other.centre, patches.first().centre).length() < leastDistance;
        };
        if (!patches.isEmpty() && colours.size() < mostColours && std::ranges::none_of(taken, isNear)) {
            colours.append(colour);
            taken += patches;
        }
    }
    return colours;
}

struct Landings {
    int cases = 0;
    int hits = 0;
    int misses = 0;
    int unmovedHits = 0;

    void add(const Landings& more) {
        cases += more.cases;
        hits += more.hits;
        misses += more.misses;
        unmovedHits += more.unmovedHits;
    }
    QString text() const {
        const auto percent = [this](int count) { return qRound(1000.0 * count / std::max(1, cases)) / 10.0; };
        return formatText("%1 cases: %2% within 4 px, %3% elsewhere; unmoved, %4% within 4 px", cases,
                          percent(hits), percent(misses), percent(unmovedHits));
    }
};

struct Marked {
    Project project;
    int layer = 0;
};

Marked withMarkCarried(const BakedProject& pet, QPointF centre) {
    Marked marked{pet.project};
    marked.layer = addPaintLayer(marked.project, marked.project.layers.last().id);
    QImage ink = blankImage(pet.skin.frameSize);
    PixelMask(ink.size()).forEach([&](QPoint point) {
        if (QLineF(point + QPointF(0.5, 0.5), centre).length() < 3) {
            ink.setPixel(point, qRgb(255, 0, 255));
        }
    });
    setLayerPixels(marked.project, pet.frameIdAt({}), marked.layer, ink);
    QList<int> frames;
    for (const ProjectClip& clip : pet.project.clips) {
        frames += framesOfClip(clip);
    }
    startCarrying(marked.project, {pet.frameIdAt({}), marked.layer}, frames, {Carry::Kind::Paint});
    return marked;
}

QList<FrameRef> standingFramesOf(const Skin& skin) {
    QList<FrameRef> frames;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        const Clip& own = skin.clips[clip];
        const bool stands = own.role == Clip::Role::Animation && own.stepNames.isEmpty() &&
                            !own.answersTo("walk-left") && !own.answersTo("walk-right");
        for (int step = clip == 0 ? 1 : 0; stands && step < own.stepCount(); ++step) {
            frames.append({clip, step});
        }
    }
    return frames;
}

Landings landingsOf(const BakedProject& pet, QRgb colour) {
    const QList<Patch> own = patchesOf(pet.skin.frameAt({}), colour);
    Landings landings;
    for (qsizetype index = 0; index < own.size(); ++index) {
        const Marked marked = withMarkCarried(pet, own[index].centre);
        for (const FrameRef ref : standingFramesOf(pet.skin)) {
            const QList<Patch> there = patchesOf(pet.skin.frameAt(ref), colour);
            // Half covered or half shut, its middle is no longer the same point.
            if (there.size() != own.size() || 3 * there[index].area < 2 * own[index].area ||
                2 * there[index].area > 3 * own[index].area) {
                continue;
            }
            const QRectF landed =
                Frame(layerPixels(marked.project, pet.frameIdAt(ref), marked.layer)).metrics().visible.bounds;
            const bool isHit = QLineF(landed.center(), there[index].centre).length() <= hitDistance;
            landings.add({1, !landed.isEmpty() && isHit ? 1 : 0, !landed.isEmpty() && !isHit ? 1 : 0,
                          QLineF(own[index].centre, there[index].centre).length() <= hitDistance ? 1 : 0});
        }
    }
    return landings;
}

double differenceBetween(const QImage& one, const QImage& other) {
    double sum = 0;
    PixelMask(one.size()).forEach([&](QPoint point) {
        sum += visibleGap(pixelOf(one, point), pixelOf(other, point));
    });
    return sum;
}

/// The first frame leans and ripples one way in frame 0 and the other in frame 2, and frame 1 is rebuilt.
/// Gives its error as a share of the nearer neighbour's.
double rebuildingErrorOf(const BakedProject& pet) {
    const QImage truth = pet.skin.frameAt({}).pixels();
    Project project = pet.project;
    double neighbourError = std::numeric_limits<double>::max();
    for (const int step : {0, 2}) {
        const auto move = [&](QPointF point) {
            const double up = 1 - (point.y() / truth.height());
            const double across = point.x() / truth.width();
            return point + ((step - 1) * QPointF((7 * up * up) + (1.5 * std::sin(8 * up)),
                                                 2.5 * std::sin(2 * std::numbers::pi * across)));
        };
        const QImage neighbour = bent(truth, move, truth.size(), project.texture);
        neighbourError = std::min(neighbourError, differenceBetween(neighbour, truth));
        setLayerPixels(project, pet.frameIdAt({0, step}), project.layers.first().id, neighbour);
    }
    const Result<Project> rebuilt = rebuildFrame(rebaked(pet, project), {0, 1});
    if (!rebuilt) {
        return 1;
    }
    return differenceBetween(bakeFrame(*rebuilt, rebuilt->frames[pet.frameIdAt({0, 1})]), truth) /
           neighbourError;
}

/// A mark on the chest, with nothing matched before; then a pin on it in the last clip.
std::pair<double, double> timesOf(const BakedProject& pet) {
    const QPointF chest = QRectF(pet.skin.frameAt({}).metrics().solid.bounds).center();
    QElapsedTimer timer;
    timer.start();
    Marked marked = withMarkCarried(pet, chest);
    const qint64 carrying = timer.restart();
    const int frame = pet.frameIdAt(standingFramesOf(pet.skin).constLast());
    pinCarried(marked.project, {frame, marked.layer},
               marked.project.frames[frame].carried[marked.layer].place + QPointF(3, 2));
    carryTo(marked.project, marked.layer, {frame});
    bakeFrame(marked.project, marked.project.frames[frame]);
    return {carrying, timer.elapsed()};
}

QString spreadOf(const QList<double>& values) {
    return formatText("median %1, worst %2", qRound(medianOf(values, std::identity())),
                      qRound(std::ranges::max(values)));
}

void measureCarrying(const QStringList& folders) {
    QTextStream out(stdout);
    Landings all;
    QList<double> errors;
    QList<double> carrying;
    QList<double> pinning;
    for (const QString& folder : folders) {
        for (const SkinLocation& location : findSkins(folder).value_or(QList<SkinLocation>())) {
            const BakedProject pet = openProject(location, std::nullopt);
            if (!pet.skin.isCutIntoCells()) {
                continue;
            }
            const auto [carryMs, pinMs] = timesOf(pet);
            carrying.append(carryMs);
            pinning.append(pinMs);
            errors.append(100 * rebuildingErrorOf(pet));
            Landings own;
            for (const QRgb colour : landmarkColoursOf(pet.skin.frameAt({}))) {
                own.add(landingsOf(pet, colour));
            }
            all.add(own);
            out << pet.skin.identity.id << ": " << own.text() << "; rebuilt " << qRound(errors.last())
                << "%; " << carryMs << " ms; pin " << pinMs << " ms" << Qt::endl;
        }
    }
    if (!errors.isEmpty()) {
        out << "A mark, " << all.text()
            << "\nA rebuilt frame's error, as a percentage of a neighbour's: " << spreadOf(errors)
            << "\nCarrying to a skin, ms: " << spreadOf(carrying)
            << "\nShowing a pin, ms: " << spreadOf(pinning) << Qt::endl;
    }
}

} // namespace
} // namespace skinsmith

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    skinsmith::measureCarrying(QCoreApplication::arguments().sliced(1));
}
