#include "tests/app/artist.h"
#include "tests/support/doll.h"
#include "tests/support/suite.h"
#include "widgets/carry/pin_view.h"
#include "widgets/clips/clip_list.h"
#include "widgets/review/identity_view.h"

#include <QListWidget>

namespace skinsmith::test {

class StudioIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void aClickedSpotShowsItsOddFrameFirst() {
        const Scratch scratch;
        Artist artist;
        artist.open(scratch.write("doll.png",
                                  petOfDolls({{}, {}, {}, {.coat = qRgb(210, 30, 40)}}).skin.sheet->pixels));
        artist.workspace.view.set(View::Identity);
        auto* view = artist.window.findChild<IdentityView*>();
        auto* usual = view->findChild<PinView*>();
        auto* list = view->findChild<QListWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(list->count() > 6, Artist::patienceMs);

        QTest::mouseClick(usual, Qt::LeftButton, {}, usual->rect().center() + QPoint(0, usual->height() / 8));
        const auto cardOf = [&](const QString& name) {
            return list->findItems(name, Qt::MatchExactly).first();
        };
        QTRY_COMPARE_WITH_TIMEOUT(cardOf("idle 3")->data(Qt::AccessibleTextRole).toString(),
                                  "idle frame 3: it looks different", Artist::patienceMs);
        QVERIFY(list->row(cardOf("idle 3")) < list->row(cardOf("idle 1")));
        list->scrollToItem(cardOf("idle 3"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(cardOf("idle 3")).center());
        QCOMPARE(artist.documents.player().frame(), (FrameRef{Idle, 3}));
    }

    void comparingOpensOnTheFirstChangedClipAndMarksIt() {
        const Scratch scratch;
        Artist artist;
        artist.open(scratch.write("new.png", TestAtlas().dot(Failed, 2, {96, 100}, 0xffff0000).image()));
        artist.waitUntilChecked();
        auto* clips = artist.window.findChild<ClipList*>();
        const auto pictureOfRow = [&](int row) {
            return clips->viewport()->grab(clips->visualRect(clips->model()->index(row, 0))).toImage();
        };
        const QImage waving = pictureOfRow(Waving);
        const QImage failed = pictureOfRow(Failed);

        artist.workspace.comparing.compareWithPath(scratch.write("old.png", TestAtlas().image()));
        QTRY_COMPARE_WITH_TIMEOUT(artist.documents.player().frame().clip, int{Failed}, Artist::patienceMs);
        artist.documents.player().selectFrame({});
        QCOMPARE(pictureOfRow(Waving), waving);
        QVERIFY(pictureOfRow(Failed) != failed);
    }

    void theSlowRulesFollowTheErrorsWhenASkinIsOpened() {
        const Scratch scratch;
        Artist artist;
        QStringList atFirst;
        connect(&artist.documents, &DocumentManager::documentAdded, this,
                [&](const Document& document) { atFirst = linesOf(document.baked()); });
        artist.open(scratch.write("doll.png", petOfDolls({{}, {}, {}, {.scale = 1.3}}).skin.sheet->pixels));
        QVERIFY(!atFirst.filter(" error ").isEmpty() && atFirst.filter("scale-pop").isEmpty());
        artist.waitUntilChecked();
        QVERIFY(!linesOf(artist.documents.baked()).filter("scale-pop").isEmpty());
    }
};

SKINSMITH_TEST(StudioIdentityTest)

} // namespace skinsmith::test

#include "studio_identity_test.moc"
