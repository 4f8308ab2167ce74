#pragma once

#include <QImage>
#include <QPolygon>

#include <optional>

/// Judging and correcting a pose that was cut out of an opaque picture.
namespace skinsmith {

/// What is likely wrong with it, as a sentence. Nothing if it looks like a character.
std::optional<QString> doubtAboutCutOut(const QImage& pose);

/// What the artist has drawn over a picture, to correct its cut-out.
struct CutStroke {
    QPolygon points;
    bool keeps = false;

    bool operator==(const CutStroke&) const = default;
};

/// A stroke takes the patches of colour that it crosses. One that keeps also takes whatever it closes in.
QImage withStrokes(QImage art, const QImage& picture, const QList<CutStroke>& strokes);

} // namespace skinsmith
