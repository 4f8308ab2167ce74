#include "core/bake/master_picture.h"

#include "core/image/pixels.h"
#include "core/model/cel_difference.h"

namespace skinsmith {
namespace {

/// Around the pixels in which two cels differ.
QRect areaDifferingIn(const Cel& one, const Cel& other) {
    QRect changed;
    forEachChangedRow(one, other, [&](const RowDifference& row) {
        changed |= QRect(row.start, QSize(static_cast<int>(row.after.size()), 1));
    });
    return changed;
}

Cel halved(const Cel& cel, Texture texture) {
    const QRect area = Placement{0.5}.mapRect(cel.rect());
    const Placement toArea{0.5, (QPointF(cel.corner) / 2) - area.topLeft()};
    return {StoredImage(placed(cel.image.pixels(), toArea, area.size(), texture)), area.topLeft()};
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
            m_picture = draftOf(project, frame, area);
        }
    } else if (!changed) {
        m_picture = composite(project, frame, area.fromMaster, area.size, everyLayer);
    } else if (const QRect box = *changed & m_picture.rect(); !box.isEmpty()) {
        copyPixels(m_picture, box.topLeft(),
                   composite(project, frame, area.fromMaster.then(Placement::movedBy(-box.topLeft())),
                             box.size(), everyLayer));
    }
    if (!isDraft) {
        m_halves.clear();
    }
    m_project = project;
    m_frame = frame;
}

QImage MasterPicture::draftOf(Project project, ProjectFrame frame, const DrawingArea& area) {
    QMap<int, Cel> halves;
    for (CelUse& use : frame.cels) {
        const Cel whole = project.cels.value(use.cel);
        const bool isKept = m_halves.contains(use.cel) && whole == m_project.cels.value(use.cel);
        halves.insert(use.cel, isKept ? m_halves[use.cel] : halved(whole, project.texture));
        use.placement = Placement{2}.then(use.placement);
    }
    project.cels = m_halves = halves;
    return composite(project, frame, area.fromMaster.then({0.5}), area.size / 2, everyLayer);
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
            const QRect difference =
                was.cel == now.cel ? areaDifferingIn(before, after) : before.rect() | after.rect();
            changed |= difference.isEmpty() ? QRect() : now.placement.then(view).mapRect(difference);
        }
    }
    return changed;
}

} // namespace skinsmith
