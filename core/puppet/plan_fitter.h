#pragma once

#include "core/puppet/face_finder.h"
#include "core/puppet/offshoots.h"

namespace skinsmith {

/// Gives each offshoot of a figure a place in a body plan, or none. It works in the cells of the figure's
/// map, and gives bones in the drawing's pixels. What one call takes, the later ones leave.
class PlanFitter {
public:
    /// The figure must outlive it.
    PlanFitter(const FigureMap& figure, const FoundFace& face);

    bool isSideOn() const;
    bool facesLeft(const QList<Bone>& bones, bool isSideOn) const;

    /// The two that hang from one crotch.
    QList<Bone> takePairOfLegs();
    /// A head, if the figure narrows between two masses that are both wider.
    QList<Bone> findNeck();
    /// One on each side, of which each vouches for the other; or else one that is plainly an arm by itself.
    QList<Bone> takeArms(const QList<Bone>& legs);

    QList<Bone> takeLegsOfAnimal();
    bool standsLikeABird(const QList<Bone>& legs) const;
    /// The round mass that holds the eyes.
    QList<Bone> headOfAnimal() const;
    /// A fish's is at one end, and the fish is much the same upside down.
    QList<Bone> takeTailFin();

    /// Whatever else hangs by a thin stalk, and so can sway there without bending.
    QList<Bone> takeEarsAndTails(bool isSideOn);

private:
    double levelAt(double share) const { return m_bounds.top() + (share * m_bounds.height()); }
    /// As shares of the figure's width and of its height.
    double faceOffset() const;
    double heightOfTip(const Offshoot& each) const;
    bool isUntaken(const Offshoot& each) const;
    QList<Bone> take(const QList<Offshoot>& offshoots, BoneRole role);
    /// How much of each is covered by the other's mirror image.
    double mirrorShareOf(const Offshoot& left, const Offshoot& right) const;

    bool isLegLike(const Offshoot& each) const;
    double worthAsLegs(const Offshoot& left, const Offshoot& right) const;
    bool isArmLike(const Offshoot& each, double hips) const;
    bool isHair(const Offshoot& each) const;
    /// A sleeve, a cape or a sliver of the body ends in a point.
    bool endsInAHand(const Offshoot& each) const;
    /// A wing or a claw is a fan on a stalk. It can flap, but would look broken across the chest.
    bool isFan(const Offshoot& each) const;
    double worthAsArms(const Offshoot& left, const Offshoot& right) const;
    /// For a person whose arms lie within the outline: from two hands that have the colour of the face.
    QList<Bone> armsFromHands(double hips) const;

    const FigureMap& m_figure;
    QRectF m_bounds;
    QRectF m_eyes;
    QRectF m_face;
    QRgb m_skin;
    /// The colour above the face, if it is a person's and that is not skin.
    std::optional<QRgb> m_hair;
    /// The colour of the top of a figure with no face.
    std::optional<QRgb> m_crown;
    QList<Offshoot> m_offshoots;
    PixelMask m_taken;
    double m_thickest;
    double m_symmetry;
    /// The middle of the body's thickest mass.
    QPointF m_middle;
    std::optional<QPointF> m_neck;
    bool m_hasLegs = false;
};

} // namespace skinsmith
