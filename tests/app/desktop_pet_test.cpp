#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/desktop/desktop_pet.h"

#include <QPainter>

namespace skinsmith::test {

class DesktopPetTest : public QObject {
    Q_OBJECT

    static PetLife lifeOf(int version) {
        PetLife life;
        life.setSkin(TestAtlas(version).inspected(codexPet()).skin, codexPet());
        return life;
    }

    static DesktopPet* shownPet() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* pet = qobject_cast<DesktopPet*>(window); pet != nullptr && pet->isVisible()) {
                return pet;
            }
        }
        return nullptr;
    }

private slots:
    void itKeepsTheRuntimesTime() {
        PetLife life = lifeOf(1);
        QCOMPARE(life.frameAt((6 * 280) - 1), FrameRef({Idle, 0}));
        QCOMPARE(life.frameAt((6 * 280) + 1), FrameRef({Idle, 1}));
        life.play(Waving, 5000);
        QCOMPARE(life.frameAt(5000 + (3 * 700) - 1), FrameRef({Waving, 3}));
        QCOMPARE(life.frameAt(5000 + (3 * 700) + 1), FrameRef({Idle, 0}));
    }

    void itWatchesAPointerThatMoves() {
        for (const int version : {1, 2}) {
            PetLife life = lifeOf(version);
            life.seePointer({0, -300}, 0);
            QCOMPARE(life.frameAt(0).clip, Idle);
            life.seePointer({300, 0}, 100);
            QCOMPARE(life.frameAt(200), version == 2 ? FrameRef({Look, 4}) : FrameRef({Idle, 0}));
            QCOMPARE(life.frameAt(4000).clip, Idle);
        }
    }

    void aDayGoesThroughTheStatesOfWork() {
        PetLife life = lifeOf(1);
        life.playDay(0);
        QList<int> clips;
        for (int timeMs = 0; timeMs < 30'000; timeMs += 100) {
            clips.append(life.frameAt(timeMs).clip);
        }
        clips.erase(std::ranges::unique(clips).begin(), clips.end());
        QCOMPARE(clips, QList<int>({Waving, Work, Waiting, Work, Failed, Work, Review, Jumping, Idle}));
    }

    void itRunsTheWayThatItIsMovedAndThenRests() {
        PetLife life = lifeOf(1);
        life.move(5, 0);
        life.move(5, 130);
        QCOMPARE(life.frameAt(130), FrameRef({RunRight, 1}));
        life.move(-5, 200);
        QCOMPARE(life.frameAt(200), FrameRef({RunLeft, 0}));
        QCOMPARE(life.frameAt(600).clip, Idle);
    }

    void itIsCutToItsShapeShowsAStrokeAndClosesWithItsTab() {
        const Scratch scratch;
        Artist artist(scratch.writePet("pet"));
        artist.choose("Try on the Desktop");
        DesktopPet* pet = shownPet();
        QVERIFY(pet != nullptr && pet->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        QCOMPARE(pet->width(), 128);
        QVERIFY(pet->mask().contains(pet->rect().center()) && !pet->mask().contains(QPoint(4, 60)));
        const QPoint before = pet->pos();
        QTest::keyClick(pet, Qt::Key_Left);
        QCOMPARE_LT(pet->x(), before.x());

        QImage painted = artist.documents.skin().frameAt({Failed, 2}).pixels();
        QPainter(&painted).fillRect(80, 90, 30, 30, Qt::magenta);
        QVERIFY(paintFrames(artist.documents.current(),
                            {{artist.documents.skin().poolIndexOf({Failed, 2}), painted}}));
        QTRY_COMPARE(pet->grab().toImage().pixel(64, 70), qRgb(255, 0, 255));
        artist.documents.close(artist.documents.current());
        QTRY_VERIFY(shownPet() == nullptr);
    }
};

SKINSMITH_TEST(DesktopPetTest)

} // namespace skinsmith::test

#include "desktop_pet_test.moc"
