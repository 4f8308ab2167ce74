#include "core/contracts/contract_reader.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"
#include "core/puppet/expressions.h"
#include "core/puppet/face_finder.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/part_layers.h"
#include "core/puppet/part_painting.h"
#include "core/puppet/pose_edits.h"
#include "core/reduce/small_skin.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

namespace skinsmith::test {

class ActingTest : public QObject {
    Q_OBJECT

    static CutOut figureOf(const QImage& picture) { return cutOutFigure(picture, {}, 300).value(); }
    static Puppet puppetOf(const QImage& picture) { return proposePuppet(figureOf(picture).pixels); }

    static Repair acted(const Puppet& puppet, const Contract& contract = smolForge()) {
        return animateFigure(puppet, Texture::Painted, contract, {"a", "A"});
    }

    static PixelMask whereIs(const Frame& frame, QRgb colour) {
        const QImage& pixels = frame.pixels();
        return {pixels.size(), [&](QPoint point) {
                    return qAlpha(pixels.pixel(point)) == 255 && colourGap(pixels.pixel(point), colour) < 20;
                }};
    }

    /// The biped in a shirt of another colour, so that its frames can be told from the first drawing's.
    static QImage recoloured(QRgb shirt) {
        return mapPixels(drawnBiped(), [=](QRgb pixel) {
            return colourGap(pixel, qRgb(200, 70, 70)) < 12 ? shirt : pixel;
        });
    }

    /// A round head of one colour, with two eyes of another.
    static QImage faceOf(QColor skin, QColor eyes, int count = 2) {
        QImage picture = blankImage({300, 300});
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(skin);
        painter.drawEllipse(10, 10, 280, 280);
        painter.setBrush(eyes);
        for (const int x : count == 1 ? QList{150} : QList{105, 195}.mid(0, count)) {
            painter.drawEllipse(QPoint(x, 130), 36 / count, 44 / count);
        }
        painter.end();
        return picture;
    }

    static Frame blinking(const Puppet& puppet) {
        QImage shut = puppet.drawing.pixels();
        for (const int eye : puppet.bonesOf(BoneRole::Eye)) {
            const Cel lid = expressionsOf(puppet, eye, Texture::Painted)["shut"];
            QPainter(&shut).drawImage(lid.corner, lid.image.pixels());
        }
        return Frame(shut);
    }

private slots:
    void aFrontViewTurnsToEachRunAndKeepsItsBadgesSide() {
        QImage picture = drawnBiped();
        QPainter(&picture).fillRect(160, 200, 22, 22, Qt::blue);
        const Skin skin = acted(puppetOf(picture)).after.skin;
        for (const auto& [clip, way] : {std::pair(RunRight, 1), std::pair(RunLeft, -1)}) {
            const Frame& frame = skin.frameAt({clip, 0});
            const QRect head = boundsOf(whereIs(frame, qRgb(245, 200, 160)));
            QCOMPARE_GT(way * (boundsOf(whereIs(frame, qRgb(30, 20, 30))).center().x() - head.center().x()),
                        0.07 * head.width());
            QCOMPARE_LT(boundsOf(whereIs(frame, qRgb(0, 0, 255))).center().x(),
                        boundsOf(whereIs(frame, qRgb(200, 70, 70))).center().x());
        }
    }

    void aSideViewIsFlippedAndAFrontViewCanStandTurned() {
        const Project bird = acted(puppetOf(drawnBird())).after.project;
        QVERIFY(bird.frames[bird.clips[RunLeft].steps[0].frame].placement.isFlipped);
        Puppet puppet = puppetOf(drawnBiped());
        QCOMPARE(acted(puppet).after.project.frames[1].pose->look.x(), 0);
        puppet.standsTurned = true;
        QCOMPARE_GT(acted(puppet).after.project.frames[1].pose->look.x(), 0.02 * puppet.height());
    }

    void aBlinkHasTheFacesOwnColours_data() {
        QTest::addColumn<QColor>("skin");
        QTest::addColumn<QColor>("eyes");
        QTest::addColumn<int>("count");
        QTest::newRow("dark eyes") << QColor(250, 200, 120) << QColor(70, 30, 20) << 2;
        QTest::newRow("lamps in a visor") << QColor(25, 30, 45) << QColor(90, 240, 250) << 2;
        QTest::newRow("one eye") << QColor(120, 200, 120) << QColor(20, 30, 80) << 1;
    }

