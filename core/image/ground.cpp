#include "core/image/ground.h"

#include "core/base/median.h"
#include "core/base/vectorised.h"
#include "core/image/grey_ground.h"
#include "core/image/page.h"
#include "core/image/paper.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

void fillPart(QImage& picture, const Parts::Part& part, QRgb colour) {
    for (const Parts::Run& run : part.runs) {
        std::ranges::fill(writableRowOf(picture, run.y).subspan(run.left, run.end - run.left), colour);
    }
}

bool isEnclosedIn(const QImage& picture, const Parts::Part& part) {
    return picture.rect().adjusted(1, 1, -1, -1).contains(part.pixels.bounds);
}

template <typename Matches>
QList<Parts::Part> patchesOf(const QImage& picture, const Matches& matches) {
    return partsWhere(picture.rect(), 1, [&](int y, std::span<char> flags) {
        std::ranges::transform(rowOf(picture, y), flags.begin(),
                               [&](QRgb pixel) { return static_cast<char>(matches(pixel)); });
    });
}

/// Two greys in squares, which an image model paints when it is asked for a clear ground.
class PaintedChecks {
public:
    explicit PaintedChecks(const QImage& picture) : m_picture(picture) {
        QList<int> grays;
        std::ranges::transform(rowOf(picture, 0), std::back_inserter(grays),
                               [](QRgb pixel) { return qGray(pixel); });
        std::ranges::sort(grays);
        m_dark = grays[grays.size() / 5];
        m_light = grays[grays.size() * 4 / 5];
    }

    bool isThere() const {
        const auto alternates = [this](QPoint step, int length) {
            QList<int> runs{1};
            int strays = 0;
            for (int index = 1; index < length; ++index) {
                if (isDarkAt(index * step) != isDarkAt((index - 1) * step)) {
                    runs.append(0);
                }
                ++runs.last();
                strays += isOfIt(m_picture.pixel(index * step)) ? 0 : 1;
            }
            // The grain of paper alternates too, but not at one pace.
            const double side = medianOf(runs);
            const auto even = std::ranges::count_if(
                runs, [=](int run) { return std::abs(run - side) <= 1 + (0.2 * side); });
            return runs.size() > 4 && side > 3 && 2 * even > runs.size() && 10 * strays < length;
        };
        return m_light - m_dark >= 8 && m_light - m_dark <= 110 && alternates({1, 0}, m_picture.width()) &&
               alternates({0, 1}, m_picture.height());
    }

    QRgb colour() const {
        return qRgb((m_dark + m_light) / 2, (m_dark + m_light) / 2, (m_dark + m_light) / 2);
    }

    QImage cleared() const {
        QImage art = m_picture.copy();
        for (const Parts::Part& patch : patchesOf(m_picture, [this](QRgb pixel) { return isOfIt(pixel); })) {
            if (!isEnclosedIn(art, patch) || showsSquares(patch)) {
                fillPart(art, patch, 0);
            }
        }
        return withoutSpill(art, qRgb(m_light, m_light, m_light));
    }

private:
    bool isOfIt(QRgb pixel) const {
        const int gray = qGray(pixel);
        return colourGap(pixel, qRgb(gray, gray, gray)) <= 10 && gray >= m_dark - 12 && gray <= m_light + 12;
    }

    bool isDarkAt(QPoint point) const { return 2 * qGray(m_picture.pixel(point)) < m_dark + m_light; }

    /// The white of an eye has no dark squares where the board has them.
    bool showsSquares(const Parts::Part& patch) const {
        int expected = 0;
        int dark = 0;
        int agreeing = 0;
        for (const QPoint point : patch.points()) {
            const bool isExpected =
                isDarkAt({point.x(), 0}) != (isDarkAt({0, point.y()}) != isDarkAt({0, 0}));
            expected += isExpected ? 1 : 0;
            dark += isExpected && isDarkAt(point) ? 1 : 0;
            agreeing += isExpected == isDarkAt(point) ? 1 : 0;
        }
        return dark >= 4 && 10 * dark >= 7 * expected && 4 * agreeing >= 3 * patch.pixels.count &&
               patch.pixels.count >= 12;
    }

