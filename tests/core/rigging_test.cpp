#include "core/formats/project/project_file.h"
#include "core/image/pixels.h"
#include "core/layers/composite.h"
#include "core/layers/strain.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/part_cutter.h"
#include "core/puppet/pose_edits.h"
#include "core/puppet/rig_edits.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

namespace skinsmith::test {

class RiggingTest : public QObject {
    Q_OBJECT

    static CutOut figureOf(const QImage& picture) { return cutOutFigure(picture, {}, 320).value(); }
    static Puppet puppetOf(const QImage& picture) { return proposePuppet(figureOf(picture).pixels); }
    static BakedProject skinOf(const Puppet& puppet) {
        return animateFigure(puppet, Texture::Painted, smolForge(), {"a", "A"}).after;
    }

    static QString limbsOf(const Puppet& puppet) {
        return QString("%1 arms, %2 legs")
            .arg(puppet.bonesOf(BoneRole::Arm).size())
            .arg(puppet.bonesOf(BoneRole::Leg).size());
    }

    static Puppet without(Puppet puppet, BoneRole role) {
        while (puppet.has(role)) {
            puppet = RigEditor(puppet).withoutPart(puppet.bonesOf(role).first());
        }
        return puppet;
    }

    static int usualCelOf(const Project& project, const QString& bone) {
        return std::ranges::find(project.layers, bone, &Layer::bone)->drawings[usualDrawing];
    }

    static QRgb pixelOfPart(const Project& project, const QString& bone, QPoint point) {
        const Cel cel = project.cels[usualCelOf(project, bone)];
        return cel.rect().contains(point) ? cel.image.pixels().pixel(point - cel.corner) : 0;
    }

    /// How far three points that lay on a line are from one, as a share of its length.
    static double bowOf(const PosedSkeleton& skeleton, int bone, const QLineF& line) {
        const QLineF ends(skeleton.map(bone, line.p1()), skeleton.map(bone, line.p2()));
        return QLineF(ends.center(), skeleton.map(bone, line.center())).length() / ends.length();
    }

private slots:
    void limbsAreFound_data() {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("limbs");
        QTest::newRow("against the body") << drawnBlocky() << "biped" << "2 arms, 2 legs";
        QTest::newRow("thin lines") << drawnStickFigure(false) << "biped" << "2 arms, 2 legs";
        QTest::newRow("a beak is no arm") << drawnBird() << "bird" << "0 arms, 2 legs";
    }

    void limbsAreFound() {
        QFETCH(QImage, picture);
        QFETCH(QString, plan);
        QFETCH(QString, limbs);
        const Puppet puppet = puppetOf(picture);
        QCOMPARE(limbsOf(puppet), limbs);
        QCOMPARE(nameOf(puppet.plan, bodyPlanNames), plan);
        QCOMPARE(linesOf(skinOf(puppet)).filter("puppet.strain"), QStringList());
    }

    void aClubStaysStraightAndBothLegsMove() {
        const CutOut figure = figureOf(drawnStickFigure(true));
        const Project project = skinOf(proposePuppet(figure.pixels)).project;
        const Puppet& puppet = *project.puppet;
        const QLineF club = figure.fromPicture.transform().map(QLineF(130, 250, 44, 445));
        const auto holder = std::ranges::find_if(
            puppet.bones, [&](const Bone& bone) { return bone.region.contains(club.center()); });
        const int bone = holder == puppet.bones.end() ? 1 : puppet.indexOf(holder->name);
        QVERIFY(puppet.bones[bone].role != BoneRole::Leg);
        QCOMPARE(puppet.bonesOf(BoneRole::Leg).size(), 2);
        for (const ProjectFrame& frame : project.frames) {
            QCOMPARE_LT(bowOf(PosedSkeleton(puppet, *frame.pose), bone, club), 0.02);
        }
    }

