#include "core/base/median.h"
#include "core/formats/package/package_draft.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"
#include "core/image/footing.h"
#include "core/image/pixels.h"
#include "core/image/placement.h"
#include "core/model/look.h"
#include "core/repair/alignment.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace skinsmith::test {
namespace {

template <typename Spoil>
BakedProject spoiled(const BakedProject& sound, const Spoil& spoil) {
    FrameChanges frames;
    for (int clip = 0; clip < sound.skin.clipCount(); ++clip) {
        for (int step = 0; step < sound.skin.clips[clip].stepCount(); ++step) {
            frames.insert(sound.skin.poolIndexOf({clip, step}),
                          spoil(FrameRef{clip, step}, sound.skin.frameAt({clip, step}).pixels()));
        }
    }
    return withFrames(sound, frames);
}

QStringList mechanicalLinesOf(const BakedProject& inspection) {
    return linesOf(inspection)
        .filter(QRegularExpression(" error|(anchor|jitter|scale-pop|no-lift|reversed|fringe) warning"));
}

/// The mean squared step between solid pixels that lie side by side.
double sharpnessOf(const Skin& skin) {
    double sum = 0;
    int count = 0;
    for (int y = 0; y < skin.sheet->pixels.height(); ++y) {
        for (QRgb last = 0; const QRgb pixel : rowOf(skin.sheet->pixels, y)) {
            if (qAlpha(pixel & last) == 255) {
                sum += std::pow(colourGap(pixel, last), 2);
                ++count;
            }
            last = pixel;
        }
    }
    return sum / count;
}

/// A body on two legs, of which the left may be lifted.
Frame walker(int shift, bool liftsLeg, bool hasTail = false) {
    QImage pixels = blankImage({192, 208});
    QPainter painter(&pixels);
    painter.translate(shift, 0);
    painter.fillRect(60, 40, 72, 115, Qt::darkRed);
    painter.fillRect(60, 150, 16, liftsLeg ? 15 : 42, Qt::darkBlue);
    painter.fillRect(116, 150, 16, 42, Qt::darkBlue);
    painter.fillRect(132, 186, hasTail ? 28 : 0, 4, Qt::darkGreen);
    painter.end();
    return Frame(pixels);
}

} // namespace

class WholeRepairTest : public QObject {
    Q_OBJECT

private slots:
    void aLiftedPawOrATailIsNoSlide() {
        QCOMPARE(slideBetween(walker(0, true), walker(0, false)), 0);
        QCOMPARE(slideBetween(walker(0, true, true), walker(0, false)), 0);
        QCOMPARE(slideBetween(walker(-11, true), walker(0, false)), -11);
    }

    void theAnchorAndJitterAskForOneMove() {
        const auto waveWith = [](int shift) {
            return spoiled(TestAtlas().inspected(), [=](FrameRef step, const QImage& pixels) {
                return step.clip == Waving ? walker(step.index == 2 ? shift : 0, step.index == 2).pixels()
                                           : pixels;
            });
        };
        QCOMPARE(linesOf(waveWith(0)).filter(QRegularExpression("anchor|jitter")), QStringList());
        QList<QPoint> moves;
        for (const Finding& finding : waveWith(12).findings) {
            moves += finding.move ? QList{*finding.move} : QList<QPoint>();
        }
        QCOMPARE(moves, QList<QPoint>(2, {-12, 0}));
    }

    void findingsAreRankedByHowVisibleTheyAre() {
        const QMap<int, int> floats{{1, -3}, {2, 2}};
        const BakedProject inspection =
            spoiled(inspectPath(samplePath(), codexPet()), [&](FrameRef step, const QImage& pixels) {
                const int drop = step.clip == Idle             ? floats.value(step.index)
                                 : step == FrameRef{Review, 1} ? 6
                                 : step == FrameRef{Review, 4} ? -14
                                                               : 0;
                return pixels.copy(pixels.rect().translated(0, -drop));
            });
        QCOMPARE(groupFindings(inspection.findings).first().findings.first().place, "review frame 4");
        QVERIFY(linesOf(inspection).contains("motion.jitter note idle 1"));
    }

