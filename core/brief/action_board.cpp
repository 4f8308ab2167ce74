#include "core/brief/brief.h"

#include "core/bake/baked_project.h"
#include "core/formats/project/project_format.h"
#include "core/render/frame_pictures.h"
#include "core/render/labels.h"

#include <QPainter>

#include <algorithm>

namespace skinsmith {

QImage renderActionBoard(const BriefRequest& request) {
    constexpr int labelHeight = 30;
    constexpr int margin = 16;
    const Skin sample = bake(sampleProject()).skin;
    const QSize cell = sample.frameSize;
    QList<ClipSpec> specs = request.clips();
    specs.removeIf([&](const ClipSpec& spec) { return !sample.findClip(spec.id); });
    if (request.medium() != Medium::Cells || specs.isEmpty()) {
        return {};
    }
    QImage board(
        (std::ranges::max(specs, {}, &ClipSpec::frameCount).frameCount() * cell.width()) + (2 * margin),
        (static_cast<int>(specs.size()) * (cell.height() + labelHeight)) + margin, QImage::Format_RGB32);
    board.fill(0xf1efec);
    QPainter painter(&board);
    for (int top = 0; const ClipSpec& spec : std::as_const(specs)) {
        const int clip = *sample.findClip(spec.id);
        drawLabel(painter, QRect(margin, top + 4, board.width() - (2 * margin), labelHeight - 4),
                  request.nameOf(spec), {16, QFont::DemiBold, 0x26221f});
        for (int column = 0; column < spec.frameCount(); ++column) {
            // A contract of the user's own may ask for more or fewer frames than the sample has.
            const int step = column * sample.clips[clip].stepCount() / spec.frameCount();
            const QRect box(QPoint(margin + (column * cell.width()), top + labelHeight), cell);
            painter.fillRect(box.adjusted(1, 0, -1, 0), Qt::white);
            painter.drawImage(box.topLeft(), pictureOf(sample.frameAt({clip, step})));
        }
        top += cell.height() + labelHeight;
    }
    return board;
}

} // namespace skinsmith
