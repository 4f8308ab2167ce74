#include "core/puppet/relief.h"

namespace skinsmith {

namespace {

struct Barrel {
    double middle = 0;
    double radius = 1;

    /// It is flatter in front than a circle, so that the eyes keep their shapes.
    double depthAt(double x) const { return 1 - std::pow(std::min(1.0, std::abs(x - middle) / radius), 2.5); }
};

/// The width of the figure's thick part at each level, round an upright axis.
class Girth {
public:
    Girth(double axis, const PixelMask& thick, const FigureMap& figure)
        : m_pitch(figure.pitch), m_reach(qRound(0.08 * figure.height())) {
        for (int y = 0; y < thick.size().height(); ++y) {
            QPoint left(qFloor(axis / m_pitch), y);
            QPoint right = left;
            while (thick.at(left)) {
                --left.rx();
            }
            while (thick.at(right)) {
                ++right.rx();
            }
            m_rows.append({m_pitch * (left.x() + right.x() + 1) / 2, m_pitch * (right.x() - left.x()) / 2});
        }
    }

    /// It is smoothed, so that a bump in the outline does not ripple across the face.
    Barrel at(double level) const {
        Barrel sum{0, 0};
        const int row = qFloor(level / m_pitch);
        for (int y = row - m_reach; y <= row + m_reach; ++y) {
            const Barrel& each = m_rows[std::clamp<qsizetype>(y, 0, m_rows.size() - 1)];
            sum = {sum.middle + each.middle, sum.radius + each.radius};
        }
        const int count = (2 * m_reach) + 1;
        return {sum.middle / count, std::max(m_pitch, sum.radius / count)};
    }

private:
    double m_pitch;
    int m_reach;
    QList<Barrel> m_rows;
};

} // namespace

Relief reliefOf(const Puppet& puppet, const FigureMap& figure) {
    const double height = puppet.height();
    const double ground = puppet.ground().y();
    const PixelMap<float> depth = depthIn(withHolesFilled(figure.shape));
    const PixelMask thick = opened(depth, 0.35 * std::ranges::max(depth.values()));

    QRectF face = puppet.faceBox();
    const bool hasFace = !face.isEmpty();
    if (!hasFace) {
        const Bone& bone = puppet.bones[puppet.bonesOf(BoneRole::Head).value(0, 0)];
        face = QRectF(0, 0, 0.2 * height, 0.2 * bone.length());
        face.moveCenter(bone.joint + ((bone.role == BoneRole::Head ? 0.4 : 0.6) * (bone.tip - bone.joint)));
    }
    const Girth ofHead(face.center().x(), thick, figure);
    Barrel head = ofHead.at(face.center().y());
    head.radius = std::max(head.radius, 0.08 * height);
    if (hasFace) {
        // An animal's back, or a wing, may lie level with its face.
        head.radius =
            std::clamp(head.radius, 0.6 * face.width(), std::max(1.2 * face.width(), 0.15 * height));
        head.middle = std::clamp(head.middle, face.center().x() - (0.25 * head.radius),
                                 face.center().x() + (0.25 * head.radius));
    }
    const double chin = std::min(face.bottom() + (0.02 * height), ground - (0.08 * height));
    const double chest = std::min(chin + (0.24 * height), ground);
    const double crown = face.top() - std::max(1.3 * head.radius, 0.2 * height);
    const Girth ofBody(puppet.bones[1].joint.x(), thick, figure);
    return [=](QPointF point, JointWeights& weights) {
        const double belowFace = easedShare(chin, chest, point.y());
        // Where the head is narrower it is shallower too, so that its outline stays. The face moves as one.
        const double onFace = easedShare(face.top() - (0.1 * height), face.top(), point.y()) *
                              (1 - easedShare(chin, chin + (0.15 * height), point.y()));
        const double radius =
            std::clamp(ofHead.at(point.y()).radius, std::max(0.1, 0.85 * onFace) * head.radius, head.radius);
        weights.look = Barrel{head.middle, radius}.depthAt(point.x()) * radius / head.radius *
                       easedShare(crown, face.top(), point.y()) * (1 - belowFace);
        const Barrel body = ofBody.at(point.y());
        weights.twist = body.depthAt(point.x()) * belowFace * body.radius / height;
    };
}

} // namespace skinsmith
