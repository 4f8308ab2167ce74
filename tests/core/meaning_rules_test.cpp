#include "core/formats/project/project_format.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "core/puppet/look_poses.h"
#include "core/repair/fixes.h"
#include "core/repair/look_rows.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"
#include "core/rules/validator.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace skinsmith::test {

class MeaningRulesTest : public QObject {
    Q_OBJECT

    /// The sample as a version 2 pet.
    Skin m_pet;

    static QStringList found(const Skin& skin, const char* rule) {
        return linesOf(validate(skin, codexPet())).filter(rule);
    }

    QImage cell(int clip, int step) const { return m_pet.frameAt({clip, step}).pixels(); }

    template <typename Source>
    Skin withLookFrom(const Source& source) const {
        return withClip(m_pet, Look,
                        [&](int step, const QImage& /*pixels*/) { return cell(Look, source(step) % 16); });
    }

    /// Through a sheet, as the fixes need it.
    static Skin fixed(const Skin& skin, Rule rule) {
        QImage sheet = blankImage(codexPet().atlas.extendedSize());
        for (int frame = 0; frame < skin.frames.size(); ++frame) {
            copyPixels(sheet, skin.places[frame].corner, skin.frames[frame].pixels());
        }
        return applyFixes(inspectImage(sheet, codexPet()), {.rules = {rule}}).after.skin;
    }

private slots:
    void initTestCase() { m_pet = animateLook(inspectPath(samplePath(), codexPet()))->after.skin; }

    void anUpgradedPetIsCleanAndKeepsItsNineRows() {
        QCOMPARE(linesOf(validate(m_pet, codexPet())), QStringList{"atlas.version note"});
        const QImage before = pixelsOf(samplePath() + "/spritesheet.webp");
        QImage withNeutral = before;
        copyPixels(withNeutral, TestAtlas::cornerOf(Idle, 6), m_pet.frameAt({Idle, 0}).pixels());
        QCOMPARE(m_pet.sheet->pixels.copy(before.rect()), withNeutral);
        QCOMPARE(withoutLookRows(bakedProjectOf(inspect(m_pet, codexPet()))).skin.sheet->pixels, before);
        QCOMPARE(linesOf(animateLook(bake(sampleProject(), smolForge()))->after), QStringList());
    }

    void thePoseFollowsThePointerUnlessItIsNear() {
        QCOMPARE(poseLookingAt(m_pet, {0, -99}), FrameRef({Look, 0}));
        QCOMPARE(poseLookingAt(m_pet, {99, 0}), FrameRef({Look, 4}));
        QCOMPARE(poseLookingAt(m_pet, {-99, 99}), FrameRef({Look, 10}));
        QCOMPARE(poseLookingAt(m_pet, {-5, -99}), FrameRef({Look, 0}));
        QVERIFY(!poseLookingAt(m_pet, {20, 20}));
        QVERIFY(!poseLookingAt(inspectPath(samplePath()).skin, {99, 0}));
    }

    void lookPosesMustGoRoundClockwise() {
        QCOMPARE(found(withLookFrom([](int step) { return 7 * step; }), "direction"),
                 {"look.direction warning look"});
        QCOMPARE(found(withLookFrom([](int step) { return std::min(step, 16 - step); }), "direction"),
                 {"look.direction warning look 12"});
        QCOMPARE(found(withLookFrom([](int step) { return step == 5 ? 6 : step; }), "direction"),
                 QStringList());
        QCOMPARE(
            found(withFrame(m_pet, {Look, 3}, [this](const QImage& /*pixels*/) { return cell(Idle, 0); }),
                  "direction"),
            {"look.direction warning look 3"});
    }

    void lookPosesKeepTheirSizeAndPlace() {
        const auto firstRow = [this](double scale, double shift) {
            return withClip(m_pet, Look, [=](int step, const QImage& pixels) {
                return step < 8 ? moved(pixels, {scale, scale}, {shift, 0}) : pixels;
            });
        };
        const QStringList bothEnds{"look.continuity warning look 7", "look.continuity warning look 15"};
        QCOMPARE(found(firstRow(0.88, 0), "continuity warning"), bothEnds);
        QCOMPARE(found(firstRow(1, 12), "continuity warning"), bothEnds);
        QCOMPARE(found(firstRow(0.96, 3), "continuity warning"), QStringList());
        QCOMPARE(found(withClip(m_pet, Look,
                                [](int /*step*/, const QImage& pixels) { return moved(pixels, {0.8, 0.8}); }),
                       "scale-pop"),
                 {"motion.scale-pop warning look"});
    }