    void aLiftedArmLeavesAClosedSideAndNoStump() {
        const CutOut figure = figureOf(drawnBlocky());
        const Project project = skinOf(proposePuppet(figure.pixels)).project;
        const auto onBody = [&](QPointF point) {
            return pixelOfPart(project, "body", figure.fromPicture.map(point).toPoint());
        };
        for (const int y : {215, 245, 275}) {
            QCOMPARE(onBody({74, 1.0 * y}), 0U);
            QCOMPARE(onBody({226, 1.0 * y}), 0U);
            QVERIFY(qAlpha(onBody({94.5, 1.0 * y})) > 200 && qGray(onBody({94.5, 1.0 * y})) < 70);
        }
    }

    void aLargeDrawingKeepsItsPixels() {
        const QImage large = drawnBlocky().scaled(810, 1296).convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(cutOutFigure(large).value().fromPicture.scale, 1);
    }

    void aJointedLimbKeepsItsLengthAndItsSide() {
        const Puppet puppet = puppetOf(drawnStickFigure(false));
        const int arm = puppet.indexOf("arm-2");
        const Bone& bone = puppet.bones[arm];
        Pose pose{.bones = {{"arm-2", {.bend = -40}}}};
        for (int degrees = 0; degrees < 360; degrees += 30) {
            const QPointF target = bone.joint + QLineF::fromPolar(0.7 * bone.length(), degrees).p2();
            pose = draggedPose(puppet, pose, arm, Grip::Reach, target);
            const PosedSkeleton skeleton(puppet, pose);
            QCOMPARE_LT(distanceBetween(skeleton.map(arm, bone.tip), target), 1);
            QCOMPARE_LT(std::abs(distanceBetween(skeleton.map(arm, bone.middle), bone.joint) -
                                 distanceBetween(bone.middle, bone.joint)),
                        0.5);
            QVERIFY(pose.bones["arm-2"].bend < 0);
        }
    }

    void aStrainedPoseIsReportedAndAStrongOneIsNot() {
        const BakedProject skin = skinOf(puppetOf(drawnBiped()));
        const auto findingsWith = [&](const BonePose& arm) {
            Project project = skin.project;
            setPose(project, 1, {.bones = {{"arm-2", arm}}});
            QStringList details;
            for (const Finding& finding : withProject(skin, project).findings) {
                details.append(finding.detail);
            }
            return details.filter("“arm-2”").join(' ');
        };
        VERIFY_CONTAINS(findingsWith({.move = {60, 0}}), "off the body");
        VERIFY_CONTAINS(findingsWith({.stretch = 3}), "stretches");
        VERIFY_CONTAINS(findingsWith({.stretch = 0.2}), "folds");
        QCOMPARE(findingsWith({.turn = -120, .bend = -40, .stretch = 1.1}), "");
    }

    void oneClickFindsAWholeLimbOrEye() {
        const CutOut figure = figureOf(drawnBlocky());
        const auto at = [&](double x, double y) { return figure.fromPicture.map({x, y}); };
        Puppet puppet = without(without(without(proposePuppet(figure.pixels), BoneRole::Eye), BoneRole::Arm),
                                BoneRole::Leg);
        QCOMPARE(doubtAbout(puppet), BoneRole::Eye);
        puppet = RigEditor(puppet).withPartAt(BoneRole::Eye, at(128, 84));
        QVERIFY(puppet.faceBox().contains(QRectF(at(119, 73), at(131, 87))) &&
                puppet.faceBox().width() < at(30, 0).x() - at(0, 0).x());
        puppet = RigEditor(puppet).withPartAt(BoneRole::Eye, at(175, 80));
        QCOMPARE(RigEditor(puppet).withPartAt(BoneRole::Eye, at(175, 80)).bonesOf(BoneRole::Eye).size(), 2);
        QCOMPARE(doubtAbout(puppet), BoneRole::Arm);
        puppet = RigEditor(puppet).withPartAt(BoneRole::Arm, at(76, 278));
        const PartRegion arm = puppet.bones[puppet.bonesOf(BoneRole::Arm).first()].region;
        QVERIFY(arm.contains(at(76, 190)) && !arm.contains(at(110, 230)));
        puppet.lacks.append(BoneRole::Arm);
        QCOMPARE(doubtAbout(puppet), BoneRole::Leg);
        puppet = RigEditor(puppet).withPartAt(BoneRole::Leg, at(175, 445));
        const PartRegion leg = puppet.bones[puppet.bonesOf(BoneRole::Leg).first()].region;
        QVERIFY(leg.contains(at(175, 360)) && !leg.contains(at(125, 400)));
    }

