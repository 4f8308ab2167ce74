#include "core/formats/avatar/avatar_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/image/pixels.h"
#include "core/packaging/conversion.h"
#include "core/packaging/install.h"
#include "core/playback/cue.h"
#include "core/playback/state_wheel.h"
#include "core/render/half_blocks.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class AvatarTest : public QObject {
    Q_OBJECT

    /// Each frame is a 16×16 block with one pixel, in the mouth's place, of its own colour.
    static QImage sheetOf(int columns, int rows = 1) {
        QImage sheet(24 * columns, 24 * rows, QImage::Format_ARGB32);
        sheet.fill(0);
        QImage block(16, 16, QImage::Format_ARGB32);
        block.fill(0xff808080);
        for (int index = 0; index < columns * rows; ++index) {
            block.setPixel(8, 10, qRgb(index % 256, 0, 0));
            copyPixels(sheet, {(24 * (index % columns)) + 4, (24 * (index / columns)) + 4}, block);
        }
        return sheet;
    }

    static QByteArray gridOf(int columns, int rows = 1, int side = 24) {
        return QString("'frame': {'width': %3, 'height': %3, 'columns': %1, 'rows': %2}")
            .arg(columns)
            .arg(rows)
            .arg(side)
            .toUtf8();
    }

    QString writeAvatar(const QByteArray& keys, const QImage& sheet = sheetOf(9)) {
        m_scratch.write("ember/sheet.png", sheet);
        m_scratch.write("ember/avatar.json",
                        json("{'renderMode': 'ansi-half-block', 'spritesheetPath': 'sheet.png'" +
                             (keys.isEmpty() ? keys : ", " + keys) + '}'));
        return m_scratch.path("ember");
    }

    Inspection animated(const QByteArray& animations, const QImage& sheet = sheetOf(9)) {
        return inspectPath(writeAvatar(gridOf(9) + ", 'animations': {" + animations + '}', sheet));
    }

    static QStringList problemsOf(const Inspection& inspection) {
        QStringList lines = linesOf(inspection);
        lines.removeAll("avatar.coverage note");
        return lines;
    }

    static QString notesOf(const Inspection& inspection) {
        QStringList notes;
        std::ranges::transform(inspection.findings, std::back_inserter(notes), &Finding::detail);
        return notes.join('\n');
    }

    Scratch m_scratch;

