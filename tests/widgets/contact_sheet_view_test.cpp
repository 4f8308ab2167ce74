#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/contact_sheet/contact_sheet_view.h"

#include <QScrollBar>
#include <QSignalSpy>

namespace skinsmith::test {

class ContactSheetViewTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            documents.adopt(TestAtlas().inspected());
            showAt(view, {800, 600});
        }

        DocumentManager documents;
        ContactSheetView view{documents};
    };

private slots:
    void theWholeSheetFits() {
        const Rig rig;
        QVERIFY(
            rig.view.viewport()->rect().contains(rig.view.boxOf({Idle, 0}) | rig.view.boxOf({Review, 5})));
        QVERIFY(rig.view.boxOf({Idle, 0}).height() > 55);
    }

    void aWideWindowHasClipsSideBySide() {
        Rig rig;
        rig.view.resize(1440, 810);
        QTRY_COMPARE_GT(rig.view.zoom(), 0.48);
        QCOMPARE(rig.view.boxOf({RunRight, 0}).top(), rig.view.boxOf({Idle, 0}).top());
        QVERIFY(rig.view.boxOf({Idle, 6}).isEmpty());
    }

    void clicksAndArrowsSelect() {
        Rig rig;
        const QSignalSpy activated(&rig.view, &ContactSheetView::frameActivated);
        QTest::mouseClick(rig.view.viewport(), Qt::LeftButton, {}, rig.view.boxOf({Failed, 6}).center());
        QCOMPARE(rig.documents.player().frame(), FrameRef({Failed, 6}));
        QTest::keyClick(&rig.view, Qt::Key_Left);
        QTest::keyClick(&rig.view, Qt::Key_Down);
        QCOMPARE(rig.documents.player().frame(), FrameRef({Waiting, 5}));
        QTest::mouseDClick(rig.view.viewport(), Qt::LeftButton, {}, rig.view.boxOf({Idle, 1}).center());
        QCOMPARE(activated.size(), 1);
    }

    void zoomingInScrollsToTheSelection() {
        Rig rig;
        rig.documents.player().selectFrame({Review, 5});
        turnWheel(rig.view.viewport(), {50, 50}, 5, Qt::ControlModifier);
        QTRY_VERIFY(rig.view.verticalScrollBar()->value() > 0);
        QVERIFY(rig.view.viewport()->rect().contains(rig.view.boxOf({Review, 5})));
    }

    void oneSwitchPlaysEveryRow() {
        Rig rig;
        rig.view.setPlaysAllRows(true);
        for (int clip = Idle; clip <= Review; ++clip) {
            const auto shown = [&] {
                return rig.view.viewport()->grab(rig.view.playingBoxOf(clip)).toImage();
            };
            const QImage first = shown();
            QTRY_VERIFY(shown() != first);
        }
    }
};

SKINSMITH_TEST(ContactSheetViewTest)

} // namespace skinsmith::test

#include "contact_sheet_view_test.moc"
