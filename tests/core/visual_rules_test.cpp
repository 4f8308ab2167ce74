#include "core/image/pixels.h"
#include "core/render/evidence.h"
#include "core/rules/named_rules.h"
#include "core/rules/validator.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace skinsmith::test {

class VisualRulesTest : public QObject {
    Q_OBJECT

    Skin m_sample;
    static constexpr QRect badge{92, 134, 21, 26};

    static QStringList found(const Skin& skin, const char* rule) {
        return linesOf(validate(skin, smolForge())).filter(rule);
    }

    static Finding firstOf(const Skin& skin, Rule rule) {
        const Findings findings = validate(skin, smolForge());
        return findings.value(std::ranges::find(findings, rule, &Finding::rule) - findings.begin());
    }

    Skin withMoved(FrameRef frame, QSizeF scale, QPointF shift = {}) const {
        return withFrame(m_sample, frame, [=](const QImage& pixels) { return moved(pixels, scale, shift); });
    }

private slots:
    void initTestCase() { m_sample = inspectPath(samplePath(), smolForge()).skin; }

    void aFrameOfAnotherSizePopsButASquashDoesNot() {
        const Skin popped = withMoved({Waiting, 2}, {0.85, 0.85});
        QCOMPARE(found(popped, "scale-pop"), QStringList{"motion.scale-pop warning waiting 2"});
        const Finding finding = firstOf(popped, rule::motionScalePop);
        QVERIFY(std::abs(*finding.scale - 0.85) < 0.02);
        QVERIFY(finding.counterpart->isGhost);

        QCOMPARE(found(withMoved({Waiting, 2}, {0.9, 0.9}), "scale-pop"),
                 QStringList{"motion.scale-pop note waiting 2"});
        QCOMPARE(found(withMoved({Waiting, 2}, {0.95, 0.95}), "scale-pop"), QStringList());
        QCOMPARE(found(withMoved({Waiting, 2}, {1.04, 0.78}), "scale-pop"), QStringList());
    }

    void aClipOfAnotherSizeIsBlamedEvenIfItIsIdle() {
        const auto shrink = [](int /*step*/, const QImage& pixels) { return moved(pixels, {0.85, 0.85}); };
        QCOMPARE(found(withClip(m_sample, Review, shrink), "scale-pop"),
                 QStringList{"motion.scale-pop warning review"});
        QCOMPARE(found(withClip(m_sample, Idle, shrink), "scale-pop"),
                 QStringList{"motion.scale-pop warning idle"});
    }

    void aTrueFrameIsNotBlamedWhenMostOfItsClipHasShrunk() {
        const Skin skin = withClip(m_sample, Waiting, [](int step, const QImage& pixels) {
            return step < 2 ? pixels : moved(pixels, {0.8, 0.8});
        });
        QCOMPARE(found(skin, "scale-pop"),
                 (QStringList{"motion.scale-pop warning waiting 2", "motion.scale-pop warning waiting 3",
                              "motion.scale-pop warning waiting 4", "motion.scale-pop warning waiting 5"}));
    }

    void actingHidesASlideThatIdleDoesNot() {
        QCOMPARE(found(withMoved({Waiting, 3}, {1, 1}, {-9, 0}), "jitter"),
                 QStringList{"motion.jitter note waiting 3"});
        QCOMPARE(found(withMoved({Waiting, 3}, {1, 1}, {-14, 0}), "jitter"),
                 QStringList{"motion.jitter warning waiting 3"});
    }

    void standingFeetMayNotSlideOrBounce() {
        QCOMPARE(found(withMoved({Idle, 3}, {1, 1}, {8, 0}), "jitter"),
                 QStringList{"motion.jitter warning idle 3"});
        QCOMPARE(found(withMoved({Idle, 3}, {1, 1}, {7, 0}), "jitter"), QStringList());
        VERIFY_CONTAINS(firstOf(withMoved({Idle, 3}, {1, 1}, {0, -5}), rule::motionJitter).detail,
                        "Move it 5 px down");
        QCOMPARE(found(withMoved({Idle, 3}, {1, 1}, {0, -4}), "jitter"), QStringList());
        QCOMPARE(found(withMoved({RunRight, 3}, {1, 1}, {9, -9}), "jitter"), QStringList());
    }

    void aLoopThatDriftsJumpsButOneThatSwaysDoesNot() {
        const auto shifted = [this](const QList<int>& shifts) {
            return withClip(m_sample, Waiting, [&](int step, const QImage& pixels) {
                return moved(pixels, {1, 1}, QPointF(shifts[step], 0));
            });
        };
        QCOMPARE(found(shifted({-8, -5, -2, 1, 4, 7}), "seam"),
                 QStringList{"motion.loop-seam warning waiting 5"});
        QCOMPARE(found(shifted({-4, 0, 4, 7, 4, 0}), "seam"), QStringList());
    }

    void onlyAHeldClipMayNotEndOnIdle() {
        Skin skin = m_sample;
        skin.clips[Failed].steps.resize(5);
        skin.clips[Failed].playback = Playback::Hold;
        QCOMPARE(found(skin, "hold-pose"), QStringList());
        skin = withFrame(skin, {Failed, 4}, [&](const QImage& /*pixels*/) {
            return compressed(m_sample.frameAt({Idle, 1}).pixels(), 80);
        });
        QCOMPARE(found(skin, "hold-pose"), QStringList{"motion.hold-pose warning failed 4"});
        skin.clips[Failed].playback = Playback::Once;
        QCOMPARE(found(skin, "hold-pose"), QStringList());
    }

