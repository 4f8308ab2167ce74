#include "core/stage/compositor.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class StageTest : public QObject {
    Q_OBJECT

    static QByteArray block(const char* colour, int width, int height) {
        return QString("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\"><rect "
                       "width=\"%1\" height=\"%2\" fill=\"%3\"/></svg>")
            .arg(width)
            .arg(height)
            .arg(colour)
            .toUtf8();
    }

    /// A grey room with a blue wall behind the character's middle and a green rail across its feet.
    Result<StagePack> ownPack(const QByteArray& from = {}, const QByteArray& to = {}) {
        QImage wall(300, 300, QImage::Format_ARGB32);
        wall.fill(0xff0000ff);
        m_scratch.write("pack/room.svg", block("#808080", 96, 60));
        m_scratch.write("pack/wall.webp", wall);
        m_scratch.write("pack/rail.svg", block("#00ff00", 300, 100));
        QByteArray yaml =
            "version: 1\nscenes:\n  - { id: room, backdrop: room.svg, ground: [400, 500], scale: 2 }\n"
            "props:\n  - { id: pen, back: wall.webp, front: rail.svg, position: [-150, -300] }\npairings: { "
            "work: pen }\n";
        m_scratch.write("pack/stage.yaml", from.isEmpty() ? yaml : yaml.replace(from, to));
        return loadStagePack(m_scratch.path("pack"));
    }

    QRect characterBounds(const Inspection& inspection) {
        return Frame(straight(composeStage(*ownPack(), {.layers = StageLayer::Character}, inspection, {})))
            .metrics()
            .solid.bounds;
    }

    Scratch m_scratch;
    StagePack m_builtIn;
    Inspection m_blocks;