    void aClickOrABrushGivesPixelsToAPart() {
        const CutOut figure = figureOf(drawnStickFigure(true));
        const QPointF club = figure.fromPicture.map({88, 345});
        const Puppet held = RigEditor(proposePuppet(figure.pixels)).withPartAt(BoneRole::Prop, club);
        const int prop = held.indexOf("prop");
        const auto isOfProp = [&](const Puppet& puppet) {
            const Cel part = cutParts(puppet, Texture::Painted)[prop];
            return part.rect().contains(club.toPoint()) &&
                   qAlpha(part.image.pixels().pixel(club.toPoint() - part.corner)) > 0;
        };
        QVERIFY(isOfProp(held));
        const Puppet brushed = RigEditor(held).withStrokeGiven(1, {{club, club + QPointF(0, 4)}}, 16);
        QVERIFY(!isOfProp(brushed));
        QVERIFY(isOfProp(RigEditor(brushed).withPatchGiven(prop, club)));
    }

    void changingTheRigKeepsPosesAndPaint() {
        const BakedProject skin = skinOf(puppetOf(drawnBiped()));
        Project project = skin.project;
        const Bone arm = project.puppet->bones[project.puppet->indexOf("arm-2")];
        const QPoint spot = arm.end.toPoint();
        Cel& part = project.cels[usualCelOf(project, "arm-2")];
        QImage painted = part.image.pixels();
        painted.setPixel(spot - part.corner, 0xff00ffff);
        part.image = StoredImage(painted);
        Pose pose = *project.frames[2].pose;
        pose.bones["head"].turn += 17;
        setPose(project, 2, pose);

        const auto change = [&](const auto& edit) {
            rerig(project, skin.contract, edit(RigEditor(puppetToRig(project))));
        };
        change([&](const RigEditor& rig) {
            return rig.withJointAt(rig.puppet().indexOf("arm-2"), Joint::First, arm.joint + QPointF(2, 3));
        });
        change([&](const RigEditor& rig) { return rig.withPlan(BodyPlan::Blob); });
        change([&](const RigEditor& rig) { return rig.withPlan(BodyPlan::Biped); });
        QCOMPARE(limbsOf(*project.puppet), "2 arms, 2 legs");
        QCOMPARE(pixelOfPart(project, "arm-2", spot), 0xff00ffff);
        change([&](const RigEditor& rig) { return rig.withoutPart(rig.puppet().indexOf("arm-2")); });
        QCOMPARE(pixelOfPart(project, "body", spot), 0xff00ffff);
        QCOMPARE_LT(std::abs(project.frames[2].pose->bones["head"].turn - pose.bones["head"].turn), 0.5);
        QVERIFY(*decodeProject(*encodeProject(project, {}), {}) == project);
    }

    void aGrownArmHasTheBodysColourAndWaves() {
        const CutOut figure = figureOf(drawnBlocky());
        QImage armless = figure.pixels;
        QPainter painter(&armless);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.setTransform(figure.fromPicture.transform());
        painter.fillRect(QRectF(40, 147, 51, 170), Qt::black);
        painter.fillRect(QRectF(209, 147, 51, 170), Qt::black);
        painter.end();
        const Puppet puppet = RigEditor(without(proposePuppet(armless), BoneRole::Arm)).withGrownArm();
        const Project project = skinOf(puppet).project;
        const Bone arm = puppet.bones[puppet.indexOf("arm")];
        QCOMPARE_LT(colourGap(pixelOfPart(project, "arm", arm.end.toPoint()), qRgb(90, 180, 130)), 10);
        const PosedSkeleton waving(puppet, *project.frames[project.clips[Waving].steps[1].frame].pose);
        QVERIFY(waving.map(puppet.indexOf("arm"), arm.tip).y() < arm.joint.y());
    }

