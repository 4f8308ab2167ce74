#include "core/documents/external_edit.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

QSize slotSizeOf(const Project& project, int frame) {
    return DrawingArea(project, project.frames.value(frame)).size;
}

/// Clear if the picture has no such layer.
QImage partOfLayer(const Project& strip, const QString& name, const QRect& slot) {
    const auto layer = std::ranges::find_if(strip.layers, [&](const Layer& each) {
        return each.name == name && each.kind != Layer::Kind::Group;
    });
    const Cel cel = layer == strip.layers.end()
                        ? Cel()
                        : strip.cels.value(strip.frames.first().cels.value(layer->id).cel);
    return placed(cel.image.pixels(), Placement::movedBy(cel.corner - slot.topLeft()), slot.size(),
                  Texture::PixelArt);
}

} // namespace

Result<Project> layeredStripOf(const Project& project, int clip) {
    const QList<Step>& steps = project.clips[clip].steps;
    Project strip{.cell = {0, 0}, .layers = project.layers};
    for (const Step& step : steps) {
        const QSize size = slotSizeOf(project, step.frame);
        strip.cell = {strip.cell.width() + size.width(), std::max(strip.cell.height(), size.height())};
    }
    if (strip.cell.width() > limits::imageSide ||
        qint64{strip.cell.width()} * strip.cell.height() > limits::imagePixels) {
        return Error{formatText(
            Tr::tr("Side by side, the frames of “%1” would be %2, which is too large for one picture."),
            project.clips[clip].name, strip.cell)};
    }
    // A reference may be a private photograph, or somebody else's art.
    strip.layers.removeIf([](const Layer& layer) { return layer.kind == Layer::Kind::Reference; });
    strip.addFrame({});
    UniqueNames names;
    for (Layer& layer : strip.layers) {
        layer.name = names.take(printable(layer.name));
        layer.drawings.clear();
        QImage pixels = blankImage(strip.cell);
        for (int x = 0; const Step& step : steps) {
            copyPixels(pixels, {x, 0}, layerPixels(project, step.frame, layer.id));
            x += slotSizeOf(project, step.frame).width();
        }
        if (const Cel cel = Cel::cropped(pixels); !cel.rect().isEmpty()) {
            const int id = strip.addCel(cel);
            strip.frames.first().cels.insert(layer.id, {id});
        }
    }
    return strip;
}

ExternalEdit::ExternalEdit(Document& document, QString path)
    : QObject(&document), m_document(document), m_path(std::move(path)) {
    connect(&m_watcher, &PathWatcher::changed, this, &ExternalEdit::readFileAgain);
}

Status ExternalEdit::send(int clip) {
    const Project& project = m_document.project();
    const Result<Project> strip = layeredStripOf(project, clip);
    if (Status written = strip ? writeFile(m_path, encodeOpenRaster(*strip)) : strip.error(); !written) {
        return written;
    }
    m_last = *strip;
    for (const Step& step : project.clips[clip].steps) {
        m_frames.append(step.frame);
        m_sizes.append(slotSizeOf(project, step.frame));
    }
    for (const Layer& layer : std::as_const(m_last.layers)) {
        m_layers.insert(layer.name, layer.id);
    }
    m_watcher.watch({m_path});
    return Done{};
}

QRect ExternalEdit::slotOf(qsizetype step) const {
    return {QPoint(step == 0 ? 0 : slotOf(step - 1).right() + 1, 0), m_sizes[step]};
}

void ExternalEdit::readFileAgain() {
    m_watcher.watch({m_path});
    const auto read = [path = m_path]() -> ReadResult<LayeredArt> {
        const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
        const ReadResult<FileSet> files = bytes ? readZip(*bytes) : bytes.error();
        return files ? decodeOpenRaster(*files) : files.error();
    };
    runInBackground(this, read, [this](const ReadResult<LayeredArt>& art) {
        if (!art) {
            emit failed(errorIn(m_path, art.error().cause).message);
        } else if (art->project != m_last) {
            takeSave(*art);
        }
    });
}

void ExternalEdit::takeSave(const LayeredArt& art) {
    if (art.project.cell != m_last.cell) {
        emit failed(
            errorIn(
                m_path,
                formatText(Tr::tr("Its canvas is now %1, so its frames cannot be found. Set it back to %2."),
                           art.project.cell, m_last.cell))
                .message);
        return;
    }
    const int steps = m_document.history().index();
    m_previous = std::exchange(m_last, art.project);
    const Result<int> conflicts = take(ConflictWinner::Mine);
    if (!conflicts) {
        m_last = m_previous;
        emit failed(conflicts.error().message);
        return;
    }
    if (m_document.history().index() != steps) {
        emit taken(art.losses);
    }
    if (*conflicts > 0) {
        emit conflicted(*conflicts);
    }
}

Status ExternalEdit::takeConflicts() {
    const Result<int> conflicts = take(ConflictWinner::Theirs);
    return conflicts ? Status(Done{}) : conflicts.error();
}

Result<int> ExternalEdit::take(ConflictWinner winner) {
    Project project = m_document.project();
    for (qsizetype step = 0; step < m_frames.size(); ++step) {
        if (!project.frames.contains(m_frames[step]) ||
            slotSizeOf(project, m_frames[step]) != m_sizes[step]) {
            return errorIn(m_path, Tr::tr("The clip’s frames have been removed or scaled since it was sent, "
                                          "so this save was not taken."));
        }
    }
    const int conflicts = takeLayers(project, winner);
    const Status status = m_document.change(Tr::tr("Edit in another program"), project);
    return status ? Result<int>(conflicts) : status.error();
}

int ExternalEdit::takeLayers(Project& project, ConflictWinner winner) const {
    int conflicts = 0;
    QSet<QString> seen;
    int below = 0;
    // A layer that has gone from the file, as by merging, is emptied in this clip.
    for (const Layer& layer : m_last.layers + m_previous.layers) {
        if (layer.kind == Layer::Kind::Group || seen.contains(layer.name)) {
            continue;
        }
        seen.insert(layer.name);
        const auto named = std::ranges::find(project.layers, layer.name, &Layer::name);
        int id = m_layers.value(layer.name, named != project.layers.end() ? named->id : 0);
        for (qsizetype step = 0; step < m_frames.size(); ++step) {
            const QImage base = partOfLayer(m_previous, layer.name, slotOf(step));
            const QImage pixels = partOfLayer(m_last, layer.name, slotOf(step));
            if (looksIdentical(pixels, base)) {
                continue;
            }
            if (project.layer(id) == nullptr || project.layer(id)->kind == Layer::Kind::Group) {
                id = project.addLayer(layer, below);
            }
            // A cel that is linked, as a puppet's part is, gathers the paint of every frame that shows it.
            const MergedPixels merged =
                mergePixels(base, layerPixels(project, m_frames[step], id), pixels, winner);
            conflicts += merged.conflicts;
            if (!project.frames.value(m_frames[step]).cels.value(id).placement.isExact() ||
                Cel::cropped(pixels).rect().isEmpty()) {
                unlinkCel(project, m_frames[step], id);
            }
            setLayerPixels(project, m_frames[step], id, merged.pixels);
        }
        if (project.layer(id) != nullptr) {
            below = id;
        }
    }
    return conflicts;
}

} // namespace skinsmith
