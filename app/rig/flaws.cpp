#include "app/rig/flaws.h"

#include "app/rig/atlas.h"
#include "app/rig/rig_fields.h"
#include "app/rig/sheet_layout.h"
#include "core/image/pixels.h"

#include <QPainter>

#include <variant>

namespace skinsmith::rig {
namespace {

struct Copy {
    QRect source;
    bool mirror = false;
};

struct HiddenRgb {
    QRect area;
    QColor colour;
};

struct Fringe {
    QColor colour;
};

struct Shadow {
    QRect area;
    QColor colour;
};

using Damage = std::variant<Copy, HiddenRgb, Fringe, Shadow>;

enum class DamageKind { Copy, Fringe, HiddenRgb, Shadow };

constexpr Names<DamageKind, 4> damageKindNames{{{DamageKind::Copy, "copy"},
                                                {DamageKind::Fringe, "fringe"},
                                                {DamageKind::HiddenRgb, "hidden-rgb"},
                                                {DamageKind::Shadow, "shadow"}}};

/// Any cell in the clip's row, used or not.
QRect readCell(const Field& clip, const Field& column) {
    return cellArea(resolveClip(clip), column.integer(0, sheetLayout().columns - 1));
}

QRect readArea(const Field& value) {
    const QRect area = QRectF(readVector(value["from"]), readVector(value["to"])).toRect();
    if (area.isEmpty() || !QRect(QPoint(), sheetLayout().cell).contains(area)) {
        value.refuse(
            Tr::tr("must have “from” and “to” at the top left and bottom right of an area inside the cell"));
    }
    return area;
}

/// The damage for each of an entry's `frames`, in the same order.
QList<Damage> readDamage(const Field& value, qsizetype frameCount) {
    const DamageKind kind = value["fault"].choice(damageKindNames);
    if (kind == DamageKind::Copy) {
        value.allowOnly({"fault", "clip", "frames", "source", "source-frames", "mirror"});
        QList<Damage> copies;
        for (const Field& frame : required(value["source-frames"]).items()) {
            copies.append(Copy{readCell(value["source"], frame), value["mirror"].booleanOr(false)});
        }
        if (copies.size() != frameCount) {
            value["source-frames"].refuse(Tr::tr("must be as long as “frames”"));
        }
        return copies;
    }
    if (kind == DamageKind::Fringe) {
        value.allowOnly({"fault", "clip", "frames", "colour"});
        return {frameCount, Fringe{readColour(value["colour"])}};
    }
    value.allowOnly({"fault", "clip", "frames", "colour", "from", "to"});
    if (kind == DamageKind::HiddenRgb) {
        return {frameCount, HiddenRgb{readArea(value), readColour(value["colour"])}};
    }
    return {frameCount, Shadow{readArea(value), readColour(value["colour"])}};
}

/// Gives the spoiled version of `frame`.
struct Spoiler {
    const QImage& clean;
    const QImage& frame;

    QImage operator()(const Copy& fault) const {
        return sharedCrop(clean, fault.source).transformed(QTransform::fromScale(fault.mirror ? -1 : 1, 1));
    }

    QImage operator()(const HiddenRgb& fault) const {
        QImage result = frame;
        for (int y = fault.area.top(); y <= fault.area.bottom(); ++y) {
            for (QRgb& pixel : writableRowOf(result, y).subspan(fault.area.x(), fault.area.width())) {
                if (qAlpha(pixel) < visibleAlpha) {
                    pixel = fault.colour.rgb() & RGB_MASK;
                }
            }
        }
        return result;
    }

    /// Recolours the rim and leaves alpha alone, so that this fault trips no geometry rule as well.
    QImage operator()(const Fringe& fault) const {
        const auto isSolid = [&](int x, int y) {
            return frame.valid(x, y) && qAlpha(frame.pixel(x, y)) >= solidAlpha;
        };
        QImage result = frame;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                const QRgb pixel = frame.pixel(x, y);
                const bool inner =
                    isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1);
                if (qAlpha(pixel) >= visibleAlpha && !inner) {
                    result.setPixel(x, y, (pixel & ~RGB_MASK) | (fault.colour.rgb() & RGB_MASK));
                }
            }
        }
        return result;
    }

    QImage operator()(const Shadow& fault) const {
        QImage result = frame.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&result);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fault.colour);
        painter.drawEllipse(fault.area);
        painter.end();
        return result.convertToFormat(QImage::Format_ARGB32);
    }
};

void overridePoses(Clips& clips, const Field& entry, const Rig& rig) {
    entry.allowOnly({"clip", "frames", "bones"});
    QList<Pose>& poses = clips[resolveClip(entry["clip"])];
    for (const Field& frame : required(entry["frames"]).items()) {
        applyChanges(poses[frame.integer(0, static_cast<int>(poses.size()) - 1)], required(entry["bones"]),
                     rig);
    }
}

void spoilPixels(QImage& atlas, const QImage& clean, const Field& entry) {
    const QList<Field> frames = required(entry["frames"]).items();
    const QList<Damage> damage = readDamage(entry, frames.size());
    for (qsizetype index = 0; index < frames.size(); ++index) {
        const QRect cell = readCell(entry["clip"], frames[index]);
        const QImage frame = atlas.copy(cell);
        putCell(atlas, cell, std::visit(Spoiler{clean, frame}, damage[index]));
    }
}

} // namespace

Result<QImage> paintFlawedAtlas(const QString& folder, const Rig& rig, Clips clips) {
    return readRigFile(folder, "flaws.yaml", [&](const Field& root) {
        root.allowOnly({"version", "poses", "pixels"});
        // Copies come from the clean sheet, so that one clip's fault does not leak into another.
        const QImage clean = paintAtlas(rig, clips);
        for (const Field& entry : root["poses"].items()) {
            overridePoses(clips, entry, rig);
        }
        QImage atlas = paintAtlas(rig, clips);
        for (const Field& entry : root["pixels"].items()) {
            spoilPixels(atlas, clean, entry);
        }
        return atlas;
    });
}

} // namespace skinsmith::rig