    void adviceOnHeightIsPossible() {
        TestAtlas atlas;
        atlas.poseRow(Idle, {66, 92, 60, 100});
        const BakedProject cramped = atlas.inspected();
        const Finding finding = *std::ranges::find(cramped.findings, rule::geometryHeight, &Finding::rule);
        QVERIFY(!finding.detail.contains('%') && !fixFor(finding, cramped.skin));

        const BakedProject small = spoiled(inspectPath(samplePath()), [](FrameRef, const QImage& pixels) {
            return moved(pixels, {0.8, 0.8});
        });
        QVERIFY(!linesOf(small).filter("geometry.height").isEmpty());
        QCOMPARE(linesOf(applyFixes(small, {.rules = {rule::geometryHeight}}).after).filter("geometry"),
                 QStringList());
    }

    void aPaleHaloIsFringeAndAStickersBorderIsNot() {
        const auto bordered = [](int width) {
            return spoiled(TestAtlas().inspected(), [=](FrameRef step, QImage pixels) {
                if (step == FrameRef{Idle, 0}) {
                    const QRect body = TestAtlas::body.adjusted(6, 6, -6, -6);
                    pixels.fill(0);
                    QPainter painter(&pixels);
                    painter.fillRect(body.adjusted(-width, -width, width, width),
                                     width == 1 ? QColor(213, 188, 207) : Qt::white);
                    painter.fillRect(body, Qt::black);
                    painter.fillRect(body.adjusted(2, 2, -2, -2), QColor(170, 120, 80));
                }
                return pixels;
            });
        };
        QCOMPARE(linesOf(bordered(6)).filter("fringe"), QStringList());
        QCOMPARE(linesOf(bordered(1)).filter("fringe"), QStringList{"clean.fringe warning idle 0"});
        QCOMPARE(linesOf(applyFixes(bordered(1), {.rules = {rule::cleanFringe}}).after).filter("fringe"),
                 QStringList());
    }

    void theUsualScriptsDamageIsUndone() {
        const BakedProject sound = inspectPath(samplePath());
        const BakedProject mended = repairSkin(spoiled(sound, [](FrameRef, const QImage& pixels) {
                                        return filledAndCentred(pixels);
                                    })).after;
        QCOMPARE(mechanicalLinesOf(mended), QStringList());
        QList<double> sizes;
        for (int clip = 0; clip < sound.skin.clipCount(); ++clip) {
            for (int step = 0; step < sound.skin.clips[clip].stepCount(); ++step) {
                sizes.append(std::sqrt(1.0 * mended.skin.frameAt({clip, step}).metrics().solid.count /
                                       sound.skin.frameAt({clip, step}).metrics().solid.count));
            }
        }
        QVERIFY(std::ranges::count_if(sizes, [usual = medianOf(sizes)](double size) {
                    return qAbs((size / usual) - 1) <= 0.03;
                }) >= 54);
        const auto footOf = [&](int step) {
            return mended.skin.frameAt({Jumping, step}).metrics().feet.bottom();
        };
        QVERIFY(footOf(0) >= 190 && footOf(4) >= 190 && footOf(2) <= footOf(0) - 8);
        QVERIFY(!changesAnything(mended, repairSkin(mended)));
    }

    void aSprawlingClipStaysSmallerUnlessOneSizeIsAskedFor() {
        const BakedProject sound = inspectPath(samplePath(), codexPet());
        // The run is small, and travels across its whole cell.
        const BakedProject pet = spoiled(sound, [](FrameRef frame, const QImage& pixels) {
            return frame.clip == RunRight ? moved(pixels, {0.7, 0.7}, {12.0 * (frame.index - 3.5), 0})
                                          : pixels;
        });
        const auto heightOf = [](const BakedProject& baked) {
            return baked.skin.frameAt({}).metrics().solid.bounds.height();
        };
        QCOMPARE(linesOf(pet).filter("scale-pop warning").size(), 1);
        const Repair kept = repairSkin(pet);
        QVERIFY(heightOf(kept.after) >= 0.9 * heightOf(pet));
        QCOMPARE(linesOf(repairSkin(pet, {.trade = SizeTrade::EvenSize}).after).filter("scale-pop"),
                 QStringList());
    }

