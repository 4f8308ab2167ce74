#include "core/image/keying.h"

#include "core/base/median.h"
#include "core/base/vectorised.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"

#include <QVector3D>

namespace skinsmith {

namespace {

/// How far in from the ground its colour reaches, through blur and compression.
constexpr int keyedEdgeDepth = 4;
/// A pixel with this share of the key has too little art in it to keep.
constexpr float groundFrom = 0.85F;

QVector3D levelsOf(QRgb colour) {
    return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
            static_cast<float>(qBlue(colour))};
}

QRgb colourWith(QVector3D levels, int alpha) {
    const auto level = [&](int channel) { return std::clamp(qRound(levels[channel]), 0, 255); };
    return alpha <= 0 ? 0 : qRgba(level(0), level(1), level(2), alpha);
}

/// Video stores colour at half size, so the art and the ground tint each other.
enum class Source { Clean, Compressed };

/// Takes a key colour out of pixels that it is mixed into.
class Unmixer {
public:
    explicit Unmixer(QRgb key, Source source = Source::Clean) : m_key(levelsOf(key)), m_source(source) {
        const auto [least, most] = std::minmax({m_key[0], m_key[1], m_key[2]});
        for (int channel = 0; channel < 3; ++channel) {
            m_isHigh[channel] = 2 * m_key[channel] > least + most;
        }
        m_strength = most - least > 100 ? tintOf(m_key) : 0;
    }

    /// White and grey are in too much art for their presence to mean anything.
    bool isSaturated() const { return m_strength > 0; }

    Source source() const { return m_source; }

    /// Deeper in, a dark outline could not be told from a mix with a dark ground.
    int reach() const { return isSaturated() || m_key[1] > 200 ? keyedEdgeDepth : 1; }

    /// Of the key in a colour, if the rest were grey.
    float shareIn(QRgb colour) const { return isSaturated() ? tintOf(levelsOf(colour)) / m_strength : 0; }

    /// `body` is the art's colour beside it.
    QRgb unmixed(QRgb pixel, std::optional<QVector3D> body) const {
        constexpr float onTheLine = 24;
        constexpr float faintest = 0.06F;
        const QVector3D own = levelsOf(pixel);
        const float allowed = body ? std::max(0.0F, tintOf(*body)) : 0;
        float share = isSaturated() && allowed < 0.9F * m_strength
                          ? (tintOf(own) - allowed) / (m_strength - allowed)
                          : 0;
        if (body && (m_key - *body).length() > 2 * onTheLine) {
            const QVector3D towardKey = m_key - *body;
            const float along = QVector3D::dotProduct(own - *body, towardKey) / towardKey.lengthSquared();
            if ((*body + (along * towardKey) - own).length() < onTheLine) {
                share = std::max(share, along);
            }
        }
        const float clearFrom = m_source == Source::Compressed ? 0.6F : groundFrom;
        if (share < faintest || share >= clearFrom) {
            return share < faintest ? pixel : 0;
        }
        // So little of the art is left in it that its colour would be mostly noise.
        QVector3D rest = body && share > 0.55F ? *body : (own - (share * m_key)) / (1 - share);
        const float spill = isSaturated() ? std::max(0.0F, tintOf(rest) - allowed) : 0;
        for (int channel = 0; channel < 3; ++channel) {
            rest[channel] -= m_isHigh[channel] ? spill : 0;
        }
        return colourWith(
            rest, qRound(qAlpha(pixel) * std::min(1.0F, (clearFrom - share) / (clearFrom - (2 * faintest)))));
    }

private:
    float tintOf(QVector3D colour) const {
        float high = 255;
        float low = 0;
        for (int channel = 0; channel < 3; ++channel) {
            if (m_isHigh[channel]) {
                high = std::min(high, colour[channel]);
            }
            if (!m_isHigh[channel]) {
                low = std::max(low, colour[channel]);
            }
        }
        return high - low;
    }

