#include "core/edit/project_patch.h"

#include "core/image/pixels.h"
#include "core/image/row_change.h"

namespace skinsmith {

namespace {

QImage pixelsOfCelIn(const Cel& cel, const QRect& area) {
    return cel.rect() == area ? cel.image.pixels() : cel.image.pixels().copy(area.translated(-cel.corner));
}

} // namespace

ProjectPatch::ProjectPatch(const Project& before, const Project& after) : m_ends{before, after} {
    constexpr qsizetype bytesPerFrame = 200;
    m_bytes = (bytesPerFrame * after.frames.size()) + before.sourceBytesBeyond(after);
    m_ends[0].cels.clear();
    m_ends[1].cels.clear();
    for (const auto& [id, cel] : before.cels.asKeyValueRange()) {
        const auto other = after.cels.constFind(id);
        if (other == after.cels.cend()) {
            m_ends[0].cels.insert(id, cel);
            m_bytes += cel.image.pixels().sizeInBytes();
        } else if (!cel.image.sharesDataWith(other->image) || cel.corner != other->corner) {
            addRepainting(id, cel, *other);
        }
    }
    for (const auto& [id, cel] : after.cels.asKeyValueRange()) {
        if (!before.cels.contains(id)) {
            m_ends[1].cels.insert(id, cel);
            m_bytes += cel.image.pixels().sizeInBytes();
        }
    }
}

void ProjectPatch::addRepainting(int id, const Cel& before, const Cel& after) {
    const QRect area = before.rect() | after.rect();
    const QImage one = pixelsOfCelIn(before, area);
    const QImage other = pixelsOfCelIn(after, area);
    Repainting repainting{id, {before.rect(), after.rect()}, {before.isImported, after.isImported}};
    for (int y = 0; y < area.height(); ++y) {
        const std::span<const QRgb> old = rowOf(one, y);
        const std::span<const QRgb> fresh = rowOf(other, y);
        if (const QRect change = changeInRow(old, fresh, y); !change.isNull()) {
            Run run{area.topLeft() + change.topLeft(), QList<QRgb>(change.width())};
            std::ranges::transform(old.subspan(change.x(), change.width()), fresh.subspan(change.x()),
                                   run.difference.begin(), std::bit_xor());
            m_bytes += static_cast<qsizetype>(sizeof(Run) + (run.difference.size() * sizeof(QRgb)));
            repainting.runs.append(run);
        }
    }
    m_repaintings.append(repainting);
}

Project ProjectPatch::appliedTo(const Project& project, bool forward) const {
    const size_t end = forward ? 1 : 0;
    Project result = m_ends.at(end);
    for (const auto& [id, cel] : project.cels.asKeyValueRange()) {
        if (!m_ends.at(1 - end).cels.contains(id)) {
            result.cels.insert(id, cel);
        }
    }
    for (const Repainting& repainting : m_repaintings) {
        const QRect area = repainting.rects[0] | repainting.rects[1];
        QImage pixels = pixelsOfCelIn(project.cels.value(repainting.cel), area);
        for (const Run& run : repainting.runs) {
            const std::span<QRgb> row =
                writableRowOf(pixels, run.start.y() - area.y()).subspan(run.start.x() - area.x());
            std::ranges::transform(run.difference, row, row.begin(), std::bit_xor());
        }
        const QRect rect = repainting.rects.at(end);
        result.cels.insert(repainting.cel, {StoredImage(pixels.copy(rect.translated(-area.topLeft()))),
                                            rect.topLeft(), repainting.isImported.at(end)});
    }
    return result;
}

} // namespace skinsmith
