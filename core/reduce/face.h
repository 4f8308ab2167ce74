#pragma once

#include "core/image/frame.h"
#include "core/model/puppet.h"

#include <optional>

namespace skinsmith {

/// Where the eyes and the mouth are in one frame.
struct Face {
    /// From left to right. None where they could not be found.
    QList<QRectF> eyes;
    std::optional<QRectF> mouth;
    /// The eyes are lighter than what is round them.
    bool glows = false;

    /// Of the bones that are eyes or a mouth.
    static Face of(const QList<Bone>& bones);

    /// It has no eyes where none can be trusted.
    static Face foundIn(const Frame& frame);

    /// These two are for a face that has eyes. One eye has the spread that a pair of its size would have.
    QPointF centre() const { return (eyes.first().center() + eyes.last().center()) / 2; }
    double spread() const;
    Face mapped(const QTransform& transform) const;
};

/// Where an area of one frame has gone in another.
struct AreaMatch {
    QPointF shift;
    /// Whether it still looks much the same.
    bool isClose = false;
};

AreaMatch followArea(const QImage& from, const QRectF& area, const QImage& to);

/// The face of `frame`, whose head is where `head` says that the resting face has gone.
Face followFace(const Face& resting, const AreaMatch& head, const Frame& frame);

} // namespace skinsmith