    void anAddedJumpPeaksOnOneFrame() {
        const BakedProject sound = inspectPath(samplePath());
        const BakedProject flat = spoiled(sound, [&](FrameRef frame, const QImage& pixels) {
            return frame.clip == Jumping ? sound.skin.frameAt({Idle, frame.index}).pixels() : pixels;
        });
        const Skin mended = repairSkin(flat).after.skin;
        const auto topOf = [&](int step) {
            return mended.frameAt({Jumping, step}).metrics().solid.bounds.top();
        };
        QVERIFY(topOf(2) + 3 <= std::min(topOf(1), topOf(3)) && topOf(2) + 8 <= topOf(0));
    }

    void aLyingPetRestsOnItsBodyAndNotOnItsTail() {
        QImage pixels = blankImage({192, 208});
        QPainter painter(&pixels);
        painter.fillRect(20, 100, 150, 70, Qt::gray);
        painter.fillRect(20, 170, 30, 18, Qt::gray);
        QCOMPARE(Frame(pixels.copy()).metrics().contactPoint(), QPointF(95, 188));
        // One that is upright may well stand on one foot.
        painter.fillRect(20, 10, 150, 90, Qt::gray);
        QCOMPARE(Frame(pixels.copy()).metrics().contactPoint(), QPointF(35, 188));
    }

    void realPetsKeepTheirHeightAndGainNoWarning_data() {
        QTest::addColumn<QString>("path");
        for (const char* pet :
             {"pets/bella", "more-pets/scarlet", "more-pets/inko", "pets/tigris-whippet", "pets/yuzubou"}) {
            QTest::newRow(pet) << qEnvironmentVariable("SKINSMITH_CORPUS") + '/' + pet;
        }
    }

