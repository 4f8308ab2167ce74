#include "tests/support/editing.h"

#include "core/edit/cel_edits.h"
#include "core/image/pixels.h"

#include <QTest>

namespace skinsmith::test {

QString copySample(const Scratch& scratch, const QString& sample, const QString& name) {
    const FileSet files = treeOf(sourcePath("resources/samples/" + sample));
    for (const auto& [file, bytes] : files.asKeyValueRange()) {
        scratch.write(name + '/' + file, bytes);
    }
    return scratch.path(name);
}

QStringList portraitOf(const Skin& skin) {
    QStringList lines{skin.identity.name + ' ' + skin.identity.author};
    for (const Clip& clip : skin.clips) {
        QString line = QString("%1 %2 %3 %4:")
                           .arg(clip.name(), nameOf(clip.playback, playbackNames), clip.fallback)
                           .arg(clip.poster);
        for (const Step& step : clip.steps) {
            const QImage pixels = skin.frames[step.frame].pixels().copy();
            line += QString(" %1/%2")
                        .arg(qHashBits(pixels.constBits(), pixels.sizeInBytes()) % 100'000)
                        .arg(qRound(step.durationMs));
        }
        lines.append(line);
    }
    // A package lists its clips in its contract's order.
    lines.sort();
    return lines;
}

BakedProject withFrames(const BakedProject& baked, const FrameChanges& frames) {
    Project project = baked.project;
    for (const auto& [index, pixels] : frames.asKeyValueRange()) {
        setLayerPixels(project, baked.frameIds[index], project.layers.first().id, pixels);
    }
    return withProject(baked, project);
}

Status paintFrames(Document& document, const FrameChanges& frames) {
    return document.change("Paint", withFrames(document.baked(), frames).project);
}

Status saveNow(Document& document) {
    std::optional<Status> result;
    document.save(Overwrite::OnlyWhatWasRead, [&](const Outcome& outcome) {
        result = outcome.didWork() ? Status(Done{}) : Error{outcome.summary};
    });
    return QTest::qWaitFor([&] { return result.has_value(); }, 120'000) ? *result
                                                                        : Error{"The save never ended"};
}

QStringList silhouetteOf(const QImage& image, const QRect& area) {
    QStringList rows;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        rows.append(QString());
        for (const QRgb pixel : rowOf(image, y).subspan(area.x(), area.width())) {
            rows.last() += pixel == 0 ? '.' : qAlpha(pixel) == 255 ? '#' : '+';
        }
    }
    return rows;
}

} // namespace skinsmith::test
