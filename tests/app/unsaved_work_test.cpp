#include "core/animation/animation.h"
#include "core/contracts/contract_reader.h"
#include "core/documents/recovery.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSlider>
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

    void theWheelPassesOverAControlWithoutTheFocus() {
        Artist artist(sourcePath("tests/data/released-3fda8a5/posed.skinsmith"));
        auto* energy = childNamed<QSlider>(artist.window, "Energy");
        for (const QWidget* control : artist.window.findChildren<QWidget*>()) {
            const bool isValue = control->inherits("QComboBox") || control->inherits("QAbstractSpinBox");
            QVERIFY(!isValue || !control->isVisible() || control->focusPolicy() != Qt::WheelFocus);
        }
        turnWheel(energy, {4, 4}, 1);
        turnWheel(childNamed<QComboBox>(artist.window, "Motion"), {4, 4}, -1);
        turnWheel(childNamed<QSpinBox>(artist.window, "Turn"), {4, 4}, 1);
        QCOMPARE(artist.steps(), 0);
        artist.press(Qt::Key_Home);
        energy->setFocus();
        turnWheel(energy, {4, 4}, 1);
        QCOMPARE(artist.steps(), 1);
    }

    void undoOnTheStageIsAboutTheStageAndAStoryOutlivesACrash() {
        const Scratch scratch;
        Artist artist(scratch.write("a.png", TestAtlas().image()));
        artist.press(Qt::Key_B);
        artist.stroke({{90, 90}, {95, 95}});
        artist.press(Qt::Key_4, Qt::AltModifier);
        clickNamed(artist.window, "All Nine States");
        clickNamed(artist.window, "Remove the Beat");
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.workspace.stage.setup().story.size(), 9);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(artist.documents.current().isModified());

        artist.press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QSettings().value("stage/setup").toString().contains("story"),
                                 Artist::patienceMs);
        QCOMPARE(StudioDriver().workspace.stage.setup().story.size(), 9);

        artist.press(Qt::Key_1, Qt::AltModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!artist.documents.current().isModified());
    }

    void notesOnASampleAreUnsavedWork() {
        Artist artist(":/samples/thunder-smith");
        Document& document = artist.documents.current();
        const skinsmith::Review review{.notes = {{"idle", 0, {}, "Too pale", {"seen"}}}};
        QVERIFY(document.changeReview("Note", review));
        Artist::withDialog([&] { artist.press(Qt::Key_W, Qt::ControlModifier); },
                           [](QWidget& question) { clickNamed(question, "Cancel"); });
        QCOMPARE(artist.documents.all().size(), 1);

        QVERIFY(RecoveryKeeper::of(document)->keepNow());
        const QFileInfo newest =
            QDir(recoveryFolder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time).first();
        QCOMPARE(readRecoveryFile(newest.filePath())->review, review);
    }
};

SKINSMITH_TEST(UnsavedWorkTest)

} // namespace skinsmith::test

#include "unsaved_work_test.moc"
