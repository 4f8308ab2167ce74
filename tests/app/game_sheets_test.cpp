#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/import/raw_art.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/import/cut_out_dialog.h"

#include <QPainter>

namespace skinsmith::test {

class GameSheetsTest : public QObject {
    Q_OBJECT

    static constexpr QRgb skinColour = 0xfff0c090;

    /// 32 px square, with the face toward that side.
    static QImage walker(RawView view, int step) {
        QImage cell = blankImage({32, 32});
        QPainter painter(&cell);
        painter.fillRect(11, 14, 10, 10, Qt::darkGreen);
        painter.fillRect(11 + (step % 2), 24, 3, 7, Qt::blue);
        painter.fillRect(18 - (step % 2), 24, 3, 7, Qt::blue);
        painter.fillRect(9, 2, 14, 12, QColor(120, 60, 20));
        if (view == RawView::Front) {
            painter.fillRect(10, 6, 12, 8, QColor(skinColour));
            painter.fillRect(12, 8, 2, 3, Qt::black);
            painter.fillRect(18, 8, 2, 3, Qt::black);
        } else if (view != RawView::Back) {
            painter.fillRect(16, 5, 9, 8, QColor(skinColour));
            painter.fillRect(20, 7, 2, 3, Qt::black);
        }
        painter.end();
        return cell.mirrored(view == RawView::Left, false);
    }

    static QImage sheetOf(const QList<RawView>& rows, int columns) {
        QImage sheet = blankImage({32 * columns, 32 * static_cast<int>(rows.size())});
        for (int cell = 0; cell < columns * rows.size(); ++cell) {
            copyPixels(sheet, 32 * QPoint(cell % columns, cell / columns),
                       walker(rows[cell / columns], cell % columns));
        }
        return sheet;
    }

    /// How far the face is to the right of the body's middle; nothing if there is no face.
    static std::optional<int> faceIn(const Frame& frame) {
        const QImage& pixels = frame.pixels();
        const QRect face =
            boundsOf({pixels.size(), [&](QPoint point) { return pixels.pixel(point) == skinColour; }});
        return face.isEmpty() ? std::nullopt
                              : std::optional(face.center().x() - frame.metrics().solid.bounds.center().x());
    }

    static QStringList targetsOf(const QString& path) {
        RawArt art = readRawArt(path).value();
        chooseTargets(art, smolForge());
        QStringList targets;
        for (const RawClip& clip : std::as_const(art.clips)) {
            targets.append(clip.name + '=' + clip.target);
        }
        targets.sort();
        return targets;
    }

    static QByteArray entryAt(int x) {
        return "{'frame': {'x': " + QByteArray::number(x) + ", 'y': 0, 'w': 32, 'h': 32}";
    }

private slots:
    void aSheetOfFourDirectionsBecomesAWholePet_data() {
        using enum RawView;
        QTest::addColumn<QImage>("sheet");
        QTest::newRow("LPC") << sheetOf({Back, Left, Front, Right}, 8);
        QImage whole = blankImage({13 * 64, 21 * 64});
        copyPixels(whole, {0, 8 * 64}, sheetOf({Back, Left, Front, Right}, 9).scaled(9 * 64, 4 * 64));
        copyPixels(whole, {}, sheetOf({Back, Back}, 7).scaled(7 * 64, 2 * 64));
        QTest::newRow("whole LPC") << whole;
        QTest::newRow("RPG Maker") << sheetOf({Front, Left, Right, Back}, 3);
    }

