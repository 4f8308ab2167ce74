#include "widgets/common/thumbnails.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"

#include <QPainter>
#include <QPixmapCache>

namespace skinsmith {

void drawThumbnail(QPainter& painter, const QRect& box, const Frame& frame) {
    if (box.isEmpty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize size = frame.size().scaled(box.size(), Qt::KeepAspectRatio);
    const QString key = formatText("thumbnail %1 %2 %3", frame.pixels().cacheKey(), size, ratio);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(scaledPictureOf(frame, size * ratio));
        pixmap.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(box.x() + ((box.width() - size.width()) / 2),
                       box.y() + ((box.height() - size.height()) / 2), pixmap);
}

} // namespace skinsmith
