#include "core/compare/difference_picture.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"
#include "core/render/labels.h"

#include <QPainter>

namespace skinsmith {

namespace {

QRgb differenceShown(QRgb before, QRgb after) {
    if (looksEqual(before, after)) {
        const int grey = 70 + (qGray(after) / 2);
        return before == after ? qPremultiply(qRgba(grey, grey, grey, qAlpha(after) / 2))
                               : qPremultiply(changedColour & 0x38ffffff);
    }
    if (qAlpha(before) == 0 || qAlpha(after) == 0) {
        return qAlpha(before) == 0 ? addedColour : removedColour;
    }
    // A slight change is fainter, so that the noise of compression does not hide a real one.
    const int gap = std::max(colourGap(before, after), std::abs(qAlpha(before) - qAlpha(after)));
    return qPremultiply((changedColour & 0xffffff) |
                        (static_cast<QRgb>(std::min(255, 90 + (4 * gap))) << 24));
}

void paintTriptych(QPainter& painter, QRect cell, const Frame* before, const Frame* after) {
    const QImage difference = differencePictureOf(before, after);
    const double scale =
        std::min(1.0 * cell.width() / difference.width(), 1.0 * cell.height() / difference.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (const QImage& picture : {before != nullptr ? pictureOf(*before) : QImage(),
                                  after != nullptr ? pictureOf(*after) : QImage(), difference}) {
        const QSize size = picture.size() * scale;
        painter.setBrushOrigin(cell.topLeft());
        painter.fillRect(cell, checkerboard(8, true));
        painter.drawImage(QRect(cell.topLeft() + bottomCentreOffset(size, cell.size()), size), picture);
        cell.translate(cell.width() + 2, 0);
    }
}

} // namespace

QImage differencePictureOf(const Frame* before, const Frame* after) {
    const auto sizeOf = [](const Frame* frame) { return frame != nullptr ? frame->size() : QSize(1, 1); };
    const QSize size = sizeOf(before).expandedTo(sizeOf(after));
    const auto placed = [&](const Frame* frame) {
        return frame != nullptr ? onBottomCentre(frame->pixels(), size) : blankImage(size);
    };
    const QImage one = placed(before);
    const QImage other = placed(after);
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        std::ranges::transform(rowOf(one, y), rowOf(other, y), writableRowOf(picture, y).begin(),
                               differenceShown);
    }
    return picture;
}

QImage renderDifferenceSheet(const Skin& before, const Skin& after, const Comparison& comparison,
                             const QString& nameBefore, const QString& nameAfter) {
    constexpr int mostShown = 120;
    constexpr int margin = 24;
    constexpr int header = 112;
    constexpr int caption = 34;
    constexpr QSize cell(192, 208);
    constexpr QSize pitch((3 * cell.width()) + 4 + margin, cell.height() + caption);
    const QList<FrameChange> shown = comparison.frames.mid(0, mostShown);
    const auto count = static_cast<int>(shown.size());
    const int columns = count > 8 ? 3 : std::clamp(count, 1, 2);
    QImage image(margin + (columns * pitch.width()),
                 header + ((count + columns - 1) / columns * pitch.height()) + 8, QImage::Format_RGB32);
    image.fill(0x1f1e23);

    QPainter painter(&image);
    const LabelStyle quiet{14, QFont::Normal, 0xb4b0ba};
    const QRect line(margin, 14, image.width() - (2 * margin), 30);
    drawLabel(painter, line, comparison.summary(), {20, QFont::Bold});
    drawLabel(painter, line.translated(0, 28), formatText("%1  →  %2", nameBefore, nameAfter), quiet);
    drawLabel(painter, line.translated(0, 52),
              Tr::tr("Before, after and difference: blue was added, orange removed, pink changed.") +
                  (count < comparison.frames.size()
                       ? ' ' + formatText(Tr::tr("These are the first %1."), count)
                       : QString()),
              quiet);
    for (int index = 0; index < count; ++index) {
        const FrameChange& change = shown[index];
        const QPoint corner(margin + (index % columns * pitch.width()),
                            header + (index / columns * pitch.height()));
        paintTriptych(painter, {corner, cell}, change.before ? &before.frameAt(*change.before) : nullptr,
                      change.after ? &after.frameAt(*change.after) : nullptr);
        drawLabel(painter, QRect(corner.x(), corner.y() + cell.height() + 2, pitch.width() - margin, 22),
                  formatText("%1: %2", change.place, change.detail()), quiet);
    }
    return image;
}

} // namespace skinsmith
