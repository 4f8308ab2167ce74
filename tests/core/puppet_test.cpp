#include "core/bake/bake.h"
#include "core/contracts/contract_reader.h"
#include "core/edit/cel_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/puppet_baking.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/image/svg_part.h"
#include "core/layers/skeleton.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/layered_figure.h"
#include "core/puppet/pose_edits.h"
#include "core/rules/inspect.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QTest>

namespace skinsmith::test {
namespace {

Repair animated(const QImage& picture, const Contract& contract = smolForge(), int side = 240) {
    const CutOut figure = *cutOutFigure(picture, {}, side);
    return animateFigure(proposePuppet(figure.pixels), figure.texture, contract, {"a", "A"});
}

int layerOf(const Project& project, const QString& bone) {
    return std::ranges::find(project.layers, bone, &Layer::bone)->id;
}

/// Of more than a few pixels.
qsizetype countPieces(const Frame& frame) {
    return std::ranges::count_if(piecesOf(solidMaskOf(frame.pixels())),
                                 [](const Parts::Part& piece) { return piece.pixels.count > 12; });
}

} // namespace

class PuppetTest : public QObject {
    Q_OBJECT

private slots:
    void limbsAndAFaceAreFoundAndABallHasNone() {
        const Puppet puppet = proposePuppet(cutOutFigure(drawnBiped())->pixels);
        QStringList names;
        for (const Bone& bone : puppet.bones) {
            names.append(bone.name);
        }
        QCOMPARE(names.join(' '), "root body head arm-1 arm-2 leg-1 leg-2 eye-1 eye-2 mouth");
        QCOMPARE(puppet.plan, BodyPlan::Biped);

        QImage ball = blankImage({100, 100});
        QPainter painter(&ball);
        painter.setBrush(Qt::red);
        painter.drawEllipse(10, 20, 80, 70);
        painter.end();
        const Repair bounced = animated(ball);
        QCOMPARE(bounced.after.project.puppet->bones.size(), 2);
        QVERIFY(passes(bounced.after.findings));
        VERIFY_CONTAINS(bounced.undone.join(' '), "no arms");
    }

    void aPictureWithNoCharacterOrSeveralSaysSo() {
        QImage two(800, 400, QImage::Format_ARGB32);
        two.fill(Qt::green);
        VERIFY_CONTAINS(cutOutFigure(two).error().message, "No character");
        copyPixels(two, {0, 0}, drawnBiped());
        copyPixels(two, {400, 0}, drawnBiped());
        VERIFY_CONTAINS(cutOutFigure(two).error().message, "2 characters");
    }

    void aPictureTooLargeToKeyAtOnceIsStillCutOut() {
        QImage large(1777, 1333, QImage::Format_ARGB32);
        large.fill(drawnBiped().pixel(0, 0));
        QPainter(&large).drawImage(QRect(400, 100, 1100, 1100), drawnBiped());
        QCOMPARE(proposePuppet(cutOutFigure(large).value().pixels).bonesOf(BoneRole::Leg).size(), 2);
    }

    void aProjectsLayersBecomeThePartsUncut() {
        Project drawn = animated(drawnBiped()).after.project;
        drawn.frames[1].pose.reset();
        drawn.puppet.reset();
        for (Layer& layer : drawn.layers) {
            layer.bone.clear();
            layer.drawings.clear();
        }
        const LayeredFigure figure = figureInFrame(drawn, 1).value();
        const Repair made = animateLayers(proposePuppet(figure), figure, smolForge());
        QVERIFY(passes(made.after.findings));
        const Project& project = made.after.project;
        for (const char* name : {"body", "head", "arm-1", "arm-2", "leg-1", "leg-2"}) {
            QCOMPARE(std::ranges::find(project.layers, name, &Layer::name)->bone, name);
        }
        QVERIFY(!project.puppet->canBeCutAgain());
        QVERIFY(*decodeProject(*encodeProject(project, {}), {}) == project);
    }

