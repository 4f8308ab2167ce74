#include "core/animation/animation_reader.h"
#include "core/data/json_writer.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/stage/compositor.h"
#include "core/stage/pack_editing.h"
#include "core/stage/stage_batch.h"
#include "core/stage/story.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace skinsmith::test {

class StageDirectionTest : public QObject {
    Q_OBJECT

    StagePack m_pack;
    Inspection m_sample;

    static Frame layerOf(const StagePack& pack, StageSetup setup, const Inspection& skin, StageLayer layer,
                         FrameRef frame = {}) {
        setup.layers = layer;
        return Frame(straight(composeStage(pack, setup, skin, frame)));
    }

    static Inspection blockPet(const QRect& block) {
        TestAtlas atlas;
        for (int row = Idle; row <= Review; ++row) {
            atlas.poseRow(row, block);
        }
        return atlas.inspected(codexPet());
    }

    StageOutcome written(const QString& path, StageFormat format, const Story& story,
                         const FilmProgress& progress = {}) const {
        return writeStages(
                   {.pack = m_pack, .preset = {{.story = story}}, .format = format, .progress = progress},
                   m_sample, {{}, path, true})
            .constFirst();
    }

private slots:
    void initTestCase() {
        m_pack = *loadStagePack();
        m_sample = inspectPath(samplePath(), smolForge());
    }

    void aPetStandsOnItsOwnFeetUnlessTheContractHasAnAnchor() {
        Inspection low = blockPet({60, 60, 60, 143});
        const int ground = m_pack.scenes.first().ground.y();
        QCOMPARE(layerOf(m_pack, {}, low, StageLayer::Character).metrics().solid.bounds.bottom() + 1, ground);
        low.contract = smolForge();
        QCOMPARE(layerOf(m_pack, {}, low, StageLayer::Character).metrics().solid.bounds.bottom() + 1,
                 ground + 22);
    }

    void everyPropClearsAWideBodyAndTheStatusBar() {
        const Inspection wide = blockPet({2, 20, 188, 180});
        const QImage body = layerOf(m_pack, {}, wide, StageLayer::Character).pixels();
        for (const Prop& prop : std::as_const(m_pack.props)) {
            const Frame art =
                layerOf(m_pack, {.prop = {PropChoice::Kind::Chosen, prop.id}}, wide, StageLayer::Props);
            int covered = 0;
            for (int y = 0; y < body.height(); ++y) {
                for (int x = 0; x < body.width(); ++x) {
                    covered += qAlpha(body.pixel(x, y) & art.pixels().pixel(x, y)) >= 128 ? 1 : 0;
                }
            }
            QVERIFY2(100 * covered <= Frame(body).metrics().solid.count, qPrintable(prop.id));
            QVERIFY2(art.metrics().solid.bounds.bottom() < 522 && art.metrics().solid.bounds.right() < 959,
                     qPrintable(prop.id));
        }
        QCOMPARE(wordsOf(m_pack, {}, m_sample.skin, Work).state, "work");
    }

    void aDirectedSetUpSurvivesAPresetAndAPlainOneStaysVersion1() {
        const StagePreset preset{{.character = {{-80, 4}, 0.75, true},
                                  .addedProps = {{"code-anvil", {{-500, 0}, 0.5, false, Plane::Front}}},
                                  .story = {{"wave", 1.5, {PropChoice::Kind::None}, "Hi"}, {"idle"}}}};
        QVERIFY(*presetFromData(presetToData(preset, "a.json"), "a.json") == preset);
        VERIFY_CONTAINS(toJson(presetToData({}, "a.json")), "\"version\": 1");
        const QRect usual = layerOf(m_pack, {}, m_sample, StageLayer::Character).metrics().solid.bounds;
        QVERIFY(qAbs(layerOf(m_pack, preset.setup, m_sample, StageLayer::Character)
                         .metrics()
                         .solid.bounds.height() -
                     (0.75 * usual.height())) < 2);
        QCOMPARE(composeStage(m_pack, preset.setup, m_sample, {}, 2).size(), QSize(1920, 1200));
    }

    void theTourShowsEveryStateAndItsWalksTravel() {
        const ActedStory tour = *ActedStory::of({.story = *readStory("tour")}, m_sample.skin);
        QSet<int> clips;
        for (const double time : tour.pictureTimes(30)) {
            clips.insert(tour.at(time).frame.clip);
            QVERIFY(tour.at(time).travel <= 0);
        }
        QCOMPARE(clips.size(), 9);
        QVERIFY(tour.at(tour.startOf(3)).travel > tour.at(tour.startOf(2)).travel + 150);
        QVERIFY(!ActedStory::of({.story = {{"dance"}}}, m_sample.skin));
    }

    void aMovedAndFlippedCharacterWalksForwardsAndStaysOnTheStage() {
        const StageSetup setup{.character = {{-190, 0}, 1, true}, .story = *readStory("tour")};
        const ActedStory tour = *ActedStory::of(setup, m_sample.skin);
        for (const double time : tour.pictureTimes(30)) {
            const ActedStory::Moment moment = tour.at(time);
            QVERIFY(moment.travel >= -60 && moment.travel <= 190);
            QCOMPARE(setupDuring(setup, moment).character.isFlipped,
                     moment.frame.clip != RunRight && moment.frame.clip != RunLeft);
        }
    }

    void keepingOneScenesGroundLeavesTheOtherScenesAlone() {
        const Scratch scratch;
        QVERIFY(startPack(scratch.path()));
        const StagePack before = *loadStagePack(scratch.path());
        QVERIFY(keepInPack(before, {.packPath = scratch.path(), .character = {{-100, -20}}}, m_sample, Work));
        const StageSetup other{
            .scene = before.scenes.last().id,
            .prop = {PropChoice::Kind::Chosen, propOf(before, {}, m_sample.skin, Work)->id}};
        QCOMPARE(composeStage(*loadStagePack(scratch.path()), other, m_sample, {Work, 0}),
                 composeStage(before, other, m_sample, {Work, 0}));
    }