    void coloursMayNotDriftInAFrameOrAClip() {
        const auto darker = [this](double gain) {
            return withFrame(m_sample, {Work, 4},
                             [=](const QImage& pixels) { return withGain(pixels, gain, gain, gain); });
        };
        QCOMPARE(found(darker(0.8), "palette"), QStringList{"identity.palette warning running 4"});
        QCOMPARE(found(darker(0.98), "palette"), QStringList());
        const Skin turned = withClip(
            m_sample, Idle, [](int /*step*/, const QImage& pixels) { return withHueTurned(pixels, 30); });
        QCOMPARE(found(turned, "palette"), QStringList{"identity.palette warning idle"});
        QVERIFY(firstOf(turned, rule::identityPalette).counterpart->clip != Idle);
    }

    void theMarkedBadgeMustStayAsItIs() {
        Skin skin = m_sample;
        skin.badgeMark = {"idle", 0, badge};
        QCOMPARE(found(skin, "badge"), QStringList());

        const QImage first = skin.frameAt({Idle, 0}).pixels();
        QImage bare = first;
        QImage apron(badge.size() + QSize(4, 4), QImage::Format_ARGB32);
        apron.fill(first.pixel(badge.left() - 2, badge.center().y()));
        copyPixels(bare, badge.topLeft() - QPoint(2, 2), apron);
        const auto detailWith = [&](const QImage& frame) {
            return firstOf(withFrame(skin, {Idle, 1}, [&](const QImage& /*pixels*/) { return frame; }),
                           rule::identityBadge)
                .detail;
        };
        const auto drawn = [&](QSizeF scale, double degrees = 0) {
            return withPatch(bare, first.copy(badge), QRectF(badge).center(), scale, degrees);
        };
        VERIFY_CONTAINS(detailWith(bare), "missing");
        VERIFY_CONTAINS(detailWith(drawn({-1, 1})), "backwards");
        VERIFY_CONTAINS(detailWith(drawn({0.7, 0.7})), "of its size");
        QCOMPARE(detailWith(drawn({0.9, 1}, 10)), QString());
    }

    void specksAreDetachedButDustAndAHaloAreNot() {
        const auto speck = [](int side) {
            return [=](const QImage& pixels) { return withSpeck(pixels, side, {30, 30}); };
        };
        const Finding finding = firstOf(withFrame(m_sample, {Waving, 1}, speck(2)), rule::cleanDetached);
        QCOMPARE(finding.place, "waving frame 1");
        QCOMPARE(finding.count, 4);
        QCOMPARE(found(withFrame(m_sample, {Waving, 1}, speck(1)), "detached"), QStringList());

        Skin haloed = m_sample;
        for (int clip = Idle; clip <= Review; ++clip) {
            haloed =
                withClip(haloed, clip, [&](int /*step*/, const QImage& pixels) { return speck(9)(pixels); });
        }
        QCOMPARE(found(haloed, "detached"), QStringList());
    }

    void aShadowIsFoundFaintOrSolidButSoftFeetAreNot() {
        for (const int alpha : {40, 255}) {
            const Skin skin = withFrame(m_sample, {Idle, 0}, [=](const QImage& pixels) {
                return withShadow(pixels, qRgba(20, 20, 30, alpha));
            });
            QCOMPARE(found(skin, "clean."), QStringList{"clean.shadow warning idle 0"});
        }
        const auto blurred = [](const QImage& pixels) {
            return moved(moved(pixels, {0.4, 0.4}), {2.5, 2.5});
        };
        QCOMPARE(found(withFrame(m_sample, {Idle, 0}, blurred), "shadow"), QStringList());
    }

    void soundArtStaysSoundWhenItIsRescaledShiftedAndCompressed() {
        QRandomGenerator random(7);
        for (const double scale : {0.6, 0.93}) {
            Skin worn = m_sample;
            for (int clip = Idle; clip <= Review; ++clip) {
                worn = withClip(worn, clip, [&](int /*step*/, const QImage& pixels) {
                    return compressed(
                        moved(pixels, {scale, scale}, {random.bounded(2.0) - 1, random.bounded(2.0) - 1}),
                        70);
                });
            }
            Findings visual = validate(worn, smolForge());
            visual.removeIf([](const Finding& finding) { return finding.rule < rule::motionMirrored; });
            QCOMPARE(linesOf(visual), QStringList());
        }
    }

    void everyVisualFindingHasSomethingToShow() {
        Skin skin = inspectPath(flawedSamplePath(), smolForge()).skin;
        skin = withFrame(skin, {Waiting, 2},
                         [](const QImage& pixels) { return withSpeck(moved(pixels, {0.8, 0.8}), 3, {}); });
        skin = withFrame(skin, {Waving, 0}, [](const QImage& pixels) { return withGain(pixels, 0.6, 1, 1); });
        QSet<Rule> seen;
        for (const Finding& finding : validate(skin, smolForge())) {
            if (finding.rule >= rule::motionMirrored) {
                seen.insert(finding.rule);
                const QList<Exhibit> exhibits = exhibitsOf(finding, skin);
                const QImage plain = straight(skin.frameAt({*finding.clip, finding.frame.value_or(0)})
                                                  .pixels()
                                                  .convertToFormat(QImage::Format_ARGB32_Premultiplied));
                QVERIFY2(finding.counterpart ? exhibits.size() >= 2 : exhibits.first().picture != plain,
                         qPrintable(idOf(finding.rule)));
            }
        }
        for (const Rule rule :
             {rule::motionReversed, rule::motionNoLift, rule::motionScalePop, rule::motionJitter,
              rule::identityPalette, rule::cleanFringe, rule::cleanDetached, rule::cleanShadow}) {
            QVERIFY2(seen.contains(rule), qPrintable(idOf(rule)));
        }
    }
};

SKINSMITH_TEST(VisualRulesTest)

} // namespace skinsmith::test

#include "visual_rules_test.moc"