    void svgPartsSurviveASaveAndHoldOnlyShapes() {
        const QByteArray bytes = *readFile(sourcePath("resources/samples/thunder-smith.skinsmith"), 1 << 20);
        QCOMPARE(*encodeProject(decodeProject(bytes, {}).value(), {}), bytes);
        const auto sizeWith = [](const QByteArray& content, const QByteArray& width = "8") {
            return svgPartSize("<svg xmlns='http://www.w3.org/2000/svg' width='" + width + "' height='6'>" +
                               content + "</svg>");
        };
        QCOMPARE(sizeWith("<rect width='4' height='4'/>"), QSize(8, 6));
        for (const char* content : {"<image href='a.png'/>", "<text>a</text>", "<use/>", "<g>"}) {
            QVERIFY2(!sizeWith(content).isValid(), content);
        }
        QVERIFY(!sizeWith({}, "2049").isValid());
    }

    void atRestThePartsMakeUpTheDrawing_data() {
        QTest::addColumn<QImage>("picture");
        QTest::newRow("free limbs") << drawnBiped();
        QTest::newRow("limbs that touch") << drawnBlocky();
    }

    void atRestThePartsMakeUpTheDrawing() {
        QFETCH(QImage, picture);
        const Project project = animated(picture).after.project;
        const QImage& drawing = project.puppet->drawing.pixels();
        const QImage rest = flattened(project, project.frames.first(), drawing.rect(), everyLayer);
        int differing = 0;
        for (int y = 0; y < drawing.height(); ++y) {
            for (int x = 0; x < drawing.width(); ++x) {
                differing += qAlpha(drawing.pixel(x, y)) == 255 &&
                                     (colourGap(rest.pixel(x, y), drawing.pixel(x, y)) > 8 ||
                                      qAlpha(rest.pixel(x, y)) < 250)
                                 ? 1
                                 : 0;
            }
        }
        QCOMPARE(differing, 0);
    }

    void eachContractIsMetInOnePiece_data() {
        QTest::addColumn<QString>("contract");
        for (const char* id : {"smolforge", "codex-pet", "clanker"}) {
            QTest::newRow(id) << id;
        }
    }

    void eachContractIsMetInOnePiece() {
        QFETCH(QString, contract);
        const BakedProject skin = animated(drawnBiped(), *loadContract(contract)).after;
        QCOMPARE(linesOf(skin).filter(QRegularExpression(" error|jitter|no-lift|scale-pop")), QStringList());
        for (const Frame& frame : skin.skin.frames) {
            QCOMPARE(countPieces(frame), 1);
        }
    }

    void pixelArtKeepsItsPaletteAndHardEdges() {
        const QImage small =
            mapPixels(cutOutFigure(drawnBiped(false))->pixels.scaledToHeight(48),
                      [](QRgb pixel) { return qAlpha(pixel) < 255 ? 0 : pixel & 0xffc0c0c0; });
        const auto coloursOf = [](const QImage& image) {
            QSet<QRgb> colours;
            for (int y = 0; y < image.height(); ++y) {
                colours += QSet<QRgb>(rowOf(image, y).begin(), rowOf(image, y).end());
            }
            return colours;
        };
        for (const Frame& frame : animated(small).after.skin.frames) {
            QVERIFY(coloursOf(small).contains(coloursOf(frame.pixels())));
        }
    }

    void theProjectReopensWithTheSameBytesAndBakesToTheSamePixels() {
        Project project = animated(drawnBiped()).after.project;
        const QByteArray bytes = *encodeProject(project, {});
        QVERIFY(*decodeProject(bytes, {}) == project);
        QCOMPARE(*encodeProject(animated(drawnBiped()).after.project, {}), bytes);
        const Skin posed = bake(project).skin;
        bakePuppet(project);
        QVERIFY(!project.puppet && std::ranges::all_of(project.layers, &QString::isEmpty, &Layer::bone));
        QCOMPARE(bake(project).skin.frameAt({Waving, 1}).metrics().solid.count,
                 posed.frameAt({Waving, 1}).metrics().solid.count);
    }