    void theNeutralCellIsJudgedLikeAFrame() {
        const auto withNeutral = [this](const QImage& pixels) {
            Skin skin = m_pet;
            skin.frames[skin.poolIndexOf({Idle, 6})] = Frame(pixels);
            return skin;
        };
        QCOMPARE(found(withNeutral(cell(Idle, 0)), "idle"), QStringList());
        QCOMPARE(found(withNeutral(moved(cell(Idle, 0), {0.85, 0.85})), "idle"),
                 {"motion.scale-pop warning idle 6"});
        QCOMPARE(found(withNeutral(withHueTurned(cell(Idle, 0), 90)), "idle"),
                 {"identity.palette warning idle 6"});
        QCOMPARE(found(withNeutral(withFringe(cell(Idle, 0), 0xff00ff, 1)), "fringe"),
                 {"clean.fringe warning idle 6"});
    }

    void exchangedRunsAndATurnedClipAreFoundAndTurnedBack() {
        Skin skin = withClip(m_pet, Waiting,
                             [](int /*step*/, const QImage& pixels) { return pixels.mirrored(true, false); });
        for (const int clip : {RunRight, RunLeft}) {
            skin = withClip(skin, clip, [&](int step, const QImage& /*pixels*/) {
                return cell(RunRight + RunLeft - clip, step);
            });
        }
        QCOMPARE(found(skin, "wrong-facing"), QStringList({"motion.wrong-facing warning running-right",
                                                           "motion.wrong-facing warning waiting"}));
        QCOMPARE(fixed(skin, rule::motionWrongFacing).sheet->pixels, m_pet.sheet->pixels);
    }

    void aBobbingPoseIsNoGaitUnlessItHasNoLegs() {
        const auto bobbing = [](const Skin& skin, const QImage& pose) {
            return withClip(skin, RunRight, [&](int step, const QImage& /*pixels*/) {
                return moved(pose, {1, 1}, QPointF(0, -(step % 3)));
            });
        };
        QCOMPARE(found(bobbing(m_pet, cell(RunRight, 0)), "no-gait"),
                 {"motion.no-gait warning running-right"});
        for (const bool hasWheels : {false, true}) {
            QImage shape = blankImage(m_pet.frameSize);
            QPainter painter(&shape);
            painter.setBrush(Qt::red);
            painter.drawRoundedRect(30, 110, 130, 66, 30, 30);
            for (const int x : hasWheels ? QList{44, 118} : QList<int>()) {
                painter.drawEllipse(x, 162, 28, 28);
            }
            painter.end();
            QCOMPARE(found(bobbing(withClip(m_pet, Idle,
                                            [&](int /*step*/, const QImage& /*pixels*/) { return shape; }),
                                   shape),
                           "no-gait"),
                     QStringList());
        }
    }

    void aWorkClipThatRunsIsNotCalledSliding() {
        const Skin skin = withClip(
            m_pet, Work, [this](int step, const QImage& /*pixels*/) { return cell(RunRight, step + 1); });
        QCOMPARE(found(skin, " running").filter(QRegularExpression("foot|jitter")),
                 {"motion.foot-running warning running"});
    }

    void aGlowIsErasedAndASoftEdgeIsNone() {
        const Skin skin = withFrame(m_pet, {Waving, 1},
                                    [](const QImage& pixels) { return withGlow(pixels, 8, 0x64ffd040); });
        QCOMPARE(found(skin, "glow"), {"clean.glow warning waving 1"});
        const Skin mended = fixed(skin, rule::cleanGlow);
        QCOMPARE(found(mended, "glow"), QStringList());
        QCOMPARE(mended.frameAt({Waving, 1}).metrics().solid.count,
                 skin.frameAt({Waving, 1}).metrics().solid.count);
        QCOMPARE(found(withFrame(m_pet, {Waving, 1},
                                 [](const QImage& pixels) { return withGlow(pixels, 1, 0x64ffd040); }),
                       "glow"),
                 QStringList());
    }

    void aFlatCutIsSlicedUnlessTheCharacterIsBlocky() {
        QCOMPARE(
            found(withFrame(m_pet, {Failed, 1}, [](const QImage& pixels) { return slicedOff(pixels, 0.3); }),
                  "sliced"),
            {"clean.sliced warning failed 1"});
        QCOMPARE(found(TestAtlas().inspected(codexPet()).skin, "sliced"), QStringList());
    }

    void clipsOfManyColoursAreHeldAgainstIdle() {
        Skin skin = m_pet;
        for (int clip = RunRight; clip <= Look; ++clip) {
            skin = withClip(skin, clip, [=](int /*step*/, const QImage& pixels) {
                return withHueTurned(pixels, 90 * (clip % 4));
            });
        }
        QCOMPARE(found(skin, "palette").size(), 7);
        QCOMPARE(found(skin, "palette").filter(QRegularExpression("idle|jumping|review")), QStringList());
    }

    void aPackageOfStillsIsWarnedOf() {
        Skin skin = inspectPath(sourcePath("resources/samples/thunder-smith-package")).skin;
        for (Clip& clip : skin.clips) {
            clip.steps.resize(1);
        }
        skin.clips.last().playback = Playback::Hold;
        QCOMPARE(linesOf(validate(skin, smolForge())).filter("motion.inert warning").size(), 8);
    }
};

SKINSMITH_TEST(MeaningRulesTest)

} // namespace skinsmith::test

#include "meaning_rules_test.moc"