    void realPetsKeepTheirHeightAndGainNoWarning() {
        QFETCH(QString, path);
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set.");
        }
        const BakedProject before = inspectPath(path, codexPet());
        const BakedProject after = repairSkin(before).after;
        QVERIFY(after.skin.frameAt({}).metrics().solid.bounds.height() >=
                0.9 * before.skin.frameAt({}).metrics().solid.bounds.height());
        for (const Finding& finding : after.findings) {
            const auto isIt = [&](const Finding& old) {
                return old.rule == finding.rule && old.clip == finding.clip;
            };
            QVERIFY2(finding.severity == Severity::Note || std::ranges::any_of(before.findings, isIt),
                     qPrintable(finding.message()));
        }
    }

    void aScaledSheetIsCleanedAsItCameAndResampledOnce_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<bool>("hasWholeCells");
        QTest::newRow("half") << 0.5 << true;
        QTest::newRow("three quarters") << 0.75 << true;
        QTest::newRow("double") << 2.0 << true;
        QTest::newRow("1000 px wide") << 1000.0 / 1536 << false;
    }

    void aScaledSheetIsCleanedAsItCameAndResampledOnce() {
        QFETCH(double, scale);
        QFETCH(bool, hasWholeCells);
        const BakedProject damaged = spoiled(inspectPath(samplePath()), [](FrameRef, const QImage& pixels) {
            return filledAndCentred(pixels);
        });
        const Sheet& sheet = *damaged.skin.sheet;
        SkinFiles files = filesOf(damaged.skin);
        files.setImage(sheet.file, withFringe(placed(sheet.pixels, {scale}, sheet.pixels.size() * scale,
                                                     Texture::Painted),
                                              0xff00ff, 1));
        const BakedProject scaled = withFiles(damaged, files, damaged.project);

        const Repair repair = repairSkin(scaled);
        QCOMPARE(mechanicalLinesOf(repair.after), QStringList());
        VERIFY_CONTAINS(repair.done.first(), hasWholeCells ? "Remove the fringe" : "full size");
        QVERIFY(!changesAnything(repair.after, repairSkin(repair.after)));
        const BakedProject twice =
            repairSkin(bakedProjectOf(flattened(withSheetOfContract(scaled).after))).after;
        QVERIFY(repair.after.project.cels == scaled.project.cels);
        // A large sheet has detail to spare for a second resample, and uneven cells keep more of their
        // fringe.
        QVERIFY(scale > 1 || !hasWholeCells ||
                sharpnessOf(repair.after.skin) > 1.01 * sharpnessOf(twice.skin));
    }

    void aFrameIsPlacedAsItsPixelsAre() {
        const Frame frame = inspectPath(samplePath()).skin.frameAt({Waving, 1});
        QRandomGenerator random(17);
        for (int round = 0; round < 40; ++round) {
            const Placement placement =
                Placement{1, {}, round % 3 == 0}
                    .then(Placement::movedBy({round % 3 == 0 ? 192.0 : 0, 0}))
                    .then(Placement::scaledAbout({random.bounded(192.0), random.bounded(208.0)},
                                                 0.2 + random.bounded(3.0)));
            const Texture texture = round % 4 == 0 ? Texture::PixelArt : Texture::Painted;
            QCOMPARE(placed(frame, placement, frame.size(), texture),
                     placed(frame.pixels(), placement, frame.size(), texture));
        }
    }

    void aShadowUnderTheFeetDoesNotStopARepairWithNoBaseline() {
        const BakedProject damaged = spoiled(inspectPath(samplePath(), codexPet()), [](FrameRef,
                                                                                       const QImage& pixels) {
            QImage shadowed = filledAndCentred(pixels);
            const QRect feet = Frame(shadowed).metrics().feet;
            QPainter(&shadowed).fillRect(feet.x(), feet.bottom() + 1, feet.width(), 3, QColor(0, 0, 0, 60));
            return shadowed;
        });
        QVERIFY(!mechanicalLinesOf(damaged).isEmpty());
        const BakedProject mended = repairSkin(damaged).after;
        QCOMPARE(mechanicalLinesOf(mended) + linesOf(mended).filter("cell-edge"), QStringList());
        const FrameMetrics idle = mended.skin.frameAt({Idle, 0}).metrics();
        QVERIFY(idle.visible.bounds.bottom() >= idle.feet.bottom() + 2);
    }

    void lookPosesStayInStepInAProjectAndOutOfItsPackage() {
        const BakedProject pet =
            spoiled(TestAtlas(2).pose(Idle, 6, TestAtlas::body).inspected(codexPet()),
                    [](FrameRef, const QImage& pixels) { return moved(pixels, {1.15, 1.15}); });
        const BakedProject mended = repairSkin(bake(pet.project, smolForge())).after;
        QCOMPARE(mechanicalLinesOf(mended), QStringList());
        const auto shrinkageOf = [&](int clip) {
            return 1.0 * mended.skin.frameAt({clip, 0}).metrics().solid.bounds.height() /
                   pet.skin.frameAt({clip, 0}).metrics().solid.bounds.height();
        };
        QVERIFY(shrinkageOf(Idle) < 0.95);
        QVERIFY(qAbs(shrinkageOf(*lookClipOf(mended.skin)) - shrinkageOf(Idle)) < 0.02);

        const Draft package = draftPackage(mended, mended.skin.identity);
        QCOMPARE(package.files.keys().filter("strips/").size(), 9);
        QCOMPARE(describe(package).filter("a package has no action").isEmpty(), false);
    }

    void aSoundSkinIsLeftAloneAndAShadowIsListed() {
        const BakedProject sound = inspectPath(samplePath());
        QVERIFY(!changesAnything(sound, repairSkin(sound)));
        const Repair repair = repairSkin(inspectPath(flawedSamplePath()));
        QVERIFY(!linesOf(repair.after).filter("clean.shadow").isEmpty());
        VERIFY_CONTAINS(repair.undone.join(' '), titleOf(rule::cleanShadow));
    }

    void everyPetIsScaledOnceAndJumpsFromTheGround_data() {
        noFixAddsAnErrorAndASecondRunChangesNothing_data();
    }

    void everyPetIsScaledOnceAndJumpsFromTheGround() {
        QFETCH(QString, path);
        const BakedProject before = inspectPath(path, smolForge());
        const Repair repair = repairSkin(before);
        // Each frame is one resample of its own pixels, which are as they came.
        for (const auto& [id, cel] : repair.after.project.cels.asKeyValueRange()) {
            const Cel original = before.project.cels.value(id, cel);
            const QImage pixels = cel.image.pixels();
            const PixelMask isAltered(pixels.size(), [&](QPoint point) {
                return qAlpha(pixels.pixel(point)) > 0 &&
                       pixels.pixel(point) !=
                           original.image.pixels().pixel(point + cel.corner - original.corner);
            });
            QCOMPARE(areaOf(isAltered), 0);
        }
        for (const Clip& clip : repair.after.skin.clips) {
            const int frame = clip.steps.first().frame;
            QCOMPARE(repair.after.skin.frames[frame].pixels(),
                     bakeFrame(repair.after.project, repair.after.frameAt(frame)));
        }
        QList<int> lifts;
        for (int step = 0; step < repair.after.skin.clips[Jumping].stepCount(); ++step) {
            lifts.append(191 - repair.after.skin.frameAt({Jumping, step}).metrics().feet.bottom());
        }
        QVERIFY(lifts.first() <= 2 && lifts.last() <= 2);
        QVERIFY(std::ranges::max(lifts) >= 8);
        QCOMPARE(linesOf(repairSkin(inspectPath(path, codexPet())).after).filter("no-lift"), QStringList());
    }

    void aFixThatHasToScaleThePetSaysSo_data() { noFixAddsAnErrorAndASecondRunChangesNothing_data(); }

    void aFixThatHasToScaleThePetSaysSo() {
        QFETCH(QString, path);
        const BakedProject pet = inspectPath(path, smolForge());
        const Repair fixed = applyFixes(pet, {.rules = {rule::cleanFringe}});
        const auto heightOf = [](const Skin& skin) {
            return skin.frameAt({Idle, 0}).metrics().solid.bounds.height();
        };
        QCOMPARE(fixed.done.join(' ').contains("Scaled the skin"),
                 heightOf(fixed.after.skin) < 0.95 * heightOf(pet.skin));
    }

    void noFixAddsAnErrorAndASecondRunChangesNothing_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("flawed sample") << flawedSamplePath();
        for (const QString folder : {"/pets", "/more-pets"}) {
            const Result<QList<SkinLocation>> pets =
                findSkins(qEnvironmentVariable("SKINSMITH_CORPUS", "/none") + folder);
            for (const SkinLocation& pet : pets ? *pets : QList<SkinLocation>()) {
                QTest::newRow(qPrintable(QFileInfo(pet.path).fileName())) << pet.entry;
            }
        }
    }

    void noFixAddsAnErrorAndASecondRunChangesNothing() {
        QFETCH(QString, path);
        QRandomGenerator random(qChecksum(QByteArrayView(QTest::currentDataTag())));
        BakedProject skin = inspectPath(path, random.bounded(3) == 0 ? codexPet() : smolForge());
        for (int round = 0; round < 3; ++round) {
            QList<Rule> rules = fixableRules();
            rules.removeIf(
                [&](Rule rule) { return std::ranges::count(skin.findings, rule, &Finding::rule) == 0; });
            if (rules.isEmpty()) {
                break;
            }
            const FixRequest request{.rules = {rules[random.bounded(rules.size())]}};
            const BakedProject after = applyFixes(skin, request).after;
            QCOMPARE(linesOf(addedErrors(skin.findings, after.findings)), QStringList());
            QVERIFY2(!changesAnything(after, applyFixes(after, request)),
                     qPrintable(idOf(request.rules.first())));
            skin = after;
        }
        const BakedProject mended = repairSkin(skin).after;
        QCOMPARE(linesOf(addedErrors(skin.findings, mended.findings)), QStringList());
        QVERIFY(!changesAnything(mended, repairSkin(mended)));
    }
};

SKINSMITH_TEST(WholeRepairTest)

} // namespace skinsmith::test

#include "whole_repair_test.moc"