    void aStoryIsWrittenWholeOrNotAtAll() {
        const Scratch scratch;
        const Story story{{"wave", 0.5}, {"walk-left", 0.5}};
        QCOMPARE(written(scratch.path("a.gif"), StageFormat::Gif, story).kind, StageOutcome::Kind::Written);
        double total = 0;
        const Animation gif = *decodeAnimation(bytesOf(scratch.path("a.gif")));
        for (const Animation::Picture& picture : gif.pictures) {
            total += picture.durationMs;
        }
        QCOMPARE(total, 1000);
        if (QStandardPaths::findExecutable("ffprobe").isEmpty()) {
            QSKIP("ffmpeg is not installed.");
        }
        for (const auto& [name, format] :
             {std::pair("a.mp4", StageFormat::Mp4), std::pair("a.webm", StageFormat::WebM)}) {
            QCOMPARE(written(scratch.path(name), format, story,
                             [](qsizetype done, qsizetype /*total*/) { return done < 3; })
                         .kind,
                     StageOutcome::Kind::NotWritten);
            QVERIFY(!QFile::exists(scratch.path(name)));
            QCOMPARE(written(scratch.path(name), format, story).text, scratch.path(name));
            QProcess probe;
            probe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                                    "stream=width,nb_read_frames", "-of", "csv=p=0", scratch.path(name)});
            QVERIFY(probe.waitForFinished());
            QCOMPARE(probe.readAll().trimmed(), "960,30");
        }
    }

    void anAnimationIsCancelledPartWay() {
        for (const StageFormat format : {StageFormat::Gif, StageFormat::WebP}) {
            int drawn = 0;
            Film film{.size = {8, 8}, .draw = [&](qsizetype key) {
                          ++drawn;
                          QImage picture(8, 8, QImage::Format_ARGB32);
                          picture.fill(qRgb(static_cast<int>(key), 0, 0));
                          return picture;
                      }};
            for (int key = 0; key < 20; ++key) {
                film.pictures.append({100, key});
            }
            const Scratch scratch;
            const QString path = scratch.write("film", QByteArray("earlier"));
            QVERIFY(
                !writeFilm(path, film, format, [](qsizetype done, qsizetype /*total*/) { return done < 3; }));
            QCOMPARE(bytesOf(path), "earlier");
            QCOMPARE(filesUnder(scratch.path({})), QStringList{"film"});
            QCOMPARE(drawn, 3);
            QList<double> shares;
            const Status written = writeFilm(path, film, format, [&](qsizetype done, qsizetype total) {
                shares.append(static_cast<double>(done) / static_cast<double>(total));
                return true;
            });
            QVERIFY(written);
            QVERIFY(std::ranges::is_sorted(shares));
            QCOMPARE(shares.last(), 1);
            QCOMPARE(decodeAnimation(bytesOf(path))->pictures.last().pixels.pixel(0, 0), qRgb(19, 0, 0));
        }
    }

    void aPackIsMadeFromWhatIsOnTheStageAndKeepsItsComments() {
        const Scratch scratch;
        const QString folder = scratch.path("pack");
        QVERIFY(startPack(folder));
        scratch.write("pack/stage.yaml", "# mine\n" + bytesOf(folder + "/stage.yaml"));
        QImage picture({400, 400}, QImage::Format_ARGB32);
        picture.fill(Qt::darkGreen);
        const StageSetup directed{
            .packPath = folder,
            .scene = *addBackdropToPack(folder, scratch.write("Lawn.png", picture)),
            .prop = {PropChoice::Kind::Chosen, *addPropToPack(folder, scratch.path("Lawn.png"))},
            .character = {{-100, -20}, 0.5},
            .propAdjustment = {{30, 10}, 0.5}};
        const StagePack before = *loadStagePack(folder);
        QCOMPARE(before.scenes.size(), m_pack.scenes.size() + 1);
        QVERIFY(keepInPack(before, directed, m_sample, Waving));
        QCOMPARE(composeStage(*loadStagePack(folder), {.scene = directed.scene}, m_sample, {Waving, 0}),
                 composeStage(before, directed, m_sample, {Waving, 0}));
        VERIFY_CONTAINS(bytesOf(folder + "/stage.yaml"), "# mine");
        QVERIFY(!addPropToPack(folder, scratch.write("bad.svg", QByteArray("<svg"))));
    }

    void whatWillNotComeOutIsWarnedOf() {
        const Scratch scratch;
        scratch.write(
            "a.svg",
            QByteArray("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><filter/></svg>"));
        scratch.write("stage.yaml", QByteArray("version: 2\nextends: built-in\nprops: [{id: a, back: a.svg, "
                                               "position: [0, 0]}]\npairings: {wvae: a}\n"));
        const QStringList warnings = stageWarningsOf(
            *loadStagePack(scratch.path()),
            {.texts = {.name = QString(80, 'W'), .status = QString::fromUtf8("\xf0\x92\x80\x80")}},
            m_sample.skin, Idle);
        for (const char* part : {"filter", "wvae", "cut short"}) {
            VERIFY_CONTAINS(warnings.join(' '), part);
        }
        QCOMPARE(stageWarningsOf(m_pack, {}, m_sample.skin, Idle), QStringList());
    }
};

SKINSMITH_TEST(StageDirectionTest)

} // namespace skinsmith::test

#include "stage_direction_test.moc"
