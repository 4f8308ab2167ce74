#include "core/formats/sidecar.h"
#include "core/review/standing.h"
#include "core/rules/named_rules.h"
#include "tests/app/artist.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/zips.h"
#include "widgets/canvas/canvas.h"
#include "widgets/compare/change_list.h"
#include "widgets/compare/compare_view.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/gallery/gallery_page.h"
#include "widgets/timeline/traces_view.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QProcess>
#include <QSettings>

namespace skinsmith::test {

class StudioReviewTest : public QObject {
    Q_OBJECT

    /// Types into the dialog that `open` brings up.
    template <typename Open>
    static void typing(const QString& words, const Open& open) {
        Artist::withDialog(open, [&](const QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(field, words);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

    static void clickRow(QAbstractItemView* view, const QModelIndex& index) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }

    static void pick(const QWidget& parent, const QString& box, const QString& entry) {
        auto* choices = childNamed<QComboBox>(parent, box);
        const int wanted = choices->findText(entry, Qt::MatchStartsWith);
        QVERIFY2(wanted >= 0, qPrintable(entry));
        while (choices->currentIndex() != wanted) {
            QTest::keyClick(choices, choices->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    static int countOf(QWidget* widget, QRgb colour) {
        const QImage shown = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        return static_cast<int>(std::ranges::count(
            std::span(reinterpret_cast<const QRgb*>(shown.constBits()), shown.sizeInBytes() / 4), colour));
    }

private slots:
    void init() { QSettings().clear(); }

    void theChecklistIsWalkedFromTheKeyboard() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.writePet("pet"));
        studio.press(Qt::Key_A);
        QVERIFY(!QFile::exists(sidecarPathOf(studio.documents.skin().entryPath)));

        studio.press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(studio.documents.player().isPlaying());
        QCOMPARE(studio.window.size(), QSize(1280, 720));
        studio.press(Qt::Key_Y);
        QCOMPARE(standingOf(studio.documents.skin(), Idle), Standing::Unreviewed);
        studio.press(Qt::Key_J);
        studio.press(Qt::Key_N);
        QCOMPARE(standingOf(studio.documents.skin(), Idle), Standing::NeedsChanges);
        studio.press(Qt::Key_C);
        studio.press(Qt::Key_A);
        QCOMPARE(studio.documents.player().frame().clip, RunLeft);
        const Skin saved = inspectPath(scratch.path("pet")).skin;
        QCOMPARE(verdictOn(saved, Idle)->passed, QStringList{"same-character"});
        QCOMPARE(verdictOn(saved, Idle)->failed, QStringList{"facing"});
        QCOMPARE(progressOf(saved).text(), "1 of 9 approved, 1 to change");

        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(standingOf(inspectPath(scratch.path("pet")).skin, RunRight), Standing::Unreviewed);
        QCOMPARE(studio.documents.player().frame().clip, RunRight);
        studio.press(Qt::Key_1, Qt::ControlModifier);
        studio.press(Qt::Key_C);
        QCOMPARE(standingOf(studio.documents.skin(), RunRight), Standing::NeedsChanges);
    }

    void theBoardShowsItsGroundsAtTheChosenSizeAndKeepsItsClip() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(
            scratch.writePackage("p", "'strips/wave.png',", "'strips/wave.png', 'playback': 'once',"));
        studio.press(Qt::Key_5, Qt::ControlModifier);
        auto* board = childNamed<QListView>(studio.window, "Review board");
        for (const QRgb ground : {0xfffafafa, 0xff0c0c0e, 0xff1668f2}) {
            QVERIFY(countOf(board, ground) > 4 * 80 * 60);
        }
        pick(studio.window, "Display size", "128");
        QVERIFY(board->visualRect(board->model()->index(0, 0)).width() >= (4 * 128) + 10);
        // Otherwise a verdict would land on idle, to which a "once" clip hands over.
        QCOMPARE(cueAt(studio.documents.skin(), Waving, studio.documents.player().rules(), 5000).frame.clip,
                 Waving);
    }

    void reasonsAndDecisionsAreKeptBesideAZip() {
        const Scratch scratch;
        const QString zip = scratch.write("pet.zip", zipOf(zipItemsOf(scratch.writePet("pet"))));
        const QByteArray before = bytesOf(zip);
        const auto saved = [&] { return inspect(findSkins(zip)->first(), std::nullopt).skin; };
        StudioDriver studio;
        studio.open(zip);
        studio.press(Qt::Key_5, Qt::ControlModifier);
        studio.press(Qt::Key_Y, Qt::ShiftModifier);
        typing("Too still", [&] { studio.press(Qt::Key_C, Qt::ShiftModifier); });
        QCOMPARE(currentVerdictOn(saved(), Idle).notApplicable, QStringList{"same-character"});
        QCOMPARE(currentVerdictOn(saved(), Idle).reason, "Too still");

        typing("Nearly there", [&] { studio.press(Qt::Key_D, Qt::ShiftModifier); });
        QCOMPARE(saved().review.overall.value_or(SkinVerdict()).comment, "Nearly there");
        QCOMPARE(progressOf(saved()).standing(), Standing::NeedsChanges);
        studio.press(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(progressOf(saved()).text(), "9 of 9 approved");
        QCOMPARE(bytesOf(zip), before);
    }

    void theSkinsThatABranchChangedAreWaivedAndRepairedTogether() {
        const Scratch scratch;
        const auto git = [&](const QStringList& arguments) {
            return QProcess::execute("git", QStringList{"-C", scratch.path("many"), "-c", "user.name=t", "-c",
                                                        "user.email=t@example.invalid"} +
                                                arguments);
        };
        scratch.writePet("many/a");
        QCOMPARE(git({"init", "-q"}), 0);
        QCOMPARE(git({"add", "."}), 0);
        QCOMPARE(git({"commit", "-qm", "first"}), 0);
        for (const char* name : {"many/b.png", "many/c.png"}) {
            scratch.write(name, TestAtlas().pose(Jumping, 2, TestAtlas::body).image());
        }
        StudioDriver studio;
        auto* page = studio.window.findChild<GalleryPage*>();
        studio.open(scratch.path("many"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.workspace.gallery.doneCount(), 3, StudioDriver::patienceMs);
        typing("HEAD", [&] { studio.choose("Show Only What Changed…"); });
        QCOMPARE(page->shownSkins().size(), 2);

        QTest::keyClick(page->grid, Qt::Key_A, Qt::ControlModifier);
        studio.choose("Repair the Selected Skins…", {scratch.path()});
        QCOMPARE(studio.takeOutcome().summary, "Done for 2 of 2.");
        QVERIFY(!linesOf(inspectPath(scratch.path("c.png"))).join(' ').contains("motion.no-lift"));
        typing("It hovers", [&] { studio.choose("Waive in the Selected Skins…"); });
        QCOMPARE(studio.takeOutcome().summary, "Done for 2 of 2.");
        QCOMPARE(tallyText(inspectPath(scratch.path("many/c.png")).findings), "1 waived");
    }

    void aNoteIsPinnedToARegionAndLeadsBackToIt() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.writePet("pet"));
        studio.press(Qt::Key_B);
        studio.documents.player().selectFrame({Waving, 2});
        auto* canvas = studio.window.findChild<Canvas*>();
        studio.press(Qt::Key_T);
        const auto at = [&](double x, double y) {
            return canvas->viewport().toView(QPointF(x, y)).toPoint();
        };
        typing("<b>Too long</b>", [&] { drag(canvas, at(70, 40), at(89, 49)); });
        const ReviewNote note = inspectPath(scratch.path("pet")).skin.review.notes.value(0);
        QCOMPARE(placeOf(note), "waving frame 2");
        QCOMPARE(note.area, QRect(70, 40, 20, 10));
        QCOMPARE(note.text, "<b>Too long</b>");
        QVERIFY(!studio.documents.current().isModified());
        QVERIFY(countOf(canvas, 0xffffb020) > 50);

        studio.documents.player().selectFrame({Idle, 0});
        QCOMPARE(countOf(canvas, 0xffffb020), 0);
        studio.window.findChild<QDockWidget*>("notes")->raise();
        auto* list = childNamed<QListWidget>(studio.window, "Notes");
        clickRow(list, list->model()->index(0, 0));
        QCOMPARE(studio.documents.player().frame(), FrameRef({Waving, 2}));
        clickNamed(studio.window, "Delete the Note");
        QVERIFY(inspectPath(scratch.path("pet")).skin.review.notes.isEmpty());
    }

    void onlyAWarningOffersAWaiver() {
        const Scratch scratch;
        const QString path = scratch.write(
            "a.png", TestAtlas().pose(Jumping, 2, TestAtlas::body).dot(Idle, 0, {1, 1}, 0x00ff0000).image());
        StudioDriver studio;
        studio.open(path);
        auto* tree = studio.window.findChild<FindingsTree*>();
        clickRow(tree, tree->model()->index(0, 0));
        QVERIFY(!childNamed<QAbstractButton>(studio.window, "Waive…")->isVisible());
        clickRow(tree, tree->model()->index(1, 0));
        typing("It hovers", [&] { studio.press(Qt::Key_W, Qt::ShiftModifier); });
        QCOMPARE(tree->model()->index(1, 0).data().toString(), titleOf(rule::motionNoLift) + " (waived)");
        QCOMPARE(tallyText(inspectPath(path).findings), "1 error, 1 waived");

        clickRow(tree, tree->model()->index(1, 0));
        studio.choose("Withdraw the Waiver");
        QCOMPARE(tallyText(inspectPath(path).findings), "1 error, 1 warning");
    }

    void steppingGoesOnAfterAWaiver() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.write("a.png", pixelsOf(flawedSamplePath() + "/spritesheet.webp")));
        auto* tree = studio.window.findChild<FindingsTree*>();
        do {
            studio.press(Qt::Key_F8);
        } while (tree->chosenFindings().first().severity != Severity::Warning);
        studio.press(Qt::Key_F8);
        const Finding following = tree->chosenFindings().first();
        studio.press(Qt::Key_F8, Qt::ShiftModifier);
        typing("Meant", [&] { studio.press(Qt::Key_W, Qt::ShiftModifier); });
        studio.press(Qt::Key_F8);
        QCOMPARE(tree->chosenFindings().first().rule, following.rule);
        QCOMPARE(tree->chosenFindings().first().place, following.place);
    }

