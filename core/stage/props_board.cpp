#include "core/stage/props_board.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"
#include "core/render/labels.h"
#include "core/stage/compositor.h"

#include <QPainter>

namespace skinsmith {
namespace {

constexpr QSize cardSize(300, 372);

/// Both planes and the effect, cropped to what can be seen.
Frame wholeProp(const Prop& prop) {
    QImage image(prop.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const Plane plane : {Plane::Back, Plane::Front}) {
        paintProp(painter, prop, plane, {}, 0);
    }
    painter.end();
    const Frame whole(image.convertToFormat(QImage::Format_ARGB32));
    return Frame(whole.pixels().copy(whole.metrics().visible.bounds));
}

QString usesOf(const StagePack& pack, const Prop& prop) {
    QStringList uses = pack.pairings.keys(prop.id);
    for (const Scene& scene : pack.scenes) {
        if (const QStringList clips = scene.pairings.keys(prop.id); !clips.isEmpty()) {
            uses.append(formatText("%1 (%2)", clips.join(", "), scene.id));
        }
    }
    return uses.join(", ");
}

void paintCard(QPainter& painter, const QRect& card, const StagePack& pack, const Prop& prop) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x4d3d36));
    painter.drawRoundedRect(card, 12, 12);
    const QRect room = card.adjusted(14, 14, -14, -92);
    const Frame art = wholeProp(prop);
    QRect box(QPoint(), art.size().scaled(room.size().boundedTo(art.size()), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    painter.drawImage(box.topLeft(), scaledPictureOf(art, box.size()));

    const QRect line(room.x(), room.bottom() + 8, room.width(), 26);
    drawLabel(painter, line, prop.name, {19, QFont::Bold, QColor(0xfff4e2)}, Qt::AlignHCenter);
    drawLabel(painter, line.translated(0, 24), prop.id, {14, QFont::Normal, QColor(0xd8c4ac)},
              Qt::AlignHCenter);
    drawLabel(painter, line.translated(0, 46), usesOf(pack, prop), {14, QFont::DemiBold, QColor(0xf2a54a)},
              Qt::AlignHCenter);
}

} // namespace

QImage renderPropsBoard(const StagePack& pack) {
    constexpr int gap = 16;
    constexpr int margin = 28;
    constexpr int header = 56;
    const int count = static_cast<int>(pack.props.size());
    const int columns = std::clamp(count, 1, 4);
    const int rows = (count + columns - 1) / columns;
    const QSize pitch = cardSize + QSize(gap, gap);
    QImage board((columns * pitch.width()) - gap + (2 * margin),
                 (rows * pitch.height()) - gap + header + (2 * margin), QImage::Format_RGB32);
    board.fill(0xff241a17);
    QPainter painter(&board);
    painter.setRenderHint(QPainter::Antialiasing);
    drawLabel(painter, QRect(margin, margin - 4, board.width() - (2 * margin), 40), pack.name,
              {28, QFont::Bold, QColor(0xfff4e2)});
    for (int index = 0; index < count; ++index) {
        const QPoint corner(margin + ((index % columns) * pitch.width()),
                            margin + header + ((index / columns) * pitch.height()));
        paintCard(painter, QRect(corner, cardSize), pack, pack.props[index]);
    }
    painter.end();
    return board;
}

} // namespace skinsmith
