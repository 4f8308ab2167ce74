#pragma once

#include "core/contracts/contract.h"
#include "core/model/project.h"
#include "core/puppet/retargeting.h"

namespace skinsmith {

/// Putting a puppet into a project, and giving its clips their motions.

/// Cuts the puppet's drawing into a group of layers, in place of an earlier puppet's. The other layers are
/// kept.
void installPuppet(Project& project, const Puppet& puppet);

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
    /// The largest scale at which each clip that has a motion can act it well.
    double bestScale() const;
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

    void findEdge(int bone, const Cel& part);
    /// Null for a clip that is not the contract's.
    const ClipSpec* specOf(const QString& clipName) const;
    /// Stands the pose on the ground, with its arms drawn in if they would not fit, and gives its place in
    /// the cell.
    QRectF standOnGround(Pose& pose, const Placement& placement) const;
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
    QPointF m_anchor;
};

/// That of the first posed frame of a clip that stands; nothing if there is none.
std::optional<Placement> restingPlacementOf(const Project& project);

/// The layer that holds the mark's drawings shows the one of that name in the frame, or none.
void showDrawing(Project& project, int frame, int layer, const QString& name);
/// The name of the drawing that the layer shows there; empty if it is none of them.
QString shownDrawingOf(const Project& project, int frame, int layer);

/// What a part shows unless a motion asks for another. A mark that was cut from a drawing has none.
constexpr const char* usualDrawing = "usual";

} // namespace skinsmith
