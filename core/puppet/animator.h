#pragma once

#include "core/contracts/contract.h"
#include "core/model/project.h"
#include "core/puppet/part_layers.h"
#include "core/puppet/retargeting.h"

namespace skinsmith {

/// Poses a project's puppet so that it stands on the anchor and stays in bounds. A gesture is made smaller
/// before the body is.
class Animator {
public:
    /// The project has a puppet. Both must outlive the animator. Under a contract with no baseline, it stands
    /// where `footing` puts it at rest, beside frames that are there already.
    Animator(Project& project, const Contract& contract,
             const std::optional<Placement>& footing = std::nullopt);

    /// The motion that a clip of this name usually acts; empty if there is none.
    QString usualMotionOf(const QString& clipName) const;
    /// That of the height which was asked for, or else scaleWithRoom().
    double bestScale() const;
    /// The largest scale, up to that of the wanted height, at which each clip can act its motion well.
    double scaleWithRoom() const;
    /// Gives the clip's frames its motion at its energy, at `scale`, and gives the share of that energy which
    /// there was room for.
    double animate(int clip, double scale);
    /// Which clips would gain from a joint, and any motion files that could not be read.
    QStringList advice() const;

private:
    struct FittedClip {
        QList<ActedFrame> frames;
        /// From the drawing to the cell.
        Placement placement;
        double share = 1;
    };

    double wantedScale() const;
    void findEdge(int bone, const Cel& part);
    /// Null for a clip that is not the contract's.
    const ClipSpec* specOf(const QString& clipName) const;
    /// Stands the pose on the ground, with its arms drawn in if they would not fit, and gives its place in
    /// the cell.
    QRectF standOnGround(Pose& pose, const Placement& placement) const;
    /// How far a clip may be moved sideways to fit.
    double slackOf(const ClipSpec* spec, bool isRun) const;
    FittedClip stage(const ProjectClip& clip, double scale) const;
    QRectF extentOf(const Pose& pose) const;

    Project& m_project;
    const Contract& m_contract;
    QStringList m_troubles;
    QList<Motion> m_library;
    /// Points on the edge of each bone's part.
    QList<std::pair<int, QPointF>> m_edge;
    QRectF m_room;
    bool m_keepsFooting = false;
    /// This point of the drawing is put at that point of the cell.
    QPointF m_stand;
    QPointF m_anchor;
    /// The level of the lowest of `m_edge` at rest, which a soft edge puts a pixel off the ground.
    double m_soles = 0;
};

/// That of the first posed frame of a clip that stands; nothing if there is none.
std::optional<Placement> restingPlacementOf(const Project& project);

} // namespace skinsmith
