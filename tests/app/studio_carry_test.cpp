#include "core/rules/named_rules.h"
#include "tests/app/artist.h"
#include "tests/support/doll.h"
#include "tests/support/suite.h"
#include "widgets/carry/carry_board.h"
#include "widgets/carry/pin_view.h"
#include "widgets/findings/findings_tree.h"

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace skinsmith::test {

class StudioCarryTest : public QObject {
    Q_OBJECT

    static constexpr QRgb ink = 0xffff00ff;

    struct DollArtist : Artist {
        explicit DollArtist(const QList<Doll>& dolls) {
            open(scratch.write("doll.png", petOfDolls(dolls).skin.sheet->pixels));
            documents.player().selectFrame({});
        }
        const QImage& idle(int step) const { return documents.skin().frameAt({0, step}).pixels(); }
        void waitForCarry() const {
            QTRY_VERIFY_WITH_TIMEOUT(!workspace.carrying.isBusy.value(), patienceMs);
            waitUntilChecked();
        }
        void answer(const QString& entry, const std::function<void(QWidget&)>& fill, const QString& verb) {
            withDialog(
                [&] { choose(entry); },
                [&](QWidget& dialog) {
                    fill(dialog);
                    QVERIFY(QTest::qWaitFor(
                        [&] { return childNamed<QPushButton>(dialog, verb)->isEnabled(); }, patienceMs));
                    clickNamed(dialog, verb);
                });
        }

        Scratch scratch;
    };

private slots:
    void cleanup() { QSettings().clear(); }

    void aStrokeIsCarriedPinnedAndUndone() {
        DollArtist artist({{}, {.move = {9, 0}}, {.isStranger = true}});
        artist.press(Qt::Key_K, Qt::AltModifier);
        VERIFY_CONTAINS(artist.banner(), "nothing to carry");
        artist.press(Qt::Key_B);
        artist.useColour("ff00ff");
        artist.stroke({Doll::chest - QPoint(3, 0), Doll::chest + QPoint(3, 0)});
        artist.press(Qt::Key_K, Qt::AltModifier);
        artist.waitForCarry();
        const QRect line = boundsOf(whereIs(ink, artist.idle(0)));
        QCOMPARE(boundsOf(whereIs(ink, artist.idle(1))), line.translated(9, 0));
        QCOMPARE(areaOf(whereIs(ink, artist.idle(2))), 0);

        const auto* board = artist.window.findChild<CarryBoard*>();
        QVERIFY(board->isVisible());
        QCOMPARE(board->findChild<QListWidget*>()->currentItem()->text(), "idle 2");
        auto* view = childNamed<PinView>(*board, "Chosen frame");
        drag(view, view->toView({60, 150}).toPoint(), view->toView({100, 140}).toPoint());
        artist.waitForCarry();
        QVERIFY(QLineF(QRectF(boundsOf(whereIs(ink, artist.idle(2)))).center(), {100, 140}).length() < 2);
        clickNamed(*board, "Leave Alone");
        QCOMPARE(areaOf(whereIs(ink, artist.idle(2))), 0);
        clickNamed(*board, "Done");
        QVERIFY(artist.canvas()->isVisible());

        for (int step = 0; step < 3; ++step) {
            artist.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(artist.documents.project().layers.size(), 1);
        QCOMPARE(boundsOf(whereIs(ink, artist.idle(0))), line);
    }

    void aCarriedSelectionIsClearedInEachFrame() {
        DollArtist artist({{}, {.move = {12, 5}}});
        artist.press(Qt::Key_W);
        artist.stroke({Doll::badge});
        artist.choose("Carry the Selection to Every Frame");
        artist.waitForCarry();
        artist.press(Qt::Key_Delete);
        QCOMPARE(boundsOf(differencesOf(artist.idle(1), Doll{.move = {12, 5}}.drawn())),
                 QRect(Doll::badge + QPoint(7, 0), QSize(10, 10)));
    }

    void aClipIsDoubledAndAFrameRebuilt() {
        DollArtist artist({{.move = {-4, 0}}, {.isStranger = true}, {.move = {4, 0}}});
        artist.documents.player().selectFrame({0, 1});
        artist.answer("Rebuild from Its Neighbours…", [](QWidget& /*dialog*/) {}, "Rebuild");
        QVERIFY(areaOf(differencesOf(artist.idle(1), Doll().drawn())) < 150);
        artist.answer("Retime…", [](QWidget& /*dialog*/) {}, "Retime");
        QCOMPARE(artist.documents.skin().clips[0].stepCount(), 12);
    }

    void healAndCloneCopyFromNearby() {
        DollArtist artist(QList<Doll>(1));
        artist.press(Qt::Key_S);
        artist.stroke({Doll::badge}, Qt::AltModifier);
        artist.stroke({Doll::chest});
        QCOMPARE(artist.pixels().pixel(Doll::chest), artist.pixels().pixel(Doll::badge));
        artist.press(Qt::Key_R);
        artist.stroke({Doll::chest + QPoint(-2, -2), Doll::chest + QPoint(2, -2), Doll::chest + QPoint(2, 2),
                       Doll::chest + QPoint(-2, 2)});
        QCOMPARE(areaOf(differencesOf(artist.pixels(), Doll().drawn())), 0);
    }

    void theEraserHasHardnessAndOpacity() {
        DollArtist artist(QList<Doll>(1));
        artist.press(Qt::Key_E);
        artist.workspace.drawing.options.edit([](ToolOptions& options) { options.size = 11; });
        childNamed<QSpinBox>(artist.window, "Eraser hardness")->setValue(20);
        childNamed<QSpinBox>(artist.window, "Eraser opacity")->setValue(50);
        artist.stroke({Doll::chest});
        QVERIFY(std::abs(qAlpha(artist.pixels().pixel(Doll::chest)) - 128) <= 1);
        const int rim = qAlpha(artist.pixels().pixel(Doll::chest + QPoint(4, 0)));
        QVERIFY(rim > 160 && rim < 255);
    }

    void polygonsAndEllipsesAreSelectedGrownAndFeathered() {
        DollArtist artist(QList<Doll>(1));
        const std::optional<PixelMask>& selection = artist.workspace.drawing.selection();
        artist.press(Qt::Key_Q, Qt::ShiftModifier);
        for (const QPoint corner : {QPoint(70, 100), QPoint(110, 100), QPoint(70, 140), QPoint(70, 100)}) {
            QVERIFY(!selection);
            artist.stroke({corner});
        }
        QVERIFY(selection->at({75, 105}) && !selection->at({105, 135}));

        artist.press(Qt::Key_Escape);
        artist.press(Qt::Key_M, Qt::ShiftModifier);
        artist.stroke({Doll::chest - QPoint(10, 10), Doll::chest + QPoint(10, 10)});
        QVERIFY(selection->at(Doll::chest + QPoint(10, 0)) && !selection->at(Doll::chest + QPoint(9, 9)));
        artist.answer(
            "Grow, Shrink or Feather…",
            [](QWidget& dialog) { childNamed<QSpinBox>(dialog, "Grow by")->setValue(-3); }, "Apply");
        QCOMPARE(boundsOf(*selection).width(), 15);
        artist.answer(
            "Grow, Shrink or Feather…",
            [](QWidget& dialog) { childNamed<QSpinBox>(dialog, "Feather")->setValue(6); }, "Apply");
        artist.press(Qt::Key_Delete);
        QCOMPARE(qAlpha(artist.pixels().pixel(Doll::chest)), 0);
        QVERIFY(std::abs(qAlpha(artist.pixels().pixel(Doll::chest + QPoint(7, 0))) - 128) < 40);
    }

    void aFindingsPixelsBecomeTheSelection() {
        DollArtist artist({{}, {.hasBubble = true}, {.move = {5, 5}, .hasBubble = true}});
        auto* tree = artist.window.findChild<FindingsTree*>();
        for (int row = 0; row < tree->model()->rowCount(); ++row) {
            tree->setCurrentIndex(tree->model()->index(row, 0));
            if (tree->chosenFindings().value(0).rule == rule::cleanDetached) {
                break;
            }
        }
        artist.choose("Select Its Pixels");
        artist.press(Qt::Key_Delete);
        QCOMPARE(artist.idle(1), Doll().drawn());
        QCOMPARE(artist.idle(2), (Doll{.move = {5, 5}}.drawn()));
    }
};

SKINSMITH_TEST(StudioCarryTest)

} // namespace skinsmith::test

#include "studio_carry_test.moc"