    const QImage& m_picture;
    int m_dark = 0;
    int m_light = 0;
};

/// What flagShades() gives a colour that leans toward the key, and what it adds for one that has the key's
/// very hue.
constexpr char tintedFlag = 1;
constexpr char shadeFlag = 2;

/// The ground itself gets no flag.
SKINSMITH_VECTORISED void flagShades(std::span<const QRgb> row, QRgb key, int nearest,
                                     std::span<char> flags) {
    const int middle =
        (std::max({qRed(key), qGreen(key), qBlue(key)}) + std::min({qRed(key), qGreen(key), qBlue(key)})) / 2;
    const int red = qRed(key) > middle ? 255 : 0;
    const int green = qGreen(key) > middle ? 255 : 0;
    const int blue = qBlue(key) > middle ? 255 : 0;
    std::ranges::transform(row, flags.begin(), [=](QRgb pixel) {
        const int high = std::min(std::min(qRed(pixel) | (255 - red), qGreen(pixel) | (255 - green)),
                                  qBlue(pixel) | (255 - blue));
        const int low = std::max(std::max(qRed(pixel) & (255 - red), qGreen(pixel) & (255 - green)),
                                 qBlue(pixel) & (255 - blue));
        const int top = std::max(std::max(qRed(pixel), qGreen(pixel)), qBlue(pixel));
        const int isTinted =
            static_cast<int>(high - low >= 45) & static_cast<int>(colourGap(pixel, key) > nearest);
        return static_cast<char>(isTinted *
                                 (100 * (high - low) >= 56 * top ? tintedFlag | shadeFlag : tintedFlag));
    });
}

/// A shadow on the ground, and a gap in the shade, are given the ground's own colour. Art that has much of
/// such a colour keeps it.
QImage withShadesAsGround(const QImage& picture, const ChromaKey& ground) {
    const QRgb key = ground.colour;
    const int width = picture.width();
    std::vector<char> shades(static_cast<size_t>(width) * picture.height());
    const auto shadesOf = [&](int y) {
        return std::span(shades).subspan(static_cast<size_t>(y) * width, width);
    };
    for (int y = 0; y < picture.height(); ++y) {
        flagShades(rowOf(picture, y), key, ground.noise + 14, shadesOf(y));
    }
    // A dark outline's soft edge has such a colour too, but is thin.
    QList<Parts::Part> patches =
        partsWhere(picture.rect().adjusted(1, 1, -1, -1), 1, [&](int y, std::span<char> flags) {
            const std::span<const char> above = shadesOf(y - 1);
            const std::span<const char> row = shadesOf(y);
            const std::span<const char> below = shadesOf(y + 1);
            for (size_t x = 0; x < flags.size(); ++x) {
                flags[x] = static_cast<char>(row[x] & row[x + 1] & row[x + 2] & above[x + 1] & below[x + 1] &
                                             tintedFlag);
            }
        });
    if (patches.isEmpty()) {
        return picture;
    }

    const auto isShadow = [&](const Parts::Part& patch) {
        const QRect box = patch.pixels.bounds;
        const QPoint below(box.center().x(), std::min(box.bottom() + 4, picture.height() - 1));
        return box.width() > 2 * box.height() && colourGap(picture.pixel(below), key) < 40;
    };
    qint64 art = 0;
    for (int y = 0; y < picture.height(); y += 4) {
        art += 4 * std::ranges::count_if(rowOf(picture, y),
                                         [=](QRgb pixel) { return colourGap(pixel, key) > 60; });
    }
    qint64 own = 0;
    qint64 inGaps = 0;
    patches.removeIf([&](const Parts::Part& patch) {
        const bool isOwn =
            2 * std::ranges::count_if(
                    patch.points(),
                    [&](QPoint point) { return (shadesOf(point.y())[point.x()] & shadeFlag) != 0; }) <
            patch.pixels.count;
        (isOwn ? own : inGaps) += isOwn || !isShadow(patch) ? patch.pixels.count : 0;
        return isOwn;
    });
    const bool clearsGaps = 40 * inGaps < art && 400 * own < art;
    patches.removeIf([&](const Parts::Part& patch) {
        return !clearsGaps &&
               (!isShadow(patch) || qint64{3} * patch.pixels.count > art || patch.pixels.count < 200);
    });
    QImage result = picture;
    for (const Parts::Part& patch : std::as_const(patches)) {
        for (const Parts::Run& run : patch.runs) {
            for (int y = run.y - 1; y <= run.y + 1; ++y) {
                const std::span row = writableRowOf(result, y).subspan(run.left - 1, run.end - run.left + 2);
                std::ranges::transform(
                    row, shadesOf(y).subspan(run.left - 1), row.begin(),
                    [=](QRgb pixel, char flags) { return (flags & shadeFlag) != 0 ? key : pixel; });
            }
        }
    }
    return result;
}