    void aBlinkHasTheFacesOwnColours() {
        QFETCH(QColor, skin);
        QFETCH(QColor, eyes);
        QFETCH(int, count);
        const Puppet puppet = proposePuppet(faceOf(skin, eyes, count));
        QCOMPARE(puppet.bonesOf(BoneRole::Eye).size(), count);
        QVERIFY(!puppet.has(BoneRole::Mouth));
        const QImage shut = blinking(puppet).pixels();
        const int open = areaOf(whereIs(Frame(faceOf(skin, eyes, count)), eyes.rgb()));
        const int line = areaOf(whereIs(Frame(shut), eyes.rgb()));
        QVERIFY(line > open / 30 && line < open / 3);
        QCOMPARE_GT(areaOf(whereIs(Frame(shut), skin.rgb())),
                    areaOf(whereIs(Frame(faceOf(skin, eyes, count)), skin.rgb())) + (open / 2));
    }

    void eyesBlinkBehindGlassesThatStayWhole() {
        QImage picture = faceOf({250, 200, 120}, {70, 30, 20});
        QVERIFY(acted(puppetOf(picture)).undone.filter("left open").isEmpty());
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::darkBlue, 4));
        painter.drawEllipse(QPoint(105, 130), 24, 26);
        painter.drawEllipse(QPoint(195, 130), 24, 26);
        painter.drawLine(129, 130, 171, 130);
        painter.end();
        const Puppet puppet = puppetOf(picture);
        QCOMPARE(puppet.bonesOf(BoneRole::Eye).size(), 2);
        const Frame open(puppet.drawing.pixels());
        const Frame shut = blinking(puppet);
        QCOMPARE(areaOf(whereIs(shut, qRgb(0, 0, 128))), areaOf(whereIs(open, qRgb(0, 0, 128))));
        QCOMPARE_LT(3 * areaOf(whereIs(shut, qRgb(70, 30, 20))), areaOf(whereIs(open, qRgb(70, 30, 20))));
    }

    void aLensShutsInsideItsBezel() {
        const QColor bezel(40, 45, 60);
        const QColor glass(250, 170, 30);
        QImage picture = faceOf(bezel, bezel, 0);
        QPainter painter(&picture);
        painter.setBrush(glass);
        painter.drawEllipse(QPoint(150, 130), 42, 42);
        painter.end();
        const Puppet puppet = proposePuppet(picture);
        QCOMPARE(puppet.bonesOf(BoneRole::Eye).size(), 1);
        const Frame shut = blinking(puppet);
        const QRect slit = boundsOf(whereIs(shut, glass.rgb()));
        QCOMPARE_GT(slit.width(), 70);
        QCOMPARE_LT(slit.height(), 16);
        QCOMPARE(shut.pixels().copy(0, 0, 300, 82), picture.copy(0, 0, 300, 82));
    }

    void aPuppetsAvatarHoldsStillAndKeepsItsEyesColour() {
        const QRgb iris = qRgb(20, 60, 200);
        QImage picture = faceOf({250, 220, 170}, iris);
        QPainter painter(&picture);
        for (const int x : {105, 195}) {
            painter.fillRect(x - 7, 120, 14, 16, Qt::black);
        }
        painter.fillRect(110, 30, 80, 30, Qt::red);
        painter.end();
        const Skin avatar = shrinkSkin(acted(puppetOf(picture)).after, {SmallTarget::Avatar})->skin;
        const auto capOf = [](const Frame& frame) {
            return frame.pixels().copy(boundsOf(whereIs(frame, qRgb(255, 0, 0))).adjusted(-2, -1, 2, 1));
        };
        QSet<int> tops;
        for (const Frame& frame : avatar.frames) {
            QCOMPARE(capOf(frame), capOf(avatar.frames.first()));
            tops.insert(frame.metrics().solid.bounds.top());
        }
        QCOMPARE_GT(tops.size(), 1);
        QCOMPARE_GE(areaOf(whereIs(avatar.frames.first(), iris)), 2);
    }

    void paintThatIsStuckOnAPuppetStaysOnItsPart() {
        const QRgb green = qRgb(0, 220, 0);
        const BakedProject before = acted(puppetOf(drawnBiped())).after;
        Project project = before.project;
        const FrameRef pose{Waiting, 1};
        const CelRef cel{before.frameIds[before.skin.poolIndexOf(pose)], project.layers.last().id};
        const QRect head = boundsOf(whereIs(before.skin.frameAt(pose), qRgb(245, 200, 160)));
        const QRect band(head.center().x() - 10, head.top() + 8, 20, 6);
        QImage paint = layerPixels(project, cel.frame, cel.layer);
        QPainter(&paint).fillRect(
            DrawingArea(project, project.frames[cel.frame]).toCell.inverted().mapRect(band), green);
        setLayerPixels(project, cel.frame, cel.layer, paint);
        QVERIFY(canStickToPuppet(project, cel));
        stickToPuppet(project, cel);
        QCOMPARE_LE((boundsOf(whereIs(bake(project).skin.frameAt(pose), green)).center() - band.center())
                        .manhattanLength(),
                    1);

        Puppet shorter = puppetToRig(project);
        shorter.heightInCell = 110;
        rerig(project, smolForge(), shorter);
        const BakedProject after = bake(project);
        for (const Frame& frame : after.skin.frames + shrinkSkin(after, {SmallTarget::Avatar})->skin.frames) {
            const QRect face = boundsOf(whereIs(frame, qRgb(245, 200, 160)));
            const QRect stuck = boundsOf(whereIs(frame, green));
            QVERIFY(!stuck.isEmpty() && face.adjusted(0, -2, 0, -face.height() / 2).contains(stuck.center()));
        }
    }

    void aLampAmongOtherLightsIsNarrowedAndNotPaintedOver() {
        const QColor lamp(90, 240, 250);
        QImage picture = faceOf({25, 30, 45}, lamp);
        Puppet puppet = proposePuppet(picture);
        QPainter(&picture).fillRect(60, 156, 180, 30, Qt::white);
        puppet.drawing = StoredImage(picture);
        const QImage shut = blinking(puppet).pixels();
        QCOMPARE_LT(areaOf(whereIs(Frame(shut), lamp.rgb())),
                    areaOf(whereIs(Frame(picture), lamp.rgb())) / 3);
        QCOMPARE_GE(areaOf(whereIs(Frame(shut), qRgb(255, 255, 255))), 180 * 30);
    }

    void aKneeThatIsSeenFromTheFrontHardlyBends() {
        const Project project = acted(puppetOf(drawnBlocky())).after.project;
        for (const Step& step : project.clips[Jumping].steps + project.clips[Failed].steps) {
            const PosedSkeleton skeleton(*project.puppet, *project.frames[step.frame].pose);
            for (const int index : project.puppet->bonesOf(BoneRole::Leg)) {
                const Bone& leg = project.puppet->bones[index];
                const QLineF whole(skeleton.map(index, leg.joint), skeleton.map(index, leg.end));
                const QLineF thigh(whole.p1(), skeleton.map(index, leg.middle));
                QCOMPARE_LT(std::abs(std::remainder(whole.angleTo(thigh), 360)), 22);
            }
        }
    }

    void aBlushIsNoEye() { QVERIFY(findFace(faceOf({250, 220, 190}, {250, 180, 170})).marks.isEmpty()); }

    void aMotionIsSampledAtEachFramesOwnTime() {
        const Scratch scratch;
        const QByteArray file =
            "version: 2\nmotions: [{name: nod, ms: [100, 300], keys: [{}, {head: {turn: 20}}]}]\n";
        const Motion motion = readMotions(scratch.write("a.yaml", file))->first();
        const auto turnsAt = [&](const QList<double>& durations) {
            QList<int> turns;
            for (const ActedFrame& frame : actMotion(motion, puppetOf(drawnBiped()), durations, 1)) {
                turns.append(qRound(frame.pose.bones["head"].turn));
            }
            return turns;
        };
        QCOMPARE(turnsAt({50, 150}), QList({0, 20}));
        QCOMPARE(turnsAt({50, 200, 150}), QList({0, 10, 10}));
        VERIFY_CONTAINS(
            readMotions(scratch.write("b.yaml", QByteArray(file).replace("100, ", ""))).error().message,
            "one time for each key");
    }

    void theWaveRaisesAHandAndSomethingRigidNeverSquashes() {
        Puppet puppet = puppetOf(drawnBiped());
        puppet.bones[1].flex = Flex::Rigid;
        const Project project = acted(puppet).after.project;
        const int arm = puppet.indexOf("arm-2");
        const PosedSkeleton waving(puppet, *project.frames[project.clips[Waving].steps[1].frame].pose);
        QCOMPARE_LT(waving.map(arm, puppet.bones[arm].tip).y(),
                    puppet.bones[arm].joint.y() - (0.5 * puppet.bones[arm].length()));
        for (const ProjectFrame& frame : project.frames) {
            QCOMPARE(frame.pose->bones["body"].stretch, 1);
        }
    }

    void eachClipHasTakesThatDiffer() {
        const Project project = acted(puppetOf(drawnBiped())).after.project;
        for (int clip = 0; clip < project.clips.size(); ++clip) {
            const Skin takes = takesOf(project, smolForge(), clip);
            QVERIFY(takes.clipCount() == 2 || takes.clipCount() == 3);
            QCOMPARE(takes.clips.first().id, project.clips[clip].motion);
            QVERIFY(takes.frameAt({0, 2}).pixels() != takes.frameAt({1, 2}).pixels());
        }
    }

    void theHeightIsAChoice() {
        Puppet puppet = puppetOf(drawnBlocky());
        const auto heightUnder = [&](const char* contract) {
            return acted(puppet, *loadContract(contract))
                .after.skin.frames[0]
                .metrics()
                .solid.bounds.height();
        };
        QCOMPARE_GT(heightUnder("codex-pet"), heightUnder("smolforge") + 12);
        puppet.heightInCell = 120;
        QCOMPARE_LE(std::abs(heightUnder("codex-pet") - 120), 1);
    }

    void aClipsOwnDrawingIsMatchedInSizeAndServesBothRuns() {
        const QRgb blue = qRgb(60, 60, 220);
        const Repair first = acted(puppetOf(drawnBiped()));
        const CutOut small = cutOutFigure(recoloured(blue), {}, 200).value();
        const BakedProject skin =
            withOwnDrawings(first, {{RunRight, {small}}, {Failed, {small}}}).value().after;
        const auto shirtIn = [&](FrameRef ref, QRgb colour) {
            return areaOf(whereIs(skin.skin.frameAt(ref), colour));
        };
        const double usual = shirtIn({Idle, 0}, qRgb(200, 70, 70));
        for (const FrameRef ref : {FrameRef{RunRight, 0}, {RunLeft, 0}, {Failed, 3}}) {
            QCOMPARE_LT(std::abs((shirtIn(ref, blue) / usual) - 1), 0.15);
        }
        // The slump starts from the first drawing.
        QCOMPARE(shirtIn({Failed, 0}, blue), 0);
        QVERIFY(skin.skin.frameAt({RunRight, 0}).pixels() != skin.skin.frameAt({RunRight, 2}).pixels());
        QVERIFY(passes(skin.findings));

        Project again = skin.project;
        actMotion(again, smolForge(), Failed, "fail", 1);
        QCOMPARE(areaOf(whereIs(bake(again).skin.frameAt({Failed, 3}), blue)), 0);
    }

    void twoDrawingsAreJoinedByInBetweens() {
        const CutOut upright = figureOf(drawnBiped());
        const CutOut leaning =
            figureOf(figureOf(drawnBiped())
                         .pixels.transformed(QTransform().shear(-0.2, 0), Qt::SmoothTransformation)
                         .convertToFormat(QImage::Format_ARGB32));
        const Skin skin =
            withOwnDrawings(acted(proposePuppet(upright.pixels)), {{Waiting, {upright, leaning}}})
                .value()
                .after.skin;
        const auto headAt = [&](int step) {
            return boundsOf(whereIs(skin.frameAt({Waiting, step}), qRgb(245, 200, 160))).center().x();
        };
        QVERIFY(headAt(0) < headAt(1) && headAt(1) < headAt(2) && headAt(2) < headAt(3) &&
                headAt(5) < headAt(4));
        QCOMPARE(skin.clips[Waiting].durationsMs(), smolForge().atlas.clips[Waiting].durationsMs);
    }

    void aModelSheetGivesEachClipItsPose() {
        const auto sheetOf = [](int count) {
            QImage sheet(1200, 1200, QImage::Format_ARGB32);
            sheet.fill(Qt::green);
            for (int pose = 0; pose < count; ++pose) {
                copyPixels(sheet, 400 * QPoint(pose % 3, pose / 3), recoloured(qRgb(25 * pose, 60, 220)));
            }
            return cutOutPoses(sheet.scaled(600, 600)).value();
        };
        const QList<CutOut> poses = sheetOf(9);
        const Project project = acted(proposePuppet(poses.first().pixels)).after.project;
        const OwnDrawings drawings = ownDrawingsOfSheet(project, smolForge(), poses).value();
        QCOMPARE(drawings.size(), 8);
        QVERIFY(areaOf(whereIs(Frame(drawings[Waiting].first().pixels), qRgb(25 * Waiting, 60, 220))) > 500);
        QVERIFY(!ownDrawingsOfSheet(project, smolForge(), sheetOf(8)).value().contains(RunLeft));
        VERIFY_CONTAINS(ownDrawingsOfSheet(project, smolForge(), sheetOf(5)).error().message, "5 characters");
    }

    void anAvatarOrAnNpcIsActedWithItsOwnMotions() {
        const BakedProject skin = acted(puppetOf(drawnBiped())).after;
        for (const auto& [target, states] :
             {std::pair(SmallTarget::Avatar, QStringList{"planning", "talking"}),
              {SmallTarget::Npc, {"walking", "combat", "telegraph", "work"}}}) {
            const SmallSkin small = shrinkSkin(skin, {.target = target}).value();
            QVERIFY(std::ranges::all_of(
                states, [&](const QString& state) { return small.skin.findClip(state).has_value(); }));
            QCOMPARE(small.remarks.filter("No clip suits"), QStringList());
        }
    }
};

SKINSMITH_TEST(ActingTest)

} // namespace skinsmith::test

#include "acting_test.moc"
