#include "core/import/external_edit.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/project/project_format.h"
#include "core/image/pixels.h"
#include "core/import/open_raster.h"

namespace skinsmith {

namespace {

QSize slotSizeOf(const Skin& skin, int frame) {
    const Project* project = projectOf(skin);
    return project != nullptr ? DrawingArea(*project, project->frames.value(project->frameIdAt(frame))).size
                              : skin.frames[frame].size();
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

Result<Project> layeredStripOf(const Skin& skin, int clip) {
    const Project* project = projectOf(skin);
    const QList<Step>& steps = skin.clips[clip].steps;
    Project strip{.cell = {0, 0},
                  .layers = project != nullptr ? project->layers
                                               : QList<Layer>{{.id = 1, .name = skin.clips[clip].name()}}};
    for (const Step& step : steps) {
        const QSize size = slotSizeOf(skin, step.frame);
        strip.cell = {strip.cell.width() + size.width(), std::max(strip.cell.height(), size.height())};
    }
    if (strip.cell.width() > limits::imageSide ||
        qint64{strip.cell.width()} * strip.cell.height() > limits::imagePixels) {
        return Error{formatText(
            Tr::tr("Side by side, the frames of “%1” would be %2, which is too large for one picture."),
            skin.clips[clip].name(), strip.cell)};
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
            copyPixels(pixels, {x, 0},
                       project != nullptr ? layerPixels(*project, project->frameIdAt(step.frame), layer.id)
                                          : skin.frames[step.frame].pixels());
            x += slotSizeOf(skin, step.frame).width();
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
    const Skin& skin = m_document.skin();
    const Result<Project> strip = layeredStripOf(skin, clip);
    if (Status written = strip ? writeFile(m_path, encodeOpenRaster(*strip)) : strip.error(); !written) {
        return written;
    }
    m_last = *strip;
    for (const Step& step : skin.clips[clip].steps) {
        m_frames.append(projectOf(skin) != nullptr ? projectOf(skin)->frameIdAt(step.frame) : step.frame);
        m_sizes.append(slotSizeOf(skin, step.frame));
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
    const Skin& skin = m_document.skin();
    const Project* project = projectOf(skin);
    for (qsizetype step = 0; step < m_frames.size(); ++step) {
        const qsizetype index =
            project != nullptr ? project->frames.keys().indexOf(m_frames[step]) : m_frames[step];
        if (index < 0 || index >= skin.frames.size() ||
            slotSizeOf(skin, static_cast<int>(index)) != m_sizes[step]) {
            return errorIn(m_path, Tr::tr("The clip’s frames have been removed or scaled since it was sent, "
                                          "so this save was not taken."));
        }
    }
    const QString text = Tr::tr("Edit in another program");
    int conflicts = 0;
    if (project != nullptr) {
        Project changed = *project;
        conflicts = takeLayers(changed, winner);
        const Status status = m_document.changeProject(text, changed);
        return status ? Result<int>(conflicts) : status.error();
    }
    FrameChanges frames;
    for (qsizetype step = 0; step < m_frames.size(); ++step) {
        const MergedPixels merged =
            mergePixels(flattened(m_previous, m_previous.frames.first(), slotOf(step), everyLayer),
                        frames.value(m_frames[step], skin.frames[m_frames[step]].pixels()),
                        flattened(m_last, m_last.frames.first(), slotOf(step), everyLayer), winner);
        frames.insert(m_frames[step], merged.pixels);
        conflicts += merged.conflicts;
    }
    const Status status = m_document.changePixels(text, frames);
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
        below = project.layer(id) != nullptr ? id : below;
    }
    return conflicts;
}

} // namespace skinsmith
