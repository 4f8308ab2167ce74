#include "core/formats/layered/layered_art.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/formats/photoshop/photoshop.h"
#include "core/image/colour_space.h"
#include "core/image/image_reader.h"
#include "core/image/pixels.h"
#include "core/layers/composite.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

ReadResult<LayeredArt> decodeOpenRasterLayers(const QByteArray& bytes) {
    const ReadResult<FileSet> files = readZip(bytes);
    if (!files) {
        return files.error();
    }
    const ReadResult<LayeredArt> layers = decodeOpenRaster(*files);
    const ReadResult<QImage> merged = decodeRawArt(files->value("mergedimage.png"));
    if (!layers && !merged) {
        return layers.error();
    }
    LayeredArt art =
        layers ? *layers : LayeredArt{.project = {.cell = merged->size()}, .losses = {layers.error().cause}};
    if (merged && merged->size() == art.project.cell) {
        art.merged.frames.append({*merged});
    }
    return art;
}

QImage pictureOfLayers(const Project& project, int frame) {
    return flattened(project, project.frames.value(frame), {{}, project.cell}, exportedLayer);
}

/// Programs round differently, and a few pixels of an edge are no reason to give up the layers.
bool looksAlike(const QImage& one, const QImage& other) {
    constexpr int rounding = 4;
    constexpr int pixelsPerStray = 1000;
    qint64 visible = 0;
    qint64 differing = 0;
    for (int y = 0; y < one.height(); ++y) {
        const std::span<const QRgb> others = rowOf(other, y);
        for (size_t x = 0; const QRgb pixel : rowOf(one, y)) {
            const QRgb twin = others[x++];
            const int gap = std::max(colourGap(qPremultiply(pixel), qPremultiply(twin)),
                                     qAbs(qAlpha(pixel) - qAlpha(twin)));
            visible += qAlpha(pixel | twin) > 0 ? 1 : 0;
            differing += gap > rounding ? 1 : 0;
        }
    }
    return differing * pixelsPerStray <= visible;
}

void compareWithMerged(LayeredArt& art) {
    if (const std::optional<QString> excess = whyPastLimits(art.project)) {
        art.project = {.cell = art.project.cell};
        art.losses = {*excess};
    }
    art.looksTheSame = !art.project.layers.isEmpty();
    if (art.merged.frames.isEmpty()) {
        art.merged.frames.append({pictureOfLayers(art.project, 1)});
        art.merged.remarks += art.losses;
        return;
    }
    for (int frame = 0; frame < art.merged.frames.size() && art.looksTheSame; ++frame) {
        art.looksTheSame =
            looksAlike(pictureOfLayers(art.project, frame + 1), art.merged.frames[frame].pixels);
    }
    if (!art.looksTheSame && !art.project.layers.isEmpty()) {
        art.losses.append(Tr::tr("Its layers look different here than in its own merged picture."));
    }
}

/// Each channel of white, black and the key colours is at one end.
bool isPlainGround(const Cel& cel, QSize canvas) {
    const QImage& pixels = cel.image.pixels();
    if (!cel.rect().contains(QRect({}, canvas))) {
        return false;
    }
    const QRgb colour = pixels.pixel(0, 0);
    bool isPlain = qAlpha(colour) == 255 && qRed(colour) % 255 == 0 && qGreen(colour) % 255 == 0 &&
                   qBlue(colour) % 255 == 0;
    for (int y = 0; y < pixels.height() && isPlain; ++y) {
        isPlain = std::ranges::count(rowOf(pixels, y), colour) == pixels.width();
    }
    return isPlain;
}

void hidePlainGround(LayeredArt& art) {
    Project project = art.project;
    const ProjectFrame frame = project.frames.value(1);
    const QList<int> shown = shownLayersOf(project, frame, exportedLayer);
    if (shown.size() < 2 ||
        !isPlainGround(project.cels.value(frame.cels.value(shown.first()).cel), project.cell)) {
        return;
    }
    Layer& ground = *project.writableLayer(shown.first());
    ground.isVisible = false;
    if (const QImage figure = pictureOfLayers(project, 1); !Cel::cropped(figure).rect().isEmpty()) {
        art.merged.remarks.append(
            formatText(Tr::tr("The layer “%1” is a plain background, and was hidden."), ground.name));
        art.merged.frames = {{figure}};
        art.project = project;
    }
}

} // namespace

BlendMode LayeredArt::blendModeFor(const QString& layer, const QString& mode) {
    const std::optional<BlendMode> known = valueNamed(mode, blendModeNames);
    if (!known) {
        losses.append(formatText(Tr::tr("“%1” has the blend mode %2, which became Normal."), layer, mode));
    }
    return known.value_or(BlendMode::Normal);
}

void LayeredArt::passThrough(int group) {
    QList<Layer>& layers = project.layers;
    const auto own = std::ranges::find(layers, group, &Layer::id);
    const bool blendsOutward = std::ranges::any_of(layers, [=](const Layer& layer) {
        return layer.parent == group && layer.isVisible && !layer.isClipped &&
               layer.blend != BlendMode::Normal;
    });
    if (!blendsOutward || !own->isVisible || own->isClipped || own->opacityPercent < 100) {
        return;
    }
    const auto above = std::ranges::find(own + 1, layers.end(), own->parent, &Layer::parent);
    if (above != layers.end() && above->isClipped) {
        return;
    }
    losses.append(formatText(
        Tr::tr("“%1” was ungrouped, so that its layers still blend with those below it."), own->name));
    for (Layer& layer : layers) {
        if (layer.parent == group) {
            layer.parent = own->parent;
        }
    }
    layers.erase(own);
}

void LayeredArt::convertLayersToSrgb(const QColorSpace& from) {
    for (Cel& cel : project.cels) {
        cel.image = StoredImage(mapPixels(inSrgb(cel.image.pixels(), from),
                                          [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; }));
    }
}

QString tooManyLayersText() {
    return formatText(Tr::tr("It is past the limit of %1 layers, %2 pixels a side, or %3 million pixels "
                             "in all its layers."),
                      limits::projectLayers, limits::imageSide, limits::asepritePixels / 1'000'000);
}

bool isLayeredName(const QString& path) {
    return QStringList{"aseprite", "ase", "ora", "psd", "psb"}.contains(QFileInfo(path).suffix().toLower());
}

ReadResult<LayeredArt> decodeLayeredArt(const QByteArray& bytes) {
    ReadResult<LayeredArt> art =
        ReadFailure{.cause = Tr::tr("This is not an Aseprite, OpenRaster or Photoshop file.")};
    if (bytes.mid(4, 2) == "\xe0\xa5") {
        art = decodeAsepriteLayers(bytes);
    } else if (bytes.startsWith("8BPS")) {
        art = decodePhotoshop(bytes);
    } else if (bytes.startsWith("PK")) {
        art = decodeOpenRasterLayers(bytes);
    }
    if (art) {
        compareWithMerged(*art);
        art->losses.removeDuplicates();
    }
    return art;
}

Result<LayeredArt> readLayeredArt(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    const ReadResult<LayeredArt> art = bytes ? decodeLayeredArt(*bytes) : bytes.error();
    return art ? Result<LayeredArt>(*art) : errorIn(path, art.error().cause);
}

Result<LayeredArt> readLayeredFigure(const QString& path) {
    Result<LayeredArt> art = readLayeredArt(path);
    if (art && art->looksTheSame && !isAsepriteName(path)) {
        hidePlainGround(*art);
    }
    return art;
}

} // namespace skinsmith
