#include "core/image/defringe.h"
#include "core/image/pixels.h"
#include "core/review/spots.h"
#include "core/rules/named_rules.h"
#include "core/rules/validator.h"
#include "tests/support/doll.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRegularExpression>

namespace skinsmith::test {

class IdentityRulesTest : public QObject {
    Q_OBJECT

    Skin m_dolls;
    Skin m_sample;

    static QStringList found(const Skin& skin, const Contract& contract = smolForge()) {
        return linesOf(validate(skin, contract))
            .filter(QRegularExpression("detail|prop|hole|identity.facing"));
    }

    static Finding firstOf(const Skin& skin, Rule rule) {
        const Findings findings = validate(skin, smolForge());
        return findings.value(std::ranges::find(findings, rule, &Finding::rule) - findings.begin());
    }

    Skin withPicture(FrameRef frame, const QImage& picture) const {
        return withFrame(m_dolls, frame, [&](const QImage& /*pixels*/) { return picture; });
    }

    static QImage withBox(QImage picture, const QRect& box, const QColor& colour) {
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(box, colour);
        painter.end();
        return picture;
    }

private slots:
    void initTestCase() {
        m_sample = inspectPath(samplePath(), smolForge()).skin;
        m_dolls = m_sample;
        for (int clip = Idle; clip <= Review; ++clip) {
            m_dolls = withClip(m_dolls, clip, [=](int step, const QImage& /*pixels*/) {
                return Doll{.move = {step % 3, 0}, .degrees = 1.0 * (step % 4), .isMirrored = clip == RunLeft}
                    .drawn();
            });
        }
        QCOMPARE(found(m_dolls), QStringList());
        QCOMPARE(found(m_sample), QStringList());
    }

    void aGarmentKeepsItsColour() {
        const Skin red = withPicture({Waiting, 2}, Doll{.coat = qRgb(210, 30, 40)}.drawn());
        QCOMPARE(found(red), QStringList{"identity.detail warning waiting 2"});
        const Finding finding = firstOf(red, rule::identityDetail);
        QVERIFY(finding.pixels->marks[Doll::chest]);
        QCOMPARE(finding.counterpart->clip, int{Idle});
        QCOMPARE(found(withPicture({Waiting, 2}, Doll{.coat = qRgb(56, 106, 206)}.drawn())), QStringList());
    }

    void aHatThatTurnsRedInOneFrameIsFound() {
        const Skin skin = withFrame(m_sample, {Waving, 1}, [](const QImage& pixels) {
            const QRect body = Frame(pixels).metrics().solid.bounds;
            QImage result = pixels.copy();
            for (int y = body.top(); y < body.top() + (body.height() / 4); ++y) {
                for (QRgb& pixel : writableRowOf(result, y)) {
                    pixel = qAlpha(pixel) == 0
                                ? 0
                                : qRgba(qGray(pixel), qGray(pixel) / 8, qGray(pixel) / 8, qAlpha(pixel));
                }
            }
            return result;
        });
        QCOMPARE(found(skin), QStringList{"identity.detail warning waving 1"});
    }

    void aBadgeMayBeCoveredButMayNotVanish() {
        const Skin bare = withPicture({Review, 4}, Doll{.hasBadge = false}.drawn());
        QCOMPARE(found(bare), QStringList{"identity.detail warning review 4"});
        QVERIFY(firstOf(bare, rule::identityDetail).rect.contains(Doll::badge));
        QCOMPARE(found(withPicture({Review, 4}, Doll{.hand = Doll::badge}.drawn())), QStringList());
    }

    void aBadgeKeepsItsSide() {
        const auto withBadgeAt = [&](int x) {
            return withPicture({Waving, 3}, withBox(Doll{.hasBadge = false}.drawn(), {x - 5, 103, 10, 10},
                                                    QColor(250, 210, 30)));
        };
        QCOMPARE(found(withBadgeAt(76)), QStringList{"identity.detail warning waving 3"});
        VERIFY_CONTAINS(firstOf(withBadgeAt(76), rule::identityDetail).detail, "other side");
        QCOMPARE(found(withBadgeAt(106)), QStringList());
    }