    void layersNamesSuggestTheirBones() {
        Project drawn{.contract = "smolforge", .cell = {192, 208}};
        const int frame = drawn.addFrame({});
        // The arm lies wholly over the body, where nothing but its name could find it.
        for (const auto& [name, box, colour] : {std::tuple("Torso", QRect(50, 40, 90, 120), Qt::darkGreen),
                                                {"leftArm", QRect(60, 70, 14, 60), Qt::darkGreen},
                                                {"Heart", QRect(110, 80, 10, 10), Qt::red}}) {
            QImage pixels = blankImage(box.size());
            pixels.fill(colour);
            drawn.frames[frame].cels.insert(drawn.addLayer({.name = name}),
                                            {drawn.addCel(Cel::cropped(pixels, box.topLeft()))});
        }
        const LayeredFigure figure = figureInFrame(drawn, frame).value();
        Project project = animateLayers(proposePuppet(figure), figure, smolForge()).after.project;
        const auto boneOf = [&](const char* name) {
            return std::ranges::find(project.layers, name, &Layer::name)->bone;
        };
        QCOMPARE(QStringList({boneOf("Torso"), boneOf("leftArm"), boneOf("Heart")}),
                 QStringList({"body", "arm", "body"}));
        const RigEditor editor(puppetToRig(project));
        rerig(project, smolForge(), editor.withoutPart(editor.puppet().indexOf("arm")));
        QCOMPARE(boneOf("leftArm"), "body");
    }

    void anImportedDrawingIsHeldInTheHand() {
        Project project = skinOf(puppetOf(drawnBiped())).project;
        QImage flag = blankImage({60, 60});
        QPainter(&flag).fillRect(20, 4, 20, 52, Qt::blue);
        QVERIFY(importDrawing(project, project.puppet->indexOf("arm-2"), Waving, "flag", flag));
        actMotion(project, smolForge(), Waving, "wave", 0.8);
        const Skin skin = bake(project).skin;
        const auto showsFlag = [&](FrameRef ref) {
            const QImage& pixels = skin.frameAt(ref).pixels();
            return areaOf({pixels.size(), [&](QPoint point) { return pixels.pixel(point) == 0xff0000ff; }}) >
                   100;
        };
        QVERIFY(showsFlag({Waving, 0}) && showsFlag({Waving, 2}) && !showsFlag({Idle, 0}));
        QVERIFY(*decodeProject(*encodeProject(project, {}), {}) == project);
    }

    void theRiggingCasesHaveTheirLimbs_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("limbs");
        QTest::newRow("arm-stumps") << "arm-stumps" << "2 arms, 2 legs";
        QTest::newRow("raised-foot") << "raised-foot" << "2 arms, 2 legs";
        QTest::newRow("holds-club") << "holds-club" << "2 legs";
        QTest::newRow("stick-arms") << "stick-arms" << "2 arms, 2 legs";
    }

    void theRiggingCasesHaveTheirLimbs() {
        QFETCH(QString, name);
        QFETCH(QString, limbs);
        const QString path = qEnvironmentVariable("SKINSMITH_CORPUS") + "/../cases/" + name + "/drawing.png";
        if (!QFile::exists(path)) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        VERIFY_CONTAINS(limbsOf(proposePuppet(cutOutFigure(pixelsOf(path))->pixels)), limbs);
    }
};

SKINSMITH_TEST(RiggingTest)

} // namespace skinsmith::test

#include "rigging_test.moc"
