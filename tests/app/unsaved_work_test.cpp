#include "core/animation/animation.h"
#include "core/contracts/contract_reader.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSpinBox>
#include <QStatusBar>

namespace skinsmith::test {

/// Sequences in the studio that must not change more than the artist meant.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

    static int emptyFramesOf(const Artist& artist) {
        return static_cast<int>(linesOf(artist.documents.inspection()).filter("frame.empty").size());
    }

    static QSpinBox* shownTolerance(const Artist& artist) {
        return childNamed<QSpinBox>(artist.window, "Tolerance");
    }

    static void search(Artist& artist, const QString& words) {
        Artist::withDialog([&] { artist.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); },
                           [&](QWidget& dialog) {
                               QTest::keyClicks(dialog.focusWidget(), words);
                               QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                           });
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void aScopeAppliesOnlyWhileItShows() {
        const Scratch scratch;
        Artist artist(scratch.write("a.png", TestAtlas().image()));
        const auto clearAllWith = [&](Qt::Key tool) {
            artist.press(Qt::Key_R, Qt::ShiftModifier);
            artist.pick("Apply to", "Whole skin");
            artist.canvas()->setFocus();
            artist.press(tool);
            artist.press(Qt::Key_A, Qt::ControlModifier);
            artist.press(Qt::Key_Delete);
        };
        clearAllWith(Qt::Key_B);
        QCOMPARE(emptyFramesOf(artist), 1);
        artist.press(Qt::Key_Z, Qt::ControlModifier);

        clearAllWith(Qt::Key_M);
        QVERIFY(childNamed<QComboBox>(artist.window, "Apply to")->isVisible());
        QCOMPARE(emptyFramesOf(artist), 57);
        QCOMPARE(artist.window.statusBar()->currentMessage(), "Clear: 57 frames changed");
        QCOMPARE(artist.documents.history().undoText(), "Clear (57 frames)");

        artist.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(artist.workspace.drawing.targets().size(), 1);
    }

    void eachToolKeepsItsTolerance() {
        Artist artist(samplePath());
        artist.press(Qt::Key_G);
        shownTolerance(artist)->setFocus();
        artist.press(Qt::Key_Up);
        artist.canvas()->setFocus();
        artist.press(Qt::Key_W);
        QCOMPARE(shownTolerance(artist)->value(), 0);
        artist.press(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(shownTolerance(artist)->value(), 0);
        artist.press(Qt::Key_G);
        QCOMPARE(shownTolerance(artist)->value(), 1);
    }

    void thePaletteRunsACommandAndNotItsUndo() {
        Artist artist(samplePath());
        const QImage before = artist.pixels();
        search(artist, "Flip Horizontally");
        QTRY_COMPARE(artist.steps(), 1);
        search(artist, "flip");
        QTRY_COMPARE(artist.steps(), 2);
        QCOMPARE(artist.pixels(), before);
        search(artist, "undo");
        QTRY_COMPARE(artist.documents.current().history().index(), 1);
    }

    void aPetsContractIsNotForcedOnAnAvatar() {
        Artist artist(samplePath());
        artist.documents.chooseContract(smolForge());
        artist.open(sourcePath("resources/samples/ember"));
        QCOMPARE(artist.documents.contract().id, "clanker");
        QVERIFY(!artist.documents.skin().isStill());
        artist.open(flawedSamplePath());
        QCOMPARE(artist.documents.contract().id, "smolforge");
    }

    void strokesCanBeUndoneAfterAGifSheetWasSavedAsAPng() {
        const Scratch scratch;
        scratch.write("old/art.gif", encodeGif({{{TestAtlas().image(), 100}}}));
        Artist artist(scratch.write("old/pet.json", json("{'spritesheetPath': 'art.gif'}")));
        const QImage before = artist.pixels();
        artist.press(Qt::Key_B);
        artist.stroke({{20, 20}, {30, 20}});
        artist.choose("Save", {scratch.path("new")});
        QVERIFY(!artist.documents.current().isModified());
        artist.stroke({{20, 30}, {30, 30}});
        artist.save();
        QCOMPARE(inspectPath(scratch.path("new")).skin.frames[0].pixels(), artist.pixels());
        artist.documents.current().history().setIndex(0);
        QCOMPARE(artist.pixels(), before);
    }
};

SKINSMITH_TEST(UnsavedWorkTest)

} // namespace skinsmith::test

#include "unsaved_work_test.moc"