private slots:
    void theGridIsJudgedAsTheRuntimeDoes_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QImage>("sheet");
        QTest::addColumn<QString>("finding");
        QTest::newRow("one frame needs no block") << QByteArray() << sheetOf(1) << "";
        QTest::newRow("a strip does") << QByteArray() << sheetOf(2) << "avatar.grid error";
        QTest::newRow("covers") << gridOf(9) << sheetOf(9) << "";
        QTest::newRow("a column short") << gridOf(8) << sheetOf(9) << "avatar.grid error";
        QTest::newRow("not 24 px") << gridOf(4, 2, 12) << sheetOf(2) << "avatar.grid error";
        QTest::newRow("256 frames") << gridOf(256) << sheetOf(256) << "";
        QTest::newRow("257 frames") << gridOf(257) << sheetOf(257) << "avatar.grid error";
        QTest::newRow("two rows load") << gridOf(2, 2) << sheetOf(2, 2) << "avatar.single-row warning";
        QTest::newRow("last index") << gridOf(2) + ", 'animations': {'idle': {'frames': [1]}}" << sheetOf(2)
                                    << "";
        QTest::newRow("past the grid") << gridOf(2) + ", 'animations': {'idle': {'frames': [2]}}"
                                       << sheetOf(2) << "avatar.animation error";
        QTest::newRow("idle always exists")
            << gridOf(2) + ", 'animations': {'failed': {'frames': [1], 'loop': false}}" << sheetOf(2) << "";
        QTest::newRow("an atlas's rows do not")
            << gridOf(2) + ", 'animations': {'idle': {'frames': [1], 'fallback': 'waving'}}" << sheetOf(2)
            << "avatar.fallback error";
        QTest::newRow("fallback cycle") << gridOf(2) + ", 'animations': {'a': {'frames': [0], 'fallback': "
                                                       "'b'}, 'b': {'frames': [1], 'fallback': 'a'}}"
                                        << sheetOf(2) << "";
    }
    void theGridIsJudgedAsTheRuntimeDoes() {
        QFETCH(QByteArray, keys);
        QFETCH(QImage, sheet);
        QFETCH(QString, finding);
        const Inspection avatar = inspectPath(writeAvatar(keys, sheet));
        QCOMPARE(avatar.contract.id, "clanker");
        QCOMPARE(problemsOf(avatar).value(0), finding);
    }

    void imageModeNeedsAVersion1Atlas() {
        const auto judged = [this](const QImage& sheet) {
            m_scratch.write("image/spritesheet.webp", sheet);
            return inspectPath(m_scratch.write("image/avatar.json", QByteArray("{}")));
        };
        QCOMPARE(problemsOf(judged(TestAtlas().dot(Idle, 7, {0, 0}, 0x80000001).image())), QStringList());
        QCOMPARE(problemsOf(judged(TestAtlas(2).image())), {"atlas.size error"});
        VERIFY_CONTAINS(notesOf(judged(sheetOf(9))), json("'renderMode': 'ansi-half-block'"));
    }

    void aRefusedGridStillOpensWhenItsCellsAreClear() {
        const Inspection avatar = inspectPath(writeAvatar("'animations': {'idle': {'frames': [7, 8]}}"));
        QCOMPARE(problemsOf(avatar), {"avatar.grid error"});
        QCOMPARE(avatar.skin.clips[0].stepCount(), 2);
    }

    void aPalettePngLoadsUnderItsOwnExtensionOnly() {
        const QString folder = writeAvatar(gridOf(9) + ", 'spriteVersionNumber': 'unknown here'",
                                           sheetOf(9).convertToFormat(QImage::Format_Indexed8));
        QCOMPARE(problemsOf(inspectPath(folder)), QStringList());
        m_scratch.write("ember/sheet.png", bytesOf(samplePath() + "/spritesheet.webp"));
        QCOMPARE(problemsOf(inspectPath(folder)).value(0), "file.format error");
    }

    void unplayedFramesStayReachable() {
        const Skin skin = animated("'idle': {'frames': [0, 0, 1]}").skin;
        QCOMPARE(skin.clips[0].steps[0].frame, skin.clips[0].steps[1].frame);
        QCOMPARE(skin.clips.last().stepCount(), 7);
    }

    void softAlphaIsAWarning() {
        QImage sheet = sheetOf(9);
        sheet.setPixel(30, 6, 0xfe808080);
        const Inspection avatar = animated("'idle': {'frames': [0, 1, 1]}", sheet);
        QCOMPARE(problemsOf(avatar), {"avatar.soft-alpha warning idle 1"});
        QCOMPARE(avatar.findings[0].rect, QRect(6, 6, 1, 1));
    }

    void talkingMayChangeOnlyAMouth() {
        const auto changing = [this](const QRect& area) {
            QImage sheet = sheetOf(9);
            copyPixels(sheet, area.topLeft() + QPoint(48, 0),
                       mapPixels(sheet.copy(area), [](QRgb) { return 0xffffffff; }));
            return problemsOf(animated("'talking': {'frames': [0, 1, 2, 1]}", sheet));
        };
        const QStringList warned{"avatar.mouth warning talking 2"};
        QCOMPARE(changing({8, 13, 10, 3}), QStringList());
        QCOMPARE(changing({8, 13, 8, 4}), warned);
        QCOMPARE(changing({8, 14, 11, 1}), warned);

        const QString sidecar =
            m_scratch.write("ember/avatar.skinsmith.json", json("{'version': 1, 'mouth': [8, 13, 8, 4]}"));
        QCOMPARE(changing({8, 13, 8, 4}), QStringList());
        QCOMPARE(changing({7, 14, 1, 1}), warned);
        QVERIFY(QFile::remove(sidecar));
    }

    void gapsInCoverageAreNoted() {
        const QString notes = notesOf(animated(
            "'tired-idle': {'frames': [1]}, 'fresh-running': {'frames': [1]}, 'dance': {'frames': [2]},"
            "'failed': {'frames': [3], 'loop': false, 'fallback': 'sulk'}, 'sulk': {'frames': [4]},"
            "'talking': {'frames': [0, 1]}"));
        for (const char* expected :
             {"no “planning”, so “idle” plays", "no “exhausted-idle”, so it looks rested again from 75%",
              "“dance” never plays", "“talking” is usually"}) {
            VERIFY_CONTAINS(notes, expected);
        }
        QVERIFY2(!notes.contains("sulk") && !notes.contains("focused"), qPrintable(notes));
    }

    void eachStateTakesTheFirstAnimationThatExists() {
        const Skin skin =
            animated(
                "'running': {'frames': [1]}, 'tired-idle': {'frames': [2]}, 'tired-running': {'frames': [3]}")
                .skin;
        const auto reason = [&](AgentState state, int percent) {
            return resolveState(skin, state, tierAt(percent)).reason;
        };
        QCOMPARE(reason(AgentState::Idle, 49), "focused-idle is missing, so idle plays.");
        QCOMPARE(reason(AgentState::Idle, 50), "tired-idle plays.");
        QCOMPARE(reason(AgentState::Running, 74), "tired-running plays.");
        QCOMPARE(reason(AgentState::Running, 100), "exhausted-running is missing, so running plays.");
        QCOMPARE(reason(AgentState::Talking, 60), "talking is missing, so running plays.");
        QCOMPARE(reason(AgentState::Waiting, 60), "waiting is missing, so idle plays.");
    }

    void aFinishedOneShotShowsItsFallbackAtTheSameClockTime() {
        const Skin skin =
            animated("'idle': {'frames': [0, 1, 2]}, 'review': {'frames': [7, 8], 'fps': 4, 'loop': false},"
                     "'failed': {'frames': [3], 'loop': false, 'fallback': 'review'}")
                .skin;
        const auto shown = [&](const QString& name, double ms) {
            const FrameRef frame = cueAt(skin, runtimeClip(skin, name).value(), {}, ms).frame;
            return skin.clips[frame.clip].steps[frame.index].frame;
        };
        QCOMPARE(QList<int>({shown("review", 499), shown("review", 500)}), QList<int>({8, 1}));
        QCOMPARE(QList<int>({shown("failed", 124), shown("failed", 125), shown("failed", 9000)}),
                 QList<int>({3, 7, 8}));
    }

    void halfBlocksFollowTheRuntimesTable() {
        QImage pixels = sheetOf(1);
        pixels.fill(0);
        pixels.setPixel(0, 0, 0xff010203);
        pixels.setPixel(0, 1, 0x80040506);
        pixels.setPixel(1, 0, 0xff070809);
        pixels.setPixel(1, 1, 0x7fffffff);
        pixels.setPixel(2, 1, 0xff000000);
        const QStringList lines = halfBlockLines(Frame(pixels));
        QCOMPARE(lines.size(), 12);
        QCOMPARE(lines[0],
                 "\x1b[38;2;1;2;3m\x1b[48;2;4;5;6m▀\x1b[0m\x1b[38;2;7;8;9m▀\x1b[0m\x1b[38;2;0;0;0m▄\x1b[0m" +
                     QString(21, ' '));
    }

    void aPetIsSqueezedByNearestNeighbour() {
        // Cell (3, 2) samples x = floor(3.5 × 8) and y = floor(2.5 × 208 / 24).
        const Skin skin = TestAtlas().dot(Idle, 0, {28, 21}, 0xffff0000).inspected().skin;
        QCOMPARE(terminalPixelsOf(skin.frames[0]).pixel(3, 2), 0xffff0000);
    }

    void itInstallsUnlessRefusedAndWarnsOfAShadow() {
        const QString home = m_scratch.path("home");
        QCOMPARE(installPet(inspectPath(writeAvatar(gridOf(8))).skin, home).kind, Outcome::Kind::Refused);
        m_scratch.writePet("home/pets/ember");
        const QString folder = writeAvatar(gridOf(9));
        const Outcome outcome = installPet(inspectPath(folder).skin, home);
        QCOMPARE(treeOf(home + "/avatars/ember"), treeOf(folder));
        VERIFY_CONTAINS(outcome.details.value(0), "will be shown instead");
    }

    void convertingMendsWhatIsClearAndReportsTheRest() {
        m_scratch.write("plain/sheet.png", sheetOf(9));
        const auto converted = [this](const QByteArray& keys) {
            const QString manifest = m_scratch.write(
                "plain/avatar.json", "\xef\xbb\xbf" + json("{'spritesheetPath': 'sheet.png', " + keys + '}'));
            return convertSkin(
                inspectPath(manifest),
                {.target = &avatarFormat(), .output = m_scratch.path("mended"), .force = true});
        };
        QCOMPARE(converted("").kind, Outcome::Kind::Done);
        QCOMPARE(problemsOf(inspectPath(m_scratch.path("mended"))), QStringList());
        QCOMPARE(linesOf(converted("'animations': {'waiting': {'frames': [9]}}").findings),
                 {"avatar.animation error"});
        QVERIFY(!notesOf(inspectPath(m_scratch.path("mended"))).contains("no “waiting”"));
    }

    void aBrokenManifestIsNotBlamedOnItsStrip() {
        const QString folder = writeAvatar({});
        m_scratch.write("ember/avatar.json", QByteArray("```json"));
        QCOMPARE(problemsOf(inspectPath(folder)), {"manifest.syntax error"});
    }

    void eitherManifestCanBeWrittenFromTheOther() {
        const Inspection avatar = inspectPath(writeAvatar(gridOf(9) + ", 'mine': 8.0"));
        QVERIFY(convertSkin(avatar, {.target = &petFormat(), .output = m_scratch.path("as-pet")}).didWork());
        const Inspection pet = inspectPath(m_scratch.path("as-pet/pet.json"));
        QCOMPARE(linesOf(pet), linesOf(avatar));
        QVERIFY(convertSkin(pet, {.target = &avatarFormat(), .output = m_scratch.path("back")}).didWork());
        VERIFY_CONTAINS(bytesOf(m_scratch.path("back/avatar.json")), "\"mine\": 8.0");
        QCOMPARE(pixelsOf(m_scratch.path("back/sheet.png")), sheetOf(9));
    }
};

SKINSMITH_TEST(AvatarTest)

} // namespace skinsmith::test

#include "avatar_test.moc"
