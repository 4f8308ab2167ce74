#include "core/edit/surface.h"

#include "core/image/placement.h"

namespace skinsmith {

Surface::Surface(const QImage& original, SurfaceRules rules, DrawInk ink)
    : m_original(original), m_rules(std::move(rules)), m_ink(ink) {
    if (m_rules.hardEdges && qAlpha(ink.colour) > 0) {
        m_ink.colour = withAlphaOf(ink.colour, 255);
    }
    if (m_rules.keepsAlpha) {
        m_ink.kind = DrawInk::Kind::Tint;
    }
    reset();
}

void Surface::put(QPoint point, int coverage) {
    if (m_rules.dithers) {
        coverage = dithered(coverage, point.x(), point.y());
    } else if (m_rules.hardEdges) {
        coverage = coverage >= solidAlpha ? 255 : 0;
    }
    const auto [x, y] = m_rules.wraps ? wrappedInto(point, m_pixels.size()) : point;
    const int mirrorX = m_rules.mirrorsAcross ? m_pixels.width() - 1 - x : x;
    const int mirrorY = m_rules.mirrorsDown ? m_pixels.height() - 1 - y : y;
    putOne(x, y, coverage);
    if (m_rules.mirrorsAcross || m_rules.mirrorsDown) {
        putOne(mirrorX, y, coverage);
        putOne(x, mirrorY, coverage);
        putOne(mirrorX, mirrorY, coverage);
    }
}

void Surface::put(const PixelMask& area, int coverage) {
    area.forEach([&](QPoint point) {
        if (area[point]) {
            put(point, coverage);
        }
    });
}

QImage Surface::appliedTo(const QImage& other) const {
    QImage result = other.copy();
    for (int y = 0; y < result.height(); ++y) {
        const int ownY = y * m_pixels.height() / result.height();
        for (int x = 0; QRgb & pixel : writableRowOf(result, y)) {
            const int ownX = x++ * m_pixels.width() / result.width();
            if (const int coverage = m_coverage[(static_cast<size_t>(ownY) * m_pixels.width()) + ownX];
                coverage > 0) {
                pixel = painted(pixel, {ownX, ownY}, coverage);
            }
        }
    }
    return result;
}

QRect Surface::takeTouched() {
    m_painted |= m_touched;
    return std::exchange(m_touched, {});
}

void Surface::reset() {
    m_touched |= std::exchange(m_painted, {});
    m_pixels = m_original;
    m_coverage.assign(static_cast<size_t>(m_pixels.width()) * m_pixels.height(), 0);
}

void Surface::putOne(int x, int y, int coverage) {
    if (!m_pixels.valid(x, y)) {
        return;
    }
    quint8& covered = m_coverage[(static_cast<size_t>(y) * m_pixels.width()) + x];
    if (coverage > covered && m_rules.allows(x, y)) {
        covered = static_cast<quint8>(coverage);
        if (x < m_touched.left() || x > m_touched.right() || y < m_touched.top() || y > m_touched.bottom()) {
            m_touched |= QRect(x, y, 1, 1);
        }
        writableRowOf(m_pixels, y)[x] = painted(rowOf(m_original, y)[x], {x, y}, coverage);
    }
}

QRgb Surface::painted(QRgb old, QPoint point, int coverage) const {
    if (m_pattern.isNull()) {
        return m_rules.softened(old, m_ink.on(old, coverage), point);
    }
    const QRgb copied = mixOf(old, pixelOf(m_pattern, point), coverage / 255.0);
    return m_rules.softened(
        old, m_rules.keepsAlpha ? DrawInk{DrawInk::Kind::Tint, copied}.on(old, 255) : copied, point);
}

PixelMask Surface::covered() const {
    return {m_pixels.size(), [this](QPoint point) {
                return m_coverage[(static_cast<size_t>(point.y()) * m_pixels.width()) + point.x()] > 0;
            }};
}

QImage recoloured(const QImage& pixels, QRgb from, QRgb to, int tolerance, const SurfaceRules& rules) {
    to = rules.hardEdges && qAlpha(to) > 0 ? withAlphaOf(to, 255) : withAlphaOf(to, qAlpha(to));
    const auto replaced = [&](QRgb pixel) {
        if (qAlpha(from) == 0 || qAlpha(pixel) == 0) {
            return qAlpha(from | pixel) == 0 ? to : pixel;
        }
        const auto moved = [](int own, int old, int wanted) {
            return std::clamp(own - old + wanted, 0, 255);
        };
        const QRgb shade =
            qRgb(moved(qRed(pixel), qRed(from), qRed(to)), moved(qGreen(pixel), qGreen(from), qGreen(to)),
                 moved(qBlue(pixel), qBlue(from), qBlue(to)));
        return isWithin(tolerance, withAlphaOf(pixel, 255), withAlphaOf(from, 255))
                   ? withAlphaOf(shade, std::min(255, qAlpha(pixel) * qAlpha(to) / qAlpha(from)))
                   : pixel;
    };
    QImage result = pixels.copy();
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; QRgb & pixel : writableRowOf(result, y)) {
            const QRgb changed = rules.allows(x, y) ? rules.softened(pixel, replaced(pixel), {x, y}) : pixel;
            ++x;
            pixel = rules.keepsAlpha && qAlpha(changed) != qAlpha(pixel)
                        ? DrawInk{DrawInk::Kind::Tint, changed}.on(pixel, 255)
                        : changed;
        }
    }
    return result;
}

SurfaceRules resized(SurfaceRules rules, QSize from, QSize to) {
    if (from != to && rules.selection) {
        rules.selection = PixelMask(to, [&, mask = *rules.selection](QPoint point) {
            return mask.at({point.x() * from.width() / to.width(), point.y() * from.height() / to.height()});
        });
    }
    if (from != to && rules.confinedTo) {
        rules.confinedTo = Placement{1.0 * to.width() / from.width()}.mapRect(*rules.confinedTo);
    }
    return rules;
}

PixelMap<quint8> featheringOf(const PixelMask& selection, int radius) {
    if (radius <= 0) {
        return {};
    }
    const PixelMap<float> depth = distanceTo(inverted(selection));
    return {selection.size(), [&](QPoint point) {
                return static_cast<quint8>(std::min(255.0, 255.0 * depth[point] / (radius + 1)));
            }};
}

} // namespace skinsmith
