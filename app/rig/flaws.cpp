#include "flaws.h"

#include "atlas.h"

#include <QPainter>

#include <variant>

namespace skinsmith::rig {
namespace {

struct Copy {
    Cell source;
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

using Fault = std::variant<Copy, HiddenRgb, Fringe, Shadow>;

QRect readArea(const YamlValue& value) {
    const QRect area = QRectF(value.at("from").point(), value.at("to").point()).toRect();
    if (area.isEmpty() || !QRect(QPoint(), cellSize).contains(area)) {
        value.fail("'from' and 'to' must be the top left and bottom right of an area inside the cell");
    }
    return area;
}

/// The fault for each of an entry's `frames`, in the same order.
std::vector<Fault> readFaults(const YamlValue& value, std::size_t frameCount) {
    const YamlValue kind = value.at("fault");
    if (kind.text() == "copy") {
        value.allowKeys({"fault", "clip", "frames", "source", "source-frames", "mirror"});
        const auto mirror = value.find("mirror");
        std::vector<Fault> copies;
        for (const YamlValue& frame : value.at("source-frames").items()) {
            const Cell source{resolveClip(value.at("source")), frame.index(columnCount)};
            copies.emplace_back(Copy{source, mirror && mirror->flag()});
        }
        if (copies.size() != frameCount) {
            value.fail("'source-frames' must be as long as 'frames'");
        }
        return copies;
    }
    if (kind.text() == "fringe") {
        value.allowKeys({"fault", "clip", "frames", "colour"});
        return {frameCount, Fringe{value.at("colour").colour()}};
    }
    value.allowKeys({"fault", "clip", "frames", "colour", "from", "to"});
    if (kind.text() == "hidden-rgb") {
        return {frameCount, HiddenRgb{readArea(value), value.at("colour").colour()}};
    }
    if (kind.text() == "shadow") {
        return {frameCount, Shadow{readArea(value), value.at("colour").colour()}};
    }
    kind.fail("unknown fault '" + kind.text() + "'; expected copy, fringe, hidden-rgb or shadow");
}

/// Gives the spoiled version of `frame`.
struct Spoiler {
    const QImage& clean;
    const QImage& frame;

    QImage operator()(const Copy& fault) const {
        return clean.copy(fault.source.rect()).transformed(QTransform::fromScale(fault.mirror ? -1 : 1, 1));
    }

    QImage operator()(const HiddenRgb& fault) const {
        QImage result = frame;
        for (int y = fault.area.top(); y <= fault.area.bottom(); ++y) {
            for (int x = fault.area.left(); x <= fault.area.right(); ++x) {
                if (qAlpha(frame.pixel(x, y)) == 0) {
                    result.setPixel(x, y, fault.colour.rgb() & RGB_MASK);
                }
            }
        }
        return result;
    }

    /// Recolours the rim and leaves alpha alone, so that this fault trips no geometry rule as well.
    QImage operator()(const Fringe& fault) const {
        const auto isSolid = [&](int x, int y) {
            return frame.valid(x, y) && qAlpha(frame.pixel(x, y)) >= 128;
        };
        QImage result = frame;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                const QRgb pixel = frame.pixel(x, y);
                const bool inner =
                    isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1);
                if (qAlpha(pixel) > 0 && !inner) {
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

void overridePoses(Clips& clips, const YamlValue& entry, const Rig& rig) {
    entry.allowKeys({"clip", "frames", "bones"});
    std::vector<Pose>& poses = clips[resolveClip(entry.at("clip"))];
    for (const YamlValue& frame : entry.at("frames").items()) {
        applyChanges(poses[frame.index(poses.size())], entry.at("bones"), rig);
    }
}

void spoilPixels(QImage& atlas, const QImage& clean, const YamlValue& entry) {
    const std::size_t row = resolveClip(entry.at("clip"));
    const std::vector<YamlValue> frames = entry.at("frames").items();
    const std::vector<Fault> faults = readFaults(entry, frames.size());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Cell cell{row, frames[index].index(columnCount)};
        const QImage frame = atlas.copy(cell.rect());
        putCell(atlas, cell, std::visit(Spoiler{clean, frame}, faults[index]));
    }
}

} // namespace

QImage paintFlawedAtlas(const std::filesystem::path& folder, const Rig& rig, Clips clips) {
    const YamlValue document = YamlValue::load(folder / "flaws.yaml");
    document.allowKeys({"version", "poses", "pixels"});
    // Copies come from the clean sheet, so that one clip's fault does not leak into another.
    const QImage clean = paintAtlas(rig, clips);
    for (const YamlValue& entry : document.itemsAt("poses")) {
        overridePoses(clips, entry, rig);
    }
    QImage atlas = paintAtlas(rig, clips);
    for (const YamlValue& entry : document.itemsAt("pixels")) {
        spoilPixels(atlas, clean, entry);
    }
    return atlas;
}

} // namespace skinsmith::rig
