#pragma once

#include "core/model/inspection.h"

#include <QImage>

class QPainter;

namespace skinsmith {

/// A version 2 pet's look poses, in a ring round the neutral one.
class Compass {
public:
    enum class Framing { Body, Head };

    /// It is as large as fits in `box`. The skin has look poses.
    Compass(const Inspection& inspection, const QRectF& box, Framing framing);

    /// Labels are not translated. `chosen` gets a ring, and is also shown in the middle.
    void paint(QPainter& painter, bool dark, std::optional<int> chosen = std::nullopt,
               bool marksFindings = true) const;
    /// The step whose tile is there.
    std::optional<int> stepAt(QPointF point) const;
    /// In the cell's pixels, from the middle of the pet in the middle.
    QPointF offsetOf(QPointF point) const;

private:
    QRectF tileOf(int step) const;
    QRectF middleTile() const;

    const Inspection& m_inspection;
    int m_clip;
    QRect m_area;
    QPointF m_centre;
    double m_side;
};

} // namespace skinsmith