    void tracesMarkTheFrameThatLeavesItsBand() {
        StudioDriver studio;
        studio.open(flawedSamplePath());
        studio.press(Qt::Key_F4);
        auto* traces = studio.window.findChild<TracesView*>();
        QTRY_VERIFY(traces->isVisible() && traces->height() > 80);
        QVERIFY(countOf(traces, 0xffff6b66) > 20);
        QTest::mouseClick(traces, Qt::LeftButton, {}, {traces->width() - 30, 9});
        QCOMPARE(studio.documents.player().frame(), FrameRef({Idle, 5}));
        studio.documents.player().selectClip(Review);
        QCOMPARE(countOf(traces, 0xffff6b66), 0);
    }

    void twoVersionsAreComparedInEveryWay() {
        constexpr QRgb old = 0xff00ff00;
        constexpr QRgb fresh = 0xffff00ff;
        const Scratch scratch;
        const QString before = scratch.write("a.png", TestAtlas()
                                                          .paint(Waving, 1, {70, 120, 10, 10}, old)
                                                          .paint(Waving, 1, {110, 120, 10, 10}, old)
                                                          .image());
        StudioDriver studio;
        studio.open(scratch.write("b.png", TestAtlas()
                                               .paint(Waving, 1, {70, 120, 10, 10}, fresh)
                                               .paint(Waving, 1, {110, 120, 10, 10}, fresh)
                                               .image()));
        studio.choose("Compare with a File…", {before});
        QTRY_VERIFY_WITH_TIMEOUT(studio.workspace.comparing.earlier() != nullptr, StudioDriver::patienceMs);
        auto* changes = studio.window.findChild<ChangeList*>();
        const QModelIndex change = changes->model()->index(0, 0, changes->model()->index(0, 0));
        QCOMPARE(change.data().toString(), "waving frame 1: 200 pixels changed");
        clickRow(changes, change);

        auto* view = studio.window.findChild<CompareView*>();
        studio.press(Qt::Key_1);
        const auto shown = [&] { return std::pair(countOf(view, old), countOf(view, fresh)); };
        QCOMPARE(shown(), std::pair(200, 200));
        studio.press(Qt::Key_D);
        QCOMPARE(shown(), std::pair(0, 200));
        studio.press(Qt::Key_F);
        QCOMPARE(shown(), std::pair(200, 0));
        studio.press(Qt::Key_D);
        QCOMPARE(shown(), std::pair(100, 100));
        drag(view, view->rect().center(), {0, 50});
        QCOMPARE(shown(), std::pair(0, 200));
        studio.press(Qt::Key_D);
        QCOMPARE(shown(), std::pair(0, 0));
        studio.press(Qt::Key_D);
        QCOMPARE(countOf(view, 0xffff2d6f), 200);

        studio.choose("Compare with What Is Saved");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.workspace.comparing.comparison().differs(),
                                 StudioDriver::patienceMs);
        QVERIFY(paintFrames(studio.documents.current(), {{0, studio.documents.skin().frames[1].pixels()}}));
        QVERIFY(studio.workspace.comparing.comparison().differs());
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.workspace.comparing.comparison().differs(),
                                 StudioDriver::patienceMs);
    }

    void aFolderIsReviewedFromItsGalleryToItsReport() {
        const Scratch scratch;
        scratch.writePet("many/a");
        scratch.write("many/b.png", TestAtlas().pose(Jumping, 2, TestAtlas::body).image());
        scratch.write("many/c.png", QByteArray("broken"));
        StudioDriver studio;
        auto* page = studio.window.findChild<GalleryPage*>();
        const QAbstractItemModelTester tester(page->model);
        const auto shown = [&] {
            QString names;
            for (const SkinLocation& skin : page->shownSkins()) {
                names += QFileInfo(skin.path).baseName();
            }
            return names;
        };
        studio.open(scratch.path("many"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.workspace.gallery.doneCount(), 3, StudioDriver::patienceMs);
        QVERIFY(page->isVisible() && !studio.window.findChild<FindingsTree*>()->isVisible());
        QVERIFY(studio.workspace.gallery.thumbnailAt(0, 0) != studio.workspace.gallery.thumbnailAt(0, 900));

        pick(*page, "Order", "Worst first");
        QCOMPARE(shown(), "cba");
        pick(*page, "Finding", titleOf(rule::motionNoLift));
        QCOMPARE(shown(), "b");
        pick(*page, "Finding", "Any");

        clickRow(page->grid, page->model->index(1, 0));
        studio.press(Qt::Key_Return);
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().identity.id, "b");
        QVERIFY(studio.window.findChild<FindingsTree*>()->isVisible());
        studio.press(Qt::Key_C);
        studio.press(Qt::Key_PageDown, Qt::ControlModifier);
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().identity.id, "a");
        QTRY_COMPARE(studio.documents.player().frame().clip, Idle);
        QTRY_COMPARE(studio.documents.all().size(), 1);

        studio.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY(page->grid->hasFocus());
        pick(*page, "Status", "Needs changes");
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "b", StudioDriver::patienceMs);
        studio.choose("Export a Report…", {scratch.path("r.html")});
        studio.waitForWorkers();
        const QString html = bytesOf(scratch.path("r.html"));
        QVERIFY(html.contains("1 to change") && html.contains("b.png") && !html.contains(scratch.path()));
    }

    void closingOnTheGalleryKeepsThePanels() {
        const Scratch scratch;
        scratch.writePet("many/a");
        scratch.writePet("many/b");
        {
            StudioDriver studio;
            studio.open(scratch.path("many"));
            studio.window.close();
        }
        StudioDriver studio;
        studio.open(samplePath());
        QVERIFY(studio.window.findChild<FindingsTree*>()->isVisible());
    }
};

SKINSMITH_TEST(StudioReviewTest)

} // namespace skinsmith::test

#include "studio_review_test.moc"