private slots:
    void initTestCase() {
        const Result<StagePack> pack = loadStagePack();
        QVERIFY(pack);
        m_builtIn = *pack;
        m_blocks = TestAtlas().inspected();
    }

    void propsArePairedWithClips() {
        const auto pairedIn = [this](const QString& scene) {
            QStringList ids;
            for (int clip = Idle; clip <= Review; ++clip) {
                ids.append(propOf(m_builtIn, {.scene = scene}, m_blocks.skin, clip)->id);
            }
            return ids;
        };
        QStringList usual{"code-anvil",    "branch-signpost", "branch-signpost",
                          "forge-lantern", "site-beacon",     "issue-stone",
                          "approval-bell", "code-anvil",      "transcript-scroll"};
        for (const char* scene : {"code", "sites", "transcripts"}) {
            QVERIFY(checkSetup(m_builtIn, {.scene = scene}));
            QCOMPARE(pairedIn(scene), usual);
        }
        usual[Failed] = usual[Work] = "thunder-drum";
        QCOMPARE(pairedIn("actions"), usual);
        QCOMPARE(m_builtIn.props.size(), 8);
        QCOMPARE(propOf(m_builtIn, {.prop = PropChoice::fromText("site-beacon")}, m_blocks.skin, Idle)->id,
                 "site-beacon");
        QCOMPARE(propOf(m_builtIn, {.prop = PropChoice::fromText("none")}, m_blocks.skin, Idle), nullptr);
    }

    void everySceneFillsThePicture() {
        for (const Scene& scene : std::as_const(m_builtIn.scenes)) {
            const Frame picture(straight(composeStage(m_builtIn, {.scene = scene.id}, m_blocks, {})));
            QCOMPARE(picture.size(), QSize(960, 600));
            QCOMPARE(picture.metrics().solid.count, 960 * 600);
        }
    }

    void theCharacterStandsBetweenThePlanes() {
        const QImage picture = composeStage(*ownPack(), {}, m_blocks, {Work, 0});
        QCOMPARE(picture.pixel(100, 300), 0xff808080);
        QCOMPARE(picture.pixel(300, 400), 0xff0000ff);
        QCOMPARE(picture.pixel(400, 440), m_blocks.skin.frameAt({Work, 0}).pixels().pixel(96, 96));
        QCOMPARE(picture.pixel(400, 250), 0xff00ff00);
    }

    void theAnchorLandsOnTheGroundPoint() {
        QCOMPARE(characterBounds(m_blocks), QRect(340, 180, 120, 320));
        QCOMPARE(characterBounds(TestAtlas().poseRow(Idle, {76, 22, 60, 160}).inspected()),
                 QRect(360, 160, 120, 320));
    }

    void aStandaloneImageStandsOnItsLowestSolidPixels() {
        QCOMPARE(characterBounds(inspectImage(TestAtlas().image().copy(40, 0, 100, 230))),
                 QRect(340, 180, 120, 320));
        const QRect poster =
            characterBounds(inspectImage(TestAtlas().image().copy(0, 0, 192, 208).scaled(960, 1040)));
        QCOMPARE(poster.height(), 2 * 168);
        QCOMPARE(poster.bottom(), 499);
    }

    void eachLayerCanBeHidden() {
        const QImage whole = composeStage(m_builtIn, {}, m_blocks, {});
        for (const auto& [layer, name] : stageLayerNames) {
            StageSetup setup;
            setup.layers.setFlag(layer, false);
            QVERIFY2(composeStage(m_builtIn, setup, m_blocks, {}) != whole, name);
        }
        QCOMPARE(
            Frame(straight(composeStage(m_builtIn, {.layers = {}}, m_blocks, {}))).metrics().visible.count,
            0);
    }

    void wordsCanBeChangedOrLeftOut() {
        const auto ui = [this](const StageTexts& texts) {
            return straight(
                composeStage(m_builtIn, {.layers = StageLayer::Ui, .texts = texts}, m_blocks, {}));
        };
        QVERIFY(ui({.status = "<b>mine</b>"}) != ui({.status = "mine"}));
        QCOMPARE(Frame(ui({"", "", "", ""})).metrics().visible.count, 0);
        const QString endless(5000, 'W');
        QVERIFY(QRect(20, 20, 920, 564)
                    .contains(Frame(ui({endless, endless, endless, endless})).metrics().visible.bounds));
    }

    void aBadPackNamesTheCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << message;
        };
        row("room.svg", "gone.svg", "stage.yaml:3: gone.svg: The file is missing.");
        row("room.svg", "../pack/room.svg", "has a “..” part");
        row("room.svg", "stage.yaml", "not an image");
        row("room.svg", "linked.svg", "links to the picture");
        row("rail.svg", "vast.svg", "at most 1920×1200");
        row("work: pen", "work: pan", "“pan”, which the pack does not have");
        row("[400, 500]", "[400, 601]", "must lie on the stage");
        row("scale: 2", "scale: 0", "from 0.1 to 8");
        row("version: 1", "version: 3", "newer");
    }
    void aBadPackNamesTheCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        m_scratch.write("pack/vast.svg", block("red", 90'000, 90'000));
        m_scratch.write("pack/linked.svg", block("red", 9, 9).replace("<rect", "<image href=\"wall.png\""));
        const Result<StagePack> pack = ownPack(from, to);
        QVERIFY(!pack);
        VERIFY_CONTAINS(pack.error().message, message);
    }

    void aPresetComesBackAsItWasSaved() {
        const StagePreset preset{.setup = {.packPath = m_scratch.path("pack"),
                                           .scene = "room",
                                           .prop = PropChoice::fromText("pen"),
                                           .layers = {StageLayer::Stage, StageLayer::Ui},
                                           .texts = {.title = "", .status = "\"米\"\n\\ %1"}},
                                 .clip = "wave",
                                 .frame = 2};
        const QString path = m_scratch.path("presets/mine.json");
        QVERIFY(writeStagePreset(path, preset));
        VERIFY_CONTAINS(bytesOf(path), "\"../pack\"");
        QVERIFY(*readStagePreset(path) == preset);
        QCOMPARE(*poseFor(m_blocks.skin, preset), FrameRef({Waving, 2}));
        VERIFY_CONTAINS(poseFor(m_blocks.skin, {.clip = "wave", .frame = 4}).error().message, "0 to 3");
    }

    void aStillWithNoPosterShowsTheMostTellingFrame() {
        const QRect standing(66, 80, 60, 100);
        Skin skin = TestAtlas()
                        .poseRow(Idle, standing)
                        .pose(Idle, 3, standing.translated(0, -9))
                        .poseRow(Jumping, standing.translated(0, -10))
                        .pose(Jumping, 2, standing.translated(0, -60))
                        .pose(Jumping, 1, {20, 150, 150, 30})
                        .poseRow(Waving, standing)
                        .pose(Waving, 2, standing.adjusted(-50, -50, 50, 0))
                        .inspected()
                        .skin;
        QCOMPARE(*poseFor(skin, {.clip = "waving"}), FrameRef({Waving, 2}));
        QCOMPARE(*poseFor(skin, {.clip = "jumping"}), FrameRef({Jumping, 2}));
        QCOMPARE(*poseFor(skin, {.clip = "jumping", .frame = 0}), FrameRef({Jumping, 0}));
        QCOMPARE(*poseFor(skin, {}), FrameRef({Idle, 0}));
        skin.clips[Jumping].poster = 4;
        QCOMPARE(*poseFor(skin, {.clip = "jumping"}), FrameRef({Jumping, 4}));
    }
};

SKINSMITH_TEST(StageTest)

} // namespace skinsmith::test

#include "stage_test.moc"