    void aSheetOfFourDirectionsBecomesAWholePet() {
        QFETCH(QImage, sheet);
        const Scratch scratch;
        const ProgramRun run =
            runCli({"import", scratch.write("hero.png", sheet), "--fit-frames", "--enlarge", "--make-missing",
                    "--contract", "codex-pet", "-o", scratch.path("pet")});
        VERIFY_CONTAINS(run.out, " back");
        const Inspection pet = inspectPath(scratch.path("pet"));
        QCOMPARE(linesOf(pet).filter("frame.empty") + linesOf(pet).filter("no-lift"), QStringList());
        QCOMPARE(faceIn(pet.skin.frameAt({Idle, 0})), 0);
        QCOMPARE_GT(faceIn(pet.skin.frameAt({RunRight, 0})).value_or(0), 8);
        QCOMPARE_LT(faceIn(pet.skin.frameAt({RunLeft, 0})).value_or(0), -8);
    }

    void aPetsOwnFirstRowsAreNoFourDirections() {
        using enum RawView;
        const Scratch scratch;
        QCOMPARE(targetsOf(scratch.write("pet.png", sheetOf({Front, Right, Left, Front}, 4))),
                 QStringList({"row 0=idle", "row 1=running-right", "row 2=running-left", "row 3=waving"}));
    }

    void aSheetThatIsNamedAsAWalkComesBeforeAnyOther() {
        using enum RawView;
        const Scratch scratch;
        for (const char* name : {"a/slash.png", "a/walk.png"}) {
            scratch.write(name, sheetOf({Back, Left, Front, Right}, 4));
        }
        QCOMPARE(targetsOf(scratch.path("a")).filter(QRegularExpression("=.")),
                 QStringList({"walk front=idle", "walk left=running-left", "walk right=running-right"}));
    }

    void namesAreReadAsPeopleWriteThem() {
        using enum RawView;
        const Scratch scratch;
        for (const char* name : {"a/combat_idle.png", "a/idle.png", "a/green_jump_big.png", "b/idle/0.png"}) {
            scratch.write(name, sheetOf({Front}, 1));
        }
        scratch.write("a/walk_strip4_8fps.png", sheetOf({Right}, 4));
        scratch.write("b/run.png", sheetOf({Left}, 4));
        QCOMPARE(targetsOf(scratch.path("a")), QStringList({"combat_idle=", "green_jump_big=jumping",
                                                            "idle=idle", "walk_strip4_8fps=running-right"}));
        QCOMPARE(targetsOf(scratch.path("b")), QStringList({"idle=idle", "run=running-left"}));
        QCOMPARE(targetsOf(scratch.path("b/run.png")), QStringList{"run=running-left"});
        const RawClip walk = readRawArt(scratch.path("a/walk_strip4_8fps.png"))->clips.first();
        QCOMPARE(walk.pictures.size(), 4);
        QCOMPARE(walk.stepMs, 125);
    }

    void aShimejiSetIsReadThroughItsActions() {
        const Scratch scratch;
        scratch.write("set/img/Imp/a.png", walker(RawView::Left, 0));
        scratch.write("secret.png", walker(RawView::Front, 0));
        const auto action = [](const QByteArray& name, const QByteArray& image) {
            return "<Action Name='" + name + "'><Animation><Pose Image='" + image +
                   "' Duration='5'/></Animation></Action>";
        };
        scratch.write("set/conf/actions.xml", "<Mascot>" + action("Stand", "/a.png") +
                                                  action("Walk", "/a.png") + action("StandOnWall", "/a.png") +
                                                  action("Sit", "../../../secret.png") + "</Mascot>");
        QCOMPARE(targetsOf(scratch.path("set")),
                 QStringList({"Stand=idle", "StandOnWall=", "Walk=running-left"}));
        QCOMPARE(readRawArt(scratch.path("set"))->clips.first().pictures.first().durationMs, 200);
        scratch.write("set/conf/actions.xml", "<Mascot>\n<Action");
        VERIFY_CONTAINS(readRawArt(scratch.path("set")).error().message, "Line 2");
    }

