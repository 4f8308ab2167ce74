#include "core/bake/bake.h"
#include "core/carry/carrying.h"
#include "core/carry/lifting.h"
#include "core/carry/retiming.h"
#include "core/edit/effects.h"
#include "core/edit/healing.h"
#include "core/edit/layer_edits.h"
#include "core/edit/palette_file.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/image/pixels.h"
#include "core/match/match.h"
#include "core/stage/smoothing.h"
#include "tests/support/doll.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QPainter>
#include <QTest>

namespace skinsmith::test {

class CarryTest : public QObject {
    Q_OBJECT

    using State = CarryNote::State;
    static constexpr QRgb ink = 0xffff00ff;

    /// A pet whose idle shows these dolls, with an edit of the first carried to the rest of idle.
    struct Carried {
        Carried(const QList<Doll>& dolls, const QImage& edited)
            : pet(petOfDolls(dolls)), project(pet.project) {
            layer =
                addLayersOfEdit(project, {idOf(0), project.layers.first().id}, dolls.first().drawn(), edited)
                    .first();
            startCarrying(project, {idOf(0), layer}, framesOfClip(project.clips.first()), {});
        }
        int idOf(int step) const { return pet.frameIdAt({0, step}); }
        QImage at(int step) const { return bakeFrame(project, project.frames[idOf(step)]); }
        State stateAt(int step) const { return project.frames[idOf(step)].carried[layer].state; }
        void change(const std::function<void(Project&)>& edit) {
            const Project before = project;
            edit(project);
            keepCarried(before, project);
        }

        BakedProject pet;
        Project project;
        int layer = 0;
    };

    static QImage marked(QImage picture, const QList<QRect>& blocks) {
        QPainter painter(&picture);
        for (const QRect& block : blocks) {
            painter.fillRect(block, QColor(ink));
        }
        return picture;
    }
    static QRect chestBlock() { return {Doll::chest - QPoint(4, 4), QSize(8, 8)}; }
    static double missOf(const QImage& picture, QPointF wanted) {
        return QLineF(QRectF(boundsOf(whereIs(ink, picture))).center(), wanted).length();
    }

private slots:
    void aPointIsFoundInAMovedTurnedOrMirroredFigure() {
        for (const Doll& doll :
             {Doll{.move = {13, -9}}, Doll{.degrees = 14}, Doll{.scale = 0.78}, Doll{.isMirrored = true}}) {
            const Flow flow = matchFrames(Frame(Doll().drawn()), Frame(doll.drawn())).forward;
            QVERIFY(QLineF(flow.map(Doll::badge), doll.transform().map(QPointF(Doll::badge))).length() < 1.5);
            QVERIFY(flow.confidenceAt(Doll::badge) > 0.6);
        }
    }

    void paintMovesTiltsAndScalesWithTheBody() {
        const QList<Doll> dolls{{}, {.move = {11, -7}}, {.degrees = -13}, {.scale = 0.75}};
        const Carried carried(dolls, marked(Doll().drawn(), {chestBlock()}));
        for (int step = 1; step < dolls.size(); ++step) {
            QCOMPARE(carried.stateAt(step), State::Done);
            QVERIFY(missOf(carried.at(step), dolls[step].transform().map(QPointF(Doll::chest))) < 1.5);
        }
        QCOMPARE(areaOf(whereIs(ink, carried.at(1))), 64);
        QVERIFY(areaOf(whereIs(ink, carried.at(3))) < 44);
    }

    void paintGoesBehindAHand() {
        const Carried carried({{}, {.hand = Doll::chest + QPoint(11, 0)}},
                              marked(Doll().drawn(), {chestBlock().adjusted(-6, 0, 6, 0)}));
        QCOMPARE(carried.at(1).pixel(Doll::chest - QPoint(8, 0)), ink);
        QCOMPARE(carried.at(1).pixel(Doll::chest + QPoint(8, 0)), Doll::skin);
    }

    void letteringIsNotMirroredButAHatIs() {
        const QList<QRect> letterL{{Doll::chest + QPoint(-5, -6), QSize(3, 12)},
                                   {Doll::chest + QPoint(-5, 3), QSize(10, 3)}};
        const QList<Doll> dolls{{}, {.isMirrored = true}};
        const auto shapeIn = [](const QImage& picture) {
            return picture.copy(boundsOf(whereIs(ink, picture)));
        };
        const QImage letter = shapeIn(Carried(dolls, marked(Doll().drawn(), letterL)).at(1));
        QCOMPARE(letter.pixel(1, 1), ink);
        QVERIFY(letter.pixel(letter.width() - 2, 1) != ink);
        const QImage hat =
            shapeIn(Carried(dolls, marked(Doll().drawn(), {{80, 12, 6, 20}, {80, 26, 36, 8}})).at(1));
        QCOMPARE(hat.pixel(hat.width() - 2, 1), ink);
    }

