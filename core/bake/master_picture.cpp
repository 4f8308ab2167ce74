#include "core/bake/master_picture.h"

#include "core/bake/bake.h"
#include "core/image/pixels.h"
#include "core/image/row_change.h"

#include <algorithm>

namespace skinsmith {
namespace {

/// Around the pixels in which two cels differ.
QRect areaDifferingIn(const Cel& one, const Cel& other) {
    const QRect both = one.rect() | other.rect();
    // A cel that does not span both is padded a row at a time, since a whole copy would hold the brush up.
    const auto rowIn = [&](const Cel& cel, int y, std::vector<QRgb>& padded) -> std::span<const QRgb> {
        const QRect own = cel.rect().translated(-both.topLeft());
        const std::span<const QRgb> row = y >= own.top() && y <= own.bottom()
                                              ? rowOf(cel.image.pixels(), y - own.top())
                                              : std::span<const QRgb>();
        if (std::ssize(row) == both.width()) {
            return row;
        }
        padded.assign(both.width(), 0);
        std::ranges::copy(row, padded.begin() + (row.empty() ? 0 : own.left()));
        return padded;
    };
    std::array<std::vector<QRgb>, 2> padding;
    QRect changed;
    for (int y = 0; y < both.height(); ++y) {
        changed |= changeInRow(rowIn(one, y, padding[0]), rowIn(other, y, padding[1]), y);
    }
    return changed.translated(both.topLeft());
}

} // namespace

void MasterPicture::update(const Project& project, const ProjectFrame& frame, Detail detail) {
    constexpr int tallestDraft = 800;
    const DrawingArea area(project, frame);
    const bool isDraft = detail == Detail::Draft && area.size.height() > tallestDraft;
    const std::optional<QRect> changed = std::exchange(m_isDraft, isDraft) == isDraft
                                             ? changedArea(project, frame, area.fromMaster)
                                             : std::nullopt;
    m_toCell = isDraft ? Placement{2}.then(area.toCell) : area.toCell;
    if (isDraft) {
        if (changed != QRect()) {
            m_picture = composite(project, frame, area.fromMaster.then({0.5}), area.size / 2, everyLayer);
        }
    } else if (!changed) {
        m_picture = composite(project, frame, area.fromMaster, area.size, everyLayer);
    } else if (const QRect box = *changed & m_picture.rect(); !box.isEmpty()) {
        copyPixels(m_picture, box.topLeft(),
                   composite(project, frame, area.fromMaster.then(Placement::movedBy(-box.topLeft())),
                             box.size(), everyLayer));
    }
    m_project = project;
    m_frame = frame;
}

std::optional<QRect> MasterPicture::changedArea(const Project& project, const ProjectFrame& frame,
                                                const Placement& view) const {
    if (m_picture.isNull() || project.layers != m_project.layers || project.cell != m_project.cell ||
        project.texture != m_project.texture || frame.placement != m_frame.placement ||
        frame.pose != m_frame.pose || (frame.pose && project.puppet != m_project.puppet)) {
        return std::nullopt;
    }
    QRect changed;
    for (const Layer& layer : project.layers) {
        const CelUse was = m_frame.cels.value(layer.id);
        const CelUse now = frame.cels.value(layer.id);
        const Cel before = m_project.cels.value(was.cel);
        const Cel after = project.cels.value(now.cel);
        if (was.placement != now.placement ||
            ((!now.placement.isExact() || (frame.pose && !layer.bone.isEmpty())) && before != after)) {
            return std::nullopt;
        }
        if ((was.cel != 0 || now.cel != 0) &&
            (before.corner != after.corner || !before.image.sharesDataWith(after.image))) {
            const QRect difference = areaDifferingIn(before, after);
            changed |= difference.isEmpty() ? QRect() : now.placement.then(view).mapRect(difference);
        }
    }
    return changed;
}

} // namespace skinsmith
