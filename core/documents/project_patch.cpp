#include "core/documents/project_patch.h"

#include "core/image/pixels.h"
#include "core/model/cel_difference.h"

namespace skinsmith {

ProjectPatch::ProjectPatch(const Project& before, const Project& after) : m_ends{before, after} {
    constexpr qsizetype bytesPerFrame = 200;
    m_bytes = (bytesPerFrame * after.frames.size()) + before.sourceBytesBeyond(after);
    if (before.origin && before.origin != after.origin) {
        for (const Frame& frame : before.origin->inspection.skin.frames) {
            m_bytes += qsizetype{sizeof(QRgb)} * frame.size().width() * frame.size().height();
        }
    }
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
    Repainting repainting{id, {before.rect(), after.rect()}, {before.isImported, after.isImported}};
    forEachChangedRow(before, after, [&](const RowDifference& row) {
        // A shorter gap takes less room within a run than a second run would.
        constexpr size_t shortestGap = sizeof(Run) / sizeof(QRgb);
        for (size_t start = 0; start < row.after.size();) {
            size_t end = start + 1;
            for (size_t x = end; x < std::min(row.after.size(), end + shortestGap); ++x) {
                if (row.before[x] != row.after[x]) {
                    end = x + 1;
                }
            }
            repainting.runs.append(
                {row.start + QPoint(static_cast<int>(start), 0), static_cast<int>(end - start)});
            std::ranges::transform(row.before.subspan(start, end - start), row.after.subspan(start),
                                   std::back_inserter(repainting.differences), std::bit_xor());
            start = std::ranges::mismatch(row.before.subspan(end), row.after.subspan(end)).in1 -
                    row.before.begin();
        }
    });
    repainting.runs.squeeze();
    repainting.differences.squeeze();
    m_bytes += static_cast<qsizetype>((repainting.runs.size() * sizeof(Run)) +
                                      (repainting.differences.size() * sizeof(QRgb)));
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
        const Cel cel = project.cels.value(repainting.cel);
        QImage pixels = cel.image.pixels().copy(area.translated(-cel.corner));
        for (auto difference = repainting.differences.begin(); const Run& run : repainting.runs) {
            for (QRgb& pixel : writableRowOf(pixels, run.start.y() - area.y())
                                   .subspan(run.start.x() - area.x(), run.length)) {
                pixel ^= *difference++;
            }
        }
        const QRect rect = repainting.rects.at(end);
        result.cels.insert(repainting.cel, {StoredImage(pixels.copy(rect.translated(-area.topLeft()))),
                                            rect.topLeft(), repainting.isImported.at(end)});
    }
    return result;
}

} // namespace skinsmith