    void aHatOnABoneAndPaintOnAPartReachEveryFrame() {
        Project project = animated(drawnBiped()).after.project;
        const auto paint = [&](int layer, QPointF inDrawing, QRgb colour) {
            QImage pixels = layerPixels(project, 1, layer);
            QPainter(&pixels).fillRect(
                QRectF(DrawingArea(project, project.frames[1]).fromMaster.map(inDrawing) - QPointF(6, 6),
                       QSizeF(12, 12)),
                QColor(colour));
            setLayerPixels(project, 1, layer, pixels);
        };
        const Bone head = project.puppet->bones[2];
        const int hat = project.layers.last().id;
        paint(hat, head.tip + QPointF(0, 8), 0xff0000ff);
        hangOnBone(project, hat, 1, "head");
        paint(layerOf(project, "leg-1"),
              project.puppet->bones[project.puppet->indexOf("leg-1")].tip - QPointF(0, 8), 0xffff00ff);
        const Skin skin = bake(project).skin;
        const ProjectFrame apex = project.frames[project.clips[Jumping].steps[2].frame];
        const QPointF hatThere =
            apex.placement.map(PosedSkeleton(*project.puppet, *apex.pose).map(2, head.tip + QPointF(0, 8)));
        QCOMPARE(skin.frameAt({Jumping, 2}).pixels().pixel(hatThere.toPoint()), 0xff0000ff);
        QVERIFY(skin.frameAt({Review, 3}).pixels() !=
                animated(drawnBiped()).after.skin.frameAt({Review, 3}).pixels());
    }

    void aHandGoesWhereItIsDraggedAndFramesBetweenKeysFollow() {
        Project project = animated(drawnBiped()).after.project;
        const Puppet puppet = *project.puppet;
        const int arm = puppet.indexOf("arm-2");
        const QPointF target = puppet.bones[arm].joint + (puppet.bones[arm].length() * QPointF(0.5, -0.6));
        const Pose raised = draggedPose(puppet, {}, arm, Grip::Reach, target);
        QVERIFY(QLineF(PosedSkeleton(puppet, raised).map(arm, puppet.bones[arm].tip), target).length() < 2);
        setPose(project, 1, {.easing = Easing::Linear});
        setPose(project, 2, {.easing = std::nullopt});
        setPose(project, 3, raised);
        QCOMPARE(project.frames[2].pose->bones["arm-2"].turn, raised.bones["arm-2"].turn / 2);
        QCOMPARE(mirroredPose(raised, puppet).bones["arm-1"].turn, -raised.bones["arm-2"].turn);
    }

    void aSavedMotionIsActedAgainAndABadOneIsNamed() {
        const Scratch scratch;
        const Project project = animated(drawnBiped()).after.project;
        const Motion read =
            readMotions(scratch.write("a.yaml", motionFileOf(motionOfClip(project, Waving, "mine"))))
                ->first();
        const ActedFrame again = actMotion(read, *project.puppet, read.durationsMs, 1)[1];
        QVERIFY(qAbs(again.pose.bones["arm-2"].turn -
                     project.frames[project.clips[Waving].steps[1].frame].pose->bones["arm-2"].turn) < 1);
        QCOMPARE(again.eyes, "happy");
        VERIFY_CONTAINS(
            readMotions(
                scratch.write("b.yaml", QByteArray("version: 1\nmotions: [{name: a, keys: [{amr: {}}]}]\n")))
                .error()
                .message,
            "amr");
    }

    void oneClipOfASkinIsMadeFromItsFrame() {
        const BakedProject before = inspectPath(flawedSamplePath());
        Project project = detached(before.project);
        const CutOut figure = *cutOutFigure(before.skin.frames[0].pixels());
        QVERIFY(animateClips(project, smolForge(), {Review}, proposePuppet(figure.pixels),
                             figure.fromPicture.inverted()));
        const BakedProject after = bake(project, smolForge());
        QVERIFY(linesOf(before).contains("motion.inert warning review"));
        QCOMPARE(linesOf(after).filter(" review"), QStringList());
        QCOMPARE(after.skin.frameAt({Failed, 2}).pixels(), before.skin.frameAt({Failed, 2}).pixels());
    }

    void realDrawingsGiveSkinsWithNoErrors() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        for (const QFileInfo& file :
             QDir(qEnvironmentVariable("SKINSMITH_CORPUS") + "/drawings").entryInfoList({"*.png"})) {
            QVERIFY2(cutOutFigure(pixelsOf(file.filePath()), {}, 320), qPrintable(file.fileName()));
            QVERIFY2(passes(animated(pixelsOf(file.filePath()), smolForge(), 320).after.findings),
                     qPrintable(file.fileName()));
        }
    }
};

SKINSMITH_TEST(PuppetTest)

} // namespace skinsmith::test

#include "puppet_test.moc"
