#pragma once

#include <QImage>

#include <optional>

namespace skinsmith {

/// A ground of one colour, as it really is in a picture.
struct ChromaKey {
    QRgb colour = 0;
    /// How far the ground's own pixels stray from that, in levels.
    int noise = 0;
};

/// From the picture's rim; or from the pixels near `nominal`. Nothing if the rim is clear, or is no one
/// colour.
std::optional<ChromaKey> findKey(const QImage& picture, std::optional<QRgb> nominal = std::nullopt);

/// Clears the ground and the gaps that show it, and takes it out of the edges, which become soft.
QImage keyedOut(const QImage& picture, const ChromaKey& key);

/// The same for the edges alone, of art whose ground has been cut away.
QImage withoutSpill(const QImage& picture, QRgb key);

/// White, grey and black are in too much art to be told from it.
bool isSaturated(const ChromaKey& key);

/// How the artist wants a picture’s ground found.
struct KeyChoice {
    enum class Kind { Found, Named, None };

    Kind kind = Kind::Found;
    QRgb colour = 0;
    /// How many levels further than its own noise the ground may stray.
    int tolerance = 0;

    bool operator==(const KeyChoice&) const = default;
};

} // namespace skinsmith