    void aRecolouringStopsAtTheGarmentAndKeepsItsShading() {
        const Doll wider{.move = {-8, 0}, .belly = 8};
        const Carried carried({{}, wider}, Doll{.coat = qRgb(200, 50, 50)}.drawn());
        Doll wanted = wider;
        wanted.coat = qRgb(200, 50, 50);
        QCOMPARE(carried.stateAt(1), State::Done);
        QVERIFY(areaOf(differencesOf(carried.at(1), wanted.drawn())) < 30);
    }

    void anErasedOrHealedThingGoesWhereverItIs() {
        const Carried erased({{.hasBubble = true}, {.move = {6, 4}, .hasBubble = true}, {}}, Doll().drawn());
        QCOMPARE(areaOf(differencesOf(erased.at(1), Doll{.move = {6, 4}}.drawn())), 0);
        QCOMPARE(erased.stateAt(2), State::Absent);
        QCOMPARE(erased.at(2), Doll().drawn());
        const Carried mended({{}, {.move = {9, 3}}}, Doll{.hasBadge = false}.drawn());
        QVERIFY(areaOf(differencesOf(mended.at(1), Doll{.move = {9, 3}, .hasBadge = false}.drawn())) < 10);
    }

    void anUnsureFrameIsLeftAloneUntilItIsPinned() {
        Carried carried({{}, {.isStranger = true}, {.move = {5, 0}, .isStranger = true}},
                        marked(Doll().drawn(), {chestBlock()}));
        QCOMPARE(carried.stateAt(1), State::Doubtful);
        QCOMPARE(areaOf(whereIs(ink, carried.at(1))), 0);
        pinCarried(carried.project, {carried.idOf(1), carried.layer}, {100, 130});
        carryTo(carried.project, carried.layer, carried.project.frames.keys());
        QVERIFY(missOf(carried.at(1), {100, 130}) < 1.5);
        QVERIFY(missOf(carried.at(2), {105, 130}) < 2.5);
    }

    void theLayerStaysLiveButKeepsWhatTheArtistDrew() {
        Carried carried({{}, {.move = {10, 0}}, {.move = {-10, 0}}}, marked(Doll().drawn(), {chestBlock()}));
        const QImage blank = blankImage(Doll().drawn().size());
        const QImage own = marked(blank, {{20, 20, 4, 4}});
        carried.change(
            [&](Project& project) { setLayerPixels(project, carried.idOf(2), carried.layer, own); });
        carried.change([&](Project& project) {
            setLayerPixels(project, carried.idOf(0), carried.layer,
                           marked(blank, {chestBlock().translated(0, 9)}));
        });
        QVERIFY(missOf(carried.at(1), Doll::chest + QPoint(10, 9)) < 1);
        QCOMPARE(layerPixels(carried.project, carried.idOf(2), carried.layer), own);
        carried.change([&](Project& project) {
            setLayerPixels(project, carried.idOf(1), project.layers.first().id,
                           Doll{.move = {0, -12}}.drawn());
        });
        QVERIFY(missOf(carried.at(1), Doll::chest + QPoint(0, -3)) < 1);

        const Project stored = detached(carried.project);
        const Project read = *decodeProject(*encodeProject(stored, QDir()), QDir());
        QVERIFY(read.layers == stored.layers && read.frames == stored.frames);
    }

    void aSelectionIsCarriedToTheSameGarment() {
        const Doll other{.move = {7, -5}, .belly = 6};
        const BakedProject pet = petOfDolls({{}, other});
        const auto coatOf = [](Doll doll) {
            const QImage before = doll.drawn();
            doll.coat = qRgb(200, 50, 50);
            return differencesOf(before, doll.drawn());
        };
        const PixelMask found = carriedSelection(pet.project, pet.frameIdAt({0, 0}), coatOf({}),
                                                 {pet.frameIdAt({0, 1})})[pet.frameIdAt({0, 1})];
        const PixelMask wanted = coatOf(other);
        QVERIFY(areaOf({wanted.size(), [&](QPoint point) { return found.at(point) != wanted[point]; }}) < 30);
    }

    void aFrameIsRebuiltHalfwayWithNoGhost() {
        const BakedProject pet = petOfDolls({{.move = {-6, 2}}, {.isStranger = true}, {.move = {6, -2}}});
        const Project rebuilt = *rebuildFrame(pet, {0, 1});
        QVERIFY(areaOf(differencesOf(bakeFrame(rebuilt, rebuilt.frames[pet.frameIdAt({0, 1})]),
                                     Doll().drawn())) < 150);
    }

    void posesThatAreTooDifferentNeedPins() {
        const BakedProject pet = petOfDolls({{}, {}, {.isStranger = true}});
        VERIFY_CONTAINS(rebuildFrame(pet, {0, 1}).error().message, "too different");
        QVERIFY(rebuildFrame(pet, {0, 1}, {{{96, 60}, {96, 90}}}).has_value());
    }

