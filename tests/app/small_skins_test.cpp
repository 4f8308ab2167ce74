#include "core/image/mask.h"
#include "core/image/pixel_grid.h"
#include "core/image/pixels.h"
#include "tests/app/studio_driver.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/packaging/small_skin_dialog.h"

#include <QComboBox>
#include <QRandomGenerator>

namespace skinsmith::test {

class SmallSkinsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QSet<QRgb> coloursIn(const Skin& skin) {
        QSet<QRgb> colours;
        for (const Frame& frame : skin.frames) {
            for (int y = 0; y < frame.size().height(); ++y) {
                const std::span<const QRgb> row = rowOf(frame.pixels(), y);
                colours += QSet<QRgb>(row.begin(), row.end());
            }
        }
        colours.remove(0);
        return colours;
    }

    static bool hasHardAlphaAndFewColours(const Skin& skin, int most) {
        const QSet<QRgb> colours = coloursIn(skin);
        return colours.size() <= most &&
               std::ranges::all_of(colours, [](QRgb colour) { return qAlpha(colour) == 255; });
    }

    static QStringList clipsIn(const Skin& skin) {
        QStringList names;
        std::ranges::transform(skin.clips, std::back_inserter(names), &Clip::id);
        names.sort();
        return names;
    }

    /// A disc of 30×30 pixels in five colours.
    static QImage speckledDisc() {
        const QList<QRgb> colours{0xff202040, 0xffd04030, 0xff40a050, 0xfff0e0a0, 0xff4070e0};
        QRandomGenerator random(7);
        QImage art = blankImage({36, 36});
        for (int y = 0; y < art.height(); ++y) {
            for (int x = 0; x < art.width(); ++x) {
                art.setPixel(x, y, std::hypot(x - 17.5, y - 17.5) < 15 ? colours[random.bounded(5)] : 0);
            }
        }
        return art;
    }

