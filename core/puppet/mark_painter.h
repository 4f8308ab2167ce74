#pragma once

#include "core/image/mask.h"
#include "core/image/resample.h"
#include "core/model/layer.h"
#include "core/model/puppet.h"

class QPainter;

namespace skinsmith {

/// Draws over one mark, in its own part of the drawing and with that part's own skin and ink.
class MarkPainter {
public:
    /// The `spared` pixels of the drawing, such as a frame of glasses, are never painted over.
    MarkPainter(const Puppet& puppet, const Bone& mark, Texture texture, const QList<QPoint>& spared = {});

    /// A closed eye, or a closed mouth. `sag` is how far its middle is below its ends, as a share of its
    /// width.
    Cel line(double level, double sag) const;
    /// A shut eye with a tear at its outer corner, which is to the right for an `outward` of 1.
    Cel weeping(int outward) const;
    /// The upper lid, down to these shares of the eye's height at its left and its right.
    Cel lid(double left, double right) const;
    /// Its middle slides, and its rim stays.
    Cel glance(QPointF way) const;
    /// Whether only skin lies round what would be painted over. Otherwise part of the mark would be left.
    bool isWhole() const;
    /// Whether a rim runs round it toward the nose: that of its white, or of glasses.
    bool hasRim() const;
    QRgb skin() const { return m_skin; }
    QRgb ink() const { return m_ink; }
    bool glows() const { return m_glows; }
    /// Pale fur on a dark face glows less.
    bool isLamp() const;
    void setInk(QRgb ink) { m_ink = ink; }

    /// A mouth that is drawn open is left so.
    bool isOpen() const { return m_box.height() > 0.55 * m_box.width() && m_inkedShare > 0.45; }

    /// `width` and `height` are shares of the closed mouth's width.
    Cel openMouth(double width, double height, bool smiles) const;

private:
    void findColours();
    /// The white of an eye, a glint or a lash may lie just beyond what was found, and would be left floating.
    void takeInRemnants();
    /// Those patches of such pixels that start at the mark and go no way from it.
    void takeInNear(const std::function<bool(QRgb)>& isOfMark);
    /// Of the rays out of the mark, clockwise from the right, the share that meet an edge within `widths` of
    /// it.
    double strayShareBetween(int fromDegrees, int toDegrees, double widths) const;
    /// The rows of the box that are mostly eye. A marking or a brow may have been taken in above them.
    QRectF openPart() const;
    /// The part of the line that lies on the mark.
    QLineF acrossShape(const QLineF& line) const;
    /// As a pen draws it: thick in the middle, and fine at its ends.
    void stroke(QPainter& painter, const QLineF& ends, double drop) const;
    /// How much of a pixel the bare skin covers.
    double coverAt(QPoint point) const;
    Cel drawn(const std::function<void(QPainter&)>& draw) const;

    double m_height;
    Texture m_texture;
    bool m_isEye;
    QRect m_area;
    QRectF m_box;
    QImage m_original;
    QImage m_bare;
    PixelMask m_shape;
    PixelMask m_spared;
    PixelMap<float> m_distance;
    double m_feather = 1;
    /// From the eye to the middle of the face, or 0 if it has no twin.
    double m_toNose = 0;
    QRgb m_skin = 0xff808080;
    QRgb m_ink = 0xff000000;
    bool m_glows = false;
    double m_inkedShare = 0;
    double m_lineWidth = 1;
};

} // namespace skinsmith