    void anotherCreatureIsNotCalledTurned() {
        const Skin skin = withClip(m_dolls, Work, [](int step, const QImage& /*pixels*/) {
            return Doll{.move = {step, 0}, .isStranger = true}.drawn();
        });
        QCOMPARE(found(skin), QStringList{"identity.detail warning running"});
        QCOMPARE(linesOf(validate(skin, smolForge())).filter("wrong-facing"), QStringList());
    }

    void aBubbleThatTouchesTheBodyIsAPropUnlessIdleHasItToo() {
        QImage talking = withBox(Doll().drawn(), {124, 40, 40, 28}, Qt::white);
        const Skin skin = withPicture({Waiting, 1}, talking);
        QCOMPARE(found(skin), QStringList{"clean.prop warning waiting 1"});
        QCOMPARE(found(skin, codexPet()), QStringList{"clean.prop note waiting 1"});
        QCOMPARE(found(withClip(skin, Idle, [&](int /*step*/, const QImage& /*pixels*/) { return talking; })),
                 QStringList());
    }

    void aKeyedOutPatchIsAHoleButAnOutlinedGapIsNot() {
        const QRect muzzle(84, 112, 12, 9);
        const QImage holed = withBox(Doll().drawn(), muzzle, Qt::transparent);
        const Skin skin = withPicture({Waving, 0}, holed);
        QCOMPARE(found(skin), QStringList{"clean.hole warning waving 0"});
        QCOMPARE(firstOf(skin, rule::cleanHole).rect, muzzle);

        const QImage outlined = withBox(Doll().drawn(), muzzle.adjusted(-2, -2, 2, 2), QColor(20, 16, 16));
        QCOMPARE(found(withPicture({Waving, 0}, withBox(outlined, muzzle, Qt::transparent))), QStringList());
    }

    void cleaningAFringeDoesNotWidenAHole() {
        const QRect violet(76, 104, 28, 26);
        const QImage holed = withBox(withBox(Doll().drawn(), violet, QColor(170, 40, 230)),
                                     violet.adjusted(8, 8, -8, -8), Qt::transparent);
        QCOMPARE(withoutFringe(withFringe(holed, 0xffff00ff, 0), 0xffff00ff).copy(violet),
                 holed.copy(violet));
    }

    void aBodyMayNotFadeUnlessItIsAGhost() {
        QImage faded = mapPixels(Doll().drawn(),
                                 [](QRgb pixel) { return pixel == 0 ? 0 : (pixel & RGB_MASK) | 0xb0000000; });
        const Skin skin = withPicture({Failed, 5}, faded);
        QCOMPARE(found(skin), QStringList{"clean.hole warning failed 5"});
        QCOMPARE(found(withClip(skin, Idle, [&](int /*step*/, const QImage& /*pixels*/) { return faded; })),
                 QStringList());
    }

    void smolForgeWantsTheCharacterToFaceRight() {
        Skin skin = m_dolls;
        for (const int clip : {Idle, Waving, Jumping, Failed, Waiting, Work, Review}) {
            skin = withClip(skin, clip,
                            [](int /*step*/, const QImage& pixels) { return pixels.mirrored(true, false); });
        }
        QCOMPARE(found(skin), QStringList{"identity.facing warning idle"});
        QCOMPARE(found(skin, codexPet()), QStringList());
    }

    void aSpotIsShownFromEveryFrameWithTheOddOneFirst() {
        const Skin skin = withPicture({Review, 4}, Doll{.move = {6, -4}, .hasBadge = false}.drawn());
        const QList<SpotView> views = viewsOfSpot(skin, Doll::badge, 24);
        QCOMPARE(views.size(), 57);
        QCOMPARE(views[1].frame, (FrameRef{Review, 4}));
        QVERIFY(views[1].isOdd());
        for (const SpotView& view : views.mid(2)) {
            QVERIFY(!view.isOdd() && qBlue(view.picture.pixel(12, 12)) < 60);
        }
    }
};

SKINSMITH_TEST(IdentityRulesTest)

} // namespace skinsmith::test

#include "identity_rules_test.moc"