    void retimingKeepsTheLengthAndClosesTheSeam() {
        QList<Doll> dolls;
        for (int step = 0; step < 6; ++step) {
            dolls.append({.move = {3 * step, 0}});
        }
        const BakedProject pet = petOfDolls(dolls);
        const Skin doubled = withProject(pet, retime(pet, 0, 12)->project).skin;
        QCOMPARE(doubled.clips[0].stepCount(), 12);
        QCOMPARE(qRound(doubled.clips[0].durationMs()), qRound(pet.skin.clips[0].durationMs()));
        QCOMPARE(doubled.frameAt({0, 4}).pixels(), dolls[2].drawn());

        const Skin even = withProject(pet, retime(pet, 0, 6)->project).skin;
        const auto leftAt = [&](int step) {
            return even.frameAt({0, step % 6}).metrics().solid.bounds.left();
        };
        for (int step = 0; step < 6; ++step) {
            QVERIFY(std::abs(leftAt(step + 1) - leftAt(step)) <= 7);
        }
    }

    void aSmoothFilmHasMorePicturesInTheSameTime() {
        const BakedProject pet = petOfDolls({{}, {.move = {6, 0}}});
        const Skin smooth = withInBetweens(pet, {0}).skin;
        QVERIFY(smooth.clips[0].stepCount() > 10);
        QCOMPARE(qRound(smooth.clips[0].durationMs()), qRound(pet.skin.clips[0].durationMs()));
        QCOMPARE(smooth.frameAt({0, 3}).metrics().solid.bounds.left(),
                 pet.skin.frameAt({}).metrics().solid.bounds.left() + 3);
    }

    void healingContinuesALine() {
        const QImage sound = Doll().drawn();
        const QRect spot(Doll::chest + QPoint(-3, 15), QSize(6, 10));
        const QImage patch =
            healed(marked(sound, {spot}), {sound.size(), [&](QPoint point) { return spot.contains(point); }},
                   Texture::Painted);
        QCOMPARE(patch.copy(spot), sound.copy(spot));
    }

    void aRangeOfHueLeavesOtherColours() {
        const QImage before = Doll().drawn();
        const QImage after = colourShifted(before, {.hueDegrees = 150, .onlyHue = 225}, {});
        QVERIFY(qRed(after.pixel(Doll::chest)) > 150);
        QCOMPARE(after.pixel(Doll::badge), before.pixel(Doll::badge));
        QCOMPARE(after.pixel(96, 45), Doll::skin);
    }

    void thePaletteHasASmallVividColour() {
        QImage picture = blankImage({192, 208});
        PixelMask({160, 160}).forEach([&](QPoint point) {
            picture.setPixel(point, qRgb(point.x() / 2, point.y() / 2, 100 + (point.x() % 64)));
        });
        const QList<QRgb> colours = coloursOf(Skin{.frames = {Frame(marked(picture, {{9, 9, 5, 5}}))}}, 16);
        QCOMPARE(colours.size(), 16);
        QVERIFY(colours.contains(ink));
    }

    void theCommandLineCarriesAndListsWhatItLeft() {
        const Scratch scratch;
        const QString atlas = scratch.write(
            "pet.png", petOfDolls({{}, {.move = {8, 0}}, {.isStranger = true}}).skin.sheet->pixels);
        const QString edited = scratch.write("edited.png", marked(Doll().drawn(), {chestBlock()}));
        const QStringList carry{"carry",   atlas,  "--contract", "codex-pet",
                                "--clip",  "idle", "-o",         scratch.path("out.png"),
                                "--edited"};
        const ProgramRun run = runCli(carry + QStringList{edited, "--from", "idle:0", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["frames"][2]["state"].toString(), "doubtful");
        QVERIFY(missOf(pixelsOf(scratch.path("out.png")).copy(192, 0, 192, 208), Doll::chest + QPoint(8, 0)) <
                1);
        VERIFY_CONTAINS(runCli(carry + QStringList{edited, "--from", "idle:9"}).err, "Its frames are 0 to 5");
        VERIFY_CONTAINS(runCli(carry + QStringList{atlas, "--from", "idle:0"}).err, "at its own size");

        const QStringList longer{"inbetween", atlas, "--clip", "idle", "--frames", "12", "-o"};
        VERIFY_CONTAINS(runCli(longer + QStringList{scratch.path("long.png")}).err, ".skinsmith");
        runCli(longer + QStringList{scratch.path("long.skinsmith")});
        QCOMPARE(inspectPath(scratch.path("long.skinsmith")).skin.clips[0].stepCount(), 12);
    }

    void anImportFillsAShortRowWithInBetweens() {
        const Scratch scratch;
        for (int step = 0; step < 3; ++step) {
            scratch.write(QString("art/idle/%1.png").arg(step),
                          Doll{.move = {step == 1 ? 10 : 0, -4 * step}}.drawn());
        }
        runCli({"import", scratch.path("art"), "--in-betweens", "-o", scratch.path("out.png")});
        const Skin skin = inspectPath(scratch.path("out.png")).skin;
        QSet<int> places;
        for (int step = 0; step < 6; ++step) {
            const QRect box = skin.frameAt({0, step}).metrics().solid.bounds;
            places.insert((1000 * box.left()) + box.top());
        }
        QCOMPARE(places.size(), 6);
    }
};

SKINSMITH_TEST(CarryTest)

} // namespace skinsmith::test

#include "carry_test.moc"