/// JPEG leaves a flat ground clean, but rings beside the art. That breaks the ground there into many crumbs.
bool ringsLikeJpeg(const QImage& picture, const ChromaKey& key) {
    const QList<Parts::Part> patches =
        patchesOf(picture, [&](QRgb pixel) { return colourGap(pixel, key.colour) <= key.noise + 2; });
    return std::ranges::count_if(patches, [](const Parts::Part& patch) { return patch.pixels.count <= 8; }) >
           (picture.width() + picture.height()) / 30;
}

/// A gutter is narrow, where a key colour runs on between the poses. This spares most pictures the search.
bool startsPanelsSoon(const QImage& picture, const ChromaKey& frame) {
    const std::span<const QRgb> row = rowOf(picture, picture.height() / 4);
    const auto other = std::ranges::count_if(
        row, [&](QRgb pixel) { return colourGap(pixel, frame.colour) > frame.noise + 24; });
    return 10 * other > qint64{7} * picture.width();
}

ClearedPicture leftAsItIs(const QImage& picture) {
    return {mapPixels(picture, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; })};
}

ClearedPicture clearedOfKey(const QImage& picture, ChromaKey key, int tolerance,
                            ClearedPicture::Ground ground) {
    constexpr int jpegRinging = 18;
    if (isSaturated(key)) {
        key.noise += tolerance;
        return {keyedOut(withShadesAsGround(picture, key), key), ground, key.colour};
    }
    if (ground == ClearedPicture::Ground::Panels || ringsLikeJpeg(picture, key)) {
        key.noise = std::max(key.noise, jpegRinging);
    }
    key.noise += tolerance;
    return {keyedOutOfGrey(picture, key), ground, key.colour};
}

/// By its colour if that is even, and by the art's edges if it is not, or if lines may have gaps.
ClearedPicture clearedOfOneGround(const QImage& picture, const std::optional<ChromaKey>& key, int tolerance) {
    using enum ClearedPicture::Ground;
    // A table may be as colourful as a key, but is not as even.
    constexpr int roughestKey = 12;
    const bool isKeyed = key && isSaturated(*key);
    const std::optional<PixelMask> page =
        !isKeyed || key->noise > roughestKey ? pageIn(picture) : std::nullopt;
    std::optional<ClearedPicture> keyed;
    if (key && !page) {
        keyed = clearedOfKey(picture, *key, tolerance, Flat);
        if (isKeyed || (isEvenGround(picture, *key) && !isLineArt(keyed->art, key->colour))) {
            return *keyed;
        }
    }
    if (const std::optional<QImage> art = cutFromPaper(picture, page)) {
        return {*art, Paper, key ? key->colour : picture.pixel(0, 0)};
    }
    return keyed ? *keyed : leftAsItIs(picture);
}

