#include "core/match/colour_set.h"

#include <QHash>
#include <QMap>

namespace skinsmith {

namespace {

QVector3D vectorOf(QRgb colour) {
    return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
            static_cast<float>(qBlue(colour))};
}

QRgb colourOf(QVector3D vector, int alpha) {
    const auto level = [](float value) { return std::clamp(qRound(value), 0, 255); };
    return qRgba(level(vector.x()), level(vector.y()), level(vector.z()), alpha);
}

} // namespace

ColourSet::ColourSet(const QImage& before, const QImage& after, const PixelMask& where) {
    // A colour that has less of the area is a stray mix along some edge.
    constexpr int rareIn = 1000;
    struct Sums {
        QVector3D colour;
        QVector3D change;
        qint64 alpha = 0;
        int count = 0;
    };
    QMap<QRgb, Sums> bins;
    int total = 0;
    where.forEach([&](QPoint point) {
        if (const QRgb pixel = where[point] ? pixelOf(before, point) : 0; qAlpha(pixel) > 0) {
            Sums& bin = bins[pixel & 0xe0f0f0f0];
            bin.colour += vectorOf(pixel);
            bin.change += vectorOf(pixelOf(after, point)) - vectorOf(pixel);
            bin.alpha += qAlpha(pixel);
            ++bin.count;
            ++total;
        }
    });
    for (const Sums& bin : std::as_const(bins)) {
        if (const auto count = static_cast<float>(bin.count); bin.count >= total / rareIn) {
            const QRgb colour = colourOf(bin.colour / count, static_cast<int>(bin.alpha / bin.count));
            m_entries.append({colour, qPremultiply(colour), bin.change / count, bin.count});
        }
    }
}

int ColourSet::distanceTo(QRgb colour) const {
    const QRgb own = qPremultiply(colour);
    int least = 255;
    for (const Entry& entry : m_entries) {
        least = std::min(least, std::max(colourGap(own, entry.premultiplied),
                                         std::abs(qAlpha(own) - qAlpha(entry.colour))));
    }
    return least;
}

std::function<int(QRgb)> ColourSet::distances() const {
    return [*this, known = QHash<QRgb, int>()](QRgb colour) mutable {
        const QRgb rounded = (colour & 0xf8f8f8f8) | 0x04040404;
        const auto found = known.constFind(rounded);
        return found != known.cend() ? *found : *known.insert(rounded, distanceTo(rounded));
    };
}

QRgb ColourSet::changed(QRgb colour) const {
    // Half a bin, squared: colours that are nearer than that count alike.
    constexpr float blur = 64;
    const QVector3D own = vectorOf(colour);
    QVector3D sum;
    float weights = std::numeric_limits<float>::min();
    for (const Entry& entry : m_entries) {
        const float nearness = blur / (blur + (vectorOf(entry.colour) - own).lengthSquared());
        const float weight = nearness * nearness * nearness * std::sqrt(static_cast<float>(entry.count));
        sum += weight * entry.change;
        weights += weight;
    }
    return colourOf(own + (sum / weights), qAlpha(colour));
}

std::function<QRgb(QRgb)> ColourSet::changes() const {
    return [*this, known = QHash<QRgb, QRgb>()](QRgb colour) mutable {
        const auto found = known.constFind(colour);
        return found != known.cend() ? *found : *known.insert(colour, changed(colour));
    };
}

void ColourSet::extend(const ColourSet& other) {
    constexpr int leastGap = 16;
    QList<Entry> added = other.m_entries;
    added.removeIf([this](const Entry& entry) { return distanceTo(entry.colour) < leastGap; });
    m_entries += added;
}

} // namespace skinsmith