    void aPackedSheetIsReadWithAllItsPages() {
        const Scratch scratch;
        scratch.write("a.png", sheetOf({RawView::Front}, 2));
        const QString phaser =
            scratch.write("phaser.json", json("{'textures': [{'image': 'a.png', 'frames': [" + entryAt(0) +
                                              ", 'filename': 'idle_0'}, " + entryAt(0) +
                                              ", 'filename': 'wave_0'}]}, {'image': 'a.png', 'frames': [" +
                                              entryAt(32) + ", 'filename': 'idle_1'}]}]}"));
        const QString pixi =
            scratch.write("one.json", json("{'frames': {'x': " + entryAt(0) +
                                           "}}, 'animations': {'idle': ['x', 'y'], 'wave': ['y']}, 'meta': "
                                           "{'image': 'a.png', 'related_multi_packs': ['two.json']}}"));
        scratch.write("two.json",
                      json("{'frames': {'y': " + entryAt(32) +
                           "}}, 'meta': {'image': 'a.png', 'related_multi_packs': ['one.json']}}"));
        for (const QString& path : {phaser, pixi}) {
            QCOMPARE(targetsOf(path), QStringList({"idle=idle", "wave=waving"}));
            QCOMPARE(readRawArt(path)->clips.first().pictures.value(1).pixels, walker(RawView::Front, 1));
        }
    }

    void secondGroundsSeamsAndWrongGridsAreMet() {
        const Scratch scratch;
        QImage panels = blankImage({4 * 36, 36});
        panels.fill(Qt::darkCyan);
        QImage seams = sheetOf({RawView::Front}, 4).scaled(512, 128);
        QPainter painter(&panels);
        for (int cell = 0; cell < 4; ++cell) {
            painter.fillRect((36 * cell) + 2, 1, 32, 34, Qt::magenta);
            painter.drawImage((36 * cell) + 2, 1, walker(RawView::Front, cell).copy(0, -1, 32, 32));
        }
        painter.end();
        painter.begin(&seams);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        for (int line = 5; line < 512; line += 20) {
            painter.fillRect(line, 0, 1, 128, Qt::lightGray);
            painter.fillRect(0, line, 512, 1, Qt::lightGray);
        }
        painter.end();
        for (const auto& [picture, remark] :
             {std::pair(panels, "#008080 and #ff00ff"), std::pair(seams, "seams")}) {
            const ProgramRun run = runCli(
                {"import", scratch.write("waving.png", picture), "-o", scratch.path("a.png"), "--force"});
            VERIFY_CONTAINS(run.out, "waving 4");
            VERIFY_CONTAINS(run.out, remark);
        }
        const QString margins = scratch.write("b.png", sheetOf({RawView::Front}, 4).copy(0, 0, 160, 32));
        VERIFY_CONTAINS(readRawArt(margins, QSize(4, 1)).error().message, "cuts through");
        QVERIFY(readRawArt(margins, QSize(5, 1)));
    }

    void aDoubtfulCutOutFailsOnTheCommandLineAndIsCorrectedInTheStudio() {
        const Scratch scratch;
        QImage picture = blankImage({300, 300});
        picture.fill(Qt::green);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 6));
        painter.drawEllipse(50, 50, 200, 200);
        painter.end();
        const QString ring = scratch.write("ring.png", picture);
        const ProgramRun run =
            runCli({"animate", ring, "--contract", "codex-pet", "-o", scratch.path("a.png")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "hollow");

        Artist artist;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<FormDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) {
                return;
            }
            if (auto* view = dialog->findChild<CutOutView*>()) {
                drag(view, view->toView({140, 150}), view->toView({160, 150}));
            }
            dialog->accept();
        });
        user.start(20);
        artist.choose("Animate a Drawing…", {ring});
        QTRY_VERIFY_WITH_TIMEOUT(artist.documents.hasSkin(), Artist::patienceMs);
        const Frame& frame = artist.documents.skin().frameAt({Idle, 0});
        QCOMPARE(qAlpha(frame.pixels().pixel(frame.metrics().solid.bounds.center())), 255);
    }
};

SKINSMITH_TEST(GameSheetsTest)

} // namespace skinsmith::test

#include "game_sheets_test.moc"