    QVector3D m_key;
    Source m_source;
    std::array<bool, 3> m_isHigh{};
    float m_strength = 0;
};

/// The art's pixels near its edge, in rings from the outside in.
class Rings {
public:
    explicit Rings(QImage& picture)
        : m_size(picture.size()),
          m_pixels(writableRowOf(picture, 0).data(), static_cast<size_t>(m_size.width()) * m_size.height()),
          m_depths(m_pixels.size()) {
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x) {
                if (qAlpha(m_pixels[indexOf({x, y})]) > 0) {
                    addArt({x, y});
                }
            }
        }
        for (int depth = 1; depth < keyedEdgeDepth; ++depth) {
            for (const QPoint point : m_rings[depth - 1]) {
                forNeighbours(point, [&](QPoint other) {
                    if (uchar& known = m_depths[indexOf(other)]; known == inside && isBeside(point, other)) {
                        known = static_cast<uchar>(depth + 1);
                        m_rings[depth].push_back(other);
                    }
                });
            }
        }
    }

    /// From the inside out, so that each ring can go by the clean one within it.
    void unmix(const Unmixer& unmixer) {
        for (int depth = unmixer.reach(); depth > 0; --depth) {
            for (const QPoint point : m_rings[depth - 1]) {
                QVector3D sum;
                float weight = 0;
                forNeighbours(point, [&](QPoint other) {
                    const QRgb pixel = m_pixels[indexOf(other)];
                    const float alpha =
                        m_depths[indexOf(other)] > depth ? static_cast<float>(qAlpha(pixel)) : 0;
                    sum += alpha * levelsOf(pixel);
                    weight += alpha;
                });
                QRgb& pixel = m_pixels[indexOf(point)];
                pixel = unmixer.unmixed(pixel, weight > 0 ? std::optional(sum / weight) : std::nullopt);
            }
        }
    }

    /// A gap too narrow to show the pure ground is only a tinted spot. In art with such colours of its own,
    /// it stays.
    void unmixSpots(const Unmixer& unmixer) {
        constexpr float tinted = 0.25F;
        std::vector<size_t> spots;
        size_t total = 0;
        for (size_t index = 0; index < m_pixels.size(); ++index) {
            if (m_depths[index] == inside && (++total, unmixer.shareIn(m_pixels[index]) > tinted)) {
                spots.push_back(index);
            }
        }
        if ((unmixer.source() == Source::Clean ? 1000 : 200) * spots.size() >= total) {
            return;
        }
        for (const size_t index : spots) {
            m_pixels[index] = unmixer.unmixed(m_pixels[index], std::nullopt);
        }
        if (unmixer.source() == Source::Compressed) {
            for (size_t index = 0; index < m_pixels.size(); ++index) {
                if (m_depths[index] > 1 && unmixer.shareIn(m_pixels[index]) > 2 * tinted) {
                    m_pixels[index] = unmixer.unmixed(m_pixels[index], std::nullopt);
                }
            }
        }
    }

private:
    static constexpr uchar inside = 255;

    /// Rings go by sides, so that each pixel of a slanting edge has a deeper one at a corner.
    static bool isBeside(QPoint one, QPoint other) { return one.x() == other.x() || one.y() == other.y(); }

    size_t indexOf(QPoint point) const {
        return (static_cast<size_t>(point.y()) * m_size.width()) + point.x();
    }

    template <typename Visit>
    void forNeighbours(QPoint point, const Visit& visit) const {
        for (int y = std::max(0, point.y() - 1); y <= std::min(m_size.height() - 1, point.y() + 1); ++y) {
            for (int x = std::max(0, point.x() - 1); x <= std::min(m_size.width() - 1, point.x() + 1); ++x) {
                visit(QPoint(x, y));
            }
        }
    }

    void addArt(QPoint point) {
        const size_t index = indexOf(point);
        const auto isClear = [this](size_t other) { return qAlpha(m_pixels[other]) == 0; };
        const bool isEdge = (point.x() > 0 && isClear(index - 1)) ||
                            (point.x() + 1 < m_size.width() && isClear(index + 1)) ||
                            (point.y() > 0 && isClear(index - m_size.width())) ||
                            (point.y() + 1 < m_size.height() && isClear(index + m_size.width()));
        m_depths[index] = isEdge ? 1 : inside;
        if (isEdge) {
            m_rings[0].push_back(point);
        }
    }

    QSize m_size;
    std::span<QRgb> m_pixels;
    std::vector<uchar> m_depths;
    std::array<std::vector<QPoint>, keyedEdgeDepth> m_rings;
};

SKINSMITH_VECTORISED void flagNear(std::span<const QRgb> row, QRgb colour, int tolerance,
                                   std::span<char> flags) {
    std::ranges::transform(row, flags.begin(), [=](QRgb pixel) {
        return static_cast<char>(colourGap(pixel, colour) <= tolerance);
    });
}

