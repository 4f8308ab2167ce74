#include "core/puppet/joint_finder.h"

#include "core/puppet/limbs.h"
#include "core/puppet/plan_fitter.h"
#include "core/puppet/rigging.h"

namespace skinsmith {

namespace {

struct Fit {
    BodyPlan plan = BodyPlan::Blob;
    QList<Bone> bones;
};

Fit fitSideView(PlanFitter& fitter, std::optional<BodyPlan> asked) {
    if (const QList<Bone> fin = !asked || asked == BodyPlan::Fish ? fitter.takeTailFin() : QList<Bone>();
        !fin.isEmpty() || asked == BodyPlan::Fish) {
        return {BodyPlan::Fish, fin};
    }
    const QList<Bone> legs = fitter.takeLegsOfAnimal();
    if (legs.isEmpty()) {
        const QList<Bone> head = fitter.headOfAnimal();
        return {head.isEmpty() ? BodyPlan::Blob : BodyPlan::Sitting, head};
    }
    return {fitter.standsLikeABird(legs) ? BodyPlan::Bird : BodyPlan::Quadruped,
            legs + fitter.headOfAnimal()};
}

Fit fitFrontView(PlanFitter& fitter, std::optional<BodyPlan> asked) {
    const bool mayStand = asked != BodyPlan::Blob && asked != BodyPlan::Sitting;
    const QList<Bone> legs = mayStand ? fitter.takePairOfLegs() : QList<Bone>();
    const QList<Bone> head = fitter.findNeck();
    const QList<Bone> bones = legs + fitter.takeArms(legs) + head;
    if (legs.isEmpty()) {
        return {head.isEmpty() ? BodyPlan::Blob : BodyPlan::Sitting, bones};
    }
    return {BodyPlan::Biped, bones};
}

/// A machine's eyes are lamps or a lens, and a thing with no face may be hard. A plain, round one with no
/// limbs is a jelly.
Flex flexOfBody(const Fit& fit, const FoundFace& face, const FigureMap& figure) {
    constexpr double mostLined = 0.12;
    if (face.glows || face.hasLens) {
        return Flex::Rigid;
    }
    const auto lined = std::ranges::count_if(figure.lines.values(), [](float line) { return line > 0.5F; });
    if (fit.bones.isEmpty() && lined < mostLined * figure.area) {
        return Flex::Soft;
    }
    const bool hasHead = std::ranges::count(fit.bones, BoneRole::Head, &Bone::role) > 0;
    return hasHead || std::ranges::count(face.marks, BoneRole::Eye, &Bone::role) == 2 ? Flex::Jointed
                                                                                      : Flex::Rigid;
}

} // namespace

Puppet proposePuppet(const QImage& figure, std::optional<BodyPlan> plan, std::optional<QPointF> betweenEyes) {
    const FigureMap map(figure);
    const FoundFace face = betweenEyes ? faceAt(*betweenEyes, figure) : findFace(figure);
    PlanFitter fitter(map, face);
    // Arms that are held out make a front view as wide as an animal.
    const auto hasEveryLimb = [&](PlanFitter trial) {
        return face.marks.isEmpty() &&
               std::ranges::count_if(fitFrontView(trial, plan).bones, &Bone::isLimb) == 4;
    };
    const bool isSideOn = plan == BodyPlan::Quadruped || plan == BodyPlan::Fish ||
                          (plan != BodyPlan::Biped && fitter.isSideOn() && !hasEveryLimb(fitter));
    Fit fit = isSideOn ? fitSideView(fitter, plan) : fitFrontView(fitter, plan);
    const Bone body{.role = BoneRole::Body, .flex = flexOfBody(fit, face, map)};
    fit.bones += fitter.takeEarsAndTails(isSideOn);
    return assembled({plan.value_or(fit.plan), fitter.facesLeft(fit.bones, isSideOn),
                      fit.bones + face.marks + QList{body}, StoredImage(figure)},
                     map);
}

} // namespace skinsmith