    /// By a factor that need not be whole, with blurred edges.
    static QImage enlarged(const QImage& art, double factor) {
        return straight(art.scaled(art.size() * 16)
                            .scaled(art.size() * factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    static QImage trimmed(const QImage& picture) {
        return picture.copy(Frame(picture).metrics().solid.bounds);
    }

private slots:
    void init() { QSettings().clear(); }

    void aSkinBecomesAnAvatarThatTheRuntimeTakes() {
        const QString output = m_scratch.path("smith");
        const ProgramRun run =
            runCli({"convert", samplePath(), "--to", "avatar", "--half-block", "-o", output});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "running-right, running-left, waving, jumping");
        const Inspection avatar = inspectPath(output);
        QVERIFY(avatar.skin.isHalfBlock() && passes(avatar.findings));
        QCOMPARE(clipsIn(avatar.skin), QStringList({"failed", "idle", "review", "running", "waiting"}));
        QVERIFY(hasHardAlphaAndFewColours(avatar.skin, 16));
        QCOMPARE(avatar.skin.identity.licence, inspectPath(samplePath()).skin.identity.licence);

        const FileSet before = treeOf(output);
        QCOMPARE(runCli({"convert", samplePath(), "--to", "avatar", "--half-block", "--crop", "body", "-o",
                         output})
                     .status,
                 2);
        QVERIFY(treeOf(output) == before);
        QCOMPARE(runCli({"convert", samplePath(), "--to", "avatar", "-o", m_scratch.path("whole")}).status,
                 0);
        QCOMPARE(inspectPath(m_scratch.path("whole")).skin.frameSize, QSize(192, 208));
    }

    void bothEyesStayAndAreAlike_data() {
        QTest::addColumn<QString>("crop");
        QTest::newRow("head") << "head";
        QTest::newRow("body") << "body";
    }

    void bothEyesStayAndAreAlike() {
        QFETCH(QString, crop);
        QCOMPARE(runCli({"convert", m_scratch.write("imp.png", drawnBiped()), "--to", "avatar",
                         "--half-block", "--crop", crop, "-o", m_scratch.path(crop)})
                     .status,
                 0);
        const QImage face = inspectPath(m_scratch.path(crop)).skin.frames.first().pixels();
        const auto isSkin = [&](QPoint point) {
            return colourGap(face.pixel(point), qRgb(245, 200, 160)) < 30;
        };
        const QRect head = boundsOf(PixelMask(face.size(), isSkin));
        QVERIFY(crop == "head" ? head.width() >= 16 : head.width() <= 10);
        const auto eyeIn = [&](const QRect& half) {
            return boundsOf(PixelMask(face.size(), [&](QPoint point) {
                return half.contains(point) && qAlpha(face.pixel(point)) > 0 &&
                       colourGap(face.pixel(point), qRgb(30, 20, 30)) < 20;
            }));
        };
        const QSize half(head.width() / 2, head.height() * 5 / 8);
        const QRect left = eyeIn({head.topLeft(), half});
        const QRect right = eyeIn({head.topRight() - QPoint(half.width() - 1, 0), half});
        QVERIFY(left.height() >= 2 && left.right() + 1 < right.left());
        QCOMPARE(right.size(), left.size());
        QCOMPARE(right.top(), left.top());
    }

    void aSkinBecomesAnNpc() {
        const QString output = m_scratch.path("sprites");
        const ProgramRun run = runCli({"convert", samplePath(), "--to", "flatland", "--id", "npc.smith",
                                       "--cell-size", "32", "-o", output});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "combat, telegraph");
        const Inspection npc = inspectPath(output + "/npc.smith.yaml");
        QVERIFY(passes(npc.findings));
        QCOMPARE(npc.skin.frameSize, QSize(32, 32));
        QCOMPARE(clipsIn(npc.skin), QStringList({"alert", "chase", "idle", "talking", "walking", "work"}));
        QVERIFY(hasHardAlphaAndFewColours(npc.skin, 32));
    }

    void anAnimatedDrawingIsReducedTheSameWay() {
        QCOMPARE(runCli({"animate", m_scratch.write("imp.png", drawnBiped()), "--contract", "clanker", "-o",
                         m_scratch.path("acted")})
                     .status,
                 0);
        const Inspection avatar = inspectPath(m_scratch.path("acted"));
        QVERIFY(hasHardAlphaAndFewColours(avatar.skin, 16));
        QCOMPARE(linesOf(avatar).filter("avatar.mouth"), QStringList());
        const int talking = *avatar.skin.findClip("talking");
        QVERIFY(avatar.skin.frameAt({talking, 0}).pixels() != avatar.skin.frameAt({talking, 2}).pixels());
    }

    void optionsThatWouldDoNothingAreRefused() {
        for (const QStringList& options : {QStringList{"--to", "pet", "--half-block"},
                                           {"--to", "avatar", "--crop", "head"},
                                           {"--to", "avatar", "--half-block", "--crop", "feet"},
                                           {"--to", "avatar", "--half-block", "--cell-size", "32"},
                                           {"--to", "flatland", "--cell-size", "50"},
                                           {"--to", "pet", "--snap-pixels"}}) {
            QCOMPARE(
                runCli(QStringList{"convert", samplePath(), "-o", m_scratch.path("none")} + options).status,
                2);
        }
        QCOMPARE(runCli({"convert", m_scratch.write("blank.png", blankImage({90, 90})), "--to", "flatland",
                         "-o", m_scratch.path("none")})
                     .status,
                 1);
        QVERIFY(!QFile::exists(m_scratch.path("none")));
    }

    void enlargedPixelArtComesBackExactly() {
        for (const double factor : {4.0, 5.4, 9.5, 13.7}) {
            const QImage large = enlarged(speckledDisc(), factor);
            const std::optional<double> pitch = pixelPitchOf(large);
            QVERIFY2(pitch && std::abs((*pitch / factor) - 1) < 0.03, qPrintable(QString::number(factor)));
            QCOMPARE(trimmed(snappedToGrid(large, *pitch)), trimmed(speckledDisc()));
        }
        QVERIFY(!pixelPitchOf(drawnBiped()));
        QVERIFY(!pixelPitchOf(blankImage({1, 1})));
    }

    void snappedArtKeepsItsOwnPixels() {
        const QString large = m_scratch.write("disc.png", enlarged(speckledDisc(), 9.5));
        QCOMPARE(runCli({"convert", large, "--snap-pixels", "-o", m_scratch.path("true.png")}).status, 0);
        QCOMPARE(trimmed(pixelsOf(m_scratch.path("true.png"))), trimmed(speckledDisc()));
        QCOMPARE(runCli({"convert", large, "--snap-pixels", "-o", large}).status, 2);
        QCOMPARE(runCli({"convert", large, "--snap-pixels", "--to", "flatland", "-o", m_scratch.path("map")})
                     .status,
                 0);
        QCOMPARE(trimmed(pixelsOf(m_scratch.path("map/cells/npc/disc_idle_0.png"))),
                 trimmed(speckledDisc()).scaled(60, 60));
        QCOMPARE(runCli({"animate", large, "--snap-pixels", "-o", m_scratch.path("disc.skinsmith")}).status,
                 0);
        QCOMPARE(coloursIn(inspectPath(m_scratch.path("disc.skinsmith")).skin).size(), 5);

        StudioDriver studio;
        studio.open(large);
        studio.choose("Export Pixel Art at Its True Size…", {m_scratch.path("studio.png")});
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        QCOMPARE(bytesOf(m_scratch.path("studio.png")), bytesOf(m_scratch.path("true.png")));
    }

    void thePreviewFollowsTheChoiceAndIsWhatIsWritten() {
        SmallSkinDialog dialog("Avatar", inspectPath(samplePath()), SmallTarget::Avatar, m_scratch.path(),
                               true);
        showAt(dialog, {800, 600});
        QTRY_VERIFY_WITH_TIMEOUT(dialog.shown().hasFrames(), StudioDriver::patienceMs);
        const QImage head = dialog.shown().frames.first().pixels();
        QTest::keyClick(childNamed<QComboBox>(dialog, "Show"), Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.shown().frames.first().pixels() != head, StudioDriver::patienceMs);
        dialog.close();

        StudioDriver studio;
        studio.open(samplePath());
        studio.choose("Export as an Avatar…", {m_scratch.path("from-studio")});
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        QCOMPARE(inspectPath(m_scratch.path("from-studio")).skin.frameAt({}).pixels(), head);
        studio.choose("Export as a Flatland3 NPC…", {m_scratch.path("studio-sprites")});
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        QCOMPARE(runCli({"validate", m_scratch.path("studio-sprites")}).status, 0);
    }

    void realPetsBecomeSoundAvatars() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set.");
        }
        for (const QString pet : {"frankie", "sapling", "yuzubou"}) {
            const ProgramRun run =
                runCli({"convert", qEnvironmentVariable("SKINSMITH_CORPUS") + "/pets/" + pet, "--to",
                        "avatar", "--half-block", "-o", m_scratch.path(pet)});
            QVERIFY2(run.status == 0 && !run.out.contains("No eyes"), qPrintable(run.out));
            QVERIFY(passes(inspectPath(m_scratch.path(pet)).findings));
        }
    }
};

SKINSMITH_TEST(SmallSkinsTest)

} // namespace skinsmith::test

#include "small_skins_test.moc"