QList<QRgb> rimOf(const QImage& picture) {
    QList<QRgb> rim;
    for (int x = 0; x < picture.width(); ++x) {
        rim << picture.pixel(x, 0) << picture.pixel(x, picture.height() - 1);
    }
    for (int y = 0; y < picture.height(); ++y) {
        rim << picture.pixel(0, y) << picture.pixel(picture.width() - 1, y);
    }
    return rim;
}

/// How far the ground strays from the key just clear of the art, where compression rings.
int rippleOf(const QImage& picture, const QList<Parts::Part>& grounds, QRgb key) {
    constexpr int clearance = 2;
    QList<int> gaps;
    for (const Parts::Part& ground : grounds) {
        for (const Parts::Run& run : ground.runs) {
            if (run.left > 0 && run.end - run.left > 4 * clearance) {
                gaps.append(colourGap(picture.pixel(run.left + clearance, run.y), key));
            }
        }
    }
    return gaps.isEmpty() ? 0 : qRound(medianOf(gaps, std::identity()));
}

QRgb medianColourOf(const QList<QRgb>& colours) {
    const auto level = [&](int (*channel)(QRgb)) { return qRound(medianOf(colours, channel)); };
    return qRgb(level(qRed), level(qGreen), level(qBlue));
}

} // namespace

std::optional<ChromaKey> findKey(const QImage& picture, std::optional<QRgb> nominal) {
    constexpr int farthest = 60;
    QList<QRgb> rim = rimOf(picture);
    const qsizetype whole = rim.size();
    rim.removeIf([](QRgb pixel) { return qAlpha(pixel) < 255; });
    const QRgb rough = nominal.value_or(rim.isEmpty() ? 0 : medianColourOf(rim));
    rim.removeIf([=](QRgb pixel) { return colourGap(pixel, rough) > farthest; });
    if (rim.size() < (nominal ? 1 : 0.6 * whole)) {
        return nominal ? std::optional(ChromaKey{*nominal}) : std::nullopt;
    }
    const QRgb colour = medianColourOf(rim);
    const auto gap = [=](QRgb pixel) { return colourGap(pixel, colour); };
    std::ranges::sort(rim, {}, gap);
    return ChromaKey{colour, gap(rim[rim.size() * 19 / 20])};
}

QImage keyedOut(const QImage& picture, const ChromaKey& key) {
    const Unmixer unmixer(key.colour);
    const int tolerance =
        std::min(60, key.noise + (unmixer.isSaturated() ? 18 : std::min(10, 2 + (2 * key.noise))));
    QImage result = picture.copy();
    const auto flagGround = [&](int y, std::span<char> flags) {
        const std::span<const QRgb> row = rowOf(picture, y);
        flagNear(row, key.colour, tolerance, flags);
        // Compression leaves blotches beside the art that are lighter or darker, but as pure.
        for (size_t x = 0; x < row.size(); ++x) {
            flags[x] = static_cast<char>(flags[x] != 0 || unmixer.shareIn(row[x]) >= groundFrom);
        }
    };
    const QList<Parts::Part> grounds = partsWhere(picture.rect(), 1, flagGround);
    const int ripple = rippleOf(picture, grounds, key.colour);
    const bool isCompressed = ripple > key.noise + 3;
    for (const Parts::Part& part : grounds) {
        const bool isEnclosed = picture.rect().adjusted(1, 1, -1, -1).contains(part.pixels.bounds);
        // A gap is the very ground. A colour of the character's own is only like it.
        const auto isGap = [&] {
            return unmixer.isSaturated() &&
                   medianOf(part.points(),
                            [&](QPoint point) { return colourGap(picture.pixel(point), key.colour); }) <=
                       key.noise + (part.pixels.count < 30 ? tolerance : 14) +
                           (isCompressed ? 4 * ripple : 0);
        };
        if (!isEnclosed || isGap()) {
            for (const Parts::Run& run : part.runs) {
                std::ranges::fill(writableRowOf(result, run.y).subspan(run.left, run.end - run.left), 0);
            }
        }
    }
    Rings rings(result);
    const Unmixer edges(key.colour, isCompressed ? Source::Compressed : Source::Clean);
    rings.unmixSpots(edges);
    rings.unmix(edges);
    return result;
}

QImage withoutSpill(const QImage& picture, QRgb key) {
    QImage result = picture.copy();
    Rings(result).unmix(Unmixer(key));
    return result;
}

bool isSaturated(const ChromaKey& key) {
    return Unmixer(key.colour).isSaturated();
}

} // namespace skinsmith