void followClick(QImage& art, const QImage& picture, QPoint click) {
    const bool isClear = qAlpha(art.pixel(click)) == 0;
    const QRgb colour = picture.pixel(click);
    for (const Parts::Part& patch : isClear ? patchesOf(art, [](QRgb pixel) { return qAlpha(pixel) < 255; })
                                            : patchesOf(art, [=](QRgb pixel) {
                                                  return qAlpha(pixel) > 0 && colourGap(pixel, colour) <= 48;
                                              })) {
        if (patch.pixels.bounds.contains(click) && (!isClear || isEnclosedIn(art, patch)) &&
            patch.points().contains(click)) {
            for (const QPoint point : patch.points()) {
                art.setPixel(point, isClear ? picture.pixel(point) : 0);
            }
        }
    }
}

} // namespace

bool isCutOutAlready(const QImage& picture) {
    // Resizing leaves a photograph's rim a little see-through.
    constexpr int nearlyOpaque = 200;
    for (int y = 0; y < picture.height(); ++y) {
        if (std::ranges::any_of(rowOf(picture, y), [](QRgb pixel) { return qAlpha(pixel) < nearlyOpaque; })) {
            return true;
        }
    }
    return false;
}

ClearedPicture clearGround(const QImage& picture, const KeyChoice& choice) {
    using enum ClearedPicture::Ground;
    if (choice.kind == KeyChoice::Kind::Named) {
        return clearedOfKey(picture, *findKey(picture, choice.colour), choice.tolerance, Flat);
    }
    if (choice.kind == KeyChoice::Kind::None || isCutOutAlready(picture)) {
        return leftAsItIs(picture);
    }
    if (const PaintedChecks board(picture); board.isThere()) {
        return {board.cleared(), Checkerboard, board.colour()};
    }
    const std::optional<ChromaKey> key = findKey(picture);
    if (const std::optional<QImage> joined = withPanelsJoined(picture)) {
        ClearedPicture cleared =
            clearedOfKey(*joined, findKey(*joined).value_or(*key), choice.tolerance, Panels);
        cleared.gutter = key->colour;
        return cleared;
    }
    return clearedOfOneGround(picture, key, choice.tolerance);
}

QImage withGapsClicked(QImage art, const QImage& picture, const QList<QPoint>& clicks) {
    for (const QPoint click : clicks) {
        if (picture.valid(click)) {
            followClick(art, picture, click);
        }
    }
    return art;
}

std::optional<QImage> withPanelsJoined(const QImage& picture) {
    const std::optional<ChromaKey> frame = findKey(picture);
    if (!frame || (isSaturated(*frame) && !startsPanelsSoon(picture, *frame))) {
        return std::nullopt;
    }
    QList<std::pair<QRect, QRgb>> panels;
    qint64 covered = 0;
    for (const Parts::Part& patch : patchesOf(
             picture, [&](QRgb pixel) { return colourGap(pixel, frame->colour) > frame->noise + 24; })) {
        const QRect box = patch.pixels.bounds.adjusted(2, 2, -2, -2);
        const qint64 area = qint64{box.width()} * box.height();
        // Its own rim is one colour, which a character's box is not, and it has something on it.
        const std::optional<ChromaKey> key =
            box.isValid() && 200 * area > qint64{picture.width()} * picture.height()
                ? findKey(sharedCrop(picture, box))
                : std::nullopt;
        if (key && colourGap(key->colour, frame->colour) > 40 && qint64{10} * patch.pixels.count > 7 * area &&
            (panels.isEmpty() || colourGap(key->colour, panels.first().second) < 24)) {
            panels.append({box, key->colour});
            covered += area;
        }
    }
    if (2 * covered < qint64{picture.width()} * picture.height()) {
        return std::nullopt;
    }
    QImage joined = allocateImage(picture.size());
    joined.fill(panels.first().second);
    for (const auto& [box, colour] : panels) {
        copyPixels(joined, box.topLeft(), sharedCrop(picture, box));
    }
    const QList<Parts::Part> art =
        patchesOf(joined, [&](QRgb pixel) { return colourGap(pixel, panels.first().second) > 40; });
    const bool hasArt = std::ranges::any_of(
        art, [&](const Parts::Part& piece) { return 50 * panels.size() * piece.pixels.count > covered; });
    return hasArt && panels.size() > 1 ? std::optional(joined) : std::nullopt;
}

} // namespace skinsmith
